"""Where dice come to lie: apart, touching, against a wall, cocked, stacked or in the air."""

from dataclasses import replace
from enum import Enum, auto
from math import cos, pi, sin

import numpy as np

from bunco_sim.drawing.camera import Array, Pinhole, turn
from bunco_sim.drawing.cube import Cube, Look
from bunco_sim.drawing.surfaces import Chance


class State(Enum):
    FLAT = auto()
    COCKED = auto()
    STACKED = auto()
    PERCHED = auto()  # cocked, on top of others
    MOVING = auto()
    HELD = auto()


ON_TOP = State.STACKED, State.PERCHED
_Spot = tuple[float, float, float, Cube | None]  # x, y, angle, and the die that it touches


class Throw:
    """Places dice one by one. `walls` is two opposite corners of the tray, if there is one."""

    def __init__(
        self, chance: Chance, camera: Pinhole, walls: Array | None, crowding: float = 0.22
    ) -> None:
        self.chance, self.camera, self.walls, self.crowding = chance, camera, walls, crowding
        self.dice: list[tuple[Cube, State]] = []

    def add(self, look: Look, width: float, state: State) -> bool:
        """False if no room was found for it."""
        chance = self.chance
        look = replace(look, seed=int(chance.integers(2**31)))
        lean = chance.uniform(0.4, 0.8) if state in (State.COCKED, State.PERCHED) else 0
        for _ in range(6):
            if spot := self._spot(state, width, width / 2 * (cos(lean) + sin(lean))):
                x, y, angle, beside = spot
                cube = Cube.lying(look, width, x, y, int(chance.integers(1, 7)), angle, lean)
                cube = self._lifted(cube, state, beside)
                if self._fits(cube, state, beside):
                    self.dice.append((cube, state))
                    return True
        return False

    def _lifted(self, cube: Cube, state: State, under: Cube | None) -> Cube:
        chance, rise, wobble = self.chance, 0.0, 0.0
        if state is State.COCKED:
            wobble = 0.07
        elif state is State.STACKED and under:
            rise = under.width
        elif state is State.PERCHED and under:
            rise, wobble = under.width * chance.uniform(0.5, 0.9), 0.2
        elif state in (State.MOVING, State.HELD):
            rise, wobble = cube.width * 2 * chance.random() ** 2, chance.choice([0, 0.2, 2, 2])
        axes = turn(*chance.normal(0, wobble, 3)) @ cube.axes
        return replace(cube, centre=cube.centre + np.array([0, 0, rise]), axes=axes)

    def _spot(self, state: State, width: float, reach: float) -> _Spot | None:
        chance = self.chance
        x, y, _ = self.camera.floor_at(*chance.uniform(0, self.camera.size))
        flat = [cube for cube, lying in self.dice if lying is State.FLAT]
        level = state is State.FLAT
        if self.walls is not None and state not in ON_TOP and chance.random() < 0.3:
            side = int(chance.integers(4))
            askew = chance.uniform(0, pi / 2) if level and chance.random() < 0.6 else 0
            wall = self.walls[1 - side // 2, side % 2]
            wall -= np.sign(wall) * reach * (cos(askew) + sin(askew))
            x, y = (x, wall) if side % 2 else (wall, y)
            return x, y, side * pi / 2 + askew, None
        needs_another = state is State.COCKED or state in ON_TOP
        if not flat or not (needs_another or chance.random() < self.crowding):
            return None if needs_another else (x, y, chance.uniform(0, 2 * pi), None)
        other = flat[chance.integers(len(flat))]
        if state in ON_TOP:
            off = 0.38 if state is State.STACKED else 0.75
            x, y = other.centre[:2] + chance.uniform(-off, off, 2) * width
            return x, y, chance.uniform(0, 2 * pi), other
        edge = other.axes[:, np.abs(other.axes[2]).argmin()]
        angle = np.arctan2(edge[1], edge[0]) + chance.integers(4) * pi / 2
        askew = chance.uniform(0, pi / 2) if level and chance.random() < 0.5 else 0
        gap = other.width / 2 + reach * (cos(askew) + sin(askew)) * (0.92 if askew else 1)
        gap *= chance.uniform(0.85, 1) if state is State.COCKED else chance.choice([1, 1, 1.15])
        x, y = (other.centre + turn(0, 0, angle) @ (-gap, chance.normal(0, 0.25 * width), 0))[:2]
        return x, y, angle + askew, other

    def _fits(self, cube: Cube, state: State, beside: Cube | None) -> bool:
        middle = np.divide(self.camera.size, 2)
        if (np.abs(self.camera.pixels(cube.centre) - middle) > middle - 6).any():
            return False
        if cube.centre[2] > 0.45 * self.camera.place[2]:
            return False
        if self.walls is not None and (
            (cube.centre[:2] - 0.49 * cube.width < self.walls[0]).any()
            or (cube.centre[:2] + 0.49 * cube.width > self.walls[1]).any()
        ):
            return False
        return all(
            np.hypot(*(other.centre - cube.centre)[:2]) > 0.53 * (cube.width + other.width)
            for other, lying in self.dice
            if other is not beside and not (state in ON_TOP and lying is State.FLAT)
        )

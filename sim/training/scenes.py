"""Random pictures of dice, each with the truth about every die in it."""

from dataclasses import dataclass, replace
from math import cos, pi, sin

import clutter
import cv2
import faults
import materials
import numpy as np

from bunco_sim.drawing import surfaces
from bunco_sim.drawing.camera import Array, Camera, turn
from bunco_sim.drawing.cube import Cube, Light, Look
from bunco_sim.drawing.hand import SKINS, hand
from bunco_sim.drawing.sprite import Sprite
from bunco_sim.drawing.surfaces import Chance

SIDE = 384
SIZE = SIDE, SIDE
_MM = 16  # every die's width, give or take; the camera's zoom does the rest
_HAND = 255
_FACE_GRID = np.array([(u, v) for u in np.linspace(-1, 1, 7) for v in np.linspace(-1, 1, 7)]) * 0.36


@dataclass(frozen=True)
class Truth:
    """About the face of a die that looks most nearly at the camera."""

    x: float
    y: float
    width: float
    face: int
    slant: tuple[float, float]  # the face's normal, across the line of sight
    cocked: bool
    stacked: bool
    hidden: float  # the part of the face that cannot be seen
    moving: bool


@dataclass(frozen=True)
class Scene:
    jpeg: bytes
    dice: list[Truth]
    hand: Array  # 0 to 255 for each of the finder's cells

    def frame(self) -> Array:
        return cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)


def scene(seed: int, number: int) -> Scene:
    chance = np.random.default_rng([seed, number])
    narrow = chance.random() < 0.72
    die_px = float(np.exp(chance.uniform(*np.log((19, 64) if narrow else (55, 215)))))
    tilt = chance.normal(0, 0.09 if chance.random() < 0.6 else 0.24, 2).clip(-0.5, 0.5)
    height = max(70, chance.uniform(420, 1000) * _MM / die_px)
    stretch = 1 if chance.random() < 0.8 else float(np.exp(chance.uniform(-0.15, 0.15)))
    camera = Camera.above(SIZE, height, die_px / _MM * (1 - _MM / height), tuple(tilt), stretch)
    light = materials.light(chance)
    looks = [materials.look(chance) for _ in range(chance.choice([1, 2, 8, 8]))]
    picture, walls = _ground(chance, camera, light, looks[0].body, die_px)
    owners = np.zeros(SIZE, np.uint8)
    if chance.random() < 0.05:  # dice in an open hand
        _reach_in(chance, picture, owners, die_px, chance.uniform(60, SIDE - 60, 2))
    throw = _Throw(chance, camera, walls)
    for _ in range(int(chance.uniform(0.5, 1.3) * min(11, 430 / die_px) + 0.3)):
        throw.add(looks[chance.integers(len(looks))])
    placed = sorted(throw.dice, key=lambda one: -np.linalg.norm(one[0].centre - camera.place))
    placed.sort(key=lambda one: one[1] == "stacked")
    held = cv2.resize(owners, (SIDE // 16,) * 2, interpolation=cv2.INTER_AREA)
    for cube, _ in placed:
        cube.shadow(camera, light).lay_on(picture)
    for index, (cube, state) in enumerate(placed, 1):
        sprite = cube.sprite(camera, replace(light, glare=light.glare * chance.random() ** 0.5))
        if state == "moving":
            angle, smear = chance.uniform(0, pi), min(die_px * chance.uniform(0.22, 1.1), 70)
            sprite = sprite.smeared(smear * cos(angle), smear * sin(angle))
        _lay(sprite, picture, owners, index)
    if chance.random() < 0.22:
        _reach_in(chance, picture, owners, die_px, chance.uniform(0, SIDE, 2))
    truths = [_truth(*one, camera, owners, index) for index, one in enumerate(placed, 1)]
    hands = cv2.resize(cv2.inRange(owners, _HAND, _HAND), held.shape, interpolation=cv2.INTER_AREA)
    return Scene(faults.photograph(chance, picture), truths, np.maximum(hands, held))


def _ground(
    chance: Chance, camera: Camera, light: Light, body: tuple[float, float, float], die_px: float
) -> tuple[Array, Array | None]:
    """The picture without its dice, and the corners of the tray if there is one."""
    picture = materials.floor(chance, SIZE, body if chance.random() < 0.08 else None)
    kind, walls = chance.random(), None
    if kind < 0.45 and die_px < 100:
        walls = chance.uniform(125, 230, (2, 2)) * [[-1], [1]] * _MM / die_px
        sides, cloth = materials.floor(chance, SIZE), materials.cloth(chance, SIZE)
        picture = surfaces.tray(camera, light, walls, picture, sides, cloth)
    elif kind < 0.55:  # a bowl, or the edge of a mat
        middle, radius = chance.integers(130, 250, 2), int(chance.integers(170, 260))
        bowl = cv2.blur(cv2.circle(np.zeros(SIZE, np.float32), middle, radius, 1, -1), (5, 5))
        picture = cv2.blendLinear(picture, materials.floor(chance, SIZE), bowl, 1 - bowl)
    picture = cv2.convertScaleAbs(picture)
    clutter.scatter(chance, picture, min(die_px, 80))
    return picture, walls


class _Throw:
    """Places dice one by one: apart, touching, against a wall, cocked, stacked or in the air."""

    def __init__(self, chance: Chance, camera: Camera, walls: Array | None) -> None:
        self.chance, self.camera, self.walls = chance, camera, walls
        self.mixed_sizes = chance.random() < 0.25
        self.dice: list[tuple[Cube, str]] = []

    def add(self, look: Look) -> None:
        chance = self.chance
        look = replace(look, seed=int(chance.integers(2**31)))
        state = str(
            chance.choice(["flat", "cocked", "stacked", "moving"], p=[0.75, 0.13, 0.07, 0.05])
        )
        width = _MM * (chance.uniform(0.8, 1.25) if self.mixed_sizes else 1)
        lean = chance.uniform(0.42, 0.8) if state == "cocked" else 0
        for _ in range(6):
            if place := self._place(state, width, width / 2 * (cos(lean) + sin(lean))):
                x, y, angle, under = place
                cube = Cube.lying(look, width, x, y, int(chance.integers(1, 7)), angle, lean)
                if state == "stacked" and under:
                    cube = replace(cube, centre=cube.centre + np.array([0, 0, under.width]))
                elif state == "cocked" or (state == "moving" and chance.random() < 0.8):
                    wobble = turn(*chance.normal(0, 0.07 if lean else 2, 3))
                    cube = replace(cube, axes=wobble @ cube.axes)
                if self._fits(cube, under):
                    self.dice.append((cube, state))
                    return

    def _place(
        self, state: str, width: float, reach: float
    ) -> tuple[float, float, float, Cube | None] | None:
        chance = self.chance
        x, y, _ = self.camera.floor_at(*chance.uniform(18, SIDE - 18, 2))
        flat = [cube for cube, lying in self.dice if lying == "flat"]
        if self.walls is not None and state != "stacked" and chance.random() < 0.3:
            side = int(chance.integers(4))
            askew = chance.uniform(0, pi / 2) if state == "flat" and chance.random() < 0.6 else 0
            wall = self.walls[1 - side // 2, side % 2]
            wall -= np.sign(wall) * reach * (cos(askew) + sin(askew))
            return (
                (x, wall, side * pi / 2 + askew, None)
                if side % 2
                else (wall, y, side * pi / 2 + askew, None)
            )
        if flat and (state in ("cocked", "stacked") or chance.random() < 0.22):
            other = flat[chance.integers(len(flat))]
            if state == "stacked":
                x, y = other.centre[:2] + chance.uniform(-0.35, 0.35, 2) * width
                return x, y, chance.uniform(0, 2 * pi), other
            level = other.axes[:, np.abs(other.axes[2]).argmin()]
            angle = np.arctan2(level[1], level[0]) + chance.integers(4) * pi / 2
            askew = chance.uniform(0, pi / 2) if state == "flat" and chance.random() < 0.5 else 0
            gap = other.width / 2 + reach * (cos(askew) + sin(askew)) * (0.92 if askew else 1)
            gap *= chance.uniform(0.85, 1) if state == "cocked" else 1
            slide = chance.normal(0, 0.25 * width)
            x, y = (other.centre + turn(0, 0, angle) @ (-gap, slide, 0))[:2]
            return x, y, angle + askew, other
        return None if state in ("cocked", "stacked") else (x, y, chance.uniform(0, 2 * pi), None)

    def _fits(self, cube: Cube, beside: Cube | None) -> bool:
        if np.abs(self.camera.pixels(cube.centre) - SIDE / 2).max() > SIDE / 2 - 12:
            return False
        if self.walls is not None and (
            (cube.centre[:2] - 0.49 * cube.width < self.walls[0]).any()
            or (cube.centre[:2] + 0.49 * cube.width > self.walls[1]).any()
        ):
            return False
        return all(
            np.hypot(*(other.centre - cube.centre)[:2]) > 0.58 * (cube.width + other.width)
            for other, _ in self.dice
            if other is not beside
        )


def _lay(sprite: Sprite, picture: Array, owners: Array, owner: int) -> None:
    sprite.lay_on(picture)
    if overlap := sprite.overlap(picture):
        owners[overlap[0]][sprite.alpha[overlap[1]] > 0.4] = owner


def _reach_in(chance: Chance, picture: Array, owners: Array, die_px: float, at: Array) -> None:
    skin = np.multiply(SKINS[chance.integers(len(SKINS))], chance.normal(1, 0.05, 3)).clip(0, 255)
    palm_px = min(die_px * chance.uniform(3.5, 6.5), 260)
    angle = np.arctan2(*(SIDE / 2 - at)[::-1]) + chance.normal(0, 0.6)
    sprite = hand(
        chance, tuple(skin), materials.any_colour(chance), palm_px, angle, chance.random()
    )
    shadow = Sprite(sprite.x, sprite.y, sprite.colour * 0, sprite.alpha * chance.uniform(0, 0.5))
    shadow.moved(*at + chance.normal(0, 25, 2)).lay_on(picture)
    _lay(sprite.moved(*at), picture, owners, _HAND)


def _truth(cube: Cube, state: str, camera: Camera, owners: Array, index: int) -> Truth:
    sight = camera.place - cube.centre
    sight /= np.linalg.norm(sight)
    face, normal = cube.face_toward(sight)
    middle = cube.centre + normal * cube.width / 2
    edges = cube.axes.T[np.abs(normal @ cube.axes) < 0.5]
    columns, rows = camera.pixels(middle + _FACE_GRID @ edges * cube.width).round().astype(int).T
    inside = (columns >= 0) & (columns < SIDE) & (rows >= 0) & (rows < SIDE)
    seen = (owners[rows[inside], columns[inside]] == index).sum() / len(rows)
    x, y = camera.pixels(middle)
    right = np.cross((0, 1, 0), sight)
    right /= np.linalg.norm(right)
    down = np.cross(sight, right)
    width = np.sqrt(abs(np.linalg.det(camera.pixels(middle + np.array([right, down])) - (x, y))))
    slant = float(normal @ right), float(normal @ down)
    flags = state == "cocked", state == "stacked", 1 - seen, state == "moving"
    return Truth(x, y, width * cube.width, face, slant, *flags)

"""How dice and hands move. A path gives where one is, for the part of an action that is done."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from bunco_sim.drawing.camera import Array, turn
from bunco_sim.drawing.cube import Cube
from bunco_sim.drawing.renderer import TOWARD, Arm
from bunco_sim.drawing.surfaces import Chance

DiePath = Callable[[float], Cube]
ArmPath = Callable[[float], Arm]
_OUT_OF_VIEW_MM = 250


def lying(die: Cube) -> DiePath:
    return lambda part: die


def tumbling(chance: Chance, start: Array, end: Cube) -> DiePath:
    """End over end from a point, slowing until it lies as `end` does."""
    back = start - end.centre[:2]
    axis = np.array([back[1], -back[0], 0]) / (np.hypot(*back) + 1e-6) + chance.normal(0, 0.3, 3)
    spin = -axis * chance.uniform(5, 8)

    def at(part: float) -> Cube:
        left = 1 - part
        axes = turn(*spin * left**1.2) @ end.axes
        height = np.abs(axes[2]).sum() * end.width / 2 + 12 * left**2
        centre = np.array([*end.centre[:2] + back * left**1.5, height])
        return replace(end, centre=centre, axes=axes)

    return at


def rebounding(chance: Chance, start: Array, wall: Array, end: Cube, out: float) -> DiePath:
    """At full speed to a wall, in the part `out` of its time, and then tumbling back."""
    back = tumbling(chance, wall, end)
    hit, spin = back(0), chance.normal(0, 4, 3)

    def at(part: float) -> Cube:
        if (left := 1 - part / out) <= 0:
            return back((part - out) / (1 - out))
        centre = hit.centre + np.array([*start - wall, 10]) * left
        return replace(hit, centre=centre, axes=turn(*spin * left) @ hit.axes)

    return at


def tipping(die: Cube) -> DiePath:
    """Over one edge, on to the next face."""
    way = die.axes[:, np.abs(die.axes[2]).argmin()]
    edge = die.centre + (way - (0, 0, 1)) * die.width / 2

    def at(part: float) -> Cube:
        over = turn(*np.cross((0, 0, 1), way) * part * np.pi / 2)
        return replace(die, centre=edge + over @ (die.centre - edge), axes=over @ die.axes)

    return at


def sliding(die: Cube, to: Array, twist: float = 0, slowing: float = 1) -> DiePath:
    """Flat on the floor, turning by `twist` radians. With a `slowing` of 2, friction stops it."""

    def at(part: float) -> Cube:
        done = 1 - (1 - part) ** slowing
        centre = die.centre + np.array([*to - die.centre[:2], 0]) * done
        return replace(die, centre=centre, axes=turn(0, 0, twist * done) @ die.axes)

    return at


def reaching(side: str, start: Array | None, end: Array | None, fist: bool = False) -> ArmPath:
    """A palm from one point to another. None is out of view, at the player's own side."""
    nearest = next(point for point in (start, end, np.zeros(2)) if point is not None)
    away = nearest + TOWARD[side] * (_OUT_OF_VIEW_MM - nearest @ TOWARD[side])
    first, last = (away if point is None else point for point in (start, end))
    return lambda part: Arm(side, first + (last - first) * part, fist)


def rattling(side: str, palm: Array, shakes: float) -> ArmPath:
    return lambda part: Arm(side, palm + 10 * np.sin(2 * np.pi * shakes * part), fist=True)

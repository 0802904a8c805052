"""Things that are not dice, and above all those that look a little like them."""

from collections.abc import Callable

import cv2
import materials
import numpy as np

from bunco_sim.drawing.camera import Array
from bunco_sim.drawing.cube import Colour
from bunco_sim.drawing.sprite import Sprite
from bunco_sim.drawing.surfaces import Chance, dyed


def scatter(chance: Chance, picture: Array, die_px: float) -> None:
    things: tuple[Callable[[Chance, Array, Array, float], None], ...]
    things = _sweet, _bean, _pencil, _crumbs, _crumbs, _cable, _card, _label, _keys, _marks
    things += _counter, _edge, _glow
    for _ in range(chance.poisson(3)):
        thing = things[chance.integers(len(things))]
        at = chance.uniform(0, picture.shape[1::-1])
        thing(chance, picture, at, die_px * float(np.exp(chance.normal(0, 0.4))))


def _point(at: Array) -> tuple[int, int]:
    return int(at[0]), int(at[1])


def _way(chance: Chance) -> tuple[Array, Array]:
    angle = chance.uniform(0, 2 * np.pi)
    return np.array([np.cos(angle), np.sin(angle)]), np.array([-np.sin(angle), np.cos(angle)])


def _disc(picture: Array, at: Array, radius: float, colour: Array | tuple[float, ...]) -> None:
    cv2.circle(picture, _point(at * 8), int(radius * 8), tuple(colour), -1, cv2.LINE_AA, 3)


def _line(picture: Array, start: Array, end: Array, colour: Array, thickness: float) -> None:
    weight = max(1, int(thickness))
    cv2.line(picture, _point(start), _point(end), tuple(colour), weight, cv2.LINE_AA)


def _sweet(chance: Chance, picture: Array, at: Array, size: float) -> None:
    colour, radius = np.array(materials.any_colour(chance)), size * chance.uniform(0.25, 0.6)
    lamp = _way(chance)[0] * radius * chance.uniform(0.1, 0.5)
    _disc(picture, at - lamp, radius, picture[int(at[1]), int(at[0])] * 0.6)
    for part in np.linspace(0, 0.9, 7):
        _disc(picture, at + lamp * part, radius * (1 - part**2), colour * (0.6 + 0.45 * part))
    if chance.random() < 0.7:
        _disc(picture, at + lamp, radius * chance.uniform(0.06, 0.2), colour * 0.3 + 178)


def _pencil(chance: Chance, picture: Array, at: Array, size: float) -> None:
    (along, across), colour = _way(chance), np.array(materials.vivid(chance))
    end, thickness = at + along * size * chance.uniform(3, 8), size * 0.4
    _line(picture, at, end, colour * 0.7, thickness)
    _line(picture, at + across * size * 0.05, end + across * size * 0.05, colour, thickness / 2)
    tip = np.array([end + across * thickness / 2, end - across * thickness / 2, end + along * size])
    cv2.fillConvexPoly(picture, tip.astype(np.int32), (140, 190, 220), cv2.LINE_AA)
    _disc(picture, end + along * size * 0.9, size * 0.06, (30, 30, 30))
    _disc(picture, at, thickness / 2, materials.any_colour(chance))


def _crumbs(chance: Chance, picture: Array, at: Array, size: float) -> None:
    colour = np.array(materials.any_colour(chance))
    for spot in at + chance.normal(0, size * chance.uniform(0.5, 4), (chance.integers(2, 30), 2)):
        if chance.random() < 0.2:
            _line(picture, spot, spot + chance.normal(0, size / 4, 2), colour, 1)
        else:
            _disc(picture, spot, size * chance.uniform(0.02, 0.11), colour * chance.uniform(0.7, 1))


def _cable(chance: Chance, picture: Array, at: Array, size: float) -> None:
    colour = np.array((materials.dark, materials.any_colour)[chance.integers(2)](chance))
    angle, bend = chance.uniform(0, 2 * np.pi), chance.normal(0, 0.2)
    for step in range(14):
        end = at + size * 0.5 * np.array([np.cos(angle + bend * step), np.sin(angle + bend * step)])
        _line(picture, at, end, colour, size * (0.55 if step in (5, 6) else 0.16))
        at = end


def _box(picture: Array, at: Array, along: Array, across: Array, colour: Array) -> None:
    corners = at + np.array([along + across, along - across, -along - across, across - along])
    cv2.fillConvexPoly(picture, corners.astype(np.int32), tuple(colour), cv2.LINE_AA)
    rounding = 1 + int(min(np.hypot(*across) / 2, 12))
    cv2.polylines(picture, [corners.astype(np.int32)], True, tuple(colour), rounding, cv2.LINE_AA)


def _printed(chance: Chance, wide: int, high: int, paper: Colour, rows: int) -> Array:
    card = np.full((high, wide, 3), paper, np.uint8)
    ink = (materials.dark if sum(paper) > 380 else materials.pale)(chance)
    for row in range(rows):
        tall = high / rows * chance.uniform(0.2, 0.75)
        letters = chance.integers(1, 2 + int(wide / tall))
        text = "".join(chance.choice(list("ABCEFGHKMNRSTWXZaegmnrs012345678#&?/<"), letters))
        start = int(wide * chance.uniform(0.05, 0.35)), int(high * (row + 0.5) / rows + tall / 2)
        cv2.putText(card, text, start, 0, tall / 24, ink, 1 + int(tall / 9), cv2.LINE_AA)
    return card


def _stick(chance: Chance, picture: Array, card: Array, at: Array) -> None:
    middle = card.shape[1] / 2, card.shape[0] / 2
    onto = cv2.getRotationMatrix2D(middle, chance.uniform(0, 360), 1)
    onto[:, 2] += at - middle
    size = picture.shape[1], picture.shape[0]
    cv2.warpAffine(card, onto, size, picture, borderMode=cv2.BORDER_TRANSPARENT)


def _card(chance: Chance, picture: Array, at: Array, size: float) -> None:
    (along, across), colour = _way(chance), np.array(materials.any_colour(chance))
    wide, high = size * chance.uniform(0.6, 3.5), size * chance.uniform(0.3, 1.6)
    _box(picture, at, along * wide, across * high, colour)
    if wide > 1.5 * size:  # a screw or a magnet near the end of a strip
        spot = at + along * (wide - min(high, size))
        _disc(picture, spot, size * chance.uniform(0.1, 0.45), materials.any_colour(chance))


def _label(chance: Chance, picture: Array, at: Array, size: float) -> None:
    wide, high = 12 + int(size * chance.uniform(1, 3)), 10 + int(size * chance.uniform(0.5, 1.4))
    paper = (materials.pale, materials.any_colour)[chance.integers(2)](chance)
    card = _printed(chance, wide, high, paper, int(chance.integers(1, 4)))
    if chance.random() < 0.5:  # a square emblem
        side = int(min(wide, high) * chance.uniform(0.45, 0.8))
        card[2 : 2 + side, -2 - side : -2] = _printed(chance, side, side, materials.dark(chance), 1)
    _stick(chance, picture, card, at)


def _keys(chance: Chance, picture: Array, at: Array, size: float) -> None:
    pitch, (rows, columns) = int(np.clip(size * 1.2, 20, 70)), chance.integers(1, 4, 2)
    side, key = (
        int(pitch * 0.82),
        (materials.dark, materials.any_colour)[chance.integers(2)](chance),
    )
    gap = pitch - side
    board = np.full(
        (rows * pitch + gap, columns * pitch + gap, 3), materials.any_colour(chance), np.uint8
    )
    for top, left in gap + pitch * np.array(list(np.ndindex(rows, columns))):
        face = _printed(chance, side, side, key, int(chance.integers(1, 3)))
        board[top : top + side, left : left + side] = face
    _stick(chance, picture, board, at)


def _bean(chance: Chance, picture: Array, at: Array, size: float) -> None:
    colour, (along, across) = np.array(materials.any_colour(chance)), _way(chance)
    angle, long = np.degrees(np.arctan2(along[1], along[0])), size * chance.uniform(0.6, 1.4)
    for part in np.linspace(0, 0.9, 7):
        axes = long * (1 - part**2), long * 0.6 * (1 - part**2)
        oval = tuple(at + across * part * long * 0.1), axes, angle
        cv2.ellipse(picture, oval, tuple(colour * (0.6 + 0.45 * part)), -1, cv2.LINE_AA)
    shine = tuple(at + across * long * 0.1), (long * 0.25, long * 0.1), angle
    cv2.ellipse(picture, shine, tuple(colour * 0.4 + 150), -1, cv2.LINE_AA)


def _marks(chance: Chance, picture: Array, at: Array, size: float) -> None:
    colour, way = materials.any_colour(chance), _way(chance)[0]
    radius = size * chance.uniform(0.08, 0.5)
    for step in range(chance.integers(1, 4)):
        _disc(picture, at + way * step * radius * chance.uniform(3, 6), radius, colour)


def _counter(chance: Chance, picture: Array, at: Array, size: float) -> None:
    """A coin, a washer, a poker chip or a button: round, where a one is square."""
    colour, radius = np.array(materials.any_colour(chance)), size * chance.uniform(0.5, 1.3)
    _disc(picture, at + chance.normal(0, 0.05 * size, 2), radius, colour * 0.5)
    _disc(picture, at, radius, colour)
    _disc(picture, at, radius * chance.uniform(0.5, 0.9), colour * chance.uniform(0.6, 1.2))
    if chance.random() < 0.4:
        _disc(picture, at, radius * chance.uniform(0.1, 0.5), materials.any_colour(chance))


def _edge(chance: Chance, picture: Array, at: Array, size: float) -> None:
    """A book, a phone or a table's edge, which juts into the picture as a sleeve does."""
    colour = np.array((materials.dark, materials.any_colour)[chance.integers(2)](chance))
    axis, at = chance.integers(2), at.copy()
    at[axis] = picture.shape[1 - axis] * chance.integers(2)
    along, across = _way(chance) if chance.random() < 0.5 else np.eye(2)[[1 - axis, axis]]
    _box(picture, at, along * chance.uniform(60, 400), across * chance.uniform(10, 90), colour)


def _glow(chance: Chance, picture: Array, at: Array, size: float) -> None:
    """A lamp's reflection or a stain: as soft as a flying die, but part of the floor."""
    blot = np.zeros((33, 33), np.float32)
    blot = cv2.GaussianBlur(cv2.circle(blot, (16, 16), 7, 1, -1), (0, 0), chance.uniform(2.5, 5))
    wide, high = (8 + size * chance.uniform(1, 6, 2)).astype(int).tolist()
    alpha = cv2.resize(blot, (wide, high)) * chance.uniform(0.15, 0.7)
    tone = (materials.pale, materials.dark)[chance.integers(2)](chance)
    Sprite(*_point(at), dyed(alpha, tone), alpha).lay_on(picture)

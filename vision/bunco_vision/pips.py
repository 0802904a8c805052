"""Counts a die's pips by geometry: which real face do the spots on it fit best?

The top face is squared up and compared with each of the six layouts, at every turn and in the
proportions that dice are made in. Fitting whole layouts, rather than counting blobs, means that a
glint or a crumb adds no pip, and that pips of any colour count, lighter or darker than the die.
"""

from functools import cache
from itertools import product
from math import sqrt

import cv2
import numpy as np

from bunco_vision.finder import Place
from bunco_vision.reading import Picture

_CORNERS = [(-1, -1), (1, 1), (-1, 1), (1, -1)]
_LAYOUTS = {
    1: [(0, 0)],
    2: _CORNERS[:2],
    3: [*_CORNERS[:2], (0, 0)],
    4: _CORNERS,
    5: [*_CORNERS, (0, 0)],
    6: [*_CORNERS, (-1, 0), (1, 0)],
}
_BLOCK = 64  # layouts
_HALF = 10  # pixels from the middle of a squared-up face to its edge
_ROWS, _COLUMNS = (axis - _HALF for axis in np.indices((2 * _HALF + 1,) * 2))
_FLAT = np.hypot(_ROWS, _COLUMNS) < 0.9 * _HALF  # beyond this, a rounded die curves away
_X, _Y = _COLUMNS[_FLAT] / _HALF, _ROWS[_FLAT] / _HALF
_SIDE = 2 * _HALF + 3  # with a pixel to spare all round, to try the face nudged each way
_CENTRED = (_ROWS[_FLAT] + _HALF + 1) * _SIDE + _COLUMNS[_FLAT] + _HALF + 1
_WIDER_THAN_A_PIP = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))
_NUDGED = np.add.outer([0, -1, 1, -_SIDE, _SIDE], _CENTRED)


def fit_faces(
    frame: Picture, place: Place, slant: tuple[float, float], shadowed: bool = False
) -> Picture:
    """For faces 1 to 6, the part of the top face's pattern that it explains, from 0 to 1.

    `shadowed` first takes out what is larger than a pip, such as a shadow's edge across the die.
    """
    face = _squared_up(frame, place, slant)
    if shadowed:
        face = _evenly_lit(face)
    planes = face.reshape(-1, 3).T.astype(np.float32, order="C")
    colours = _without_shading(planes.take(_NUDGED, 1).swapaxes(0, 1))
    patterns = _whitened(colours).reshape(-1, len(_X))
    layouts, starts = _layouts()
    matches = np.square(patterns @ layouts).reshape(len(layouts), len(_NUDGED), 3, _BLOCK)
    return np.asarray(np.maximum.reduceat(matches.sum(2).max(1).ravel(), starts))


def _whitened(colours: Picture) -> Picture:
    """So that a pip's hue can stand out from marbling or glare that is brighter."""
    solved = [cv2.eigen(one) for one in colours @ colours.swapaxes(1, 2)]  # faster than numpy's
    spread, axes = np.array([one[1] for one in solved]), np.array([one[2] for one in solved])
    return np.asarray(axes / np.sqrt(spread + 0.02 * spread[:, :1] + 1) @ colours)


def _squared_up(frame: Picture, place: Place, slant: tuple[float, float]) -> Picture:
    right, down = slant
    side, fine = _SIDE, 2 if place.width < 70 else 3
    step, middle = place.width / (2 * _HALF * fine), (side * fine - 1) / 2
    shorter = step / (1 + sqrt(max(0.4, 1 - right**2 - down**2)))
    xx, xy, yy = step - shorter * right**2, -shorter * right * down, step - shorter * down**2
    onto = np.array(
        [[xx, xy, place.x - (xx + xy) * middle], [xy, yy, place.y - (xy + yy) * middle]]
    )
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    size = side * fine, side * fine
    cut = cv2.warpAffine(frame, onto, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(cut, (side, side), interpolation=cv2.INTER_AREA)


def _evenly_lit(face: Picture) -> Picture:
    """The face over the same face with its pips filled in, be they dark or light."""
    face = face.astype(np.float32) + 10
    ways = cv2.MORPH_CLOSE, cv2.MORPH_OPEN
    blanks = [cv2.morphologyEx(face, way, _WIDER_THAN_A_PIP) for way in ways]
    # Pips are the smaller part of a face, so the right way leaves more of it as it was.
    blank = min(blanks, key=lambda blank: float(np.median(np.abs(face - blank)[4:-4, 4:-4])))
    return np.asarray(100 * face / blank)


@cache
def _shading() -> Picture:
    """What light alone does to a face: a level, a slope, and a rim that is brighter or darker."""
    rim = (_X**2 + _Y**2) ** 4
    return np.linalg.qr(np.column_stack([_X * 0 + 1, _X, _Y, rim]))[0].astype(np.float32)


def _without_shading(values: Picture) -> Picture:
    return np.asarray(values - values @ _shading() @ _shading().T)


@cache
def _layouts() -> tuple[Picture, list[int]]:
    """Every way that a face can look, one a column, and the first column of each face.

    They are in small blocks, since a large product would wake numpy's threads to spin idly.
    """
    rows: list[Picture] = []
    starts = []
    for face, pips in _LAYOUTS.items():
        starts.append(len(rows))
        turns = np.radians(np.arange(0, {1: 1, 4: 90, 5: 90}.get(face, 180), 10))
        radii = (0.15, 0.21, 0.3, 0.42) if face == 1 else (0.19,)
        spacings = (0,) if face == 1 else (0.38, 0.45, 0.52, 0.59)
        narrowings = (1, 0.82, 0.66) if face == 6 else (1,)
        for turn, radius, spacing, narrowing in product(turns, radii, spacings, narrowings):
            u, v = (np.array(pips) * (spacing * narrowing, spacing)).T[:, :, None]
            x, y = u * np.cos(turn) - v * np.sin(turn), u * np.sin(turn) + v * np.cos(turn)
            ink = ((radius - np.hypot(_X - x, _Y - y).min(0)) * _HALF / 1.6 + 0.5).clip(0, 1)
            ink = _without_shading(ink)
            rows.append(ink / np.linalg.norm(ink))
    rows += rows[-1:] * (-len(rows) % _BLOCK)
    blocks = np.array(rows, np.float32).reshape(-1, _BLOCK, len(_X))
    return np.ascontiguousarray(blocks.swapaxes(1, 2)), starts

"""From a drawn scene to what each network is shown, and what it should answer."""

from collections.abc import Iterator
from math import log

import cv2
import numpy as np
from painting import Truth
from placing import ON_TOP, State
from scenes import SIDE, Scene

from bunco_sim.drawing.camera import Array
from bunco_sim.drawing.surfaces import Chance
from bunco_vision import check, finder
from bunco_vision.finder import Place

MARGIN = 2  # close-ups are cut this much wider all round, to be shifted at random
UNKNOWN = -1
_CELLS = SIDE // 2 // finder.CELL
_PLAINLY_THERE = 0.65  # with more of its face hidden, a die may be found or not


def for_finder(scene: Scene) -> tuple[Array, Array]:
    """The small copy; and for each cell: heat, offset (2), log width, hand, whether it counts."""
    cells = np.zeros((6, _CELLS, _CELLS), np.float32)
    cells[4], cells[5] = scene.hand / 255, 1
    rows, columns = np.indices((_CELLS, _CELLS)) + 0.5
    for die in scene.dice:
        cell = 2 * finder.CELL
        right, down = (die.x + 0.5) / cell - columns, (die.y + 0.5) / cell - rows
        away = np.hypot(right, down)
        if die.hidden > _PLAINLY_THERE:
            cells[5][(away < 0.5 * die.width / cell + 0.5) & (die.hidden < 0.9)] = 0
            continue
        spread = 0.45 + 0.07 * die.width / cell
        heat = np.exp((away.min() ** 2 - away**2) / (2 * spread**2))
        heat[heat < 0.05] = 0
        width = np.full_like(heat, log(die.width / 2 / finder.USUAL_WIDTH))
        cells[:4] = np.where(heat > cells[0], [heat, right, down, width], cells[:4])
    cells[5][cells[0] > 0.3] = 1
    return finder.resized(scene.frame(), SIDE // 2, SIDE // 2), cells


def for_check(scene: Scene, chance: Chance) -> Iterator[tuple[Array, Array]]:
    """Close-ups of each die, and of whatever else the trained finder takes for one."""
    frame = scene.frame()
    for place in _places(chance, scene, frame):
        if truth := _answer(place, scene.dice):
            picture = check.close_up(frame, place, check.SIDE + 2 * MARGIN)
            # A die that cannot be seen would teach the check to imagine them.
            if not truth[0] or cv2.meanStdDev(cv2.blur(picture, (3, 3))[12:40, 12:40])[1].max() > 4:
                yield picture, np.array(truth, np.float32)


def _places(chance: Chance, scene: Scene, frame: Array) -> Iterator[Place]:
    dice = [Place(die.x, die.y, die.width) for die in scene.dice]
    # At a wrong zoom, a pip may pass for a die, and so may a whole tray.
    for side in (SIDE // 2, *([SIDE // 4, SIDE] if chance.random() < 0.3 else [])):
        for place in finder.survey(frame, finder.resized(frame, side, side)).places:
            if all(
                place.widths_from(die) + abs(log(place.width / die.width)) > 0.3 for die in dice
            ):
                yield place
    for die in dice:
        x, y = chance.normal((die.x, die.y), 0.05 * die.width)
        yield Place(x, y, die.width * np.exp(chance.normal(0, 0.1)))
        if chance.random() < (0.3 if die.width > 70 else 0.05):  # a pip, a side, or a gap
            x, y = chance.normal((die.x, die.y), chance.choice([0.03, 0.3, 0.5]) * die.width)
            yield Place(x, y, max(14, die.width * chance.uniform(0.2, 0.8)))
    yield Place(*chance.uniform(0, SIDE, 2), chance.uniform(16, 90))


def _answer(place: Place, dice: list[Truth]) -> list[float] | None:
    """Face (0 for no die), four faults, offset (2), log width, slant (2). None if it is moot."""
    nothing: list[float] | None = [0.0] * 10
    for die in sorted(dice, key=lambda die: die.hidden):
        right, down = (die.x - place.x) / place.width, (die.y - place.y) / place.width
        away, scale = np.hypot(right, down), log(die.width / place.width)
        leeway = 0 if die.state in (State.FLAT, State.STACKED) else 0.12  # its middle is vague
        if away < 0.33 + leeway and abs(scale) < 0.42 and die.hidden < _PLAINLY_THERE:
            return [*_face_and_faults(die), right, down, scale, *die.slant]
        if away < 0.48 + 2 * leeway and abs(scale) < 0.6 + leeway and die.hidden < 0.9:
            nothing = None
    return nothing


def _face_and_faults(die: Truth) -> list[float]:
    moving, held = die.state is State.MOVING, die.state is State.HELD
    face = UNKNOWN if moving or die.hidden > 0.12 else die.face
    cocked = UNKNOWN if moving or held else die.state in (State.COCKED, State.PERCHED)
    covered = held or (UNKNOWN if 0.03 < die.hidden < 0.12 else die.hidden > 0.03)
    return [face, cocked, die.state in ON_TOP, covered, moving]

"""From a drawn scene to what each network is shown, and what it should answer."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from math import hypot, log

import cv2
import numpy as np
from painting import HAND, Truth
from placing import ON_TOP, State
from scenes import SIDE, Scene

from bunco_sim.drawing.camera import Array
from bunco_sim.drawing.surfaces import Chance
from bunco_vision import check, finder
from bunco_vision.finder import Place

Example = tuple[Array, Array]  # a picture, and the truth about it

MARGIN = 2  # close-ups are cut this much wider all round, to be shifted at random
UNKNOWN = -1
_CELLS = SIDE // 2 // finder.CELL
_PLAINLY_THERE = 0.65  # with more of its face hidden, a die may be found or not
_SIDE = check.SIDE + 2 * MARGIN


class Part(IntEnum):
    FLOOR = 0
    FACE = 1
    SIDE = 2
    BENEATH = 3  # a die that this one lies on
    ANOTHER = 4
    HAND = 5


def for_finder(scene: Scene) -> Example:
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


def for_check(scene: Scene, chance: Chance) -> Iterator[Example]:
    """Close-ups of each die, and of a few places that hold none."""
    return _close_ups(scene, _about_dice(chance, scene.dice))


def mistakes(scene: Scene, chance: Chance) -> Iterator[Example]:
    """Close-ups of whatever else the trained finder takes for a die, or places badly."""
    frame = scene.frame()
    dice = [Place(die.x, die.y, die.width) for die in scene.dice]
    # At a wrong zoom, a pip may pass for a die, and so may a whole tray.
    sides = (
        SIDE // 2,
        *([SIDE // 4] * (chance.random() < 0.3)),
        *([SIDE] * (chance.random() < 0.15)),
    )
    places = [
        place
        for side in sides
        for place in finder.survey(frame, finder.resized(frame, side, side)).places
        if all(place.widths_from(die) + abs(log(place.width / die.width)) > 0.3 for die in dice)
        and chance.random() < 1.5 * place.score  # faint places are many, and teach little
    ]
    return _close_ups(scene, places)


def can_be_seen(example: Example) -> bool:
    """False for a flying die so like the floor that the check would learn to see dice in grain."""
    picture, truth = example
    colours, parts = picture[..., :3], picture[..., 3]
    die, floor = colours[parts == Part.SIDE], colours[parts == Part.FLOOR]
    if not (truth[4] and len(die) and len(floor)):
        return True
    return bool(np.linalg.norm(die.mean(0) - floor.mean(0)) > floor.std(0).mean() + 14)


def _close_ups(scene: Scene, places: Iterable[Place]) -> Iterator[Example]:
    """Each has a fourth channel, with the Part that every pixel shows."""
    frame, owners = scene.frame(), scene.owners()
    for place in places:
        die = next((die for die in _plainest_first(scene) if _is_at(die, place)), None)
        if die is None and any(_is_near(other, place) for other in scene.dice):
            continue
        picture = check.close_up(frame, place, _SIDE)
        # A die that cannot be seen would teach the check to imagine them.
        if die is None or cv2.meanStdDev(cv2.blur(picture, (3, 3))[12:40, 12:40])[1].max() > 4:
            parts = _parts(owners, place, die)
            truth = _answer(place, die, parts) if die else [0] * 10
            yield np.dstack([picture, parts]), np.array(truth, np.float32)


def _about_dice(chance: Chance, dice: list[Truth]) -> Iterator[Place]:
    for die in dice:
        for _ in range(2 if die.state in ON_TOP else 1):  # the hardest fault to learn
            x, y = chance.normal((die.x, die.y), 0.04 * die.width)
            yield Place(x, y, die.width * np.exp(chance.normal(0, 0.09)))
        if chance.random() < (0.3 if die.width > 70 else 0.04):  # a pip, a side, or a gap
            x, y = chance.normal((die.x, die.y), chance.choice([0.03, 0.3, 0.5]) * die.width)
            yield Place(x, y, max(14, die.width * chance.uniform(0.2, 0.8)))
    if chance.random() < 0.5:
        yield Place(*chance.uniform(0, SIDE, 2), chance.uniform(16, 90))


def _plainest_first(scene: Scene) -> list[Truth]:
    return sorted(scene.dice, key=lambda die: die.hidden)


def _pose(die: Truth, place: Place) -> tuple[float, float, float]:
    right, down = (die.x - place.x) / place.width, (die.y - place.y) / place.width
    return right, down, log(die.width / place.width)


def _leeway(die: Truth) -> float:
    return 0 if die.state in (State.FLAT, State.STACKED) else 0.12  # its middle is vague


def _is_at(die: Truth, place: Place) -> bool:
    *offset, scale = _pose(die, place)
    centred = hypot(*offset) < 0.33 + _leeway(die)
    return centred and abs(scale) < 0.42 and die.hidden < _PLAINLY_THERE


def _is_near(die: Truth, place: Place) -> bool:
    """Too near for the place to be called empty."""
    *offset, scale = _pose(die, place)
    centred = hypot(*offset) < 0.48 + 2 * _leeway(die)
    return centred and abs(scale) < 0.6 + _leeway(die) and die.hidden < 0.9


def _parts(owners: Array, place: Place, die: Truth | None) -> Array:
    step = place.width / check.WIDTH
    corner = np.array([place.x, place.y]) - (_SIDE - 1) / 2 * step
    onto, flags = np.column_stack([step * np.eye(2), corner]), cv2.WARP_INVERSE_MAP
    owners = cv2.warpAffine(owners, onto, (_SIDE, _SIDE), flags=flags | cv2.INTER_NEAREST)
    parts = np.full(256, Part.ANOTHER, np.uint8)
    parts[[0, HAND]] = Part.FLOOR, Part.HAND
    if die is None:
        return parts[owners]
    parts[die.owner], parts[list(die.beneath)] = Part.SIDE, Part.BENEATH
    outline = ((die.outline - corner) / step * 8).round().astype(np.int32)
    face = cv2.fillConvexPoly(np.zeros_like(owners), outline, 1, shift=3)
    on_face = (face > 0) & (owners == die.owner) & (die.state is not State.MOVING)
    return np.where(on_face, np.uint8(Part.FACE), parts[owners])


def _answer(place: Place, die: Truth, parts: Array) -> list[float]:
    """Face (0 for no die), four faults, offset (2), log width, slant (2)."""
    moving, held = die.state is State.MOVING, die.state is State.HELD
    face = UNKNOWN if moving or die.hidden > 0.12 else die.face
    cocked = UNKNOWN if moving or held else die.state in (State.COCKED, State.PERCHED)
    covered = held or (UNKNOWN if 0.03 < die.hidden < 0.12 else die.hidden > 0.03)
    shows = np.count_nonzero(parts == Part.BENEATH) > 0.04 * check.WIDTH**2
    stacked = (shows or UNKNOWN) if die.state in ON_TOP else False
    return [face, cocked, stacked, covered, moving, *_pose(die, place), *die.slant]

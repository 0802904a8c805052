"""Frame to reading: finds the dice, at whatever size, and asks for the verdict."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np

from bunco_vision import check, finder, verdict
from bunco_vision.check import Opinion
from bunco_vision.finder import Place
from bunco_vision.reading import Picture, Reading

_FAINT = 0.3  # the finder's score; 99 dice in 100 get more
_FAINTER = 0.22
_EASY_PX = 11, 60  # in the small copy; beside dice of other widths, one more may be missed
_HAND = 0.03  # of the frame


def read_dice(frame: Picture, dice: int = 3) -> Reading:
    """The top faces of exactly `dice` dice in a BGR uint8 frame, or the reason why not."""
    frame = as_bgr(frame)
    if dice < 1:
        raise ValueError(f"dice must be 1 or more, not {dice}")
    found: list[Opinion] = []
    hand = False
    for zoom in zooms(frame):
        small = finder.shrink(frame, zoom)
        survey = finder.survey(frame, small)
        hand = hand or (zoom == 1 and shows_hand(survey))
        found = dice_among(frame, survey.places, dice, found)
        widths = [die.place.width * len(small) / len(frame) for die in found if die.belief > 0.5]
        if len(widths) >= dice and _EASY_PX[0] < max(widths) < _EASY_PX[1]:
            break
    return verdict.judge(frame, found, dice, hand)


def as_bgr(frame: Picture) -> Picture:
    if not isinstance(frame, np.ndarray) or frame.dtype != np.uint8 or not frame.size:
        raise ValueError("a frame must be a uint8 array with pixels in it, as cv2.imread gives")
    if frame.ndim == 2 or frame.shape[2:] == (1,):
        return cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR)
    if frame.shape[2:] == (4,):
        return cv2.cvtColor(frame, cv2.COLOR_BGRA2BGR)
    if frame.shape[2:] != (3,):
        raise ValueError(f"a frame must be rows x columns x 3 (BGR), not {frame.shape}")
    return frame


def zooms(frame: Picture) -> Iterator[float]:
    """The usual size first; then for dice that fill the frame, or are specks in a large one."""
    yield 1
    yield 0.45
    for zoom in (2, 4):
        if max(frame.shape) > 360 * zoom:
            yield zoom


def shows_hand(survey: finder.Survey) -> bool:
    return bool((survey.hand > 0.5).mean() > _HAND)


def dice_among(
    frame: Picture, places: list[Place], dice: int, known: Iterable[Opinion] = ()
) -> list[Opinion]:
    """The places that may hold a die, at a first glance, and one opinion for each die."""
    widest = 0.65 * min(frame.shape[:2])  # a whole tray with two sweets in it looks like a two
    opinions = list(known)
    for place in places:
        if place.width < widest and (place.score > _FAINT or _may_be_more(place, opinions, dice)):
            opinions.append(check.examine(frame, place))
    return check.distinct(one for one in opinions if max(one.belief, one.place.score) > 0.1)


def _may_be_more(place: Place, opinions: list[Opinion], dice: int) -> bool:
    """Beside a full set, a faint place is still checked if it is the size of a die among them."""
    sure = [one.place for one in opinions if one.surely_a_die]
    if len(sure) < dice and place.score > _FAINTER:
        return True
    leeway = 2 if place.score > _FAINTER else 1.15
    return any(1 / leeway < place.width / die.width < leeway for die in sure) and all(
        place.widths_from(die) > 0.6 for die in sure
    )

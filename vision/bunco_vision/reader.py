"""Frame to reading.

A die gets a value only when two unlike methods name the same face: the geometry of its pips, and
the learned check. Any doubt about any die refuses the whole frame, since a refusal costs a re-roll
and a wrong value costs the night.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import cv2
import numpy as np

from bunco_vision import check, finder, leaning, pips
from bunco_vision.check import Opinion
from bunco_vision.finder import Place
from bunco_vision.reading import Die, Picture, Reading, Reason

_SURE = 0.97  # a face's chance, by the check and the pips together
_FIT_WEIGHT = 6  # how much a better fit adds to a face's log odds
_TIE = 0.05  # fits this close are as good as each other
_FAINT = 0.3  # the finder's score; 99 dice in 100 get more
_FAULTY = 0.5
_DARK = 28  # out of 255, for the brightest parts of a frame
_HAND = 0.03  # of the frame
_BLAME = Reason.MOVING, Reason.STACKED, Reason.COCKED, Reason.COVERED


def read_dice(frame: Picture, dice: int = 3) -> Reading:
    """The top faces of exactly `dice` dice in a BGR uint8 frame, or the reason why not."""
    frame = as_bgr(frame)
    if dice < 1:
        raise ValueError(f"dice must be 1 or more, not {dice}")
    found: list[Opinion] = []
    hand = False
    for zoom in zooms(frame):
        survey = finder.survey(frame, finder.shrink(frame, zoom))
        hand = hand or (zoom == 1 and shows_hand(survey))
        found = dice_among(frame, survey.places, dice, found)
        large = any(die.place.width > min(frame.shape[:2]) / 4 for die in found)
        if sum(die.belief > 0.5 for die in found) >= dice and not large:
            break
    return judge(frame, found, dice, hand)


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


def is_dark(frame: Picture) -> bool:
    step = 1 + max(frame.shape) // 100
    return bool((frame[::step, ::step] > _DARK).mean() < 0.001)


def dice_among(
    frame: Picture, places: list[Place], dice: int, known: Iterable[Opinion] = ()
) -> list[Opinion]:
    """The places that may hold a die, at a first glance, and one opinion for each die."""
    widest = 0.65 * min(frame.shape[:2])  # a whole tray with two sweets in it looks like a two
    opinions = list(known)
    for place in places:
        if place.score < _FAINT and sum(one.belief > 0.9 for one in _distinct(opinions)) >= dice:
            break
        if place.width < widest:
            opinions.append(check.examine(frame, place))
    return _distinct(opinion for opinion in opinions if opinion.belief > 0.1)


def _distinct(opinions: Iterable[Opinion]) -> list[Opinion]:
    kept: list[Opinion] = []
    ranked = sorted(opinions, key=lambda opinion: -opinion.belief)
    for opinion in ranked:
        if not any(_holds(opinion.place, other) for other in ranked) and all(
            opinion.place.widths_from(other.place) > 0.6 for other in kept
        ):
            kept.append(opinion)
    return kept


def _holds(place: Place, die: Opinion) -> bool:
    """From afar, a tray with three dice in it looks like a three."""
    small = die.place.width < place.width / 5
    return small and die.belief > 0.99 and place.widths_from(die.place) < 1.2


def judge(frame: Picture, glances: list[Opinion], dice: int, hand: bool) -> Reading:
    sure = [glance for glance in glances if glance.belief > 0.9]
    level = max(leaning.leans(frame, sure), default=0) < 0.2
    opinions = _distinct(one if level and _plain(one) else _consider(frame, one) for one in glances)
    real = [opinion for opinion in opinions if opinion.belief > 0.5]
    real = [one for one in real if one.place.width > real[0].place.width / 2.3]
    real[dice:] = [extra for extra in real[dice:] if _is_another_die(frame, extra)]
    cocked = [one.place for one in leaning.cocked(frame, real)]
    seen = tuple(_die(frame, one, one.place in cocked) for one in real)
    reasons = {die.reason for die in seen}
    fault = next((reason for reason in _BLAME if reason in reasons), None)
    if is_dark(frame):
        reason = Reason.TOO_DARK
    elif len(seen) == dice and reasons == {None}:
        return Reading(tuple(sorted(die.value for die in seen if die.value)), None, seen)
    elif len(seen) > dice:
        reason = Reason.COCKED if fault is Reason.COCKED else Reason.TOO_MANY
    elif len(seen) < dice and hand:
        reason = Reason.COVERED
    elif len(seen) < dice and _looks_raised(real):
        reason = Reason.STACKED
    else:
        reason = fault or (Reason.TOO_FEW if len(seen) < dice else Reason.UNSURE)
    return Reading(None, reason, seen)


def _is_another_die(frame: Picture, extra: Opinion) -> bool:
    """Beside a full set of likelier dice, a faint one must show a real face to spoil the throw."""
    if extra.belief > 0.97:
        return True
    return extra.belief > 0.7 and pips.fit_faces(frame, extra.place, extra.slant).max() > 0.5


def _looks_raised(dice: list[Opinion]) -> bool:
    """A die on top of another is nearer to the camera, so it looks wider than the rest."""
    if len(dice) < 2:
        return False
    *_, below, top = sorted(dice, key=lambda die: die.place.width)
    hint = top.faults[Reason.STACKED] - below.faults[Reason.STACKED]
    return top.place.width / below.place.width + hint > 1.22


def _consider(frame: Picture, glance: Opinion) -> Opinion:
    """Looks again, better centred and mirrored; three times more if that leaves a doubt."""
    second = check.examine(frame, glance.place, 3)
    if max(glance.belief, second.belief) < 0.5:
        return second
    views = [glance, second]
    if not _plain(second) or glance.faces.argmax() != second.faces.argmax():
        views = [second, *(check.examine(frame, second.place, view) for view in (0, 1, 2))]
    x, y, width, score = np.mean([list(vars(view.place).values()) for view in views], 0).tolist()
    return replace(
        glance,
        place=Place(x, y, width, score),
        faces=np.mean([view.faces for view in views], 0),
        faults={f: sum(view.faults[f] for view in views) / len(views) for f in check.FAULTS},
        slant=tuple(np.mean([view.slant for view in views], 0).tolist()),
    )


def _plain(view: Opinion) -> bool:
    return bool(min(view.place.score, view.faces.max()) > 0.98 and max(view.faults.values()) < 0.25)


def _die(frame: Picture, opinion: Opinion, cocked: bool) -> Die:
    place, faults = opinion.place, opinion.faults
    die = Die(place.x, place.y, place.width)
    worst = max(faults, key=faults.__getitem__)
    if faults[worst] > _FAULTY:
        return replace(die, reason=worst)
    if cocked:
        return replace(die, reason=Reason.COCKED)
    fits = pips.fit_faces(frame, place, opinion.slant)
    face = int(opinion.faces.argmax())
    odds = opinion.faces * np.exp(_FIT_WEIGHT * fits)
    agreed = fits[face] >= fits.max() - _TIE and odds[face] > _SURE * odds.sum()
    if not agreed or opinion.belief < (0.7 if fits[face] > 0.6 else 0.9):
        return replace(die, reason=Reason.UNSURE)
    return replace(die, value=face + 1)

"""From the dice that were found to a reading, or the reason why not.

A die gets a value only when two unlike methods name the same face: the geometry of its pips, and
the learned check. Any doubt about any die refuses the whole frame, since a refusal costs a re-roll
and a wrong value costs the night.
"""

from dataclasses import replace

import cv2
import numpy as np

from bunco_vision import check, leaning, pips
from bunco_vision.check import Opinion
from bunco_vision.finder import Place
from bunco_vision.reading import Die, Picture, Reading, Reason

_SURE = 0.97  # a face's chance, by the check and the pips together
_FIT_WEIGHT = 20  # log odds for a face's fit, squared so that poor fits count for little
_TIE = 0.05  # fits this close are as good as each other
_FAULTY = 0.5
_DARK = 28  # out of 255, for the brightest parts of a frame
_BLAME = Reason.MOVING, Reason.STACKED, Reason.COCKED, Reason.COVERED


def is_dark(frame: Picture) -> bool:
    samples = cv2.resize(frame, (96, 72), interpolation=cv2.INTER_NEAREST)
    return bool(np.count_nonzero(samples > _DARK) < 0.001 * samples.size)


def judge(frame: Picture, glances: list[Opinion], dice: int, hand: bool) -> Reading:
    sure = [glance for glance in glances if glance.surely_a_die]
    level = max(leaning.leans(frame, sure), default=0) < 0.2
    opinions = check.distinct(
        one if level and _plain(one) else _consider(frame, one) for one in glances
    )
    real = [one for one in opinions if one.belief > 0.5 or one.place.score > 0.9 or _flying(one)]
    real = [
        one for one in real if one.place.width > real[0].place.width / 2.3 or one.more_than_a_spot
    ]
    real[dice:] = [extra for extra in real[dice:] if _is_another_die(frame, extra, real[:dice])]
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


def _flying(opinion: Opinion) -> bool:
    """A die in flight is a mere smear, which the check is never very sure of."""
    return opinion.place.score > 0.25 and opinion.faults[Reason.MOVING] > 0.9


def _is_another_die(frame: Picture, extra: Opinion, others: list[Opinion]) -> bool:
    """Beside a full set of likelier dice, a faint one spoils the throw if it shows a real face.

    One that is cocked, held or flying has no face to show, and need only be the size of a die.
    """
    if extra.belief > 0.97:
        return True
    if extra.place.width < 0.7 * min(die.place.width for die in others):
        return False
    faulty = max(extra.faults.values()) > _FAULTY
    return faulty or pips.fit_faces(frame, extra.place, extra.slant).max() > 0.5


def _looks_raised(dice: list[Opinion]) -> bool:
    """A die on top of another is nearer to the camera, so it looks wider than the rest."""
    if len(dice) < 2:
        return False
    *_, below, top = sorted(dice, key=lambda die: die.place.width)
    hint = top.faults[Reason.STACKED] - below.faults[Reason.STACKED]
    return top.place.width / below.place.width + hint > 1.13


def _consider(frame: Picture, glance: Opinion) -> Opinion:
    """Looks again, better centred and mirrored; three times more if that leaves a doubt."""
    second = check.examine(frame, glance.place, 3)
    agreed = glance.faces.argmax() == second.faces.argmax()
    faulty = min(second.place.score, max(second.faults.values())) > 0.95
    if second.place.score < 0.05 or faulty or (agreed and _plain(second)):
        return replace(second, hint=glance.hint)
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
    odds = opinion.faces * np.exp(_FIT_WEIGHT * fits**2)
    agreed = fits[face] >= fits.max() - _TIE and odds[face] > _SURE * odds.sum()
    if not agreed or opinion.belief < (0.7 if fits[face] > 0.6 else 0.9):
        return replace(die, reason=Reason.UNSURE)
    return replace(die, value=face + 1)

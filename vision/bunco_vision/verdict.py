"""From the dice that were found to a reading, or the reason why not.

A die gets a value only when two unlike methods back the same face: the geometry of its pips, and
the learned check. Any doubt about any die refuses the whole frame, since a refusal costs a re-roll
and a wrong value costs the night.
"""

from dataclasses import replace
from math import hypot

import cv2
import numpy as np

from bunco_vision import census, check, leaning, pips, stacking
from bunco_vision.check import Opinion
from bunco_vision.finder import Place
from bunco_vision.reading import Die, Picture, Reading, Reason

_SURE = 0.97  # a face's chance, by the check and the pips together
_FIT_WEIGHT = 20  # log odds for a face's fit, squared so that poor fits count for little
_TIE = 0.08  # fits this close are as good as each other
_BETTER = 0.1
_FAULTY = 0.5
_STACKED = 1.5  # log odds
_LEVEL = 0.2  # dice that lean less than this at a glance need no second look
_HARDLY = 0.1  # nor does a place with less belief than this
_LIKELY = 0.15
_POOR_FIT, _GOOD_FIT = 0.45, 0.5
_STEEP = 0.5  # a slant of 30 degrees
_TO_THE_TOP = 0.11, 0.22  # die widths, for a slant of 1
_DARK = 28  # out of 255, for the brightest parts of a frame
_BLAME = Reason.MOVING, Reason.STACKED, Reason.COCKED, Reason.COVERED


def is_dark(frame: Picture) -> bool:
    samples = cv2.resize(frame, (96, 72), interpolation=cv2.INTER_NEAREST)
    return bool(np.count_nonzero(samples > _DARK) < 0.001 * samples.size)


def judge(frame: Picture, glances: list[Opinion], dice: int, hand: bool) -> Reading:
    real = census.real_dice(frame, _considered(frame, glances), dice)
    cocked = [one.place for one in leaning.cocked(frame, real)]
    # With a die missing, a hint is enough to say where it is.
    stacked = [odds > (_STACKED if len(real) >= dice else 0) for odds in stacking.odds(real)]
    seen = tuple(
        _die(frame, one, _fault(one, one.place in cocked, raised))
        for one, raised in zip(real, stacked, strict=True)
    )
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
    else:
        reason = fault or (Reason.TOO_FEW if len(seen) < dice else Reason.UNSURE)
    return Reading(None, reason, seen)


def _considered(frame: Picture, glances: list[Opinion]) -> list[Opinion]:
    """Each glance that leaves a doubt, replaced by a longer look."""
    sure = [glance for glance in glances if glance.surely_a_die]
    level = max(leaning.leans(frame, sure), default=0) < _LEVEL
    return check.distinct(
        one if (level and _plain(one)) or one.belief < _HARDLY else _consider(frame, one)
        for one in glances
    )


def _consider(frame: Picture, glance: Opinion) -> Opinion:
    """Looks again, better centred and mirrored; three times more if that leaves a doubt."""
    second = replace(check.examine(frame, glance.place, 3), hint=glance.hint)
    agreed = glance.faces.argmax() == second.faces.argmax()
    faulty = min(second.place.score, max(second.faults.values())) > 0.95
    if second.belief < _HARDLY or faulty or (agreed and _plain(second)):
        return second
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


def _fault(opinion: Opinion, cocked: bool, stacked: bool) -> Reason | None:
    faults = {
        Reason.MOVING: opinion.faults[Reason.MOVING] > _FAULTY,
        Reason.COVERED: opinion.faults[Reason.COVERED] > _FAULTY,
        Reason.COCKED: cocked,
        Reason.STACKED: stacked,
    }
    return max(filter(faults.get, faults), key=opinion.faults.__getitem__, default=None)


def _die(frame: Picture, opinion: Opinion, fault: Reason | None) -> Die:
    place = opinion.place
    value = None if fault else _value(frame, opinion)
    return Die(place.x, place.y, place.width, value, None if value else fault or Reason.UNSURE)


def _value(frame: Picture, opinion: Opinion) -> int | None:
    fits = pips.fit_faces(frame, opinion.place, opinion.slant)
    value = _agreed(opinion, fits)
    if not value and hypot(*opinion.slant) > _STEEP:
        # From a leaning camera a side shows nearly as well, and the place is drawn towards it.
        place, ways = opinion.place, np.outer(_TO_THE_TOP, opinion.slant) * opinion.place.width
        tops = (replace(place, x=place.x + right, y=place.y + down) for right, down in ways)
        best = max((pips.fit_faces(frame, top, opinion.slant) for top in tops), key=np.max)
        value = _agreed(opinion, best) if best.max() > fits.max() else None
    if value:
        return value
    # A shadow's edge spoils every fit. So does glare, but then no face fits much better without it.
    unshaded = pips.fit_faces(frame, opinion.place, opinion.slant, True)
    enough = max(_POOR_FIT, fits.max() + _BETTER)
    return _agreed(opinion, unshaded) if unshaded.max() > enough else None


def _agreed(opinion: Opinion, fits: Picture) -> int | None:
    odds = opinion.faces * np.exp(_FIT_WEIGHT * fits**2)
    face = int(odds.argmax())
    by_pips = fits[face] >= fits.max() - _TIE
    by_check = face == opinion.faces.argmax() or (
        opinion.faces[face] > _LIKELY and fits[face] > _GOOD_FIT
    )
    a_die = opinion.belief > min(0.9, 1.25 - fits[face])
    return face + 1 if by_pips and by_check and a_die and odds[face] > _SURE * odds.sum() else None

"""From the dice that were found to a reading, or the reason why not.

A die gets a value only when two unlike methods name the same face: the geometry of its pips, and
the learned check. Any doubt about any die refuses the whole frame, since a refusal costs a re-roll
and a wrong value costs the night.
"""

from dataclasses import replace

import numpy as np

from bunco_vision import check, leaning, pips
from bunco_vision.check import Opinion
from bunco_vision.finder import Place
from bunco_vision.reading import Die, Picture, Reading, Reason

_SURE = 0.97  # a face's chance, by the check and the pips together
_FIT_WEIGHT = 6  # how much a better fit adds to a face's log odds
_TIE = 0.05  # fits this close are as good as each other
_FAULTY = 0.5
_DARK = 28  # out of 255, for the brightest parts of a frame
_BLAME = Reason.MOVING, Reason.STACKED, Reason.COCKED, Reason.COVERED


def is_dark(frame: Picture) -> bool:
    step = 1 + max(frame.shape) // 100
    return bool((frame[::step, ::step] > _DARK).mean() < 0.001)


def judge(frame: Picture, glances: list[Opinion], dice: int, hand: bool) -> Reading:
    sure = [glance for glance in glances if glance.surely_a_die]
    level = max(leaning.leans(frame, sure), default=0) < 0.2
    opinions = check.distinct(
        one if level and _plain(one) else _consider(frame, one) for one in glances
    )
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

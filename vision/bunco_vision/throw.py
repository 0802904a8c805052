"""The evidence about one throw, from when the dice vanish until it is decided.

Dice that vanish and come back were not always thrown: a hand may have hovered over them, or slid
them, or the light may have gone out.
"""

from dataclasses import dataclass, field
from itertools import combinations

from bunco_vision.check import Opinion
from bunco_vision.motion import Glimpse
from bunco_vision.reading import Reason


@dataclass(frozen=True)
class Lie:
    """How the dice lay at some moment."""

    dice: list[Opinion]
    glimpse: Glimpse


@dataclass
class Flight:
    """What has been seen since dice last came into view."""

    joined_s: float  # when the latest die joined those at rest
    stirred_s: float = 0
    seen_s: float = 0
    most_at_rest: int = 0
    path: list[Opinion] = field(default_factory=list)
    landed: Lie | None = None  # the latest sight of dice that had come down in the tray
    doubts: int = 0  # refusals since they stopped, which later readings must outweigh
    reason: Reason = Reason.SNATCHED


@dataclass
class Throw:
    before: Lie
    spare: list[Opinion]  # left lying in the tray while the others were taken
    emptied: bool = False  # the tray was seen bare, with no hand that could be hiding dice
    flight: Flight | None = None

    def without_spares(self, dice: list[Opinion]) -> list[Opinion]:
        return [die for die in dice if not _near(die, self.spare, 0.4)]

    def is_bare(self, now: Glimpse) -> bool:
        """Whether the dice have gone, and little else has changed."""
        then = self.before.glimpse
        taken = [die.place for die in self.without_spares(self.before.dice)]
        return now.changed_beyond(then, taken) < 0.01 and all(
            now.likeness(then, place) < 0.8 for place in taken
        )

    def never_left(self, now: Lie) -> bool:
        """Whether a die is just as it was, which no throw leaves it."""
        return not self.emptied and any(
            _same_face_there(die, self.before.dice)
            and now.glimpse.likeness(self.before.glimpse, die.place) > 0.85
            for die in self.without_spares(now.dice)
        )

    def was_thrown(self, now: Lie) -> bool:
        if self.emptied:
            return True
        dice, before = self.without_spares(now.dice), self.without_spares(self.before.dice)
        if sum(_same_face_there(die, before) for die in dice) >= min(2, len(dice)):
            return False
        tumbled = self.flight is not None and any(
            die.faults[Reason.MOVING] > 0.8 or not _near(die, [*before, *dice], 0.7)
            for die in self.flight.path
        )
        if len(dice) < len(before) or not before:
            return tumbled
        moved = sum(not _near(die, before, 0.7) for die in dice)
        if sorted(map(_face, dice)) != sorted(map(_face, before)):
            return tumbled or moved > len(dice) / 2
        return (tumbled or moved == len(dice) > 1) and not _slid_together(dice, before)


def _face(die: Opinion) -> int:
    return int(die.faces.argmax())


def _near(die: Opinion, others: list[Opinion], widths: float) -> bool:
    return any(die.place.widths_from(other.place) < widths for other in others)


def _same_face_there(die: Opinion, others: list[Opinion]) -> bool:
    return _near(die, [other for other in others if _face(other) == _face(die)], 0.35)


def _slid_together(dice: list[Opinion], before: list[Opinion]) -> bool:
    now, then = (
        sorted(a.place.widths_from(b.place) for a, b in combinations(some, 2))
        for some in (dice, before)
    )
    return len(dice) > 2 and all(
        abs(a - b) < 0.2 + 0.08 * b for a, b in zip(now, then, strict=True)
    )

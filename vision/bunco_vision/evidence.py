"""Whether dice were thrown, from all that has been seen since they last lay at rest.

A throw takes three things, and each rules out something else that players do:

1. The dice come into view. Bumped dice, or those in a slid tray, were in view all along.
2. They fly. Dice that are set down or pushed come out from under a hand already at rest.
3. They turn over. Dice that are shoved or raked keep their faces up.

Each takes two dice, or two signs, since one die may slip from a hand or tip as it is pushed. With
less than that and more than nothing, the watcher cannot tell, and says so.
"""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import combinations

from bunco_vision.check import Opinion
from bunco_vision.finder import Place
from bunco_vision.reading import Reason
from bunco_vision.scanner import Scan
from bunco_vision.tracker import BLIND_S, TrackedDie, Tracker

_HANDFUL = 4.5  # die widths: dice further apart than this were not put down by one hand
_SLIP_S = 0.4  # a die that falls later than this after the hand has gone did not slip from it
_ONE_GLIMPSE = 3  # sights of dice in flight: each of three may chance to be flat once
_GONE_S = 0.06  # one blurred frame can hide every die


class Movement(Enum):
    THROWN = auto()
    HANDLED = auto()
    UNCLEAR = auto()


@dataclass
class _Signs:
    """What has been seen since the fewest dice were in view."""

    faces: Counter[int]  # every face that has plainly been up
    faces_at_once: int
    came: int = 0  # dice, at most, in any one scan
    flew: int = 0
    flat: int = 0  # places at which a die has been seen in flight, with a face up
    tilted: set[Place] = field(default_factory=set)  # where loose dice have been seen so
    unreadable: int = 0  # sights of a free die on the move, with no face up
    tilted_in_hand: bool = False  # or clear of it
    moved: bool = False  # while no hand did
    hand: bool = False
    blind: bool = False

    def add(self, scan: Scan, tracker: Tracker, fewest: int) -> None:
        dice, faces = tracker.in_view, _faces(tracker.in_view)
        flying = [die for die in dice if die.flew and not die.still]
        self.faces |= faces
        self.faces_at_once = max(self.faces_at_once, faces.total())
        self.came = max(self.came, min(len(dice) - fewest, sum(not die.old for die in dice)))
        self.flew = max(self.flew, sum(die.flew for die in dice), len(tracker.moved_on))
        self.flat += sum(die.face is not None and die.place is die.origin for die in flying)
        # Dice that roll out from under a waiting hand are loose, even while it half hides them.
        waiting = scan.shows_hand and scan.only_dice_move
        loose = [die for die in dice if not (die.still or die.old)] if waiting else flying
        sights = *(die.opinion for die in loose), *tracker.moved_on
        self.tilted |= {die.place for die in sights if _is_tilted(die)}
        self.tilted_in_hand |= any(_is_tilted(die.opinion) for die in dice if not die.old)
        self.unreadable += sum(die.face is None for die in dice if die.free and not die.still)
        self.moved |= bool(tracker.moved_on) or (waiting and bool(flying))
        self.hand |= scan.shows_hand or not scan.sample.quiet
        self.blind |= scan.sample.gap_s > BLIND_S

    def turns_of_new_dice(self, new_faces: int) -> int:
        """Few dice slide in over a tray's wall, so of these it is sliding that must be shown."""
        if self.unreadable or self.tilted or new_faces or self.flat <= _ONE_GLIMPSE:
            return 2
        return 1 if self.flat < 2 * _ONE_GLIMPSE else 0


class Evidence:
    def __init__(self, lying: list[TrackedDie]) -> None:
        self.lay = self.fewest = len(lying)  # dice in view at the start, and at any time since
        self.emptied = False  # the tray has been seen with no die or hand in it
        self._empty_since_s: float | None = None
        self._empty_for_s = 0.0  # at most, without a break
        self._faces_before = _faces(lying)
        self._count, self._counted_s = self.lay, float("-inf")
        self._signs = _Signs(self._faces_before.copy(), self._faces_before.total())

    def add(self, scan: Scan, tracker: Tracker, empty: bool) -> None:
        count = len(tracker.in_view)
        if count != self._count:
            self._count, self._counted_s = count, scan.seconds
        if (since_s := self._empty_since_s) is not None:
            self._empty_for_s = max(self._empty_for_s, scan.seconds - since_s)
        self._empty_since_s = (scan.seconds if since_s is None else since_s) if empty else None
        if empty:
            self.emptied, self._faces_before = True, Counter()
        lasting = empty or scan.shows_hand or scan.seconds - self._counted_s >= _GONE_S
        if count <= self.fewest and lasting and (count < self.lay or not count):
            # What dice did on their way into a hand says nothing of how they leave it.
            self.fewest = count
            self._signs = _Signs(self._faces_before.copy(), self._faces_before.total())
        self._signs.add(scan, tracker, self.fewest)

    def movement(self, tracker: Tracker, wanted: int) -> Movement:
        signs, enough = self._signs, min(2, wanted)
        # Dice that slide only ever show as many faces as there are dice.
        new_faces = max(0, signs.faces.total() - max(signs.faces_at_once, wanted))
        if signs.came < enough:
            return self._when_too_few_came(tracker, enough, new_faces)
        scattered = tracker.at_rest and any(
            a.place.widths_from(b.place) > _HANDFUL for a, b in combinations(tracker.in_view, 2)
        )
        turned_in_view = self.emptied and new_faces > 0
        # A hand that is gone between two frames can make the dice that it uncovers seem to fly.
        flight_seen = signs.moved or signs.unreadable > 1 or turned_in_view
        flew = signs.flew if flight_seen or scattered or not signs.hand else 0
        added = sum(die.old for die in tracker.in_view) >= self.lay
        if self.emptied or self.lay < wanted or added:
            turns = signs.turns_of_new_dice(new_faces)
        else:
            # A fast slide blurs dice too, so blur only backs up another sign.
            blur = flew >= enough and signs.unreadable > 0 and (scattered or new_faces > 0)
            turns = new_faces + len(signs.tilted) + blur
        if flew and turns and min(flew, turns) + scattered >= enough:
            return Movement.THROWN
        # Scattered dice were thrown unseen, unless they lay there all along, in the dark.
        unseen = scattered and max(flew, turns) > 1 and (self.emptied or self.lay > 0)
        half_hidden = signs.tilted_in_hand and (signs.flew or turned_in_view)
        if (flew and turns) or half_hidden or unseen or signs.blind:
            return Movement.UNCLEAR
        return Movement.HANDLED

    def _when_too_few_came(self, tracker: Tracker, enough: int, new_faces: int) -> Movement:
        signs, dice = self._signs, tracker.in_view
        if signs.flew and tracker.at_rest and self._empty_for_s > _SLIP_S:
            return Movement.THROWN  # and the other dice missed the tray
        one_by_one = signs.came and signs.moved and any(die.slipped for die in dice)
        # One gap between frames can hide both the pick-up and the throw.
        replaced = signs.blind and new_faces and not any(die.old for die in dice)
        unclear = one_by_one or replaced or min(signs.flew, new_faces) >= enough
        return Movement.UNCLEAR if unclear else Movement.HANDLED


def _is_tilted(die: Opinion) -> bool:
    return die.surely_a_die and die.faults[Reason.COCKED] > 0.4


def _faces(dice: list[TrackedDie]) -> Counter[int]:
    return Counter(die.face for die in dice if die.face)

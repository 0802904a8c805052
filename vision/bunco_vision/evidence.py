"""A few scores for all that has been seen since the dice last lay at rest. It decides nothing."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from math import inf

from bunco_vision.decision import SCATTERED, Scores
from bunco_vision.finder import Place
from bunco_vision.scanner import Scan
from bunco_vision.tracker import BLIND_S, TrackedDie, Tracker

_GONE_S = 0.06  # one blurred frame can hide every die
_AT_ONCE_S = 0.35  # too short for a hand to lay dice out, or to come, put them down and go


@dataclass
class _Sights:
    """What has been seen since the fewest dice were in view."""

    faces: Counter[int]  # every face that has plainly been up
    faces_at_once: int
    came: int = 0
    flew: int = 0
    flat: int = 0  # places at which a die was seen in flight with a face up, as if it slid
    blurred: int = 0  # sights of a free die on the move, with no face up
    tilted: set[Place] = field(default_factory=set)  # where loose dice were seen so
    travel: float = 0  # die widths, from the nearest place where one lay or was held
    moved: bool = False  # while no hand did
    hand: bool = False
    blind: bool = False
    first_s: float = inf  # when the first die came
    last_s: float = inf  # and the latest

    def add(self, scan: Scan, tracker: Tracker, fewest: int) -> None:
        dice, faces = tracker.in_view, _faces(tracker.in_view)
        flying = [die for die in dice if die.flew and not die.still]
        came = min(len(dice) - fewest, sum(not die.old for die in dice))
        if came > self.came:
            self.came, self.last_s = came, scan.seconds
            self.first_s = min(self.first_s, scan.seconds)
        self.faces |= faces
        self.faces_at_once = max(self.faces_at_once, faces.total())
        self.flew = max(self.flew, sum(die.flew for die in dice), len(tracker.moved_on))
        self.flat += sum(die.face is not None and die.place is die.origin for die in flying)
        self.blurred += sum(die.face is None for die in dice if die.free and not die.still)
        # Dice that roll out from under a waiting hand are loose, even while it half hides them.
        waiting = scan.shows_hand and scan.only_dice_move
        loose = [die for die in dice if not (die.still or die.old)] if waiting else flying
        sights = *(die.opinion for die in loose), *tracker.moved_on
        self.tilted |= {die.place for die in sights if die.tilted}
        self.moved |= bool(tracker.moved_on) or (waiting and bool(flying))
        self.hand |= not scan.handless
        self.blind |= scan.sample.gap_s > BLIND_S


class Evidence:
    def __init__(self, lying: list[TrackedDie]) -> None:
        self.lay = self.fewest = len(lying)  # dice in view at the start, and at any time since
        self.emptied = False  # the tray has been seen with no die or hand in it
        self._faces_before = _faces(lying)
        self._held = [die.place for die in lying]  # where dice lay, or were in a hand
        self._count, self._counted_s = self.lay, -inf
        self._empty = self._hand = False  # in the latest scan
        self._waited_s, self._bare_s = 0.0, inf  # with no die or hand in view; and since when
        self._empty_s = self._arm_s = self._hand_s = -inf  # when each was last seen
        self._sights = _Sights(self._faces_before.copy(), self._faces_before.total())

    def add(self, scan: Scan, tracker: Tracker, empty: bool) -> None:
        dice, seconds = tracker.in_view, scan.seconds
        self._note_tray(scan, empty)
        if len(dice) != self._count:
            self._count, self._counted_s = len(dice), seconds
        lasting = empty or scan.shows_hand or seconds - self._counted_s >= _GONE_S
        if len(dice) <= self.fewest and lasting and (len(dice) < self.lay or not dice):
            # What dice did on their way into a hand says nothing of how they leave it.
            self.fewest = len(dice)
            self._sights = _Sights(self._faces_before.copy(), self._faces_before.total())
        seen = self._sights
        seen.add(scan, tracker, self.fewest)
        for die in dice:
            if die.free:
                from_held = min(map(die.place.widths_from, self._held), default=inf)
                seen.travel = max(seen.travel, from_held)
            elif die.still:
                self._held.append(die.place)
        if dice and self._empty_s > max(self._arm_s, seconds - _AT_ONCE_S):
            # No arm brought them, so they crossed as streaks, which the networks do not find.
            seen.flew, seen.moved = max(seen.flew, len(dice)), True

    def _note_tray(self, scan: Scan, empty: bool) -> None:
        # Frames that were not worth a scan were much like the last that was.
        until_s = scan.seconds - scan.sample.gap_s
        if self._empty:
            self._empty_s = until_s
        self._waited_s += max(0, scan.seconds - self._bare_s)
        self._bare_s = scan.seconds if scan.handless and not scan.dice else inf
        if self._hand or scan.shows_hand:
            self._hand_s = until_s
        self._empty, self._hand = empty, scan.shows_hand
        if empty:
            self.emptied, self._empty_s = True, scan.seconds
            self._faces_before, self._held = Counter(), []
        if scan.shows_hand or scan.sample.whole_arm:
            self._arm_s = scan.seconds

    def scores(self, tracker: Tracker, wanted: int) -> Scores:
        seen, dice = self._sights, tracker.in_view
        resting = dice if tracker.at_rest else []
        spread = max((a.place.widths_from(b.place) for a, b in combinations(resting, 2)), default=0)
        # Dice that slide only ever show as many faces as there are dice.
        changed = max(0, seen.faces.total() - max(seen.faces_at_once, wanted))
        # A hand that is gone between two frames can make the dice that it uncovers seem to fly.
        flight_seen = seen.moved or seen.blurred > 1 or (self.emptied and changed) or not seen.hand
        turned = changed + len(seen.tilted)
        # Few dice slide in over a tray's wall, so of these it is sliding that must be shown.
        from_outside = self.emptied or self.lay < wanted or sum(d.old for d in dice) >= self.lay
        if from_outside and (turned or seen.blurred or seen.flat < 2 * seen.came):
            turned += 2
        uncovered = seen.last_s - min(seen.first_s, self._hand_s) < _AT_ONCE_S and not seen.blind
        whole = seen.came == len(dice) == wanted and (self.emptied or self.lay > 0)
        return Scores(
            came=seen.came,
            flew=seen.flew if flight_seen or spread > SCATTERED else 0,
            turned=turned,
            changed=changed,
            blurred=seen.blurred,
            spread=spread if wanted > 1 else seen.travel,
            spilled=whole and uncovered and len(_faces(dice)) > 1,
            waited_s=self._waited_s if resting else 0,
            blind=seen.blind,
            new=sum(not die.spent for die in dice),
        )


def _faces(dice: list[TrackedDie]) -> Counter[int]:
    return Counter(die.face for die in dice if die.face)

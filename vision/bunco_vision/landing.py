"""Dice that are known to be thrown: waits for them to stop, and reads or refuses them."""

from collections import Counter

from bunco_vision import reader, verdict
from bunco_vision.reading import Picture, Reading, Reason
from bunco_vision.scanner import Scan
from bunco_vision.thumbnail import Thumbnail
from bunco_vision.tracker import TrackedDie, Tracker

_GONE_S = 0.25
_HIDDEN_S = 0.8
_REFUSE_AFTER_S = 0.6
_LATE_DIE_S = 1.9
_SECOND_DIE_S = 0.18
_SPIN_S = 5.0  # a fast spin can look still
_RESTLESS_S = 12.0


class Landing:
    def __init__(self, seconds: float) -> None:
        self.faces = Counter[int]()  # those that plainly lay in the tray
        self._joined_s = seconds  # when the latest die joined those at rest
        self._stirred_s = self._seen_s = seconds
        self._resting: set[TrackedDie] = set()
        self._most_at_rest = 0
        self._doubts = 0  # refusals since the dice stopped, which later readings must outweigh
        self._reason = Reason.SNATCHED
        self._rested: Thumbnail | None = None  # since when no die has changed
        self._untouched: Thumbnail | None = None  # the dice at rest and unread, with no hand near
        self._untouched_reason = Reason.TOO_FEW
        self._reached_in = False  # since then
        self._held: Reading | None = None  # a roll that is not yet announced
        self._held_s = seconds

    @property
    def awaits_a_die(self) -> bool:
        """The dice have lain unread, so it matters whether the next one flies in or is put in."""
        return self._untouched is not None

    def decide(self, frame: Picture, scan: Scan, tracker: Tracker, wanted: int) -> Reading | None:
        """Another die may be on its way: as a streak or, in a roll-off, from the same hand."""
        if self._held is None or len(tracker.in_view) > wanted:
            before, self._held = self._held, self._look(frame, scan, tracker, wanted)
            self._held_s = self._held_s if self._held == before else scan.seconds
        wait_s = _REFUSE_AFTER_S if scan.streak else _SECOND_DIE_S if wanted == 1 else 0
        waits = self._held and self._held.dice and scan.seconds - self._held_s < wait_s
        return None if waits else self._held

    def _look(self, frame: Picture, scan: Scan, tracker: Tracker, wanted: int) -> Reading | None:
        dice, now = tracker.in_view, scan.thumbnail
        seconds = now.seconds
        self._reached_in |= not scan.handless
        if not dice:
            if seconds - self._seen_s < (_HIDDEN_S if tracker.hidden else _GONE_S):
                return None
            return Reading(None, Reason.TOO_DARK if verdict.is_dark(frame) else self._reason)
        self._seen_s = seconds
        resting = [die for die in dice if die.still]
        if len(resting) > self._most_at_rest:
            self._most_at_rest, self._joined_s, self._rested = len(resting), seconds, None
        if set(resting) != self._resting:
            self._resting, self._doubts = set(resting), 0
        if len(resting) < len(dice):
            self._rested = None
            return Reading(None, Reason.MOVING) if seconds - self._joined_s > _RESTLESS_S else None
        # A die that creeps, or spins in step with the frames, looks still from one to the next.
        rested = self._rested
        if rested is None or any(now.differs(rested, die.place) for die in dice if die.free):
            self._rested, self._stirred_s = now, seconds
        if self._completed_by_hand(dice, now):
            return Reading(None, self._untouched_reason)
        reading = read(frame, scan, dice, wanted)
        if reading.dice and any(die.old for die in dice):
            return Reading(None, Reason.TOO_FEW, reading.seen)  # not all of them were thrown
        if reading.dice and self.faces.total() > wanted:
            return Reading(None, Reason.TOO_MANY, reading.seen)  # a hand has taken or hidden one
        if reading.reason and not scan.shows_hand:
            self._untouched, self._untouched_reason = now, reading.reason
            self._reached_in = False
        faces = Counter(die.value for die in reading.seen if die.value)
        self.faces = max(faces, self.faces, key=Counter.total)
        if not self._is_final(reading, seconds):
            return None
        if reading.reason is Reason.COVERED and self._reason is not Reason.SNATCHED:
            return Reading(None, self._reason, reading.seen)  # the hand came afterwards
        return reading

    def _completed_by_hand(self, dice: list[TrackedDie], now: Thumbnail) -> bool:
        """Whether a hand has added a die, or laid one flat, before the throw could be refused."""
        then = self._untouched if self._reached_in else None
        return then is not None and any(
            die.free and not die.flew and now.differs(then, die.place) for die in dice
        )

    def _is_final(self, reading: Reading, seconds: float) -> bool:
        """Whether to announce this reading of dice at rest, or wait for a better one."""
        if reading.reason is None:
            self._doubts -= 1
            return self._doubts < 0
        waited_s = seconds - self._joined_s
        # Under a camera that drifts they never seem to stop, and only a spin is worth the wait.
        patience_s = _REFUSE_AFTER_S if reading.reason is Reason.TOO_MANY else _SPIN_S
        still_s = waited_s if waited_s > patience_s else seconds - self._stirred_s
        if reading.reason is not Reason.COVERED and still_s > _GONE_S:
            self._reason = reading.reason
        if reading.reason in (Reason.COVERED, Reason.TOO_FEW, Reason.STACKED):
            return waited_s > _LATE_DIE_S and still_s > _GONE_S
        if reading.reason is Reason.MOVING:
            return waited_s > _SPIN_S
        if reading.reason is not Reason.UNSURE:
            self._doubts = min(2, self._doubts + 1)
        return still_s > _REFUSE_AFTER_S


def read(frame: Picture, scan: Scan, dice: list[TrackedDie], wanted: int) -> Reading:
    """Of dice at rest. One too many must spoil it, even if the scans passed that one over."""
    doubtful = scan.doubtful if len(dice) == wanted else []
    glances = [*(die.opinion for die in dice), *doubtful]
    reading = verdict.judge(frame, glances, wanted, scan.shows_hand)
    # A roll-off has time for a search of the whole frame at every zoom.
    if reading.dice and wanted == 1 and (both := reader.read_dice(frame, 2)).dice:
        return Reading(None, Reason.TOO_MANY, both.seen)
    return reading

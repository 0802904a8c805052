"""Frames to rolls: exactly one reading for each throw.

The watcher is in one of two states. While dice lie in the tray, it waits for all of them to
vanish; nothing short of that, such as a bump or one die put back, can lead to a roll. While they
are out, it waits for dice to come to rest, and asks `Throw` whether they were really thrown.

Every limit is in seconds or in die widths, so frame rate and frame size do not matter.
"""

from collections import deque
from dataclasses import replace

from bunco_vision import reader, verdict
from bunco_vision.check import Opinion
from bunco_vision.lookout import Lookout
from bunco_vision.motion import Glimpse
from bunco_vision.reading import Picture, Reading, Reason
from bunco_vision.throw import Flight, Lie, Throw

_TICK_S = 0.085  # between looks, and the stillness that a roll needs: a frame at 10 fps, or less
_GONE_S = 0.25
_REFUSE_AFTER_S = 0.6
_LATE_DIE_S = 1.9
_SPIN_S = 5.0  # a fast spin can look still
_RESTLESS_S = 12.0


class RollWatcher:
    """Give it every frame of a camera in turn. `dice` may be changed between frames."""

    def __init__(self, dice: int = 3) -> None:
        if dice < 1:
            raise ValueError(f"dice must be 1 or more, not {dice}")
        self.dice = dice
        self._forget()

    def _forget(self) -> None:
        self._recent: deque[Glimpse] = deque(maxlen=32)
        self._lookout = Lookout()
        self._ticked_s = float("-inf")
        self._lie: Lie | None = None
        self._missing = False
        self._throw: Throw | None = None
        self._refused = False
        self._placed: Reading | None = None

    @property
    def placed(self) -> Reading | None:
        """After a refusal, the wanted dice while they lie at rest and readable. It is no roll."""
        return self._placed

    @property
    def dice_out(self) -> bool:
        """Whether the dice are in a hand, in the air, or thrown and not yet decided."""
        return self._throw is not None

    def see(self, frame: Picture, seconds: float) -> Reading | None:
        """A reading if this BGR frame decides a throw. `seconds` is the frame's own time."""
        frame = reader.as_bgr(frame)
        between_looks = 0 <= seconds - self._ticked_s < _TICK_S
        if between_looks and not (self._throw and self._throw.flight):
            return None
        now = Glimpse(frame, seconds)
        if self._recent and not now.follows(self._recent[-1]):
            self._forget()
        while len(self._recent) > 1 and seconds - self._recent[1].seconds >= _TICK_S:
            self._recent.popleft()
        self._recent.append(now)
        if between_looks and not self._just_settled(now):
            return None
        self._ticked_s = seconds
        if self._not_yet_taken(now):
            return None
        look = self._lookout.look(frame, now, self._lie, self.dice)
        if self._throw is None:
            self._await_pick_up(frame, look)
            self._placed = None
            if self._refused and self._at_rest(now, look.dice) == self.dice:
                reading = verdict.judge(frame, look.dice, self.dice, self._lookout.hand)
                self._placed = replace(reading, placed=True) if reading.dice else None
            return None
        if thrown := self._throw.without_spares(look.dice):
            return self._follow(self._throw, frame, look, thrown)
        return self._none_in_view(self._throw, frame, now)

    def _not_yet_taken(self, now: Glimpse) -> bool:
        """While a hand moves about and the dice plainly lie where they were, a look can wait."""
        lie = self._lie
        if self._throw or self._missing or not lie or not now.changed_beyond(self._recent[0], []):
            return False
        lying = sum(now.matches(lie.glimpse, die.place) for die in lie.dice)
        return lying > max(0, len(lie.dice) - self.dice)

    def _at_rest(self, now: Glimpse, dice: list[Opinion]) -> int:
        earlier = self._recent[0]
        if now.seconds - earlier.seconds < _TICK_S:
            return 0
        return sum(now.holds_still(earlier, die.place) for die in dice)

    def _just_settled(self, now: Glimpse) -> bool:
        """Whether to look ahead of time, so that a roll does not wait for the next tick."""
        flight, last = self._throw and self._throw.flight, self._lookout.last
        if not flight or not last or not flight.most_at_rest < len(last.dice) == self.dice:
            return False
        return all(self._at_rest(now, [die]) for die in last.dice)

    def _await_pick_up(self, frame: Picture, look: Lie) -> None:
        now, hand = look.glimpse, self._lookout.hand
        if self._lie is None:
            self._lie = look
            if not look.dice:
                self._throw = Throw(look, [])
                self._note_if_bare(self._throw, frame, now)
            return
        in_view = [die for die in look.dice if die.faults[Reason.COVERED] < 0.5]
        missing = len(in_view) <= max(0, len(self._lie.dice) - self.dice)
        if missing and self._missing:  # twice running, as one blurred frame can hide them all
            self._throw = Throw(self._lie, in_view)
            self._note_if_bare(self._throw, frame, now)
        elif not hand and self._at_rest(now, look.dice) == len(in_view) >= len(self._lie.dice):
            self._lie = look
        self._missing = missing

    def _note_if_bare(self, throw: Throw, frame: Picture, now: Glimpse) -> None:
        if throw.emptied or self._lookout.hand:
            return
        bare = self._lookout.bare
        as_when_bare = bare is not None and now.changed_beyond(bare, []) < 0.0005
        if (as_when_bare or throw.is_bare(now)) and not verdict.is_dark(frame):
            throw.emptied = True
            self._lookout.bare = None if throw.spare else now

    def _follow(
        self, throw: Throw, frame: Picture, look: Lie, thrown: list[Opinion]
    ) -> Reading | None:
        now, seconds = look.glimpse, look.glimpse.seconds
        if throw.never_left(look):
            self._throw, self._missing = None, False
            return None
        flight = throw.flight = throw.flight or Flight(seconds)
        flight.seen_s = seconds
        flight.path += thrown
        at_rest = self._at_rest(now, look.dice)
        if at_rest > flight.most_at_rest:
            flight.most_at_rest, flight.joined_s = at_rest, seconds
        if at_rest > len(throw.spare) or (len(thrown) >= self.dice and not self._lookout.hand):
            flight.landed = look
        short = len(look.dice) < self.dice
        if at_rest == len(look.dice) and not (
            short and now.stirs(self._recent[0], thrown[0].place)
        ):
            reading = verdict.judge(frame, look.dice, self.dice, self._lookout.hand)
            if not _is_final(reading, flight, seconds):
                return None
            if reading.reason is Reason.COVERED and flight.reason is not Reason.SNATCHED:
                reading = replace(reading, reason=flight.reason)  # the hand came afterwards
        else:
            flight.stirred_s, flight.doubts = seconds, 0
            if seconds - flight.joined_s < _RESTLESS_S:
                return None
            reading = Reading(None, Reason.MOVING)
        self._lie, self._throw, self._missing = look, None, False
        self._lookout.searching &= reading.dice is None
        self._refused = reading.dice is None
        return reading if throw.was_thrown(look) else None

    def _none_in_view(self, throw: Throw, frame: Picture, now: Glimpse) -> Reading | None:
        flight = throw.flight
        if flight and now.seconds - flight.seen_s < _GONE_S:
            return None
        if flight and flight.landed and throw.was_thrown(flight.landed):
            self._throw = Throw(flight.landed, throw.spare)
            self._note_if_bare(self._throw, frame, now)
            return Reading(None, Reason.TOO_DARK if verdict.is_dark(frame) else flight.reason)
        throw.flight = None
        self._note_if_bare(throw, frame, now)
        return None


def _is_final(reading: Reading, flight: Flight, seconds: float) -> bool:
    """Whether to announce this reading of dice at rest, or wait for a better one."""
    if reading.reason is None:
        flight.doubts -= 1
        return flight.doubts < 0
    still_s, waited_s = seconds - flight.stirred_s, seconds - flight.joined_s
    if reading.reason is not Reason.COVERED and still_s > _GONE_S:
        flight.reason = reading.reason
    if reading.reason in (Reason.COVERED, Reason.TOO_FEW, Reason.STACKED):
        return waited_s > _LATE_DIE_S and still_s > _GONE_S
    if reading.reason is Reason.MOVING:
        return waited_s > _SPIN_S
    flight.doubts = min(2, flight.doubts + 1)
    return still_s > _REFUSE_AFTER_S

"""The bell at one table: its presses, and where a ring falls among this table's rolls.

On hearing the closing bell the table writes a marker into its stream, after any throw that was in
hand or in the air. The hub reads which side of the bell a roll fell on from that order alone, so
no clocks are compared.
"""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from bunco_device.play.presses import BOUNCE_S
from bunco_protocol import View
from bunco_protocol.moment import Moment
from bunco_protocol.report import ONE_RING_S, Bell, Finished, Heard, TableEvent

IN_THE_AIR_S = 4.0
RETHROW_S = 30.0  # time to find a die under the sofa


def same_ring(one: Moment, other: Moment) -> bool:
    return (one.night, one.round, one.attempt) == (other.night, other.round, other.attempt)


def would_end_round(press: Bell, view: View) -> bool:
    """A guess, for when there is no hub to ask. The hub still has the last word."""
    phase = press.saw.phase
    ends = phase == "ring" or (phase == "playing" and not press.again)
    return ends and view.has_bell and not view.rung and same_ring(press.saw, view.now)


class Rings:
    def __init__(self) -> None:
        self._at = -math.inf
        self._saw = Moment()

    def press(self, saw: Moment, now: float) -> Bell | None:
        """None for the contact's own bounce."""
        since = now - self._at
        bounce = since < BOUNCE_S and saw == self._saw
        self._at, self._saw = now, saw
        return None if bounce else Bell(saw=saw, again=since < ONE_RING_S)


@dataclass
class _Owed:
    ring: Moment
    late: bool
    due: float


class Marker:
    def __init__(self, unacked: Callable[[], Iterable[TableEvent]]) -> None:
        self.dice_out = False
        self.offer_s = 0.0  # the time allowed to accept the dice that lie on offer, if any do
        self._unacked = unacked
        self._owed: _Owed | None = None
        self._written: View | None = None  # the view that the latest marker answered

    @property
    def due(self) -> float:
        return self._owed.due if self._owed else math.inf

    def follow(self, view: View, now: float, *, late: bool) -> None:
        if self._owed and (view.heard or not same_ring(self._owed.ring, view.now)):
            self.cancel()
        done = self._written
        answered = done and done.hub_start == view.hub_start and same_ring(done.now, view.now)
        if view.rung and not view.heard and not answered:
            self.hear(view.now, now, late=late)

    def hear(self, ring: Moment, now: float, *, late: bool) -> bool:
        """Returns False if this ring's marker is already on its way."""
        if self._owed or any(
            isinstance(event, Heard | Finished) and same_ring(event.saw, ring)
            for event in self._unacked()
        ):
            return False
        wait = self.offer_s or IN_THE_AIR_S * self.dice_out
        self._owed = _Owed(ring, late, now + wait)
        return True

    def thrown(self, now: float, *, read: bool) -> None:
        if self._owed:
            self._owed.due = now if read else now + RETHROW_S

    def cancel(self) -> None:
        self._owed = None

    def take(self, view: View, now: float) -> Heard | None:
        """The marker, if the time has come to write it."""
        if not self._owed or now < self._owed.due:
            return None
        late, self._owed = self._owed.late, None
        # A ring that the hub has yet to accept may come to nothing, and the real one come later.
        self._written = view if view.rung else None
        return Heard(saw=view.now, late=late)

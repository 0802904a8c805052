"""Puts the table's events in the outbox, and knows when a roll is safe enough for its tick."""

from operator import attrgetter

from bunco_device.play.bell import same_ring
from bunco_device.play.delivery import NO_VIEW, Delivery
from bunco_device.storage.outbox import Outbox
from bunco_protocol import View
from bunco_protocol.moment import IN_A_ROUND
from bunco_protocol.report import Bell, Roll, TableEvent, Undo

_needed_offline = attrgetter("now", "has_bell", "dice", "brightness", "volume")


def in_a_night(event: TableEvent) -> bool:
    return event.saw.night is not None and event.saw.phase != "idle"


class Recorder:
    def __init__(self, outbox: Outbox, delivery: Delivery) -> None:
        self._outbox = outbox
        self._delivery = delivery
        self._unticked: list[int] = []  # places of rolls that are not yet safe
        self._ringing = False

    def add(self, event: TableEvent) -> None:
        if in_a_night(event):
            self._ringing = isinstance(event, Bell)
            self._outbox.add(event)

    def add_roll(self, roll: Roll) -> bool:
        """Add a night's roll. False, and nothing added, if neither disk nor hub can hold it."""
        self._outbox.add(roll)
        if not self._delivery.online and not self._outbox.save():
            self._outbox.take_back()
            return False
        self._unticked.append(len(self._outbox.streams[-1].events))
        return True

    def save(self) -> int:
        """Save the events. Returns how many rolls have now earned their tick."""
        if self._awaits_the_ring():
            return 0
        saved, waiting = self._outbox.save(), len(self._unticked)
        # The tick promises that the roll is on a disk: ours, or failing that the hub's.
        self._unticked = [] if saved else [n for n in self._unticked if n > self._delivery.acked]
        return waiting - len(self._unticked)

    def _awaits_the_ring(self) -> bool:
        """A press of the bell is synced at the next step, so that no card holds up its answer."""
        ringing, self._ringing = self._ringing, False
        return ringing and self._delivery.online and not self._unticked

    def remember(self, view: View) -> None:
        """Keep what a restart out of the hub's reach needs, and let go of earlier nights."""
        if _needed_offline(view) != _needed_offline(self._outbox.view or NO_VIEW):
            self._outbox.remember(view)
        if view.now.night and view.now.phase == "playing":
            self._delivery.prune(view.now.night)

    def last_roll(self, view: View) -> Roll | None:
        """The latest roll, if it is of the view's round and was not undone."""
        events = (event for stream in self._outbox.streams[::-1] for event in stream.events[::-1])
        last = next((event for event in events if isinstance(event, Roll | Undo)), None)
        saw = view.now
        if isinstance(last, Roll) and same_ring(last.saw, saw) and saw.phase in IN_A_ROUND:
            return last
        return None

"""Gets the outbox to the hub, in order, over a link that may lose, repeat or reorder anything.

The hub answers every report with a view that says how much of that stream it holds. Those cursors
live in memory only, and are believed even when they go backwards. Streams are walked oldest
first, and no stream's events leave before every earlier stream is acknowledged in full.
"""

import logging
from collections.abc import Callable, Iterator

from bunco_device.storage.outbox import Outbox, Stream
from bunco_protocol import BadMessage, Report, View
from bunco_protocol.report import (
    HEARTBEAT_S,
    MAX_EVENTS,
    OFFLINE_AFTER_S,
    Blind,
    Health,
    TableEvent,
)

log = logging.getLogger(__name__)

NO_VIEW = View(hello="none", hub_start="none", stream="none")
RESEND_S = 0.5
# Silence is counted in reports as well as in seconds, so a clock that jumps is not an outage.
_UNANSWERED = 3
_LOST = {"kind": "lost"}  # the hub sets it aside, and the events behind it keep their places


class Delivery:
    def __init__(self, outbox: Outbox, hello: str, send: Callable[[bytes], object]) -> None:
        self.view = outbox.view or NO_VIEW  # the hub's latest word, which may be from before
        self.online = False
        self.due = 0.0  # when the next report leaves, if nothing happens first
        self.hub_start: str | None = None
        self._outbox = outbox
        self._hello = hello
        self._send = send
        self._cursors: dict[str, int] = {}
        self._number = 0
        self._newest = (-1, -1)
        self._sent: object = None  # what the latest report amounted to
        self._unanswered = 0
        self._silent_since = 0.0
        self._complaint = ""

    @property
    def settled(self) -> bool:
        """Whether the hub is known to hold every event, so that `view` takes them all in."""
        return self.online and all(map(self._delivered, self._outbox.streams))

    @property
    def acked(self) -> int:
        """How many of this start's events the hub holds."""
        return self._cursors.get(self._outbox.streams[-1].id, 0)

    def unacked(self) -> Iterator[TableEvent]:
        for stream in self._outbox.streams:
            yield from filter(None, stream.events[self._cursors.get(stream.id, 0) :])

    def connected(self, up: bool) -> None:
        if up:
            self._sent = None
        else:
            self.online = False

    def receive(self, payload: bytes) -> View | None:
        """The view in this payload, unless it is unreadable, stale or meant for another start."""
        try:
            view = View.decode(payload)
        except BadMessage as fault:
            if str(fault) != self._complaint:
                log.warning("Ignored a view from the hub: %s", fault)
            self._complaint = str(fault)
            return None
        order = (view.report, view.version)
        if view.hello != self._hello or view.report > self._number or order <= self._newest:
            return None
        self._newest = order
        if view.hub_start != self.hub_start:
            self.hub_start, self._cursors, self._sent = view.hub_start, {}, None
        if view.ack < self._cursors.get(view.stream, 0):
            self._sent = None
        self._cursors[view.stream] = view.ack
        self.view, self.online, self._unanswered = view, True, 0
        return view

    def report(self, now: float, health: Health) -> None:
        """Send a report if there is anything new to say, or if one is due."""
        streams = self._outbox.streams
        stream = next((each for each in streams if not self._delivered(each)), streams[-1])
        cursor = self._cursors.get(stream.id)
        end = None if cursor is None else min(len(stream.events), cursor + MAX_EVENTS)
        gist = (stream.id, end, health)
        if gist == self._sent and now < self.due:
            return
        if not self._unanswered:
            self._silent_since = now
        silence = now - self._silent_since
        if self._unanswered >= _UNANSWERED and silence >= OFFLINE_AFTER_S - HEARTBEAT_S:
            self.online = False
        events = [] if cursor is None else stream.events[cursor:end]
        self._sent = gist
        self._number += 1
        self._unanswered += 1
        waiting = cursor is None or bool(events)
        self.due = now + (RESEND_S if waiting and silence < HEARTBEAT_S else HEARTBEAT_S)
        report = Report(
            hello=self._hello,
            number=self._number,
            hub_start=self.hub_start,
            stream=stream.id,
            first=(cursor or 0) + 1,
            events=tuple(event or _LOST for event in events),
            health=health,
        )
        self._send(report.encode())

    def prune(self, tonight: str) -> None:
        """Drop the streams that the hub holds in full, unless a restore would need their play.

        Each is walked again after every start, so those that tell only of a restart must go: a
        table that kept restarting would fall ever further behind.
        """
        self._outbox.drop(
            [
                stream
                for stream in self._outbox.streams[:-1]
                if self._delivered(stream)
                and not any(
                    event and event.saw.night == tonight and not isinstance(event, Blind)
                    for event in stream.events
                )
            ]
        )

    def _delivered(self, stream: Stream) -> bool:
        return self._cursors.get(stream.id, -1) >= len(stream.events)

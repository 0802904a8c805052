"""What the hub has heard from one device since the hub started. None of it is stored."""

from collections import deque
from dataclasses import dataclass, field

from bunco_hub.devices.tablet import Tablet
from bunco_protocol import Report
from bunco_protocol.report import HEARTBEAT_S, OFFLINE_AFTER_S, Health

BURST = 200
PER_SECOND = 50
NEW_EVENT_COST = 0.1  # of a message, so that a device can resend a whole night quickly
_CLONE_WINDOW_S = 60.0
_CLONED = (
    "Two Pis are using one identity, so a memory card was copied. "
    "Delete the table's data folder on one of them and add it again."
)


@dataclass
class Presence:
    hello: str | None = None
    report: int = 0
    stream: str = ""
    ack: int = 0
    health: Health = field(default_factory=Health)
    heard_at: float = 0.0
    away_s: int | None = None  # the silence before its program last started, if the hub heard it
    tablet: Tablet = field(default_factory=Tablet)
    _earlier_hellos: deque[str] = field(default_factory=lambda: deque(maxlen=4))
    _flips: deque[float] = field(default_factory=lambda: deque(maxlen=3))
    _spent: float = 0.0
    _spent_at: float = 0.0

    def hear(self, report: Report, ack: int, now: float) -> None:
        if report.hello != self.hello:
            if report.hello in self._earlier_hellos:
                self._flips.append(now)
            if self.hello:
                self._earlier_hellos.append(self.hello)
                self.away_s = max(1, round(now - self.heard_at))
            self.hello, self.report = report.hello, 0
        if report.number >= self.report:
            self.report, self.health = report.number, report.health
        self.stream, self.ack, self.heard_at = report.stream, ack, now
        self.tablet.hear_device(now)

    def online(self, now: float) -> bool:
        return self.hello is not None and now - self.heard_at < OFFLINE_AFTER_S

    def answering(self, now: float) -> bool:
        """Stricter than `online`, for a screen that tells a player to throw."""
        return self.online(now) and now - self.heard_at < 2 * HEARTBEAT_S

    def cut_off(self, now: float) -> bool:
        """It was here and has gone quiet, so it may hold rolls that it has yet to send."""
        return self.hello is not None and not self.online(now)

    def troubles(self, now: float) -> tuple[str, ...]:
        cloned = len(self._flips) == 3 and now - self._flips[0] < _CLONE_WINDOW_S
        return (*self.health.troubles, _CLONED) if cloned else self.health.troubles

    def flooding(self, now: float) -> bool:
        self._spent = max(0.0, self._spent - (now - self._spent_at) * PER_SECOND)
        self._spent_at = now
        return self._spent >= BURST

    def spend(self, messages: float) -> None:
        self._spent += messages

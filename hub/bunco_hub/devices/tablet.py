"""Whether a tablet has a device's page open, and the presses that it has made. None is stored."""

import math
from collections import deque

from bunco_protocol.tablet import Press

WATCH_S = 15.0
_PRESS_S = 3.0  # longer than a heartbeat, so that one lost view loses no press


class Tablet:
    def __init__(self) -> None:
        self.seen_at = -math.inf
        self._presses: deque[tuple[float, Press]] = deque(maxlen=10)

    def watching(self, now: float) -> bool:
        return now - self.seen_at < WATCH_S

    def press(self, press: Press, now: float) -> None:
        if press not in self.presses(now):
            self._presses.append((now, press))

    def presses(self, now: float) -> tuple[Press, ...]:
        return tuple(press for at, press in self._presses if now - at < _PRESS_S)

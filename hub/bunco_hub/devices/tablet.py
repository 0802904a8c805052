"""Whether a tablet has a device's page open, and the presses that it has made. None is stored."""

import math
from collections import deque

from bunco_protocol.tablet import Press

WATCH_S = 15.0
_PRESS_S = 3.0  # longer than a heartbeat, so that one lost view loses no press
_TOLD_S = 20.0


class Tablet:
    def __init__(self) -> None:
        self.seen_at = -math.inf
        self._unheard_at = math.inf  # the first press since the device last reported
        self._lost_until = -math.inf
        self._presses: deque[tuple[float, Press]] = deque(maxlen=10)

    def watching(self, now: float) -> bool:
        return now - self.seen_at < WATCH_S

    def press(self, press: Press, now: float) -> None:
        if press not in self.presses(now):
            self._presses.append((now, press))
            self._unheard_at, self._lost_until = min(self._unheard_at, now), -math.inf

    def hear_device(self, now: float) -> None:
        """The answer to a report repeats the presses that are still fresh. The rest are lost."""
        if now - self._unheard_at >= _PRESS_S:
            self._lost_until = now + _TOLD_S
        self._unheard_at = math.inf

    def lost_a_press(self, now: float) -> bool:
        return now - self._unheard_at >= _PRESS_S or now < self._lost_until

    def presses(self, now: float) -> tuple[Press, ...]:
        return tuple(press for at, press in self._presses if now - at < _PRESS_S)

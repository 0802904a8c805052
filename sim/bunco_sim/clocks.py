"""Time, as the simulator hands it out."""

import threading
import time
from collections.abc import Callable

Clock = Callable[[], float]


class FastClock:
    """Runs at any multiple of real time, 0 included, and can jump ahead. Any thread may read it."""

    def __init__(self, rate: float) -> None:
        self._lock = threading.Lock()
        self._rate, self._base, self._since = rate, 0.0, time.monotonic()

    def __call__(self) -> float:
        with self._lock:
            return self._base + (time.monotonic() - self._since) * self._rate

    def jump(self, seconds: float) -> None:
        with self._lock:
            self._base += seconds

    def set_rate(self, rate: float) -> None:
        with self._lock:
            now = time.monotonic()
            self._base += (now - self._since) * self._rate
            self._rate, self._since = rate, now


class TableClock:
    """One table's time. It stands still while `held`.

    A table waits 4 s for dice that were in hand at the bell. A fast clock or a busy machine would
    use those up before the simulator got round to the throw, so the clock waits for it.
    """

    def __init__(self, room: Clock) -> None:
        self.held: Callable[[], bool] = lambda: False
        self._room = room
        self._lock = threading.Lock()
        self._now = self._read = room()

    def __call__(self) -> float:
        with self._lock:
            before, self._read = self._read, self._room()
            if not self.held():
                self._now += self._read - before
            return self._now

    def jump(self, seconds: float, *, even_if_held: bool = False) -> None:
        with self._lock:
            if even_if_held or not self.held():
                self._now += seconds

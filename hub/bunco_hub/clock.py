"""Time, as the hub needs it."""

from collections.abc import Callable

Clock = Callable[[], float]


class SteadyClock:
    """Follows another clock forwards and ignores any jump back, which would jam the bell."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last = clock()
        self._lost = 0.0

    def __call__(self) -> float:
        now = self._clock()
        self._lost += max(0.0, self._last - now)
        self._last = now
        return now + self._lost

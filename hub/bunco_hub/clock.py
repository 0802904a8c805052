"""Time, as the hub needs it."""

from collections.abc import Callable

Clock = Callable[[], float]  # seconds that only rise, as from time.monotonic

"""A guard against a clock that misbehaves."""

import math
import threading
from collections.abc import Callable


def steady(clock: Callable[[], float]) -> Callable[[], float]:
    """The same clock with any step backwards cut out, since that would freeze every timer."""
    latest, lost = -math.inf, 0.0
    lock = threading.Lock()  # two readers out of turn would look like a step backwards

    def read() -> float:
        nonlocal latest, lost
        with lock:
            now = clock() + lost
            lost += max(0.0, latest - now)
            latest = max(latest, now)
            return latest

    return read

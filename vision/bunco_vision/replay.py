"""Shows a watcher recorded frames as a camera would: those that come while it is busy are lost."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from bunco_vision.reading import Picture, Reading
from bunco_vision.watcher import RollWatcher


class TimedReading(NamedTuple):
    reading: Reading
    frame_s: float  # the time of the frame that decided it
    ready_s: float  # when the work on that frame was done


def replay(
    frames: Iterable[tuple[Picture, float]], clock: Callable[[], float], *, offers: bool = False
) -> Iterator[TimedReading]:
    """`clock` times the watcher's work, in seconds. One that runs fast stands for a slow Pi.

    With `offers`, placed dice are given too, as they appear.
    """
    watcher, free_s = RollWatcher(), float("-inf")
    upcoming = iter(frames)
    waiting = next(upcoming, None)
    while waiting:
        (frame, seconds), waiting = waiting, next(upcoming, None)
        if waiting and waiting[1] < free_s:
            continue  # a newer frame has taken its place
        start, before = clock(), watcher.placed
        reading = watcher.see(frame, seconds)
        free_s = max(free_s, seconds) + clock() - start
        if reading:
            yield TimedReading(reading, seconds, free_s)
        if offers and watcher.placed and not before:
            yield TimedReading(watcher.placed, seconds, free_s)

"""Whether the dice reader works on this computer, and how quickly."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from bunco_device.doctor.context import Context
from bunco_device.doctor.finding import Finding, Verdict
from bunco_hardware import Frame
from bunco_vision import RollWatcher, read_dice

_SLOW_READING_MS = 500  # beyond this a quick player snatches the dice first


class Sample(NamedTuple):
    """A drawn throw, so that the reader is timed on the same frames on every Pi."""

    frames: Sequence[Frame]
    dice: tuple[int, ...]


def check_reader(context: Context, sample: Sample) -> Finding:
    watcher = RollWatcher()
    rolls = [roll.dice for frame in sample.frames if (roll := watcher.see(*frame)) is not None]
    if rolls != [sample.dice]:
        words = f"It read a drawn {sample.dice} as {rolls}. Run the installer again."
        return Finding("Reader", Verdict.FAILED, words)

    def timed_ms() -> float:
        start = context.clock()
        read_dice(sample.frames[-1].pixels)
        return 1000 * (context.clock() - start)

    taken_ms = median(timed_ms() for _ in range(5))
    words = f"Reads a drawn throw in {taken_ms:.0f} ms."
    if taken_ms > _SLOW_READING_MS:
        advice = "That is slow: stop other programs, and see Power for heat or a weak supply."
        return Finding("Reader", Verdict.WARNING, f"{words} {advice}")
    return Finding("Reader", Verdict.OK, words)

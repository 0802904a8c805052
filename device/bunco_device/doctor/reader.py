"""Whether the dice reader works on this computer, and keeps up with a throw."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bunco_device.doctor.context import Context
from bunco_device.doctor.finding import Finding, Verdict
from bunco_hardware import Frame
from bunco_vision import RollWatcher
from bunco_vision.replay import replay

_SLOW_S = 0.5  # from dice at rest to their beep; beyond this a quick player takes them first
_TOO_SLOW_S = 1.0
_TRIES = 3  # the best counts, since another program may spoil one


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
    delay_s = min(_delay_s(context, sample) for _ in range(_TRIES))
    words = f"Counts a drawn throw {1000 * delay_s:.0f} ms after it stops."
    advice = "Stop other programs, and see Power for heat or a weak supply."
    if delay_s > _TOO_SLOW_S:
        words = "This computer cannot keep up with a throw, so rolls would be lost."
        return Finding("Reader", Verdict.FAILED, f"{words} {advice}")
    if delay_s > _SLOW_S:
        return Finding("Reader", Verdict.WARNING, f"{words} That is slow. {advice}")
    return Finding("Reader", Verdict.OK, words)


def _delay_s(context: Context, sample: Sample) -> float:
    """At this computer's own speed, losing the frames that come while it is busy."""
    at_rest = sample.frames[-1].pixels
    stopped_s = next(one.seconds for one in sample.frames if np.array_equal(one.pixels, at_rest))
    counted = (one for one in replay(sample.frames, context.clock) if one.reading.dice)
    return next((one.ready_s - stopped_s for one in counted), math.inf)

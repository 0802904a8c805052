"""What the reader says about a frame."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import numpy as np

# BGR uint8 for frames. OpenCV's own annotations promise no dtype, so neither does this.
Picture = np.ndarray[Any, np.dtype[Any]]


class Reason(StrEnum):
    """Why a throw was not read, in words short enough for a sign."""

    TOO_FEW = "too few"
    TOO_MANY = "too many"
    COCKED = "cocked"
    STACKED = "stacked"
    COVERED = "covered"
    MOVING = "moving"
    TOO_DARK = "too dark"
    UNSURE = "unsure"
    SNATCHED = "snatched"
    UNCLEAR = "unclear"


class Side(StrEnum):
    """An edge of the picture."""

    LEFT = "left"
    TOP = "top"
    RIGHT = "right"
    BOTTOM = "bottom"


@dataclass(frozen=True)
class Die:
    """The middle and width of one top face, in the frame's pixels, with a value or a reason."""

    x: float
    y: float
    width: float
    value: int | None = None
    reason: Reason | None = None


@dataclass(frozen=True)
class Reading:
    """Sorted `dice`, or the `reason` why there are none. `seen` is the evidence for either.

    A watcher adds the `side` that the throw came from, or None in doubt. `placed` marks dice that
    were not seen to be thrown, and so are no roll.
    """

    dice: tuple[int, ...] | None
    reason: Reason | None = None
    seen: tuple[Die, ...] = field(default=(), compare=False, repr=False)
    side: Side | None = field(default=None, compare=False)
    placed: bool = False

    def __str__(self) -> str:
        return " ".join(map(str, self.dice)) if self.dice else f"not read: {self.reason}"

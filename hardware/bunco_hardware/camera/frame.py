"""What every camera gives."""

from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray


class Frame(NamedTuple):
    pixels: NDArray[np.uint8]  # blue, green, red
    seconds: float  # by the camera's own steady clock; a video's starts at 0


class Camera(Protocol):
    live: bool  # False for a video, which gives frames as fast as they are asked for

    def read(self) -> Frame | None:
        """The next frame, or None at a video's end. After a Fault, close and open again."""

    def close(self) -> None:
        """Never raises and never hangs."""

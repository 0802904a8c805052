"""Focusing a Camera Module 3.

Its lens hangs on a spring, so the same `LensPosition` focuses differently from one module to the
next, and when it looks down. The mast's height is therefore only a first guess. Once dice have lain
still for a while the camera focuses on them, and is then locked: left to itself it would hunt
after every hand, and bare felt gives it nothing to go by.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bunco_hardware.camera.frame import Frame

FOCUS_MM = 264  # from the lens, on the standard mast, to the top of a 16 mm die
_LIKELY = (1.5, 7.0)  # dioptres; a result outside these is a hand, or the far wall
_STILL_S = 3.0  # by when the throw has been read
_SCAN_S = 5.0
_TRIES = 3
_CONTRAST = 60  # of 255
_MANUAL, _AUTO, _START, _FOCUSED, _FAILED = 0, 1, 0, 2, 3  # libcamera's values


class Focus:
    def __init__(self) -> None:
        self._position = 1000 / FOCUS_MM
        self._tries = _TRIES
        self._scanning = False
        self._since = 0.0  # when the scan began, or else when the picture last changed
        self._floor: NDArray[np.int16] | None = None

    def locked(self) -> dict[str, Any]:
        return {"AfMode": _MANUAL, "LensPosition": self._position}

    def controls(self, frame: Frame, metadata: dict[str, Any]) -> dict[str, Any]:
        """What to set after this frame; usually nothing."""
        if self._scanning:
            return self._await_scan(frame.seconds, metadata)
        if not self._tries or not self._dice_lie_still(frame):
            return {}
        self._tries -= 1
        self._scanning, self._since = True, frame.seconds
        return {"AfMode": _AUTO, "AfTrigger": _START}

    def _dice_lie_still(self, frame: Frame) -> bool:
        height, width = frame.pixels.shape[:2]
        rows, columns = slice(height // 6, -height // 6, 8), slice(width // 6, -width // 6, 8)
        floor = frame.pixels[rows, columns, 1].astype(np.int16)
        if self._floor is None or np.abs(floor - self._floor).max() > _CONTRAST:
            self._floor, self._since = floor, frame.seconds
        return frame.seconds - self._since >= _STILL_S and int(np.ptp(floor)) > _CONTRAST

    def _await_scan(self, now: float, metadata: dict[str, Any]) -> dict[str, Any]:
        state, position = metadata.get("AfState"), metadata.get("LensPosition", 0)
        if state not in (_FOCUSED, _FAILED) and now - self._since < _SCAN_S:
            return {}
        if state == _FOCUSED and _LIKELY[0] <= position <= _LIKELY[1]:
            self._position, self._tries = position, 0
        self._scanning, self._floor = False, None
        return self.locked()

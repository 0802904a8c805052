"""Holding a Pi camera's picture steady.

Left to itself the camera adjusts to every sleeve that crosses the tray, and the whole picture
seems to move. So it is given a moment to settle and is then locked, until the room's light has
been quite different for longer than a hand lingers.
"""

from typing import Any

import numpy as np

from bunco_hardware.camera.frame import Frame

_SETTLE_S = 1.5
_CHANGED_S = 4.0
_CHANGE = 1.5  # times brighter or darker
_LOCKED = ("ExposureTime", "AnalogueGain", "ColourGains")


class Exposure:
    def __init__(self) -> None:
        self._level: float | None = None  # the picture's brightness at locking; None until then
        self._since: float | None = None  # when settling began; once locked, when last normal

    def controls(self, frame: Frame, metadata: dict[str, Any]) -> dict[str, Any]:
        """What to set after this frame; usually nothing."""
        level = float(np.median(frame.pixels[::32, ::32])) + 8  # so noise in the dark is no change
        if self._since is None:
            self._since = frame.seconds
        waited = frame.seconds - self._since
        if self._level is None:
            if waited >= _SETTLE_S:
                self._level, self._since = level, frame.seconds
                return {name: metadata[name] for name in _LOCKED if name in metadata}
        elif 1 / _CHANGE < level / self._level < _CHANGE:
            self._since = frame.seconds
        elif waited >= _CHANGED_S:
            self._level, self._since = None, frame.seconds
            return {"ExposureTime": 0, "AnalogueGain": 0, "AwbEnable": True}  # 0 is automatic
        return {}

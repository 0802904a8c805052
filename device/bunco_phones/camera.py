"""A phone as a table's camera: which phone it is, whether it is aimed, and when it goes quiet."""

import asyncio
import io
import math
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from typing import Literal

import cv2
import numpy as np
from PIL import JpegImagePlugin
from pydantic import FiniteFloat

from bunco_device.program import TableProgram
from bunco_device.trouble import Trouble
from bunco_device.tryout.aiming import Aiming
from bunco_device.tryout.clips import Shot
from bunco_device.tryout.throws import ThrowLog
from bunco_hardware import Frame

QUIET_S = 1.2  # with no frame. The news then has 0.8 s to reach every screen
LONG_SIDE = 1024
_SHORT_SIDE = 120
MOST_FPS = 30  # twice what the page sends
_SLOW_FPS, _RECOVERED_FPS = 6, 9

LOST = Trouble(
    "NO CAMERA",
    "Its phone has stopped sending pictures, so no throw counts. Unlock it, and check its Wi-Fi. "
    "Or scan the table's code with another phone.",
)
AIMING = Trouble("AIMING", "Its phone is being aimed. No throw counts until someone taps Ready.")
SLOW = Trouble(
    "WEAK WI-FI",
    "Its phone sends few pictures, so quick throws may be missed. Bring the Wi-Fi closer, add a "
    "lamp, or use a newer phone.",
)


class Unwanted(Exception):
    """A frame was not taken. The phone shows the text."""

    def __init__(self, status: int, why: str) -> None:
        super().__init__(why)
        self.status = status


@dataclass(frozen=True)
class Label:
    """What a phone says of a frame."""

    phone: str  # random for each loading of its page
    seconds: FiniteFloat  # by its own clock, since Wi-Fi delivers frames unevenly
    aiming: bool = False
    # Until its first frame is taken: whether she only opened the page, or chose to take over.
    claim: Literal["", "open", "take"] = ""


class PhoneCamera:
    """Call it from the hub's loop. The pictures are looked at in a thread of its own."""

    def __init__(self, program: TableProgram, clock: Callable[[], float]) -> None:
        self.throws = ThrowLog()
        self._program, self._clock = program, clock
        self._eye = ThreadPoolExecutor(1, "phone")
        self._last: Label | None = None
        self._arrivals: deque[float] = deque(maxlen=MOST_FPS)
        self._live_since: float | None = None
        self._seen_at = 0.0
        self._busy = self._slow = False
        self._aiming: Aiming | None = None
        self._shape: tuple[int, ...] = ()
        self._lose()

    @property
    def live(self) -> bool:
        return self._live_since is not None

    def admit(self, label: Label) -> None:
        """Raises Unwanted, before the picture has been uploaded."""
        if self.live and self._last and label.phone != self._last.phone and label.claim != "take":
            raise Unwanted(409, "Another phone is this table's camera.")
        if self._busy or self._fps(1.0, self._clock()) >= MOST_FPS:
            raise Unwanted(429, "Too many pictures at once.")

    async def take(self, label: Label, jpeg: bytes) -> Aiming | None:
        """Look at a checked frame. While the phone is being aimed, gives its rings and advice."""
        self.admit(label)  # again, since another may have come during the upload
        self._arrivals.append(self._clock())
        last = self._last or replace(label, seconds=-math.inf)
        replaced, gap_s = label.phone != last.phone, label.seconds - last.seconds
        if gap_s <= 0 and not replaced:
            raise Unwanted(429, "A later picture has overtaken this one.")
        if replaced or gap_s > QUIET_S:  # frames held up on the way can hide a gap from `tend`
            self._lose()
        if replaced or label.aiming:
            self._program.camera_moved()
        self._last, self._busy = label, True
        try:
            aiming = await asyncio.wrap_future(self._eye.submit(self._look, label, jpeg))
        finally:
            self._busy = False
        self._seen_at = self._clock()
        if not self.live:
            self._live_since = self._seen_at
        return aiming

    def tend(self) -> None:
        """Call it several times a second."""
        now = self._clock()
        if self.live and now - self._seen_at > QUIET_S:
            self._lose()
        steady = self._live_since is not None and self._seen_at - self._live_since >= QUIET_S
        enough = _RECOVERED_FPS if self._slow else _SLOW_FPS
        slow = steady and not self._aiming and self._fps(QUIET_S, self._seen_at) < enough
        if slow != self._slow:
            self._slow = slow
            self._program.warn("phone", SLOW if slow else None)

    def close(self) -> None:
        self._eye.shutdown()

    def _fps(self, over_s: float, until: float) -> float:
        return sum(at > until - over_s for at in self._arrivals) / over_s

    def _lose(self) -> None:
        self._live_since = None
        self._eye.submit(self._stop_watching, LOST)

    # In the camera's thread.

    def _stop_watching(self, trouble: Trouble) -> None:
        self._aiming, self._shape = None, ()
        self.throws.cut()
        self._program.camera_failed(trouble)

    def _look(self, label: Label, jpeg: bytes) -> Aiming | None:
        flags = cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION
        pixels = cv2.imdecode(np.frombuffer(jpeg, np.uint8), flags)
        if pixels is None:
            raise Unwanted(400, "That picture is damaged.")
        frame = Frame(np.asarray(pixels, np.uint8), label.seconds)
        if label.aiming:
            if not (aiming := self._aiming):
                self._stop_watching(AIMING)
                aiming = self._aiming = Aiming()
            aiming.see(frame)
            return aiming
        if self._shape not in ((), pixels.shape):
            self._stop_watching(AIMING)
            self._program.camera_moved()
        self._aiming, self._shape = None, pixels.shape
        reading = self._program.see(frame)
        self.throws.film(Shot(label.seconds, jpeg), reading, dice_out=self._program.dice_are_out)
        return None


def check_frame(jpeg: bytes) -> None:
    """By its header alone, since a small file can unpack to gigabytes."""
    try:
        short, long = sorted(JpegImagePlugin.JpegImageFile(io.BytesIO(jpeg)).size)
    except (OSError, SyntaxError, ValueError):
        raise Unwanted(400, "A frame must be a JPEG picture.") from None
    if not _SHORT_SIDE <= short <= long <= LONG_SIDE:
        raise Unwanted(413, f"A frame's sides must be from {_SHORT_SIDE} to {LONG_SIDE} pixels.")

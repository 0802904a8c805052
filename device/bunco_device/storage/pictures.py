"""A small picture of each roll, kept for a few nights, for disputes and for reporting misreads."""

import base64
import logging
import secrets
import shutil
import threading
import zlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

import cv2
from numpy.typing import NDArray

from bunco_protocol import Ask, Picture
from bunco_vision import annotate, read_dice

log = logging.getLogger(__name__)

Pixels = NDArray[Any]

NIGHTS_KEPT = 3
LIMIT_BYTES = 50_000_000
SPARE_BYTES = 20_000_000  # of the disk, always left to the outbox
_LONG_SIDE = 480
_LARGEST_JPEG = 40_000  # still fits in a message as base64
_MOST_JOBS = 16


class Pictures:
    """The work is done in one thread of its own, in order, so that no press waits for it."""

    def __init__(self, folder: Path, limit_bytes: int = LIMIT_BYTES) -> None:
        self.latest: Pixels | None = None  # what the camera sees now
        self._folder = folder
        self._limit = limit_bytes
        self._worker = ThreadPoolExecutor(1, "pictures")
        self._places = threading.Semaphore(_MOST_JOBS)
        self._kept: deque[tuple[Path, int]] = deque()
        with suppress(OSError):
            self._kept += ((path, path.stat().st_size) for path in sorted(folder.glob("*.jpg")))
        self._bytes = sum(size for _, size in self._kept)
        # Numbered, because a Pi's date cannot be trusted to say which is oldest.
        numbers = (path.name.partition("-")[0] for path, _ in self._kept)
        self._number = max((int(each) for each in numbers if each.isdecimal()), default=0)

    def new_name(self, night: str | None = None) -> str:
        self._number += 1
        return f"{self._number:07}-{secrets.token_hex(3)}-{zlib.crc32(ascii(night).encode()):08x}"

    def keep(self, name: str, pixels: Pixels) -> None:
        self._later(lambda: self._save(name, pixels))

    def answer(self, ask: Ask, reply: Callable[[bytes], None]) -> None:
        self._later(lambda: reply(self._picture(ask).encode()))

    def make_room(self) -> None:
        """The disk is full, and rolls matter more than their pictures."""
        self._later(lambda: self._trim(self._bytes - SPARE_BYTES))

    def close(self) -> None:
        self._worker.shutdown()

    def _later(self, job: Callable[[], None]) -> None:
        def run() -> None:
            try:
                job()
            except (OSError, cv2.error) as error:
                log.warning("Cannot keep or send a picture: %s", error)
            finally:
                self._places.release()

        if self._places.acquire(blocking=False):
            with suppress(RuntimeError):  # closed
                self._worker.submit(run)

    def _save(self, name: str, pixels: Pixels) -> None:
        jpeg = _small_jpeg(pixels)
        self._folder.mkdir(exist_ok=True)
        if self._kept and _night_of(self._kept[-1][0].stem) != _night_of(name):
            self._drop_old_nights()
        room = self._bytes + shutil.disk_usage(self._folder).free - SPARE_BYTES
        allowed = min(self._limit, room) - len(jpeg)
        self._trim(allowed)
        if allowed >= 0:
            path = self._folder / f"{name}.jpg"
            self._kept.append((path, len(jpeg)))
            self._bytes += len(jpeg)
            path.write_bytes(jpeg)

    def _drop_old_nights(self) -> None:
        """Nights are counted, and not days, since a Pi's date cannot be trusted."""
        nights = groupby(self._kept, key=lambda kept: _night_of(kept[0].stem))
        sizes = [sum(size for _, size in pictures) for _, pictures in nights]
        self._trim(sum(sizes[1 - NIGHTS_KEPT :]))

    def _trim(self, allowed: int) -> None:
        while self._kept and self._bytes > allowed:
            path, size = self._kept.popleft()
            self._bytes -= size
            path.unlink(missing_ok=True)

    def _picture(self, ask: Ask) -> Picture:
        jpeg, latest = b"", self.latest
        if ask.picture:
            with suppress(OSError):
                jpeg = (self._folder / f"{ask.picture}.jpg").read_bytes()
        elif latest is not None:
            jpeg = _small_jpeg(annotate(latest, read_dice(latest), caption=False))  # for aiming
        fits = 0 < len(jpeg) <= _LARGEST_JPEG
        return Picture(request=ask.request, jpeg=base64.b64encode(jpeg).decode() if fits else None)


def _night_of(name: str) -> list[str]:
    return name.split("-")[2:]


def shrunk(pixels: Pixels, long_side: int) -> Pixels:
    height, width = pixels.shape[:2]
    if (scale := long_side / max(height, width)) >= 1:
        return pixels
    size = (max(1, round(width * scale)), max(1, round(height * scale)))
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)


def _small_jpeg(pixels: Pixels) -> bytes:
    pixels = shrunk(pixels, _LONG_SIDE)
    for quality in (75, 50, 25, 5):
        jpeg = cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
        if len(jpeg) <= _LARGEST_JPEG:
            break
    return jpeg

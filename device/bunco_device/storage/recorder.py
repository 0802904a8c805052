"""`--record`: the camera's frames, as videos that `bunco watch` replays."""

import logging
import queue
import shutil
import threading
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice, pairwise
from pathlib import Path
from statistics import median

import cv2

from bunco_hardware import Frame

log = logging.getLogger(__name__)

LIMIT_BYTES = 2_000_000_000
SPARE_BYTES = 500_000_000  # of the disk, left to everything else
_FILES = 8  # the limit is shared among this many, so that the oldest can go
_TIMED_FRAMES = 5  # a file has one frame rate, which is measured from its first frames


class Recorder:
    """Encodes in a thread of its own, so that it does not hold up the dice."""

    def __init__(self, folder: Path, limit_bytes: int = LIMIT_BYTES) -> None:
        self._folder = folder
        self._limit = limit_bytes
        self._frames: queue.Queue[Frame | None] = queue.Queue(4)  # a frame is over 2 MB
        self._thread: threading.Thread | None = None

    def add(self, frame: Frame, *, wait: bool) -> None:
        """Without `wait`, a frame is dropped when the encoder is behind."""
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="recorder", daemon=True)
            self._thread.start()
        with suppress(queue.Full):
            self._frames.put(frame, block=wait)

    def close(self) -> None:
        """Finish the file. A later frame starts another."""
        if self._thread:
            self._frames.put(None)
            self._thread.join()
            self._thread = None

    def _run(self) -> None:
        frames = iter(self._frames.get, None)
        try:
            while first := list(islice(frames, _TIMED_FRAMES)):
                self._write(first, frames)
        except (OSError, cv2.error) as error:
            log.error("Recording has stopped: %s", error)
            for _ in frames:
                pass

    def _write(self, first: list[Frame], rest: Iterator[Frame]) -> None:
        path = self._next_path()
        gaps = [b.seconds - a.seconds for a, b in pairwise(first)] or [0.05]
        rate = round(1 / min(max(median(gaps), 1 / 60), 1 / 5), 2)
        start, size = first[0].seconds, first[0].pixels.shape[1::-1]
        # Motion JPEG is cheap to encode, and a file that loses its power can still be played.
        writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), rate, size)
        if not writer.isOpened():
            raise OSError(f"cannot write {path}")
        log.info("Recording to %s", path)
        written = 0
        try:
            for frame in chain(first, rest):
                # After a gap the frame is repeated, so that the video keeps the camera's time.
                behind = round((frame.seconds - start) * rate) - written
                for _ in range(min(max(1, behind), round(rate) + 1)):
                    writer.write(frame.pixels)
                    written += 1
                if path.stat().st_size >= self._limit // _FILES:
                    return
        finally:
            writer.release()

    def _next_path(self) -> Path:
        self._folder.mkdir(exist_ok=True)
        old = sorted(path for path in self._folder.glob("*.avi") if path.stem.isdecimal())
        number = int(old[-1].stem) + 1 if old else 1
        share = self._limit // _FILES
        while sum(path.stat().st_size for path in old) > self._limit - share:
            old.pop(0).unlink()
        if shutil.disk_usage(self._folder).free < SPARE_BYTES + share:
            raise OSError(f"the disk is nearly full. Delete old videos from {self._folder}")
        return self._folder / f"{number:05}.avi"

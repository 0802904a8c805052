"""A USB webcam and a video file, through OpenCV."""

import os
import sys
import time
from pathlib import Path
from threading import Lock
from typing import Any

import cv2

from bunco_hardware.camera import timeouts
from bunco_hardware.camera.address import public_name
from bunco_hardware.camera.frame import Frame
from bunco_hardware.fault import Fault

_FIRST_FRAME_S = 8.0  # some webcams take seconds to wake


class Webcam:
    """Any USB camera that looks straight down on the tray."""

    live = True

    def __init__(self, index: int) -> None:
        self._index = index
        self._busy = Lock()  # releasing a capture in mid-read can crash the process
        self._timeout_s = _FIRST_FRAME_S
        try:
            if sys.platform == "darwin":  # which can ask her permission only on the main thread
                self._capture = open_quietly(index)
            else:
                self._capture = timeouts.within(timeouts.OPEN_S, lambda: open_quietly(index))
        except (TimeoutError, cv2.error) as error:
            raise self._fault("would not open") from error
        if not self._capture.isOpened():
            raise self._fault("was not found")
        self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, 640)
        self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, 480)
        self._capture.set(cv2.CAP_PROP_BUFFERSIZE, 2)  # a slow reader must not get old frames

    def read(self) -> Frame:
        try:
            got, pixels = timeouts.within(self._timeout_s, self._read)
        except (TimeoutError, cv2.error) as error:
            raise self._fault("has stopped sending pictures") from error
        if not got:
            raise self._fault("has stopped sending pictures")
        self._timeout_s = timeouts.FRAME_S
        return Frame(pixels, time.monotonic())  # OpenCV has no timestamp that all systems give

    def _read(self) -> Any:
        with self._busy:
            return self._capture.read()

    def _release(self) -> None:
        with self._busy:
            self._capture.release()

    def close(self) -> None:
        timeouts.close_quietly(self._release)

    def _fault(self, what: str) -> Fault:
        return Fault(
            f"Webcam {self._index} {what}. Check its USB plug, that no other program is using it "
            "and that this user may use cameras (on Linux, the video group; on a Mac or Windows, "
            "Privacy & Security in Settings); or try another number after --camera.",
            "NO CAMERA",
        )


class Video:
    """A recording of a tray."""

    live = False

    def __init__(self, path: str) -> None:
        if not Path(path).is_file():
            raise Fault(
                f"There is no video at {public_name(path)}. --camera takes pi, a webcam's number, "
                "a video, or a stream's address that begins http:// or rtsp://",
                "NO VIDEO",
            )
        # An absolute path, because OpenCV would take some other names for addresses.
        self._capture = open_quietly(str(Path(path).resolve()))
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self._step_s = 1 / rate if 1 <= rate <= 1000 else 1 / 30
        self._next = self._decode(after=-self._step_s)
        if self._next is None:
            self.close()
            raise Fault(f"{path} is not a video that can be played. Try an MP4 file.", "NO VIDEO")

    def read(self) -> Frame | None:
        frame = self._next
        if frame is not None:
            self._next = self._decode(after=frame.seconds)
        return frame

    def _decode(self, after: float) -> Frame | None:
        got, pixels = self._capture.read()
        if not got:
            return None
        # Phones record at a varying rate, so the file's own times come first.
        seconds = self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
        return Frame(pixels, seconds if seconds > after else after + self._step_s)

    def close(self) -> None:
        self._capture.release()


def open_quietly(source: int | str, *options: Any) -> Any:
    """OpenCV's own complaints would bury ours, and FFmpeg's may hold a stream's password."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    logging = getattr(cv2.utils, "logging", cv2)  # it moved after OpenCV 4.11
    level = logging.getLogLevel()
    logging.setLogLevel(0)
    try:
        return cv2.VideoCapture(source, *options)
    finally:
        logging.setLogLevel(level)

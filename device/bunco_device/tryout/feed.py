"""The camera's thread for `bunco try`."""

import logging
import threading
import time
from contextlib import closing

from bunco_device.filming import REOPEN_S
from bunco_device.tryout.session import Tryout
from bunco_hardware import Camera, Fault, open_camera

log = logging.getLogger(__name__)


class CameraFeed:
    """A live camera is opened again after every fault. A video plays once for each `play`."""

    def __init__(self, source: str, tryout: Tryout) -> None:
        self._source = source
        self._tryout = tryout
        self._play, self._stop = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def play(self) -> None:
        self._play.set()

    def stop(self) -> None:
        self._stop.set()
        self._play.set()
        self._thread.join(15)

    def _run(self) -> None:
        told = ""
        while not self._stop.is_set():
            try:
                with closing(open_camera(self._source)) as camera:
                    (self._watch if camera.live else self._replay)(camera)
            except Exception as error:
                why = str(error) if isinstance(error, Fault) else "The dice reader failed."
                self._tryout.camera_failed(why)
                if why != told:
                    log.warning("%s Trying again.", why, exc_info=not isinstance(error, Fault))
                told = why
                self._stop.wait(REOPEN_S)

    def _watch(self, camera: Camera) -> None:
        while not self._stop.is_set() and (frame := camera.read()):
            self._tryout.see(frame)

    def _replay(self, video: Camera) -> None:
        self._play.wait()
        if self._stop.is_set():
            return
        self._play.clear()
        self._tryout.rewind()
        self._tryout.start_again()
        start = time.monotonic()
        while frame := video.read():
            if self._play.wait(max(start + frame.seconds - time.monotonic(), 0)):
                return
            self._tryout.see(frame)
        self._tryout.ended = True

"""The camera's thread: feeds frames to the table, and reopens a camera that fails."""

import logging
import threading
from collections.abc import Callable

from bunco_device.program import TableProgram
from bunco_device.storage.recorder import Recorder
from bunco_device.trouble import Trouble
from bunco_hardware import Camera, Fault, Frame

log = logging.getLogger(__name__)

REOPEN_S = 2.0
_ERROR = Trouble(
    "NO CAMERA", "The dice reader failed and is starting again. If it keeps on, replug this table."
)


class Filming:
    """Pass `camera` if it is already open. A video waits for the opening bell, then plays once."""

    def __init__(
        self,
        program: TableProgram,
        open_camera: Callable[[], Camera],
        clock: Callable[[], float],
        *,
        camera: Camera | None = None,
        recorder: Recorder | None = None,
    ) -> None:
        self._program = program
        self._open = open_camera
        self._clock = clock
        self._camera = camera
        self._recorder = recorder
        self._stop = threading.Event()
        self._beats = 0
        self._thread = threading.Thread(target=self._run, name="camera", daemon=True)

    @property
    def beats(self) -> int:
        """Stops rising when a driver is so stuck that only a restart can free the camera."""
        return self._beats

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._thread.join(6)

    def _run(self) -> None:
        while not self._stop.is_set():
            camera, self._camera = self._camera, None
            hopeless = False
            try:
                camera = camera or self._open()
                self._watch(camera)
            except Fault as fault:
                self._program.camera_failed(Trouble(fault.sign, str(fault)))
                hopeless = fault.needs_restart
            except Exception:
                log.exception("The camera's thread failed")
                self._program.camera_failed(_ERROR)
            finally:
                if camera:
                    camera.close()
                if self._recorder:
                    self._recorder.close()
            self._beats += not hopeless
            self._stop.wait(REOPEN_S)
            while camera and not camera.live and self._pause(1):
                pass

    def _watch(self, camera: Camera) -> None:
        start = None
        while not self._stop.is_set() and (frame := camera.read()):
            self._beats += 1
            if not camera.live:
                start = self._await_bell(frame) if start is None else start
                while (early := start + frame.seconds - self._clock()) > 0:
                    if not self._pause(min(early / self._program.pace, 0.1)):
                        return
            self._program.see(frame)
            if self._recorder:
                self._recorder.add(frame, wait=not camera.live)
        if not self._stop.is_set():
            log.info("The video has ended.")
            self._program.dice_out(False)

    def _await_bell(self, first: Frame) -> float:
        """Returns the clock's time at the video's zero."""
        self._program.pictures.latest = first.pixels
        log.info("The video will start at the opening bell.")
        while not self._program.in_play.wait(0.1) and self._pause(0):
            pass
        return self._clock() - first.seconds

    def _pause(self, seconds: float) -> bool:
        self._beats += 1
        return not self._stop.wait(seconds)

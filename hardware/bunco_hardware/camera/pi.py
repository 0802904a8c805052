"""A Raspberry Pi camera module, through picamera2."""

from typing import Any

from bunco_hardware.camera import timeouts
from bunco_hardware.camera.exposure import Exposure
from bunco_hardware.camera.focus import Focus
from bunco_hardware.camera.frame import Frame
from bunco_hardware.fault import Fault

SIZE = (1024, 768)  # a width divisible by 128 has no padding on any board
_FRAME_US = 50_000
_RIBBON = (
    "With the power off, reseat both ends of the ribbon cable, contacts towards the board; "
    "rpicam-hello --list-cameras should then list it."
)


class PiCamera:
    """Camera Module 3 or 2 on the mast, looking straight down, its long side along the tray's."""

    live = True

    def __init__(self, mains_hz: int) -> None:
        try:
            from picamera2 import Picamera2
        except Exception as error:  # a numpy that pip has replaced gives ValueError
            raise _no_camera(
                f"picamera2 would not load ({error}). On a Pi, run: sudo apt install "
                "python3-picamera2, and keep the system's numpy. Elsewhere, name a webcam or a "
                "video, such as --camera 0."
            ) from error
        self._camera: Any = None
        self._exposure, self._focus = Exposure(), Focus()
        try:
            timeouts.within(timeouts.OPEN_S, lambda: self._start(Picamera2, mains_hz), self.close)
        except Fault:
            raise
        except Exception as error:
            self.close()
            raise _no_camera(
                f"it would not start ({error!r}). If the table program has it, stop "
                f"that first: sudo systemctl stop bunco-table. {_RIBBON}"
            ) from error

    def _start(self, picamera2: Any, mains_hz: int) -> None:
        if all("/usb" in info["Id"] for info in picamera2.global_camera_info()):
            raise _no_camera(f"the Pi sees no camera module. {_RIBBON}")
        camera = self._camera = picamera2(0)  # USB cameras are listed last
        # Unasked, the sensor would crop to its middle for so small a picture. Every module has a
        # full-view mode at half size; listing the modes can use up a Zero's memory.
        width, height = camera.camera_properties["PixelArraySize"]
        controls = {
            "FrameDurationLimits": (_FRAME_US, _FRAME_US),
            "ExposureValue": -1.0,  # a dark floor would otherwise burn out white dice
            "AeFlickerMode": 1,  # manual
            "AeFlickerPeriod": 500_000 // mains_hz,
            "AfMetering": 1,  # in this window, which is about the tray's floor
            "AfWindows": [(width // 4, height // 6, width // 2, 2 * height // 3)],
            **self._focus.locked(),
        }
        camera.configure(
            camera.create_video_configuration(
                main={"size": SIZE, "format": "RGB888"},  # which is B, G, R in memory
                sensor={"output_size": (width // 2, height // 2), "bit_depth": 10},
                buffer_count=4,
                controls=self._supported(controls),
            )
        )
        camera.start()

    def _supported(self, controls: dict[str, Any]) -> dict[str, Any]:
        return {name: to for name, to in controls.items() if name in self._camera.camera_controls}

    def read(self) -> Frame:
        try:
            request = self._camera.capture_request(wait=timeouts.FRAME_S)
            try:
                pixels, metadata = request.make_array("main"), request.get_metadata()
            finally:
                request.release()
            frame = Frame(pixels, metadata["SensorTimestamp"] / 1e9)
            wanted = self._exposure.controls(frame, metadata)
            if controls := self._supported(wanted | self._focus.controls(frame, metadata)):
                self._camera.set_controls(controls)
        except Exception as error:  # a hang is TimeoutError; libcamera's faults are of many kinds
            raise _no_camera(f"it has stopped sending pictures ({error!r}). {_RIBBON}") from error
        return frame

    def close(self) -> None:
        camera, self._camera = self._camera, None

        def shut() -> None:
            camera.cancel_all_and_flush()  # or stopping would queue behind a hung capture
            camera.close()

        if camera is not None:
            timeouts.close_quietly(shut)


def _no_camera(why: str) -> Fault:
    return Fault(f"No camera: {why}", "NO CAMERA")

"""Frames from a Pi camera, a USB webcam or a video file."""

from bunco_hardware.camera import timeouts
from bunco_hardware.camera.frame import Camera, Frame
from bunco_hardware.fault import Fault

__all__ = ["Camera", "Frame", "open_camera"]


def open_camera(source: str, mains_hz: int = 60) -> Camera:
    """Open "pi", a webcam's number, or a video's path. Lamps flicker at twice `mains_hz`."""
    try:
        return _open(source, mains_hz)
    except Fault as fault:
        fault.needs_restart = timeouts.any_hung()
        raise


def _open(source: str, mains_hz: int) -> Camera:
    # Imported here so that whatever needs only the pins does not wait for OpenCV to load.
    if source == "pi":
        from bunco_hardware.camera.pi import PiCamera

        return PiCamera(mains_hz)
    from bunco_hardware.camera.capture import Video, Webcam

    return Webcam(int(source)) if source.isdecimal() else Video(source)

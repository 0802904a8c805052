"""Frames from a Pi camera, a USB webcam, a stream or a video file."""

from bunco_hardware.camera import timeouts
from bunco_hardware.camera.address import is_stream, public_name
from bunco_hardware.camera.frame import Camera, Frame
from bunco_hardware.fault import Fault

__all__ = ["Camera", "Frame", "is_stream", "is_video", "open_camera", "public_name"]


def is_video(source: str) -> bool:
    """Whether this names a file. Any other source is live, and may come back after a fault."""
    return source != "pi" and not source.isdecimal() and not is_stream(source)


def open_camera(source: str, mains_hz: int = 60) -> Camera:
    """Open "pi", a webcam's number, a URL or a video's path. Lamps flicker at twice `mains_hz`."""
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
    if is_stream(source):
        from bunco_hardware.camera.stream import StreamCamera

        return StreamCamera(source)
    from bunco_hardware.camera.capture import Video, Webcam

    return Webcam(int(source)) if source.isdecimal() else Video(source)

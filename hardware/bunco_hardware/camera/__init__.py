"""Frames from a Pi camera, a USB webcam or a video file."""

from bunco_hardware.camera.frame import Camera, Frame

__all__ = ["Camera", "Frame", "open_camera"]


def open_camera(source: str, mains_hz: int = 60) -> Camera:
    """Open "pi", a webcam's number, or a video's path. Lamps flicker at twice `mains_hz`."""
    # Imported here so that a table with no camera never pays for loading OpenCV.
    if source == "pi":
        from bunco_hardware.camera.pi import PiCamera

        return PiCamera(mains_hz)
    from bunco_hardware.camera.capture import Video, Webcam

    return Webcam(int(source)) if source.isdecimal() else Video(source)

"""A small driver for each part of a table. Mock pins are in `bunco_hardware.mock`."""

from bunco_hardware.camera import Camera, Frame, open_camera
from bunco_hardware.fault import Fault

__all__ = ["Camera", "Fault", "Frame", "open_camera"]

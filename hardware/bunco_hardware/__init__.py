"""A small driver for each part of a table. Mock pins are in `bunco_hardware.mock`."""

from bunco_hardware.camera import Camera, Frame, open_camera
from bunco_hardware.fault import Fault
from bunco_hardware.lettering import Dots, draw, faces, overhang
from bunco_hardware.parts import Parts
from bunco_hardware.pins import BUTTONS, Button, wire_of

__all__ = [
    "BUTTONS",
    "Button",
    "Camera",
    "Dots",
    "Fault",
    "Frame",
    "Parts",
    "draw",
    "faces",
    "open_camera",
    "overhang",
    "wire_of",
]

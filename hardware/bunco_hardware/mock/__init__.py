"""The world's side of a table's pins, for the demo, the tests and `--mock-pins`."""

from bunco_hardware.mock.reading import sketch
from bunco_hardware.mock.rig import MockRig

__all__ = ["MockRig", "sketch"]

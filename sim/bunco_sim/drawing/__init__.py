"""Drawn dice: for the demo's trays, for the reader's tests, and to train its learned check."""

from bunco_sim.drawing.tray import Tray

__all__ = ["Tray"]

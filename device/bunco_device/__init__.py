"""The program on each table's Pi. docs/table.md describes it."""

from bunco_device.outbox import Outbox
from bunco_device.pairing import Broker
from bunco_device.program import TableProgram
from bunco_device.sounds import Sound
from bunco_device.table import Table
from bunco_device.trouble import CannotStart

__all__ = ["Broker", "CannotStart", "Outbox", "Sound", "Table", "TableProgram"]

"""The program on each table's Pi. docs/table.md describes it."""

from bunco_device.outbox import Outbox as Outbox
from bunco_device.pairing import Broker as Broker
from bunco_device.program import TableProgram as TableProgram
from bunco_device.sounds import Sound as Sound
from bunco_device.table import Table as Table

__all__: list[str] = []

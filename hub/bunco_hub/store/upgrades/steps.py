"""The steps that turn version 3's tables and logs into today's, in the order that they run.

A step reads no clock and draws no lots, so the same file always comes to the same club.
"""

from collections.abc import Callable, Iterable

from bunco_hub.store.upgrades.calendar import calendar_records
from bunco_hub.store.upgrades.old import OldEntry, Record, Tables

RECORD_STEPS: list[Callable[[Tables], Iterable[Record]]] = [calendar_records]
LOG_STEPS: list[Callable[[list[OldEntry]], None]] = []  # each changes one night's log in place

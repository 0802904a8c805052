"""The steps that turn version 3's tables and logs into today's, in the order that they run.

A step reads no clock and draws no lots, so the same file always comes to the same club.
"""

from collections.abc import Callable, Iterable

from bunco_hub.store.upgrades.calendar import calendar_records
from bunco_hub.store.upgrades.old import OldEntry, Record, Tables
from bunco_hub.store.upgrades.payouts import write_down_payouts
from bunco_hub.store.upgrades.undoing import strike_undone_actions

RECORD_STEPS: list[Callable[[Tables], Iterable[Record]]] = [calendar_records]
# Each changes one night's log in place.
LOG_STEPS: list[Callable[[list[OldEntry]], None]] = [strike_undone_actions, write_down_payouts]

"""The steps that turn version 3's tables and logs into today's, in the order that they run.

A step reads no clock and draws no lots, so the same file always comes to the same club.
"""

from collections.abc import Callable, Iterable

from bunco_hub.store.upgrades import first_edition
from bunco_hub.store.upgrades.calendar import calendar_records
from bunco_hub.store.upgrades.old import OldEntry, Record, Tables
from bunco_hub.store.upgrades.payouts import write_down_payouts
from bunco_hub.store.upgrades.runs import join_runs
from bunco_hub.store.upgrades.settings import setting_records
from bunco_hub.store.upgrades.undoing import strike_undone_actions

RECORD_STEPS: list[Callable[[Tables], Iterable[Record]]] = [setting_records, calendar_records]
# Each changes one night's log in place. Those that replay it need the ones before them.
LOG_STEPS: list[Callable[[list[OldEntry]], None]] = [
    first_edition.drop_what_was_replaced,
    join_runs,
    strike_undone_actions,
    first_edition.write_down_outcomes,
    write_down_payouts,
]

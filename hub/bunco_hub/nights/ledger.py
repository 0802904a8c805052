"""The nights in the store, and the only way to add to them."""

import logging
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress

from bunco_hub.clock import Clock
from bunco_hub.devices.views import touched_tables
from bunco_hub.nights.changes import Change, Changes
from bunco_hub.nights.night_log import Draft, NightLog
from bunco_hub.rules import Entry, Refused
from bunco_hub.rules import events as ev
from bunco_hub.store import LogRow, LostNight, Records, Store, StoreError, TryAgain, Writes, codec

TONIGHT = ("setting", "night")  # the record that names it
LEVELS = ("setting", "levels")
_RETRY_S = 60.0
log = logging.getLogger(__name__)


class NoSuchNight(Refused):
    pass


def levels(records: Records) -> dict[str, int]:
    return records.get(*LEVELS) or {"brightness": 50, "volume": 70}


def beginning(began: ev.Began) -> tuple[str, LogRow]:
    """A new night's id, and its first entry."""
    id_ = secrets.token_hex(6)
    return id_, codec.entry_row(id_, Entry(1, 0.0, "hostess", began), None)


class Ledger:
    def __init__(self, store: Store, clock: Clock, on_trouble: Callable[[], None]) -> None:
        self.store = store
        self._told: str | None = None
        self._clock, self._on_trouble = clock, on_trouble
        self._tend_at = clock()
        codec.prepare()
        self.load()
        store.check_in_background()

    def load(self) -> None:
        self.strays: str | None = None  # for the hostess
        # A new value tells each device that its cursors may have moved, even backwards.
        self.start = secrets.token_hex(6)
        self.tonight: NightLog | None = None
        with suppress(LostNight):  # the hub must still start, or nobody could restore a backup
            if id_ := self.store.get(*TONIGHT):
                self.tonight = NightLog(self.store, id_, self._clock)
        self._doubts = self.store.doubts
        self.load_club()

    def load_club(self) -> None:
        self._older: NightLog | None = None
        self.changes, self.levels = Changes(self.store), levels(self.store)

    @property
    def outdated(self) -> bool:
        """Whether a repair may have lost something since `load`."""
        return self._doubts != self.store.doubts

    def log_of(self, id_: str | None) -> NightLog:
        for known in (self.tonight, self._older):
            if known and known.id == id_:
                return known
        if id_ is None or id_ not in self.store.night_ids():
            raise NoSuchNight("The hub has no such night.")
        self._older = NightLog(self.store, id_, self._clock)
        return self._older

    def read_again(self, id_: str) -> None:
        """A night whose entries have been rewritten."""
        self._older = None
        if self.tonight and self.tonight.id == id_:
            self.tonight = NightLog(self.store, id_, self._clock, now=self.tonight.now())

    def table_name(self, table: int | None) -> str:
        if table is None:
            return "Spare"
        if self.tonight:
            return self.tonight.night.table_name(table)
        return f"Table {table}" if table else "Head Table"

    def change_that_made(self, n: int) -> Change | None:
        """The listed change behind one of tonight's entries."""
        requests = self.tonight.requests if self.tonight else {}
        return next((c for c in self.changes.listed if n in requests.get(c.request, ())), None)

    def commit(
        self, drafts: Sequence[Draft], writes: Writes | None = None, rows: Sequence[LogRow] = ()
    ) -> set[int] | None:
        """Save, then keep. Gives tonight's tables that were touched, or None for all."""
        self.write(writes or {}, [*rows, *(row for draft in drafts for row in draft.rows)])
        touched: set[int] | None = set()
        for draft in drafts:
            if draft.log is self.tonight:
                touched = touched_tables(draft.log.night, draft.night, draft.events)
                if any(isinstance(event, ev.RoundEnded) for event in draft.events):
                    self.store.sync_journal()
            draft.keep()
        if writes and TONIGHT in writes:
            self.tonight = self.log_of(writes[TONIGHT]) if writes[TONIGHT] else None
            self._older, self.strays = None, None
        if writes and LEVELS in writes:
            self.levels = levels(self.store)
        if rows:
            self.store.dismiss_notice()
        return touched

    def write(self, writes: Writes, rows: Sequence[LogRow] = ()) -> None:
        if self.outdated:
            raise TryAgain
        try:
            self.store.save(writes, rows)
        finally:
            self._tell_of_trouble()

    def _tell_of_trouble(self) -> None:
        if self._told != self.store.cannot_save:
            self._told = self.store.cannot_save
            log.warning(self._told or "The hub can save again.")
            self._on_trouble()

    def tend(self) -> None:
        """Let the store back up and repair itself. What fails is tried again, but not at once."""
        if (now := self._clock()) < self._tend_at:
            return
        in_play = bool(self.tonight and self.tonight.night.under_way)
        try:
            worked = self.store.tend(in_play=in_play)
        except StoreError:
            worked = True
        self._tell_of_trouble()
        self._tend_at = now + (_RETRY_S if worked else 0)

"""The nights in the store, and the only way to add to them."""

import logging
import secrets
from collections.abc import Callable, Sequence

from bunco_hub.clock import Clock
from bunco_hub.devices.views import touched_tables
from bunco_hub.nights.night_log import Draft, NightLog
from bunco_hub.rules import Entry, Refused
from bunco_hub.rules import events as ev
from bunco_hub.store import Store, StoreError, Write, codec
from bunco_hub.store.database import Damaged
from bunco_hub.store.store import entry_row, setting_row

_CLUB_BACKUP_S = 60.0
log = logging.getLogger(__name__)


class Ledger:
    def __init__(self, store: Store, clock: Clock, on_trouble: Callable[[], None]) -> None:
        self.store = store
        self.trouble: str | None = None
        self._clock, self._on_trouble = clock, on_trouble
        self._backed_up_at = clock()
        self._round_ended = False
        codec.prepare()
        try:
            self.load()
        except Damaged:
            self._repair()
        store.back_up()

    def load(self) -> None:
        self._older: NightLog | None = None
        # A new value tells each device that its cursors may have moved, even backwards.
        self.start = secrets.token_hex(6)
        id_ = self.store.setting("night")
        self.tonight = NightLog(self.store, id_, self._clock) if id_ else None

    def _repair(self) -> None:
        self.store.repair()
        try:
            self.load()
        except Damaged as error:  # the hub must still start, or nobody could restore a backup
            self.tonight, self.store.notice = None, str(error)

    def begin(self, began: ev.Began) -> str:
        id_ = secrets.token_hex(6)
        number = len(self.store.night_ids()) + 1
        first = entry_row(id_, Entry(1, 0.0, "hostess", began), None)
        self.write([Write("nights", (number, id_)), first])
        self.resume(id_)
        return id_

    def resume(self, id_: str) -> None:
        night_log = self.log_of(id_)
        self.write([setting_row("night", id_)])
        self.tonight, self._older = night_log, None

    def log_of(self, id_: str | None) -> NightLog:
        for known in (self.tonight, self._older):
            if known and known.id == id_:
                return known
        if id_ is None or id_ not in self.store.night_ids():
            raise Refused("The hub has no such night.")
        self._older = NightLog(self.store, id_, self._clock)
        return self._older

    def commit(self, drafts: Sequence[Draft], rows: Sequence[Write] = ()) -> set[int] | None:
        """Save, then keep. Gives tonight's tables that were touched, or None for all."""
        self.write([*rows, *(row for draft in drafts for row in draft.rows)])
        touched: set[int] | None = set()
        for draft in drafts:
            if draft.log is self.tonight:
                touched = touched_tables(draft.log.night, draft.night, draft.events)
                self._round_ended |= any(isinstance(e, ev.RoundEnded) for e in draft.events)
            draft.keep()
        return touched

    def write(self, rows: Sequence[Write]) -> None:
        try:
            self.store.write(rows)
        except StoreError as error:
            raise self._failed(error) from error
        self._set_trouble(None)

    def cursor(self, device: str, stream: str) -> int:
        try:
            return self.store.cursor(device, stream)
        except StoreError as error:
            raise self._failed(error) from error

    def _failed(self, error: StoreError) -> Refused:
        if isinstance(error, Damaged):
            self._repair()
        else:
            self._set_trouble(str(error))
        return Refused(str(error))

    def _set_trouble(self, trouble: str | None) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            log.warning(trouble or "The hub can save again.")
            self._on_trouble()

    def back_up_if_due(self) -> None:
        now = self._clock()
        club_changed = self.store.needs_backup and now - self._backed_up_at > _CLUB_BACKUP_S
        if self._round_ended or club_changed:
            self._round_ended, self._backed_up_at = False, now
            self.store.back_up()

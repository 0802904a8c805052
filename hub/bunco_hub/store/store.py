"""What the hub keeps, and the one way to read or change it."""

import asyncio
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

from bunco_hub.rules import Entry, Night, replay
from bunco_hub.rules.fold import folding
from bunco_hub.store import codec, database, rows
from bunco_hub.store.codec import LogRow
from bunco_hub.store.errors import (
    DISK_ERRORS,
    CannotSave,
    Damaged,
    LostNight,
    StoreError,
    TryAgain,
    suspecting,
)
from bunco_hub.store.folder import FILE, DataFolder
from bunco_hub.store.records import TRACES, Records, Writes
from bunco_hub.store.rows import Row, Shelves, to_json

T = TypeVar("T")

_NOTICE = ("store", "notice")  # of a repair that may have lost something, kept over a restart
ROWS_A_TURN = 400
_ENTRIES_A_TURN = 20


class Store(Records):
    """The database in a data folder. With no folder it lives in memory, for simulations.

    All that is read has passed its checksum. Damage is repaired on the spot, and the read is
    made again. `still_working` is called now and then during such long work.
    """

    def __init__(
        self,
        folder: Path | None,
        *,
        reading: bool = False,
        still_working: Callable[[], None] = lambda: None,
    ) -> None:
        self.folder = folder
        self.cannot_save: str | None = None  # for the hostess, until a write succeeds
        self.shelves: Shelves = {}  # every record, deleted ones too. Only the store changes it
        self.openings = 0  # each drops what was staged
        self.now_at_least = 0  # as a stamp: a Pi's clock stands still while it is off
        self._reading, self._scrubbing = reading, False
        self._files = DataFolder(folder or Path(), still_working)
        if folder is None:
            self._db = database.create(":memory:")
            self._load()
            return
        try:
            self._open()
        except (*DISK_ERRORS, StoreError) as error:
            self._files.release()
            if isinstance(error, StoreError):
                raise StoreError(f"Cannot open {folder / FILE}: {error}.") from error
            raise StoreError(
                f"Cannot use the data folder {folder}: {error}. "
                "Check that it is a folder you may write to, and that the disk has room."
            ) from error
        if self._files.tended:
            self._files.drop_passing_files()
            with suppress(Damaged, *DISK_ERRORS), suspecting():  # what a killed restore left
                database.drop_stray_entries(self._db, self.shelves.get("night", {}))

    @staticmethod
    def exists_in(folder: Path) -> bool:
        return (folder / FILE).exists() or any(folder.glob("backups/hub-*"))

    @property
    def in_use_elsewhere(self) -> bool:
        return self._files.in_use

    @property
    def troubles(self) -> list[str]:
        """Sentences for the hostess."""
        notice = self._files.notice or self.get(*_NOTICE)
        return list(filter(None, (self.cannot_save or self._files.backups.trouble, notice)))

    @property
    def doubts(self) -> int:
        """Rises with each repair that may have lost something. Nothing read before then holds."""
        return self._files.doubts

    def close(self) -> None:
        self.wait_for_backup()
        self._db.close()
        self._files.release()

    # Reading

    def get(self, kind: str, id_: str) -> Any:
        row = self.shelves.get(kind, {}).get(id_)
        return row.value if row else None

    def all(self, kind: str) -> dict[str, Any]:
        self._look_for_news()
        found = sorted(self.shelves.get(kind, {}).items())
        return {id_: row.value for id_, row in found if row.text != "null"}

    def log_lengths(self) -> dict[str, int]:
        """By night, oldest first. One that is lost has 0."""
        nights = sorted(self.all("night").items(), key=lambda each: each[1]["began"])
        return {id_: night["length"] for id_, night in nights}

    def night_ids(self) -> list[str]:
        return list(self.log_lengths())

    def log_rows(self, night: str) -> list[LogRow]:
        return list(map(codec.log_row, self._log(night)))

    def entries(self, night: str) -> list[Entry]:
        return list(map(codec.entry, self.log_rows(night)))

    def night(self, night: str) -> Night:
        return replay(self.entries(night))

    async def log_in_turns(self, night: str) -> list[Row]:
        """Read a little at a time, between bells."""
        log: list[Row] = []
        with suppress(Damaged, KeyError, *DISK_ERRORS):
            record = self.shelves["night"][night]
            for after in range(0, length := record.value["length"], ROWS_A_TURN):
                log += database.read_entries(
                    self._db, night, after, min(after + ROWS_A_TURN, length)
                )
                await asyncio.sleep(0)
            if log and database.vouches_for(record, log):
                return log
        return self._log(night)

    async def night_in_turns(self, night: str) -> tuple[Night, int]:
        """The night and the length of its log, worked out a little at a time."""
        entries = []
        for row in await self.log_in_turns(night):
            entries.append(codec.entry(codec.log_row(row)))
            if row.id % ROWS_A_TURN == 0:
                await asyncio.sleep(0)
        for place, (_, folded) in enumerate(folding(entries)):  # noqa: B007
            if place % _ENTRIES_A_TURN == 0:
                await asyncio.sleep(0)
        return folded, len(entries)

    def cursor(self, device: str, stream: str) -> int:
        taken: int = (self.get("cursor", f"{device}/{stream}") or [0])[0]
        return taken

    # Writing

    def save(
        self, writes: Writes, rows: Sequence[LogRow] = (), stamped: Sequence[Row] = ()
    ) -> None:
        """Commit, sync and journal these records, new entries and ready-made rows, or none."""
        if self._reading:
            raise StoreError("This command only reads.")
        if self._files.cannot_save and self._files.has_room:
            self._reopen()
        if self._files.cannot_save:
            raise StoreError(self._files.cannot_save)
        with self._writing():
            self._catch_up()
            lines = database.write(self._db, commit := self._rows_for(writes, rows, stamped))
        self._head, self.cannot_save = commit[-1], None
        for row in commit:
            if row.table == "records":
                self.shelves.setdefault(row.kind, {})[row.id] = row
        if self._files.tended:
            self._files.backups.note(lines)
        if writes.get(TRACES):
            self._files.drop_passing_files()
            self.back_up()

    def stage(self, entries: list[Row]) -> None:
        """Write entries that will exist only once a night's record says so."""
        if entries[0].id > (self.get("night", entries[0].kind) or {"length": 0})["length"]:
            with self._writing():
                database.write(self._db, (row._replace(stamp=self._head.stamp) for row in entries))

    def dismiss_notice(self) -> None:
        self._files.notice = None
        if self.get(*_NOTICE):
            with suppress(StoreError):
                self.put(*_NOTICE, None)

    # Backups

    def tend(self, *, in_play: bool) -> bool:
        """Repair what the background has found, or back up if that is due. Whether it did."""
        backups = self._files.backups
        self._look_for_news()
        if self.cannot_save:
            self.save({})
        elif not self._files.tended or backups.busy:
            return False
        elif backups.found_damage:
            self._reopen(damaged=True)
        elif backups.behind or (backups.due and not in_play):
            self.back_up()
        else:
            self.wait_for_backup()
            return False
        return True

    def back_up(self) -> None:
        """In the background. After details were deleted, it leaves no other copy of anything."""
        if self._files.tended:
            self._scrubbing = bool(self.get(*TRACES))
            self._files.backups.start(self._head, alone=self._scrubbing)

    def wait_for_backup(self) -> None:
        backups = self._files.backups
        backups.wait()
        if self._scrubbing and not (backups.behind or backups.found_damage):
            self._scrubbing = False
            with suppress(StoreError):
                self.save({TRACES: None})

    async def backed_up(self) -> None:
        await asyncio.to_thread(self._files.backups.wait)
        self.wait_for_backup()

    def check_in_background(self) -> None:
        if self._files.tended:
            self._files.backups.start_check()

    def sync_journal(self) -> None:
        if self._files.tended:
            self._files.backups.sync()

    def passing_file(self) -> Path:
        """A new file beside the database, since /tmp may be in memory. Its taker deletes it."""
        folder = self.folder if self._files.tended and not self.cannot_save else None
        with tempfile.NamedTemporaryFile(suffix=".passing", dir=folder, delete=False) as file:
            return Path(file.name)

    def write_backup(self, to: Path) -> None:
        """Write the whole database to one checked file, which restores on any machine."""
        self._repairing(lambda: database.copy_checked(self._db, to))

    async def write_backup_in_turns(self, to: Path) -> None:
        def copy() -> None:
            with suspecting(), closing(database.connect(self._files.file)) as db:
                database.copy_checked(db, to)

        if self._files.writable:
            with suppress(Damaged):
                await asyncio.to_thread(copy)
                return
        self.write_backup(to)

    def _open(self, known: list[Row] | None = None) -> None:
        files, doubts = self._files, self.doubts
        self.openings += 1
        self._db = files.open(reading=self._reading, known=known)
        self.cannot_save = files.cannot_save
        self._load()
        if files.tended:
            backups = files.backups
            if backups.behind or self.get(*TRACES) or not backups.are_up_to(self._head):
                self.back_up()
            if self.doubts != doubts:
                self.save({_NOTICE: files.notice})

    def _reopen(self, *, damaged: bool = False) -> None:
        self._db.close()
        try:
            self._open([self._head, *rows.on(self.shelves)] if damaged else None)
        except DISK_ERRORS as error:
            raise CannotSave(error) from error

    def _load(self) -> None:
        with suspecting():
            self._db.execute("SAVEPOINT one_moment")
            try:
                self._data_version = self._db.execute("PRAGMA data_version").fetchone()
                self._head, self.shelves = database.read_records(self._db)
            finally:
                self._db.execute("RELEASE one_moment")

    def _look_for_news(self) -> None:
        with suppress(*DISK_ERRORS):  # what is in memory can still be shown
            self._repairing(self._catch_up)

    def _catch_up(self) -> None:
        """With whatever another program has written, which only this one may journal."""
        with suspecting():
            if self._data_version == self._db.execute("PRAGMA data_version").fetchone():
                return
        last = self._head.stamp
        self._load()
        if self._files.tended and self._head.stamp > last:
            new = (row for row in (*rows.on(self.shelves), self._head) if row.stamp > last)
            self._files.backups.note(b"".join(row.line() for row in new))

    def _rows_for(self, writes: Writes, log: Sequence[LogRow], ready: Sequence[Row]) -> list[Row]:
        """One commit, which ends with its head."""
        stamp = rows.stamp_after(max(self.now_at_least, max((self._head, *ready)).stamp))
        entries = [row._replace(stamp=stamp) for row in ready if row.table == "entries"]
        records = {row[1:3]: row for row in ready if row.table == "records"}
        records |= {key: Row(stamp, *key, to_json(value)) for key, value in writes.items()}
        for id_, more in groupby(sorted(log), key=lambda row: row.night):
            entries += (new := [row.row(stamp) for row in more])
            night = self.get("night", id_) or {"began": stamp, "length": 0}
            if new[0].id != night["length"] + 1:
                raise TryAgain
            records["night", id_] = Row(stamp, "night", id_, to_json(rows.night_with(new, night)))
        sums = self._head.value["sums"]
        for row in records.values():
            old = self.shelves.get(row.kind, {}).get(row.id)
            sums[row.kind] = sums.get(row.kind, 0) + row.checksum - (old.checksum if old else 0)
        return [*entries, *records.values(), rows.head(stamp, sums)]

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with suspecting(), self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
        except Damaged as error:
            self._reopen(damaged=True)
            raise TryAgain from error
        except DISK_ERRORS as error:
            self.cannot_save = str(CannotSave(error))
            raise CannotSave(error) from error

    def _log(self, night: str) -> list[Row]:
        def read() -> list[Row]:
            record = self.shelves.get("night", {}).get(night)
            return database.read_log(self._db, record) if record else []

        if log := self._repairing(read):
            return log
        raise LostNight

    def _repairing(self, read: Callable[[], T]) -> T:
        try:
            return read()
        except Damaged:
            self._reopen(damaged=True)
        return read()

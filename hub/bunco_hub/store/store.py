"""What the hub keeps, and the one way to read or change it."""

import asyncio
import json
import re
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from bunco_hub.rules import Entry, Night, replay
from bunco_hub.rules.fold import folding
from bunco_hub.store import codec, database, parts, schema
from bunco_hub.store.backups import KEEP, write_checked
from bunco_hub.store.commits import Sealer
from bunco_hub.store.errors import Damaged, LostNight, StoreError, TryAgain, is_damage, suspecting
from bunco_hub.store.folder import FILE, DataFolder
from bunco_hub.store.parts import Row, StoredPart
from bunco_hub.store.records import Records, Writes
from bunco_hub.store.writes import Transaction, Values, Write, setting_row

T = TypeVar("T")

_TRUSTED_S = 1.0  # for this long after its check, a table is read from SQLite's cache
_ROWS_A_TURN = 500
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
        self._files: DataFolder | None = None
        self._writing_since: float | None = None
        self._change = Transaction(self._run)
        if folder is None:
            database.upgrade(db := database.connect(":memory:"), schema.latest())
            self._use(db)
            return
        try:
            self._files = DataFolder(folder, reading, still_working)
            self._use(self._files.open())
        except (OSError, sqlite3.Error, StoreError) as error:
            if self._files:
                self._files.release()
            if isinstance(error, StoreError):
                raise StoreError(f"Cannot open {folder / FILE}: {error}.") from error
            raise StoreError(
                f"Cannot use the data folder {folder}: {error}. "
                "Check that it is a folder you may write to, and that the disk has room."
            ) from error

    @staticmethod
    def exists_in(folder: Path) -> bool:
        return (folder / FILE).exists() or any(folder.glob("backups/hub-*"))

    @property
    def holds_lock(self) -> bool:
        return self._files is not None and self._files.holds_lock

    @property
    def troubles(self) -> list[str]:
        """Sentences for the hostess."""
        found = (self._files.notice, self._files.backups.trouble) if self._files else ()
        return [trouble for trouble in found if trouble]

    @property
    def losses(self) -> int:
        """Rises with each repair that lost something, after which nothing read before holds."""
        return self._files.losses if self._files else 0

    def close(self) -> None:
        self.wait_for_backup()
        self._db.close()
        if self._files:
            self._files.release()

    # Reading

    def read(self, query: str, values: Values = ()) -> list[Any]:
        """The rows that a SELECT finds. A night's log is checked only by `log_rows`."""
        assert query.lstrip().startswith(("SELECT", "WITH")), "writes go in a transaction"
        return self._repairing(lambda: self._run(query, values))

    def night_ids(self) -> list[str]:
        """Oldest first."""
        return [id_ for (id_,) in self.read("SELECT id FROM nights ORDER BY number")]

    def log_lengths(self) -> dict[str, int]:
        """By night, oldest first. One that is lost has 0."""
        return dict(self.read(database.LOG_LENGTHS))

    def log_rows(self, night: str) -> list[Row]:
        def read() -> list[Row]:
            with suspecting():
                rows = parts.rows_of(self._db, self._tables["entries"], night)
                if parts.checksum(rows) != self._checksum_of_log(night):
                    raise Damaged("a night's log is damaged")
            return rows

        if rows := self._repairing(read):
            return rows
        raise LostNight("That night's record is damaged. Restore a backup that holds it.")

    async def night_in_turns(self, night: str) -> tuple[Night, int]:
        """The night and the length of its log, worked out a little at a time, between bells."""
        rows = await self._log_rows_in_turns(night)
        entries = []
        for place, row in enumerate(rows):
            entries.append(codec.entry(row))
            if place % _ROWS_A_TURN == 0:
                await asyncio.sleep(0)
        for place, (_, folded) in enumerate(folding(entries)):  # noqa: B007
            if place % _ENTRIES_A_TURN == 0:
                await asyncio.sleep(0)
        return folded, len(rows)

    def entries(self, night: str) -> list[Entry]:
        return list(map(codec.entry, self.log_rows(night)))

    def night(self, night: str) -> Night:
        return replay(self.entries(night))

    def cursor(self, device: str, stream: str) -> int:
        query = "SELECT taken FROM cursors WHERE tray = ? AND stream = ?"
        return next((taken for (taken,) in self.read(query, (device, stream))), 0)

    def setting(self, key: str) -> Any:
        rows = self.read("SELECT value FROM settings WHERE key = ?", [key])
        return json.loads(rows[0][0]) if rows else None

    def get(self, kind: str, id_: str) -> Any:
        """A record's value, or None."""
        rows = self.read("SELECT value FROM records WHERE kind = ? AND id = ?", (kind, id_))
        return json.loads(rows[0][0]) if rows else None

    def all(self, kind: str) -> dict[str, Any]:
        rows = self.read("SELECT id, value FROM records WHERE kind = ? ORDER BY id", [kind])
        return {id_: json.loads(value) for id_, value in rows}

    # Writing

    def save(self, writes: Writes, rows: Sequence[Write] = ()) -> None:
        with self.transaction() as change:
            self.write(rows)
            for (kind, id_), value in writes.items():
                before, _ = change.records.pop((kind, id_), (self.get(kind, id_), None))
                change.execute("DELETE FROM records WHERE kind = ? AND id = ?", (kind, id_))
                if value is not None:
                    row = (kind, id_, json.dumps(value))
                    change.execute("INSERT INTO records VALUES (?, ?, ?)", row)
                if (after := self.get(kind, id_)) != before:
                    change.records[kind, id_] = before, after

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Commit, sync and journal all that the block writes, or none of it.

        One inside another joins it. Never await in one.
        """
        if self._writing_since is not None:
            yield self._change
            return
        if self._files and self._files.reading:
            raise StoreError("This command only reads.")
        try:
            try:
                self._writing_since = time.monotonic()
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE")
                    self._change = Transaction(self._run)
                    yield self._change
                    if self._change.dropped:
                        self._db.rollback()
                        return
                    commit = self._sealer.commit()
            finally:
                self._writing_since = None
        except (sqlite3.Error, Damaged) as error:
            self._repair_or_explain(error)
            raise TryAgain from error
        if commit and self._files:
            self._files.backups.note(commit)

    def write(self, rows: Sequence[Write]) -> None:
        """Add these rows in one transaction, in place of any with the same keys."""
        with self.transaction() as change:
            for table, values in rows:
                change.execute(f"REPLACE INTO {table} VALUES ({parts.marks(values)})", values)

    def set_setting(self, key: str, value: Any) -> None:
        self.write([setting_row(key, value)])

    def scrub(self) -> None:
        """Leave no trace of the club's deleted details in the database or its own backups."""
        if not self._files:
            return
        self.wait_for_backup()
        try:
            database.rewrite_short_tables(self._files.file)
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # that log holds whole old pages
        except sqlite3.Error as error:
            self._repair_or_explain(error)
        self.back_up(keep=1)

    # Backups

    def tend(self, *, in_play: bool) -> bool:
        """Repair what the background has found, or back up if that is due. Whether it did."""
        if not (self._files and self.holds_lock) or (backups := self._files.backups).busy:
            return False
        if backups.found_damage:
            self._repair_or_explain(Damaged("found in the background"))
        elif backups.behind or (backups.due and not in_play):
            self.back_up()
        else:
            return False
        return True

    def back_up(self, keep: int = KEEP) -> None:
        if self._files and self.holds_lock:
            self._files.backups.start(self._repairing(lambda: parts.last_commit(self._db)), keep)

    def check_in_background(self) -> None:
        if self._files and not self._files.backups.busy:  # a backup checks it all too
            self._files.backups.start_check()

    def sync_journal(self) -> None:
        if self._files:
            self._files.backups.sync()

    def wait_for_backup(self) -> None:
        if self._files:
            self._files.backups.wait()

    def passing_file(self) -> Path:
        """A new file beside the database, since /tmp may be in memory. Its taker deletes it."""
        with tempfile.NamedTemporaryFile(suffix=".passing", dir=self.folder, delete=False) as file:
            return Path(file.name)

    async def download(self) -> BinaryIO:
        """The whole database as one checked file, which restores on any machine."""
        assert self._files, "a store in memory has only `export`"
        path = self.passing_file()
        try:
            try:
                await asyncio.to_thread(write_checked, self._files.file, path)
            except Damaged as error:
                self._repair_or_explain(error)
                path.write_bytes(b"")
                await asyncio.to_thread(write_checked, self._files.file, path)
            return path.open("rb")
        finally:
            path.unlink()

    def export(self) -> bytes:
        """The same file, unchecked and in memory, for simulations."""
        with tempfile.TemporaryDirectory() as folder:
            database.copy_unsynced(self._db, path := Path(folder, FILE))
            return path.read_bytes()

    def replace_with(self, backup: Path) -> None:
        """Take a checked `passing_file` as the database, keeping a copy of what was here."""
        if not self._files:
            with closing(database.connect(backup)) as source:
                source.backup(db := database.connect(":memory:"))
            self._db.close()
            return self._use(db)
        self.wait_for_backup()
        self._db.close()
        try:
            self._use(self._files.replace(backup))
        except (OSError, sqlite3.Error):
            self._use(self._files.open())
            raise

    def _use(self, db: sqlite3.Connection) -> None:
        self._db, self._tables = db, schema.tables(db)
        self._checked_at: dict[str, float] = {}
        if not (self._files and self._files.reading):
            self._sealer = Sealer(db)

    async def _log_rows_in_turns(self, night: str) -> list[Row]:
        query = "SELECT * FROM entries WHERE night = ? AND n > ? ORDER BY n LIMIT ?"
        rows: list[Row] = []
        checksum = 0
        with suppress(Damaged, sqlite3.Error), suspecting():
            while more := self._db.execute(query, (night, len(rows), _ROWS_A_TURN)).fetchall():
                rows += more
                checksum += parts.checksum(more)
                if checksum == self._checksum_of_log(night):
                    return rows
                await asyncio.sleep(0)
        return self.log_rows(night)

    def _checksum_of_log(self, night: str) -> int:
        return parts.seal_of(self._db, StoredPart("entries", night)).checksum

    def _run(self, statement: str, values: Values) -> list[Any]:
        """Check the tables that a statement names, then run it."""
        # Time stands still in a transaction, whose rows are not sealed until it ends.
        now = self._writing_since or time.monotonic()
        for name in _words(statement) & self._tables.keys():
            stale = name not in self._checked_at or now - self._checked_at[name] > _TRUSTED_S
            if stale and name not in database.LONG_TABLES:
                with suspecting(), _one_moment(self._db):
                    if parts.damaged(self._db, self._tables[name]):
                        raise Damaged(f"the table {name} is damaged")
                self._checked_at[name] = now
        return self._db.execute(statement, values).fetchall()

    def _repairing(self, read: Callable[[], T]) -> T:
        if self._writing_since is not None:
            return read()  # the transaction answers for it
        try:
            return read()
        except (sqlite3.Error, Damaged) as error:
            self._repair_or_explain(error)
        return read()

    def _repair_or_explain(self, error: Exception) -> None:
        if not (self._files and is_damage(error)):
            raise _cannot_save(error) from error
        self.wait_for_backup()
        self._db.close()
        try:
            self._use(self._files.repair())
        except (OSError, sqlite3.Error, StoreError) as failure:
            self._db = database.connect(self._files.file)  # so that the next use tries again
            with suppress(sqlite3.Error):
                self._use(self._db)
            raise _cannot_save(failure) from failure


def _cannot_save(error: Exception) -> StoreError:
    return StoreError(
        f"The hub cannot save ({error}). Free some space on its disk; "
        "the tables keep their rolls until then."
    )


@lru_cache(maxsize=512)
def _words(statement: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", statement))


@contextmanager
def _one_moment(db: sqlite3.Connection) -> Iterator[None]:
    """Another program's commit must not come between a table and its seals."""
    if db.in_transaction:
        yield
        return
    with db:
        db.execute("BEGIN")
        yield

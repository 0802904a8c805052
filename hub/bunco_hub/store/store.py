"""What the hub keeps: night logs, each device's cursors, and settings."""

import json
import logging
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, Literal, NamedTuple

from bunco_hub.rules import BadRule, Entry, Night, replay
from bunco_hub.rules.events import Began
from bunco_hub.store import codec, database
from bunco_hub.store.backups import Backups
from bunco_hub.store.database import Damaged, StoreError

log = logging.getLogger(__name__)
_FILE = "hub.db"
_COLUMNS = {"nights": 2, "entries": 7, "cursors": 3, "set_aside": 5, "settings": 2}
_UPSERT = {
    t: f"INSERT OR REPLACE INTO {t} VALUES ({','.join('?' * n)})" for t, n in _COLUMNS.items()
}


Values = Sequence[Any] | Mapping[str, Any]


class Write(NamedTuple):
    table: Literal["nights", "entries", "cursors", "set_aside", "settings"]
    values: tuple[Any, ...]


def entry_row(night: str, entry: Entry, request: str | None) -> Write:
    return Write(
        "entries", (night, entry.n, entry.at, entry.by, request, *codec.encode(entry.event))
    )


def setting_row(key: str, value: Any) -> Write:
    return Write("settings", (key, json.dumps(value)))


class Transaction:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def execute(self, statement: str, values: Values = ()) -> list[Any]:
        """Run an INSERT, UPDATE, REPLACE or DELETE. Gives the rows of its RETURNING clause."""
        return self._db.execute(statement, values).fetchall()


class Store:
    """The database in a data folder. With no folder it lives in memory, for simulations."""

    def __init__(self, folder: Path | None) -> None:
        self.folder = folder
        self.notice: str | None = None  # for the hostess, after a repair
        self._backups: Backups | None = None
        self._path = folder / _FILE if folder else None
        try:
            self._db = self._open()
        except (OSError, sqlite3.Error) as error:
            raise StoreError(
                f"Cannot use the data folder {folder}: {error}. "
                "Check that it is a folder you may write to, and that the disk has room."
            ) from error
        except StoreError as error:
            raise StoreError(f"Cannot open {self._path}: {error}.") from error
        self._changes_seen = self._db.total_changes

    @staticmethod
    def exists_in(folder: Path) -> bool:
        """For commands that only look: opening a store would make one."""
        return (folder / _FILE).exists()

    def close(self) -> None:
        self.wait_for_backup()
        self._db.close()

    def read(self, query: str, values: Values = ()) -> list[Any]:
        """The rows that a SELECT finds."""
        try:
            return self._db.execute(query, values).fetchall()
        except sqlite3.Error as error:
            raise self._failed(error) from error

    @contextmanager
    def transaction(self) -> Iterator["Transaction"]:
        """Commit and sync all that the block writes, or none. One inside another joins it."""
        if self._db.in_transaction:
            yield Transaction(self._db)
            return
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield Transaction(self._db)
        except sqlite3.Error as error:
            raise self._failed(error) from error

    def scrub(self) -> None:
        """Leave no trace in the database's files of what has been deleted."""
        # Moving rows between pages can leave copies that secure_delete misses, and the
        # write-ahead log holds whole old pages.
        self.read("VACUUM")
        self.read("PRAGMA wal_checkpoint(TRUNCATE)")

    def write(self, rows: Sequence[Write]) -> None:
        """Commit and sync all of the rows, or none."""
        before = self._db.total_changes
        try:
            _upsert(self._db, rows)
        except sqlite3.Error as error:
            raise self._failed(error) from error
        self._changes_seen += self._db.total_changes - before
        if self._backups:
            self._backups.note(rows)

    def night_ids(self) -> list[str]:
        """Oldest first."""
        return [id_ for (id_,) in self._db.execute("SELECT id FROM nights ORDER BY number")]

    def entries(self, night: str) -> list[Entry]:
        if entries := _read_log(self._db, night):
            return entries
        raise Damaged(f"The log of night {night} is damaged. Restore a backup.")

    def night(self, night: str) -> Night:
        return replay(self.entries(night))

    def requests(self, night: str) -> set[str]:
        query = "SELECT request FROM entries WHERE night = ? AND request IS NOT NULL"
        return {request for (request,) in self._db.execute(query, [night])}

    def cursor(self, device: str, stream: str) -> int:
        query = "SELECT taken FROM cursors WHERE tray = ? AND stream = ?"
        try:
            row = self._db.execute(query, [device, stream]).fetchone()
        except sqlite3.Error as error:
            raise self._failed(error) from error
        return row[0] if row else 0

    def setting(self, key: str) -> Any:
        return _read_setting(self._db, key)

    def set_setting(self, key: str, value: Any) -> None:
        self.write([setting_row(key, value)])

    @property
    def needs_backup(self) -> bool:
        """Whether the club's tables, which no journal covers, have changed since the last."""
        return self._db.total_changes != self._changes_seen

    def back_up(self) -> None:
        self._changes_seen = self._db.total_changes
        if self._backups:
            self._backups.start()

    def wait_for_backup(self) -> None:
        if self._backups:
            self._backups.wait()

    def export(self) -> bytes:
        """The whole database as one file, which `restore` takes on any machine."""
        with tempfile.TemporaryDirectory() as folder:
            database.copy(self._db, path := Path(folder, "backup.db"))
            return path.read_bytes()

    def restore(self, backup: bytes) -> None:
        """Replace everything with a backup, keeping a copy of what was here."""
        try:
            with tempfile.TemporaryDirectory() as folder:
                (path := Path(folder, "backup.db")).write_bytes(backup)
                with closing(sqlite3.connect(path)) as source:
                    if not database.check(source):
                        raise Damaged("it is not a Bunco backup")
                    database.migrate(source)
                    if (night := _read_setting(source, "night")) and not _read_log(source, night):
                        raise Damaged("its latest night is damaged")
                    if self._backups:
                        database.copy(self._db, _unused(self._backups.folder, "before-restore"))
                        self._backups.forget()
                    source.backup(self._db)
        except (OSError, sqlite3.Error, StoreError) as error:
            raise StoreError(f"That file cannot be restored: {error}. Nothing changed.") from error
        self.notice = None
        self.back_up()

    def repair(self) -> None:
        with suppress(sqlite3.Error):
            self.close()
        self._db = self._rebuild()
        self._changes_seen = self._db.total_changes

    def _failed(self, error: sqlite3.Error) -> StoreError:
        if database.is_damage(error):
            return Damaged("The hub's database was damaged. Try that again.")
        return StoreError(
            f"The hub cannot save ({error}). Free some space on its disk; "
            "the tables keep their rolls until then."
        )

    def _open(self) -> sqlite3.Connection:
        if self._path is None:
            return database.connect(None)
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._backups = Backups(self._path)
        gone = not self._path.exists() or not self._path.stat().st_size
        if gone and self._backups.best()[0]:
            return self._rebuild()
        # SQLite silently drops a spoilt write-ahead log, which may hold the whole evening.
        last = self._backups.last_entry() if Path(f"{self._path}-wal").exists() else None
        try:
            db = database.connect(self._path)
        except Damaged:
            return self._rebuild()
        query = "SELECT 1 FROM entries WHERE night = ? AND n = ?"
        if last and not db.execute(query, last).fetchone():
            db.close()
            return self._rebuild()
        return db

    def _rebuild(self) -> sqlite3.Connection:
        """Put the damaged file aside, and build another from a backup and its journals."""
        assert self._path and self._backups
        aside = _unused(self._backups.folder, "damaged")
        for suffix in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{self._path}{suffix}").rename(f"{aside}{suffix}")
        backup, rows = self._backups.best()
        with closing(database.connect(None)) as rebuilt:
            if backup:
                with closing(database.open_read_only(backup)) as source:
                    source.backup(rebuilt)
                database.migrate(rebuilt)
            _upsert(rebuilt, rows)
            database.copy(rebuilt, self._path)
        self.notice = (
            "The hub's database was damaged or missing, and has been rebuilt from its backups. "
            "Check the last round and any recent change to the club's lists."
        )
        log.warning("%s What was left of it is in %s.", self.notice, aside.parent)
        return database.connect(self._path)


def _read_setting(db: sqlite3.Connection, key: str) -> Any:
    row = db.execute("SELECT value FROM settings WHERE key = ?", [key]).fetchone()
    return json.loads(row[0]) if row else None


def _read_log(db: sqlite3.Connection, night: str) -> list[Entry] | None:
    """None if it is damaged."""
    query = "SELECT n, at, author, kind, event FROM entries WHERE night = ? ORDER BY n"
    try:
        rows = db.execute(query, [night])
        entries = [Entry(n, at, by, codec.decode(kind, text)) for n, at, by, kind, text in rows]
    except (ValueError, KeyError, BadRule, sqlite3.DatabaseError):
        return None
    return entries if entries and isinstance(entries[0].event, Began) else None


def _upsert(db: sqlite3.Connection, rows: Iterable[Write]) -> None:
    with db:
        for table, values in rows:
            db.execute(_UPSERT[table], values)


def _unused(folder: Path, name: str) -> Path:
    return folder / f"{name}-{len(list(folder.glob(f'{name}-*.db'))) + 1}.db"

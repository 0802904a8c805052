"""The database's file: who may repair, upgrade or replace it, and what the others do instead.

The first program to open a data folder for writing holds its lock, and only it moves files. One
that opens it beside a running hub may add to a sound database. A reader changes nothing: where
the database is damaged or old, it reads a scratch copy that has been rebuilt or upgraded.
"""

import fcntl
import logging
import os
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from bunco_disk.whole import replacing, sync
from bunco_hub.store import database, parts, repair, schema
from bunco_hub.store.backups import Backups
from bunco_hub.store.errors import Damaged, StoreError, suspecting

FILE = "hub.db"
log = logging.getLogger(__name__)


class DataFolder:
    def __init__(self, path: Path, reading: bool, still_working: Callable[[], None]) -> None:
        self.file = path / FILE
        self.reading = reading
        self.still_working = still_working
        self.notice: str | None = None  # for the hostess, after a repair
        self.losses = 0  # repairs that could not bring everything back
        self._lock = None if reading else _lock(path)
        self.backups = Backups(self.file)

    @property
    def holds_lock(self) -> bool:
        return self._lock is not None

    def release(self) -> None:
        if self._lock is not None:
            self.backups.wait()
            self.backups.sync()
            os.close(self._lock)
            self._lock = None

    def open(self) -> sqlite3.Connection:
        """A connection to a database that is in today's format, and sound but for old logs."""
        if self.holds_lock:
            for leftover in self.file.parent.glob("*.passing"):
                leftover.unlink()
        self.still_working()
        try:
            db = self._checked()
        except Damaged:
            return self.repair()
        if schema.stated_version(db) < schema.latest():
            return self._upgraded(db)
        return self._ready(db)

    def repair(self) -> sqlite3.Connection:
        """Close the connection to the damaged database first."""
        if not (self.holds_lock or self.reading):
            raise StoreError("it is damaged. Restart the hub, which will repair it")
        self.backups.wait()
        self.backups.found_damage = False
        rebuilt, losses = repair.rebuild(self.file, self.backups, self.still_working)
        self.losses += bool(losses)
        self.notice = _told(losses, self.reading, self.backups.last_commit() or 0)
        if self.reading:
            return rebuilt
        with closing(rebuilt), replacing(self.file) as draft:
            database.copy_unsynced(rebuilt, draft)
            sync(draft)
            with suppress(OSError):  # it is kept only in case someone can read more of it
                self._put_aside("damaged")
            self._remove_logs()
        log.warning("%s What was left of it is in %s.", self.notice, self.backups.folder)
        self.backups.behind |= bool(losses)
        return self._ready(database.connect(self.file))

    def replace(self, backup: Path) -> sqlite3.Connection:
        """Make a checked file in this folder the database. Close the connection first."""
        self.backups.wait()
        sync(backup)
        self._put_aside("before-restore")
        backup.replace(self.file)
        self.backups.forget()  # last, so that a power cut above leaves them to rebuild from
        sync(self.file.parent)
        self.notice, self.backups.behind = None, True
        return self._ready(database.connect(self.file))

    def _checked(self) -> sqlite3.Connection:
        journalled = self.backups.last_commit()  # first, since a running hub may add to both
        with ExitStack() as stack, suspecting():
            db = stack.enter_context(closing(self._connect()))
            db.execute("BEGIN")  # a reader stays in it, and so sees one moment
            database.check(db, skipping=database.LONG_TABLES)
            if database.is_sealed(db):
                # SQLite silently drops a spoilt write-ahead log, which may hold the whole evening.
                if parts.last_commit(db) < (journalled or 0):
                    raise Damaged("it lacks commits that the journal has")
            elif schema.stated_version(db):
                if repair.doubted(db, self.backups):
                    raise Damaged("it differs from its backups")
            elif journalled is not None or self.backups.newest_first():
                raise Damaged("it is missing")
            if not self.reading:
                db.commit()
                if os.access(self.file, os.W_OK):
                    database.check_writable(db)
            stack.pop_all()
        return db

    def _connect(self) -> sqlite3.Connection:
        if not self.reading:
            if not self.file.exists():
                self.file.touch(mode=0o600)
            return database.connect(self.file)
        if not self.file.exists():
            raise Damaged("it is missing")
        return database.open_as_it_lies(self.file)

    def _upgraded(self, db: sqlite3.Connection) -> sqlite3.Connection:
        spoilt = None if database.is_sealed(db) else ()  # only sealed logs are still unchecked
        with closing(db):
            if self.reading:
                db.backup(scratch := database.connect(""))
                database.upgrade(scratch, schema.latest(), spoilt)
                return scratch
            if not self.holds_lock:
                raise StoreError("the hub that has it open is of an earlier release. Restart it")
            self.still_working()
            if version := schema.stated_version(db):
                database.copy(db, self.file.with_name(f"before-upgrade-from-{version}.db"))
            database.upgrade(db, schema.latest(), spoilt)
        self.backups.behind = True
        db = self._ready(database.connect(self.file))
        self.backups.wait()
        return db

    def _ready(self, db: sqlite3.Connection) -> sqlite3.Connection:
        if not self.reading:
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
        if self.holds_lock:
            parts.reserve_ids(db)
            if self.backups.behind or not self.backups.are_up_to(parts.last_commit(db)):
                self.backups.start(parts.last_commit(db))
        return db

    def _put_aside(self, name: str) -> None:
        aside = self.backups.unused(name)
        for suffix in ("-wal", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.file}{suffix}").rename(f"{aside}{suffix}")
        self._remove_logs()

    def _remove_logs(self) -> None:
        for suffix in ("-wal", "-shm"):  # SQLite would apply them to the next file of that name
            Path(f"{self.file}{suffix}").unlink(missing_ok=True)


def _lock(folder: Path) -> int | None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        os.close(handle)
        return None
    return handle


def _told(losses: list[str], reading: bool, last_commit: int) -> str:
    rebuilt = (
        "The hub's database is damaged, so its backups were read too. The hub will repair it."
        if reading
        else "The hub's database was damaged, and has been rebuilt from its backups."
    )
    if not losses and last_commit:
        return f"{rebuilt} Nothing is missing."
    if not losses:  # the journals are gone, or are version 2's, which left the club's tables out
        return f"{rebuilt} Check the last round, and any recent change to the club's lists."
    what = ", ".join(losses[:5]) + (" and more" if losses[5:] else "")
    return (
        f"{rebuilt} This could not all be brought back: {what}. "
        "Restore a backup that you downloaded, if you have one."
    )

"""The database's file: who may repair or upgrade it, and what the others do instead.

The first program to open a data folder for writing holds its lock, and only it moves files. One
that opens it beside a running hub may add to a sound database. A reader changes nothing: where
the database is damaged or old, it reads a scratch copy. So does a hub whose disk takes no writes.
"""

import logging
import os
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from bunco_disk.whole import replacing
from bunco_hub.store import database, repair, upgrades
from bunco_hub.store.backups import Backups
from bunco_hub.store.database import Database
from bunco_hub.store.errors import DISK_ERRORS, CannotSave, Damaged, StoreError, suspecting
from bunco_hub.store.rows import FORMAT, Row

FILE = "hub.db"
_ROOM_BYTES = 1 << 18
log = logging.getLogger(__name__)


class DataFolder:
    def __init__(self, path: Path, still_working: Callable[[], None]) -> None:
        self.file = path / FILE
        self.backups = Backups(self.file)
        self.writable = False
        self.in_use = False  # by another program, which holds the lock
        self.cannot_save: str | None = None
        self.notice: str | None = None  # for the hostess, after a repair
        self.doubts = 0  # repairs that may have lost something
        self._still_working = still_working
        self._room_needed = _ROOM_BYTES
        self._lock = FileLock(path / "hub.lock", mode=0o600, blocking=False, thread_local=False)

    @property
    def tended(self) -> bool:
        """Whether this program looks after the files."""
        return self.writable and not self.in_use

    @property
    def has_room(self) -> bool:
        folder = self.file.parent
        return os.access(folder, os.W_OK) and shutil.disk_usage(folder).free > self._room_needed

    def drop_passing_files(self) -> None:
        for path in self.file.parent.glob("*.passing*") if self.tended else ():
            with suppress(OSError):  # Windows keeps one that is open, for its taker to delete
                path.unlink()

    def release(self) -> None:
        self.backups.wait()
        if self.tended:
            self.backups.sync()
        self._lock.release(force=True)

    def open(self, *, reading: bool, known: list[Row] | None = None) -> Database:
        """A database in today's format, and sound but for old logs.

        To repair one that was open, close it, and pass the rows that are `known` to be right.
        """
        self.backups.wait()
        self.backups.found_damage, self.cannot_save = False, None
        if not reading:
            try:
                self._take_lock()
                self.writable = True
                return self._opened(known)
            except DISK_ERRORS as error:
                if not (self.file.exists() or self.backups.newest_first()):
                    raise
                self.cannot_save = str(CannotSave(error))
        self.writable = False
        return self._opened(known)

    def _take_lock(self) -> None:
        self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            self._lock.acquire()
            self.in_use = False
        except Timeout:
            self.in_use = True

    def _opened(self, known: list[Row] | None) -> Database:
        self._still_working()
        if known is None and not database.is_empty(self.file):
            with suppress(Damaged):
                return self._checked()
        if self.in_use and self.writable:
            raise StoreError("it is damaged. Restart the hub, which will repair it")
        if not self.writable:
            size = self.file.stat().st_size if self.file.exists() else 0
            self._room_needed = _ROOM_BYTES + 2 * size
            self._rebuild(scratch := database.create(""), known or [])
            return scratch
        with replacing(self.file) as draft:
            with closing(database.create(draft)) as db:
                aside = self._rebuild(db, known or [])
            for suffix in ("-wal", ""):
                with suppress(FileNotFoundError):
                    aside.parent.mkdir(mode=0o700, exist_ok=True)
                    shutil.copy(f"{self.file}{suffix}", f"{aside}{suffix}")
            for suffix in ("-wal", "-shm"):  # SQLite would apply them to the next file of that name
                Path(f"{self.file}{suffix}").unlink(missing_ok=True)
        self.backups.behind = True
        return self._checked()

    def _checked(self) -> Database:
        journalled = self.backups.last_stamp() or 0  # first, since a running hub may add to both
        with ExitStack() as unless_sound, suspecting():
            db = (database.connect if self.writable else database.open_read_only)(self.file)
            unless_sound.callback(db.close)
            db.execute("BEGIN")  # a reader stays in it, and so sees one moment
            database.version(db)
            database.check(db, logs=False)
            # SQLite silently drops a spoilt write-ahead log, which may hold the whole evening.
            if database.read_head(db).stamp < journalled and not self.backups.behind:
                raise Damaged
            if self.writable:
                db.commit()
                self._try_a_write(db)
            unless_sound.pop_all()
        return db

    def _try_a_write(self, db: Database) -> None:
        try:
            db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                f"PRAGMA user_version = {FORMAT}"
            )
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_READONLY and os.access(self.file, os.W_OK):
                raise Damaged from error  # one flipped bit in its header does this
            raise

    def _rebuild(self, db: Database, known: list[Row]) -> Path:
        """Fill an empty database from the folder. Gives the name under which to keep the old."""
        backups = self.backups.newest_first()
        aside = (self.backups.folder / f"damaged-{n}.db" for n in count(1))
        if not known and (old := upgrades.folder_into(db, self.file, backups, self._still_working)):
            if not old.damaged:
                if self.writable and Path(f"{self.file}-wal").exists():  # closing it removes that
                    raise StoreError("a hub of an earlier release has it open. Restart that hub")
                return self.file.with_name(f"before-upgrade-from-{old.version}.db")
            self._tell(db, False, old.lost)
        elif known or backups or self.file.exists():
            self._tell(db, *repair.rebuild(db, self.file, backups, known, self._still_working))
        return next(path for path in aside if not path.exists())

    def _tell(self, db: Database, sure: bool, lost: list[str]) -> None:
        self.notice = repair.notice(db, sure, lost, for_good=self.writable)
        self.doubts += bool(lost) or not sure
        if self.writable:
            log.warning("%s Whatever was left of it is in %s.", self.notice, self.backups.folder)

"""Numbered backups, each with a journal of every commit since.

The journal is what backs a night up, at a cost that does not grow with the club's age. A new
backup only keeps the journal short, so it can wait until nobody is playing.
"""

import errno
import logging
import os
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path

from bunco_disk.whole import replacing, sync
from bunco_hub.store import database, schema
from bunco_hub.store.commits import Commit
from bunco_hub.store.errors import Damaged, StoreError, suspecting

KEEP = 5
_JOURNAL_SHARE = 0.25  # of the database's size, at which a backup is due
_NUMBERED = f"hub-{'[0-9]' * 6}"
log = logging.getLogger(__name__)


class Backups:
    def __init__(self, path: Path) -> None:
        self.folder = path.parent / "backups"
        self.trouble: str | None = None
        self.behind = False  # the backups and journals lack a commit
        self.found_damage = False
        self._database = path
        self._journal = self._journal_of(max(map(_number, self._files(".*")), default=0))
        self._working: threading.Thread | None = None

    # Writing

    def note(self, commit: Commit) -> None:
        """Add to the newest journal. It is not synced, so that it costs a roll almost nothing."""
        try:
            with open(self._journal, "ab", buffering=0, opener=_owner_only) as file:
                line = b"\n" + commit.line()  # the newline ends any line that a power cut tore
                if file.write(line) < len(line):
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        except OSError as error:
            self._failed(error)

    def sync(self) -> None:
        with suppress(OSError):  # `note` reports it
            sync(self._journal)

    @property
    def busy(self) -> bool:
        return self._working is not None and self._working.is_alive()

    @property
    def due(self) -> bool:
        try:
            return self._journal.stat().st_size > _JOURNAL_SHARE * self._database.stat().st_size
        except OSError:
            return True

    def start(self, last_commit: int, keep: int = KEEP) -> None:
        """Begin a new journal, and make its backup in the background."""
        self.wait()
        self.sync()
        with suppress(OSError):
            self.folder.mkdir(mode=0o700)
        self._journal, self.behind = self._journal_of(_number(self._journal) + 1), False
        self.note(Commit(schema.latest(), last_commit, [], []))
        self._in_background(lambda: self._write(keep))

    def start_check(self) -> None:
        """Look over the whole database in the background."""

        def check() -> None:
            with closing(database.open_read_only(self._database)) as db:
                db.execute("BEGIN")
                database.check(db)

        self._in_background(check)

    def wait(self) -> None:
        if self._working:
            self._working.join()

    def forget(self) -> None:
        """After a restore, they belong to another history."""
        for path in self._files(".*"):
            path.unlink()

    def unused(self, name: str) -> Path:
        """A path at which to put a database aside."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        taken = [path.stem.rpartition("-")[2] for path in self.folder.glob(f"{name}-*.db")]
        number = max(map(int, filter(str.isdecimal, taken)), default=0) + 1
        return self.folder / f"{name}-{number}.db"

    # Reading

    def newest_first(self) -> list[Path]:
        return self._files(".db")[::-1]

    def commits_since(self, backup: Path | None) -> Iterator[Commit]:
        for path in self._files(".journal"):
            if backup is None or _number(path) >= _number(backup):
                with suppress(OSError), path.open("rb") as file:
                    yield from filter(None, (Commit.from_line(line.rstrip()) for line in file))

    def last_commit(self) -> int | None:
        """The number of the last commit in the newest journal."""
        with suppress(OSError), self._journal.open("rb") as file:
            size = file.seek(0, os.SEEK_END)
            for start in (max(0, size - 65536), 0):
                file.seek(start)
                for line in reversed(file.read().splitlines()):
                    if commit := Commit.from_line(line):
                        return commit.number
        return None

    def are_up_to(self, last_commit: int) -> bool:
        return self._journal.with_suffix(".db").exists() and self.last_commit() == last_commit

    def _journal_of(self, number: int) -> Path:
        return self.folder / f"hub-{number:06}.journal"

    def _files(self, suffix: str) -> list[Path]:
        return sorted(self.folder.glob(_NUMBERED + suffix))

    def _write(self, keep: int) -> None:
        with replacing(self._journal.with_suffix(".db")) as draft:
            write_checked(self._database, draft)  # damage must never push out a sound backup
        oldest = _number(self._files(".db")[-keep:][0])
        for path in self._files(".*"):
            if _number(path) < oldest:
                path.unlink()
        if not self.behind:
            self.trouble = None

    def _in_background(self, work: Callable[[], None]) -> None:
        def run() -> None:
            try:
                work()
            except Damaged:
                self.found_damage = True
            except (OSError, sqlite3.Error, StoreError) as error:
                self._failed(error)

        self._working = threading.Thread(target=run, name="backup")
        self._working.start()

    def _failed(self, error: Exception) -> None:
        if not self.trouble:
            log.warning("Could not back up: %s", error)
        self.behind = True
        self.trouble = (
            f"The hub cannot keep its own backups ({getattr(error, 'strerror', error)}). "
            "Download a backup from Kit tonight, and have its memory card checked."
        )


def write_checked(path: Path, to: Path) -> None:
    """Copy a database that is in use, from any thread. Raises Damaged if the copy is."""
    with suspecting(), closing(database.open_read_only(path)) as db:
        database.copy_unsynced(db, to)
    with closing(database.open_read_only(to, at_rest=True)) as db:
        database.check(db)


def _owner_only(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def _number(path: Path) -> int:
    return int(path.name[4:10])

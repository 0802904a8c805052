"""Numbered backups, each with a journal of every row written since.

The journal is what backs a night up, at a cost that does not grow with the club's age. A new
backup only keeps the journal short, so it can wait until nobody is playing.
"""

import errno
import logging
import os
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from bunco_disk.whole import replacing, sync
from bunco_hub.store import database, rows
from bunco_hub.store.errors import DISK_ERRORS, Damaged
from bunco_hub.store.rows import Row

KEEP = 5
_JOURNAL_SHARE = 0.25  # of the database's size, at which a backup is due
_OTHER_COPIES = ("before-*", "damaged-*", "hub*.new*", "hub*.partial*")  # in either folder
_TAIL_BYTES = 1 << 20
log = logging.getLogger(__name__)


class Backups:
    def __init__(self, file: Path) -> None:
        self.folder = file.parent / "backups"
        self.trouble: str | None = None
        self.behind = False  # the backups and journals lack something
        self.found_damage = False
        self._file = file
        self.journal = self._journal(max(map(_number, self.newest_first()), default=0))
        self._working: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        return self._working is not None and self._working.is_alive()

    @property
    def due(self) -> bool:
        try:
            return self.journal.stat().st_size > _JOURNAL_SHARE * self._file.stat().st_size
        except OSError:
            return True

    def newest_first(self) -> list[Path]:
        """Each journal, then its backup."""
        numbered = self.folder.glob(f"hub-{'[0-9]' * 6}.*")
        return sorted((p for p in numbered if p.suffix in (".db", ".journal")), reverse=True)

    def last_stamp(self) -> int | None:
        with suppress(OSError), self.journal.open("rb") as file:
            file.seek(max(0, self.journal.stat().st_size - _TAIL_BYTES))
            tail = map(rows.parse, reversed(file.readlines()))
            return next((row.stamp for row in tail if row and row.table == "head"), None)
        return None

    def are_up_to(self, head: Row) -> bool:
        return self.journal.with_suffix(".db").exists() and self.last_stamp() == head.stamp

    def note(self, lines: bytes) -> None:
        """It is not synced, so that it costs a roll almost nothing."""
        try:
            with open(self.journal, "ab", 0, opener=partial(os.open, mode=0o600)) as file:
                if file.write(lines) < len(lines):
                    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        except OSError as error:
            self._failed(error)

    def sync(self) -> None:
        with suppress(OSError):  # `note` reports it
            sync(self.journal)

    def start(self, head: Row, *, alone: bool = False) -> None:
        """Begin a new journal, and make its backup. If `alone`, then delete every other copy."""
        self.sync()
        with suppress(OSError):
            self.folder.mkdir(mode=0o700)
        self.journal, self.behind = self._journal(_number(self.journal) + 1), False
        self.note(head.line())
        self._in_background(partial(self._write, self.journal.with_suffix(".db"), alone))

    def start_check(self) -> None:
        if not self.busy:  # a backup checks it all too
            self._in_background(database.check)

    def wait(self) -> None:
        if self._working:
            self._working.join()

    def _journal(self, number: int) -> Path:
        return self.folder / f"hub-{number:06}.journal"

    def _write(self, to: Path, alone: bool, db: database.Database) -> None:
        if alone:
            database.scrub(db)
        with replacing(to) as draft:
            database.copy_checked(db, draft)  # damage must never push out a sound backup
        files = self.newest_first()
        kept = [path for path in files if path.suffix == ".db" and not alone][:KEEP]
        oldest = min(kept, default=to)
        unwanted = [path for path in files if _number(path) < _number(oldest)]
        for pattern in _OTHER_COPIES if alone else ():
            unwanted += [*self.folder.glob(pattern), *self.folder.parent.glob(pattern)]
        for path in unwanted:
            path.unlink(missing_ok=True)
        if not self.behind:
            self.trouble = None

    def _in_background(self, work: Callable[[database.Database], None]) -> None:
        earlier = self._working

        def run() -> None:
            if earlier:
                earlier.join()
            try:
                with closing(database.connect(self._file)) as db:
                    db.execute("BEGIN")
                    work(db)
            except Damaged:
                self.found_damage = True
            except DISK_ERRORS as error:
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


def _number(path: Path) -> int:
    return int(path.name[4:10])

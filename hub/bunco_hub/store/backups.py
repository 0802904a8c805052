"""Numbered backups, each with a journal of the hub's writes since.

A backup alone would lose what was tapped on phones since the last round. The journal is a second
copy of every commit, never synced, so it costs a roll almost nothing.
"""

import json
import logging
import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from bunco_hub.store.database import StoreError, check, copy, open_read_only

KEEP = 5
_NUMBERED = f"hub-{'[0-9]' * 6}*"
log = logging.getLogger(__name__)


class Backups:
    def __init__(self, database: Path) -> None:
        self._database = database
        self.folder = database.parent / "backups"
        self.folder.mkdir(mode=0o700, exist_ok=True)
        self._number = self._newest()
        self._copying: threading.Thread | None = None

    def note(self, rows: Sequence[Any]) -> None:
        """Add a commit to the newest journal."""
        journal = f"{self.folder}/hub-{self._number:06}.journal"
        with suppress(OSError):  # the database has it, and the next write reports a full disk
            file = os.open(journal, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600)
            try:  # the newline comes first, to end any line that a power cut tore
                os.write(file, b"\n" + json.dumps(rows).encode())
            finally:
                os.close(file)

    def start(self) -> None:
        """Begin a new backup in the background, unless the last is still being written."""
        if self._copying and self._copying.is_alive():
            return
        self._number = self._newest() + 1
        self.note([])
        self._copying = threading.Thread(target=self._write, args=[self._number], name="backup")
        self._copying.start()

    def wait(self) -> None:
        if self._copying:
            self._copying.join()

    def best(self) -> tuple[Path | None, Iterator[Any]]:
        """The newest sound backup, and every row written since."""
        for path in sorted(self.folder.glob(_NUMBERED + ".db"), reverse=True):
            with suppress(StoreError, sqlite3.Error), closing(open_read_only(path)) as db:
                if check(db):
                    return path, self._rows_since(_number(path))
        return None, self._rows_since(0)

    def last_entry(self) -> tuple[str, int] | None:
        """The night and place of the latest log entry in any journal."""
        for path in sorted(self.folder.glob(_NUMBERED + ".journal"), reverse=True):
            for line in reversed(path.read_bytes().splitlines()):
                with suppress(ValueError):
                    for table, values in reversed(json.loads(line)):
                        if table == "entries":
                            return values[0], values[1]
        return None

    def forget(self) -> None:
        """After a restore, the old journals belong to another history."""
        self.wait()
        for path in self.folder.glob(_NUMBERED):
            path.unlink()

    def _newest(self) -> int:
        return max(map(_number, self.folder.glob(_NUMBERED)), default=0)

    def _write(self, number: int) -> None:
        newest = self.folder / f"hub-{number:06}.db"
        try:
            with closing(open_read_only(self._database)) as db:
                copy(db, newest)
            with closing(open_read_only(newest)) as db:
                check(db)  # a copy of a damaged database must not push out the sound ones
            oldest = min(sorted(map(_number, self.folder.glob(_NUMBERED + ".db")))[-KEEP:])
            for path in self.folder.glob(_NUMBERED):
                if _number(path) < oldest:
                    path.unlink()
        except (OSError, sqlite3.Error, StoreError) as error:
            log.warning("Could not back up: %s", error)
            with suppress(OSError):
                newest.unlink()

    def _rows_since(self, number: int) -> Iterator[Any]:
        for path in sorted(self.folder.glob(_NUMBERED + ".journal")):
            if _number(path) >= number:
                for line in path.read_bytes().splitlines():
                    with suppress(ValueError):
                        yield from json.loads(line)


def _number(path: Path) -> int:
    return int(path.name[4:10])

"""Reading a database of version 2 or 3, and doing its journal again.

A *part* is the rows of one table that begin with the same key: one night's log, one member.
Version 3 keeps a checksum of each in the table `parts`. Version 2 keeps none.
"""

import json
import zlib
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

from bunco_disk.lines import unseal
from bunco_hub.rules import BadRule
from bunco_hub.store import codec, database
from bunco_hub.store.errors import DISK_ERRORS, Damaged, suspecting
from bunco_hub.store.rows import FORMAT

Rows = list[tuple[Any, ...]]
Parts = dict[Any, Rows | None]  # by key; None is a part that is damaged
_UNWANTED = ("entries", "set_aside", "night_results", "parts", "sqlite_sequence")
_MOST_MEMBERS = 10_000


class OldFile:
    """Raises Damaged if it is no such database. The file itself is never changed."""

    def __init__(self, path: Path, journals: Sequence[Path] = ()) -> None:
        with ExitStack() as unless_old, suspecting():
            self.db = unless_old.enter_context(closing(database.open_read_only(path)))
            self.db.execute("PRAGMA writable_schema = ON")  # with this, it reads a file cut short
            self.version = database.version(self.db)
            if self.version == FORMAT:
                raise Damaged
            if journals:
                with closing(self.db) as file:
                    self.db = unless_old.enter_context(closing(database.connect("")))
                    file.backup(self.db)
            unless_old.pop_all()
        done = self.last_commit
        for journal in journals:
            with suppress(OSError), journal.open("rb") as lines:
                for line in lines:
                    with suppress(ValueError, TypeError, *DISK_ERRORS):  # its parts will not check
                        self._redo(line.rstrip(), done)

    def close(self) -> None:
        self.db.close()

    @property
    def last_commit(self) -> int:
        found = self._read("SELECT changed FROM parts WHERE of_table = ''")
        return found[0][0] if found and isinstance(found[0][0], int) else 0

    @property
    def last_member(self) -> int:
        found = self._read("SELECT seq FROM sqlite_sequence WHERE name = 'members'")
        last = found[0][0] if found else 0
        return last if last in range(_MOST_MEMBERS) else 0  # it has no checksum

    def night_ids(self) -> list[str]:
        return [id_ for (id_,) in self._read("SELECT id FROM nights ORDER BY number") or ()]

    def log(self, night: str) -> Rows | None:
        log = self._read("SELECT * FROM entries WHERE night = ? ORDER BY n", night)
        if self.version == 3:  # it may be empty, if that release's repair had lost it
            return log if _checksum(log) == self._seals("entries").get(night, 0) else None
        return log if log and _is_a_log(log) else None

    def start_of(self, night: str) -> Rows:
        """Of a log that a cut has made unreadable. One that reads but does not check gives none."""
        log: Rows = []
        query = "SELECT * FROM entries WHERE night = ? AND n = ?"
        while found := self._read(query, night, len(log) + 1):
            log += found
        return log if found is None and log and _is_a_log(log) else []

    def tables(self) -> dict[str, Parts | None]:
        """All but the logs, in version 3's shape. None is a table that cannot be read."""
        with closing(blank(self.version)) as model:
            found = {name: self._parts(name, model) for name in columns(model)}
            if self.version == 3:
                return found
            for name, parts in found.items():
                model.execute(f"DELETE FROM {name}")
                for row in (row for part in (parts or {}).values() for row in part or ()):
                    with suppress(*DISK_ERRORS):
                        _put(model, name, row)
            model.executescript(_script(3))
            whole = {name: _by_key(model, name, model) for name in columns(model)}
        unsound = {name for name, parts in found.items() if parts is None}
        return {name: None if name in unsound else parts for name, parts in whole.items()}

    def _parts(self, name: str, model: database.Database) -> Parts | None:
        with suppress(Damaged, ValueError, TypeError), suspecting():
            parts = _by_key(self.db, name, model)
            if self.version == 3:
                seals = self._seals(name)
                keys = [*parts, *(key for key in seals if seals[key])]
                return {
                    k: parts.get(k) if _checksum(parts.get(k)) == seals.get(k) else None
                    for k in keys
                }
            for part in parts.values() if name == "settings" else ():
                json.loads(part[0][1] if part else "")
            if self._read(f"PRAGMA integrity_check({name})") == [("ok",)]:
                return parts
        return None

    def _seals(self, table: str) -> dict[Any, int]:
        return dict(self._read("SELECT key, checksum FROM parts WHERE of_table = ?", table) or ())

    def _read(self, query: str, *values: object) -> Rows | None:
        with suppress(Damaged), suspecting():
            return self.db.execute(query, values).fetchall()
        return None

    def _redo(self, line: bytes, done: int) -> None:
        if self.version == 2:
            for table, row in json.loads(line):
                _put(self.db, table, row)
        elif (commit := commit_in(line)) and commit[1] > done:
            for table, change, row in commit[2]:
                if change > 0:
                    _put(self.db, table, row)
                else:
                    names = self.db.execute("SELECT name FROM pragma_table_info(?)", [table])
                    same = " AND ".join(f'"{name}" IS ?' for (name,) in names)
                    self.db.execute(f'DELETE FROM "{table}" WHERE {same}', row)
            for (table, key), checksum in commit[3]:
                _put(self.db, "parts", (table, key, commit[1], checksum, 0))


def commit_in(line: bytes) -> Any:
    """A line of version 3's journal: the version, its number, the rows changed, and checksums."""
    body = unseal(line.rstrip() + b"\n")
    return json.loads(body) if body and body.startswith(b"[3,") and b"\t" not in body else None


def blank(version: int) -> database.Database:
    db = database.connect(":memory:")
    db.executescript(";".join(map(_script, range(1, version + 1))))
    return db


def columns(db: database.Database) -> dict[str, list[str]]:
    tables = db.execute("SELECT name FROM sqlite_schema WHERE type = 'table'").fetchall()
    return {
        table: [name for (name,) in db.execute("SELECT name FROM pragma_table_info(?)", [table])]
        for (table,) in tables
        if table not in _UNWANTED
    }


def _is_a_log(log: Rows) -> bool:
    with suppress(BadRule, ValueError, KeyError, TypeError):
        for *_, kind, event in log:
            codec.decode(kind, event)
        return [row[1] for row in log] == list(range(1, len(log) + 1)) and log[0][5] == "Began"
    return False


def _script(version: int) -> str:
    return (files(__package__) / f"version_{version}.sql").read_text("utf-8")


def _by_key(db: database.Database, name: str, model: database.Database) -> Parts:
    parts: dict[Any, Rows] = {}
    for row in db.execute(f"SELECT {', '.join(columns(model)[name])} FROM {name}"):
        parts.setdefault("" if name == "schedule" else row[0], []).append(row)
    return dict(parts)


def _put(db: database.Database, table: str, row: Any) -> None:
    db.execute(f'REPLACE INTO "{table}" VALUES ({",".join("?" * len(row))})', row)


def _checksum(rows: Rows | None) -> int:
    return sum(zlib.crc32(ascii(row).encode()) + 1 for row in rows or ())

"""Finding damage in the files of versions 1 and 2, which have no checksums."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from bunco_hub.rules import BadRule
from bunco_hub.rules.events import Began
from bunco_hub.store import codec, parts, schema
from bunco_hub.store.errors import Damaged, suspecting
from bunco_hub.store.parts import Row, StoredPart
from bunco_hub.store.schema import StoredTable

_ONLY_ADDED_TO = ("entries", "nights")
_NEVER_DELETED = ("members", "settings", "schedule", "meetings", "cursors")


def keys(db: sqlite3.Connection, table: StoredTable) -> list[Any]:
    """Of as many parts as can be found."""
    if not table.key:
        return [""]
    query = f'SELECT DISTINCT "{table.key}" FROM "{table.name}"'
    found = []
    for each in ("SELECT id FROM nights", query) if table.name == "entries" else (query,):
        with suppress(Damaged), suspecting():
            for (key,) in db.execute(each):
                found.append(key)
    return [key for key in dict.fromkeys(found) if key is not None]


def unreadable(db: sqlite3.Connection, table: StoredTable) -> Iterator[StoredPart]:
    """The parts that make no sense."""
    for key in keys(db, table):
        try:
            with suspecting():
                _parse(table, parts.rows_of(db, table, key))
        except (Damaged, BadRule, ValueError, KeyError, TypeError):
            yield StoredPart(table.name, key)


def contradicted(db: sqlite3.Connection, backup: sqlite3.Connection) -> Iterator[StoredPart]:
    """The parts that differ from a backup's in a way that no later change would explain."""
    for table in schema.tables(db).values():
        broken = True
        with suppress(Damaged), suspecting():
            broken = db.execute(f'PRAGMA integrity_check("{table.name}")').fetchone() != ("ok",)
        for key in keys(backup, table):
            ours, theirs = _rows(db, table, key), _rows(backup, table, key)
            if theirs and ours != theirs and (broken or _contradicts(db, table, ours, theirs)):
                yield StoredPart(table.name, key)


def same(db: sqlite3.Connection, backup: sqlite3.Connection, part: StoredPart) -> bool:
    table = schema.tables(db)[part.table]
    rows = _rows(db, table, part.key)
    return bool(rows) and rows == _rows(backup, table, part.key)


def _rows(db: sqlite3.Connection, table: StoredTable, key: Any) -> list[Row]:
    with suppress(Damaged), suspecting():
        return parts.rows_of(db, table, key)
    return []


def _contradicts(
    db: sqlite3.Connection, table: StoredTable, ours: list[Row], theirs: list[Row]
) -> bool:
    if table.name in _ONLY_ADDED_TO:
        return ours[: len(theirs)] != theirs
    if not ours:
        return table.name in _NEVER_DELETED
    # An honest edit can change one bit too, as 19:00 to 18:00 does. So that is damage only where
    # an edit leaves a trace: in the journal for a setting, and among the former names for a name.
    (key, now, *_), (_, was, *_) = ours[0], theirs[0]
    if table.name == "members":
        former = _rows(db, schema.tables(db)["former_names"], key)
        return _one_bit_apart(now, was) and (key, was) not in former
    return table.name == "settings" and _one_bit_apart(now, was)


def _one_bit_apart(one: object, other: object) -> bool:
    if not (isinstance(one, str) and isinstance(other, str)):
        return False
    return (int.from_bytes(one.encode()) ^ int.from_bytes(other.encode())).bit_count() == 1


def _parse(table: StoredTable, rows: Sequence[Row]) -> None:
    if any(isinstance(value, bytes) for row in rows for value in row):
        raise ValueError("no column holds bytes")
    if table.name == "settings":
        for _, value in rows:
            json.loads(value)
    elif table.name == "entries":
        log = [codec.entry(row) for row in rows]
        numbered = all(entry.n == place for place, entry in enumerate(log, 1))
        if not (log and numbered and isinstance(log[0].event, Began)):
            raise ValueError("a log starts with Began and has no gap")

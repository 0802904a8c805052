"""The tables of each version of the format, as the scripts in migrations/ make them."""

import sqlite3
from contextlib import closing
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from bunco_hub.store.errors import Damaged, StoreError

APPLICATION_ID = 0x42554E43  # "BUNC"
FIRST_WITH_CHECKSUMS = 3


class StoredTable(NamedTuple):
    name: str
    columns: tuple[str, ...]
    key: str | None  # the first column of its primary key


class _Schema(NamedTuple):
    statements: frozenset[Any]
    tables: dict[str, StoredTable]


@cache
def migrations() -> tuple[str, ...]:
    scripts = (files(__package__) / "migrations").iterdir()
    return tuple(s.read_text("utf-8") for s in sorted(scripts, key=str) if s.name.endswith(".sql"))


def latest() -> int:
    return len(migrations())


def stated_version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def tables(db: sqlite3.Connection) -> dict[str, StoredTable]:
    """Those that a database of its version should have, less the one of checksums."""
    return _schema(migrations()[: stated_version(db)]).tables


def true_version(db: sqlite3.Connection) -> int:
    """Told by its tables, since one flipped bit in the header would look like another release."""
    stated, found = stated_version(db), _statements(db)
    fits = [v for v in range(latest() + 1) if _schema(migrations()[:v]).statements == found]
    flipped = any((stated ^ version).bit_count() == 1 for version in fits)
    if stated > latest() and _is_ours(db) and not flipped:
        raise StoreError("it was written by a newer release. Upgrade this one to open it")
    return max(fits, default=min(max(stated, 0), latest()))


def check(db: sqlite3.Connection) -> None:
    """Raises Damaged unless the tables and SQLite's own structure are as they should be."""
    version = true_version(db)
    expected, found = _schema(migrations()[:version]), _statements(db)
    if version != stated_version(db) or (found and not _is_ours(db)):
        raise Damaged("it is damaged, or is not a Bunco backup")
    if missing := expected.tables.keys() - {name for name, *_ in found}:
        raise Damaged(f"its table of {min(missing).replace('_', ' ')} is missing")
    sound = db.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok"
    if found != expected.statements or not sound:
        raise Damaged("it is damaged")


def _is_ours(db: sqlite3.Connection) -> bool:
    return bool(db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID)


def _statements(db: sqlite3.Connection) -> frozenset[Any]:
    query = "SELECT name, type, tbl_name, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_stat?'"
    return frozenset(db.execute(query))


@cache
def _schema(scripts: tuple[str, ...]) -> _Schema:
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript("\n;".join(scripts))
        statements, found = _statements(db), {}
        for name, kind, *_ in sorted(statements):
            if kind == "table" and name not in ("parts", "sqlite_sequence"):
                columns = db.execute("SELECT name, pk FROM pragma_table_info(?)", [name]).fetchall()
                key = next((column for column, place in columns if place == 1), None)
                found[name] = StoredTable(name, tuple(column for column, _ in columns), key)
        return _Schema(statements, found)

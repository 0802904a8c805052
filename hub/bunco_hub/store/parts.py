"""Checksums, which notice the damage that SQLite cannot: a value changed, or a row gone.

A *part* is the rows of one table whose primary keys begin with the same value: one night's log,
one member, one setting, one month's replies. The table `parts` holds a *seal* for each: its
checksum, and the commit that last changed it. A part's checksum is the sum of its rows', so a
commit updates it from the rows that it touched. A deleted part keeps a seal, with a checksum of 0.
"""

import sqlite3
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from bunco_hub.store.errors import Damaged
from bunco_hub.store.schema import StoredTable

Row = Sequence[Any]
UNKNOWN = -1  # the checksum of a part that was already damaged when it was sealed


class StoredPart(NamedTuple):
    table: str
    key: Any


class Seal(NamedTuple):
    changed: int = 0
    checksum: int = 0


WHOLE = StoredPart("", "")  # has no rows, and changes with every commit


def checksum(rows: Iterable[Row]) -> int:
    return sum(zlib.crc32(ascii(tuple(row)).encode()) + 1 for row in rows)


def part_of(table: StoredTable, row: Row) -> StoredPart:
    return StoredPart(table.name, row[table.columns.index(table.key)] if table.key else "")


def where(table: StoredTable) -> str:
    return f'FROM "{table.name}" WHERE ' + (f'"{table.key}" = ?' if table.key else "'' = ?")


def rows_of(db: sqlite3.Connection, table: StoredTable, key: Any) -> list[Row]:
    return db.execute(f"SELECT * {where(table)}", [key]).fetchall()


def put(db: sqlite3.Connection, table: StoredTable, rows: Iterable[Row]) -> None:
    db.executemany(f'REPLACE INTO "{table.name}" VALUES ({marks(table.columns)})', rows)


def marks(values: Row) -> str:
    return ",".join("?" * len(values))


def seals(
    db: sqlite3.Connection, condition: str = "1", values: Row = ()
) -> Iterator[tuple[StoredPart, Seal | None]]:
    """None stands for a seal that is itself damaged."""
    for *row, own in db.execute(f"SELECT * FROM parts WHERE {condition}", values):
        yield StoredPart(*row[:2]), Seal(*row[2:]) if own == checksum([row]) else None


def seal_of(db: sqlite3.Connection, part: StoredPart) -> Seal:
    seal = dict(seals(db, "of_table = ? AND key = ?", part)).get(part, Seal())
    if seal is None:
        raise Damaged("its checksums are damaged")
    return seal


def set_seal(db: sqlite3.Connection, part: StoredPart, seal: Seal) -> None:
    row = (*part, *seal)
    db.execute("REPLACE INTO parts VALUES (?, ?, ?, ?, ?)", (*row, checksum([row])))


def last_commit(db: sqlite3.Connection) -> int:
    return seal_of(db, WHOLE).changed


def damaged(db: sqlite3.Connection, table: StoredTable) -> list[StoredPart]:
    """The parts of this table that do not match their seals. Call it in a transaction."""
    sums = Counter[Any]()
    key = f'"{table.key}"' if table.key else "''"
    for row in db.execute(f'SELECT {key}, * FROM "{table.name}"'):
        sums[row[0]] += checksum([row[1:]])
    for part, seal in seals(db, "of_table = ?", [table.name]):
        sums[part.key] -= seal.checksum if seal else UNKNOWN
    return [StoredPart(table.name, key) for key, difference in sums.items() if difference]


def reserve_ids(db: sqlite3.Connection) -> None:
    """Keep SQLite's next member id above every one that has a seal, so that none is reused."""
    used = "(SELECT coalesce(max(key), 0) FROM parts WHERE of_table = 'members')"
    if db.execute(f"SELECT 'members', {used} EXCEPT SELECT * FROM sqlite_sequence").fetchall():
        db.execute("DELETE FROM sqlite_sequence WHERE name = 'members'")
        db.execute(f"INSERT INTO sqlite_sequence VALUES ('members', {used})")

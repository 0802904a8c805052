"""What a transaction changed: caught by triggers, sealed, and written as a line of the journal."""

import json
import sqlite3
import zlib
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

from bunco_hub.store import parts, schema
from bunco_hub.store.parts import WHOLE, Row, Seal, StoredPart

ADDED, REMOVED = 1, -1


class Commit(NamedTuple):
    version: int  # of the format
    number: int  # 0 before there were checksums
    changes: list[tuple[str, int, Row]]  # a table, ADDED or REMOVED, and the row
    checksums: list[tuple[StoredPart, int]]  # of the parts that it changed

    def line(self) -> bytes:
        text = json.dumps(self, separators=(",", ":")).encode()
        return b"%08x %s" % (zlib.crc32(text), text)

    @staticmethod
    def from_line(line: bytes) -> "Commit | None":
        """None if the line is torn or damaged."""
        if line[:9] == b"%08x " % zlib.crc32(line[9:]):
            return Commit(*json.loads(line[9:]))
        with suppress(ValueError, TypeError):  # version 2 wrote bare rows
            return Commit(2, 0, [(table, ADDED, row) for table, row in json.loads(line)], [])
        return None

    def redo(self, db: sqlite3.Connection) -> None:
        tables = schema.tables(db)
        for name, change, row in self.changes:
            if change == ADDED:
                parts.put(db, tables[name], [row])
            else:
                same = " AND ".join(f'"{column}" IS ?' for column in tables[name].columns)
                db.execute(f'DELETE FROM "{name}" WHERE {same}', row)
        self.seal(db)

    def seal(self, db: sqlite3.Connection) -> None:
        for part, checksum in self.checksums:
            parts.set_seal(db, part, Seal(self.number, checksum))


class Sealer:
    """Watches every table of a connection, so that no write can go round the checksums."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db, self._tables = db, schema.tables(db)
        self._version = schema.stated_version(db)
        width = max(len(table.columns) for table in self._tables.values())
        db.execute("PRAGMA temp_store = MEMORY")
        db.execute("PRAGMA recursive_triggers = ON")  # or REPLACE would remove rows unseen
        slots = ",".join(f"c{place}" for place in range(width))
        db.execute(f"CREATE TEMP TABLE changes (of_table, change, {slots})")
        for name, columns, _ in self._tables.values():
            old, new = (
                f"INSERT INTO changes VALUES ('{name}', {change}"
                + "".join(f', {row}."{column}"' for column in columns)
                + ", NULL" * (width - len(columns))
                + ");"
                for row, change in (("OLD", REMOVED), ("NEW", ADDED))
            )
            for verb, body in (("INSERT", new), ("DELETE", old), ("UPDATE", old + new)):
                db.execute(
                    f'CREATE TEMP TRIGGER {verb}_{name} AFTER {verb} ON "{name}" BEGIN {body} END'
                )

    def commit(self) -> Commit | None:
        """Seal and commit the open transaction. None if it changed nothing."""
        db, commit = self._db, None
        changes = [
            (name, change, row[: len(self._tables[name].columns)])
            for name, change, *row in db.execute("SELECT * FROM changes ORDER BY rowid")
        ]
        if changes:
            db.execute("DELETE FROM changes")
            gains = Counter[StoredPart]()
            for name, change, row in changes:
                gains[parts.part_of(self._tables[name], row)] += change * parts.checksum([row])
            sums = [(part, parts.seal_of(db, part).checksum + gain) for part, gain in gains.items()]
            commit = Commit(self._version, parts.last_commit(db) + 1, changes, [*sums, (WHOLE, 0)])
            commit.seal(db)
        db.commit()
        return commit

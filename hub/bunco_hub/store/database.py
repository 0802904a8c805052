"""One SQLite file of rows. Whatever is read from it is checked."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from bunco_hub.store import codec, rows
from bunco_hub.store.errors import Damaged, StoreError, suspecting
from bunco_hub.store.rows import FORMAT, Row, Shelves

Database = sqlite3.Connection
APPLICATION_ID = 0x42554E43  # "BUNC"
# The head has a table to itself so that a commit touches as few pages in an old club as in a new.
_TABLES = {
    name: f"CREATE TABLE {name} (kind, id, line, PRIMARY KEY (kind, id))"
    for name in ("head", "records", "entries")
}
_WRITE = {
    name: f"INSERT INTO {name} VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET line = excluded.line"
    for name in _TABLES
}
_WORDS = {"member": "the roster", "setting": "a setting", "night": "the list of nights"}


def connect(path: Path | str) -> Database:
    """An empty path gives a scratch database, which SQLite deletes when it is closed."""
    # A connection may be made on one thread and used on another, but never on two at once.
    db = sqlite3.connect(path, timeout=10, check_same_thread=False, isolation_level=None, uri=True)
    db.execute("PRAGMA secure_delete = ON")  # or a deleted detail lingers in free space
    if not path:  # so that a small one needs no room on any disk
        db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA cache_size = -30000")
    return db


def open_read_only(path: Path) -> Database:
    """Whether or not a hub is running on it, and even on a disk that takes no writes."""
    logged, indexed = (Path(f"{path}-{each}").exists() for each in ("wal", "shm"))
    how = f"readonly_shm={indexed:d}" if logged and not is_empty(path) else "immutable=1"
    return connect(f"{path.resolve().as_uri()}?mode=ro&{how}")


def is_empty(path: Path) -> bool:
    """SQLite deletes the write-ahead log of such a file, and that may be all that is left."""
    return not (path.exists() and path.stat().st_size)


def create(path: Path | str) -> Database:
    """A draft, which its maker syncs."""
    db = connect(path)
    db.executescript(
        "PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY;"
        f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT};"
        + ";".join(_TABLES.values())
    )
    write(db, [rows.head(0, {})])
    return db


def write(db: Database, new: Iterable[Row]) -> bytes:
    """Gives their lines, for the journal."""
    lines = []
    for row in new:
        lines.append(line := row.line())
        db.execute(_WRITE[row.table], (row.kind, row.id, line))
    return b"".join(lines)


def version(db: Database) -> int:
    """Told by its tables, since one flipped bit in the header would look like another release."""
    with suspecting():
        tables = {name for (name,) in db.execute("SELECT name FROM sqlite_schema")}
        stated, ours = _pragma(db, "user_version"), _pragma(db, "application_id") == APPLICATION_ID
    found = (3 if "parts" in tables else 2) if "nights" in tables else FORMAT
    with suppress(Damaged):
        found = read_head(db).value["format"]
    if found > FORMAT or (ours and stated > FORMAT and (stated ^ found).bit_count() > 1):
        raise StoreError("it was written by a newer release. Upgrade this one to open it")
    return int(found)


def read_head(db: Database) -> Row:
    with suspecting():
        found = [rows.parse(line) for (line,) in db.execute("SELECT line FROM head")]
    if len(found) != 1 or not found[0]:
        raise Damaged
    return found[0]


def read_records(db: Database) -> tuple[Row, Shelves]:
    """The head, and every record. Call it in a transaction."""
    with suspecting():
        head = read_head(db)
        shelves = rows.shelved(_sound(db.execute("SELECT kind, id, line FROM records")))
    for kind in unsound_kinds(head, shelves):
        raise Damaged(f"{in_words(kind)} is damaged")
    return head, shelves


def read_entries(db: Database, night: str, after: int, upto: int) -> list[Row]:
    """As many of them as are sound and have no gap."""
    query = "SELECT kind, id, line FROM entries WHERE kind = ? AND id > ? AND id <= ? ORDER BY id"
    with suspecting():
        found = _sound(db.execute(query, (night, after, upto)))
    return [row for n, row in enumerate(found, after + 1) if row.id == n]


def read_log(db: Database, night: Row) -> list[Row]:
    log = read_entries(db, night.id, 0, night.value["length"])
    if not vouches_for(night, log):
        raise Damaged(f"{codec.night_in_words(log)} is damaged")
    return log


def vouches_for(night: Row, log: list[Row]) -> bool:
    return rows.night_with(log, {}).items() <= dict(night.value).items()


def check(db: Database, *, logs: bool = True) -> None:
    """Raises Damaged, naming the cause. Call it in a transaction."""
    with suspecting():
        tables = dict(db.execute("SELECT name, sql FROM sqlite_schema WHERE type = 'table'"))
        marks = _pragma(db, "application_id"), _pragma(db, "user_version")
        if (tables, marks) != (_TABLES, (APPLICATION_ID, FORMAT)):
            raise Damaged
        _, shelves = read_records(db)
        for night in shelves.get("night", {}).values() if logs else ():
            read_log(db, night)
        if _pragma(db, "integrity_check(1)" if logs else "integrity_check(records)") != "ok":
            raise Damaged


def unsound_kinds(head: Row, shelves: Shelves) -> list[str]:
    return sorted({kind for kind, _ in head.value["sums"].items() ^ rows.sums_of(shelves).items()})


def in_words(kind: str) -> str:
    return _WORDS.get(kind, "the calendar or another of the club's lists")


def drop_stray_entries(db: Database, nights: dict[str, Row]) -> None:
    """Those that no night's record vouches for, as a restore leaves if it is cut short."""
    following, night, passed = "SELECT min(kind) FROM entries WHERE kind > ?", "", set()
    while (night := db.execute(following, [night]).fetchone()[0]) and night not in passed:
        passed.add(night)  # a damaged index could lead round in a circle
        length = nights[night].value["length"] if night in nights else 0
        db.execute("DELETE FROM entries WHERE kind = ? AND id > ?", (night, length))


def scrub(db: Database) -> None:
    """Moving rows between pages leaves copies that secure_delete misses, and so does the log."""
    with suspecting():
        db.executescript(
            "PRAGMA temp_store = MEMORY; BEGIN IMMEDIATE; CREATE TEMP TABLE kept AS SELECT * FROM "
            "records; DELETE FROM records; INSERT INTO records SELECT * FROM kept; COMMIT"
        )
        if _pragma(db, "wal_checkpoint(TRUNCATE)"):
            raise OSError(0, "another program is reading the database")


def copy_checked(db: Database, to: Path) -> None:
    """One moment of a database that is in use, as one file. Raises Damaged if the copy is."""
    to.write_bytes(b"")
    with suspecting(), closing(connect(to)) as copy:
        copy.execute("PRAGMA synchronous = OFF")
        db.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        check(copy)


def _sound(found: Iterable[tuple[object, object, object]]) -> list[Row]:
    return [row for *key, line in found if (row := rows.parse(line)) and [*row[1:3]] == key]


def _pragma(db: Database, name: str) -> Any:
    return db.execute(f"PRAGMA {name}").fetchone()[0]

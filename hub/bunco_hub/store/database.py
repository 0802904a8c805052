"""Opening, checking, upgrading and copying one SQLite file."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from pathlib import Path

from bunco_disk.whole import replacing
from bunco_hub.store import parts, schema, unsealed
from bunco_hub.store.errors import Damaged, suspecting
from bunco_hub.store.parts import UNKNOWN, WHOLE, Seal, StoredPart
from bunco_hub.store.upgrades.old import OldEntry, Tables
from bunco_hub.store.upgrades.steps import LOG_STEPS, RECORD_STEPS

LOG_LENGTHS = (
    "SELECT id, (SELECT coalesce(max(n), 0) FROM entries WHERE night = id) FROM nights "
    "ORDER BY number"
)
LONG_TABLES = ("entries", "set_aside")  # too long to check on the way to something else


def connect(path: Path | str) -> sqlite3.Connection:
    """An empty path gives a scratch database, which SQLite deletes when it is closed."""
    # A connection may be made on one thread and used on another, but never on two at once.
    db = sqlite3.connect(path, timeout=10, check_same_thread=False, isolation_level=None, uri=True)
    db.execute("PRAGMA secure_delete = ON")  # or a deleted detail lingers in free space
    if not path:  # so that a small one needs no room on any disk
        db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA temp_store = MEMORY")
    return db


def open_read_only(path: Path, *, at_rest: bool = False) -> sqlite3.Connection:
    """A file `at_rest` has no writer, so SQLite need make no file beside it."""
    return connect(f"{path.resolve().as_uri()}?mode=ro&immutable={at_rest:d}")


def open_as_it_lies(path: Path) -> sqlite3.Connection:
    """Read-only, whether or not a hub is running on it, and even on a disk that takes no writes."""
    return open_read_only(path, at_rest=not Path(f"{path}-wal").exists())


def check(db: sqlite3.Connection, skipping: Collection[str] = ()) -> None:
    """Raises Damaged, naming the cause. Tables are skipped only where there are checksums."""
    with suspecting():
        schema.check(db)
        for part in _unsound(db, skipping):
            raise Damaged(f"{describe(db, part)} is damaged")
        if is_sealed(db) and not dict(parts.seals(db)).get(WHOLE):
            raise Damaged("its checksums are damaged")


def check_writable(db: sqlite3.Connection) -> None:
    """One flipped bit in its header makes SQLite take a file for read-only."""
    try:
        db.executescript("BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_READONLY:
            raise Damaged("its header is damaged") from error
        raise


def is_sealed(db: sqlite3.Connection) -> bool:
    return schema.stated_version(db) >= schema.FIRST_WITH_CHECKSUMS


def describe(db: sqlite3.Connection, part: StoredPart) -> str:
    """In words for the hostess."""
    if part.table in ("entries", "nights"):
        with suppress(Damaged), suspecting():
            if date := date_of(db, part.key):
                return f"the night of {date}"
        return "one night's record"
    known = {"members": "the roster", "settings": "a setting", "meetings": "the calendar"}
    return known.get(part.table, f"the table of {part.table.replace('_', ' ')}")


def date_of(db: sqlite3.Connection, night: str) -> str:
    query = (
        "SELECT json_extract(event, '$.date') FROM entries "
        "WHERE night = ? AND kind IN ('Began', 'Dated') ORDER BY n DESC"
    )
    return next((str(date) for (date,) in db.execute(query, [night]) if date), "")


def upgrade(db: sqlite3.Connection, to: int, spoilt: Collection[StoredPart] | None = None) -> None:
    """Migrate and seal afresh, all or nothing. `spoilt` parts, by default looked for, stay so."""
    version = schema.stated_version(db)
    if version >= to:
        return
    spoilt = set(_unsound(db)) if spoilt is None else spoilt
    scripts = "\n;".join(schema.migrations()[version:to])
    with db:
        db.executescript(
            f"BEGIN IMMEDIATE; {scripts}\n; PRAGMA application_id = {schema.APPLICATION_ID};"
            f"PRAGMA user_version = {to};"
        )
        if version and to == schema.latest():
            _run_steps(db)
        if is_sealed(db):
            _seal(db, spoilt)


def _run_steps(db: sqlite3.Connection) -> None:
    tables: Tables = {}
    for name, columns, _ in schema.tables(db).values():
        if name not in LONG_TABLES:
            rows = db.execute(f"SELECT * FROM {name}")
            tables[name] = [dict(zip(columns, row, strict=True)) for row in rows]
            for row in tables[name]:
                if "member" in row:
                    row["member"] = str(row["member"])
    for member in tables["members"]:
        member["id"] = str(member["id"])
    for step in RECORD_STEPS:
        for kind, id_, value in step(tables):
            db.execute("REPLACE INTO records VALUES (?, ?, ?)", (kind, id_, json.dumps(value)))
    for night in tables["nights"] if LOG_STEPS else ():
        found = db.execute("SELECT * FROM entries WHERE night = ? ORDER BY n", [night["id"]])
        log = [OldEntry(n, at, by, r, kind, json.loads(e)) for _, n, at, by, r, kind, e in found]
        for log_step in LOG_STEPS if log else ():
            log_step(log)
        db.executemany(
            "REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)",
            [(night["id"], e.n, e.at, e.by, e.request, e.kind, json.dumps(e.event)) for e in log],
        )


def salvage_and_upgrade(
    db: sqlite3.Connection, doubted: set[StoredPart], to: sqlite3.Connection
) -> None:
    """A migration may trip over damage, so it is run on a copy of the sound parts alone."""
    spoilt = {*_unsound(db), *doubted}
    upgrade(to, schema.stated_version(db))
    with to:
        to.execute("BEGIN")
        for table in schema.tables(to).values():
            to.execute(f'DELETE FROM "{table.name}"')
            for key in unsealed.keys(db, table):
                if StoredPart(table.name, key) not in spoilt:
                    try:
                        with suspecting():
                            parts.put(to, table, parts.rows_of(db, table, key))
                    except Damaged:
                        spoilt.add(StoredPart(table.name, key))
        for part, seal in parts.seals(db) if is_sealed(db) else ():
            if seal:
                parts.set_seal(to, part, seal)
    upgrade(to, schema.latest(), spoilt)


def rewrite_short_tables(path: Path) -> None:
    """Moving rows between pages leaves copies that secure_delete misses, and this removes them.

    No row changes, so it goes round the triggers and the journal.
    """
    with closing(connect(path)) as db, db:
        db.execute("BEGIN IMMEDIATE")
        for table in schema.tables(db).values():
            if table.name not in LONG_TABLES:
                rows = db.execute(f'SELECT * FROM "{table.name}"').fetchall()
                db.execute(f'DELETE FROM "{table.name}"')
                parts.put(db, table, rows)


def copy(db: sqlite3.Connection, to: Path) -> None:
    """Write a consistent copy that appears whole or not at all."""
    with replacing(to) as draft:
        copy_unsynced(db, draft)


def copy_unsynced(db: sqlite3.Connection, to: Path) -> None:
    with closing(connect(to)) as target:
        target.execute("PRAGMA synchronous = OFF")
        db.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it


def _unsound(db: sqlite3.Connection, skipping: Collection[str] = ()) -> Iterator[StoredPart]:
    for table in schema.tables(db).values():
        if not is_sealed(db):
            yield from unsealed.unreadable(db, table)
        elif table.name not in skipping:
            yield from parts.damaged(db, table)


def _seal(db: sqlite3.Connection, spoilt: Collection[StoredPart]) -> None:
    before = {part: seal.changed for part, seal in parts.seals(db) if seal}
    tables, last = schema.tables(db), before.get(WHOLE, 0)
    found = [
        StoredPart(name, key) for name, table in tables.items() for key in unsealed.keys(db, table)
    ]
    db.execute("DELETE FROM parts")
    for part in dict.fromkeys([*found, *(p for p in (*before, *spoilt) if p.table in tables)]):
        seal = Seal(before.get(part, 0), UNKNOWN)
        if part not in spoilt:
            rows = parts.rows_of(db, tables[part.table], part.key)
            # With no commit to go by, the longer of two logs is the later.
            age = len(rows) if part.table == "entries" else 0
            seal = Seal(before.get(part, age), parts.checksum(rows))
        parts.set_seal(db, part, seal)
        last = max(last, seal.changed)
    parts.set_seal(db, WHOLE, Seal(last))

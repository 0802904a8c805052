"""Opening, checking, migrating and copying one SQLite file."""

import json
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path

from bunco_disk.whole import replacing
from bunco_hub.rules import Refused

_APPLICATION_ID = 0x42554E43  # "BUNC"


class StoreError(Refused):
    """The text names the cause and the fix."""


class Damaged(StoreError):
    pass


def migrations() -> list[str]:
    scripts = (files(__package__) / "migrations").iterdir()
    return [s.read_text("utf-8") for s in sorted(scripts, key=str) if s.name.endswith(".sql")]


def connect(path: Path | None) -> sqlite3.Connection:
    """Open a database, checked and up to date. With no path it lives in memory."""
    if path:
        path.touch(mode=0o600)
    # The demo builds its hub on one thread and runs it on another; only one ever uses it.
    db = sqlite3.connect(path or ":memory:", timeout=10, check_same_thread=False)
    try:
        version = check(db)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA secure_delete = ON")  # or a deleted detail lingers in free space
        if path and 0 < version < len(migrations()):
            copy(db, path.with_name(f"before-upgrade-from-{version}.db"))
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def check(db: sqlite3.Connection) -> int:
    """The format version of a sound database that this release can read."""
    try:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        ours = db.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID
        sound = db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
    except UnicodeDecodeError as error:
        raise Damaged("it is damaged") from error
    except sqlite3.DatabaseError as error:
        if is_damage(error):
            raise Damaged("it is damaged, or is not a Bunco database") from error
        raise
    if not sound or (version and not ours):
        raise Damaged("it is damaged, or is not a Bunco database")
    if version > len(migrations()):
        raise StoreError("it was written by a newer release. Upgrade this one to open it")
    try:  # SQLite checks its pages, but not the values in them
        for (value,) in db.execute("SELECT CAST(value AS BLOB) FROM settings") if version else ():
            json.loads(value)
    except ValueError as error:
        raise Damaged("it is damaged") from error
    return version


def is_damage(error: sqlite3.Error) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def migrate(db: sqlite3.Connection) -> None:
    version = db.execute("PRAGMA user_version").fetchone()[0]
    for number, script in enumerate(migrations()[version:], version + 1):
        db.executescript(
            f"BEGIN IMMEDIATE; {script}\n; PRAGMA application_id = {_APPLICATION_ID};"
            f"PRAGMA user_version = {number}; COMMIT;"
        )


def copy(db: sqlite3.Connection, to: Path) -> None:
    """Write a consistent copy that appears whole or not at all."""
    with replacing(to) as draft, closing(sqlite3.connect(draft)) as target:
        db.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")  # one file, with nothing beside it


def open_read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)

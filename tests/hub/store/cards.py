"""Data folders, and what a failing memory card does to them."""

import json
import shutil
import sqlite3
from contextlib import closing

from click.testing import CliRunner

from bunco_cli import main


def scribble(path, start=4096):
    size = path.stat().st_size
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\xa5" * (size - start))


def rot(path, sound, rotten):
    """Damage that SQLite cannot see, since it is inside a value."""
    content = path.read_bytes()
    assert sound in content
    path.write_bytes(content.replace(sound, rotten))


def tamper(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.executescript(statement)


def under_a_running_hub(store, damage):
    """Nothing that SQLite has cached or logged hides it."""
    store.wait_for_backup()
    store._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    damage(store.folder / "hub.db")
    store._db.execute("PRAGMA shrink_memory")


def lose_the_backups(folder):
    shutil.rmtree(folder / "backups")


def files(folder):
    locked = ("-shm", ".lock")  # they hold no data, and Windows lets nobody else read them
    kept = (path for path in folder.rglob("*") if path.is_file() and not path.name.endswith(locked))
    return {path: path.read_bytes() for path in kept}


def export(folder, *flags):
    result = CliRunner().invoke(main, ["export", "--data", str(folder), *flags])
    assert result.exit_code == 0, result.output
    return result


def records(folder):
    return json.loads(export(folder, "--json").stdout)


def from_dumps(folder):
    """Databases are kept in the repository as SQL."""
    for dump in folder.rglob("*.sql"):
        with closing(sqlite3.connect(dump.with_suffix(".db"))) as db:
            db.executescript(dump.read_text("utf-8"))
        dump.unlink()
    return folder


def holding(folder, text):
    return [path.name for path, content in files(folder).items() if text.encode() in content]

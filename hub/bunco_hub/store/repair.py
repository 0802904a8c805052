"""Building a sound database from a damaged one, its backups and their journals.

Each of these is a *source*. Every part is taken from the source that holds its latest sound copy,
so damage in several files costs nothing unless it hits the same part in all of them. No file is
changed here: the sources and the result are scratch databases.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from bunco_hub.store import database, parts, schema, unsealed
from bunco_hub.store.backups import Backups
from bunco_hub.store.commits import Commit, Sealer
from bunco_hub.store.errors import Damaged, StoreError, suspecting
from bunco_hub.store.parts import UNKNOWN, WHOLE, Seal, StoredPart

_NOT_MISSED = ("night_results", "set_aside")  # a cache, and what changed nothing


class Rebuilt(NamedTuple):
    db: sqlite3.Connection
    losses: list[str]  # in words: what is missing, or is not the latest copy


def rebuild(path: Path, backups: Backups, still_working: Callable[[], None]) -> Rebuilt:
    salvage = _Salvage(still_working)
    with _source(path, doubt=lambda db: doubted(db, backups)) as own:
        if own:
            salvage.take_from(own)
    files = backups.newest_first()
    # Best first. A backup without its journal helps where the journal is what is damaged.
    for backup, journals in [*((f, True) for f in [*files, None]), *((f, False) for f in files)]:
        with _source(backup, backups.commits_since(backup) if journals else ()) as source:
            if source and salvage.take_from(source) and not salvage.lost():
                break
    return salvage.finish()


def doubted(db: sqlite3.Connection, backups: Backups) -> set[StoredPart]:
    """Without checksums, only a database's backups can show which of its parts are damaged."""
    found: set[StoredPart] | None = None
    for backup in [] if database.is_sealed(db) else backups.newest_first():
        with suppress(StoreError), closing(_copy_of(backup)) as copy, suspecting():
            schema.check(copy)
            _redo(copy, backups.commits_since(backup))
            if schema.stated_version(copy) != schema.stated_version(db):
                continue
            if found is None:
                found = set(unsealed.contradicted(db, copy))
            else:  # if an older backup agrees with the database, the newer one is at fault
                found -= {part for part in found if unsealed.same(db, copy, part)}
            if not found:
                break
    return found or set()


@contextmanager
def _source(
    path: Path | None,
    commits: Iterable[Commit] = (),
    doubt: Callable[[sqlite3.Connection], set[StoredPart]] = lambda db: set(),
) -> Iterator[sqlite3.Connection | None]:
    """A copy of a file, with these commits done again, in today's format. None if unusable."""
    with ExitStack() as stack:
        usable = None
        with suppress(StoreError), suspecting():
            db = stack.enter_context(closing(_copy_of(path)))
            db.execute(f"PRAGMA user_version = {schema.true_version(db)}")
            _redo(db, commits)
            if not schema.stated_version(db):
                database.upgrade(db, schema.latest())  # which gives the rows that a new hub has
            elif schema.stated_version(db) < schema.latest():
                old, db = db, stack.enter_context(closing(database.connect("")))
                database.salvage_and_upgrade(old, doubt(old), db)
            usable = db
        yield usable


def _copy_of(path: Path | None) -> sqlite3.Connection:
    with ExitStack() as unless_usable, suspecting():
        copy = unless_usable.enter_context(closing(database.connect("")))
        copy.execute("PRAGMA writable_schema = ON")  # with this, SQLite reads past a bad table
        if path and path.exists():
            with closing(database.open_as_it_lies(path)) as db:
                db.execute("PRAGMA writable_schema = ON")
                db.backup(copy)
            database.check_writable(copy)
        unless_usable.pop_all()
    return copy


def _redo(db: sqlite3.Connection, commits: Iterable[Commit]) -> None:
    version = schema.stated_version(db)
    done = parts.last_commit(db) if database.is_sealed(db) else -1
    for commit in commits:
        if version < commit.version <= schema.latest():
            db.commit()
            database.upgrade(db, version := commit.version)
        if commit.version == version and commit.number > done:
            if not db.in_transaction:
                db.execute("BEGIN")
            with suppress(Damaged, KeyError, TypeError), suspecting():  # its parts will not check
                commit.redo(db)
    db.commit()


class _Salvage:
    def __init__(self, still_working: Callable[[], None]) -> None:
        self._still_working = still_working
        self._db = database.connect("")
        database.upgrade(self._db, schema.latest())
        self._tables = schema.tables(self._db)
        self._latest: dict[StoredPart, Seal] = {}  # that any source knows of
        self._held: dict[StoredPart, Seal] = {}
        self._names: dict[StoredPart, str] = {}

    def take_from(self, source: sqlite3.Connection) -> bool:
        """Whether every one of its seals could be read."""
        seals: dict[StoredPart, Seal | None] = {WHOLE: None}
        try:
            with suspecting():
                seals.update(parts.seals(source))
        except Damaged:
            seals[WHOLE] = None
        for part, seal in seals.items():
            self._still_working()
            if seal is None:
                continue
            latest = self._latest.get(part)
            if not latest or _rank(seal) > _rank(latest):
                self._latest[part] = seal
            held = self._held.get(part)
            better = not held or seal.changed > held.changed or held != seal == self._latest[part]
            if better and part.table in self._tables and not self._take(source, part, seal):
                self._names.setdefault(part, database.describe(source, part))
        return None not in seals.values()

    def lost(self) -> list[StoredPart]:
        nights = {id_ for (id_,) in self._db.execute("SELECT id FROM nights")}
        return [
            part
            for part, seal in self._latest.items()
            if part.table in self._tables
            and part.table not in _NOT_MISSED
            and self._held.get(part, Seal()).checksum != seal.checksum
            # Where there were no checksums, damage to a night's id can make one up.
            and not (
                seal.checksum == UNKNOWN and part.table == "entries" and part.key not in nights
            )
        ]

    def finish(self) -> Rebuilt:
        db = self._db
        last = max((seal.changed for seal in self._latest.values()), default=0)
        parts.set_seal(db, WHOLE, Seal(last))
        sealer = Sealer(db)
        db.execute("BEGIN")
        for part in self.lost():
            if part.table == "members" and part not in self._held:
                db.execute(_MEMBER_FROM_HER_NIGHTS, {"id": part.key})
        db.execute(_NIGHTS_FROM_THEIR_LOGS)
        sealer.commit()
        parts.reserve_ids(db)
        names = (self._names.get(part) or database.describe(db, part) for part in self.lost())
        return Rebuilt(db, list(dict.fromkeys(names)))

    def _take(self, source: sqlite3.Connection, part: StoredPart, seal: Seal) -> bool:
        table = self._tables[part.table]
        with suppress(Damaged), suspecting():
            rows = parts.rows_of(source, table, part.key)
            if parts.checksum(rows) == seal.checksum:
                with self._db as db:
                    db.execute("BEGIN")
                    db.execute(f"DELETE {parts.where(table)}", [part.key])
                    insert = f'INSERT INTO "{table.name}" VALUES ({parts.marks(table.columns)})'
                    db.executemany(insert, rows)
                    parts.set_seal(db, part, seal)
                self._held[part] = seal
                return True
        return False


def _rank(seal: Seal) -> tuple[int, bool]:
    return seal.changed, seal.checksum != UNKNOWN


# Other rows refer to a member, so one who is lost is put back, under the name that she played by.
_MEMBER_FROM_HER_NIGHTS = """
    INSERT INTO members (id, kind, name) VALUES (:id, 'guest', coalesce(
        (SELECT json_extract(event, '$.name') FROM entries
         WHERE kind = 'CheckedIn' AND json_extract(event, '$.player') = CAST(:id AS TEXT)),
        'Lost name ' || :id))
"""
_NIGHTS_FROM_THEIR_LOGS = """
    INSERT INTO nights (id) SELECT key FROM parts
    WHERE of_table = 'entries' AND checksum > 0 AND key NOT IN (SELECT id FROM nights)
"""

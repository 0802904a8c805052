"""Checking a backup, comparing it with what the hub holds, and restoring it with later nights."""

import json
import shutil
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from bunco_hub.rules import replay
from bunco_hub.store import codec, database, parts, schema
from bunco_hub.store.commits import Sealer
from bunco_hub.store.errors import Damaged, LostNight, StoreError
from bunco_hub.store.parts import Row, Seal, StoredPart
from bunco_hub.store.store import Store

_NEVER_AN_ID = ("name", "theme", "rules", "prize", "prizes")  # among an event's fields
_ALL_NAMES = "SELECT id, name FROM members UNION SELECT member, name FROM former_names"
_NAMELESS = "SELECT id FROM members WHERE name IN ('', 'Former player ' || id)"


@dataclass(frozen=True)
class Backup:
    """A file that has been checked in full, and brought to today's format."""

    path: Path
    lengths: Mapping[str, int]  # of each night's log
    dates: list[str]  # of the nights that have one, in order
    members: Mapping[int, str]
    names: frozenset[tuple[int, str]]  # each that a member has, or once had
    nameless: frozenset[int]  # merged, or forgotten
    people: int  # on its roster
    club: str
    in_mid_night: bool


@dataclass(frozen=True)
class LaterNight:
    """A night of which the hub holds more than the backup does."""

    id: str
    date: str
    players: frozenset[str]
    rounds: int
    partly_held: bool


@dataclass(frozen=True)
class Comparison:
    nights: list[LaterNight]
    players: list[str]  # not on the backup's roster, and kept with those nights
    others: list[str]  # not on it, and lost either way

    @property
    def lacks_a_night(self) -> bool:
        return any(night.players and not night.partly_held for night in self.nights)


def take_in(store: Store, file: BinaryIO) -> Backup:
    """Slow, and safe on any thread. Raises StoreError with the cause if it cannot be restored."""
    with _nothing_changed(), ExitStack() as unless_sound:
        path = store.passing_file()
        unless_sound.callback(path.unlink)
        with path.open("wb") as copy:
            shutil.copyfileobj(file, copy)
        backup = _examine(path)
        unless_sound.pop_all()
        return backup


def _examine(path: Path) -> Backup:
    with closing(database.connect(path)) as db:
        database.check(db)
        database.check_writable(db)
        if not schema.stated_version(db):
            raise Damaged("it is not a Bunco backup")
        db.execute("PRAGMA journal_mode = DELETE")
        database.upgrade(db, schema.latest(), spoilt=())
        lengths = {night: length for night, length in db.execute(database.LOG_LENGTHS) if length}
        log = parts.rows_of(db, schema.tables(db)["entries"], _tonight(db))
        return Backup(
            path,
            lengths,
            sorted(filter(None, (database.date_of(db, night) for night in lengths))),
            dict(db.execute("SELECT id, name FROM members")),
            frozenset(db.execute(_ALL_NAMES)),
            frozenset(id_ for (id_,) in db.execute(_NAMELESS)),
            db.execute("SELECT count(*) FROM members WHERE merged_into IS NULL").fetchone()[0],
            db.execute("SELECT club FROM schedule").fetchone()[0],
            in_mid_night=bool(log) and replay(map(codec.entry, log)).stage != "over",
        )


def compare(store: Store, backup: Backup) -> Comparison:
    nights = []
    for night, length in store.log_lengths().items():
        if length > backup.lengths.get(night, 0):
            with suppress(LostNight):
                nights.append(_later_night(night, store.log_rows(night), night in backup.lengths))
    playing = {player for night in nights for player in night.players}
    known = _same_people(store, backup)
    roster = store.read("SELECT id, name FROM members WHERE merged_into IS NULL ORDER BY name")
    unknown = [(str(id_) in playing, name) for id_, name in roster if id_ not in known]
    return Comparison(
        nights,
        [name for plays, name in unknown if plays],
        [name for plays, name in unknown if not plays],
    )


def restore(store: Store, backup: Backup, keeping: list[LaterNight]) -> None:
    """Replace all that the hub holds with the backup, but for these nights and their players."""
    with _nothing_changed():
        with closing(database.connect(backup.path)) as db:
            sealer = Sealer(db)
            db.execute("BEGIN")
            _reserve_our_ids(store, db)
            if _same_club(store, backup):
                _keep_revisions(store, db)
            ids = _add_players(store, backup, db, keeping)
            for night in keeping:
                _add_night(store, db, night.id, ids)
            # Unless the backup is of a night in progress, and nothing was played here.
            if keeping and (any(night.rounds for night in keeping) or not backup.in_mid_night):
                _stay_on_tonight(store, db)
            sealer.commit()
        store.replace_with(backup.path)
    backup.path.unlink(missing_ok=True)


@contextmanager
def _nothing_changed() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, StoreError) as error:
        cause = str(error).rstrip(".")
        raise StoreError(f"That file cannot be restored: {cause}. Nothing changed.") from error


def _tonight(db: sqlite3.Connection) -> Any:
    row = db.execute("SELECT value FROM settings WHERE key = 'night'").fetchone()
    return json.loads(row[0]) if row else None


def _later_night(id_: str, rows: list[Row], partly_held: bool) -> LaterNight:
    def each(*kinds: str) -> list[Any]:
        return [json.loads(text) for *_, kind, text in rows if kind in kinds]

    players = frozenset(event["player"] for event in each("CheckedIn"))
    rounds = max((event["round"] for event in each("Rang")), default=0)
    return LaterNight(id_, each("Began", "Dated")[-1]["date"], players, rounds, partly_held)


def _same_people(store: Store, backup: Backup) -> dict[int, int]:
    """The backup's id for each of our members that it knows. No two get the same one.

    An id alone proves nothing: a hub that was set up afresh, or from an older backup, has given
    the same ids to other people.
    """
    ours = dict(store.read("SELECT id, name FROM members"))
    found: dict[int, int] = {}
    if _same_club(store, backup):
        alike = {id_ for id_, _ in backup.names.intersection(store.read(_ALL_NAMES))}
        alike |= backup.nameless | {id_ for (id_,) in store.read(_NAMELESS)}
        found = {id_: id_ for id_ in alike if id_ in ours and id_ in backup.members}
    free = {n.casefold(): id_ for id_, n in backup.members.items() if n and id_ not in found}
    for id_, name in ours.items():
        if id_ not in found and name.casefold() in free:
            found[id_] = free.pop(name.casefold())
    return found


def _same_club(store: Store, backup: Backup) -> bool:
    return store.read("SELECT club FROM schedule") == [(backup.club,)]


def _keep_revisions(store: Store, db: sqlite3.Connection) -> None:
    """People's calendars would ignore an event whose revision had gone back."""
    db.executemany(
        "INSERT INTO calendar_events (meeting, revision, digest, day) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (meeting) DO UPDATE SET revision = excluded.revision, "
        "digest = excluded.digest, day = excluded.day WHERE excluded.revision > revision",
        store.read("SELECT meeting, revision, digest, day FROM calendar_events"),
    )


def _reserve_our_ids(store: Store, db: sqlite3.Connection) -> None:
    """Pages that are still open and the trays' records may name them."""
    for (highest,) in store.read("SELECT seq FROM sqlite_sequence WHERE name = 'members'"):
        if highest and parts.seal_of(db, StoredPart("members", highest)) == Seal():
            parts.set_seal(db, StoredPart("members", highest), Seal())
    parts.reserve_ids(db)


def _add_players(
    store: Store, backup: Backup, db: sqlite3.Connection, nights: list[LaterNight]
) -> dict[str, str]:
    """Gives the ids that had to change."""
    table, known = schema.tables(db)["members"], _same_people(store, backup)
    playing = {player for night in nights for player in night.players}
    rows = store.read("SELECT * FROM members ORDER BY merged_into IS NOT NULL")
    merged_into = table.columns.index("merged_into")
    playing |= {str(row[merged_into]) for row in rows if str(row[0]) in playing}
    for ours, *details in rows:
        if str(ours) in playing and ours not in known:
            row = [None if ours in backup.members else ours, *details]
            row[merged_into] = known.get(row[merged_into] or 0)
            insert = f"INSERT INTO members VALUES ({parts.marks(row)}) RETURNING id"
            [(known[ours],)] = db.execute(insert, row)
    return {str(ours): str(theirs) for ours, theirs in known.items() if ours != theirs}


def _add_night(store: Store, db: sqlite3.Connection, night: str, ids: dict[str, str]) -> None:
    db.execute("INSERT OR IGNORE INTO nights (id) VALUES (?)", [night])
    for table in schema.tables(db).values():
        if table.key == "night":
            db.execute(f"DELETE {parts.where(table)}", [night])
            if table.name == "entries":
                parts.put(db, table, (_renumbered(row, ids) for row in store.log_rows(night)))
            elif table.name != "night_results":
                parts.put(db, table, store.read(f"SELECT * {parts.where(table)}", [night]))


def _renumbered(row: Row, ids: dict[str, str]) -> Row:
    def renumber(value: Any) -> Any:
        if isinstance(value, dict):
            return {k: v if k in _NEVER_AN_ID else renumber(v) for k, v in value.items()}
        if isinstance(value, list):
            return list(map(renumber, value))
        return ids.get(value, value) if isinstance(value, str) else value

    return (*row[:-1], json.dumps(renumber(json.loads(row[-1])))) if ids else row


def _stay_on_tonight(store: Store, db: sqlite3.Connection) -> None:
    """With the trays as they are now, so that none sends its rolls a second time."""
    tables = schema.tables(db)
    tonight = store.setting("night")
    held = db.execute("SELECT 1 FROM nights WHERE id = ?", [tonight]).fetchone()
    keys = ("trays", "night" if held else "")
    parts.put(
        db, tables["settings"], store.read("SELECT * FROM settings WHERE key IN (?, ?)", keys)
    )
    parts.put(db, tables["cursors"], store.read("SELECT * FROM cursors"))

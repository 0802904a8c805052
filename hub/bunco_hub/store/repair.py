"""Building a sound database from the latest sound copy of each row, wherever that lies."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

from bunco_hub.phrases import plural
from bunco_hub.store import codec, database, rows
from bunco_hub.store.database import Database
from bunco_hub.store.errors import DISK_ERRORS, Damaged, suspecting
from bunco_hub.store.rows import Row, Shelves, to_json

WHOLE_NIGHT = "whole night"
_NOT_MISSED = {"results", "set_aside", "cursor", "store"}  # no part of the club's record


def rebuild(
    db: Database, file: Path, backups: list[Path], known: list[Row], working: Callable[[], None]
) -> tuple[bool, list[str]]:
    """Fill an empty database. Gives whether it is sure to be whole, and what it is known to lack.

    `known` are the rows that a running hub holds in memory, and `backups` go from the newest.
    """
    salvage = _Salvage(db, working)
    salvage.take(chain(known, _rows_in(file)))
    own_head = salvage.head
    for path in backups:
        salvage.take(_commits_in(path) if path.suffix == ".journal" else _rows_in(path))
        if salvage.is_whole():
            break
    # A journal that was cut short looks whole, so only the database's own head proves the end.
    sure = own_head is not None and own_head.stamp == salvage.latest > 0
    return sure, salvage.finish()


def notice(db: Database, sure: bool, lost: list[str], *, for_good: bool) -> str:
    """What the hostess is told of a rebuilt database, which is no more than is known."""
    told = "The hub's database is damaged, so its backups were read too."
    if for_good:
        told = "The hub's database was damaged, and has been rebuilt from what could be read."
    if sure and not lost:
        return f"{told} Nothing is missing."
    if not database.read_head(db).value["sums"].keys() & {"member", "night"}:
        return (
            "The hub's database was damaged. No night or member could be read, so any that it "
            "held are missing. Restore a backup if you have one."
        )
    if nights := lost.count(WHOLE_NIGHT):
        lost = [plural(nights, WHOLE_NIGHT), *(what for what in lost if what != WHOLE_NIGHT)]
    if lost := list(dict.fromkeys(lost)):
        what = ", ".join(lost[:5]) + (" and more" if lost[5:] else "")
        told += f" This could not all be brought back: {what}."
    if not sure:
        told += " The hub cannot tell how much of the latest play and changes it has lost, if any."
    return f"{told} Check History and the roster. Restore a backup if you have one."


def _rows_in(path: Path) -> Iterator[Row]:
    """SQLite stops at the first damage, but only it can read a row that is longer than a page."""
    yield from rows.found_in(path)
    yield from rows.found_in(Path(f"{path}-wal"))
    for table in ("head", "records", "entries"):
        with (
            suppress(Damaged, *DISK_ERRORS),
            suspecting(),
            closing(database.open_read_only(path)) as db,
        ):
            db.execute("PRAGMA writable_schema = ON")  # with this, it reads a file cut short
            lines = (line for (line,) in db.execute(f"SELECT line FROM {table}"))
            yield from filter(None, map(rows.parse, lines))


def _commits_in(journal: Path) -> Iterator[Row]:
    """A commit counts only once its head is written."""
    commit = []
    for row in rows.found_in(journal):
        commit.append(row)
        if row.table == "head":
            yield from commit
            commit.clear()


class _Salvage:
    def __init__(self, db: Database, still_working: Callable[[], None]) -> None:
        self.head: Row | None = None
        self.latest = 0
        self._db, self._still_working = db, still_working
        self._shelves: Shelves = {}
        self._whole: set[Row] = set()  # nights
        db.create_function("stamp", 1, lambda line: row.stamp if (row := rows.parse(line)) else 0)
        db.execute("BEGIN")

    def take(self, found: Iterable[Row]) -> None:
        for count, row in enumerate(found):
            if count % 10_000 == 0:
                self._still_working()
            self.latest = max(self.latest, row.stamp)
            if row.table == "entries":
                self._db.execute(
                    "INSERT INTO entries VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET "
                    "line = excluded.line WHERE line != excluded.line AND stamp(line) < ?",
                    (row.kind, row.id, row.line(), row.stamp),
                )
            elif row.table == "head":
                self.head = max(row, self.head or row)
            else:
                shelf = self._shelves.setdefault(row.kind, {})
                shelf[row.id] = max(row, shelf.get(row.id, row))

    def is_whole(self) -> bool:
        return self._unsound_kinds() == [] and not any(self._cut_nights())

    def finish(self) -> list[str]:
        kinds = self._unsound_kinds()
        lost = [database.in_words(kind) for kind in kinds or () if kind not in _NOT_MISSED]
        if kinds is None or "night" in kinds:
            self._find_nights()
        for night, log in list(self._cut_nights()):
            lost.append(f"the end of {codec.night_in_words(log)}" if log else WHOLE_NIGHT)
            self._keep(night.id, log, night.value["began"])
        database.drop_stray_entries(self._db, self._shelves.get("night", {}))
        if (kinds is None or "member" in kinds) and self._find_members():
            lost.append(database.in_words("member"))
        head = rows.head(self.latest + 1, rows.sums_of(self._shelves))
        database.write(self._db, [*rows.on(self._shelves), head])
        self._db.commit()
        return lost

    def _unsound_kinds(self) -> list[str] | None:
        """None if the last commit's head is lost, so that there is no telling."""
        if not self.head or self.head.stamp < self.latest:
            return None
        return database.unsound_kinds(self.head, self._shelves)

    def _cut_nights(self) -> Iterator[tuple[Row, list[Row]]]:
        """A log is kept only as far as its first gap, since every later score would be wrong."""
        for night in set(self._shelves.get("night", {}).values()) - self._whole:
            self._still_working()
            log = database.read_entries(self._db, night.id, 0, night.value["length"])
            if database.vouches_for(night, log):
                self._whole.add(night)
            else:
                yield night, log

    def _find_nights(self) -> None:
        """Entries that outlived their night's record."""
        nights = self._shelves.get("night", {})
        for id_, last in self._db.execute(
            "SELECT kind, max(id) FROM entries GROUP BY 1"
        ).fetchall():
            night = nights[id_].value if id_ in nights else {"began": self.latest, "length": 0}
            if last > night["length"]:
                log = database.read_entries(self._db, id_, 0, last)
                self._keep(id_, log, night["began"], length=last)

    def _find_members(self) -> bool:
        """Whoever played comes back as a guest. Any sound copy of her entry has a later stamp."""
        members, found = self._shelves.setdefault("member", {}), dict[str, str]()
        for night in self._shelves.get("night", {}).values():
            found |= codec.players_in(database.read_log(self._db, night))
        lost = found.keys() - members.keys()
        for id_ in lost:
            members[id_] = Row(0, "member", id_, to_json({"name": found[id_], "kind": "guest"}))
        if not members:
            del self._shelves["member"]
        return bool(lost)

    def _keep(self, id_: str, log: list[Row], began: int, **known: int) -> None:
        night = rows.night_with(log, {"began": began}) | known
        shelf = self._shelves.setdefault("night", {})
        shelf[id_] = Row(self.latest + 1, "night", id_, to_json(night))

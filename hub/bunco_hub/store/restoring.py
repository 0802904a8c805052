"""What a backup would add to the store. No night on either side is dropped."""

import asyncio
import json
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, Literal

from bunco_hub.store import codec, database, rows, upgrades
from bunco_hub.store.errors import DISK_ERRORS, StoreError, suspecting
from bunco_hub.store.rows import FORMAT, Row, Shelves
from bunco_hub.store.store import ROWS_A_TURN, Store

_NOBODY = {"hub", upgrades.BY_UPGRADE}
_REWRITTEN = {"name", "rules", *upgrades.REWRITTEN}  # by taking a name off, or by an upgrade


@dataclass
class Backup:
    """A copy of a file, checked in full and in today's format."""

    path: Path
    shelves: Shelves = field(default_factory=dict)
    nights: dict[str, dict[str, int]] = field(default_factory=dict)
    dates: dict[str, str] = field(default_factory=dict)
    players: dict[str, dict[str, str]] = field(default_factory=dict)
    tonight: str | None = None
    in_mid_night: bool = False
    _new_ids: dict[str, str] = field(default_factory=dict)

    def close(self) -> None:
        self.path.unlink(missing_ok=True)

    def log(self, night: str) -> list[Row]:
        with closing(database.open_read_only(self.path)) as db:
            log = database.read_log(db, self.shelves["night"][night])
        return upgrades.under(self._new_ids, log)

    def _examine(self, ours: Shelves) -> None:
        with closing(database.open_read_only(self.path)) as db:
            version = database.version(db)
        if version < FORMAT:
            upgrades.upgrade_backup(self.path)
        with closing(database.open_read_only(self.path)) as db:
            database.check(db, logs=False)
            _, theirs = database.read_records(db)
        self._new_ids = upgrades.ids_told_apart(ours, theirs)
        self.shelves = rows.shelved(upgrades.under(self._new_ids, rows.on(theirs)))
        tonight = self.shelves.get("setting", {}).get("night")
        for id_, night in self.shelves.get("night", {}).items():
            if log := self.log(id_):
                self.nights[id_] = rows.night_with(log, {"began": night.value["began"]})
                self.dates[id_], self.players[id_] = codec.date_of(log), codec.players_in(log)
                if tonight and tonight.value == id_:
                    self.tonight, self.in_mid_night = id_, codec.night(log).stage != "over"


async def take_in(store: Store, file: BinaryIO) -> Backup:
    """Raises StoreError with the cause if it cannot be restored."""
    ours = {kind: dict(shelf) for kind, shelf in store.shelves.items()}

    def examine() -> None:
        with backup.path.open("wb") as copy:
            shutil.copyfileobj(file, copy)
        backup._examine(ours)

    with nothing_changed(), ExitStack() as unless_sound, suspecting():
        backup = Backup(store.passing_file())
        unless_sound.callback(backup.close)
        await asyncio.to_thread(examine)
        unless_sound.pop_all()
    return backup


@contextmanager
def nothing_changed() -> Iterator[None]:
    try:
        yield
    except (*DISK_ERRORS, StoreError) as error:
        cause = str(error).rstrip(".")
        raise StoreError(f"That file cannot be restored: {cause}. Nothing changed.") from error


@dataclass(frozen=True)
class Addition:
    """What becomes of one of the backup's nights."""

    theirs: str
    ours: str
    how: Literal["held", "new", "longer", "second"]
    was: dict[str, int] | None = None  # our record of it
    replacing: tuple[Row, ...] = ()  # its entries that take the place of ours


async def additions(store: Store, backup: Backup) -> list[Addition]:
    """A night that was played on in two ways is kept as two, whose ids begin alike."""
    families, found = dict[str, dict[str, dict[str, int]]](), list[Addition]()
    for id_, night in store.all("night").items():
        families.setdefault(id_.partition("-")[0], {})[id_] = night
    for id_, night in backup.nights.items():
        family = families.get(id_.partition("-")[0], {})
        same = (k for k, v in family.items() if v | {"began": 0} == night | {"began": 0})
        if held := next(same, None):
            found.append(Addition(id_, held, "held"))
        elif not family:
            found.append(Addition(id_, id_, "new"))
        else:
            taken = {each.ours for each in found if each.how != "held"}
            found.append(await _among(store, backup, id_, family, taken))
    return found


async def _among(
    store: Store, backup: Backup, id_: str, family: dict[str, dict[str, int]], taken: set[str]
) -> Addition:
    theirs = await asyncio.to_thread(backup.log, id_)
    found = Addition(id_, _unused(id_, {*family, *taken}, {*backup.nights}), "second")
    for other, record in family.items():
        ours = await store.log_in_turns(other) if record["length"] else []
        differing = [(a, b) for a, b in zip(ours, theirs, strict=False) if a.text != b.text]
        parted = (b.id - 1 for a, b in differing if not _is_same_entry(a, b))
        shared = next(parted, min(len(ours), len(theirs)))
        # What a hub did by itself makes a log longer, but is no second way to have played.
        if _authors(theirs, after=shared) <= (_NOBODY if ours[shared:] else set()):
            return Addition(id_, other, "held")
        if _authors(ours, after=shared) <= _NOBODY and other not in taken:
            found = Addition(id_, other, "longer", record, tuple(b for _, b in differing))
    return found


def _is_same_entry(one: Row, other: Row) -> bool:
    """Made at one moment by one hand, though it may have been rewritten on either side since."""
    a, b = codec.log_row(one), codec.log_row(other)
    if (a.at, a.by, a.request) != (b.at, b.by, b.request):
        return False
    if a.kind != b.kind:
        return upgrades.BLANK in (a.event, b.event)
    first, second = json.loads(a.event), json.loads(b.event)
    alike = all(first[field] == second.get(field) for field in first.keys() - _REWRITTEN)
    return alike or bool(a.request) or a.by == "hub"


def _authors(log: list[Row], after: int) -> set[str]:
    """Of the later entries, but for those that only change a name or undo one another."""
    undid = codec.events(log[after:], "Renamed", "Undid")
    idle = {n for n, event in undid.items() if all(k > after for k in event.get("entries", ()))}
    return {codec.log_row(row).by for row in log[after:] if row.id not in idle}


def _unused(id_: str, ours: set[str], theirs: set[str]) -> str:
    ids = (f"{id_.partition('-')[0]}-{n}" for n in range(2, len(ours) + len(theirs) + 3))
    return id_ if id_ not in ours else next(each for each in ids if each not in ours | theirs)


async def stage(store: Store, backup: Backup, addition: Addition) -> list[Row]:
    """Copy a night's log in, unseen. Gives the rows whose commit will make it part of the club."""
    log = await asyncio.to_thread(backup.log, addition.theirs)
    held = addition.was["length"] if addition.was else 0
    for start in range(held, len(log), ROWS_A_TURN):
        store.stage([row._replace(kind=addition.ours) for row in log[start : start + ROWS_A_TURN]])
        await asyncio.sleep(0)
    return [row._replace(kind=addition.ours) for row in addition.replacing]

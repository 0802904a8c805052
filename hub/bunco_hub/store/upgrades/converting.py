"""Turning an earlier release's database, mended from its backups if need be, into today's."""

import json
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from bunco_disk.whole import replacing
from bunco_hub.store import codec, database, rows
from bunco_hub.store.codec import LogRow
from bunco_hub.store.errors import Damaged
from bunco_hub.store.repair import WHOLE_NIGHT
from bunco_hub.store.rows import Row, to_json
from bunco_hub.store.upgrades import member_ids
from bunco_hub.store.upgrades.old import OldEntry, Record, Tables
from bunco_hub.store.upgrades.old_files import OldFile, Parts, Rows, blank, columns, commit_in
from bunco_hub.store.upgrades.steps import LOG_STEPS, RECORD_STEPS


@dataclass
class Upgraded:
    version: int
    damaged: bool = False
    lost: list[str] = field(default_factory=list)  # in words


def folder_into(
    db: database.Database, file: Path, backups: list[Path], working: Callable[[], None]
) -> Upgraded | None:
    """Fill an empty database. None if the folder is not an earlier release's."""
    journals = sorted(path for path in backups if path.suffix == ".journal")
    with ExitStack() as stack:

        def opened(path: Path, journals: list[Path]) -> list[OldFile]:
            working()
            with suppress(Damaged):
                if path.exists():
                    return [stack.enter_context(closing(OldFile(path, journals)))]
            return []

        own = opened(file, [])
        if not own and any(next(rows.found_in(path), None) for path in (file, *backups[:2])):
            return None
        sources = list(own)
        if not (own and _is_vouched_for(own[0], journals)):
            for path in (path for path in backups if path.suffix == ".db"):
                sources += opened(path, [each for each in journals if each.stem >= path.stem])
        if not sources:
            return None
        sources.sort(key=lambda source: -source.last_commit)
        found = _convert(db, sources, working)
        found.damaged |= sources[:1] != own
        return found


def upgrade_backup(path: Path) -> None:
    """In place. Raises Damaged, with the cause, unless it is whole."""
    with (
        replacing(path) as draft,
        closing(OldFile(path)) as old,
        closing(database.create(draft)) as db,
    ):
        for what in _convert(db, [old], lambda: None).lost:
            raise Damaged(f"{'a night' if what == WHOLE_NIGHT else what} is damaged")


def _is_vouched_for(old: OldFile, journals: list[Path]) -> bool:
    """So that a sound database is upgraded without a copy of each of its backups."""
    lines = journals[-1].read_bytes().splitlines()[::-1] if journals else []
    journalled = next(filter(None, map(commit_in, lines)), [3, 0])[1]
    return (
        old.last_commit >= max(journalled, 1)
        and all(parts is not None and all(parts.values()) for parts in old.tables().values())
        and None not in map(old.log, old.night_ids())
    )


def _convert(
    db: database.Database, sources: list[OldFile], working: Callable[[], None]
) -> Upgraded:
    found = Upgraded(sources[0].version)
    tables = _tables(sources, found)
    new_id = member_ids.renumber(tables, 0 if found.lost else sources[0].last_member)
    nights = dict.fromkeys(night["id"] for night in tables["nights"])
    for source in sources if found.damaged or found.version == 2 else ():
        nights |= dict.fromkeys(filter(source.log, source.night_ids()))
    records: list[Record] = [record for step in RECORD_STEPS for record in step(tables)]
    debuts: dict[str, str] = {}
    stamp = sources[0].last_commit + 1  # so that of two old files, the later has the higher
    db.execute("BEGIN")
    for place, night in enumerate(nights):
        working()
        log = _log(sources, night, found)
        stamp += len(log)
        member_ids.renumber_players(night, log, new_id, debuts)
        for step in LOG_STEPS if log else ():
            step(log)
        entries = [
            LogRow(night, e.n, e.at, e.by, e.request, e.kind, to_json(e.event)).row(1) for e in log
        ]
        database.write(db, entries)
        records.append(("night", night, rows.night_with(entries, {"began": place})))
    records += member_ids.records(tables, debuts)
    shelves = rows.shelved(Row(stamp, kind, id_, to_json(value)) for kind, id_, value in records)
    database.write(db, [*rows.on(shelves), rows.head(stamp, rows.sums_of(shelves))])
    db.commit()
    return found


def _tables(sources: list[OldFile], found: Upgraded) -> Tables:
    """Each part from the first source in which it is sound."""
    offered, tables = [source.tables() for source in sources], Tables()
    if sources[0].version == 2 and offered[1:]:
        _doubt_names(offered[0], offered[1:])
    with closing(blank(3)) as model:
        for name, names in columns(model).items():
            copies = [copy for each in offered if (copy := each[name]) is not None]
            keys = copies[0] if copies else {}
            parts = [next(filter(None, (copy.get(key) for copy in copies)), None) for key in keys]
            found.damaged |= offered[0][name] is None or not all(keys.values())
            if not (copies and all(parts)):
                found.lost.append(database.in_words(name.removesuffix("s")))
            kept = (row for part in parts for row in part or ())
            tables[name] = [dict(zip(names, row, strict=True)) for row in kept]
    return tables


def _doubt_names(own: dict[str, Parts | None], backups: list[dict[str, Parts | None]]) -> None:
    """With no checksums, a name is damaged if no backup has it and no renaming was noted."""
    members, renamed = own["members"] or {}, own["former_names"] or {}
    for id_, part in members.items():
        earlier = {copy[0][1] for each in backups if (copy := (each["members"] or {}).get(id_))}
        explained = (*earlier, "", f"Former player {id_}")
        if part and earlier and not renamed.get(id_) and part[0][1] not in explained:
            members[id_] = None


def _log(sources: list[OldFile], night: str, found: Upgraded) -> list[OldEntry]:
    """The longest copy that most others agree with, since version 2 has no checksums.

    A tie goes to the oldest file, which was written when there had been least time for damage.
    """
    offered = [source.log(night) for source in sources]
    copies = [log for log in reversed(offered) if log]

    def support(log: Rows) -> tuple[int, int]:
        return sum(log[: len(other)] == other[: len(log)] for other in copies), len(log)

    best = max(copies, key=support, default=[])
    found.damaged |= best != offered[0]
    if not best and offered[0] is None:
        best = max((source.start_of(night) for source in sources), key=len)
        night_of = codec.night_in_words(LogRow._make(row).row(0) for row in best)
        found.lost.append(f"the end of {night_of}" if best else WHOLE_NIGHT)
    return [
        OldEntry(n, at, by, r, kind, json.loads(event)) for _, n, at, by, r, kind, event in best
    ]

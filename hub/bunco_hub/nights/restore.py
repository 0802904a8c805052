"""Adding a backup to the club: every night on either side, and the later of each record."""

import datetime as dt
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from bunco_hub.club.calendar.records import clear_places
from bunco_hub.club.roster.members import Member, Roster
from bunco_hub.club.roster.uniting import Side, unite
from bunco_hub.dates import full_day
from bunco_hub.nights.names import free_chairs
from bunco_hub.phrases import plural
from bunco_hub.rules import Night
from bunco_hub.store import Records, RecordsDraft, Store, TryAgain, restoring, rows
from bunco_hub.store.records import TRACES
from bunco_hub.store.restoring import Addition, Backup
from bunco_hub.store.rows import Row, Shelves

NOTHING_NEW = "This hub already has all that the backup can add. Nothing changes."
_NOT_BY_STAMP = {"night", "cursor", "set_aside", "results", "change", "store"}
_THIS_HUBS = {("setting", "night"), ("setting", "trays")}
_IN_WORDS = {
    **dict.fromkeys(("calendar", "calendar_event", "meeting", "planned", "chore"), "the calendar"),
    "reply": "replies",
    "house_rules": "the house rules",
    "levels": "brightness and volume",
    "left_out": "which nights are left out",
}
_SHOWN = {
    "name": "name",
    "standing": "standing",
    "hosts": "hosting",
    "email": "e-mail",
    "phone": "phone",
    "address": "address",
}
_MOST_NAMED = 24


@dataclass
class Union:
    """What a restore would write, and what to tell her of it."""

    draft: RecordsDraft
    later: list[Row]  # the backup's records that are later than ours
    news: list[str] = field(default_factory=list)
    concerns_tables: bool = False
    people: list[Member] = field(default_factory=list)  # as either side had them


async def preview(store: Store, backup: Backup, tonight: Night | None) -> Union:
    with restoring.nothing_changed():
        return union(store, backup, await restoring.additions(store, backup), tonight)


def passed_over(restored: Records, backup: Backup) -> list[str]:
    """What the backup has otherwise. A wrong clock may have made it seem the earlier."""
    roster, names = Roster(restored), []
    for id_, there in _side(backup.shelves).items():
        her = roster.member(id_)
        if there and her and not there.merged_into and not _is_outdated(there, her):
            names += [f"{her.name} ({fields})"] if (fields := _differing(there, her)) else []
    parts = {
        part
        for row in rows.on(backup.shelves)
        if row.kind not in ("calendar_event", "planned")  # nobody chose these
        if (part := _IN_WORDS.get(row.id if row.kind == "setting" else row.kind))
        if restored.get(row.kind, row.id) != row.value
    }
    names = [*sorted(names), *sorted(parts)]
    return [_listed("Kept as this hub has them, though the backup differs", names)] if names else []


async def staged(store: Store, backup: Backup) -> tuple[list[Addition], list[Row]]:
    """The slow part, which changes nothing that can be seen. Follow it at once with `commit`."""
    while True:
        openings, entries = store.openings, []
        additions = await restoring.additions(store, backup)
        wanted = [each for each in additions if each.how != "held"]
        for addition in wanted:
            entries += await restoring.stage(store, backup, addition)
        if openings != store.openings:
            raise TryAgain
        if all(each.was == store.get("night", each.ours) for each in wanted):  # or play went on
            return additions, entries


def commit(store: Store, found: Union, entries: list[Row]) -> None:
    """A record that is taken as it is keeps its stamp, so that the next restore can compare it."""
    taken = [row for row in found.later if found.draft.get(row.kind, row.id) == row.value]
    keys = {(row.kind, row.id) for row in taken}
    writes = {key: value for key, value in found.draft.writes.items() if key not in keys}
    if writes or taken:
        store.save(writes, stamped=[*entries, *taken])
    if found.news:
        store.dismiss_notice()
    if entries or any(kind == "night" for kind, _ in writes):
        store.back_up()  # the journal lacks what was staged


def nights_to_clear_of_names(store: Store, found: Union) -> list[str]:
    """Those that came in, or all if it was the backup that deleted something."""
    written = found.draft.writes
    return [id_ for id_ in store.night_ids() if TRACES in written or ("night", id_) in written]


def union(store: Store, backup: Backup, additions: list[Addition], tonight: Night | None) -> Union:
    later = _later_records(store.shelves, backup.shelves, {a.theirs: a.ours for a in additions})
    found = Union(store.draft({(row.kind, row.id): row.value for row in later}), later)
    added = [each for each in additions if each.how != "held"]
    _add_nights(found, backup, added)
    _add_people(found, store, backup, {id_ for a in added for id_ in backup.players[a.theirs]})
    for id_, row in backup.shelves.get("calendar_event", {}).items():
        # People's calendars would ignore an event whose revision had gone back.
        sent = filter(None, (store.get("calendar_event", id_), row.value))
        found.draft.put("calendar_event", id_, max(sent, key=lambda e: e["revision"], default=None))
    found.news += _other_news(found.draft)
    theirs = next((each for each in added if each.theirs == backup.tonight), None)
    _follow_trays(found, store, backup, theirs, tonight)
    of_tonight = {*_THIS_HUBS, ("night", store.get("setting", "night"))}
    found.concerns_tables |= not of_tonight.isdisjoint(found.draft.writes)
    return found


def _later_records(ours: Shelves, theirs: Shelves, nights: dict[str, str]) -> list[Row]:
    later = []
    for kind in theirs.keys() - _NOT_BY_STAMP:
        for row in theirs[kind].values():
            if kind == "left_out":
                row = row._replace(id=nights.get(row.id, row.id))
            held = ours.get(kind, {}).get(row.id)
            if (kind, row.id) not in _THIS_HUBS and (not held or row.stamp > held.stamp):
                later.append(row)
    return later


def _add_nights(found: Union, backup: Backup, added: list[Addition]) -> None:
    for each in added:
        found.draft.put("night", each.ours, backup.nights[each.theirs])
        if each.was:
            found.draft.put("results", each.ours, None)
    for how, news in (
        ("new", "Nights added"),
        ("longer", "Nights that gain their later play"),
        ("second", "Nights that were played on in two ways, and are kept as two"),
    ):
        if dates := sorted(backup.dates[a.theirs] for a in added if a.how == how):
            found.news.append(_listed(news, list(map(_spoken, dates))))
            if how == "second":
                found.news.append("If one of the two should not count, leave it out in History.")


def _add_people(found: Union, store: Store, backup: Backup, played: set[str]) -> None:
    draft, before, roster = found.draft, Roster(store), Roster(found.draft)
    ours, theirs = _side(store.shelves), _side(backup.shelves)
    twins = unite(roster, ours, theirs, played)
    _carry_out_forgetting(draft, ours, theirs)
    found.people = [her for side in (ours, theirs) for her in side.values() if her]
    free_chairs(draft, found.people)
    _keep_on_the_roster(draft, {her.id for her in map(roster.member, played) if her})
    known = {her.id: her for her in before.members(retired=True)}
    added, changed = [], []
    for her in roster.members(retired=True):
        was = known.get(her.id)
        if not was:
            added.append(her.name)
        elif fields := _differing(was, her):
            changed.append(f"{was.name} ({fields.replace('name', f'now {her.name}')})")
    pairs = [(here.name, there.name) for here, there in twins]
    pairs += [
        (roster.existing(id_).name, known[id_].name) for id_ in roster.merged() if id_ in known
    ]
    for news, names in (
        ("People added to the roster", added),
        ("Taken to be one person", [a if a == b else f"{a} and {b}" for a, b in pairs]),
        ("People whose entries change, since the backup has later or fuller ones", changed),
    ):
        if names:
            found.news.append(_listed(news, names))


def _keep_on_the_roster(draft: RecordsDraft, played: set[str]) -> None:
    """Adding someone can no longer be undone, once a night that came in names her."""
    for n, change in draft.all("change").items():
        if any(id_ in played and not before for _, id_, before, _ in change["records"]):
            draft.put("change", n, change | {"final": True})


def _carry_out_forgetting(draft: RecordsDraft, ours: Side, theirs: Side) -> None:
    """Her address may also be a meeting's place, or be in the list of changes."""
    roster = Roster(draft)
    for id_ in {*ours, *theirs}:
        her = roster.member(id_)
        here, there = (
            was if (was := side.get(id_)) and _is_outdated(was, her) else None
            for side in (ours, theirs)
        )
        if was := here or there:
            ids = roster.ids_of(her.id if her else id_)
            clear_places(cleared := draft.draft(), [*ids, *was.details, *(there or was).details])
            # If it was this hub that deleted them, only what comes in is cleared.
            draft.save({k: v for k, v in cleared.writes.items() if here or k in draft.writes})
        if here:
            draft.save({("change", n): None for n in draft.all("change")})
            draft.leave_no_traces()


def _is_outdated(was: Member, her: Member | None) -> bool:
    """Whether it may hold what has been deleted."""
    if her is None or her.nameless > was.nameless:
        return True
    return her.forgotten > was.forgotten and bool(was.details or not was.merged_into)


def _other_news(draft: RecordsDraft) -> list[str]:
    parts = {
        _IN_WORDS.get(id_ if kind == "setting" else kind, "other settings")
        for kind, id_ in draft.writes
        if kind not in (*_NOT_BY_STAMP, "member", "debut")
    }
    return [_listed("Later changes taken from it", sorted(parts))] if parts else []


def _follow_trays(
    found: Union, store: Store, backup: Backup, theirs: Addition | None, tonight: Night | None
) -> None:
    """Take up the backup's night, unless this hub is busy with one. The trays then refill it."""
    draft, ours = found.draft, store.get("setting", "trays")
    same = theirs and theirs.ours == store.get("setting", "night")
    free = not (tonight and tonight.under_way)
    refill = bool(theirs and backup.in_mid_night and (free or same))
    if theirs and free and not same:
        newer = not tonight or backup.dates[theirs.theirs] >= tonight.date
        if not (tonight and tonight.players) or (newer and (refill or tonight.opened)):
            draft.put("setting", "night", theirs.ours)
    if refill:
        found.concerns_tables = True
        found.news.append(
            "It was made in mid-night. The trays send the later rolls again, but any later "
            "check-in, swap or correction must be made again."
        )
    if found.news:
        _move_cursors(draft, backup, refill)
    with suppress(KeyError):
        trays = backup.shelves["setting"]["trays"].value
        if ours is None or refill:
            draft.put("setting", "trays", _trays(ours or {}, trays))
            if ours is None and trays:
                found.news.append(f"{plural(len(trays), 'tray')} paired.")


def _move_cursors(draft: RecordsDraft, backup: Backup, refill: bool) -> None:
    """For a refill, what this hub set aside for want of the night is asked for again."""
    theirs = {id_: row.value for id_, row in backup.shelves.get("cursor", {}).items()}
    for id_ in {*theirs, *draft.all("cursor")}:
        (taken, logged), there = draft.get("cursor", id_) or (0, 0), theirs.get(id_, (0, 0))
        taken = logged if refill else taken
        draft.put("cursor", id_, [max(taken, there[0]), max(logged, there[1])])


def _trays(ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Each goes to the table at which its rolls were thrown."""
    tables = {tray["table"] for tray in theirs.values()}
    others = {id_: t | {"table": None} if t["table"] in tables else t for id_, t in ours.items()}
    return others | {id_: ours.get(id_, t) | {"table": t["table"]} for id_, t in theirs.items()}


def _side(shelves: Shelves) -> Side:
    members = shelves.get("member", {}).items()
    return {id_: Member.read(id_, row.value) if row.value else None for id_, row in members}


def _differing(one: Member, other: Member) -> str:
    return ", ".join(word for f, word in _SHOWN.items() if getattr(one, f) != getattr(other, f))


def _spoken(date: str) -> str:
    with suppress(ValueError):
        return full_day(dt.date.fromisoformat(date))
    return "one with no date"


def _listed(what: str, names: list[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
    return f"{what}: {'; '.join(names[:_MOST_NAMED])}{more}."

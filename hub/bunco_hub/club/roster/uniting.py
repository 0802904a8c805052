"""One roster from this hub's and a backup's. Nobody is dropped, and nobody's nights move."""

from dataclasses import replace
from itertools import count

from bunco_hub.club.roster.members import NO_DETAILS, Member, Roster
from bunco_hub.club.roster.people import name_key
from bunco_hub.rules.room.players import LONGEST_NAME

Side = dict[str, Member | None]  # None: deleted
_NAMING = ("name", "nameless", "namings", "retired")


def unite(
    roster: Roster, ours: Side, theirs: Side, played: set[str]
) -> list[tuple[Member, Member]]:
    """`roster` holds the later version of each entry.

    Gives the pairs, ours and theirs, that were taken for one person by their names.
    """
    later = roster.entries()
    for id_, there in theirs.items():
        here = ours.get(id_)
        if here and there:
            roster.keep(_as_one(later[id_], here, there))
        elif here and id_ not in later:  # a restore removes nobody, but her details go
            roster.keep(replace(here, forgotten=here.forgotten or 1, **NO_DETAILS))
        elif there and id_ in ours and (id_ in later or id_ in played):  # deleted here
            roster.keep(replace(there, forgotten=there.forgotten or 1, **NO_DETAILS))
    for id_ in ours.keys() & theirs.keys():
        _wipe_heir(roster, ours[id_], theirs[id_])
        _wipe_heir(roster, theirs[id_], ours[id_])
    twins = _twins_joined(roster, ours, theirs)
    entries = roster.entries()
    for extra, kept in roster.merged().items():  # so that no entry of hers keeps her details
        entry, her = entries[extra], entries[kept]
        if her.nameless:
            entry = replace(entry, name=her.name, nameless=True, former_names=())
        if her.forgotten:
            roster.keep(replace(entry, **NO_DETAILS))
    return twins


def _as_one(later: Member, here: Member, there: Member) -> Member:
    if here.forgotten != there.forgotten:
        wiped = max(here, there, key=lambda her: her.forgotten)
        details = {name: getattr(wiped, name) for name in NO_DETAILS}
        later = replace(later, forgotten=wiped.forgotten, **details)
    if here.namings != there.namings:
        last = max(here, there, key=lambda her: her.namings)
        later = replace(later, **{name: getattr(last, name) for name in _NAMING})
    named = [her for her in (here, there) if not her.nameless]
    return later.also_called(*(name for her in named for name in (her.name, *her.former_names)))


def _wipe_heir(roster: Roster, wiped: Member | None, merged: Member | None) -> None:
    """One hub deleted an entry's details. The other passed them on, by merging it."""
    times = wiped.forgotten if wiped else 1
    if merged and merged.merged_into and times > merged.forgotten:
        heir = roster.member(merged.merged_into)
        if heir and heir.forgotten < times:
            roster.keep(replace(heir, forgotten=times, **NO_DETAILS))


def _twins_joined(roster: Roster, ours: Side, theirs: Side) -> list[tuple[Member, Member]]:
    """Two of a name are one person, unless either hub knew both, and kept them apart."""
    by_name: dict[str, Member] = {}
    everyone, joined = roster.members(retired=True), []
    entries = {her.id: {her.id} for her in everyone}
    for extra, kept in roster.merged().items():
        entries[kept].add(extra)
    for there in sorted(everyone, key=lambda her: (not ours.get(her.id), her.id)):
        here = by_name.setdefault(name_key(there.name), there)
        if here is there:
            continue
        both = entries[here.id] | entries[there.id]
        if here.nameless or any(_people_among(both, side) > 1 for side in (ours, theirs)):
            names = (f"{there.name[: LONGEST_NAME - 4]} ({n})" for n in count(2))
            roster.keep(replace(there, name=next(name for name in names if not roster.named(name))))
            continue
        if here.forgotten or there.forgotten:
            wiped = here if here.forgotten else there
            details = {name: getattr(wiped, name) for name in ("forgotten", *NO_DETAILS)}
            roster.keep(replace(here, **details), replace(there, **details))
        roster.merge(there.id, into=here.id)
        entries[here.id] = both
        joined.append((here, there))
    return joined


def _people_among(ids: set[str], side: Side) -> int:
    return sum(1 for id_ in ids if (her := side.get(id_)) and not her.merged_into)

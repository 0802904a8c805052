"""Who is in the club. Nights name players by id, so the record of anyone who has played stays."""

import secrets
from dataclasses import asdict, dataclass, replace
from typing import Any

from bunco_hub.club.roster.people import (
    KINDS,
    STANDINGS,
    Kind,
    Mistake,
    Person,
    Standing,
    checked_person,
    name_key,
)
from bunco_hub.store import Records

NO_DETAILS: dict[str, Any] = {"email": None, "phone": None, "address": ""}


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    kind: Kind
    email: str | None = None
    phone: str | None = None
    address: str = ""
    hosts: bool = True
    retired: bool = False
    joined: int = 0  # her place in the order of joining
    former_names: tuple[str, ...] = ()  # so that an old list does not bring in a twin
    merged_into: str | None = None
    forgotten: int = 0  # how often her details were deleted, which no restore may undo
    nameless: bool = False
    namings: int = 0  # how often her name was taken off or put back, likewise

    @staticmethod
    def read(id_: str, record: dict[str, Any]) -> "Member":
        return Member(id_, **{**record, "former_names": tuple(record.get("former_names", ()))})

    @property
    def standing(self) -> Standing:
        return "retired" if self.retired else self.kind

    @property
    def takes_turns(self) -> bool:
        return self.standing == "regular" and self.hosts

    @property
    def details(self) -> list[str]:
        return [detail for name in NO_DETAILS if (detail := getattr(self, name))]

    def also_called(self, *names: str) -> "Member":
        former = dict.fromkeys(n for n in (*self.former_names, *names) if n and n != self.name)
        return replace(self, former_names=() if self.nameless else tuple(former))


class Roster:
    def __init__(self, records: Records) -> None:
        self._records = records

    def entries(self) -> dict[str, Member]:
        """By id, with those that have been merged into another."""
        return {id_: Member.read(id_, her) for id_, her in self._records.all("member").items()}

    def members(self, *, retired: bool = False) -> list[Member]:
        """Everyone, by name. The retired are left out unless asked for."""
        everyone = (m for m in self.entries().values() if self._kept_id(m) == m.id)
        return sorted((m for m in everyone if m.retired <= retired), key=lambda m: name_key(m.name))

    def member(self, member_id: str) -> Member | None:
        """The member with this id, or the one she has been merged into."""
        entry = self._entry(member_id)
        return entry and self._entry(self._kept_id(entry))

    def existing(self, member_id: str) -> Member:
        if member := self.member(member_id):
            return member
        raise Mistake("She is not on the roster. Reload the page and choose again.")

    def unmerged(self, member_id: str) -> Member:
        """For a change asked for by a page that may have been open while she was merged."""
        if (member := self.existing(member_id)).id != member_id:
            raise Mistake(f"That entry has been merged into {member.name}. Reload the page.")
        return member

    def merged(self) -> dict[str, str]:
        """For each entry that has been merged, the id of the one that was kept."""
        kept = {id_: self._kept_id(entry) for id_, entry in self.entries().items()}
        return {extra: id_ for extra, id_ in kept.items() if extra != id_}

    def ids_of(self, member_id: str) -> list[str]:
        """Hers, and those of the entries that were merged into her."""
        return [member_id, *(id_ for id_, kept in self.merged().items() if kept == member_id)]

    def named(self, name: str) -> Member | None:
        key = name_key(name)
        return next((m for m in self.members(retired=True) if name_key(m.name) == key), None)

    def by_every_name(self) -> dict[str, Member]:
        """Members by the key of each name that they have or once had."""
        members = self.members(retired=True)
        former = {name_key(name): m for m in members for name in m.former_names}
        return former | {name_key(m.name): m for m in members}

    def add(self, name: str, *, kind: str = "regular", email: str = "", phone: str = "") -> Member:
        person = checked_person(name, email, phone)
        member = _new(person, self._checked_kind(person.name, kind), self._last_joined() + 1)
        self.keep(member)
        return member

    def take_in(self, new: list[Person], details: dict[str, Person]) -> None:
        """Add a checked list's new people and give members their new details: all, or nothing."""
        places = enumerate(new, self._last_joined() + 1)
        self.keep(
            *(_new(person, person.kind, joined) for joined, person in places),
            *(_with_details(self.existing(id_), person) for id_, person in details.items()),
        )

    def edit(
        self,
        member_id: str,
        *,
        name: str,
        kind: str,
        email: str,
        phone: str,
        address: str,
        hosts: bool,
    ) -> None:
        was = self.unmerged(member_id)
        person = checked_person(name, email, phone, address)
        her = replace(was, name=person.name, kind=self._checked_kind(person.name, kind, was))
        her = replace(her, email=person.email, phone=person.phone, address=person.address)
        her = replace(her, hosts=hosts)
        if was.nameless and her.name != was.name:
            self.keep(replace(her, nameless=False, namings=her.namings + 1))
        else:
            self.keep(her.also_called(was.name))

    def retire(self, member_id: str, retired: bool = True) -> None:
        self.keep(replace(self.unmerged(member_id), retired=retired))

    def merge(self, member_id: str, into: str) -> None:
        """Two entries are one person. The one kept gains the other's nights, missing details and
        standing, if that is nearer to a regular's."""
        extra, kept = self.unmerged(member_id), self.member(into)
        if not kept or extra == kept:
            raise Mistake("Choose somebody else to merge her with.", "into")
        closer = min(kept, extra, key=lambda member: STANDINGS.index(member.standing))
        details = {name: getattr(kept, name) or getattr(extra, name) for name in NO_DETAILS}
        kept = replace(
            kept, kind=closer.kind, hosts=closer.hosts, retired=closer.retired, **details
        )
        self.keep(
            replace(kept, merged_into=None).also_called(extra.name, *extra.former_names),
            replace(extra, merged_into=kept.id, **NO_DETAILS),
        )

    def forget(self, member_id: str, *, name_too: bool = False) -> None:
        """Delete her e-mail, phone and address from the disk. Her scores stay."""
        her, draft = self.unmerged(member_id), self._records.draft()
        for entry in filter(None, map(self._entry, self.ids_of(her.id))):
            entry = replace(entry, forgotten=entry.forgotten + 1, **NO_DETAILS)
            if name_too:
                name = f"Former player {her.joined}"
                entry = replace(entry, name=name, nameless=True, retired=True, former_names=())
                entry = replace(entry, namings=entry.namings + 1)
            Roster(draft).keep(entry)
        draft.leave_no_traces()
        self._records.save(draft.writes)

    def delete(self, member_id: str) -> None:
        """Remove an entry made by mistake. The caller has seen that no night names her."""
        gone = {("member", id_): None for id_ in self.ids_of(self.unmerged(member_id).id)}
        (draft := self._records.draft(gone)).leave_no_traces()
        self._records.save(draft.writes)

    def keep(self, *members: Member) -> None:
        """Save these as they are, unchecked."""
        self._records.save(
            {("member", m.id): {k: v for k, v in asdict(m).items() if k != "id"} for m in members}
        )

    def _entry(self, member_id: str) -> Member | None:
        record = self._records.get("member", member_id)
        return Member.read(member_id, record) if record else None

    def _kept_id(self, entry: Member) -> str:
        """Two hubs may each have merged one into the other. Then the lower id is the one kept."""
        passed = [entry.id]
        while entry.merged_into and (into := self._entry(entry.merged_into)):
            if into.id in passed:
                return min(passed[passed.index(into.id) :])
            passed.append((entry := into).id)
        return entry.id

    def _last_joined(self) -> int:
        return max((entry.joined for entry in self.entries().values()), default=0)

    def _checked_kind(self, name: str, kind: str, herself: Member | None = None) -> Kind:
        if (other := self.named(name)) and other != herself:
            where = "among the retired" if other.retired else "on the roster"
            raise Mistake(
                f"{other.name} is already {where}. If this is someone else, add an initial.", "name"
            )
        for known in KINDS:
            if kind == known:
                return known
        raise Mistake("Choose regular, substitute or guest.", "kind")


def _new(person: Person, standing: Standing | None, joined: int) -> Member:
    blank = Member(secrets.token_hex(6), person.name, "regular", joined=joined)
    return _with_details(blank, replace(person, kind=standing))


def _with_details(her: Member, person: Person) -> Member:
    her = replace(her, **{name: getattr(person, name) or getattr(her, name) for name in NO_DETAILS})
    if person.kind == "retired":
        return replace(her, retired=True)
    return replace(her, kind=person.kind, retired=False) if person.kind else her

"""Who is in the club. Nobody's row is ever removed, because past nights name players by id."""

from dataclasses import dataclass

from bunco_hub.club.people import (
    KINDS,
    Kind,
    Mistake,
    Person,
    checked_person,
    checked_text,
    name_key,
)
from bunco_hub.store import Store, Transaction

LONGEST_PLACE = 200

_COLUMNS = "CAST(id AS TEXT), name, kind, email, phone, address, hosts, retired"


@dataclass(frozen=True)
class Member:
    id: str
    name: str
    kind: Kind
    email: str | None
    phone: str | None
    address: str
    hosts: bool
    retired: bool


class Roster:
    def __init__(self, store: Store) -> None:
        self._store = store

    def members(self, *, retired: bool = False) -> list[Member]:
        """Everyone, by name. The retired are left out unless asked for."""
        everyone = self._select("merged_into IS NULL AND retired <= ?", retired)
        return sorted(everyone, key=lambda member: name_key(member.name))

    def member(self, member_id: str) -> Member | None:
        """The member with this id, or the one she has been merged into."""
        kept = "SELECT coalesce(merged_into, id) FROM members WHERE id = ?"
        return next(iter(self._select(f"id = ({kept})", member_id)), None)

    def existing(self, member_id: str) -> Member:
        if member := self.member(member_id):
            return member
        raise Mistake("She is not on the roster. Reload the page and choose again.")

    def named(self, name: str) -> Member | None:
        key = name_key(name)
        return next((m for m in self.members(retired=True) if name_key(m.name) == key), None)

    def by_every_name(self) -> dict[str, Member]:
        """Members by the key of each name that they have or once had."""
        members = {member.id: member for member in self.members(retired=True)}
        former = self._store.read("SELECT CAST(member AS TEXT), name FROM former_names")
        names = [*former, *((member.id, member.name) for member in members.values())]
        return {name_key(name): members[member_id] for member_id, name in names}

    def add(self, name: str, *, kind: str = "regular", email: str = "", phone: str = "") -> Member:
        person = checked_person(name, email, phone)
        self._check(person.name, kind)
        with self._store.transaction() as change:
            return self.existing(_insert(change, person, kind))

    def take_in(self, new: list[Person], details: dict[str, Person]) -> None:
        """Add a checked list's new people and give members their new details: all, or nothing."""
        with self._store.transaction() as change:
            for person in new:
                _insert(change, person, person.kind or "regular")
            for member, person in details.items():
                change.execute(
                    "UPDATE members SET email = coalesce(?, email), phone = coalesce(?, phone) "
                    "WHERE id = ?",
                    (person.email, person.phone, member),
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
        was = self.existing(member_id)
        person = checked_person(name, email, phone)
        address = checked_text(address, "address", LONGEST_PLACE)
        self._check(person.name, kind, was)
        with self._store.transaction() as change:
            if person.name != was.name:
                _remember_name(change, was, was.name)
            change.execute(
                "UPDATE members SET name = ?, kind = ?, email = ?, phone = ?, address = ?, "
                "hosts = ? WHERE id = ?",
                (person.name, kind, person.email, person.phone, address, hosts, was.id),
            )

    def retire(self, member_id: str, retired: bool = True) -> None:
        with self._store.transaction() as change:
            change.execute(
                "UPDATE members SET retired = ? WHERE id = ?",
                (retired, self.existing(member_id).id),
            )

    def merge(self, member_id: str, into: str) -> None:
        """Two entries are one person. The one kept gains the other's nights and missing details."""
        extra, kept = self.existing(member_id), self.member(into)
        if not kept or extra == kept:
            raise Mistake("Choose somebody else to merge her with.", "into")
        ids = {"extra": extra.id, "kept": kept.id}
        with self._store.transaction() as change:
            _remember_name(change, kept, extra.name)
            change.execute(
                "UPDATE members SET email = ?, phone = ?, address = ? WHERE id = ?",
                (
                    kept.email or extra.email,
                    kept.phone or extra.phone,
                    kept.address or extra.address,
                    kept.id,
                ),
            )
            for statement in (
                "UPDATE members SET merged_into = :kept, name = '', email = NULL, phone = NULL, "
                "address = '' WHERE id = :extra OR merged_into = :extra",
                "UPDATE meetings SET hostess = :kept WHERE hostess = :extra",
                "UPDATE OR REPLACE former_names SET member = :kept WHERE member = :extra",
                "UPDATE OR IGNORE replies SET member = :kept WHERE member = :extra",
                "DELETE FROM replies WHERE member = :extra",
            ):
                change.execute(statement, ids)

    def forget(self, member_id: str, *, name_too: bool = False) -> None:
        """Delete her e-mail, phone and address from the disk. Her scores stay."""
        member = self.existing(member_id)
        with self._store.transaction() as change:
            change.execute(
                "UPDATE members SET email = NULL, phone = NULL, address = '' WHERE id = ?",
                (member.id,),
            )
            change.execute("UPDATE meetings SET place = '' WHERE hostess = ?", (member.id,))
            if name_too:
                change.execute(
                    "UPDATE members SET name = 'Former player ' || id, retired = 1 WHERE id = ?",
                    (member.id,),
                )
                change.execute("DELETE FROM former_names WHERE member = ?", (member.id,))
        self._store.scrub()

    def _select(self, where: str, value: object) -> list[Member]:
        rows = self._store.read(f"SELECT {_COLUMNS} FROM members WHERE {where}", (value,))
        return [
            Member(member_id, name, kind, email, phone, address, bool(hosts), bool(retired))
            for member_id, name, kind, email, phone, address, hosts, retired in rows
        ]

    def _check(self, name: str, kind: str, herself: Member | None = None) -> None:
        if kind not in KINDS:
            raise Mistake("Choose regular, substitute or guest.", "kind")
        if (other := self.named(name)) and other != herself:
            where = "among the retired" if other.retired else "on the roster"
            raise Mistake(
                f"{other.name} is already {where}. If this is someone else, add an initial.", "name"
            )


def _insert(change: Transaction, person: Person, kind: str) -> str:
    [(id_,)] = change.execute(
        "INSERT INTO members (name, kind, email, phone) VALUES (?, ?, ?, ?) RETURNING id",
        (person.name, kind, person.email, person.phone),
    )
    return str(id_)


def _remember_name(change: Transaction, member: Member, name: str) -> None:
    change.execute("INSERT OR IGNORE INTO former_names VALUES (?, ?)", (member.id, name))

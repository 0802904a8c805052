"""Who is in the club. Nights name players by id, so the row of anyone who has played stays."""

from dataclasses import dataclass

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
from bunco_hub.store import Store, Transaction

_NAMELESS = "Former player "
_COLUMNS = "CAST(id AS TEXT), name, kind, email, phone, address, hosts, retired"
_CLEAR_HER_PLACES = (
    "UPDATE meetings SET place = '' "
    "WHERE key IN (SELECT meeting FROM hostesses WHERE member = ? AND position = 0)"
)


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

    @property
    def standing(self) -> Standing:
        return "retired" if self.retired else self.kind

    @property
    def takes_turns(self) -> bool:
        return self.standing == "regular" and self.hosts

    @property
    def nameless(self) -> bool:
        return self.name == _NAMELESS + self.id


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

    def unmerged(self, member_id: str) -> Member:
        """For a change asked for by a page that may have been open while she was merged."""
        if (member := self.existing(member_id)).id != member_id:
            raise Mistake(f"That entry has been merged into {member.name}. Reload the page.")
        return member

    def merged(self) -> dict[str, str]:
        """For each entry that has been merged, the id of the one that was kept."""
        rows = self._store.read("SELECT id, merged_into FROM members WHERE merged_into NOT NULL")
        return {str(extra): str(kept) for extra, kept in rows}

    def named(self, name: str) -> Member | None:
        key = name_key(name)
        return next((m for m in self.members(retired=True) if name_key(m.name) == key), None)

    def by_every_name(self) -> dict[str, Member]:
        """Members by the key of each name that they have or once had."""
        members = {member.id: member for member in self.members(retired=True)}
        former = self._store.read("SELECT CAST(member AS TEXT), name FROM former_names")
        names = [*former, *((member.id, member.name) for member in members.values())]
        return {name_key(name): members[id_] for id_, name in names if id_ in members}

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
                    "UPDATE members SET email = coalesce(:email, email), "
                    "phone = coalesce(:phone, phone), "
                    "address = coalesce(nullif(:address, ''), address), "
                    "kind = coalesce(nullif(:kind, 'retired'), kind), "
                    "retired = coalesce(:kind = 'retired', retired) WHERE id = :id",
                    {**vars(person), "id": member},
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
        self._check(person.name, kind, was)
        with self._store.transaction() as change:
            if person.name != was.name:
                _remember_name(change, was, was.name)
            change.execute(
                "UPDATE members SET name = ?, kind = ?, email = ?, phone = ?, address = ?, "
                "hosts = ? WHERE id = ?",
                (person.name, kind, person.email, person.phone, person.address, hosts, was.id),
            )

    def retire(self, member_id: str, retired: bool = True) -> None:
        with self._store.transaction() as change:
            change.execute(
                "UPDATE members SET retired = ? WHERE id = ?",
                (retired, self.unmerged(member_id).id),
            )

    def merge(self, member_id: str, into: str) -> None:
        """Two entries are one person. The one kept gains the other's nights, missing details and
        standing, if that is nearer to a regular's."""
        extra, kept = self.unmerged(member_id), self.member(into)
        if not kept or extra == kept:
            raise Mistake("Choose somebody else to merge her with.", "into")
        closer = min(kept, extra, key=lambda member: STANDINGS.index(member.standing))
        ids = {"extra": extra.id, "kept": kept.id}
        with self._store.transaction() as change:
            _remember_name(change, kept, extra.name)
            change.execute(
                "UPDATE members SET email = ?, phone = ?, address = ?, kind = ?, hosts = ?, "
                "retired = ? WHERE id = ?",
                (
                    kept.email or extra.email,
                    kept.phone or extra.phone,
                    kept.address or extra.address,
                    *(closer.kind, closer.hosts, closer.retired, kept.id),
                ),
            )
            for statement in (
                "UPDATE members SET merged_into = :kept, name = '', email = NULL, phone = NULL, "
                "address = '' WHERE id = :extra OR merged_into = :extra",
                "UPDATE OR IGNORE hostesses SET member = :kept WHERE member = :extra",
                "DELETE FROM hostesses WHERE member = :extra",
                "UPDATE OR REPLACE former_names SET member = :kept WHERE member = :extra",
                "UPDATE OR IGNORE replies SET member = :kept WHERE member = :extra",
                "DELETE FROM replies WHERE member = :extra",
            ):
                change.execute(statement, ids)

    def forget(self, member_id: str, *, name_too: bool = False) -> None:
        """Delete her e-mail, phone and address from the disk. Her scores stay."""
        member = self.unmerged(member_id)
        with self._store.transaction() as change:
            change.execute(
                "UPDATE members SET email = NULL, phone = NULL, address = '' WHERE id = ?",
                (member.id,),
            )
            change.execute(_CLEAR_HER_PLACES, (member.id,))
            if name_too:
                change.execute(
                    "UPDATE members SET name = ? || id, retired = 1 WHERE id = ?",
                    (_NAMELESS, member.id),
                )
                change.execute("DELETE FROM former_names WHERE member = ?", (member.id,))
        self._store.scrub()

    def delete(self, member_id: str) -> None:
        """Remove an entry made by mistake. The caller has seen that no night names her."""
        ids = (self.unmerged(member_id).id,)
        with self._store.transaction() as change:
            change.execute(_CLEAR_HER_PLACES, ids)
            for table in ("hostesses", "replies", "former_names"):
                change.execute(f"DELETE FROM {table} WHERE member = ?", ids)
            change.execute(
                "DELETE FROM members WHERE ? IN (CAST(id AS TEXT), CAST(merged_into AS TEXT))", ids
            )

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
    retired = kind == "retired"
    [(id_,)] = change.execute(
        "INSERT INTO members (name, kind, email, phone, address, retired) "
        "VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        (
            person.name,
            "regular" if retired else kind,
            person.email,
            person.phone,
            person.address,
            retired,
        ),
    )
    return str(id_)


def _remember_name(change: Transaction, member: Member, name: str) -> None:
    change.execute("INSERT OR IGNORE INTO former_names VALUES (?, ?)", (member.id, name))

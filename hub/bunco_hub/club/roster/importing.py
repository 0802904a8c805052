"""What a list would do to the roster. The preview shows it, and only then is it done."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bunco_hub.club.roster.members import Member, Roster
from bunco_hub.club.roster.people import Person, details_differ, name_key, same_phone


@dataclass(frozen=True)
class Match:
    """One person of the list, and the member that she already is, if any."""

    person: Person
    member: Member | None

    @property
    def news(self) -> Person:
        """What the roster lacks about her, or has otherwise. A blank never erases anything."""
        new, old = self.person, self.member
        if not old:
            return new
        return replace(
            new,
            email=None
            if (new.email or "").casefold() == (old.email or "").casefold()
            else new.email,
            phone=None
            if new.phone and old.phone and same_phone(new.phone, old.phone)
            else new.phone,
            kind=None if new.kind == old.standing else new.kind,
            address="" if name_key(new.address) == name_key(old.address) else new.address,
        )

    @property
    def doubt(self) -> str:
        """A first name alone does not show that she is the one on the roster."""
        name, old = self.person.name, self.member
        if (
            old
            and " " not in name
            and details_differ(self.person, Person("", old.email, old.phone))
        ):
            return (
                f'"{name}" is on the roster with other details. If this is someone else, '
                "add an initial."
            )
        return ""

    def __str__(self) -> str:
        news, member = self.news, self.member
        if not member:
            return "New, as retired" if news.kind == "retired" else f"New {news.kind or 'regular'}"
        words = "Retired" if member.retired else "On the roster"
        if name_key(member.name) != name_key(news.name):
            words += f" as {member.name}"
        if news.kind:
            words += f"; changes from {member.standing} to {news.kind}"
        for new, old, what in (
            (news.email, member.email, "e-mail"),
            (news.phone, member.phone, "phone"),
            (news.address, member.address, "address"),
        ):
            if new:
                words += f"; replaces {old}" if old else f"; adds her {what}"
        return words


def plan_import(people: Sequence[Person], roster: Roster) -> list[Match]:
    members, listed = roster.by_every_name(), {name_key(person.name) for person in people}

    def clue(name: str, email: str | None) -> tuple[str, str]:
        """An address alone is not enough: a mother and daughter may share one."""
        return name_key(name).partition(" ")[0], (email or "").casefold()

    renamed = {
        clue(member.name, member.email): member
        for member in members.values()
        if member.email and name_key(member.name) not in listed
    }
    return [
        Match(
            person,
            members.get(name_key(person.name)) or renamed.get(clue(person.name, person.email)),
        )
        for person in people
    ]


def carry_out(matches: Sequence[Match], roster: Roster) -> None:
    roster.take_in(
        [match.person for match in matches if not match.member],
        {match.member.id: match.news for match in matches if match.member},
    )

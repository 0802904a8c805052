"""What a list would do to the roster. The preview shows it, and only then is it done."""

from dataclasses import dataclass

from bunco_hub.club.list_import import Listing, Unclear
from bunco_hub.club.people import Person, name_key, same_phone
from bunco_hub.club.roster import Member, Roster


@dataclass(frozen=True)
class Change:
    """One person of the list, and the member that she already is, if any."""

    person: Person
    member: Member | None

    @property
    def news(self) -> Person:
        """Her details that the roster lacks or has otherwise. A blank never erases one."""
        email, phone = self.person.email, self.person.phone
        if self.member and email and (self.member.email or "").casefold() == email.casefold():
            email = None
        if self.member and phone and self.member.phone and same_phone(self.member.phone, phone):
            phone = None
        return Person(self.person.name, email, phone)

    def __str__(self) -> str:
        if not self.member:
            return f"New {self.person.kind or 'regular'}"
        words = "Retired" if self.member.retired else "On the roster"
        if name_key(self.member.name) != name_key(self.person.name):
            words += f" as {self.member.name}"
        for new, old, what in (
            (self.news.email, self.member.email, "e-mail"),
            (self.news.phone, self.member.phone, "phone"),
        ):
            if new:
                words += f"; replaces {old}" if old else f"; adds her {what}"
        return words


def plan_import(listing: Listing, members: dict[str, Member]) -> list[Change]:
    """Match a list against `Roster.by_every_name()`."""
    listed = {name_key(person.name) for person in listing.people}
    # An address alone is not enough: a mother and daughter may share one.
    renamed = {
        (member.email.casefold(), name_key(member.name).split()[0]): member
        for member in members.values()
        if member.email and name_key(member.name) not in listed
    }
    changes, problems = [], []
    for person in listing.people:
        key = name_key(person.name)
        member = members.get(key) or renamed.get(((person.email or "").casefold(), key.split()[0]))
        changes.append(change := Change(person, member))
        clash = member and (
            (change.news.email and member.email) or (change.news.phone and member.phone)
        )
        if member and clash and " " not in key:
            problems.append(
                f'{listing.where(person)}: "{person.name}" is on the roster with other details. '
                "If this is someone else, add an initial. If not, change them on the roster."
            )
    if problems:
        raise Unclear(*problems)
    return changes


def carry_out(changes: list[Change], roster: Roster) -> None:
    roster.take_in(
        [change.person for change in changes if not change.member],
        {change.member.id: change.news for change in changes if change.member},
    )

"""Turning names typed at the door into players, by way of the club's roster."""

import re
from collections.abc import Collection, Sequence

from bunco_hub.club import Member, Mistake, Roster
from bunco_hub.club.people import EMAIL, Person, checked_person, name_key, phones_in
from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.players import MOST_PLAYERS
from bunco_hub.web.hostess.evening import a_few

_BULLET = re.compile(r"^(?:\d{1,3}[.)]|[-*•]) ")
_FULL = f"A night holds at most {MOST_PLAYERS} players."


def names_in(text: str) -> list[str]:
    """One to a line or between commas, as from a group text, a note or a spreadsheet's column."""
    names: list[str] = []
    for line in text.splitlines():
        line = _BULLET.sub("", " ".join(line.split()))
        names += re.split(r"[,;]| and " if "," in line else ";", line)
    return [name.strip() for name in names if name.strip()]


def check_guest_is_new(night: Night, roster: Roster, name: str) -> None:
    """A first name alone must not be one that somebody else already answers to."""
    key = name_key(name)
    for player in night.players.values():
        if player.here and key in (name_key(player.name), name_key(player.name.split()[0])):
            raise Refused(f"{player.name} is already here. Add an initial to tell them apart.")
    member = roster.named(name)
    if member and member.kind == "regular" and not member.retired:
        raise Refused(
            f"{member.name} is a regular. If you mean her, tap her name below. "
            "If not, add an initial."
        )


def arrivals(night: Night, roster: Roster, names: Sequence[str], paid: bool) -> list[ev.CheckedIn]:
    """Check-ins for all of these. Only once every name is sound do new ones join the roster."""
    if len(names) > MOST_PLAYERS:
        raise Refused(f"{_FULL} That is {len(names)} names.")
    ids = {key: member.id for key, member in _members(roster).items()}
    ids |= {name_key(player.name): player.id for player in night.players.values()}
    here = set(night.here)
    people = _by_key(names, taken={key for key, id_ in ids.items() if id_ in here})
    if len(night.players) + sum(ids.get(key) not in night.players for key in people) > MOST_PLAYERS:
        raise Refused(_FULL)
    roster.take_in([Person(people[key], kind="guest") for key in people if key not in ids], {})
    ids = {key: member.id for key, member in _members(roster).items()} | ids
    return [ev.CheckedIn(player=ids[key], name=name, paid=paid) for key, name in people.items()]


def _by_key(names: Sequence[str], taken: Collection[str]) -> dict[str, str]:
    people: dict[str, str] = {}
    repeated = []
    for typed in names:
        try:
            name = _checked(typed)
        except Mistake as mistake:
            raise Refused(f"“{typed[:24]}”: {mistake}" if names[1:] else str(mistake)) from None
        if name_key(name) in taken or name_key(name) in people:
            repeated.append(name)
        people[name_key(name)] = name
    if repeated:
        raise Refused(f"{a_few(repeated)} would be here twice. Add an initial, or leave one out.")
    return people


def _checked(typed: str) -> str:
    name = checked_person(typed, None, None).name
    if EMAIL.search(name) or phones_in(name):
        raise Mistake("Names go up on the board, so leave out e-mail addresses and phone numbers.")
    return name


def _members(roster: Roster) -> dict[str, Member]:
    return {name_key(member.name): member for member in roster.members(retired=True)}

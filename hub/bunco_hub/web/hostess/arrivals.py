"""Turning names typed at the door into players, by way of the club's roster."""

import re
from collections.abc import Sequence

from bunco_hub.club import Member, Mistake, Roster
from bunco_hub.club.people import Person, checked_person, name_key
from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.players import MOST_PLAYERS
from bunco_hub.web.templating import listed

_BULLET = re.compile(r"^\s*(?:\d{1,3}[.)]|[-*•])\s+")
_FAULTS_SHOWN = 5


def names_in(text: str) -> list[str]:
    """One to a line or between commas, as from a group text, a note or a spreadsheet's column."""
    parts = (part for line in text.splitlines() for part in re.split("[,;]", _BULLET.sub("", line)))
    return [" ".join(part.split()) for part in parts if part.strip()]


def check_guest_is_new(night: Night, roster: Roster, name: str) -> None:
    """A first name alone must not be one that somebody else already answers to."""
    key = name_key(name)
    for player in night.players.values():
        if player.here and key in (name_key(player.name), *name_key(player.name).split()[:1]):
            raise Refused(f"{player.name} is already here. Add an initial to tell them apart.")
    member = roster.named(name)
    if member and member.kind == "regular" and not member.retired:
        raise Refused(
            f"{member.name} is a regular. If this is she, tap her name below. "
            "If not, add an initial."
        )


def arrivals(night: Night, roster: Roster, names: Sequence[str], paid: bool) -> list[ev.CheckedIn]:
    """Check-ins for all of these. Only once every name is sound do new ones join the roster."""
    if len(names) > MOST_PLAYERS:
        raise Refused(f"A night holds at most {MOST_PLAYERS} players. That is {len(names)} names.")
    people = _checked(night, names)
    known = _members(roster)
    tonight = {name_key(player.name): player.id for player in night.players.values()}
    new = {key for key in people if key not in tonight}
    if len(night.players) + len(new) > MOST_PLAYERS:
        raise Refused(f"A night holds at most {MOST_PLAYERS} players.")
    roster.take_in(
        [Person(people[key], kind="guest") for key in people if key in new and key not in known], {}
    )
    known = _members(roster)
    return [
        ev.CheckedIn(player=tonight.get(key) or known[key].id, name=name, paid=paid)
        for key, name in people.items()
    ]


def _checked(night: Night, names: Sequence[str]) -> dict[str, str]:
    here = {name_key(night.players[player].name) for player in night.here}
    people: dict[str, str] = {}
    repeated = []
    for typed in names:
        try:
            name = checked_person(typed, None, None).name
        except Mistake as mistake:
            raise Refused(
                f"“{typed[:20]}”: {mistake}" if len(names) > 1 else str(mistake)
            ) from None
        if name_key(name) in here or name_key(name) in people:
            repeated.append(name)
        people[name_key(name)] = name
    if repeated:
        if len(repeated) > _FAULTS_SHOWN:
            repeated[_FAULTS_SHOWN:] = [f"{len(repeated) - _FAULTS_SHOWN} more"]
        raise Refused(
            f"{listed(repeated)} would be here twice. Add an initial, or take the name out."
        )
    return people


def _members(roster: Roster) -> dict[str, Member]:
    return {name_key(member.name): member for member in roster.members(retired=True)}

"""Turning names typed at the door into players, by way of the club's roster."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bunco_hub.club import Mistake, Roster
from bunco_hub.club.roster.people import Person, checked_person, has_contact, name_key
from bunco_hub.phrases import a_few
from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.room.players import MOST_PLAYERS

_FULL = f"A night holds at most {MOST_PLAYERS} players."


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


def guest_named(typed: str) -> Person:
    person = checked_person(typed, None, None)
    if has_contact(person.name):
        raise Mistake("Names go up on the board, so leave out e-mail addresses and phone numbers.")
    return person


def arrivals(
    roster: Roster, night: Night, come: Sequence[Person], paid: bool
) -> list[ev.CheckedIn]:
    """Check-ins for all of these. New ones join the roster as guests."""
    if len(come) > MOST_PLAYERS:
        raise Refused(f"{_FULL} That is {len(come)} names.")
    ids, here = _ids(roster, night), set(night.here)
    people = _by_key(come, taken={key for key, id_ in ids.items() if id_ in here})
    if len(night.players) + sum(ids.get(key) not in night.players for key in people) > MOST_PLAYERS:
        raise Refused(_FULL)
    new = [replace(p, kind=p.kind or "guest") for key, p in people.items() if key not in ids]
    roster.take_in(new, {})
    ids = _ids(roster, night)
    return [ev.CheckedIn(player=ids[key], name=p.name, paid=paid) for key, p in people.items()]


def _by_key(come: Sequence[Person], taken: Collection[str]) -> dict[str, Person]:
    if repeated := [person.name for person in come if name_key(person.name) in taken]:
        raise Refused(f"{a_few(repeated)} would be here twice. Add an initial, or leave one out.")
    return {name_key(person.name): person for person in come}


def _ids(roster: Roster, night: Night) -> dict[str, str]:
    """The player that each name means tonight."""
    merged = roster.merged()
    playing = {merged.get(id_, id_): id_ for id_ in night.players}
    members = roster.members(retired=True)
    ids = {name_key(member.name): playing.get(member.id, member.id) for member in members}
    return ids | {name_key(player.name): player.id for player in night.players.values()}

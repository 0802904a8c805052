"""Keeping the names in the nights' logs and the house rules in step with the roster."""

import asyncio
import json
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from bunco_hub.club import Roster
from bunco_hub.club.roster.members import Member
from bunco_hub.club.roster.people import name_key
from bunco_hub.house_rules.saved import club_rules, save_club_rules
from bunco_hub.nights.ledger import Ledger
from bunco_hub.rules import Entry, Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.undoing import stamps_of
from bunco_hub.store import LostNight, Records, codec, rows
from bunco_hub.store.rows import Row, to_json

Gone = Callable[[str], bool]  # whether a name, as typed for a fixed chair, has left the roster
log = logging.getLogger(__name__)


def renamings(night: Night | None, roster: Roster, was: Roster | None = None) -> list[ev.Renamed]:
    """For each player whose name the roster has changed: since it `was`, or else at any time."""
    found: dict[str, ev.Renamed] = {}  # by name: a restore can merge two who played together
    for player in night.players.values() if night else ():
        her, then = roster.member(player.id), was and was.member(player.id)
        if her and her.name != player.name:  # which may be only a short name for the signs
            given_up = her.nameless or player.name in her.former_names
            if then.name != her.name if then else given_up:
                found.setdefault(her.name, ev.Renamed(player=player.id, name=her.name))
    return list(found.values())


def free_chairs(store: Records, before: Iterable[Member]) -> list[str]:
    """Take out of the saved rules the names of those who have left the roster. Gives them."""
    if not ((rules := club_rules(store)) and rules.fixed_chairs):
        return []
    if freed := list(filter(_gone(before, Roster(store)), rules.fixed_chairs)):
        kept = tuple(name for name in rules.fixed_chairs if name not in freed)
        save_club_rules(store, replace(rules, fixed_chairs=kept))
    return freed


def _gone(before: Iterable[Member], roster: Roster) -> Gone:
    """By how a name begins, since she may go by a short one on the signs."""
    then = {name_key(name) for her in before for name in (her.name, *her.former_names)}
    now = roster.by_every_name()

    def among(names: Iterable[str], typed: str) -> bool:
        return any(name.startswith(typed) for name in names)

    return lambda typed: among(then, key := name_key(typed)) and not among(now, key)


async def take_off_names(
    ledger: Ledger, nights: Iterable[str], before: Iterable[Member] = ()
) -> None:
    """Rewrite the entries that hold a deleted name. Play goes on meanwhile."""
    roster = Roster(ledger.store)
    members = {id_: roster.existing(id_) for id_ in roster.entries()}
    names = {id_: her.name for id_, her in members.items() if her.nameless}
    gone = _gone(before, roster)
    if any([await _rewrite(ledger, night, names, gone) for night in nights if names]):
        ledger.store.leave_no_traces()


async def _rewrite(ledger: Ledger, night: str, names: dict[str, str], gone: Gone) -> bool:
    store = ledger.store
    with suppress(LostNight):
        while True:
            record, old = store.get("night", night), await store.log_in_turns(night)
            if not (new := await asyncio.to_thread(_without, names, gone, old)):
                return False
            if record == store.get("night", night):  # or a roll has come since
                record = rows.night_with(new, {"began": record["began"]})
                changed = [row for row, was in zip_longest(new, old) if row != was]
                store.save({("night", night): record, ("results", night): None}, stamped=changed)
                ledger.read_again(night)
                return True
    return False


def _without(names: dict[str, str], gone: Gone, old: list[Row]) -> list[Row] | None:
    """None if the log holds none of them, or would come to other scores."""
    if (new := _renamed(old, names, gone)) == old:
        return None
    # Trays' rolls name their seating by a stamp that is made from the names, and must still count.
    before, last = codec.night(old), codec.log_row(old[-1])
    vouching = Entry(last.n + 1, last.at, "hub", ev.Undid(stamps=stamps_of(before)))
    new.append(codec.entry_row(last.night, vouching, None).row(0))
    if _scores(codec.night(new)) != _scores(before):
        log.warning(
            "A deleted name stays in %s, whose scores rest on it.", codec.night_in_words(old)
        )
        return None
    return new


def _scores(night: Night) -> object:
    games = (game for round_ in night.played for game in round_.games)
    return [*night.players], night.as_paid, [(g.seats, g.score.rolls, g.winners) for g in games]


def _renamed(old: list[Row], names: dict[str, str], gone: Gone) -> list[Row]:
    """It must fold as before: no two share a name, and a chair that was fixed by name still is."""
    events = codec.events(old, "CheckedIn", "Renamed", "Began", "RulesChosen")
    given, successors = dict[str, str](), dict[str, str]()
    for event in events.values():
        if (player := event.get("player", "")) in names:
            name = names[player]
            given.setdefault(player, f"{name} ({len(given)})" if name in given.values() else name)
            successors.setdefault(event["name"].casefold(), given[player])
            event["name"] = given[player]
    came = {event["name"].casefold() for event in events.values() if "player" in event}
    for event in events.values():
        if chairs := event.get("rules", {}).get("fixed_chairs"):
            chairs[:] = [successors.get(name.strip().casefold(), name) for name in chairs]
            chairs[:] = [n for n in chairs if n.strip().casefold() in came or not gone(n)]
    new = list(old)
    for n, event in events.items():
        about, _, was = old[n - 1].text.partition("\t")
        if event != json.loads(was):
            new[n - 1] = old[n - 1]._replace(text=f"{about}\t{to_json(event)}")
    return new

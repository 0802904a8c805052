"""Keeping the names in the nights' logs in step with the roster."""

import asyncio
import json
import logging
from collections.abc import Iterable
from contextlib import suppress
from itertools import zip_longest

from bunco_hub.club import Roster
from bunco_hub.nights.ledger import Ledger
from bunco_hub.rules import Entry, Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.undoing import stamps_of
from bunco_hub.store import LostNight, codec, rows
from bunco_hub.store.rows import Row, to_json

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


async def take_off_names(ledger: Ledger, nights: Iterable[str]) -> None:
    """Rewrite the entries that hold a deleted name. Play goes on meanwhile."""
    roster = Roster(ledger.store)
    members = {id_: roster.existing(id_) for id_ in roster.entries()}
    names = {id_: her.name for id_, her in members.items() if her.nameless}
    if any([await _rewrite(ledger, night, names) for night in nights if names]):
        ledger.store.leave_no_traces()


async def _rewrite(ledger: Ledger, night: str, names: dict[str, str]) -> bool:
    store = ledger.store
    with suppress(LostNight):
        while True:
            record, old = store.get("night", night), await store.log_in_turns(night)
            if not (new := await asyncio.to_thread(_without, names, old)):
                return False
            if record == store.get("night", night):  # or a roll has come since
                record = rows.night_with(new, {"began": record["began"]})
                changed = [row for row, was in zip_longest(new, old) if row != was]
                store.save({("night", night): record, ("results", night): None}, stamped=changed)
                ledger.read_again(night)
                return True
    return False


def _without(names: dict[str, str], old: list[Row]) -> list[Row] | None:
    """None if the log holds none of them, or would come to other scores."""
    if (new := _renamed(old, names)) == old:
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


def _renamed(old: list[Row], names: dict[str, str]) -> list[Row]:
    """It must fold as before: no two share a name, and a chair that was fixed by name still is."""
    events = codec.events(old, "CheckedIn", "Renamed", "Began", "RulesChosen")
    given, successors = dict[str, str](), dict[str, str]()
    for event in events.values():
        if (player := event.get("player", "")) in names:
            name = names[player]
            given.setdefault(player, f"{name} ({len(given)})" if name in given.values() else name)
            successors.setdefault(event["name"].casefold(), given[player])
            event["name"] = given[player]
    for event in events.values():
        if chairs := event.get("rules", {}).get("fixed_chairs"):
            chairs[:] = [successors.get(name.strip().casefold(), name) for name in chairs]
    new = list(old)
    for n, event in events.items():
        about, _, was = old[n - 1].text.partition("\t")
        if event != json.loads(was):
            new[n - 1] = old[n - 1]._replace(text=f"{about}\t{to_json(event)}")
    return new

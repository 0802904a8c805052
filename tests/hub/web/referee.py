"""What a tap changed, and what it was about, worked out with none of the hub's own comparing."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bunco_hub.club import Roster, read_schedule
from bunco_hub.phrases import money
from bunco_hub.rules import Entry, Refused, apply, due, replay
from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.awards import awards


class Fact(NamedTuple):
    value: object
    named_by: str  # a pattern, for words that tell of a change to it
    fleeting: bool = False  # that it comes or goes is told by another fact


def night_facts(night):
    """By a kind, and then the round, table and player that narrow it."""
    facts = {
        ("pot",): Fact(night.pot_cents, re.escape(f"to {money(night.pot_cents)}")),
        ("token",): Fact(night.token_holder, night.rules.token_name),
        ("length",): Fact(night.length, f"{night.length} rounds? in place of"),
        ("rounds",): Fact(len(night.rounds), "Everyone|ends now|seats"),
        ("started",): Fact(len(night.played), "started"),
        ("tables",): Fact(night.tables, "is added|is closed|Everyone|ends now"),
        ("paused",): Fact(night.paused_at is not None, "Play"),
    }
    facts |= {("paper", pod): Fact(True, f"Pod {pod + 1}") for pod in night.paper_pods}
    facts |= {("keypad", table): Fact(True, "reports") for table in night.winners_only}
    for id_, her in {**night.players, **night.too_late}.items():
        facts["player", id_] = Fact((her, id_ in night.players), her.name)
        if id_ in night.typed_cards:
            facts["card", id_] = Fact(night.typed_cards[id_], her.name)
    for round_ in night.rounds:
        for id_, place in round_.places.items():
            facts["seat", round_.number, id_] = Fact(place, night.name(id_), fleeting=True)
    for round_ in night.played:
        for table, game in enumerate(round_.games):
            facts |= {} if game.on_paper else _game_facts(night, round_.number, table, game)
    for key, award in awards(night).items() if night.stage == "over" else ():
        if key in night.revealed:
            facts["shown", key] = Fact(True, award.title)
            facts["prize", key] = Fact(dict(award.payouts), award.title, fleeting=True)
    return facts


def _game_facts(night, number, table, game):
    facts = {}
    if any(game.points):
        facts["points", number, table] = Fact(game.points, "{}\N{EN DASH}{}".format(*game.points))
    for chair, id_ in enumerate(game.seats):
        if id_ and game.winners == chair % 2:
            facts["win", number, table, id_] = Fact(True, night.name(id_))
        if id_ and game.buncos[chair]:
            facts["buncos", number, table, id_] = Fact(game.buncos[chair], night.name(id_))
    return facts


def club_facts(store, today, keys):
    """Of each member, and of the meetings with these keys."""
    facts, members = {}, Roster(store).entries()
    for id_, her in members.items():
        for field in ("name", "kind", "phone", "hosts", "retired", "merged_into"):
            facts["member", id_, field] = Fact(getattr(her, field), _her_name(her))
    for meeting in read_schedule(store, today).every:
        months = f"{meeting.due:%B}|{meeting.day:%B}"  # it is known by its day, which may change
        if meeting.key in keys:
            facts["meeting", meeting.key, "on"] = Fact(meeting.on, months)
        if meeting.key in keys and meeting.on:
            for field in ("day", "time", "ids", "elsewhere", "theme"):
                facts["meeting", meeting.key, field] = Fact(getattr(meeting, field), months, True)
    for id_, reply in store.all("reply").items():
        her = members.get(id_.partition("/")[2])
        facts["reply", id_] = Fact(reply, _her_name(her) if her else "")
    return facts | {("chore", id_): Fact(True, "icked") for id_ in store.all("chore")}


def club_changes(before, after):
    """What became of each of the club's facts that changed; None if it is gone."""
    was, now = ({key: fact.value for key, fact in facts.items()} for facts in (before, after))
    keys = [key for key in {*was, *now} if key[0] in ("member", "meeting", "reply", "chore")]
    return {key: after.get(key) for key in keys if was.get(key, ...) != now.get(key, ...)}


def _her_name(her):
    return f"[Hh]er name|{her.name}" if her.nameless else her.name


def differences(before, after):
    """Each fact that changed, with the words that must tell of it."""
    changed = {}
    for key in before.keys() | after.keys():
        was, now = before.get(key), after.get(key)
        if was and now and was.value != now.value:
            changed[key] = now.named_by
        elif not (was and now) and not (was or now).fleeting:
            changed[key] = (was or now).named_by
    return changed


def subject_of(night, action, fields):
    """Whether a fact is what a button at this address is plainly for."""
    kinds, player, table = set(), fields.get("player"), None
    if found := re.match(r"/table/(\d+)/|/hostess/rounds/\d+/(\d+)", action):
        table = int(found[1] or found[2])
    elif action.endswith("/close/winners"):
        table = int(fields["table"])
    for pattern, names in _SUBJECTS.items():
        kinds |= set(names.split()) if re.search(pattern, action) else set()
    if fields.get("token") and table is not None:
        kinds.add("token")
    rung_back = night.played and night.round.rung and action.endswith(("/take-back", "/undo"))

    def within(key):
        if action.endswith("/guest") and key[0] == "player":
            return key[1] not in night.players
        if action.startswith("/club"):
            named = {*action.split("/"), *fields.values()}
            added = action.endswith(("/roster", "/guest")) and key[0] == "member"
            return added or key[0] in ("reply", "chore") or bool(key[1:] and key[1] in named)
        if key[0] == "member":
            return action.endswith("/guest") or key[1] == player
        if key[0] in ("win", "buncos", "points"):
            return key[2] == table or (rung_back and key[0] != "buncos")
        return key[0] in kinds or (key[0] in ("player", "card", "seat") and key[-1] == player)

    return within


_SUBJECTS = {
    "/check-in/": "pot",
    "/seats/(draw|moves|swap)": "seat tables",
    "/seats/tables": "tables",
    "/seats/paper": "paper",
    "/pause": "paused",
    "/length": "length rounds tables",
    "/prizes": "prize shown",
    "/token": "token",
    "^/table/.*/(bunco|undo|turn)": "token",
    "^/table/": "keypad",
}


def as_if(first, steps, openings):
    """The night that these entries come to, with the hub's own worked out afresh.

    `openings` are the seatings in which rounds were really started, by the entry that rang.
    """
    night = replay([first])
    for entry in steps:
        event = entry.event
        if entry.n in openings and openings[entry.n].seating != night.round.seating:
            with suppress(Refused):
                night = apply(night, Entry(0, -99.0, "hub", openings[entry.n]))
        if isinstance(event, ev.AtTable):  # an Undo makes a new attempt, and here there is none
            event = replace(event, attempt=night.round.attempt, seating=None)
        with suppress(*[Refused] * (entry.by == "hub" or entry.from_a_device)):
            night = apply(night, replace(entry, event=event))
        while follows := due(night, entry.at):
            night = apply(night, Entry(entry.n, entry.at, "hub", follows))
    return night

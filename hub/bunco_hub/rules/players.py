"""Check-in, latecomers and leavers, and what the hostess sets before opening the night."""

import unicodedata
from dataclasses import replace

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Refused
from bunco_hub.rules.house import HouseRules
from bunco_hub.rules.night import Night, Player
from bunco_hub.rules.rounds import seat
from bunco_hub.rules.seating import draw

MOST_PLAYERS = 400
LONGEST_NAME = 40


def begin(event: ev.Began) -> Night:
    rules = event.rules
    return Night(rules, event.date, event.theme, length=rules.sets * len(rules.targets))


def choose_rules(night: Night, event: ev.RulesChosen, entry: Entry) -> Night:
    if night.opened:
        raise Refused("The night is open, so its rules are settled.")
    rules, before = event.rules, night
    players = {
        p.id: replace(p, fixed=p.fixed or _has_fixed_chair(rules, p.name))
        for p in night.players.values()
    }
    night = replace(
        begin(ev.Began(rules=rules, date=night.date, theme=night.theme)), players=players
    )
    if not before.rounds:
        return night
    drawn = draw(night, night.here)
    return seat(night, replace(drawn, seating=before.round.seating), entry)


def set_date(night: Night, event: ev.Dated, entry: Entry) -> Night:
    return replace(night, date=event.date, theme=event.theme)


def check_in(night: Night, event: ev.CheckedIn, entry: Entry) -> Night:
    if known := night.players.get(event.player):
        return _with(night, replace(known, here=True, paid=known.paid or event.paid))
    if len(night.players) >= MOST_PLAYERS:
        raise Refused(f"A night holds at most {MOST_PLAYERS} players.")
    if not event.player:
        raise Refused("A player needs an id.")
    name = checked_name(night, event.name)
    fixed = _has_fixed_chair(night.rules, name)
    return _with(night, Player(event.player, name, paid=event.paid, fixed=fixed))


def rename(night: Night, event: ev.Renamed, entry: Entry) -> Night:
    name = checked_name(night, event.name, event.player)
    return _with(night, replace(night.player(event.player), name=name))


def pay(night: Night, event: ev.Paid, entry: Entry) -> Night:
    return _with(night, replace(night.player(event.player), paid=event.paid))


def fix_chair(night: Night, event: ev.ChairFixed, entry: Entry) -> Night:
    return _with(night, replace(night.player(event.player), fixed=event.fixed))


def leave(night: Night, event: ev.Left, entry: Entry) -> Night:
    player = night.player(event.player)
    if player.here and len(night.here) <= 2 and night.rounds:
        if night.opened:
            raise Refused("Bunco needs two players. Finish the night instead.")
        night = replace(night, rounds=())
    if any(player.id in round_.places for round_ in night.played):
        return _with(night, replace(player, here=False))
    # She never played, so she has no card and owes nothing.
    others = {id_: other for id_, other in night.players.items() if id_ != player.id}
    night = replace(night, players=others)
    if night.token_confirmed and night.token_confirmed.player == player.id:
        night = replace(night, token_confirmed=None).with_token_found()
    return night


def checked_name(night: Night, typed: str, player: str | None = None) -> str:
    """A name tidied, or a refusal fit to stand beside the field."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    name = "".join(c for c in name if unicodedata.category(c) not in ("Cc", "Cs")).strip()
    if not any(unicodedata.category(c)[0] in "LNSP" for c in name):
        raise Refused("Type a name.")
    if len(name) > LONGEST_NAME:
        raise Refused(f"That name is too long. Use at most {LONGEST_NAME} letters.")
    for other in night.players.values():
        if other.id != player and other.name.casefold() == name.casefold():
            raise Refused(f"{other.name} is already here. Add an initial to tell them apart.")
    return name


def _has_fixed_chair(rules: HouseRules, name: str) -> bool:
    return name.casefold() in (fixed.strip().casefold() for fixed in rules.fixed_chairs)


def _with(night: Night, player: Player) -> Night:
    return replace(night, players={**night.players, player.id: player})

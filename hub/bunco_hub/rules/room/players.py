"""Check-in, latecomers and leavers, and what the hostess sets before opening the night."""

import unicodedata
from dataclasses import replace

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Refused
from bunco_hub.rules.house import HouseRules
from bunco_hub.rules.night import Night, Player
from bunco_hub.rules.refill import stamped
from bunco_hub.rules.room.rounds import seat
from bunco_hub.rules.room.seating import draw

MOST_PLAYERS = 400
LONGEST_NAME = 40


def begin(event: ev.Began) -> Night:
    return Night(event.rules, event.date, event.theme, event.rules.rounds)


def choose_rules(night: Night, event: ev.RulesChosen, entry: Entry) -> Night:
    if night.opened:
        raise Refused("The night is open, so its rules are settled.")
    if event.rules == night.rules:
        return night
    before, night = night, _under(night, event.rules)
    if not before.rounds:
        return night
    drawn = draw(night, night.here)
    night = seat(night, replace(drawn, seating=before.round.seating), entry)
    return stamped(night, 1)


def _under(night: Night, rules: HouseRules) -> Night:
    """The night with other rules, and all that she has set and they do not bear on."""
    old = night.rules
    players = {
        id_: replace(player, fixed=fixed)
        for id_, player in night.players.items()
        if (fixed := _has_fixed_chair(rules, player.name)) != _has_fixed_chair(old, player.name)
    }
    return replace(
        night,
        rules=rules,
        length=rules.rounds,
        players={**night.players, **players},
        amounts=night.amounts if list(rules.all_prizes) == list(old.all_prizes) else None,
    )


def set_date(night: Night, event: ev.Dated, entry: Entry) -> Night:
    return replace(night, date=event.date, theme=event.theme)


def check_in(night: Night, event: ev.CheckedIn, entry: Entry) -> Night:
    if known := night.players.get(event.player):
        return _with(night, replace(known, here=True, paid=known.paid or event.paid))
    if event.player in night.too_late:
        return night
    if len(night.players) + len(night.too_late) >= MOST_PLAYERS:
        raise Refused(f"A night holds at most {MOST_PLAYERS} players.")
    if not event.player:
        raise Refused("A player needs an id.")
    name = checked_name(night, event.name)
    fixed = _has_fixed_chair(night.rules, name)
    return _with(
        night, Player(event.player, name, event.paid, fixed=fixed, in_the_pot=event.in_the_pot)
    )


def rename(night: Night, event: ev.Renamed, entry: Entry) -> Night:
    name = checked_name(night, event.name, event.player)
    return _with(night, replace(night.player(event.player), name=name))


def pay(night: Night, event: ev.Paid, entry: Entry) -> Night:
    return _with(night, replace(night.player(event.player), paid=event.paid))


def fix_chair(night: Night, event: ev.ChairFixed, entry: Entry) -> Night:
    return _with(night, replace(night.player(event.player), fixed=event.fixed))


def leave(night: Night, event: ev.Left, entry: Entry) -> Night:
    if event.player in night.too_late:
        return replace(
            night, too_late={k: p for k, p in night.too_late.items() if k != event.player}
        )
    player = night.player(event.player)
    if player.here and len(night.here) <= 2 and night.rounds:
        if night.opened:
            raise Refused("Bunco needs two players. Finish the night instead.")
        night = replace(night, rounds=())
    if any(player.id in round_.places for round_ in night.played):
        return _with(night, replace(player, here=False))
    # She never played, so she has no card and owes nothing.
    return _only(night, {id_: other for id_, other in night.players.items() if id_ != player.id})


def with_those_who_play(night: Night) -> Night:
    """`players`, and so the pot, holds whoever has played or still can."""
    have_played = {player for round_ in night.played for player in round_.places}
    rounds_left = len(night.played) < night.length
    players = {
        id_: player
        for id_, player in night.checked_in.items()
        if id_ in have_played or (player.here and rounds_left) or player.in_the_pot
    }
    too_late = {id_: p for id_, p in night.checked_in.items() if p.here and id_ not in players}
    if (players, too_late) == (night.players, night.too_late):
        return night
    return _only(replace(night, too_late=too_late), players)


def _only(night: Night, players: dict[str, Player]) -> Night:
    night = replace(night, players=players)
    if night.token_confirmed and night.token_confirmed.player not in (None, *players):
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
    for other in night.checked_in.values():
        if other.id != player and other.name.casefold() == name.casefold():
            raise Refused(f"{other.name} is already here. Add an initial to tell them apart.")
    return name


def _has_fixed_chair(rules: HouseRules, name: str) -> bool:
    return name.casefold() in (fixed.strip().casefold() for fixed in rules.fixed_chairs)


def _with(night: Night, player: Player) -> Night:
    return replace(night, players={**night.players, player.id: player})

"""What each tap on a table's page means: a form in, events out."""

from typing import NamedTuple

from bunco_hub.rules import Event, Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.fold import accepts
from bunco_hub.rules.game.roll import Dice, goes_on_her_card, judge, one_of_a_kind, stand_in
from bunco_hub.rules.game.score import Terms
from bunco_hub.rules.game.undo import phone_undo
from bunco_hub.rules.phase import phase, saw
from bunco_hub.web.core.forms import ANY, Form
from bunco_protocol.moment import ROLLING

_UNDO_LABELS = {
    "ring": "Take back the ring",
    "result": "Change our result",
    "roll": "Undo the last roll",
    "shift": "Undo: give the rolls back",
    "stop": "Undo: we had not finished",
}
_HITS = {"miss": 0, "one": 1, "two": 2}
_TRIPLES = {f"three-{face}": face for face in range(1, 7)}


class Key(NamedTuple):
    """One of the pad's keys, which each team has, or else each player."""

    label: str
    kind: str
    by_name: bool
    dice: Dice  # empty if it stands for many rolls


def pad_keys(terms: Terms) -> dict[str, Key]:
    """By the roll that each stands for. Triples that come to the same thing share a key."""
    rules, target, _ = terms
    keys: dict[Key, str] = {}
    for roll in ("one", "two", f"three-{target}", *_TRIPLES):
        worth = judge(rules, target, dice := _stand_in(roll, target))
        dice = dice if one_of_a_kind(rules, target, dice) else ()
        by_name = goes_on_her_card(rules, worth)
        what = f"{rules.token_name if dice else 'Three alike'}, " * by_name + f"+{worth.points}"
        label = {"bunco": f"{rules.spelling}!", "wipe_out": "Wipe-out"}.get(worth.kind, what)
        if by_name or worth.points:
            keys.setdefault(Key(label, worth.kind, by_name, dice), roll)
    return {roll: key for key, roll in keys.items()}


def roll(night: Night, table: int, form: Form) -> list[Event]:
    """What was tapped for this round counts, whatever the Head Table has done about the bell."""
    if form.typed("round") != str(len(night.rounds)):
        raise Refused("That round is over, so that tap changed nothing.")
    events: list[Event] = []
    at = saw(night, table)
    if night.round.false_start:
        at["phase"] = "playing"
    if "pad" in form.data:
        keys = pad_keys(night.game(at["round"], table).terms)
        choices = [f"{roll} {n}" for roll, key in keys.items() for n in range(2 + 2 * key.by_name)]
        roll, who = form.choice("pad", choices).split()
        dice, chair = _stand_in(roll, night.round.target), int(who) if keys[roll].by_name else None
        events.append(ev.Rolled(**at, dice=dice, tapped=True, team=int(who) % 2, chair=chair))
    elif "roll" in form.data:
        dice = _stand_in(form.choice("roll", [*_HITS, *_TRIPLES]), night.round.target)
        events.append(ev.Rolled(**at, dice=dice, tapped=True))
    # The page asked for the roll that was in hand at the bell, so the bell comes right after it.
    if form.ticked("rung") and yet_to_hear(night, table):
        events.append(ev.BellHeard(**saw(night, table), tapped=True))
    return events


def finish(night: Night, table: int, form: Form) -> list[Event]:
    if night.stage != "rung" or phase(night, table) not in ROLLING:
        raise Refused("This table is not finishing a round now, so nothing was changed.")
    return [ev.TableFinished(**saw(night, table))]


def turn(night: Night, table: int, form: Form) -> list[Event]:
    chair = form.number("chair", 0, 3)
    kind = ev.RollClaimed if form.ticked("last") else ev.TurnClaimed
    return [kind(**saw(night, table), chair=chair)]


def shift(night: Night, table: int, form: Form) -> list[Event]:
    offer = form.number("offer", 1, ANY)
    return [ev.ShiftAccepted(**saw(night, table), offer=offer, turn_only=True)]


def undo(night: Night, table: int, form: Form, now: float) -> list[Event]:
    offered = phone_undo(night, table, now)
    if offered and _UNDO_LABELS[offered.takes_back] == form.typed("what"):
        return offered.events
    raise Refused("That can no longer be undone here. The hostess can correct any round.")


def bell(night: Night, table: int, form: Form) -> list[Event]:
    return [ev.Rang(**saw(night, table))]


def result(night: Night, table: int, form: Form) -> list[Event]:
    if phase(night, table) not in ROLLING:
        raise Refused("This table is not playing now, so nothing was changed.")
    return [
        ev.ResultSet(round=night.round.number, table=table, winners=form.number("winners", 0, 1))
    ]


def bunco(night: Night, table: int, form: Form) -> list[Event]:
    number = _reporting(night)
    chair = form.number("chair", 0, 3)
    kind = ev.BuncoWithdrawn if form.ticked("fewer") else ev.BuncoReported
    return [kind(round=number, table=table, chair=chair)]


def token(night: Night, table: int, form: Form) -> list[Event]:
    number = _reporting(night)
    if form.ticked("withdraw"):
        return [ev.TokenWithdrawn(round=number, table=table)]
    chair = form.number("chair", 0, 3)
    return [ev.TokenReported(round=number, table=table, chair=chair)]


def way(night: Night, table: int, form: Form) -> list[Event]:
    chosen = form.choice("way", ("pad", "rolls", "winners"))
    only = ev.WinnersOnly(table=table, only=chosen == "winners")
    return [only] if only.only else [only, ev.PadChosen(table=table, pad=chosen == "pad")]


def _reporting(night: Night) -> int:
    """The round, while the table may still report on it."""
    if not night.in_play or night.paused:
        raise Refused("This table is not playing now, so nothing was changed.")
    return night.round.number


def yet_to_hear(night: Night, table: int) -> bool:
    game = night.last_game(table)
    return bool(night.stage == "rung" and game and not game.done and not game.heard)


def undo_label(night: Night, table: int, now: float) -> str | None:
    offered = phone_undo(night, table, now)
    works = offered and accepts(night, now, ev.phone_at(table), *offered.events)
    return _UNDO_LABELS[offered.takes_back] if offered and works else None


def _stand_in(tapped: str, target: int) -> Dice:
    """Dice that score as the tapped roll did. Pages show the faces that are made up as blanks."""
    if tapped in _TRIPLES:
        return (_TRIPLES[tapped],) * 3
    return stand_in(target, _HITS[tapped])

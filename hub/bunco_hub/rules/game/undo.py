"""UNDO at a table: what it takes back, for a device's button and a phone's alike."""

from dataclasses import replace
from typing import Literal, NamedTuple

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Event, Refused, phone_at
from bunco_hub.rules.game.bell import take_back_from_table
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.score import Mark
from bunco_hub.rules.game.table import (
    amend,
    check_prizes_not_begun,
    just_ended,
    latest,
    round_meant,
)
from bunco_hub.rules.night import Night, Round
from bunco_hub.rules.phase import saw
from bunco_hub.rules.prizes.ending import undo_roll_off_by_device
from bunco_protocol.moment import IN_A_ROUND


class PhoneUndo(NamedTuple):
    takes_back: Literal["ring", "result", "roll", "shift", "stop"]
    events: list[Event]


def undo(night: Night, event: ev.Undone, entry: Entry) -> Night:
    if event.phase == "roll_off":
        return undo_roll_off_by_device(night, event, entry)
    target = _target(night, event, entry)
    if isinstance(target, Mark):
        return amend(night, round_meant(event), event.table, replace(target, struck=True), entry)
    check_prizes_not_begun(night)
    return take_back_from_table(night, target, entry)


def phone_undo(night: Night, table: int, now: float) -> PhoneUndo | None:
    """What the undo button on a table's page would do now, if anything."""
    game = night.last_game(table)
    if game is None or night.prizes_begun:
        return None
    undone = ev.Undone(**saw(night, table))
    entry = Entry(0, now, phone_at(table), undone)
    try:
        target = _target(night, undone, entry)
    except Refused:
        target = None
    if isinstance(target, ev.RingTakenBack) and not (game.result and game.result_n > target.ring):
        return PhoneUndo("ring", [undone])
    recalls = just_ended(night, len(night.played), entry) and not game.late_rolls
    if _reported_by_its_phone(game, table) and (game.ended_with is None or recalls):
        reopened = ev.Reopened(round=len(night.played), table=table)
        return PhoneUndo("result", [reopened])
    if game.typed or not isinstance(target, Mark):
        return None
    if target.kind == "heard" and any(roll.n == target.n - 1 for roll in game.score.rolls):
        return PhoneUndo("roll", [undone, undone])  # one tap gave both the roll and the bell
    return PhoneUndo(target.kind if target.kind in ("roll", "shift") else "stop", [undone])


def _target(night: Night, event: ev.Undone, entry: Entry) -> Mark | ev.RingTakenBack:
    """The table's own last action or, at the Head Table, a ring that came after it."""
    if event.phase not in (*IN_A_ROUND, "seated", "over"):
        raise Refused("There is nothing to undo now.")
    number = round_meant(event)
    game = night.game(number, event.table)
    last = latest(game, ("roll", "shift", "finished"), late=not entry.from_a_phone)
    stands = _under_way(night, night.rounds[number - 1]) or _missed_the_ring(night, event, entry)
    ring = None if stands else night.last_ring
    if event.table == 0 and ring and number == len(night.played) and (not last or ring > last.n):
        return ev.RingTakenBack(ring=ring)
    if last is None:
        raise Refused("There is nothing to undo.")
    return last


def _under_way(night: Night, round_: Round) -> bool:
    """Whether taking back the latest ring could take some table's play with it."""
    if round_.rung:
        return night.round.false_start
    return any(
        game.result or game.facts or any(m.kind in ("roll", "refused") for m in game.marks)
        for game in round_.games
    )


def _missed_the_ring(night: Night, event: ev.Undone, entry: Entry) -> bool:
    """An offline device still shows the round in play, so its UNDO is meant for its own roll."""
    if not entry.from_a_device or event.phase not in ("playing", "ring"):
        return False
    round_ = night.rounds[event.round - 1]
    set_off_by_its_roll = night.rang_by == "hub" and not round_.early
    return round_.rung and night.rang_by != entry.by and not set_off_by_its_roll


def _reported_by_its_phone(game: Game, table: int) -> bool:
    """A table may withdraw its own result, but never the hostess's."""
    own = any(e.n == game.result_n and e.by == phone_at(table) for e in game.corrections)
    return bool(game.result) and own

"""UNDO at a table: what it takes back, for a device's button and a phone's alike."""

from dataclasses import replace
from typing import Literal, NamedTuple

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Event, Refused, phone_at
from bunco_hub.rules.game.bell import take_back
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.score import Mark
from bunco_hub.rules.game.table import (
    amend,
    check_prizes_not_begun,
    latest,
    round_meant,
    sees_late_rolls,
)
from bunco_hub.rules.night import Night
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
    return take_back(night, target, entry)


def phone_undo(night: Night, table: int) -> PhoneUndo | None:
    """What the undo button on a table's page would do now, if anything."""
    game = night.last_game(table)
    if game is None or night.prizes_begun:
        return None
    undone = ev.Undone(**saw(night, table))
    try:
        target = _target(night, undone, Entry(0, 0, phone_at(table), undone))
    except Refused:
        target = None
    if isinstance(target, ev.RingTakenBack) and not (game.result and game.result_n > target.ring):
        return PhoneUndo("ring", [undone])
    if _reported_by_its_phone(game, table):
        reopened = ev.Reopened(round=len(night.played), table=table, seen=game.version)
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
    last = latest(game, ("roll", "shift", "finished"), late=sees_late_rolls(night, entry))
    # One tap too many must not take back the opening ring, and every table's rolls with it.
    under_way = not night.rounds[number - 1].rung and any(m.kind == "roll" for m in game.marks)
    ring = None if under_way or _missed_the_ring(night, event, entry) else night.last_ring
    if event.table == 0 and ring and number == len(night.played) and (not last or ring > last.n):
        return ev.RingTakenBack(ring=ring)
    if last is None:
        raise Refused("There is nothing to undo.")
    return last


def _missed_the_ring(night: Night, event: ev.Undone, entry: Entry) -> bool:
    """An offline device still shows the round in play, so its UNDO is meant for its own roll."""
    if not entry.from_a_device or event.phase not in ("playing", "ring"):
        return False
    round_ = night.rounds[event.round - 1]
    set_off_by_its_roll = night.rang_by == "hub" and not round_.early
    return round_.rung and night.rang_by != entry.by and not set_off_by_its_roll


def _reported_by_its_phone(game: Game, table: int) -> bool:
    """A table may withdraw its own result while the round lasts, but never the hostess's."""
    own = any(e.n == game.result_n and e.by == phone_at(table) for e in game.corrections)
    return bool(game.result) and own and game.ended_with is None

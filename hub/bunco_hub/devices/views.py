"""A night, as one table needs to see it."""

from collections.abc import Sequence
from typing import Any

from bunco_hub.rules import Event, Night
from bunco_hub.rules.events import AtTable, Correction
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.score import Counted
from bunco_hub.rules.phase import phase
from bunco_hub.rules.prizes.ending import roll_off_at
from bunco_protocol.wire import CHAIRS

MOST_WAITING = 3


def table_view(night_id: str | None, night: Night | None, table: int | None) -> dict[str, Any]:
    """The game's fields of a protocol View, as plain data for it to validate in one pass."""
    if table is None:
        return {}
    if night is None:
        return {"label": str(table) if table else "H", "has_bell": table == 0}
    now = phase(night, table)
    view: dict[str, Any] = {
        "label": night.table_label(table),
        "has_bell": table == 0,
        "spelling": night.rules.spelling,
        "dice_pass": night.rules.dice_pass,
    }
    if now == "idle":
        return view
    round_ = night.round
    view["now"] = {
        "night": night_id,
        "round": round_.number,
        "attempt": round_.attempt,
        "phase": now,
        "seating": round_.stamps[-1],
    }
    view["target"] = round_.target
    view["seats"] = _seats(night, table)
    if holder := night.name(night.token_holder):
        view["token"] = {"name": night.rules.token_name, "holder": holder}
    if table >= len(round_.games):
        return view
    game = round_.games[table]
    view |= {"rung": round_.rung, "heard": round_.rung and game.heard}
    if not game.done:
        view |= {"turn": CHAIRS[game.score.turn], "lamp": CHAIRS[game.lamp]}
    elif len(round_.waiting_for) <= MOST_WAITING:
        view["waiting_for"] = [night.table_label(other) for other in round_.waiting_for]
    view |= _latest_play(night, table)
    if now == "roll_off" and (award := roll_off_at(night, table)):
        view |= {"dice": 1, "roll_off": night.name(award.to_roll)}
    return view


def _latest_play(night: Night, table: int) -> dict[str, Any]:
    """Between rounds this is the last round's, or the last table to finish would never see it."""
    played = night.played
    if not played or table >= len(played[-1].games):
        return {}
    game = played[-1].games[table]
    rolls = game.score.rolls
    return {
        **_mending(game),
        "points": game.points,
        "winners": None if game.winners is None else ("AC", "BD")[game.winners],
        "last": _last(game, rolls[-1]) if rolls else None,
    }


def _last(game: Game, roll: Counted) -> dict[str, Any]:
    return {**roll._asdict(), "chair": CHAIRS[roll.chair], "made_up": game.mark(roll.n).stands_in}


def _mending(game: Game) -> dict[str, Any]:
    view: dict[str, Any] = {"amended": game.corrections[-1].n if game.corrections else 0}
    if game.reassigned:
        moved = game.reassigned[-1]
        view["moved"] = {"n": moved.n, "rolls": len(moved.rolls)}
        view["amended"] = max(view["amended"], moved.n)
    if gap := game.open_gap:
        view["gap"] = {"n": gap.n, "seconds": gap.seconds}
    if game.offer:
        shift, points = game.offer
        chair = CHAIRS[shift.chair or 0]
        view["shift"] = {"n": shift.n, "chair": chair, "rolls": len(shift.gives), "points": points}
    return view


def _seats(night: Night, table: int) -> list[dict[str, Any]]:
    round_ = night.round
    players = round_.games[table].seats if table < len(round_.games) else (None,) * 4
    seats: list[dict[str, Any]] = [{"name": night.name(player)} for player in players]
    if round_.started or round_.number == 1 or table >= len(night.rounds[-2].games):
        return seats
    before = night.rounds[-2].games[table]
    for seat, player in zip(seats, before.seats, strict=True):
        if player and player in round_.places and not before.on_paper:
            to_table, to_chair = round_.places[player]
            seat["move"] = {
                "name": night.name(player),
                "table": None if to_table == table else night.table_label(to_table),
                "chair": CHAIRS[to_chair],
            }
    return seats


def touched_tables(before: Night, after: Night, events: Sequence[Event]) -> set[int] | None:
    """Whose views these events changed; None for the whole room's."""
    local = [event for event in events if isinstance(event, AtTable | Correction)]
    if len(local) < len(events) or _room(before) != _room(after):
        return None
    tables = {event.table for event in local}
    if not after.rounds:
        return tables
    waiting_for = after.round.waiting_for
    if len(waiting_for) <= MOST_WAITING and waiting_for != before.round.waiting_for:
        return None
    # Other tables learn of a new holder with their next heartbeat, which keeps a roll cheap.
    lost_token = before.token_holder if before.token != after.token else None
    if lost_token and lost_token in after.round.places:
        return tables | {after.round.places[lost_token][0]}
    return tables


def _room(night: Night) -> object:
    return len(night.rounds), night.stage, night.attempt, night.ties, night.seats_in_doubt

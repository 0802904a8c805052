"""A night, as one table needs to see it."""

from collections.abc import Callable, Sequence
from typing import Any

from bunco_hub.rules import Event, Night
from bunco_hub.rules.events import AtTable, Correction
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.roll import judge
from bunco_hub.rules.phase import phase
from bunco_hub.rules.prizes.ending import roll_off_at
from bunco_protocol.wire import CHAIRS

MOST_WAITING = 3
_TEAMS = ("AC", "BD")


def room_view(night_id: str | None, night: Night | None) -> Callable[[int], dict[str, Any]]:
    """Gives each table's fields of a View. What they share is worked out once, for the bell."""
    if night is None:
        return lambda table: {"label": str(table) if table else "H", "has_bell": table == 0}
    rules = {"spelling": night.rules.spelling, "dice_pass": night.rules.dice_pass}
    moment, room = _shared(night_id, night) if night.rounds else ({}, {})
    games = night.games
    # Between rounds this is the last round's, or the last table to finish would never see it.
    latest = night.played[-1].games if night.played else ()

    def table_view(table: int) -> dict[str, Any]:
        view: dict[str, Any] = {**rules, "label": night.table_label(table), "has_bell": table == 0}
        if (now := phase(night, table)) == "idle":
            return view
        view |= room
        view["now"], view["seats"] = {**moment, "phase": now}, _seats(night, table)
        if table >= len(games):
            return view
        game = games[table]
        view["heard"] = room["rung"] and game.heard
        if not game.done and game.score.turn_known:
            view["turn"], view["lamp"] = CHAIRS[game.score.turn], CHAIRS[game.lamp]
        elif game.done and len(waiting_for := night.round.waiting_for) <= MOST_WAITING:
            view["waiting_for"] = [night.table_label(other) for other in waiting_for]
        if table < len(latest):
            view |= _latest_play(latest[table])
        if now == "roll_off" and (award := roll_off_at(night, table)):
            view |= {"dice": 1, "roll_off": night.name(award.to_roll)}
        return view

    return table_view


def _shared(night_id: str | None, night: Night) -> tuple[dict[str, Any], dict[str, Any]]:
    round_, holder = night.round, night.name(night.token_holder)
    moment = {"night": night_id, "round": round_.number, "attempt": round_.attempt}
    token = {"name": night.rules.token_name, "holder": holder} if holder else None
    guarded = [
        face for face in range(1, 7) if judge(night.rules, round_.target, (face,) * 3).prized
    ]
    room = {"target": round_.target, "rung": round_.rung, "token": token, "guarded": guarded}
    return {**moment, "seating": round_.stamps[-1]}, room


def _latest_play(game: Game) -> dict[str, Any]:
    view, winners = _mending(game), game.winners
    view["points"], view["winners"] = game.points, None if winners is None else _TEAMS[winners]
    if game.score.rolls:
        n, dice, chair, kind, points, _ = game.score.rolls[-1]
        view["last"] = {
            "n": n,
            "dice": dice,
            "chair": CHAIRS[chair],
            "points": points,
            "kind": kind,
            "made_up": game.mark(n).stands_in,
        }
    return view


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
    seats: list[dict[str, Any]] = [{"name": night.name(player), "move": None} for player in players]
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
                "partner": night.name(round_.games[to_table].seats[(to_chair + 2) % 4]),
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

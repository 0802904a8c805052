"""A table's own page, for a table with no device: a tap for each roll, or just the winners."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.phrases import listed
from bunco_hub.rules import Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.events import phone_at
from bunco_hub.rules.fold import accepts
from bunco_hub.rules.game.doubts import seats_known
from bunco_hub.rules.game.facts import MOST_BUNCOS
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.shift import turn_offer
from bunco_hub.rules.phase import phase, saw
from bunco_hub.web import wording
from bunco_hub.web.core.acting import act, undo, undo_offer
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.responses import done, live_page
from bunco_hub.web.guest import table_taps
from bunco_hub.web.guest.table_code import PREFIX, night_for, path_of
from bunco_protocol.moment import ROLLING

router = APIRouter(prefix=PREFIX)

TAPS = {
    tap.__name__: tap
    for tap in (
        table_taps.roll,
        table_taps.turn,
        table_taps.shift,
        table_taps.bell,
        table_taps.result,
        table_taps.bunco,
        table_taps.token,
        table_taps.way,
    )
}


@router.get("")
async def show(request: Request, table: int) -> Response:
    def context() -> dict[str, Any]:
        night = night_for(request, table)
        return {
            "night": night,
            "table": table,
            "here": path_of(request, table),
            "only": table in night.winners_only,
            "undo_offer": undo_offer(request, f"{path_of(request, table)}/revert", table),
            **_buttons(night, table, hub_of(request).night_time),
            "has_tray": hub_of(request).devices.online(table),
            **_state(night, table),
        }

    return live_page(request, "guest/table.html", context, table=lambda: table)


@router.post("/{tap}")
async def tapped(request: Request, table: int, tap: str) -> Response:
    form, night = await read_form(request), night_for(request, table)
    if tap == "revert":
        await undo(request, form, table)
    elif tap == "undo":
        events = table_taps.undo(night, table, form, hub_of(request).night_time)
        act(request, form, *events, table=table)
    elif tap in TAPS:
        events = TAPS[tap](night, table, form)
        form.insist()
        act(request, form, *events, table=table)
    else:
        raise HTTPException(404)
    return done(request, path_of(request, table) + "#top" * (tap == "turn"))  # any offer is there


def _buttons(night: Night, table: int, now: float) -> dict[str, Any]:
    """Those that depend on the time: the bell rests after a ring, and undo runs out."""
    undo = table_taps.undo_label(night, table, now)
    may_ring = table == 0 and accepts(night, now, phone_at(0), ev.Rang(**saw(night, 0)))
    resting = table == 0 and not may_ring and night.stage in ("seated", "playing")
    waits = resting or (undo and not night.in_play)
    game = night.last_game(table)
    offer = turn_offer(game) if game and undo else None
    return {"undo": undo, "offer": offer, "may_ring": may_ring, "redraw_s": 1 if waits else None}


def _state(night: Night, table: int) -> dict[str, Any]:
    now = phase(night, table)
    games, last = night.round.games if night.rounds else (), night.last_game(table)
    game = games[table] if table < len(games) else None
    moved = last.seats if last and now == "seated" and not last.on_paper else ()
    return {
        "phase": now,
        "in_play": now in ROLLING,
        "game": game,
        "seats_known": game is not None and seats_known(night, table),
        "line": wording.scoreline(night, table) if game else None,
        "moves": [(night.name(p), to) for p in moved if (to := wording.move(night, p))],
        "outcome": _outcome(night, last) if last and moved else "",
        "yet_to_hear": table_taps.yet_to_hear(night, table),
        "most_buncos": MOST_BUNCOS,
        "gap": wording.gap_in_words(last),
        "faces": wording.FACES,
    }


def _outcome(night: Night, game: Game) -> str:
    side = game.winners or 0
    winners = listed([name for name in wording.names_at(night, game)[side::2] if name])
    if game.result and not game.result.points:
        return f"{winners} won."
    return f"{winners} won, {game.points[side]} to {game.points[1 - side]}."

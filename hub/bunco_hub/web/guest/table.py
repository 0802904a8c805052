"""A table's own page, for a table with no camera: the pad, every roll, or just the winners."""

from functools import partial
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.nights.intake import has_pad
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
from bunco_hub.web.core import scorers
from bunco_hub.web.core.acting import act, night_of, undo, undo_offer
from bunco_hub.web.core.context import hub_of, site_of
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.responses import came_from, done, live_page
from bunco_hub.web.guest import table_taps
from bunco_hub.web.guest.table_code import PREFIX, night_for, path_of
from bunco_hub.web.guest.tablet import latest_bunco
from bunco_protocol.moment import ROLLING

router = APIRouter()

TAPS = {
    tap.__name__: tap
    for tap in (
        table_taps.roll,
        table_taps.finish,
        table_taps.turn,
        table_taps.shift,
        table_taps.bell,
        table_taps.result,
        table_taps.bunco,
        table_taps.token,
        table_taps.way,
    )
}


@router.get(PREFIX)
async def show(request: Request, table: int) -> Response:
    def context() -> dict[str, Any]:
        return _context(request, night_for(request, table), table)

    return live_page(request, "guest/table.html", context, table=lambda: table)


@router.post(scorers.PATH)
async def ask(request: Request) -> Response:
    return scorers.take_over(request, await read_form(request))


@router.get(scorers.PATH + "/{key}")
async def show_hers(request: Request, key: str) -> Response:
    """The page of whichever table she sits at, with her team as Us."""

    def place() -> tuple[int, int] | None:
        player, allowed = scorers.holder(site_of(request), key)
        return night_of(request).round.places.get(player) if allowed else None

    def context() -> dict[str, Any]:
        player, allowed = scorers.holder(site_of(request), key)
        night, at = night_of(request), place()
        hers = {"night": night, "me": night.players[player], "waiting": not allowed}
        if not at:
            return hers | {"here": None}
        return _context(request, night, at[0]) | hers | {"us": at[1] % 2}

    return live_page(request, "guest/table.html", context, table=lambda: (place() or [None])[0])


@router.post(PREFIX + "/{tap}")
async def tapped(request: Request, table: int, tap: str) -> Response:
    form, night = await read_form(request), night_for(request, table)
    if tap == "mine":
        return scorers.take_over(request, form, table)
    if tap == "allow":
        scorers.allow(request, form, table, form.typed("phone"))
    elif tap == "revert":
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
    back = came_from(request)
    back = back if back.startswith(scorers.PATH) else path_of(request, table)
    return done(request, back + "#top" * (tap in ("turn", "way", "allow")))  # tapped far down


def _context(request: Request, night: Night, table: int) -> dict[str, Any]:
    site, hub = site_of(request), hub_of(request)
    here = site.access.table_path(hub.night_id or "", table)
    way = "pad" if has_pad(night, hub.devices, table) else "rolls"
    return {
        "night": night,
        "table": table,
        "here": here,
        "me": None,
        "us": 0,
        "way": "winners" if table in night.winners_only else way,
        "undo_offer": undo_offer(request, f"{here}/revert", table),
        "has_tray": hub.devices.online(table),
        "asks": scorers.asking(site, table),
        "volume": hub.levels["volume"],
        **_timed(night, table, hub.night_time),
        **_state(night, table),
    }


def _timed(night: Night, table: int, now: float) -> dict[str, Any]:
    """The bell rests after a ring, undo runs out, and a timed round counts down."""
    undo = table_taps.undo_label(night, table, now)
    may_ring = table == 0 and accepts(night, now, phone_at(0), ev.Rang(**saw(night, 0)))
    resting = table == 0 and not may_ring and night.stage in ("seated", "playing")
    countdown = wording.countdown(night, now)
    waits = countdown or resting or (undo and not night.in_play)
    game = night.last_game(table)
    offer = turn_offer(game) if game and undo else None
    return {
        "undo": undo,
        "offer": offer,
        "may_ring": may_ring,
        "countdown": countdown,
        "redraw_s": 1 if waits else None,
    }


def _state(night: Night, table: int) -> dict[str, Any]:
    now = phase(night, table)
    games, last = night.games, night.last_game(table)
    game = games[table] if table < len(games) else None
    moved = last.seats if last and now == "seated" and not last.on_paper else ()
    return {
        "phase": now,
        "in_play": now in ROLLING,
        "game": game,
        "seats_known": game is not None and seats_known(night, table),
        "line": wording.scoreline(night, table) if game else None,
        "pad_keys": table_taps.pad_keys(game.terms) if game else {},
        "moved": moved,
        "move": partial(_move, night),
        "bunco": latest_bunco(night, table),
        "outcome": _outcome(night, last) if last and moved else "",
        "yet_to_hear": table_taps.yet_to_hear(night, table),
        "most_buncos": MOST_BUNCOS,
        "gap": wording.gap_in_words(last),
        "faces": wording.FACES,
    }


def _move(night: Night, player: str | None) -> str:
    if not (player and (move := wording.move(night, player))):
        return ""
    table, chair = night.round.places[player]
    return f"{move}, with {night.name(night.round.games[table].seats[chair - 2]) or 'a ghost'}"


def _outcome(night: Night, game: Game) -> str:
    side = game.winners or 0
    winners = wording.pair(night, game, side)
    if game.result and not game.result.points:
        return f"{winners} won."
    return f"{winners} won, {game.points[side]} to {game.points[1 - side]}."

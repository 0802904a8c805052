"""A player's own page: find my name, see my next chair and my card."""

import unicodedata
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.rules import Night
from bunco_hub.rules.events import Place
from bunco_hub.rules.game.doubts import seats_known
from bunco_hub.rules.prizes.cards import card
from bunco_hub.web import wording
from bunco_hub.web.core.context import hub_of, site_of
from bunco_hub.web.core.responses import live_page, no_table
from bunco_hub.web.show import take_home
from bunco_hub.web.show.stage import on_stage

router = APIRouter(prefix="/player")


@router.get("")
async def find(request: Request) -> Response:
    hub = hub_of(request)
    wanted = request.query_params.get("name", "")

    def context() -> dict[str, Any]:
        night = hub.night
        everyone = sorted(night.players.values(), key=lambda p: _plain(p.name)) if night else []
        found = [player for player in everyone if _plain(wanted) in _plain(player.name)]
        places = _places(night) if night and night.stage != "over" else {}
        return {"night": night, "players": found, "places": places, "wanted": wanted}

    return live_page(request, "guest/find_player.html", context, table=no_table)


@router.get("/card/{player:path}")
async def show(request: Request, player: str) -> Response:
    hub = hub_of(request)

    def table() -> int | None:
        place = hub.night.places.get(player) if hub.night else None
        return place[0] if place else None

    def context() -> dict[str, Any]:
        stage = on_stage(site_of(request))
        if stage is None or player not in (night := stage.night).players:
            raise HTTPException(404, "She is not checked in tonight. Tap Find me to look again.")
        values = {
            "night": night,
            "player": night.players[player],
            "card": card(night, player),
            "prizes": wording.prizes_on_show(night),
            "title": take_home.titles_of(night)[player] if take_home.ready(night) else None,
            "redraw_s": 0.5 if stage.to_come else None,
            "game": None,
        }
        if (at := table()) is None:
            return values
        game, chair = night.games[at], night.places[player][1]
        return {
            **values,
            "game": game,
            "table": at,
            "chair": chair,
            "seats_known": seats_known(night, at),
            "names": wording.names_at(night, game),
            "move": "" if night.round.started else wording.move(night, player),
            "line": wording.scoreline(night, at),
        }

    return live_page(request, "guest/player.html", context, table=table)


def _places(night: Night) -> dict[str, Place]:
    known = [seats_known(night, table) for table in range(len(night.games))]
    return {player: place for player, place in night.places.items() if known[place[0]]}


def _plain(name: str) -> str:
    """So that "zoe" finds Zoë, and she sorts among the Zs."""
    letters = unicodedata.normalize("NFD", name.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

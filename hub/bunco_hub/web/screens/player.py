"""A player's own page: find my name, see my next chair and my card."""

import unicodedata
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.rules import Night
from bunco_hub.rules.cards import card
from bunco_hub.rules.events import Place
from bunco_hub.web import telling
from bunco_hub.web.pages import live_page
from bunco_hub.web.site import hub_of

router = APIRouter(prefix="/player")


@router.get("")
async def find(request: Request) -> Response:
    hub = hub_of(request)
    wanted = request.query_params.get("name", "")

    def context() -> dict[str, Any]:
        night = hub.night
        everyone = sorted(night.players.values(), key=lambda p: _plain(p.name)) if night else []
        found = [player for player in everyone if _plain(wanted) in _plain(player.name)]
        places = _places(night) if night and night.rounds and night.stage != "over" else {}
        return {"night": night, "players": found, "places": places, "wanted": wanted}

    return live_page(request, "find_player.html", context, table=lambda: None)


@router.get("/card/{player:path}")
async def show(request: Request, player: str) -> Response:
    hub = hub_of(request)

    def table() -> int | None:
        night = hub.night
        place = night.round.places.get(player) if night and night.rounds else None
        return place[0] if place else None

    def context() -> dict[str, Any]:
        night = hub.night
        if night is None or player not in night.players:
            raise HTTPException(404, "She is not checked in tonight. Tap Find me to look again.")
        values = {
            "night": night,
            "player": night.players[player],
            "card": card(night, player),
            "prizes": telling.prizes_on_show(night),
            "game": None,
        }
        if (at := table()) is None:
            return values
        game, chair = night.round.games[at], night.round.places[player][1]
        return {
            **values,
            "game": game,
            "table": at,
            "chair": chair,
            "seats_known": telling.seats_known(night, at),
            "names": telling.names_at(night, game),
            "move": "" if night.round.started else telling.move(night, player),
            "line": telling.scoreline(night, at),
        }

    return live_page(request, "player.html", context, table=table)


def _places(night: Night) -> dict[str, Place]:
    known = [telling.seats_known(night, table) for table in range(len(night.round.games))]
    return {player: place for player, place in night.round.places.items() if known[place[0]]}


def _plain(name: str) -> str:
    """So that "zoe" finds Zoë, and she sorts among the Zs."""
    letters = unicodedata.normalize("NFD", name.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))

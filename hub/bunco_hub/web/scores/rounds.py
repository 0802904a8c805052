"""Finding the table to correct: by round, or by player."""

from typing import Any
from urllib.parse import quote

from fastapi import APIRouter
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from bunco_hub.rules.prizes.cards import card
from bunco_hub.web.core.acting import LONGEST_SIGNATURE, SIGNATURE, night_of, signature
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, live_page, page
from bunco_hub.web.scores import amendments
from bunco_hub.web.scores.doubts import doubts_in_words

router = APIRouter(prefix="/hostess/rounds")
_ONE_EVENING_S = 12 * 3600


@router.get("")
async def by_round(request: Request, round: int = 0) -> Response:
    hub = hub_of(request)

    def context() -> dict[str, Any]:
        played = hub.night.played if hub.night else ()
        shown = played[round - 1 if 1 <= round <= len(played) else -1] if played else None
        in_doubt = [
            (round_.number, table, doubts)
            for round_ in reversed(played)
            for table, game in enumerate(round_.games)
            if (doubts := doubts_in_words(game))
        ]
        return {
            "night": hub.night,
            "round": shown,
            "in_doubt": in_doubt,
            "amendments": amendments,
            "doubts_in_words": doubts_in_words,
        }

    return live_page(request, "scores/rounds.html", context)


@router.get("/players")
async def by_player(request: Request, player: str = "") -> Response:
    night = night_of(request)
    if not player:
        players = sorted(night.players.values(), key=lambda player: player.name.casefold())
        return page(request, "scores/players.html", {"players": players})
    if player not in night.players:
        raise HTTPException(404, "She is not checked in tonight.")
    context = {"night": night, "card": card(night, player)}
    return page(request, "scores/player.html", context)


@router.get("/signature")
async def ask_name(request: Request) -> Response:
    return _signature_page(request)


@router.post("/signature")
async def keep_name(request: Request) -> Response:
    form = await read_form(request)
    name = form.text("name", longest=LONGEST_SIGNATURE)
    if form.errors:
        return _signature_page(request, form)
    response = done(
        request, "/hostess/changes", f"Your changes are signed {name or 'as the hostess'}."
    )
    response.set_cookie(SIGNATURE, quote(name), max_age=_ONE_EVENING_S, httponly=True)
    return response


def _signature_page(request: Request, form: Form | None = None) -> Response:
    return page(request, "scores/signature.html", {"name": signature(request)}, form)

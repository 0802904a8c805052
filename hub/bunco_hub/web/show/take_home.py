"""The addresses of the pictures to take home."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.rules import Night
from bunco_hub.web.core.context import hub_of, site_of
from bunco_hub.web.show import pictures
from bunco_hub.web.show.stage import on_stage
from bunco_hub.web.show.titles import Title, best_moment, titles
from bunco_hub.web.unfinished import unfinished
from bunco_hub.web.wording import in_suspense

router = APIRouter(prefix="/player")
_artist = ThreadPoolExecutor(1)  # off the hub's loop, and a font serves one thread at a time
_latest: list[tuple[Night, dict[str, Title]]] = []


def ready(night: Night) -> bool:
    """Until the last prize is out, a title would give it away."""
    return night.stage == "over" and not in_suspense(night)


def titles_of(night: Night) -> dict[str, Title]:
    latest = _latest[:]
    if not latest or latest[0][0] is not night:
        _latest[:] = latest = [(night, titles(night))]
    return latest[0][1]


@router.get("/night.png")
async def of_night(request: Request) -> Response:
    night = _finished(request)
    final = not unfinished(night)
    return await _drawn(lambda: pictures.of_night(night, titles_of(night), final))


@router.get("/picture/{player:path}.png")
async def of_player(request: Request, player: str) -> Response:
    hub, night = hub_of(request), _finished(request)
    if player not in night.players:
        raise HTTPException(404, "She is not checked in tonight. Tap Find me to look again.")
    id_, _, name = (best_moment(night, player).picture or "").partition("/")
    photo = await hub.picture(id_, name) if name else None
    return await _drawn(lambda: pictures.of_player(night, player, titles_of(night)[player], photo))


def _finished(request: Request) -> Night:
    stage = on_stage(site_of(request))
    if stage is None or not ready(stage.night):
        raise HTTPException(404, "The pictures come at the end, when every prize is revealed.")
    return stage.night


async def _drawn(draw: Callable[[], bytes]) -> Response:
    png = await asyncio.get_running_loop().run_in_executor(_artist, draw)
    return Response(png, media_type="image/png")

"""Past nights, standings and each player's record, to read or to take away."""

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import StreamingResponse

from bunco_hub.club import Roster, Schedule
from bunco_hub.club.history.exports import MEDIA_TYPES, exported
from bunco_hub.club.history.results import Played
from bunco_hub.club.history.standings import (
    mark_trial,
    nights_lost,
    nights_played,
    seasons,
    standings,
    trial_nights,
    work_ahead,
)
from bunco_hub.web.club.context import rules_of, store_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.responses import Context, done, page

router = APIRouter()
_PATIENCE_S = 1.5


@router.get("/club/history")
async def show(request: Request) -> Response:
    store = hub_of(request).store
    if left := await work_ahead(store, _PATIENCE_S):
        total = len(store.night_ids())
        response = _page(request, "counting", {"counted": total - left, "total": total})
        response.headers["refresh"] = "0"
        return response
    every, marked = await nights_played(store, trials=True), trial_nights(store)
    by_season = seasons(night for night in every if night.id not in marked)
    shown = [(season, nights, standings(nights)) for season, nights in by_season.items()]
    trials = [night for night in every if night.id in marked]
    return _page(
        request, "history", {"seasons": shown, "trials": trials, "lost": nights_lost(store)}
    )


@router.get("/club/history/night/{night}")
async def show_night(request: Request, night: str) -> Response:
    trial = night in trial_nights(store_of(request))
    return _page(request, "past_night", {"night": await _played(request, night), "trial": trial})


@router.post("/club/history/night/{night}/trial")
async def set_trial(request: Request, night: str) -> Response:
    trial = (await read_form(request)).ticked("trial")
    store, played = store_of(request), await _played(request, night)
    others = {other.day for other in await nights_played(store) if other.id != night}
    with store.transaction():
        mark_trial(store, night, trial)
        if trial and played.day and played.day not in others:
            Schedule(store).note_trial(played.day)
    news = "It is left out of the standings and the money." if trial else "It counts again."
    return done(request, "/club/history", news)


@router.get("/club/history/player/{player}")
async def show_player(request: Request, player: str) -> Response:
    nights = await nights_played(hub_of(request).store)
    member = Roster(store_of(request)).member(player)
    player = member.id if member else player
    rows = [row for night in reversed(nights) for row in night.results if row.player == player]
    if not member and not rows:
        raise HTTPException(404, "She is not in the club's history.")
    hers = {row.night for row in rows}
    context = {
        "name": (member or rows[0]).name,
        "rows": rows,
        "nights": {night.id: night for night in nights if night.id in hers},
    }
    return _page(request, "player_record", context)


@router.get("/club/export.{kind}")
async def export(request: Request, kind: str, night: str = "") -> Response:
    if kind not in MEDIA_TYPES:
        raise HTTPException(404, "The history comes as csv, xlsx or json.")
    store = hub_of(request).store
    what = await _played(request, night) if night else await nights_played(store)
    name = (what.day or "night") if isinstance(what, Played) else "history"
    headers = {"content-disposition": f'attachment; filename="bunco-{name}.{kind}"'}
    return StreamingResponse(exported(store, what, kind), 200, headers, MEDIA_TYPES[kind])


def _page(request: Request, name: str, context: Context) -> Response:
    return page(request, f"club/{name}.html", {**context, "spelling": rules_of(request).spelling})


async def _played(request: Request, night_id: str) -> Played:
    for night in await nights_played(store_of(request), trials=True):
        if night.id == night_id:
            return night
    raise HTTPException(404, "No such night has been played.")

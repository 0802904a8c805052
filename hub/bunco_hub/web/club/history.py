"""Past nights, standings and each player's record, to read or to take away."""

import datetime as dt

from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import StreamingResponse
from starlette.datastructures import FormData

from bunco_hub.club import Roster
from bunco_hub.club.history.exports import MEDIA_TYPES, exported
from bunco_hub.club.history.results import Played
from bunco_hub.club.history.standings import (
    between,
    champions,
    in_words,
    nights_lost,
    nights_played,
    seasons,
    standings,
    trial_nights,
    work_ahead,
)
from bunco_hub.dates import date_in
from bunco_hub.web.club.context import rules_of, store_of
from bunco_hub.web.core.acting import act
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import Context, done, page, saved_as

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
    counted = [night for night in every if night.id not in marked]
    form, first, last = _dates(request)
    run = in_words(first, last)
    periods = {run: between(counted, first, last)} if run else seasons(counted)
    context = {
        "periods": [
            (period, nights, totals := standings(nights), champions(totals))
            for period, nights in periods.items()
        ],
        "run": {"from": first or "", "to": last or ""} if run else {},
        "trials": [night for night in every if night.id in marked],
        "lost": nights_lost(store),
        "form": form,
    }
    return _page(request, "history", context)


@router.get("/club/history/night/{night}")
async def show_night(request: Request, night: str) -> Response:
    trial = night in trial_nights(store_of(request))
    return _page(request, "past_night", {"night": await _played(request, night), "trial": trial})


@router.post("/club/history/night/{night}/trial")
async def set_trial(request: Request, night: str) -> Response:
    form, played = await read_form(request), await _played(request, night)
    day = str(played.day) if played.day else True  # so that it can be named
    writes = {("left_out", night): day if form.ticked("trial") else None}
    act(request, form, writes=writes, about=[f"left_out/{night}"])
    return done(request, "/club/history")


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
    form, first, last = _dates(request)
    for why in form.errors.values():
        raise HTTPException(400, why)
    what = (
        await _played(request, night) if night else between(await nights_played(store), first, last)
    )
    run = f"{first or 'start'}-to-{last or 'now'}" if first or last else "history"
    name = (what.day or "night") if isinstance(what, Played) else run
    pieces = exported(store, what, kind, in_words(first, last))
    return StreamingResponse(pieces, 200, saved_as(f"bunco-{name}.{kind}"), MEDIA_TYPES[kind])


def _dates(request: Request) -> tuple[Form, dt.date | None, dt.date | None]:
    """The run of dates that was asked for, with what is wrong with it. Either end may be open."""
    form = Form(request.url.path, FormData(dict(request.query_params)))
    days = {name: date_in(form.typed(name).strip()) for name in ("from", "to")}
    for name, day in days.items():
        if not day and form.typed(name).strip():
            form.refuse(name, "Choose a date, such as 2027-01-15, or leave it empty.")
    first, last = days.values()
    if first and last and last < first:
        form.refuse("to", "The last day comes before the first. Choose a later one.")
    return (form, None, None) if form.errors else (form, first, last)


def _page(request: Request, name: str, context: Context) -> Response:
    return page(request, f"club/{name}.html", {**context, "spelling": rules_of(request).spelling})


async def _played(request: Request, night_id: str) -> Played:
    for night in await nights_played(store_of(request), trials=True):
        if night.id == night_id:
            return night
    raise HTTPException(404, "No such night has been played.")

"""Ending a table's round for it: on the score as it stands, or on one that is typed."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.hub import Hub
from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.night import Round
from bunco_hub.web.forms import Form, read_form
from bunco_hub.web.hostess.evening import ANY, HOME, night_of, night_page, round_name
from bunco_hub.web.pages import done
from bunco_hub.web.scores.review import team
from bunco_hub.web.site import hub_of
from bunco_hub.web.telling import names_at
from bunco_hub.web.templating import plural

router = APIRouter(prefix="/hostess/close")


@router.get("")
async def show(request: Request, round: int = 0, table: int = 0) -> Response:
    return _page(request, round, table)


@router.post("")
async def type_score(request: Request) -> Response:
    night, form = night_of(request), await read_form(request)
    at = _game_named(form)
    game = night.game(at["round"], at["table"])
    us, them = (form.number(f"points-{side}", 0, 999, blank=-1) for side in (0, 1))
    if (us < 0) != (them < 0):
        form.refuse(f"points-{int(them < 0)}", "Type both teams' points, or neither.")
    if form.typed("winners") or us == them:
        winners = int(form.choice("winners", ("0", "1")))
    else:
        winners = int(them > us)
    a, b, c, d = (form.number(f"buncos-{chair}", 0, 20, blank=0) for chair in range(4))
    token = form.number("token", 0, 3, blank=-1)
    result = ev.ResultSet(
        **at,
        winners=winners,
        points=None if us < 0 else (us, them),
        # Counts that she left alone go on following the rolls, which may come in as she types.
        buncos=None if form.typed("counted") == f"{a} {b} {c} {d}" else (a, b, c, d),
        token=None if token < 0 else token,
    )
    if not form.errors:
        with form.refusals():
            hub_of(request).act(result, request=form.request)
    if form.errors:
        return _page(request, at["round"], at["table"], form)
    return done(
        request, HOME, f"{night.table_name(at['table'])}: {team(night, game, winners)} won."
    )


@router.post("/winners")
async def name_winners(request: Request) -> Response:
    night, form = night_of(request), await read_form(request)
    winners = form.number("winners", 0, 1)
    at = _game_named(form)
    game, hub = night.game(at["round"], at["table"]), hub_of(request)
    if game.done and not hub.has_taken(form.request):
        raise Refused(f"{night.table_name(at['table'])} has already finished.")
    ahead = game.score.leaders == winners
    hub.act(ev.Closed(**at) if ahead else ev.ResultSet(**at, winners=winners), request=form.request)
    return done(
        request, HOME, f"{night.table_name(at['table'])}: {team(night, game, winners)} won."
    )


@router.post("/all")
async def close_all(request: Request) -> Response:
    night, form = night_of(request), await read_form(request)
    round_ = night.round
    if form.typed("ring") != str(round_.closing_ring):
        raise Refused("That round is over.")
    events = [
        ev.Closed(round=round_.number, table=table, seen=round_.games[table].version)
        for table in with_a_leader(hub_of(request), round_)
    ]
    hub_of(request).act(*events, request=form.request)
    return done(request, HOME, f"Closed {plural(len(events), 'table')}.")


@router.post("/reopen")
async def reopen(request: Request) -> Response:
    form = await read_form(request)
    hub_of(request).act(ev.Reopened(**_game_named(form)), request=form.request)
    return done(request, HOME, "That table's own rolls count again.")


def with_a_leader(hub: Hub, round_: Round) -> list[int]:
    """The stragglers that can be closed unseen. An offline tray's score may be out of date."""
    return [
        table
        for table in round_.waiting_for
        if round_.games[table].score.leaders is not None
        and (hub.trays.at(table) is None or hub.trays.online(table))
    ]


def _game_named(form: Form) -> dict[str, Any]:
    at = {name: form.number(name, 0, ANY) for name in ("round", "table", "seen")}
    form.insist()
    return at


def _page(request: Request, number: int, table: int, form: Form | None = None) -> Response:
    def context(night: Night) -> dict[str, Any]:
        try:
            game = night.game(number, table)
        except Refused as refusal:
            raise HTTPException(404, str(refusal)) from None
        buncos = game.result.buncos if game.result and game.result.buncos else game.score.buncos
        return {
            "game": game,
            "number": number,
            "table": table,
            "title": round_name(night, number),
            "names": names_at(night, game),
            "teams": [team(night, game, side) for side in (0, 1)],
            "buncos": [
                sum(buncos[other] for other in range(4) if game.thrower(other) == chair)
                for chair in range(4)
            ],
        }

    return night_page(request, "close", context, form)

"""Ending a table's round for it in one tap. A typed score is a correction: see scores/."""

from fastapi import APIRouter, Request, Response

from bunco_hub.hub import Hub
from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import ANY, read_form
from bunco_hub.web.core.responses import HOME, done

router = APIRouter(prefix="/hostess/close")


@router.post("/winners")
async def name_winners(request: Request) -> Response:
    form, night = await read_form(request), night_of(request)
    winners = form.number("winners", 0, 1)
    number, table = (form.number(name, 0, ANY) for name in ("round", "table"))
    form.insist()
    game = night.game(number, table)
    if game.done:
        raise Refused(f"{night.table_name(table)} has already finished.")
    ahead = game.score.leaders == winners and table not in night.winners_only
    result = ev.ResultSet(round=number, table=table, winners=winners)
    act(request, form, ev.Closed(round=number, table=table) if ahead else result)
    return done(request, HOME)


@router.post("/all")
async def close_all(request: Request) -> Response:
    form, night = await read_form(request), night_of(request)
    round_ = night.round
    events = [
        ev.Closed(round=round_.number, table=table)
        for table in with_a_leader(hub_of(request), night)
    ]
    act(request, form, *events, question="Close these tables on their scores as they stand?")
    return done(request, HOME)


def with_a_leader(hub: Hub, night: Night) -> list[int]:
    """The stragglers that can be closed unseen. An offline device's score may be out of date."""
    round_ = night.round
    return [
        table
        for table in round_.waiting_for
        if round_.games[table].score.leaders is not None
        and table not in night.winners_only
        and (hub.devices.at(table) is None or hub.devices.online(table))
    ]

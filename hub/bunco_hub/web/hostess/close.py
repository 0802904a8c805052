"""Ending a table's round for it in one tap. A typed score is a correction: see scores/."""

from fastapi import APIRouter, Request, Response

from bunco_hub.hub import Hub
from bunco_hub.phrases import plural
from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import ANY, read_form
from bunco_hub.web.core.responses import HOME, done
from bunco_hub.web.scores.review import team
from bunco_hub.web.scores.sheet import Seen

router = APIRouter(prefix="/hostess/close")


@router.post("/winners")
async def name_winners(request: Request) -> Response:
    night, form = night_of(request), await read_form(request)
    winners = form.number("winners", 0, 1)
    number, table, seen = (form.number(name, 0, ANY) for name in ("round", "table", "seen"))
    form.insist()
    game, hub = night.game(number, table), hub_of(request)
    if game.done and not hub.has_taken(form.request):
        raise Refused(f"{night.table_name(table)} has already finished.")
    at = Seen(round=number, table=table, seen=seen)
    ahead = game.score.leaders == winners and table not in night.winners_only
    act(request, form, ev.Closed(**at) if ahead else ev.ResultSet(**at, winners=winners))
    return done(request, HOME, f"{night.table_name(table)}: {team(night, game, winners)} won.")


@router.post("/all")
async def close_all(request: Request) -> Response:
    night, form = night_of(request), await read_form(request)
    round_ = night.round
    if form.typed("ring") != str(round_.closing_ring):
        raise Refused("That round is over.")
    events = [
        ev.Closed(round=round_.number, table=table, seen=round_.games[table].version)
        for table in with_a_leader(hub_of(request), night)
    ]
    act(request, form, *events, question="Close these tables on their scores as they stand?")
    return done(request, HOME, f"Closed {plural(len(events), 'table')}.")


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

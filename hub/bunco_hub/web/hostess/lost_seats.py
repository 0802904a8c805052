"""After a restore: the trays have rolls that were thrown under seats which the hub has lost."""

from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.rules import Night
from bunco_hub.rules import events as ev
from bunco_hub.web.core.acting import act
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.responses import HOME, done
from bunco_hub.web.hostess.evening import night_page

router = APIRouter(prefix="/hostess/lost-seats")
_COUNT = "Count the rolls for the players who now have those chairs?"


@router.get("")
async def show(request: Request) -> Response:
    def context(night: Night) -> dict[str, Any]:
        return {
            "rolls": sum(isinstance(entry.event, ev.Rolled) for entry in night.early_arrivals),
            "round_title": night.round_name(max(1, len(night.rounds))).lower(),
        }

    return night_page(request, "lost_seats", context, rolls=False)


@router.post("")
async def answer(request: Request) -> Response:
    form = await read_form(request)
    as_played = form.choice("answer", ("count", "drop")) == "count"
    form.insist()
    question = _COUNT if as_played else "Leave these rolls out?"
    say = "The rolls count." if as_played else "The rolls are left out."
    act(request, form, ev.SeatsVouched(as_played=as_played), say=say, question=question)
    return done(request, HOME)

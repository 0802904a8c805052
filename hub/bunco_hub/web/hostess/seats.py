"""Who sits where: the draw, swapping two chairs and the moves."""

from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.room.seating import after_moves
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import ANY, read_form
from bunco_hub.web.core.responses import HOME, done
from bunco_hub.web.hostess.evening import night_page
from bunco_hub.web.wording import names_at

router = APIRouter(prefix="/hostess/seats")


@router.get("")
async def show(request: Request, earlier: bool = False, chair: int | None = None) -> Response:
    """Chairs are numbered through the room: 6 is chair C of the second table."""

    def context(night: Night) -> dict[str, Any]:
        if not night.rounds:
            return {"round": None}
        round_ = night.rounds[-2:][0] if earlier else night.round
        names = [names_at(night, game) for game in round_.games]
        return {
            "round": round_,
            "title": night.round_name(round_.number),
            "names": names,
            "picked": chair if chair in range(4 * len(names)) else None,
            "here": "/hostess/seats?earlier=1&" if earlier else "/hostess/seats?",
        }

    return night_page(request, "seats", context, rolls=False)


@router.post("/draw")
async def draw(request: Request) -> Response:
    form, first = await read_form(request), not night_of(request).rounds
    question, say = ("", "") if first else ("Give everyone a new chair?", "The seats are redrawn.")
    act(request, form, hub_of(request).drawn_seats(), question=question, say=say)
    return done(request, HOME if first else None)


@router.post("/moves")
async def move_again(request: Request) -> Response:
    form, night = await read_form(request), night_of(request)
    if night.stage != "seated" or not night.played:
        raise Refused("The moves stand: that round has started.")
    act(request, form, after_moves(night), say="The moves are worked out again.")
    return done(request)


@router.post("/swap")
async def swap(request: Request) -> Response:
    form, night = await read_form(request), night_of(request)
    number = form.number("round", 1, ANY)
    one, other = (divmod(form.number(name, 0, ANY), 4) for name in ("one", "other"))
    form.insist()
    act(request, form, ev.Swapped(round=number, one=one, other=other))
    query = "?earlier=1" if number < len(night.rounds) else ""
    return done(request, f"/hostess/seats{query}#table-{other[0]}")

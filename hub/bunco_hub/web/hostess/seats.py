"""Who sits where: the draw, swapping two chairs, the number of tables, and pods on paper."""

import zlib
from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.room.seating import after_moves
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import ANY, Form, read_form
from bunco_hub.web.core.responses import HOME, done
from bunco_hub.web.hostess.evening import night_page
from bunco_hub.web.wording import names_at, round_name

router = APIRouter(prefix="/hostess/seats")


def seating_mark(night: Night) -> str:
    """Changes when anybody's chair does, so that a tap on an old plan can be refused."""
    return str(zlib.crc32(ascii([round_.seating for round_ in night.rounds[-2:]]).encode()))


@router.get("")
async def show(request: Request, earlier: bool = False, chair: int | None = None) -> Response:
    """Chairs are numbered through the room: 6 is chair C of the second table."""

    def context(night: Night) -> dict[str, Any]:
        if not night.rounds:
            return {"round": None, "seen": seating_mark(night)}
        round_ = night.rounds[-2:][0] if earlier else night.round
        names = [names_at(night, game) for game in round_.games]
        return {
            "round": round_,
            "title": round_name(night, round_.number),
            "names": names,
            "picked": chair if chair in range(4 * len(names)) else None,
            "here": "/hostess/seats?earlier=1&" if earlier else "/hostess/seats?",
            "seen": seating_mark(night),
        }

    return night_page(request, "seats", context, rolls=False)


@router.post("/draw")
async def draw(request: Request) -> Response:
    hub, form = hub_of(request), await read_form(request)
    first = not night_of(request).rounds
    if not hub.has_taken(form.request):
        _check_seen(request, form)
        act(
            request, form, hub.drawn_seats(), question="" if first else "Give everyone a new chair?"
        )
    return done(request, HOME if first else None, "The seats are drawn.")


@router.post("/moves")
async def move_again(request: Request) -> Response:
    night, form = night_of(request), await read_form(request)
    if (
        night.stage != "seated"
        or not night.played
        or form.typed("round") != str(night.round.number)
    ):
        raise Refused("The moves stand: that round has started.")
    act(request, form, after_moves(night))
    return done(request, notice="The moves are worked out again. Ask everyone to look.")


@router.post("/swap")
async def swap(request: Request) -> Response:
    hub, night, form = hub_of(request), night_of(request), await read_form(request)
    number = form.number("round", 1, ANY)
    one, other = (divmod(form.number(name, 0, ANY), 4) for name in ("one", "other"))
    form.insist()
    if not hub.has_taken(form.request):
        _check_seen(request, form)
        act(request, form, ev.Swapped(round=number, one=one, other=other))
    names = [night.name(night.game(number, t).seats[c]) or "a ghost" for t, c in (one, other)]
    query = "?earlier=1" if number < len(night.rounds) else ""
    return done(
        request, f"/hostess/seats{query}#table-{other[0]}", f"Swapped {' and '.join(names)}."
    )


@router.post("/tables")
async def set_tables(request: Request) -> Response:
    night, form = night_of(request), await read_form(request)
    tables = form.number("tables", 1, ANY)
    form.insist()
    act(request, form, ev.TablesSet(tables=tables))
    when = "from the next round" if night.round.started else "now. Some chairs have changed"
    return done(request, notice=f"{night.table_name(tables - 1)} is the bottom table {when}.")


@router.post("/paper")
async def put_on_paper(request: Request) -> Response:
    form = await read_form(request)
    event = ev.PodOnPaper(pod=form.number("pod", 0, ANY), on_paper=form.ticked("on_paper"))
    form.insist()
    question = "Will this pod keep paper cards? The room will not wait for it."
    act(request, form, event, question=question if event.on_paper else "")
    how = "keeps paper cards. Nobody waits for it" if event.on_paper else "is scored by the kit"
    return done(request, notice=f"Pod {event.pod + 1} {how}.")


def _check_seen(request: Request, form: Form) -> None:
    if form.typed("seen") != seating_mark(night_of(request)):
        raise Refused("The seats have just changed. Look again first.")

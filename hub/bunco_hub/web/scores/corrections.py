"""One table's round, roll by roll, with its result."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bunco_hub.rules import Refused
from bunco_hub.rules import events as ev
from bunco_hub.web.forms import Form, read_form
from bunco_hub.web.pages import live_page
from bunco_hub.web.scores.sheet import PREFIX, Sheet

router = APIRouter(prefix=PREFIX)


@router.get("")
async def show(request: Request, round: int, table: int, moved: int = 0, was: int = 0) -> Response:
    return _page(Sheet(request, round, table), moved=moved, was=was % 4)


@router.post("/strike")
async def strike(request: Request, round: int, table: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    roll, struck = form.number("roll", 1, 10**9), not form.ticked("restore")
    return _tapped(sheet, form, ev.Struck(**sheet.seen(form), roll=roll, struck=struck))


@router.post("/credit")
async def credit(request: Request, round: int, table: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    roll, chair = form.number("roll", 1, 10**9), form.number("chair", 0, 3)
    return _tapped(sheet, form, ev.Credited(**sheet.seen(form), roll=roll, chair=chair))


@router.post("/reopen")
async def reopen(request: Request, round: int, table: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    return _tapped(sheet, form, ev.Reopened(**sheet.seen(form)))


@router.post("")
async def set_result(request: Request, round: int, table: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    winners = int(form.choice("winners", ("0", "1")))
    points = None
    if form.typed("points-0").strip() or form.typed("points-1").strip():
        points = form.number("points-0", 0, 999), form.number("points-1", 0, 999)
        if not form.errors and points[winners] < points[1 - winners]:
            form.refuse(f"points-{winners}", "The winners cannot have fewer points.")
    rolled = sheet.game.score.buncos
    a, b, c, d = (form.number(f"buncos-{i}", 0, 20, blank=rolled[i]) for i in range(4))
    result = ev.ResultSet(
        **sheet.seen(form),
        winners=winners,
        points=points,
        buncos=None if (a, b, c, d) == rolled else (a, b, c, d),
        token=form.number("token", 0, 3) if form.typed("token") else None,
    )
    return sheet.correct(form, result) or _page(sheet, form)


def _tapped(sheet: Sheet, form: Form, correction: ev.Correction) -> Response:
    form.insist()
    if answer := sheet.correct(form, correction):
        return answer
    raise Refused(form.errors[""])


def _page(sheet: Sheet, form: Form | None = None, moved: int = 0, was: int = 0) -> Response:
    return live_page(
        sheet.request,
        "scores/corrections.html",
        lambda: {**sheet.context(), "moved": moved, "was": was},
        form,
        table=lambda: sheet.table,
    )

"""One table's round, roll by roll, with its result."""

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bunco_hub.rules import Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.game.game import Game
from bunco_hub.web.core.forms import ANY, Form, read_form
from bunco_hub.web.core.responses import HOME, done, live_page
from bunco_hub.web.scores.sheet import PREFIX, Sheet

router = APIRouter(prefix=PREFIX)


@router.get("")
async def show(
    request: Request, round: int, table: int, moved: int = 0, was: int = 0, typing: bool = False
) -> Response:
    return _page(Sheet(request, round, table), moved=moved, was=was % 4, typing=typing)


@router.post("/strike")
async def strike(request: Request, round: int, table: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    roll, struck = form.number("roll", 1, ANY), not form.ticked("restore")
    return _tapped(sheet, form, ev.Struck(**sheet.at, roll=roll, struck=struck))


@router.post("/credit")
async def credit(request: Request, round: int, table: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    roll, chair = form.number("roll", 1, ANY), form.number("chair", 0, 3)
    return _tapped(sheet, form, ev.Credited(**sheet.at, roll=roll, chair=chair))


@router.post("/miss")
async def miss(request: Request, round: int, table: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    return _tapped(sheet, form, ev.Entered(**sheet.at, throw=form.number("throw", 1, ANY)))


@router.post("/sightings")
async def use_sightings(request: Request, round: int, table: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    return _tapped(sheet, form, ev.SightingsUsed(**sheet.at, used=form.ticked("used")))


@router.post("/reopen")
async def reopen(request: Request, round: int, table: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    return _tapped(sheet, form, ev.Reopened(**sheet.at))


@router.post("/confirm")
async def confirm(request: Request, round: int, table: int) -> Response:
    """Settle a doubt, by setting the result to what it already is."""
    sheet, form = Sheet(request, round, table), await read_form(request)
    game = sheet.game
    if game.winners is None:
        raise Refused("That table is still playing.")
    result = game.result or ev.ResultSet(**sheet.at, winners=game.winners, points=game.points)
    return _tapped(sheet, form, result, to=HOME)


@router.post("")
async def set_result(request: Request, round: int, table: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    us, them = (form.number(f"points-{side}", 0, 999, blank=-1) for side in (0, 1))
    if (us < 0) != (them < 0):
        form.refuse(f"points-{int(them < 0)}", "Type both teams' points, or neither.")
    if form.typed("winners") or us == them:
        winners = int(form.choice("winners", ("0", "1")))
    else:
        winners = int(them > us)
    if not form.errors and (us, them)[winners] < max(us, them):
        form.refuse(f"points-{winners}", "The winners cannot have fewer points.")
    buncos = _recounted(form, sheet.game)
    game, token = sheet.game, form.number("token", 0, 3) if form.typed("token") else None
    reported = None if game.reported_token is None else game.thrower(game.reported_token)
    claims = sum(fact.kind == "token" for fact in game.facts) if form.all("token") == [""] else 0
    withdrawn = [ev.TokenWithdrawn(**sheet.at)] * claims
    result = ev.ResultSet(
        **sheet.at,
        winners=winners,
        points=None if us < 0 else (us, them),
        buncos=buncos,
        token=None if token == reported else token,
    )
    if game.result and not (form.errors or claims) and result == game.result:
        return done(request, sheet.path, "Nothing has changed.")
    # Closing a table is part of running the room, so she goes back to that.
    to = "" if sheet.game.done else HOME
    return sheet.correct(form, *withdrawn, result, to=to) or _page(sheet, form, typing=True)


def _recounted(form: Form, game: Game) -> tuple[int, int, int, int] | None:
    """A count that she left alone goes on following the rolls, which may come in as she types."""
    drawn = dict(enumerate(form.typed("counted").split()))
    typed = (form.number(f"buncos-{chair}", 0, 20, blank=0) for chair in range(4))
    changed = {chair: count for chair, count in enumerate(typed) if str(count) != drawn.get(chair)}
    if not changed:
        return None
    a, b, c, d = (changed.get(chair, count) for chair, count in enumerate(game.buncos))
    return a, b, c, d


def _tapped(sheet: Sheet, form: Form, correction: ev.Correction, to: str = "") -> Response:
    form.insist()
    if answer := sheet.correct(form, correction, to=to):
        return answer
    raise Refused(form.errors[""])


def _page(
    sheet: Sheet, form: Form | None = None, moved: int = 0, was: int = 0, typing: bool = False
) -> Response:
    return live_page(
        sheet.request,
        "scores/corrections.html",
        lambda: {**sheet.context(), "moved": moved, "was": was, "typing": typing},
        form,
        table=lambda: sheet.table,
    )

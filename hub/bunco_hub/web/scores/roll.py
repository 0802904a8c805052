"""One roll: its picture, changing it, and entering one that was refused or missed.

These pages are not live, so that what she saves is judged against what she saw.
"""

from fastapi import APIRouter
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from bunco_hub.rules import events as ev
from bunco_hub.rules.game.roll import Dice, goes_on_her_card, judge
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import ANY, Form, read_form
from bunco_hub.web.core.responses import done, page
from bunco_hub.web.scores import review
from bunco_hub.web.scores.sheet import PREFIX, Sheet

router = APIRouter(prefix=PREFIX)

_FACES = ("1", "2", "3", "4", "5", "6")
_NO_PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 120" width="640" height="480">'
    '<path d="M0 0h160v120H0z" fill="#fbe9ef"/><text x="80" y="68" text-anchor="middle" '
    'font-family="sans-serif" font-size="26" fill="#6b5272">No picture</text></svg>'
)


@router.get("/rolls/{n:int}")
async def show(request: Request, round: int, table: int, n: int) -> Response:
    sheet = Sheet(request, round, table)
    return _page(sheet, _row(sheet, n))


@router.post("/rolls/{n:int}")
async def change(request: Request, round: int, table: int, n: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    row = _row(sheet, n)
    changes: list[ev.Correction] = []
    if row.mark.kind == "refused":
        changes.append(ev.Entered(**sheet.at, throw=n, dice=_dice(form)))
    # A roll tapped on a phone has faces that nobody noted, which may stay blank.
    elif [form.typed(f"die-{i}") or "0" for i in range(3)] != list(map(str, row.faces)):
        changes.append(ev.Changed(**sheet.at, roll=n, dice=_dice(form)))
    if (chair := _chair(form)) != row.mark.chair:
        changes.append(ev.Credited(**sheet.at, roll=n, chair=chair))
    if row.mark.team is not None and chair is None and not form.errors:
        rules, target, _ = sheet.game.terms
        dice = next((c.dice for c in changes if isinstance(c, ev.Changed)), row.mark.dice)
        if goes_on_her_card(rules, judge(rules, target, dice)):
            form.refuse("chair", "This roll goes on her own card, so say whose it was.")
    if not changes and not form.errors:
        return done(request, sheet.path)
    return sheet.correct(form, *changes) or _page(sheet, row, form)


@router.get("/rolls/new")
async def offer(request: Request, round: int, table: int, before: str | None = None) -> Response:
    return _page(Sheet(request, round, table), before=before)


@router.post("/rolls/new")
async def insert(request: Request, round: int, table: int) -> Response:
    sheet, form = Sheet(request, round, table), await read_form(request)
    before = form.number("before", 1, ANY, blank=0) or None
    roll = ev.Inserted(**sheet.at, before=before, dice=_dice(form), chair=_chair(form))
    again = f"{sheet.path}/rolls/new?before={before or ''}" if form.ticked("another") else ""
    return sheet.correct(form, roll, to=again) or _page(sheet, form=form)


@router.get("/rolls/{n:int}/picture")
async def picture(request: Request, round: int, table: int, n: int) -> Response:
    id_, _, name = (_row(Sheet(request, round, table), n).mark.picture or "").partition("/")
    if jpeg := await hub_of(request).picture(id_, name):
        return Response(jpeg, 200, {"cache-control": "private, max-age=86400"}, "image/jpeg")
    return Response(_NO_PICTURE, media_type="image/svg+xml")


def _row(sheet: Sheet, n: int) -> review.ReviewLine:
    for row in review.rows(sheet.night, sheet.game):
        if row.mark.n == n and row.mark.kind in ("roll", "refused"):
            return row
    raise HTTPException(404, "That roll is not at this table in this round.")


def _dice(form: Form) -> Dice:
    return tuple(int(form.choice(f"die-{i}", _FACES)) for i in range(3))


def _chair(form: Form) -> int | None:
    return form.number("chair", 0, 3) if form.typed("chair") else None


def _page(
    sheet: Sheet,
    row: review.ReviewLine | None = None,
    form: Form | None = None,
    before: str | None = None,
) -> Response:
    if sheet.game.on_paper:  # its round's page says what to do instead
        return done(sheet.request, sheet.path)
    if before is None:  # a finished table most often missed its rolls before the bell
        marks = sheet.game.marks if sheet.game.done else ()
        before = next((str(m.n) for m in marks if m.kind == "heard" and not m.struck), "")
    context = {**sheet.context(), "row": row, "before": before}
    return page(sheet.request, "scores/roll.html", context, form)

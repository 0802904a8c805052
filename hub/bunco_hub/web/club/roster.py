"""The roster, and adding one person to it."""

from fastapi import APIRouter, Request, Response

from bunco_hub.club import Roster
from bunco_hub.web.club.changing import change_roster
from bunco_hub.web.club.context import schedule_of, store_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import page

router = APIRouter()


@router.get("/club/roster")
async def show(request: Request) -> Response:
    return _page(request)


@router.post("/club/roster")
async def add(request: Request) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    details = {name: form.typed(name) for name in ("name", "kind", "email", "phone")}
    with form.refusals():
        Roster(draft := store_of(request).draft()).add(**details)
        return await change_roster(request, form, schedule, draft, "member")
    return _page(request, form)


def _page(request: Request, form: Form | None = None) -> Response:
    members = Roster(store_of(request)).members(retired=True)
    return page(request, "club/roster.html", {"members": members}, form)

"""One person on the roster: her details, and retiring, merging or forgetting her."""

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.club import Roster
from bunco_hub.web.club.context import store_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, page

router = APIRouter()


@router.get("/club/roster/{member}")
async def show(request: Request, member: str) -> Response:
    return _page(request, member)


@router.post("/club/roster/{member}")
async def edit(request: Request, member: str) -> Response:
    form = await read_form(request)
    details = {name: form.typed(name) for name in ("name", "kind", "email", "phone", "address")}
    with form.refusals():
        Roster(store_of(request)).edit(member, hosts=form.ticked("hosts"), **details)
        return done(request, "/club/roster", "Saved.")
    return _page(request, member, form)


@router.post("/club/roster/{member}/retire")
async def retire(request: Request, member: str) -> Response:
    retired = (await read_form(request)).ticked("retired")
    Roster(store_of(request)).retire(member, retired)
    return done(request, "/club/roster", "Retired. Her nights stay." if retired else "She is back.")


@router.post("/club/roster/{member}/merge")
async def merge(request: Request, member: str) -> Response:
    form = await read_form(request)
    with form.refusals():
        Roster(store_of(request)).merge(member, form.typed("into"))
        return done(request, "/club/roster", "Merged. Their nights now count as one person's.")
    return _page(request, member, form)


@router.post("/club/roster/{member}/forget")
async def forget(request: Request, member: str) -> Response:
    form = await read_form(request)
    Roster(store_of(request)).forget(member, name_too=form.ticked("name_too"))
    return done(request, "/club/roster", "Deleted. Backups made before now still hold them.")


def _page(request: Request, member_id: str, form: Form | None = None) -> Response:
    roster = Roster(store_of(request))
    if not (member := roster.member(member_id)):
        raise HTTPException(404, "She is not on the roster.")
    others = [(m.id, m.name) for m in roster.members(retired=True) if m != member]
    return page(request, "club/member.html", {"member": member, "others": others}, form)

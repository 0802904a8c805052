"""Bringing in a list: upload or paste it, look at the preview, then import."""

import asyncio
import json

from fastapi import APIRouter, Request, Response

from bunco_hub.club import Mistake, Roster
from bunco_hub.club.importing import carry_out, plan_import
from bunco_hub.club.list_import import MOST_BYTES, Listing, Unclear, read_list
from bunco_hub.club.list_import.listing import TOO_LARGE, ListRow
from bunco_hub.club.people import KINDS, Person
from bunco_hub.web.club.context import store_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, page
from bunco_hub.web.core.templating import plural

router = APIRouter()
_FORM_BYTES = 10_000  # what a browser wraps around the file


@router.get("/club/import")
async def show(request: Request) -> Response:
    return _page(request)


@router.post("/club/import")
async def preview(request: Request) -> Response:
    if int(request.headers.get("content-length", 0)) > MOST_BYTES + _FORM_BYTES:
        return _page(request, Form(request.url.path, errors={"": TOO_LARGE}))
    form = await read_form(request)
    pasted = form.typed("pasted")
    upload = form.file("file")
    form.errors.clear()
    if bool(upload) == bool(pasted.strip()):
        form.refuse("", "Choose a file or paste a list: one of the two.")
        return _page(request, form)
    data = await upload.read(MOST_BYTES + 1) if upload else pasted.encode(errors="replace")
    try:
        listing = await asyncio.to_thread(read_list, data)  # so that play never waits for it
        changes = plan_import(listing, Roster(store_of(request)).by_every_name())
    except Unclear as unclear:
        form.refuse("", "Nothing was imported. Mend the list and try again.")
        return _page(request, form, unclear.problems)
    people = [[p.name, p.email or "", p.phone or "", p.kind or ""] for p in listing.people]
    context = {"changes": changes, "notes": listing.notes, "people": json.dumps(people)}
    return page(request, "club/preview.html", context)


@router.post("/club/import/confirm")
async def confirm(request: Request) -> Response:
    form = await read_form(request)
    listing = Listing()
    try:
        for number, cells in enumerate(json.loads(form.typed("people")), 1):
            name, email, phone, kind = map(str, cells)
            known = next((known for known in KINDS if known == kind), None)
            listing.add(ListRow(number, [name]), Person(name, email, phone, known))
    except (ValueError, TypeError, RecursionError):
        raise Mistake("That preview is damaged. Choose the list again.") from None
    if listing.problems:
        raise Unclear(*listing.problems)
    roster = Roster(store_of(request))
    changes = plan_import(listing, roster.by_every_name())
    carry_out(changes, roster)
    added = sum(not change.member for change in changes)
    return done(request, "/club/roster", f"Imported: {plural(added, 'new person', 'new people')}.")


def _page(
    request: Request, form: Form | None = None, problems: list[str] | None = None
) -> Response:
    return page(request, "club/importing.html", {"problems": problems}, form)

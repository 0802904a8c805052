"""Bringing in a list: upload or paste it, settle it in the preview, then import."""

import asyncio
import json
import secrets
from dataclasses import replace

from fastapi import APIRouter, Request, Response

from bunco_hub.club import Mistake, Roster
from bunco_hub.club.roster.importing import Change, carry_out, plan_import
from bunco_hub.club.roster.list_import import (
    MOST_BYTES,
    ROLES,
    TOO_LARGE,
    ListEntry,
    Listing,
    Unclear,
    each_once,
    read_list,
)
from bunco_hub.club.roster.people import STANDINGS, Person, checked_person
from bunco_hub.phrases import plural
from bunco_hub.web.club.changing import change_roster
from bunco_hub.web.club.context import schedule_of, store_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, page

router = APIRouter()
_FORM_BYTES = 10_000  # what a browser wraps around the file
_IN_DOUBT, _LEFT_OUT = "doubt", "out"
_ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "cp1252": "Windows, Western",
    "mac_roman": "Old Macintosh",
    "cp850": "MS-DOS",
    "cp1250": "Windows, Central European",
    "cp1251": "Windows, Cyrillic",
    "utf-16-le": "Unicode (UTF-16)",
}


@router.get("/club/import")
async def show(request: Request) -> Response:
    held = _held(request).get(request.query_params.get("list", ""))
    return page(request, "club/importing.html", {"pasted": held if isinstance(held, str) else ""})


@router.post("/club/import")
async def upload(request: Request) -> Response:
    if int(request.headers.get("content-length", 0)) > MOST_BYTES + _FORM_BYTES:
        return _refused(request, Form(request.url.path), Unclear(TOO_LARGE))
    form = await read_form(request)
    pasted, file = form.typed("pasted"), form.file("file")
    form.errors.clear()
    if bool(file) == bool(pasted.strip()):
        return _refused(request, form, Unclear("Choose a file or paste a list: one of the two."))
    key = secrets.token_hex(8)
    request.app.state.lists = {key: await file.read(MOST_BYTES + 1) if file else pasted}
    if "x-bunco-script" in request.headers:  # its own address, so that Back comes back here
        return done(request, f"/club/import/preview?list={key}")
    return await _preview(request, key, form)


@router.get("/club/import/preview")
async def preview(request: Request) -> Response:
    if (key := request.query_params.get("list", "")) not in _held(request):
        return done(request, "/club/import", "That preview is over. Choose a list to import.")
    return await _preview(request, key, Form("/club/import"))


@router.post("/club/import/confirm")
async def confirm(request: Request) -> Response:
    form = await read_form(request)
    try:
        rows = enumerate(json.loads(form.typed("people")))
        entries = [entry for n, row in rows if (entry := _as_settled(form, n, *map(str, row)))]
    except (ValueError, TypeError, RecursionError):
        raise Mistake("That preview is damaged. Choose the list again.") from None
    roster = Roster(store_of(request))
    changes = plan_import(Listing(each_once(entries)).people(), roster)
    if not form.typed("settled") and (doubts := [c.doubt for c in changes if c.doubt]):
        raise Unclear(*doubts)
    schedule = await schedule_of(request)
    carry_out(changes, roster)
    change_roster(request, form, schedule)
    request.app.state.lists = {}
    added = plural(sum(not change.member for change in changes), "new person", "new people")
    changed = sum(bool(change.member and change.news.kind) for change in changes)
    also = f", and {plural(changed, 'change')} of standing" if changed else ""
    return done(request, "/club/roster", f"Imported: {added}{also}.")


def _held(request: Request) -> dict[str, bytes | str]:
    """The list being previewed. It holds people's details, so it is never written to the disk."""
    return getattr(request.app.state, "lists", {})


async def _preview(request: Request, key: str, form: Form) -> Response:
    asked = request.query_params
    encoding = asked["encoding"] if asked.get("encoding") in _ENCODINGS else ""
    roles = [role for given in asked.getlist("column") for role in ROLES if role == given]
    try:  # on another thread, so that play never waits for it
        listing = await asyncio.to_thread(read_list, _held(request)[key], encoding, roles)
        if not listing.entries:
            listing.people()
    except Unclear as unclear:
        return _refused(request, form, unclear)
    changes = plan_import([entry.person for entry in listing.entries], Roster(store_of(request)))
    rows = [
        (entry, change, _standing(entry, change))
        for entry, change in zip(listing.entries, changes, strict=True)
    ]
    people = [
        [p.name, p.email or "", p.phone or "", standing, p.address, entry.where]
        for entry, _, standing in rows
        for p in [entry.person]
    ]
    context = {
        "key": key,
        "listing": listing,
        "rows": list(enumerate(rows)),
        "people": json.dumps(people),
        "encodings": {listing.encoding: f"Unicode ({listing.encoding.upper()})"} | _ENCODINGS,
        "adjusted": bool(roles or encoding),
    }
    return page(request, "club/preview.html", context)


def _standing(entry: ListEntry, change: Change) -> str:
    if entry.left_out:
        return _LEFT_OUT
    if entry.doubt or change.doubt:
        return _IN_DOUBT
    return entry.person.kind or (change.member.standing if change.member else "regular")


def _as_settled(
    form: Form,
    n: int,
    name: str,
    email: str,
    phone: str,
    kind: str,
    address: str = "",
    where: str = "",
) -> ListEntry | None:
    """A row of the preview, with whatever she chose or typed in its place."""

    def typed(field: str, shown: str) -> str:
        return form.typed(f"{field}-{n}") if f"{field}-{n}" in form.data else shown

    where, name, kind = where or f"Row {n + 1}", typed("name", name), typed("kind", kind)
    if kind == _LEFT_OUT:
        return None
    if kind == _IN_DOUBT:
        return ListEntry(where, Person(name), "it is still in doubt. Keep it or leave it out.")
    try:
        person = checked_person(
            name, typed("email", email), typed("phone", phone), typed("address", address)
        )
    except Mistake as mistake:
        return ListEntry(where, Person(name), f"check the {mistake.field}. {mistake}")
    return ListEntry(where, replace(person, kind=next((s for s in STANDINGS if s == kind), None)))


def _refused(request: Request, form: Form, unclear: Unclear) -> Response:
    form.refuse("", f"Nothing was imported. {unclear}")
    return page(request, "club/importing.html", {"pasted": ""}, form)

"""Bringing in a list: upload or paste it, settle it in the preview, then import."""

import asyncio
import secrets
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response
from starlette.datastructures import FormData

from bunco_hub.club import Mistake, Roster
from bunco_hub.club.roster.importing import Match, carry_out, plan_import
from bunco_hub.club.roster.list_import import MOST_BYTES, ROLES, Entry, Listing, Unclear, read_list
from bunco_hub.club.roster.list_import.rows import MOST_CELLS, TOO_LARGE
from bunco_hub.club.roster.people import STANDINGS, Person, checked_person, name_key
from bunco_hub.phrases import plural
from bunco_hub.web.club.changing import change_roster
from bunco_hub.web.club.context import schedule_of, store_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, page

router = APIRouter(prefix="/club/import")
_FORM_BYTES = 10_000  # what a browser wraps around the file
_OVER = "That preview is over. Choose a list to import."
_ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "cp1252": "Windows, Western",
    "mac_roman": "Old Macintosh",
    "cp850": "MS-DOS",
    "cp1250": "Windows, Central European",
    "cp1251": "Windows, Cyrillic",
    "utf-16-le": "Unicode (UTF-16)",
}


@router.get("")
async def show(request: Request) -> Response:
    held = _held(request).get(request.query_params.get("list", ""))
    return page(request, "club/importing.html", {"pasted": held if isinstance(held, str) else ""})


@router.post("")
async def upload(request: Request) -> Response:
    if int(request.headers.get("content-length", 0)) > MOST_BYTES + _FORM_BYTES:
        return _refused(request, Form(request.url.path), Unclear(TOO_LARGE))
    form = await read_form(request)
    pasted, file = form.typed("pasted"), form.file("file")
    form.errors.clear()
    if bool(file) == bool(pasted.strip()):
        return _refused(request, form, Unclear("Choose a file or paste a list: one of the two."))
    key, data = secrets.token_hex(8), await file.read(MOST_BYTES + 1) if file else pasted
    request.app.state.lists = dict([*_held(request).items(), (key, data)][-3:])
    return done(request, f"/club/import/preview?list={key}")


@router.get("/preview")
async def preview(request: Request) -> Response:
    asked = request.query_params
    if asked.get("list") not in _held(request):
        return done(request, "/club/import", _OVER)
    how = {"list": asked["list"], "encoding": asked.get("encoding", "")}
    how["columns"] = " ".join(asked.getlist("column"))
    try:
        return _preview(request, how, await _read(request, how))
    except Unclear as unclear:
        return _refused(request, Form("/club/import"), unclear)


@router.post("/confirm")
async def confirm(request: Request) -> Response:
    await request.form(max_fields=MOST_CELLS)  # five to a row: more than any other form has
    form = await read_form(request)
    how = {name: form.typed(name) for name in ("list", "encoding", "columns")}
    if how["list"] not in _held(request):
        return done(request, "/club/import", _OVER)
    listing, roster = await _read(request, how), Roster(store_of(request))
    schedule = await schedule_of(request)
    if listing.column_doubts:
        return _preview(request, how, listing)
    matches = _as_settled(form, listing, roster)
    if form.errors:
        form.refuse("", "Nothing was imported yet. Settle the rows that are marked.")
        return _preview(request, how, listing, form)
    carry_out(matches, Roster(draft := store_of(request).draft()))
    added = plural(sum(not match.member for match in matches), "new person", "new people")
    changed = sum(bool(match.member and match.news.kind) for match in matches)
    also = f", and {plural(changed, 'change')} of standing" if changed else ""
    say = f"Imported: {added}{also}."
    response = await change_roster(request, form, schedule, draft, "member", say=say)
    _held(request).pop(how["list"], None)
    return response


def _held(request: Request) -> dict[str, bytes | str]:
    """The lists being previewed. They hold people's details, so they never go to the disk."""
    return getattr(request.app.state, "lists", {})


async def _read(request: Request, how: dict[str, str]) -> Listing:
    """On another thread, so that play never waits for it."""
    encoding = how["encoding"] if how["encoding"] in _ENCODINGS else ""
    roles = [role for given in how["columns"].split() for role in ROLES if role == given]
    listing = await asyncio.to_thread(read_list, _held(request)[how["list"]], encoding, roles)
    if not listing.entries:
        listing.people()
    return listing


def _rows(listing: Listing, roster: Roster) -> list[dict[str, Any]]:
    """Each row with its first choice. "" leaves her as she is, or makes a new regular."""
    matches = plan_import([entry.person for entry in listing.entries], roster)

    def row(n: int, entry: Entry, match: Match) -> dict[str, Any]:
        doubt = entry.doubt or match.doubt
        chosen = "out" if entry.left_out else "doubt" if doubt else entry.person.kind or ""
        return {"n": n, "entry": entry, "match": match, "doubt": doubt, "chosen": chosen}

    return list(map(row, range(len(matches)), listing.entries, matches))


def _preview(
    request: Request, how: dict[str, str], listing: Listing, form: Form | None = None
) -> Response:
    encodings = {listing.encoding: f"Unicode ({listing.encoding.upper()})"} | _ENCODINGS
    rows = _rows(listing, Roster(store_of(request)))
    context = {"how": how, "listing": listing, "rows": rows, "encodings": encodings}
    return page(request, "club/preview.html", context, form)


def _as_settled(form: Form, listing: Listing, roster: Roster) -> list[Match]:
    """The rows that she keeps, with whatever she chose or typed. Errors go beside their fields."""
    people: dict[int, Person] = {}
    taken: dict[str, str] = {}
    for n, row in enumerate(_rows(listing, roster)):
        shown = {**vars(row["entry"].person), "kind": row["chosen"]}
        typed = {name: str(form.data.get(f"{name}-{n}", shown[name] or "")) for name in shown}
        if (kind := typed.pop("kind")) == "doubt":  # she may have settled them all at once
            rest = {"keep": row["entry"].person.kind or "", "out": "out"}
            kind = rest.get(form.typed("rest"), kind)
        if kind == "out":
            continue
        try:
            if kind == "doubt":
                raise Mistake("Keep her or leave her out.", "kind")
            person = checked_person(**typed)
            if (key := name_key(person.name)) in taken:
                raise Mistake(f"{taken[key]} has this name. Add an initial to each.", "name")
            people[n] = replace(person, kind=next((s for s in STANDINGS if s == kind), None))
            taken[key] = row["entry"].where
        except Mistake as mistake:
            form.refuse(f"{mistake.field}-{n}", str(mistake))
    matches = plan_import(list(people.values()), roster)
    for n, match in zip(people, matches, strict=True):
        if match.doubt and match.person.name != listing.entries[n].person.name:
            form.refuse(f"name-{n}", match.doubt)
    return matches


def _refused(request: Request, form: Form, unclear: Unclear) -> Response:
    form.refuse("", f"Nothing was imported. {unclear}")
    held = _held(request).get(request.query_params.get("list", ""))
    form.data = FormData({"pasted": held}) if isinstance(held, str) else form.data
    return page(request, "club/importing.html", {"pasted": ""}, form)

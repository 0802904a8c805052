"""The kit as a whole: brightness and volume, backups, and switching off."""

import sqlite3

from fastapi import APIRouter, Request, Response

from bunco_hub.rules import Refused
from bunco_hub.store import StoreError
from bunco_hub.web.club.context import date_in, download
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import HOME, done, page

router = APIRouter(prefix="/hostess/kit")


@router.get("")
async def show(request: Request) -> Response:
    return _page(request)


@router.post("/levels")
async def set_levels(request: Request) -> Response:
    form = await read_form(request)
    brightness, volume = (form.number(name, 0, 100) for name in ("brightness", "volume"))
    if form.errors:
        return _page(request, form)
    hub_of(request).set_levels(brightness, volume)
    return done(request, "/hostess/kit", f"Brightness {brightness}, volume {volume}.")


@router.get("/backup")
async def back_up(request: Request) -> Response:
    hub = hub_of(request)
    day = date_in(hub.night.date) if hub.night else None
    name = f"bunco-backup-{day}.db" if day else "bunco-backup.db"
    try:
        backup = hub.store.export()
    except (OSError, sqlite3.Error, StoreError) as error:
        raise Refused(f"No backup could be made ({error}). Free some space on the hub.") from error
    return download(backup, name, "application/octet-stream")


@router.post("/restore")
async def restore(request: Request) -> Response:
    form = await read_form(request)
    if file := form.file("backup"):
        with form.refusals("backup"):
            hub_of(request).restore(await file.read())
    return _page(request, form) if form.errors else done(request, HOME, "The backup is restored.")


@router.post("/off")
async def switch_off(request: Request) -> Response:
    hub_of(request).shut_down()
    return _page(request)  # not a redirect: the hub may be gone before she could follow one


def _page(request: Request, form: Form | None = None) -> Response:
    hub = hub_of(request)
    context = {"levels": hub.levels, "off": hub.shutting_down}
    return page(request, "hostess/kit.html", context, form)

"""The kit as a whole: brightness and volume, backups, and switching off."""

import asyncio
import os
import sqlite3
from collections.abc import Iterator
from typing import BinaryIO

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from bunco_hub.club import Roster
from bunco_hub.phrases import plural
from bunco_hub.rules import Refused
from bunco_hub.store import restoring
from bunco_hub.web.club.context import date_in
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import HOME, done, page
from bunco_hub.web.hostess.evening import spoken_date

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
    try:
        file = await hub.store.download()
    except (OSError, sqlite3.Error) as error:
        raise Refused(f"No backup could be made ({error}). Free some space on the hub.") from error
    size = os.fstat(file.fileno()).st_size
    name = f"bunco-backup-{day}.db" if day else "bunco-backup.db"
    headers = {"content-disposition": f'attachment; filename="{name}"', "content-length": str(size)}
    return StreamingResponse(_pieces(file), 200, headers, "application/octet-stream")


@router.post("/restore")
async def restore(request: Request) -> Response:
    """The page's form asks for a preview. A post that does not is restored at once."""
    hub, form = hub_of(request), await read_form(request)
    _withdraw_offer(request)
    if file := form.file("backup"):
        with form.refusals("backup"):
            backup = await asyncio.to_thread(restoring.take_in, hub.store, file.file)
            request.app.state.offered_backup = backup
            in_use = hub.night or Roster(hub.store).members(retired=True)
            if form.ticked("preview") and in_use:
                return done(request, "/hostess/kit/restore")
            return _restore(request, backup, None)
    return _page(request, form)


@router.get("/restore")
async def preview(request: Request) -> Response:
    if not (backup := _offered(request)):
        return done(request, "/hostess/kit")
    later = restoring.compare(hub_of(request).store, backup)
    context = {
        "file": backup.path.stem,
        "holds": _contents(backup),
        "nights": [(spoken_date(night.date), night) for night in later.nights],
        "players": later.players,
        "others": later.others,
    }
    return page(request, "hostess/restore.html", context)


@router.post("/restore/answer")
async def answer(request: Request) -> Response:
    form, backup = await read_form(request), _offered(request)
    choice = form.choice("choice", ("keep", "replace", "cancel"))
    form.insist()
    if choice == "cancel":
        _withdraw_offer(request)
        return done(request, "/hostess/kit", "Nothing was restored.")
    if not backup or backup.path.stem != form.typed("file"):
        raise Refused("The hub no longer has that file. Choose it again, under Kit.")
    return _restore(request, backup, choice == "keep")


@router.post("/off")
async def switch_off(request: Request) -> Response:
    hub_of(request).shut_down()
    return _page(request)  # not a redirect: the hub may be gone before she could follow one


def _restore(request: Request, backup: restoring.Backup, keep_later: bool | None) -> Response:
    try:
        kept = hub_of(request).restore(backup, keep_later)
    finally:
        _withdraw_offer(request)
    news = f"The backup is restored: {_contents(backup)}."
    if kept:
        news += " Later play is kept."
    elif backup.in_mid_night:
        news += " Any later check-in, swap or correction must be made again."
    night = hub_of(request).night  # Tonight would pass her on from an old one, without the news
    return done(request, HOME if night and night.stage != "over" else "/hostess/nights", news)


def _contents(backup: restoring.Backup) -> str:
    nights = plural(len(backup.lengths), "night")
    if backup.dates:
        nights += f", up to {spoken_date(backup.dates[-1])},"
    return f"{nights} and {plural(backup.people, 'person', 'people')} on the roster"


def _offered(request: Request) -> restoring.Backup | None:
    """The file that has been checked, and waits for her answer."""
    return getattr(request.app.state, "offered_backup", None)


def _withdraw_offer(request: Request) -> None:
    if backup := _offered(request):
        backup.path.unlink(missing_ok=True)
    request.app.state.offered_backup = None


def _pieces(file: BinaryIO) -> Iterator[bytes]:
    with file:
        while piece := file.read(1 << 20):
            yield piece


def _page(request: Request, form: Form | None = None) -> Response:
    hub = hub_of(request)
    context = {"levels": hub.levels, "off": hub.shutting_down}
    return page(request, "hostess/kit.html", context, form)

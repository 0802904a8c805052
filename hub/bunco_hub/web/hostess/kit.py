"""The kit as a whole: brightness and volume, backups, and switching off."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from bunco_hub.dates import date_in
from bunco_hub.nights import restore
from bunco_hub.nights.ledger import LEVELS
from bunco_hub.phrases import plural
from bunco_hub.rules import Refused
from bunco_hub.store.errors import DISK_ERRORS, StoreError
from bunco_hub.store.restoring import Backup, take_in
from bunco_hub.web.core.acting import act
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import HOME, done, page, saved_as
from bunco_hub.web.hostess.evening import spoken_date

router = APIRouter(prefix="/hostess/kit")


@router.get("")
async def show(request: Request) -> Response:
    return _page(request)


@router.post("/levels")
async def set_levels(request: Request) -> Response:
    form = await read_form(request)
    levels = {name: form.number(name, 0, 100) for name in ("brightness", "volume")}
    if form.errors:
        return _page(request, form)
    act(request, form, writes={LEVELS: levels}, about=["levels"], merged=True)
    return done(request, "/hostess/kit")


@router.get("/backup")
async def back_up(request: Request) -> Response:
    hub = hub_of(request)
    day = date_in(hub.night.date) if hub.night else None
    path = None
    try:
        await hub.store.write_backup_in_turns(path := hub.store.passing_file())
    except DISK_ERRORS as error:
        if path:
            path.unlink(missing_ok=True)
        raise Refused(f"No backup could be made ({error}). Free some space on the hub.") from error
    name = f"bunco-backup-{day}.db" if day else "bunco-backup.db"
    headers = saved_as(name) | {"content-length": str(path.stat().st_size)}
    return StreamingResponse(_pieces(path), 200, headers, "application/octet-stream")


@router.post("/restore")
async def offer(request: Request) -> Response:
    form = await read_form(request)
    if file := form.file("backup"):
        with form.refusals("backup"):
            await _offer(request, await take_in(hub_of(request).store, file.file))
            return done(request, "/hostess/kit/restore")
    return _page(request, form)


@router.get("/restore")
async def preview(request: Request) -> Response:
    if not (backup := _offered(request)):
        return done(request, "/hostess/kit")
    hub = hub_of(request)
    union = await restore.preview(hub.store, backup, hub.night)
    context = {
        "file": backup.path.stem,
        "holds": _contents(backup),
        "news": union.news,
        "passed_over": restore.passed_over(union.draft, backup),
        "nothing_new": restore.NOTHING_NEW,
    }
    return page(request, "hostess/restore.html", context)


@router.post("/restore/answer")
async def answer(request: Request) -> Response:
    form, backup, hub = await read_form(request), _offered(request), hub_of(request)
    choice = form.choice("choice", ("restore", "cancel"))
    form.insist()
    if choice == "cancel":
        await _offer(request, None)
        return done(request, "/hostess/kit", "Nothing was restored.")
    if not backup or backup.path.stem != form.typed("file"):
        raise Refused("The hub no longer has that file. Choose it again, under Kit.")
    request.app.state.offered_backup = None
    try:
        news = await hub.restore(backup)
    finally:
        await asyncio.to_thread(backup.close)  # deleting a large file takes a while
    told = f"The backup is restored: {_contents(backup)}." if news else restore.NOTHING_NEW
    with suppress(StoreError):  # it is restored, whether or not that can be listed
        act(request, form, say=told, final=bool(news))
    request.state.told = told
    # Tonight would pass her on from an old night, without the news.
    playing = hub.night and hub.night.stage != "over"
    return done(request, HOME if playing else "/hostess/nights")


@router.post("/off")
async def switch_off(request: Request) -> Response:
    act(request, await read_form(request), question="Switch off the hub and every tray?")
    hub_of(request).shut_down()
    return _page(request)  # not a redirect: the hub may be gone before she could follow one


def _contents(backup: Backup) -> str:
    nights = plural(len(backup.nights), "night")
    if last := max(backup.dates.values(), default=""):
        nights += f", up to {spoken_date(last)},"
    entries = (row.value for row in backup.shelves.get("member", {}).values())
    people = sum(1 for her in entries if her and not her.get("merged_into"))
    return f"{nights} and {plural(people, 'person', 'people')} on the roster"


def _offered(request: Request) -> Backup | None:
    """The file that has been checked, and waits for her answer."""
    backup: Backup | None = getattr(request.app.state, "offered_backup", None)
    return backup if backup and backup.path.exists() else None


async def _offer(request: Request, backup: Backup | None) -> None:
    earlier, request.app.state.offered_backup = _offered(request), backup
    if earlier:
        await asyncio.to_thread(earlier.close)


def _pieces(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            yield from iter(lambda: file.read(1 << 20), b"")
    finally:
        path.unlink(missing_ok=True)


def _page(request: Request, form: Form | None = None) -> Response:
    hub = hub_of(request)
    context = {"levels": hub.levels, "off": hub.shutting_down}
    return page(request, "hostess/kit.html", context, form)

"""Clips of throws that were read wrongly: saving one at a table, and the hostess's download."""

import asyncio
import io
import zipfile
from pathlib import Path

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_device.tryout.clips import LABELS, NotSaved
from bunco_device.tryout.throws import UNSAID, ThrowLog
from bunco_hub.hub import Hub
from bunco_hub.rules import Refused
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import ANY, Form, read_form
from bunco_hub.web.core.responses import done, page, saved_as
from bunco_hub.web.guest.table_code import PREFIX, night_for, path_of
from bunco_phones.pages import phones_of

router = APIRouter()
WRONG = f"{PREFIX}/camera/wrong"
MOST_CLIPS = 30  # a night, so that no guest can fill the disk


def saved(hub: Hub) -> list[Path]:
    return sorted(_folder(hub).glob("*.avi"))


@router.get(WRONG)
async def ask(request: Request, table: int) -> Response:
    return _page(request, table)


@router.post(f"{WRONG}/missed")
async def missed(request: Request, table: int) -> Response:
    try:
        _throws(request, table).missed()
    except NotSaved as why:
        raise Refused(str(why)) from None
    return done(request, f"{path_of(request, table)}/camera/wrong")


@router.post(WRONG)
async def save(request: Request, table: int) -> Response:
    hub, throws, form = hub_of(request), _throws(request, table), await read_form(request)
    number, typed = form.number("throw", UNSAID, ANY), form.text("dice")
    faces = [letter for letter in typed if letter not in " ,-."]
    fair = not form.ticked("no-throw")
    if fair and (len(faces) not in (1, 3) or not set(faces) <= set("123456")):
        form.refuse("dice", "Type what the three dice showed, such as 246.")
    if len(saved(hub)) >= MOST_CLIPS:
        form.refuse("", f"Tonight has {MOST_CLIPS} clips already, which is plenty.")
    if not form.errors:
        dice = [int(face) for face in faces] if fair else None
        try:
            await asyncio.to_thread(throws.correct, number, dice, _folder(hub))
        except NotSaved as why:
            form.refuse("", str(why))
    if form.errors:
        return _page(request, table, form)
    notice = "The clip is saved. It changed no score: mend that here."
    return done(request, path_of(request, table), notice)


@router.get("/hostess/clips")
async def download(request: Request) -> Response:
    hub = hub_of(request)
    if not (files := saved(hub)):
        raise HTTPException(404, 'Tonight has no clips. "That was wrong" saves one, at a table.')
    packed = await asyncio.to_thread(_zipped, [*files, *_folder(hub).glob(LABELS)])
    return Response(packed, 200, saved_as("bunco-clips.zip"), "application/zip")


def _folder(hub: Hub) -> Path:
    return hub.folder / "clips" / str(hub.night_id)


def _throws(request: Request, table: int) -> ThrowLog:
    night_for(request, table)
    if camera := phones_of(request).camera(table):
        return camera.throws
    raise Refused("No phone is this table's camera, so there is no clip to save.")


def _page(request: Request, table: int, form: Form | None = None) -> Response:
    context = {"here": path_of(request, table), "throws": _throws(request, table).correctable}
    return page(request, "phones/wrong.html", context, form)


def _zipped(files: list[Path]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in files:
            archive.write(file, file.name)
    return packed.getvalue()

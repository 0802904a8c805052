"""The demo's page, and the hands that it lends the visitor."""

import asyncio
from typing import Annotated, Literal

import cv2
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import JSONResponse

from bunco_hardware.pins import Button
from bunco_hub.web.core.context import site_of
from bunco_hub.web.core.responses import done, page
from bunco_sim.browser.party import SPEEDS, Party
from bunco_sim.browser.scene import position_of, scene
from bunco_sim.table import VirtualTable

router = APIRouter(prefix="/demo")


async def _party(request: Request) -> Party:
    party: Party = request.app.state.party
    return party


TheParty = Annotated[Party, Depends(_party)]


async def _table(party: TheParty, number: int) -> VirtualTable:
    if not 0 <= number < len(party.room.tables):
        raise HTTPException(404, "The demo has no such table.")
    return party.room.tables[number]


TheTable = Annotated[VirtualTable, Depends(_table)]


@router.get("")
async def show(request: Request) -> Response:
    return page(request, "demo.html", {"speeds": SPEEDS})


@router.get("/tablet/{number}")
async def show_tablet(request: Request, party: TheParty, table: TheTable) -> Response:
    position, night = position_of(party, table), party.hub.night_id
    if position is None or night is None:
        raise HTTPException(404, "This tray is not at a table tonight.")
    return done(request, f"{site_of(request).access.table_path(night, position)}/tablet")


@router.get("/scene")
async def show_scene(party: TheParty, page: int = 0) -> Response:
    return JSONResponse(scene(party, page))


@router.get("/table/{number}/frame")
async def show_frame(table: TheTable) -> Response:
    if table.camera.frame is None:
        raise HTTPException(404, "This demo runs with no camera.")
    _, jpeg = cv2.imencode(".jpg", table.camera.frame, [cv2.IMWRITE_JPEG_QUALITY, 80])
    return Response(jpeg.tobytes(), media_type="image/jpeg")


@router.post("/speed/{speed}", status_code=204)
async def set_speed(party: TheParty, speed: int) -> None:
    if speed not in SPEEDS:
        raise HTTPException(404, "The demo has no such speed.")
    party.set_speed(speed)


@router.post("/players/{how}", status_code=204)
async def set_players(party: TheParty, how: Literal["careful", "careless"]) -> None:
    party.set_careless(how == "careless")


@router.post("/new-night", status_code=204)
async def new_night(party: TheParty) -> None:
    party.new_night()


@router.post("/table/{number}/throw/{how}", status_code=204)
async def throw(party: TheParty, table: TheTable, how: Literal["fair", "bunco", "floor"]) -> None:
    view = table.look.view
    loaded = (view.target or 1,) * view.dice if how == "bunco" else ()
    await party.throw(table, loaded, drop_one=how == "floor")


@router.post("/throw-everywhere", status_code=204)
async def throw_everywhere(party: TheParty) -> None:
    await asyncio.gather(*(party.throw(table) for table in party.room.tables))


@router.post("/table/{number}/press/{button}", status_code=204)
async def press(party: TheParty, table: TheTable, button: Button) -> None:
    party.press(table, button)


@router.post("/table/{number}/release/{button}", status_code=204)
async def release(table: TheTable, button: Button) -> None:
    table.rig.release(button)


@router.post("/table/{number}/plug", status_code=204)
async def plug(party: TheParty, table: TheTable) -> None:
    if table in party.unplugged:
        party.unplugged.remove(table)
    else:
        await party.pull_plug(table)

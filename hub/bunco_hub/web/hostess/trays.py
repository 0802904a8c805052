"""The Trays page: adding a device by its code, its table, what it sees, and removing it."""

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.devices.registry import MOST_DEVICES
from bunco_hub.hub import Hub
from bunco_hub.web.core.acting import act
from bunco_hub.web.core.context import hub_of, site_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, live_page
from bunco_hub.web.hostess.ready import check_device, ready_check

TRAYS = "/hostess/trays"
router = APIRouter(prefix=TRAYS)
LOOK_EVERY_S = 3
_NO_PICTURE = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 120"><path d="M0 0h160v120H0z" '
    'fill="#2d1036"/><text x="80" y="66" fill="#fff6ec" font-family="sans-serif" font-size="20" '
    'text-anchor="middle">No picture</text></svg>'
)


@router.get("")
async def show(request: Request, table: int | None = None) -> Response:
    """With `table`, the next device to be added goes there."""
    hub = hub_of(request)
    wanted = table if table in range(MOST_DEVICES) else None

    def context() -> dict[str, Any]:
        return {
            "checks": [check_device(hub, device) for device in hub.devices.all()],
            "trayless": [check.name for check in ready_check(site_of(request)) if check.tapped],
            "pairing": hub.devices.pairing,
            "codes": hub.devices.codes,
            "table": "" if wanted is None else wanted,
            "place": "" if wanted is None else hub.ledger.table_name(wanted),
        }

    return live_page(request, "hostess/trays.html", context, every_s=LOOK_EVERY_S)


@router.post("/add")
async def add(request: Request) -> Response:
    table = _table(await read_form(request))
    hub_of(request).devices.open_pairing()
    return done(request, TRAYS if table is None else f"{TRAYS}?table={table}")


@router.post("/pair")
async def pair(request: Request) -> Response:
    hub, form = hub_of(request), await read_form(request)
    hub.devices.pair(form.typed("code"), _table(form), draft := hub.store.draft())
    act(request, form, writes=draft.writes, about=["tray"], merged=True)
    return done(request, TRAYS)


@router.post("/place")
async def place(request: Request) -> Response:
    hub, form = hub_of(request), await read_form(request)
    hub.devices.assign(tray := form.typed("tray"), _table(form), draft := hub.store.draft())
    act(request, form, writes=draft.writes, about=[f"tray/{tray}"])
    return done(request, TRAYS)


@router.post("/remove")
async def remove(request: Request) -> Response:
    hub, form = hub_of(request), await read_form(request)
    hub.devices.remove(form.typed("tray"), draft := hub.store.draft())
    act(request, form, writes=draft.writes)
    return done(request, TRAYS)


@router.get("/{device}")
async def show_one(request: Request, device: str) -> Response:
    hub = hub_of(request)

    def context() -> dict[str, Any]:
        if (found := hub.devices.get(device)) is None:
            raise HTTPException(404, "That tray is no longer part of the kit.")
        return {
            "check": check_device(hub, found),
            "places": [(table, hub.ledger.table_name(table)) for table in (*_tables(hub), None)],
            "look": int(hub.clock() // LOOK_EVERY_S),  # a new address fetches a new picture
        }

    return live_page(request, "hostess/tray.html", context, every_s=LOOK_EVERY_S)


@router.get("/{device}/camera")
async def camera(request: Request, device: str) -> Response:
    if jpeg := await hub_of(request).picture(device):
        return Response(jpeg, media_type="image/jpeg")
    return Response(_NO_PICTURE, media_type="image/svg+xml")


def _tables(hub: Hub) -> range:
    """Tonight's tables, those that have a device, and one more."""
    taken = [device.table + 1 for device in hub.devices.all() if device.table is not None]
    return range(min(max([*taken, hub.night.tables if hub.night else 0]) + 1, MOST_DEVICES))


def _table(form: Form) -> int | None:
    table = form.number("table", 0, MOST_DEVICES - 1, blank=-1)
    form.insist()
    return None if table < 0 else table

"""A table's page for a screen that lies flat beside the tray, in place of its signs and buttons."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from bunco_hub.devices.tablet import WATCH_S
from bunco_hub.rules import Refused
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.responses import done, live_page
from bunco_hub.web.guest.table_code import PREFIX, night_for, path_of
from bunco_protocol.tablet import Press

router = APIRouter(prefix=f"{PREFIX}/tablet")


@router.get("")
async def show(request: Request, table: int) -> Response:
    hub = hub_of(request)

    def context() -> dict[str, Any]:
        night, device = night_for(request, table), hub.devices.at(table)
        online = hub.devices.online(table)
        if device and online:
            hub.attend_tablet(device)
        return {
            "night": night,
            "table": table,
            "here": path_of(request, table),
            "has_device": device is not None,
            "online": online,
            "panel": device.presence.health.panel if device and online else None,
            "volume": hub.levels["volume"],
        }

    return live_page(
        request, "guest/tablet.html", context, table=lambda: table, every_s=WATCH_S / 3
    )


@router.post("")
async def press(request: Request, table: int) -> Response:
    hub, form = hub_of(request), await read_form(request)
    night_for(request, table)
    device = hub.devices.at(table)
    if device is None or not hub.devices.online(table):
        raise Refused("The tray is offline, so that press did nothing.")
    fields = {
        "id": form.request,
        "button": form.typed("button"),
        "kind": form.typed("gesture") or "tap",
    }
    try:
        hub.attend_tablet(device, Press.model_validate(fields))
    except ValidationError:
        raise Refused("This table has no such button.") from None
    return done(request, f"{path_of(request, table)}/tablet")

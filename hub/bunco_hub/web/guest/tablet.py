"""A table's page for a screen that lies flat beside the tray, in place of its signs and buttons."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from bunco_hub.nights.action import Question
from bunco_hub.rules import Night, Refused
from bunco_hub.rules.game.tallies import rolled_at
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.responses import done, live_page
from bunco_hub.web.guest.table_code import PREFIX, night_for, path_of
from bunco_hub.web.wording import countdown, gap_in_words, thrower
from bunco_protocol.tablet import Press

router = APIRouter(prefix=f"{PREFIX}/tablet")


def latest_bunco(night: Night, table: int) -> tuple[int, str] | None:
    """For guest/cues.html: its place in the log, and who rolled it. The hostess's are no news."""
    if (game := night.last_game(table)) is None:
        return None
    typed = {entry.n for entry in game.corrections if not entry.from_a_phone}
    n, chair = max((b for b in rolled_at(game, "buncos") if b[0] not in typed), default=(0, 0))
    return (n, thrower(night, game, chair)) if n else None


def context(request: Request, table: int) -> dict[str, Any]:
    """For guest/tablet_panels.html. Silence wakes no page, so time does."""
    hub, night = hub_of(request), night_for(request, table)
    device, now = hub.devices.at(table), hub.clock()
    answering = device is not None and device.presence.answering(now)
    if device and answering:
        hub.attend_tablet(device)
    return {
        "night": night,
        "table": table,
        "here": path_of(request, table),
        "has_device": device is not None,
        "answering": answering,
        "panel": device.presence.health.panel if device and answering else None,
        "tap_lost": device is not None and device.presence.tablet.lost_a_press(now),
        "gap": gap_in_words(night.last_game(table)) if night.in_play else "",
        "countdown": countdown(night, hub.night_time),
        "bunco": latest_bunco(night, table),
        "volume": hub.levels["volume"],
        "redraw_s": 1,
    }


@router.get("")
async def show(request: Request, table: int) -> Response:
    drawn = partial(context, request, table)
    return live_page(request, "guest/tablet.html", drawn, table=lambda: table)


@router.post("")
async def press(request: Request, table: int) -> Response:
    hub, form = hub_of(request), await read_form(request)
    night_for(request, table)
    device = hub.devices.at(table)
    if device is None or not device.presence.answering(hub.clock()):
        raise Refused("The tray is offline, so that press did nothing.")
    if form.typed("gesture") == "shut_down" and form.typed("agreed") != "off":
        raise Question("Switch this table off?", ["Its camera stops counting throws."], "off")
    fields = {
        "id": form.request,
        "button": form.typed("button"),
        "kind": form.typed("gesture") or "tap",
    }
    try:
        hub.attend_tablet(device, Press.model_validate(fields))
    except ValidationError:
        raise Refused("This table has no such button.") from None
    return done(request, request.scope["path"])

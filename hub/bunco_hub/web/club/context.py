"""What each of the club's pages needs from the request."""

import datetime as dt

from fastapi import Request, Response

from bunco_hub.club import Schedule
from bunco_hub.house_rules import club_rules
from bunco_hub.rules import OVIEDO, HouseRules
from bunco_hub.store import Store
from bunco_hub.web.core.context import hub_of


def store_of(request: Request) -> Store:
    return hub_of(request).store


def rules_of(request: Request) -> HouseRules:
    """The rules of the night that is being set up or played, or else the club's own."""
    hub = hub_of(request)
    if hub.night and hub.night.stage != "over":
        return hub.night.rules
    return club_rules(hub.store) or (hub.night.rules if hub.night else OVIEDO)


def schedule_and_today(request: Request) -> tuple[Schedule, dt.date]:
    """The date is the browser's, from club.js. The hub's own is a stand-in that settles nothing."""
    schedule = Schedule(store_of(request))
    day, _, zone = request.cookies.get("bunco_today", "").partition("|")
    if today := date_in(day):
        schedule.catch_up(today, zone)
    return schedule, today or dt.date.today()


def date_in(text: str) -> dt.date | None:
    try:
        day = dt.date.fromisoformat(text)
    except ValueError:
        return None
    return day if 2000 <= day.year < 2200 else None


def download(content: bytes, name: str, kind: str) -> Response:
    return Response(content, 200, {"content-disposition": f'attachment; filename="{name}"'}, kind)

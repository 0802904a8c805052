"""What each of the club's pages needs from the request."""

from dataclasses import replace

from fastapi import Request

from bunco_hub.club import Schedule, read_schedule
from bunco_hub.club.calendar.dates import time_zones
from bunco_hub.club.history.standings import nights_played
from bunco_hub.house_rules import rules_in_force
from bunco_hub.rules import HouseRules
from bunco_hub.store import Store
from bunco_hub.web.core.context import TODAY, hub_of, today_of

_LATEST_NIGHTS = 6
_A_SET = 6  # rounds


def store_of(request: Request) -> Store:
    return hub_of(request).store


def rules_of(request: Request) -> HouseRules:
    return rules_in_force(hub_of(request).night, store_of(request))


async def schedule_of(request: Request) -> Schedule:
    """In the browser's time zone, until the club has one."""
    zone = request.cookies.get(TODAY, "").partition("|")[2]
    nights = await nights_played(store_of(request), last=_LATEST_NIGHTS)
    earnest = {night.day for night in nights if night.finished or night.rounds >= _A_SET}
    played = {night.day: night.day in earnest for night in nights if night.day}
    schedule = read_schedule(store_of(request), today_of(request))
    zone = schedule.usual.zone or (zone if zone in time_zones() else "")
    return replace(schedule, usual=replace(schedule.usual, zone=zone), played=played)

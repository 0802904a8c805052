"""What each of the club's pages needs from the request."""

import datetime as dt
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fastapi import Request, Response

from bunco_hub.club import Schedule
from bunco_hub.club.calendar.turns import turn_changes
from bunco_hub.house_rules import rules_in_force
from bunco_hub.rules import HouseRules
from bunco_hub.store import Store, StoreError
from bunco_hub.web.club.tonight import note_played
from bunco_hub.web.core.context import hub_of


def store_of(request: Request) -> Store:
    return hub_of(request).store


def rules_of(request: Request) -> HouseRules:
    return rules_in_force(hub_of(request).night, store_of(request))


def schedule_and_today(request: Request) -> tuple[Schedule, dt.date]:
    """The date is the browser's, from club.js. The hub's own is a stand-in that settles nothing."""
    schedule = Schedule(store_of(request))
    day, _, zone = request.cookies.get("bunco_today", "").partition("|")
    if today := date_in(day):
        with suppress(StoreError):  # a full disk hides no page
            schedule.catch_up(today, zone)
            note_played(hub_of(request))
    return schedule, today or dt.date.today()


@contextmanager
def turns_told(request: Request) -> Iterator[list[str]]:
    """Around a change to the roster. Afterwards the list says whose meetings it has changed."""
    schedule, today = schedule_and_today(request)
    before, news = schedule.upcoming(today), list[str]()
    yield news
    news += turn_changes(before, schedule.upcoming(today))


def date_in(text: str) -> dt.date | None:
    try:
        day = dt.date.fromisoformat(text)
    except ValueError:
        return None
    return day if 2000 <= day.year < 2200 else None


def download(content: bytes, name: str, kind: str) -> Response:
    return Response(content, 200, {"content-disposition": f'attachment; filename="{name}"'}, kind)

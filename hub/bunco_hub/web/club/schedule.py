"""The coming year's dates and hostesses, and the calendar file."""

import datetime as dt
from dataclasses import replace

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.club import Mistake, Roster
from bunco_hub.club.calendar_file import calendar_file
from bunco_hub.club.dates import WEEKDAYS, WEEKS, Usual, time_zones
from bunco_hub.web.club.context import (
    date_in,
    download,
    rules_of,
    schedule_and_today,
    store_of,
)
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, page

router = APIRouter()
_CHANGED = "Saved. Send everyone a new calendar file."


@router.get("/club/schedule")
async def show(request: Request) -> Response:
    return _year_page(request)


@router.post("/club/calendar.ics")
async def calendar(request: Request) -> Response:
    """A POST, since giving out the file settles its months and numbers their revisions."""
    _, today = schedule_and_today(request)
    content = calendar_file(store_of(request), today, rules_of(request))
    return download(content, "bunco.ics", "text/calendar; charset=utf-8")


@router.post("/club/schedule")
async def set_usual(request: Request) -> Response:
    form = await read_form(request)
    week, weekday = form.number("week", 1, len(WEEKS)), form.number("weekday", 0, 6)
    with form.refusals():
        usual = Usual(week, weekday, _time(form), form.typed("zone"))
        if not form.errors:
            schedule_and_today(request)[0].set_usual(usual)
            return done(request, "/club/schedule", _CHANGED)
    return _year_page(request, form)


@router.post("/club/schedule/deal")
async def deal_again(request: Request) -> Response:
    schedule, today = schedule_and_today(request)
    schedule.deal_again(today)
    return done(request, "/club/schedule", _CHANGED)


@router.get("/club/schedule/{month}")
async def show_month(request: Request, month: str) -> Response:
    return _month_page(request, month)


@router.post("/club/schedule/{month}")
async def change(request: Request, month: str) -> Response:
    form = await read_form(request)
    schedule, today = schedule_and_today(request)
    with form.refusals():
        if not (day := date_in(form.typed("day"))):
            raise Mistake("Choose a day.", "day")
        meeting = replace(
            schedule.meeting(month, today),
            day=day,
            time=_time(form),
            hostess=Roster(store_of(request)).member(form.typed("hostess")),
            elsewhere=form.typed("place"),
            theme=form.typed("theme"),
        )
        schedule.change(meeting, today)
        return done(request, "/club/schedule", _CHANGED)
    return _month_page(request, month, form)


@router.post("/club/schedule/{month}/swap")
async def swap(request: Request, month: str) -> Response:
    form = await read_form(request)
    schedule, today = schedule_and_today(request)
    if not form.typed("other"):
        raise Mistake("Choose the hostess to swap with.")
    schedule.swap(month, form.typed("other"), today)
    return done(request, "/club/schedule", _CHANGED)


@router.post("/club/schedule/{month}/skip")
async def skip(request: Request, month: str) -> Response:
    form = await read_form(request)
    schedule, today = schedule_and_today(request)
    schedule.skip(month, today, move_later=form.typed("turn") == "later")
    return done(request, "/club/schedule", _CHANGED)


@router.post("/club/schedule/{month}/restore")
async def restore(request: Request, month: str) -> Response:
    schedule, today = schedule_and_today(request)
    schedule.restore(month, today)
    return done(request, "/club/schedule", _CHANGED)


def _time(form: Form) -> dt.time:
    try:
        return dt.datetime.strptime(form.typed("time")[:5], "%H:%M").time()
    except ValueError:
        raise Mistake("Choose a time, such as 19:00.", "time") from None


def _year_page(request: Request, form: Form | None = None) -> Response:
    schedule, today = schedule_and_today(request)
    context = {
        "meetings": schedule.upcoming(today),
        "usual": schedule.usual(),
        "weeks": WEEKS.items(),
        "weekdays": enumerate(WEEKDAYS),
        "zones": [("", "Wherever the phone is")] + [(z, z.replace("_", " ")) for z in time_zones()],
    }
    return page(request, "club/schedule.html", context, form)


def _month_page(request: Request, month: str, form: Form | None = None) -> Response:
    schedule, today = schedule_and_today(request)
    meetings = {meeting.month: meeting for meeting in schedule.upcoming(today)}
    if not (meeting := meetings.pop(month, None)):
        raise HTTPException(404, "That month is not on the schedule.")
    others = [other for other in meetings.values() if other.hostess and not other.skipped]
    context = {
        "meeting": meeting,
        "hostesses": [(m.id, m.name) for m in Roster(store_of(request)).members()],
        "swaps": [(m.month, f"{m.day:%B %Y}: {m.hostess and m.hostess.name}") for m in others],
    }
    return page(request, "club/month.html", context, form)

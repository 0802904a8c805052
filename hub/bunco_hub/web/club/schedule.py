"""The coming dates and hostesses, and the calendar file."""

import datetime as dt
from dataclasses import replace

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.club import Mistake, Roster, Schedule
from bunco_hub.club.calendar import changing
from bunco_hub.club.calendar.dates import FORTNIGHTLY, WEEKDAYS, WEEKS, Usual, time_zones
from bunco_hub.club.calendar.ics import calendar_file
from bunco_hub.club.calendar.records import write_down
from bunco_hub.dates import date_in, full_day
from bunco_hub.web.club.changing import change_schedule
from bunco_hub.web.club.context import rules_of, schedule_of, store_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, page, saved_as

router = APIRouter()
_HOSTESS_FIELDS = ("hostess", "hostess2", "hostess3")


@router.get("/club/schedule")
async def show(request: Request) -> Response:
    return _year_page(request, await schedule_of(request))


@router.post("/club/calendar.ics")
async def calendar(request: Request) -> Response:
    """A POST, since giving out the file writes down its meetings and numbers their revisions."""
    schedule, store = await schedule_of(request), store_of(request)
    write_down(store, schedule)
    content = calendar_file(store, schedule, rules_of(request))
    return Response(content, 200, saved_as("bunco.ics"), "text/calendar; charset=utf-8")


@router.post("/club/schedule/keep")
async def keep(request: Request) -> Response:
    write_down(store_of(request), await schedule_of(request))
    return done(request, "/club/schedule", "These turns now stay until you change them.")


@router.post("/club/schedule")
async def set_usual(request: Request) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    week, weekday = form.number("week", 1, len(WEEKS)), form.number("weekday", 0, 6)
    together = form.number("together", 1, len(_HOSTESS_FIELDS))
    with form.refusals():
        starts = date_in(form.typed("starts")) if week == FORTNIGHTLY else None
        usual = Usual(week, weekday, _time(form), form.typed("zone"), together, starts)
        if not form.errors:
            before, first = schedule.written_down(begin=False), date_in(form.typed("first"))
            after = changing.set_usual(before, usual, first)
            return change_schedule(request, form, schedule, after, begin=False)
    return _year_page(request, schedule, form)


@router.post("/club/schedule/deal")
async def deal_again(request: Request) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    return change_schedule(request, form, schedule, changing.deal_again(schedule.written_down()))


@router.get("/club/schedule/{key}")
async def show_meeting(request: Request, key: str) -> Response:
    return _meeting_page(request, await schedule_of(request), key)


@router.post("/club/schedule/{key}")
async def edit(request: Request, key: str) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    roster = Roster(store_of(request))
    with form.refusals():
        if not (day := date_in(form.typed("day"))):
            raise Mistake("Choose a day.", "day")
        meeting = replace(
            schedule.meeting(key),
            day=day,
            time=_time(form),
            hostesses=tuple(map(roster.existing, filter(None, map(form.typed, _HOSTESS_FIELDS)))),
            elsewhere=form.typed("place"),
            theme=form.typed("theme"),
        )
        after = changing.edit(schedule.written_down(), meeting)
        return change_schedule(request, form, schedule, after, key)
    return _meeting_page(request, schedule, key, form)


@router.post("/club/schedule/{key}/swap")
async def swap(request: Request, key: str) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    if not (other := form.typed("other")):
        raise Mistake("Choose the hostess to swap with.")
    after = changing.swap(schedule.written_down(), key, other)
    # A place does not go with its hostess, which she may not expect.
    named = [each for each in (key, other) if not schedule.meeting(each).elsewhere]
    return change_schedule(request, form, schedule, after, *named)


@router.post("/club/schedule/{key}/skip")
async def skip(request: Request, key: str) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    after = changing.skip(schedule.written_down(), key, move_later=form.typed("turn") == "later")
    return change_schedule(request, form, schedule, after, key)


@router.post("/club/schedule/{key}/restore")
async def restore(request: Request, key: str) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    after = changing.unskip(schedule.written_down(), key)
    return change_schedule(request, form, schedule, after, key)


def _time(form: Form) -> dt.time:
    try:
        return dt.datetime.strptime(form.typed("time")[:5], "%H:%M").time()
    except ValueError:
        raise Mistake("Choose a time, such as 19:00.", "time") from None


def _year_page(request: Request, schedule: Schedule, form: Form | None = None) -> Response:
    coming = [meeting for meeting in schedule.upcoming if meeting.on]
    hosting = {id_ for meeting in coming for id_ in meeting.ids}
    places = sum(len(meeting.ids) for meeting in coming)
    waiting = [her.name for her in schedule.regulars if her.id not in hosting]
    context = {
        "schedule": schedule,
        "firsts": [("", "The next meeting")] + [(m.day, full_day(m.day)) for m in coming[1:]],
        "waiting": waiting if places > len(hosting) else [],
        "fortnightly": FORTNIGHTLY,
        "usual": schedule.usual,
        "weeks": [(week, words.capitalize()) for week, words in WEEKS.items()],
        "weekdays": enumerate(WEEKDAYS),
        "zones": [("", "Wherever the phone is")] + [(z, z.replace("_", " ")) for z in time_zones()],
    }
    return page(request, "club/schedule.html", context, form)


def _meeting_page(
    request: Request, schedule: Schedule, key: str, form: Form | None = None
) -> Response:
    try:
        meeting = schedule.meeting(key)
    except Mistake:
        raise HTTPException(404, "That meeting is not on the schedule.") from None
    others = [m for m in schedule.upcoming if m != meeting and m.hostesses and m.on]
    members = dict.fromkeys([*Roster(store_of(request)).members(), *meeting.hostesses])
    context = {
        "meeting": meeting,
        "gone_by": meeting.day < schedule.today,
        "members": [(m.id, m.name) for m in members],
        "swaps": [(m.key, f"{full_day(m.day)}: {m.hosted_by}") for m in others],
    }
    return page(request, "club/meeting.html", context, form)

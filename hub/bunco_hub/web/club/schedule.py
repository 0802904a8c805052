"""The coming dates and hostesses, and the calendar file."""

import datetime as dt
from dataclasses import replace

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.club import Meeting, Mistake, Roster, Schedule
from bunco_hub.club.calendar.dates import (
    FORTNIGHTLY,
    MOST_HOSTESSES,
    WEEKDAYS,
    WEEKS,
    Usual,
    time_zones,
)
from bunco_hub.club.calendar.ics import calendar_file
from bunco_hub.club.calendar.new_day import Keep
from bunco_hub.phrases import plural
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
_KEEP: dict[str, Keep] = {"next": "next", "none": "none"}
_HOSTESS_FIELDS = ("hostess", "hostess2", "hostess3")


@router.get("/club/schedule")
async def show(request: Request) -> Response:
    return _year_page(request)


@router.post("/club/calendar.ics")
async def calendar(request: Request) -> Response:
    """A POST, since giving out the file settles its meetings and numbers their revisions."""
    _, today = schedule_and_today(request)
    content = calendar_file(store_of(request), today, rules_of(request))
    return download(content, "bunco.ics", "text/calendar; charset=utf-8")


@router.post("/club/schedule")
async def set_usual(request: Request) -> Response:
    form = await read_form(request)
    week, weekday = form.number("week", 1, len(WEEKS)), form.number("weekday", 0, 6)
    schedule, today = schedule_and_today(request)
    together = form.number("together", 1, MOST_HOSTESSES, blank=schedule.usual().together)
    with form.refusals():
        starts = date_in(form.typed("starts")) if week == FORTNIGHTLY else None
        usual = Usual(week, weekday, _time(form), form.typed("zone"), together, starts)
        if not form.errors:
            before = schedule.upcoming(today)
            schedule.set_usual(usual, today, _KEEP.get(form.typed("sent"), "all"))
            return done(request, "/club/schedule", _saved(before, schedule, today))
    return _year_page(request, form)


@router.post("/club/schedule/deal")
async def deal_again(request: Request) -> Response:
    schedule, today = schedule_and_today(request)
    schedule.deal_again(today)
    return done(request, "/club/schedule", _CHANGED)


@router.get("/club/schedule/{key}")
async def show_meeting(request: Request, key: str) -> Response:
    return _meeting_page(request, key)


@router.post("/club/schedule/{key}")
async def change(request: Request, key: str) -> Response:
    form = await read_form(request)
    schedule, today = schedule_and_today(request)
    with form.refusals():
        if not (day := date_in(form.typed("day"))):
            raise Mistake("Choose a day.", "day")
        was = schedule.meeting(key, today)
        # A form with only the first of these fields leaves the other hostesses as they are.
        ids = [*(her.id for her in was.hostesses), *[""] * MOST_HOSTESSES]
        chosen = [
            form.typed(name) if name in form.data or n == 0 else ids[n]
            for n, name in enumerate(_HOSTESS_FIELDS)
        ]
        meeting = replace(
            was,
            day=day,
            time=_time(form),
            hostesses=tuple(filter(None, map(Roster(store_of(request)).member, chosen))),
            elsewhere=form.typed("place"),
            theme=form.typed("theme"),
        )
        schedule.change(meeting, today)
        return done(request, "/club/schedule", _CHANGED)
    return _meeting_page(request, key, form)


@router.post("/club/schedule/{key}/swap")
async def swap(request: Request, key: str) -> Response:
    form = await read_form(request)
    schedule, today = schedule_and_today(request)
    if not form.typed("other"):
        raise Mistake("Choose the hostess to swap with.")
    schedule.swap(key, form.typed("other"), today)
    return done(request, "/club/schedule", _CHANGED)


@router.post("/club/schedule/{key}/skip")
async def skip(request: Request, key: str) -> Response:
    form = await read_form(request)
    schedule, today = schedule_and_today(request)
    schedule.skip(key, today, move_later=form.typed("turn") == "later")
    return done(request, "/club/schedule", _CHANGED)


@router.post("/club/schedule/{key}/restore")
async def restore(request: Request, key: str) -> Response:
    schedule, today = schedule_and_today(request)
    schedule.restore(key, today)
    return done(request, "/club/schedule", _CHANGED)


def _saved(before: list[Meeting], schedule: Schedule, today: dt.date) -> str:
    """What a new usual day has come to."""
    usual, coming = schedule.usual(), schedule.next(today)
    now = {meeting.key: meeting for meeting in schedule.upcoming(today) if not meeting.skipped}
    sent = [(old, now.get(old.key)) for old in before if old.sent and not old.skipped]
    stay = sum(
        bool(new and new.due != usual.due(new.day) and new.when == old.when) for old, new in sent
    )
    hostess = f", with {coming.hosted_by}" if coming.hostesses else ""
    news = [
        f"Saved. The next meeting is on {coming.when}{hostess}.",
        stay
        and f"{plural(stay, 'date that was sent out stays', 'dates that were sent out stay')}.",
        sent and "Send everyone a new calendar file.",
    ]
    return " ".join(str(each) for each in news if each)


def _time(form: Form) -> dt.time:
    try:
        return dt.datetime.strptime(form.typed("time")[:5], "%H:%M").time()
    except ValueError:
        raise Mistake("Choose a time, such as 19:00.", "time") from None


def _year_page(request: Request, form: Form | None = None) -> Response:
    schedule, today = schedule_and_today(request)
    context = {
        "meetings": schedule.upcoming(today),
        "gone_by": schedule.gone_by(today),
        "fortnightly": FORTNIGHTLY,
        "usual": schedule.usual(),
        "weeks": [(week, words.capitalize()) for week, words in WEEKS.items()],
        "weekdays": enumerate(WEEKDAYS),
        "zones": [("", "Wherever the phone is")] + [(z, z.replace("_", " ")) for z in time_zones()],
    }
    return page(request, "club/schedule.html", context, form)


def _meeting_page(request: Request, key: str, form: Form | None = None) -> Response:
    schedule, today = schedule_and_today(request)
    try:
        meeting = schedule.meeting(key, today)
    except Mistake:
        raise HTTPException(404, "That meeting is not on the schedule.") from None
    others = [m for m in schedule.upcoming(today) if m != meeting and m.hostesses and not m.skipped]
    context = {
        "meeting": meeting,
        "gone_by": meeting.day < today,
        "members": [(m.id, m.name) for m in Roster(store_of(request)).members()],
        "swaps": [(m.key, f"{m.day:%B} {m.day.day}, {m.day.year}: {m.hosted_by}") for m in others],
    }
    return page(request, "club/meeting.html", context, form)

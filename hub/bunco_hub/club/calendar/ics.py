"""The schedule as an iCalendar file, so that phones do the reminding while the kit is off."""

import datetime as dt
import hashlib
from zoneinfo import ZoneInfo

from icalendar import Alarm, Calendar, Event

from bunco_hub.club.calendar.meetings import Meeting, in_date_order
from bunco_hub.club.calendar.reminder import reminder
from bunco_hub.club.calendar.schedule import Schedule
from bunco_hub.rules import HouseRules
from bunco_hub.store import Store, Transaction

NOTICE = dt.timedelta(days=7)
_HOSTESS_NOTICE = NOTICE + dt.timedelta(days=1)
_EVENING = dt.timedelta(hours=3)


def calendar_file(store: Store, today: dt.date, rules: HouseRules) -> bytes:
    """The meetings to come. Each keeps its UID for good, so importing again updates its event."""
    schedule = Schedule(store)
    club, zone = store.read("SELECT club, zone FROM schedule")[0]
    sent = dict(store.read("SELECT meeting, day FROM calendar_events"))
    known = {meeting.key: meeting for meeting in schedule.every(today)}
    for key in sent.keys() - known.keys():  # sent, and then lost to a restore
        day = dt.date.fromisoformat(sent[key])
        known[key] = Meeting(key, None, day, schedule.usual().time, skipped=True)
    # Leaving out one that people already have would leave it in their calendars as it was.
    meetings = [
        meeting
        for meeting in in_date_order(known.values())
        if sent.get(meeting.key, "") >= str(today) or (meeting.day >= today and not meeting.skipped)
    ]

    calendar = Calendar()
    calendar.add("prodid", "-//Bunco table kit//Club schedule//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    with store.transaction() as change:
        schedule.settle(*meetings)
        for meeting in meetings:
            event = _event(meeting, rules, ZoneInfo(zone) if zone else None)
            event.add("sequence", _revision(change, meeting, event))
            event.add("uid", f"{meeting.key}-{club}@bunco-table-kit")
            event.add("dtstamp", dt.datetime.combine(today, dt.time(), dt.UTC))
            calendar.add_component(event)
    year = dt.timedelta(days=366)
    calendar.add_missing_timezones(first_date=today - year, last_date=meetings[-1].day + year)
    # Some calendars need a zone to be defined before an event uses it.
    calendar.subcomponents.sort(key=lambda part: part.name != "VTIMEZONE")
    return bytes(calendar.to_ical())


def _event(meeting: Meeting, rules: HouseRules, zone: ZoneInfo | None) -> Event:
    # Wall-clock times, never UTC: 7:00 pm stays 7:00 pm when the clocks change.
    start = dt.datetime.combine(meeting.day, meeting.time, zone)
    game, event = rules.spelling, Event()
    event.add("dtstart", start)
    event.add("dtend", start + _EVENING)
    if meeting.skipped:
        event.add("summary", f"No {game} on this day")
        event.add("status", "CANCELLED")
        return event
    title = f"{game} with {meeting.hosted_by}" if meeting.hostesses else game
    event.add("summary", title)
    event.add("status", "CONFIRMED")
    if meeting.place:
        event.add("location", meeting.place)
    # So that the hostess can send it without switching on the kit.
    event.add("description", reminder(meeting, rules).text)
    hostess = meeting.hosted_by or "Hostess"
    for notice, words in (
        (NOTICE, f"{title} is in {NOTICE.days} days"),
        (_HOSTESS_NOTICE, f"{hostess}: send your {game} reminder today"),
    ):
        alarm = Alarm()
        alarm.add("action", "DISPLAY")
        alarm.add("trigger", -notice)
        alarm.add("description", words)
        event.add_component(alarm)
    return event


def _revision(change: Transaction, meeting: Meeting, event: Event) -> int:
    """Calendars take a changed event only if its SEQUENCE has gone up."""
    [(revision,)] = change.execute(
        "INSERT INTO calendar_events (meeting, day, digest, revision) VALUES (?, ?, ?, 0) "
        "ON CONFLICT (meeting) DO UPDATE SET day = excluded.day, "
        "revision = revision + (digest != excluded.digest), digest = excluded.digest "
        "RETURNING revision",
        (meeting.key, str(meeting.day), hashlib.sha256(event.to_ical()).hexdigest()),
    )
    return int(revision)

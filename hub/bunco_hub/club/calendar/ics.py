"""The schedule as an iCalendar file, so that phones do the reminding while the kit is off."""

import datetime as dt
import hashlib
import secrets
from zoneinfo import ZoneInfo

from icalendar import Alarm, Calendar, Event, Timezone

from bunco_hub.club.calendar.meetings import Meeting
from bunco_hub.club.calendar.reminder import reminder
from bunco_hub.club.calendar.schedule import Schedule
from bunco_hub.rules import HouseRules
from bunco_hub.store import Records

NOTICE = dt.timedelta(days=7)
_HOSTESS_NOTICE = NOTICE + dt.timedelta(days=1)
_EVENING = dt.timedelta(hours=3)


def calendar_file(store: Records, schedule: Schedule, rules: HouseRules) -> bytes:
    """The meetings to come. Each keeps its UID for good, so importing again updates its event."""
    today, usual, sent = schedule.today, schedule.usual, store.all("calendar_event")
    club = store.get("calendar", "club") or secrets.token_hex(8)
    known = {f"{m.key}-{club}": m for m in schedule.every}
    meetings = {uid: m for uid, m in known.items() if m.on and m in schedule.upcoming}
    # Leaving out one that people already have would leave it in their calendars as it was.
    for uid, event in sent.items():
        if (day := dt.date.fromisoformat(event["day"])) >= today:
            meetings[uid] = known.get(uid) or Meeting(uid, day, day, usual.time, dropped=True)

    calendar = Calendar()
    calendar.add("prodid", "-//Bunco table kit//Club schedule//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    zone = ZoneInfo(usual.zone) if usual.zone else None
    starts = {uid: dt.datetime.combine(m.day, m.time, zone) for uid, m in meetings.items()}
    if yearly := zone and _yearly(zone, list(starts.values())):
        calendar.add_component(yearly)
    elif zone:
        starts = {uid: start.astimezone(dt.UTC) for uid, start in starts.items()}
    draft = store.draft()
    draft.put("calendar", "club", club)
    for uid in sorted(meetings, key=starts.__getitem__):
        event = _event(meetings[uid], starts[uid], rules)
        # Calendars take a changed event only if its SEQUENCE has gone up.
        digest, last = hashlib.sha256(event.to_ical()).hexdigest(), sent.get(uid)
        revision = last["revision"] + (last["digest"] != digest) if last else 0
        day = meetings[uid].day
        draft.put("calendar_event", uid, {"day": str(day), "digest": digest, "revision": revision})
        event.add("sequence", revision)
        event.add("uid", f"{uid}@bunco-table-kit")
        event.add("dtstamp", dt.datetime.combine(today, dt.time(), dt.UTC))
        calendar.add_component(event)
    store.save(draft.writes)
    return bytes(calendar.to_ical())


def _yearly(zone: ZoneInfo, starts: list[dt.datetime]) -> Timezone | None:
    """The zone as rules such as "the second Sunday in March", which is all that Outlook reads.

    None if such rules would put any of these times wrong, as in Morocco."""
    year = min(starts).year - 1
    found = Timezone.from_tzinfo(zone, zone.key, dt.date(year, 1, 1), dt.date(year + 1, 1, 1))
    found.pop("comment", None)
    shifts = [part for part in found.subcomponents if part.TZOFFSETFROM != part.TZOFFSETTO]
    for shift in shifts:
        day = shift.DTSTART
        week = -1 if (day + dt.timedelta(7)).month != day.month else (day.day + 6) // 7
        name = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")[day.weekday()]
        shift.add("rrule", {"freq": "yearly", "bymonth": day.month, "byday": f"{week}{name}"})
    found.subcomponents = shifts or found.subcomponents
    read = found.to_tz(lookup_tzid=False)
    right = all(start.replace(tzinfo=read).utcoffset() == start.utcoffset() for start in starts)
    return found if right and len(shifts) in (0, 2) else None


def _event(meeting: Meeting, start: dt.datetime, rules: HouseRules) -> Event:
    game, event = rules.spelling, Event()
    event.add("dtstart", start)
    event.add("dtend", start + _EVENING)
    if not meeting.on:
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

"""What a change to the club's usual day does to the meetings that are already on the schedule."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bunco_hub.club.calendar.dates import Usual
from bunco_hub.club.calendar.meetings import Meeting

# Which of the meetings that have been sent out stay as they are.
Keep = Literal["all", "next", "none"]


def on_the_new_day(
    meetings: Sequence[Meeting], old: Usual, new: Usual, today: dt.date, keep: Keep
) -> list[Meeting]:
    """The same meetings, which are in date order, each kept, moved or dropped."""
    coming = [m for m in meetings if m.day >= today and not m.held]
    first = [m for m in coming if not m.skipped][:1]
    kept = {"all": coming, "next": first, "none": []}[keep]
    staying = [m for m in meetings if m not in coming or (m.sent and m in kept)]
    # Until a club has done anything, the third Friday is only what the kit came with.
    another_day = (old.week, old.weekday) != (new.week, new.weekday)
    if another_day and not old.starts and not any(m.sent or m.held or m.chosen for m in meetings):
        staying = []
    taken = {new.due(m.due.date()) for m in staying if m.due}
    days = {m.day for m in meetings if not m.skipped}
    reshaped = (old.period, old.together) != (new.period, new.together)
    result = list(staying)
    # Of several weeks that become one month, the one that is already on the new day is kept.
    for meeting in sorted(meetings, key=lambda m: new.due(m.day).date() != m.day):
        if meeting in staying or not meeting.due:
            continue
        due = new.due(meeting.due.date())
        own_day, own_time = meeting.day != meeting.due.date(), meeting.time != meeting.due.time()
        clash = due.date() != meeting.day and due.date() in days
        if due in taken and not own_day:
            meeting = _dropped(meeting)
        elif own_day or (due.date() >= today and not clash):
            time = meeting.time if own_time else new.time
            meeting = replace(
                meeting, due=due, day=meeting.day if own_day else due.date(), time=time
            )
        elif not (meeting.sent or meeting.chosen or meeting.theme) or meeting.day < today:
            meeting = _dropped(meeting)  # its new day has gone by, and nobody is counting on it
        if meeting.due:
            taken.add(due)
            days.add(meeting.day)
        if not (meeting.chosen or meeting.skipped) and (reshaped or not meeting.sent):
            meeting = replace(meeting, hostesses=(), vacancies=0)
        result.append(meeting)
    return result


def _dropped(meeting: Meeting) -> Meeting:
    """Its row stays, so that the next calendar file can cancel it."""
    return replace(meeting, due=None, skipped=True, hostesses=(), elsewhere="", chosen=False)

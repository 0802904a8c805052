"""A schedule in the store.

A meeting is a "planned" record when it is first written down, and a "meeting" record once she has
changed it. So Undo leaves it written down, and in a restore a change on one hub is never lost to
another hub's mere plan.
"""

import datetime as dt
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from bunco_hub.club.calendar.dates import Usual
from bunco_hub.club.calendar.meetings import Meeting, in_date_order
from bunco_hub.club.calendar.schedule import Schedule
from bunco_hub.club.roster.members import Member, Roster
from bunco_hub.store import Records

_USUAL, _MEETING = TypeAdapter(Usual), TypeAdapter(Meeting)


def read_schedule(store: Records, today: dt.date) -> Schedule:
    members = members_by_id(store)
    stored = {**store.all("planned"), **store.all("meeting")}
    written, days = {}, set()
    for meeting in in_date_order(_meeting(key, value, members) for key, value in stored.items()):
        # Two hubs that were joined by a restore may each have put a meeting on one day.
        twice = meeting.on and meeting.day in days
        written[meeting.key] = replace(meeting, dropped=True) if twice else meeting
        days |= {meeting.day} if meeting.on else set()
    # The first browser's zone and date stand in until she chooses a usual day.
    usual = store.get("calendar", "usual") or {"zone": store.get("calendar", "zone") or ""}
    since = usual.get("since") or store.get("calendar", "begun")
    since = since and dt.date.fromisoformat(since)
    return Schedule(today, members, _USUAL.validate_python(usual), since, written)


def members_by_id(store: Records) -> dict[str, Member]:
    """In the order in which they joined. The id of a merged entry gives the one that was kept."""
    roster = Roster(store)
    joined = sorted(roster.members(retired=True), key=lambda member: (member.joined, member.id))
    members = {member.id: member for member in joined}
    return members | {
        id_: members[kept] for id_, kept in roster.merged().items() if kept in members
    }


def write_down(store: Records, schedule: Schedule, *, begin: bool = True) -> None:
    """Make facts of all that it shows. Nothing that can be seen changes, so there is no Undo."""
    plan = store.draft()
    if schedule.usual.zone and not store.get("calendar", "zone"):
        plan.put("calendar", "zone", schedule.usual.zone)
    if not schedule.written:
        plan.put("calendar", "begun", str(schedule.start))
    for meeting in _differing(schedule, schedule.written_down(begin=begin).written.values()):
        kind = "meeting" if store.get("meeting", meeting.key) else "planned"
        plan.put(kind, meeting.key, _value(meeting))
    store.save(plan.writes)


def save_schedule(store: Records, before: Schedule, after: Schedule) -> None:
    if (before.usual, before.since) != (after.usual, after.since):
        usual = _USUAL.dump_python(after.usual, mode="json")
        store.put("calendar", "usual", {**usual, "since": str(after.start)})
    meetings = after.every if before.in_use else after.written.values()
    for meeting in _differing(before, meetings):
        store.put("meeting", meeting.key, _value(meeting))


def clear_places(store: Records, hers: Collection[str]) -> None:
    """Those that may be her address: she is or was the first hostess, or they spell it out.

    `hers` are her ids and details."""
    words = re.compile("|".join(rf"(?<!\w){re.escape(word)}(?!\w)" for word in hers), re.IGNORECASE)
    for key, value in store.all("meeting").items():
        firsts = [id_ for ids in (value["hostesses"], *value["earlier"]) for id_ in ids[:1]]
        if any(map(words.search, (*firsts, value["place"]))):
            store.put("meeting", key, {**value, "place": ""})


def _differing(before: Schedule, meetings: Iterable[Meeting]) -> list[Meeting]:
    was = before.written
    return [m for m in meetings if m.key not in was or _value(m) != _value(was[m.key])]


def _meeting(key: str, value: dict[str, Any], members: Mapping[str, Member]) -> Meeting:
    def known(ids: list[str]) -> tuple[Member, ...]:
        return tuple(dict.fromkeys(members[id_] for id_ in ids if id_ in members))

    hostesses, place = known(value["hostesses"]), value["place"]
    return _MEETING.validate_python(
        {**value, "key": key, "hostesses": hostesses, "elsewhere": place}
    )


def _value(meeting: Meeting) -> dict[str, Any]:
    value = _MEETING.dump_python(meeting, mode="json", exclude={"key", "hostesses", "elsewhere"})
    return {**value, "hostesses": list(meeting.ids), "place": meeting.elsewhere}

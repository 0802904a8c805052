"""The hostess's changes to a schedule that has been written down. Each gives another schedule.

A place and a theme belong to the date, so they stay when hostesses move.
"""

import datetime as dt
from collections.abc import Mapping
from dataclasses import replace

from bunco_hub.club.calendar.dates import FORTNIGHTLY, Usual, time_zones
from bunco_hub.club.calendar.meetings import Meeting, in_date_order
from bunco_hub.club.calendar.schedule import YEAR, Schedule
from bunco_hub.club.calendar.turns import dealt
from bunco_hub.club.roster.members import Member
from bunco_hub.club.roster.people import LONGEST_PLACE, Mistake, checked_text

LONGEST_THEME = 60


def edit(schedule: Schedule, meeting: Meeting) -> Schedule:
    """A meeting takes its own date, time, hostesses, place and theme."""
    was, due = schedule.meeting(meeting.key), schedule.usual.due(meeting.due)
    if meeting.day != was.day:
        if meeting.day < schedule.today:
            raise Mistake("That day has gone by. Choose a later one.", "day")
        if abs(12 * (meeting.day.year - due.year) + meeting.day.month - due.month) > 1:
            raise Mistake(f"Choose a day in {due:%B %Y}, or in the month before or after.", "day")
        if _meets(schedule, meeting.day):
            raise Mistake("The club already meets on that day. Choose another.", "day")
        meeting = replace(meeting, own_day=meeting.day != due)
    if meeting.time != was.time:
        meeting = replace(meeting, own_time=meeting.time != schedule.usual.time)
    meeting = replace(
        meeting,
        hostesses=tuple(dict.fromkeys(meeting.hostesses)),
        elsewhere=checked_text(meeting.elsewhere, "place", LONGEST_PLACE),
        theme=checked_text(meeting.theme, "theme", LONGEST_THEME),
        earlier=was.earlier if meeting.ids == was.ids else (),
    )
    return schedule.having([meeting])


def swap(schedule: Schedule, key: str, other_key: str) -> Schedule:
    one, other = schedule.meeting(key), schedule.meeting(other_key)
    if one == other or one.skipped or other.skipped:
        raise Mistake("Choose another day on which the club meets.", "other")
    return schedule.having([_hosted_as(one, other), _hosted_as(other, one)])


def skip(schedule: Schedule, key: str, *, move_later: bool) -> Schedule:
    """It is not held. Its hostess misses her turn, or everyone moves one meeting later."""
    meeting = schedule.meeting(key)
    if meeting.skipped:
        raise Mistake("That meeting has been skipped already.")
    skipped = replace(meeting, skipped=True)
    schedule = schedule.having([skipped]).written_down()  # the year now reaches one further
    if not move_later:
        return schedule
    later = _after(schedule, meeting)
    return schedule.having([_unhosted(skipped), *map(_hosted_as, later, [skipped, *later])])


def unskip(schedule: Schedule, key: str) -> Schedule:
    """A skipped meeting is held after all. Hostesses who moved later move back."""
    meeting = replace(schedule.meeting(key), skipped=False)
    if _meets(schedule, meeting.day):
        raise Mistake("The club meets on that day already. Look at the dates again.")
    later = [] if meeting.hostesses else _after(schedule, meeting)
    return schedule.having(map(_hosted_as, [meeting, *later], [*later, meeting]))


def deal_again(schedule: Schedule) -> Schedule:
    """Share out every meeting after the next one afresh, as when people have joined."""
    return schedule.having(map(_unhosted, _after(schedule, schedule.next)))


def pass_turns(schedule: Schedule, members: Mapping[str, Member]) -> Schedule:
    """The meetings of one who has left the turns go to others, and are hers again on her return.

    `members` is the roster as it now is, in which a merged entry's id gives the one kept."""

    def left(her: Member) -> bool:
        now = members.get(her.id)
        return not now or now.retired > her.retired or now.takes_turns < her.takes_turns

    was = schedule.members
    back = {
        id_
        for id_, her in members.items()
        if id_ in was and (her.takes_turns > was[id_].takes_turns or her.retired < was[id_].retired)
    }
    changed = []
    for meeting in schedule.written.values():
        if meeting.day < schedule.today:
            continue
        ids, earlier, stay = meeting.ids, meeting.earlier, set(meeting.ids)
        stay -= {her.id for her in meeting.hostesses if left(her)}
        for at, hers in reversed(list(enumerate(meeting.earlier))):
            if back & {*hers}:
                ids, earlier = hers, meeting.earlier[:at]
                stay |= back | {id_ for id_ in hers if id_ in members and members[id_].takes_turns}
        hostesses = tuple(dict.fromkeys(members[id_] for id_ in ids if id_ in stay))
        if {*ids} - stay:
            earlier = (*earlier, ids)
        changed.append(replace(meeting, hostesses=hostesses, earlier=earlier))
    return replace(schedule, members=members).having(changed)


def set_usual(schedule: Schedule, usual: Usual, first: dt.date | None = None) -> Schedule:
    """Meetings from `first` on follow the new usual day, only in what is new about it."""
    if usual.zone and usual.zone not in time_zones():
        raise Mistake("Choose a time zone from the list, such as America/New_York.", "zone")
    old, today = schedule.usual, schedule.today
    # Unless she says which weeks, the meeting that everyone is expecting is in one of them.
    expected = schedule.next.day if schedule.in_use else next(usual.dues(today))
    starts = usual.starts or old.starts or expected
    usual = replace(usual, starts=starts if usual.week == FORTNIGHTLY else None)
    first = max(first or today, schedule.start if schedule.start > today + YEAR else today)
    coming = {m.key for m in schedule.upcoming}
    meetings = [
        m for m in schedule.written.values() if m.day >= first and (m.dropped or m.key in coming)
    ]
    if usual.time != old.time:
        meetings = [m if m.own_time else replace(m, time=usual.time) for m in meetings]
    if replace(usual, time=old.time, zone=old.zone, together=old.together) != old:
        meetings = _on_the_new_day(schedule, meetings, usual)
        schedule = replace(schedule, since=first)
    schedule = replace(schedule.having(meetings), usual=usual)
    if usual.together == old.together:
        return schedule
    schedule = schedule.having(
        replace(m, hostesses=m.hostesses[: usual.together]) for m in meetings
    )
    wanted = {m.key: usual.together for m in meetings if m.hostesses and not m.dropped}
    filled = dealt(in_date_order(schedule.written.values()), schedule.regulars, wanted)
    schedule = schedule.having(filled)
    # One who comes back to the turns takes her own place again, in a meeting of the new size.
    return schedule.having(
        replace(m, earlier=tuple((*ids, *m.ids[len(ids) :])[: usual.together] for ids in m.earlier))
        for m in (schedule.written[each.key] for each in meetings)
    )


def _on_the_new_day(schedule: Schedule, meetings: list[Meeting], usual: Usual) -> list[Meeting]:
    """Each period keeps one meeting. The rest are dropped, but kept in case the club goes back."""
    same_period = usual.period == schedule.usual.period
    fewer = not same_period and usual.period != "week" and schedule.usual.period != "month"
    moving, result = {meeting.key for meeting in meetings}, []
    live = [meeting for meeting in schedule.written.values() if not meeting.dropped]
    taken = {usual.due(m.due) for m in live if m.key not in moving}
    days = {m.day: m.key for m in live if m.on}

    def claim(m: Meeting) -> tuple[bool, ...]:
        due = usual.due(m.due)
        return (m.key != usual.key(due), m.dropped, m.day != due, m.skipped)

    for meeting in sorted(in_date_order(meetings), key=claim):
        due = usual.due(meeting.due)
        choices = [meeting.day] if meeting.own_day or due < schedule.today else [due, meeting.day]
        free = [day for day in choices if days.get(day, meeting.key) == meeting.key]
        if due in taken or not free:
            days = {day: key for day, key in days.items() if key != meeting.key}
            result.append(replace(meeting, dropped=True))
            continue
        taken.add(due)
        days[free[0]] = meeting.key
        # Every fourth week of a weekly club might be the same woman's.
        thinned = fewer and "W" in meeting.key
        if thinned and meeting.key != schedule.next.key and not meeting.elsewhere:
            meeting = _unhosted(meeting)
        due = due if same_period else meeting.due
        result.append(replace(meeting, due=due, day=free[0], dropped=False))
    return result


def _meets(schedule: Schedule, day: dt.date) -> bool:
    return any(meeting.on and meeting.day == day for meeting in schedule.every)


def _after(schedule: Schedule, meeting: Meeting) -> list[Meeting]:
    return [other for other in schedule.upcoming if other.on and other.day > meeting.day]


def _hosted_as(meeting: Meeting, other: Meeting) -> Meeting:
    return replace(meeting, hostesses=other.hostesses, earlier=other.earlier)


def _unhosted(meeting: Meeting) -> Meeting:
    return replace(meeting, hostesses=(), earlier=())

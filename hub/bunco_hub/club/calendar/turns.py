"""Whose turn it is to be hostess.

An empty place goes to the regular whose other turns are furthest from it, counted in meetings.
That gives a plain rotation, and it also fills a gap in a settled year fairly.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bunco_hub.club.calendar.meetings import Meeting
from bunco_hub.club.roster.members import Member

_NAMED = 2


def dealt(meetings: Sequence[Meeting], regulars: Sequence[Member], together: int) -> list[Meeting]:
    """These meetings, which are in date order, with a hostess in each empty place."""
    counted = [meeting for meeting in meetings if meeting.hostesses or not meeting.skipped]
    turns: dict[str, list[int]] = {member.id: [] for member in regulars}
    for at, meeting in enumerate(counted):
        for her in meeting.hostesses:
            turns.get(her.id, []).append(at)
    filled: dict[str, Meeting] = {}
    at_home = Counter[str]()
    for at, meeting in enumerate(counted):
        empty = meeting.vacancies if meeting.hostesses else meeting.vacancies or together
        if empty and not meeting.skipped:
            free = [her for her in regulars if her not in meeting.hostesses]
            # A tie goes by the next nearest turn, and then by who joined first.
            rest = {h.id: [*sorted(abs(at - turn) for turn in turns[h.id]), math.inf] for h in free}
            free.sort(key=lambda her: (rest[her.id], -int(her.id)), reverse=True)
            # It is at the first one's home, so those who share take turns at being first.
            given = sorted(free[:empty], key=lambda her: at_home[her.id])
            for her in given:
                turns[her.id].append(at)
            filled[meeting.key] = replace(meeting, hostesses=(*meeting.hostesses, *given))
        at_home.update(her.id for her in filled.get(meeting.key, meeting).hostesses[:1])
    return [filled.get(meeting.key, meeting) for meeting in meetings]


def turn_changes(before: Sequence[Meeting], after: Sequence[Meeting]) -> list[str]:
    """Who has lost a meeting to whom, in sentences. Those that people know of come first."""
    now = {meeting.key: meeting for meeting in after if not meeting.skipped}
    changed = [
        (old, new)
        for old in sorted(before, key=lambda old: (not old.elsewhere, not old.sent))
        if (new := now.get(old.key))
        and {her.id for her in old.hostesses} - {her.id for her in new.hostesses}
    ]
    told = [
        f"{new.day:%B} {new.day.day} goes from {old.hosted_by} to {new.hosted_by or 'nobody'}"
        + (f", and is no longer at {old.elsewhere}." if old.elsewhere != new.elsewhere else ".")
        for old, new in changed[:_NAMED]
    ]
    if changed[_NAMED:]:
        told.append("Dates shows the other turns that change.")
    if any(old.sent for old, _ in changed):
        told.append("Send everyone a new calendar file.")
    return told

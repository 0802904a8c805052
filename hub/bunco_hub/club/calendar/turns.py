"""Whose turn it is to be hostess.

An empty place goes to the regular whose other turns are furthest from it, counted in meetings.
That gives a plain rotation, and it also fills a gap in a settled year fairly.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from bunco_hub.club.calendar.meetings import Meeting
from bunco_hub.club.roster.members import Member


def dealt(
    meetings: Sequence[Meeting], regulars: Sequence[Member], wanted: Mapping[str, int]
) -> list[Meeting]:
    """Those meetings that have fewer hostesses than are `wanted`, made up to that many.

    The meetings are in date order, and the regulars in the order in which they joined."""
    counted = [m for m in meetings if m.key in wanted or (m.hostesses and not m.dropped)]
    turns = defaultdict[str, list[int]](list)
    for at, meeting in enumerate(counted):
        for id_ in meeting.ids:
            turns[id_].append(at)
    filled, at_home = [], Counter[str]()
    for at, meeting in enumerate(counted):
        if (empty := wanted.get(meeting.key, 0) - len(meeting.ids)) > 0:
            free = [her for her in regulars if her.id not in meeting.ids]
            # A tie goes by the next nearest turn, and then by who joined first.
            rest = {h.id: [*sorted(abs(at - turn) for turn in turns[h.id]), math.inf] for h in free}
            free.sort(key=lambda her: rest[her.id], reverse=True)
            # It is at the first one's home, so those who share take turns at being first.
            given = sorted(free[:empty], key=lambda her: at_home[her.id])
            for her in given:
                turns[her.id].append(at)
            meeting = replace(meeting, hostesses=(*meeting.hostesses, *given))
            filled.append(meeting)
        at_home.update(meeting.ids[:1])
    return filled

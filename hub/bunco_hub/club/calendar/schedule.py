"""The club's meetings, as a value that touches no store.

A meeting that is *written down* is a fact, and nothing here works it out again. The rest of the
year is *pencilled in* from the usual day and the roster. Whoever changes a schedule first writes
down all that it shows, so that a change reaches only the meetings that it is meant to.
"""

import datetime as dt
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

from bunco_hub.club.calendar.dates import Usual
from bunco_hub.club.calendar.meetings import Meeting, in_date_order
from bunco_hub.club.calendar.turns import dealt
from bunco_hub.club.roster.members import Member
from bunco_hub.club.roster.people import Mistake

YEAR = dt.timedelta(days=366)
_AHEAD = {"month": 12, "fortnight": 26, "week": 26}
_NEAR = 3  # days: under half a week, so that a night is never near two meetings
_GONE_BY_SHOWN = 3


@dataclass(frozen=True)
class Schedule:
    today: dt.date
    members: Mapping[str, Member]  # by id, in the order in which they joined
    usual: Usual = field(default_factory=Usual)
    since: dt.date | None = None  # the usual day holds from this day on
    written: Mapping[str, Meeting] = field(default_factory=dict)
    played: Mapping[dt.date, bool] = field(default_factory=dict)  # lately, and if in earnest

    @cached_property
    def every(self) -> list[Meeting]:
        """Past, dropped and to come, in date order."""
        meetings = in_date_order({**self.written, **self._pencilled()}.values())
        # Nobody is given a meeting that is known to have come round with no hostess.
        wanted = {
            m.key: len(m.earlier[-1]) if m.earlier else len(m.ids) or self.usual.together
            for m in meetings
            if m.on
            and (
                m.key not in self.written
                or (m.day >= self.today if m.earlier else m.day > self.today)
            )
        }
        given = dealt(meetings, self.regulars, wanted)
        return list({meeting.key: meeting for meeting in [*meetings, *given]}.values())

    @property
    def regulars(self) -> list[Member]:
        return [member for member in dict.fromkeys(self.members.values()) if member.takes_turns]

    @property
    def in_use(self) -> bool:
        """Until it is, the turns follow the roster, which may be only half typed in."""
        return any(m.hostesses and m.day > self.today - YEAR for m in self.written.values())

    @property
    def start(self) -> dt.date:
        """The first day to pencil in. A gap of over a year is a wrong clock, or a club's rest."""
        start = self.since or self.today
        if start > self.today + YEAR and not self.written:
            return self.today
        days = sorted(m.day for m in self.written.values() if start < m.day < self.today)
        for earlier, day in pairwise([start, *days, self.today]):
            if day - earlier > YEAR:
                start = day
        return max(start, self.today - YEAR)

    @cached_property
    def upcoming(self) -> list[Meeting]:
        """With any that are skipped."""
        end = max(self.start, self.today) + 2 * YEAR
        coming = [m for m in self.every if not m.dropped and self.today <= m.day < end]
        return [m for m in coming if not (m.on and (self._held(m) or self.today) < self.today)]

    @property
    def next(self) -> Meeting:
        """Tonight's meeting, or else the first to come."""
        return next(meeting for meeting in self.upcoming if meeting.on)

    @property
    def gone_by(self) -> list[Meeting]:
        """The last few, less those that the kit knows to have been held."""
        past = [m for m in self.every if not m.dropped and self.today - YEAR < m.day < self.today]
        return [meeting for meeting in past[-_GONE_BY_SHOWN:] if not self._held(meeting)]

    @property
    def nearest(self) -> Meeting:
        """The one that a night today is for: early, or up to a week late."""
        near = [m for m in self.every if m.on and (self.today - m.day).days < 7]
        return min(near, key=lambda meeting: abs(meeting.day - self.today))

    def meeting(self, key: str) -> Meeting:
        for meeting in [*self.gone_by, *self.upcoming]:
            if meeting.key == key:
                return meeting
        raise Mistake("That meeting is not on the schedule any more. Choose one of those shown.")

    def written_down(self, *, begin: bool = True) -> "Schedule":
        """Without `begin`, a schedule that is not yet in use stays in pencil."""
        return self.having(self.every) if begin or self.in_use else self

    def having(self, meetings: Iterable[Meeting]) -> "Schedule":
        return replace(self, written={**self.written, **{m.key: m for m in meetings}})

    def _held(self, meeting: Meeting) -> dt.date | None:
        """The day on which it was played. Ahead of its day, a short night is only a trial."""
        near = [day for day in self.played if abs(day - meeting.day).days <= _NEAR]
        return next((day for day in near if self.played[day] or day >= meeting.day), None)

    def _pencilled(self) -> dict[str, Meeting]:
        usual, start, found, ahead = self.usual, self.start, {}, 0
        live = [meeting for meeting in self.written.values() if not meeting.dropped]
        taken, days = {usual.due(m.due): m for m in live}, {m.day for m in live if m.on}
        last = min(max(days, default=self.today), self.today + YEAR)
        for due in usual.dues(min(start, self.today)):
            if ahead >= _AHEAD[usual.period] and due > last:
                break
            if due >= start and due not in taken and due not in days:
                key = usual.key(due)
                while key in self.written and not self.written[key].dropped:
                    key += "b"  # that one stands for another period now
                found[key] = Meeting(key, due, due, usual.time)
            meeting = taken.get(due)
            there = meeting.on and meeting.day >= self.today if meeting else due >= start
            ahead += there and due >= self.today
        return found

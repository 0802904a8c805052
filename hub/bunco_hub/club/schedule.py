"""When the club meets and whose turn it is to host.

The kit is off between nights, so nothing here advances by itself: the coming year is worked out
from today's date on request. A month with no hostess of its own is pencilled in for the regular
whose other turns are furthest from it, which gives a plain rotation and also fills a gap fairly.
Once people may be relying on a month (it is next, swapped or in a calendar file), it is settled
and later changes to the roster leave it alone.
"""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bunco_hub.club.dates import (
    WEEKS,
    Usual,
    first_of,
    month_after,
    month_number,
    month_of,
    spoken_day,
    spoken_time,
    time_zones,
)
from bunco_hub.club.people import Mistake, checked_text
from bunco_hub.club.roster import LONGEST_PLACE, Member, Roster
from bunco_hub.store import Store

MONTHS_AHEAD = 12
LONGEST_THEME = 60


@dataclass(frozen=True)
class Meeting:
    month: str
    day: dt.date
    time: dt.time
    hostess: Member | None = None
    elsewhere: str = ""
    theme: str = ""
    guests_welcome: bool = True
    skipped: bool = False

    @property
    def when(self) -> str:
        return f"{spoken_day(self.day)} at {spoken_time(self.time)}"

    @property
    def place(self) -> str:
        if self.elsewhere or not self.hostess:
            return self.elsewhere
        return self.hostess.address or f"{self.hostess.name}'s home"


class Schedule:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._roster = Roster(store)

    def usual(self) -> Usual:
        row = self._store.read("SELECT week, weekday, time, zone FROM schedule")[0]
        return Usual(row[0], row[1], dt.time.fromisoformat(row[2]), row[3])

    def set_usual(self, usual: Usual) -> None:
        if usual.week not in WEEKS or usual.weekday not in range(7):
            raise Mistake("Choose a week and a day from the lists.", "week")
        if usual.zone and usual.zone not in time_zones():
            raise Mistake("Choose a time zone from the list, such as America/New_York.", "zone")
        with self._store.transaction() as change:
            change.execute(
                "UPDATE schedule SET week = ?, weekday = ?, time = ?, zone = ?",
                (usual.week, usual.weekday, f"{usual.time:%H:%M}", usual.zone),
            )

    def next(self, today: dt.date) -> Meeting:
        """Tonight's meeting, or else the first to come."""
        return next(meeting for meeting in self.upcoming(today) if not meeting.skipped)

    def upcoming(self, today: dt.date) -> list[Meeting]:
        """The next twelve meetings, with any skipped months between them."""
        return self._past_and_coming(today)[1]

    def catch_up(self, today: dt.date, zone: str) -> None:
        """Given a date and zone that can be trusted, settle every turn up to the next one."""
        past, _ = self._past_and_coming(today)
        stored, usual = self._stored(), self.usual()
        self.settle(m for m in [*past, self.next(today)] if m.hostess and m != stored.get(m.month))
        if not usual.zone and zone in time_zones():
            self.set_usual(replace(usual, zone=zone))

    def meeting(self, month: str, today: dt.date) -> Meeting:
        for meeting in self.upcoming(today):
            if meeting.month == month:
                return meeting
        raise Mistake("That month is not on the schedule any more. Choose one of those shown.")

    def change(self, meeting: Meeting, today: dt.date) -> None:
        """Keep a month's own date, time, hostess, place and theme."""
        earlier = [other for other in self.upcoming(today) if other.month < meeting.month]
        if meeting.day < today:
            raise Mistake("That day has gone by. Choose a later one.", "day")
        if abs(month_number(month_of(meeting.day)) - month_number(meeting.month)) > 1:
            name = f"{first_of(meeting.month):%B %Y}"
            raise Mistake(f"Choose a day in {name}, or in the month before or after.", "day")
        place = checked_text(meeting.elsewhere, "place", LONGEST_PLACE)
        theme = checked_text(meeting.theme, "theme", LONGEST_THEME)
        self.settle([*earlier, replace(meeting, elsewhere=place, theme=theme)])

    def swap(self, month: str, other_month: str, today: dt.date) -> None:
        """Two hostesses trade months. Each takes her place along; the themes stay."""
        one, other = self.meeting(month, today), self.meeting(other_month, today)
        if one == other or one.skipped or other.skipped:
            raise Mistake("Choose another month in which the club meets.", "other")
        self.settle([*self.upcoming(today), _hosted_as(one, other), _hosted_as(other, one)])

    def skip(self, month: str, today: dt.date, *, move_later: bool) -> None:
        """No meeting that month. Its hostess misses her turn, or everyone moves a month later."""
        skipped = self.meeting(month, today)
        if skipped.skipped:
            return
        self.settle([*self.upcoming(today), replace(skipped, skipped=True)])
        if move_later:
            later = self._meetings_after(month, today)
            self.settle(
                [
                    replace(skipped, skipped=True, hostess=None, elsewhere=""),
                    *map(_hosted_as, later, [skipped, *later]),
                ]
            )

    def restore(self, month: str, today: dt.date) -> None:
        """Meet in a skipped month after all. Hostesses who moved later move back."""
        restored = replace(self.meeting(month, today), skipped=False)
        if restored.hostess:
            self.settle([restored])
        else:
            later = self._meetings_after(month, today)
            self.settle(map(_hosted_as, [restored, *later], [*later, restored]))

    def deal_again(self, today: dt.date) -> None:
        """Share out every month after the next one afresh, as when the roster has changed."""
        month = self.next(today).month
        with self._store.transaction() as change:
            change.execute(
                "UPDATE meetings SET hostess = NULL, place = '' WHERE month > ?", (month,)
            )

    def settle(self, meetings: Iterable[Meeting]) -> None:
        usual = self.usual()
        rows = [
            (
                meeting.month,
                None if meeting.day == usual.day_in(meeting.month) else meeting.day.isoformat(),
                None if meeting.time == usual.time else f"{meeting.time:%H:%M}",
                meeting.hostess and meeting.hostess.id,
                meeting.elsewhere,
                meeting.theme,
                meeting.guests_welcome,
                meeting.skipped,
            )
            for meeting in meetings
        ]
        with self._store.transaction() as change:
            for row in rows:
                change.execute("REPLACE INTO meetings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)

    def _past_and_coming(self, today: dt.date) -> tuple[list[Meeting], list[Meeting]]:
        usual, stored = self.usual(), self._stored()
        hostesses = [m for m in self._roster.members() if m.kind == "regular" and m.hosts]
        hostesses.sort(key=lambda member: int(member.id))
        turns = [meeting for meeting in stored.values() if meeting.hostess]
        # Months that went by with the kit in its box used up their turns too.
        month = month_after(month_of(today), -1)
        month = max((earlier for earlier in stored if earlier <= month), default=month)
        month = max(month, month_after(month_of(today), -MONTHS_AHEAD))
        begun = min(stored, default=month_of(today))
        past: list[Meeting] = []
        coming: list[Meeting] = []
        while sum(not meeting.skipped for meeting in coming) < MONTHS_AHEAD:
            meeting = stored.get(month) or Meeting(month, usual.day_in(month), usual.time)
            month = month_after(month)
            ahead = meeting.day >= today
            if not ahead and (not stored or meeting.month < begun):
                continue
            vacant = not meeting.hostess or (ahead and meeting.hostess.retired)
            if vacant and not meeting.skipped:
                meeting = replace(meeting, hostess=_most_rested(hostesses, turns, meeting.month))
                turns.append(meeting)
            (coming if ahead else past).append(meeting)
        return past, coming

    def _meetings_after(self, month: str, today: dt.date) -> list[Meeting]:
        return [m for m in self.upcoming(today) if m.month > month and not m.skipped]

    def _stored(self) -> dict[str, Meeting]:
        usual = self.usual()
        members = {int(member.id): member for member in self._roster.members(retired=True)}
        rows = self._store.read("SELECT * FROM meetings")
        return {
            month: Meeting(
                month,
                dt.date.fromisoformat(day) if day else usual.day_in(month),
                dt.time.fromisoformat(time) if time else usual.time,
                members.get(hostess),
                place,
                theme,
                bool(guests_welcome),
                bool(skipped),
            )
            for month, day, time, hostess, place, theme, guests_welcome, skipped in rows
        }


def _hosted_as(meeting: Meeting, other: Meeting) -> Meeting:
    return replace(meeting, hostess=other.hostess, elsewhere=other.elsewhere)


def _most_rested(hostesses: list[Member], turns: list[Meeting], month: str) -> Member | None:
    rest: dict[str, float] = {}
    for turn in turns:
        if turn.hostess:
            apart = abs(month_number(turn.month) - month_number(month))
            rest[turn.hostess.id] = min(apart, rest.get(turn.hostess.id, apart))
    return max(hostesses, key=lambda member: rest.get(member.id, float("inf")), default=None)

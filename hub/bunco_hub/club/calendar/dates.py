"""The club's usual day, and dates in words."""

import calendar
import datetime as dt
import zoneinfo
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

LAST, WEEKLY, FORTNIGHTLY = 5, 6, 7
WEEKS = {
    1: "the first",
    2: "the second",
    3: "the third",
    4: "the fourth",
    LAST: "the last",
    WEEKLY: "every",
    FORTNIGHTLY: "every other",
}
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MOST_HOSTESSES = 3


@dataclass(frozen=True)
class Usual:
    """Such as the third Friday at 7:00 pm. The club meets once in each *period*: a month, a week
    or a fortnight."""

    week: int
    weekday: int
    time: dt.time
    zone: str  # an IANA name, or empty while unknown
    together: int = 1  # hostesses to a meeting
    starts: dt.date | None = None  # in the first week of a fortnight; None until the club chooses

    @property
    def period(self) -> str:
        return {WEEKLY: "week", FORTNIGHTLY: "fortnight"}.get(self.week, "month")

    def due(self, day: dt.date) -> dt.datetime:
        """When the club usually meets in the period that holds this day."""
        if self.period == "month":
            weeks = calendar.Calendar().monthdayscalendar(day.year, day.month)
            days = [week[self.weekday] for week in weeks if week[self.weekday]]
            day = day.replace(day=days[min(self.week, len(days)) - 1])
        else:
            weeks_on = (_monday(day) - _monday(self.starts or day)).days // 7
            back = weeks_on % 2 if self.week == FORTNIGHTLY else 0
            day = _monday(day) + dt.timedelta(self.weekday, weeks=-back)
        return dt.datetime.combine(day, self.time)

    def dues(self, first: dt.date) -> Iterator[dt.datetime]:
        """Each of them from this day on, without end."""
        day, last = first, None
        while True:
            if (due := self.due(day)) != last and due.date() >= first:
                yield (last := due)
            day += dt.timedelta(weeks=1)

    def key(self, due: dt.datetime) -> str:
        return f"{due:%Y-%m}" if self.period == "month" else f"{due:%G-W%V}"

    def __str__(self) -> str:
        return f"{WEEKS[self.week]} {WEEKDAYS[self.weekday]} at {spoken_time(self.time)}"


def _monday(day: dt.date) -> dt.date:
    return day - dt.timedelta(day.weekday())


@cache
def time_zones() -> list[str]:
    return sorted(zoneinfo.available_timezones() - {"localtime", "Factory"})


def spoken_day(day: dt.date) -> str:
    return f"{day:%A, %B} {day.day}"


def spoken_time(time: dt.time) -> str:
    return f"{time.hour % 12 or 12}:{time.minute:02} {'am' if time.hour < 12 else 'pm'}"

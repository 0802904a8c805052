"""The club's usual day."""

import datetime as dt
import zoneinfo
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count, groupby

from dateutil.relativedelta import relativedelta, weekday

from bunco_hub.dates import spoken_time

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


@dataclass(frozen=True)
class Usual:
    """Such as the third Friday at 7:00 pm. The club meets once in each *period*: a month, a week
    or a fortnight."""

    week: int = 3
    weekday: int = 4
    time: dt.time = dt.time(19)
    zone: str = ""  # an IANA name, or empty while unknown
    together: int = 1  # hostesses to a meeting
    starts: dt.date | None = None  # in the first week of a fortnight

    @property
    def period(self) -> str:
        return {WEEKLY: "week", FORTNIGHTLY: "fortnight"}.get(self.week, "month")

    def due(self, day: dt.date) -> dt.date:
        """The usual day of the period that holds this day."""
        if self.period == "month":
            ends, nth = (31, -1) if self.week == LAST else (1, self.week)
            return day + relativedelta(day=ends, weekday=weekday(self.weekday, nth))
        weeks_on = (_monday(day) - _monday(self.starts or day)).days // 7
        back = weeks_on % 2 if self.week == FORTNIGHTLY else 0
        return _monday(day) + dt.timedelta(self.weekday, weeks=-back)

    def dues(self, first: dt.date) -> Iterator[dt.date]:
        """Each of them from this day on, without end."""
        weekly = (self.due(first + dt.timedelta(weeks=n)) for n in count())
        return (due for due, _ in groupby(weekly) if due >= first)

    def key(self, due: dt.date) -> str:
        return f"{due:%Y-%m}" if self.period == "month" else f"{due:%G-W%V}"

    def __str__(self) -> str:
        return f"{WEEKS[self.week]} {WEEKDAYS[self.weekday]} at {spoken_time(self.time)}"


def _monday(day: dt.date) -> dt.date:
    return day - dt.timedelta(day.weekday())


@cache
def time_zones() -> list[str]:
    return sorted(zoneinfo.available_timezones() - {"localtime", "Factory"})

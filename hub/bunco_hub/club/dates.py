"""The club's usual date, and dates in words."""

import calendar
import datetime as dt
import zoneinfo
from dataclasses import dataclass
from functools import cache

LAST = 5
WEEKS = {1: "first", 2: "second", 3: "third", 4: "fourth", LAST: "last"}
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True)
class Usual:
    """Such as the third Friday at 7:00 pm. `zone` is an IANA name, or empty while unknown."""

    week: int
    weekday: int
    time: dt.time
    zone: str

    def day_in(self, month: str) -> dt.date:
        first = first_of(month)
        weeks = calendar.Calendar().monthdayscalendar(first.year, first.month)
        days = [week[self.weekday] for week in weeks if week[self.weekday]]
        return first.replace(day=days[min(self.week, len(days)) - 1])

    def __str__(self) -> str:
        return f"the {WEEKS[self.week]} {WEEKDAYS[self.weekday]} at {spoken_time(self.time)}"


@cache
def time_zones() -> list[str]:
    return sorted(zoneinfo.available_timezones() - {"localtime", "Factory"})


def month_of(day: dt.date) -> str:
    return day.isoformat()[:7]


def first_of(month: str) -> dt.date:
    return dt.date.fromisoformat(f"{month}-01")


def month_number(month: str) -> int:
    first = first_of(month)
    return first.year * 12 + first.month - 1


def month_after(month: str, months: int = 1) -> str:
    year, index = divmod(month_number(month) + months, 12)
    return f"{year:04}-{index + 1:02}"


def spoken_day(day: dt.date) -> str:
    return f"{day:%A, %B} {day.day}"


def spoken_time(time: dt.time) -> str:
    return f"{time.hour % 12 or 12}:{time.minute:02} {'am' if time.hour < 12 else 'pm'}"

"""Dates and times, from text and into words."""

import datetime as dt


def date_in(text: str) -> dt.date | None:
    try:
        day = dt.date.fromisoformat(text)
    except ValueError:
        return None
    return day if 2000 <= day.year < 2200 else None


def spoken_day(day: dt.date) -> str:
    return f"{day:%A, %B} {day.day}"


def short_day(day: dt.date) -> str:
    return f"{day:%B} {day.day}"


def full_day(day: dt.date) -> str:
    return f"{short_day(day)}, {day.year}"


def spoken_time(time: dt.time) -> str:
    return f"{time.hour % 12 or 12}:{time.minute:02} {'am' if time.hour < 12 else 'pm'}"

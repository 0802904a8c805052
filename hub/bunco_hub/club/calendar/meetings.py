"""A meeting of the club, and what has changed about meetings, in words."""

import datetime as dt
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bunco_hub.club.roster.members import Member
from bunco_hub.dates import short_day, spoken_day, spoken_time
from bunco_hub.phrases import listed


@dataclass(frozen=True)
class Meeting:
    key: str  # names it for good, wherever it moves: in addresses, replies and calendars
    due: dt.date  # a day in the month, week or fortnight that it stands for
    day: dt.date
    time: dt.time
    hostesses: tuple[Member, ...] = ()
    elsewhere: str = ""
    theme: str = ""
    guests_welcome: bool = True
    skipped: bool = False
    dropped: bool = False  # the usual day has no room for it now; it may come back
    own_day: bool = False  # chosen for this meeting, so it does not follow the usual day
    own_time: bool = False
    earlier: tuple[tuple[str, ...], ...] = ()  # its hostesses' ids before each time that one left

    @property
    def on(self) -> bool:
        return not (self.skipped or self.dropped)

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(her.id for her in self.hostesses)

    @property
    def when(self) -> str:
        return f"{spoken_day(self.day)} at {spoken_time(self.time)}"

    @property
    def hosted_by(self) -> str:
        return listed([member.name for member in self.hostesses])

    @property
    def place(self) -> str:
        if self.elsewhere or not self.hostesses:
            return self.elsewhere
        return self.hostesses[0].address or f"{self.hostesses[0].name}'s home"


def in_date_order(meetings: Iterable[Meeting]) -> list[Meeting]:
    return sorted(meetings, key=lambda meeting: (meeting.day, meeting.time, meeting.key))


def changes(before: Iterable[Meeting], after: Iterable[Meeting]) -> dict[str, str]:
    """By key, a sentence for each meeting whose date, hostesses or place is no longer the same."""
    now, told = {meeting.key: meeting for meeting in after}, {}
    for old in before:
        if clauses := " and ".join(_clauses(old, now.get(old.key))):
            told[old.key] = f"{short_day(old.day)} {clauses}."
    return told


def _clauses(old: Meeting, new: Meeting | None) -> Iterator[str]:
    if not new or not new.on:
        if old.on:
            who = f" with {old.hosted_by}" if old.hostesses else ""
            where = f" at {old.elsewhere}" if old.elsewhere else ""
            yield f"{who}{where} is {'skipped' if new and not new.dropped else 'dropped'}".strip()
        return
    if not old.on:
        yield f"is on again, on {new.when}, with {new.hosted_by or 'no hostess yet'}"
        return
    if old.day != new.day:
        yield f"moves to {new.when}"
    elif old.time != new.time:
        yield f"moves from {spoken_time(old.time)} to {spoken_time(new.time)}"
    if old.ids != new.ids and old.hosted_by != new.hosted_by:
        yield f"goes from {old.hosted_by or 'nobody'} to {new.hosted_by or 'nobody'}"
    if old.elsewhere != new.elsewhere:
        yield f"is at {new.place}" if new.elsewhere else f"is no longer at {old.elsewhere}"
    elif new.elsewhere and (old.day, old.ids) != (new.day, new.ids):
        yield f"is still at {new.elsewhere}"

"""A meeting of the club, and its rows in the database."""

import datetime as dt
from collections.abc import Iterable
from dataclasses import dataclass, field

from bunco_hub.club.calendar.dates import spoken_day, spoken_time
from bunco_hub.club.roster.members import Member, Roster
from bunco_hub.store import Store


@dataclass(frozen=True)
class Meeting:
    key: str  # names it for good, wherever it moves: in addresses, replies and calendars
    due: dt.datetime | None  # the usual day that it stands for; None if it has been dropped
    day: dt.date
    time: dt.time
    hostesses: tuple[Member, ...] = ()
    elsewhere: str = ""
    theme: str = ""
    guests_welcome: bool = True
    skipped: bool = False
    chosen: bool = False  # its hostesses were chosen by hand
    held: bool = False  # its night was played on the kit
    sent: bool = field(default=False, compare=False)  # by calendar file or reminder, or answered
    vacancies: int = field(default=0, compare=False)  # hostesses who have left it

    @property
    def when(self) -> str:
        return f"{spoken_day(self.day)} at {spoken_time(self.time)}"

    @property
    def hosted_by(self) -> str:
        *others, last = [member.name for member in self.hostesses] or [""]
        return f"{', '.join(others)} and {last}" if others else last

    @property
    def place(self) -> str:
        if self.elsewhere or not self.hostesses:
            return self.elsewhere
        return self.hostesses[0].address or f"{self.hostesses[0].name}'s home"


def in_date_order(meetings: Iterable[Meeting]) -> list[Meeting]:
    return sorted(meetings, key=lambda meeting: (meeting.day, meeting.time, meeting.key))


def load_meetings(store: Store, since: dt.date) -> dict[str, Meeting]:
    """From `since` on, a hostess who has retired or stopped taking turns is off her meetings."""
    members = {int(member.id): member for member in Roster(store).members(retired=True)}
    hosting: dict[str, list[tuple[Member, bool]]] = {}
    for key, id_, took_turns in store.read(
        "SELECT meeting, member, takes_turns FROM hostesses ORDER BY position"
    ):
        if her := members.get(id_):  # a repair may bring back a row from before she was deleted
            hosting.setdefault(key, []).append((her, her.retired or took_turns > her.takes_turns))
    sent = store.read(
        "SELECT meeting FROM calendar_events UNION SELECT meeting FROM replies "
        "UNION SELECT meeting FROM chores_done WHERE chore = 'remind'"
    )
    meetings = {}
    for key, due, day, time, place, theme, *flags in store.read(
        "SELECT key, due, day, time, place, theme, guests_welcome, skipped, chosen, held "
        "FROM meetings"
    ):
        guests_welcome, skipped, chosen, held = map(bool, flags)
        day, were = dt.date.fromisoformat(day), hosting.get(key, [])
        stay = tuple(her for her, left in were if held or day < since or not left)
        meetings[key] = Meeting(
            *(key, due and dt.datetime.fromisoformat(due), day, dt.time.fromisoformat(time), stay),
            elsewhere="" if were and were[0][0] not in stay else place,
            theme=theme,
            guests_welcome=guests_welcome,
            skipped=skipped,
            chosen=chosen and bool(stay),
            held=held,
            sent=(key,) in sent,
            vacancies=len(were) - len(stay),
        )
    return meetings


def save_meetings(store: Store, meetings: Iterable[Meeting]) -> None:
    with store.transaction() as change:
        for m in meetings:
            due = m.due and m.due.isoformat(timespec="minutes")
            change.execute(
                "REPLACE INTO meetings (key, due, day, time, place, theme, guests_welcome, "
                "skipped, chosen, held) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    *(m.key, due, m.day.isoformat(), f"{m.time:%H:%M}", m.elsewhere, m.theme),
                    *(m.guests_welcome, m.skipped, m.chosen, m.held),
                ),
            )
            change.execute("DELETE FROM hostesses WHERE meeting = ?", (m.key,))
            for position, her in enumerate(m.hostesses):
                change.execute(
                    "INSERT INTO hostesses (meeting, position, member, takes_turns) "
                    "VALUES (?, ?, ?, ?)",
                    (m.key, position, her.id, her.takes_turns),
                )

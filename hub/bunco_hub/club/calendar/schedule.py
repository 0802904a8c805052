"""When the club meets and who is hostess.

The kit is off between nights, so nothing here advances by itself. A meeting is stored, with its own
date, once it is next, past, changed or sent out. Each period that has none gets one pencilled in
from the usual day and the roster, whenever the schedule is asked for.
"""

import datetime as dt
from dataclasses import replace

from bunco_hub.club.calendar.dates import MOST_HOSTESSES, WEEKS, Usual, time_zones
from bunco_hub.club.calendar.meetings import Meeting, in_date_order, load_meetings, save_meetings
from bunco_hub.club.calendar.new_day import Keep, on_the_new_day
from bunco_hub.club.calendar.turns import dealt
from bunco_hub.club.roster.members import Roster
from bunco_hub.club.roster.people import LONGEST_PLACE, Mistake, checked_text
from bunco_hub.store import Store

LONGEST_THEME = 60
_AHEAD = {"month": 12, "fortnight": 26, "week": 26}
_YEAR = dt.timedelta(days=366)
_NEAR = dt.timedelta(days=3)  # under half a week, so that a night is never near two meetings
_GONE_BY_SHOWN = 3


class Schedule:
    def __init__(self, store: Store) -> None:
        self._store = store

    def usual(self) -> Usual:
        [(week, weekday, time, zone, together, starts)] = self._store.read(
            "SELECT week, weekday, time, zone, together, starts FROM schedule"
        )
        starts = dt.date.fromisoformat(starts) if starts else None
        return Usual(week, weekday, dt.time.fromisoformat(time), zone, together, starts)

    def set_usual(self, usual: Usual, today: dt.date, keep: Keep = "all") -> None:
        if usual.week not in WEEKS or usual.weekday not in range(7):
            raise Mistake("Choose a week and a day from the lists.", "week")
        if usual.zone and usual.zone not in time_zones():
            raise Mistake("Choose a time zone from the list, such as America/New_York.", "zone")
        old = self.usual()
        starts = usual.starts or (old.starts if old.week == usual.week else None)
        usual = replace(
            usual, starts=starts or next(replace(usual, starts=None).dues(today)).date()
        )
        with self._store.transaction() as change:
            self.catch_up(today)
            keys = self._stored(today).keys()
            stored = [m for m in self.every(today) if m.due and m.key in keys]
            save_meetings(self._store, on_the_new_day(stored, old, usual, today, keep))
            change.execute(
                "UPDATE schedule SET week = ?, weekday = ?, time = ?, zone = ?, together = ?, "
                "starts = ?",
                (
                    *(usual.week, usual.weekday, f"{usual.time:%H:%M}", usual.zone),
                    *(usual.together, str(usual.starts)),
                ),
            )

    def next(self, today: dt.date) -> Meeting:
        """Tonight's meeting, or else the first to come."""
        return next(meeting for meeting in self.upcoming(today) if not meeting.skipped)

    def upcoming(self, today: dt.date) -> list[Meeting]:
        """In date order, with any that are skipped."""
        return [meeting for meeting in self.every(today) if meeting.due and meeting.day >= today]

    def gone_by(self, today: dt.date) -> list[Meeting]:
        """The last few, less those that the kit knows to have been held."""
        past = [meeting for meeting in self.every(today) if meeting.due and meeting.day < today]
        return [meeting for meeting in past[-_GONE_BY_SHOWN:] if not meeting.held]

    def meeting(self, key: str, today: dt.date) -> Meeting:
        for meeting in [*self.gone_by(today), *self.upcoming(today)]:
            if meeting.key == key:
                return meeting
        raise Mistake("That meeting is not on the schedule any more. Choose one of those shown.")

    def meeting_for(self, day: dt.date) -> Meeting:
        """The one that a night on this day is for: the nearest, early or up to a week late."""
        near = [m for m in self.every(day) if not m.skipped and (day - m.day).days < 7]
        free = [m for m in near if not m.held or day - m.day <= _NEAR]
        return min(free, key=lambda meeting: abs(meeting.day - day))

    def every(self, today: dt.date) -> list[Meeting]:
        """Past, dropped and to come, in date order."""
        usual, meetings = self.usual(), self._stored(today)
        taken = {usual.due(m.due.date()) for m in meetings.values() if m.due}
        days = {m.day for m in meetings.values() if not m.skipped}
        last, ahead = max(days, default=today), sum(day >= today for day in days)
        for due in usual.dues(self._since(today)):
            if ahead >= _AHEAD[usual.period] and due.date() >= min(last, today + _YEAR):
                break
            if due not in taken and due.date() not in days:
                key = usual.key(due)
                while key in meetings and meetings[key].due:  # it has moved to another period
                    key += "b"
                fresh = Meeting(key, due, due.date(), due.time())
                # One that was dropped comes back, with its theme and its event in the calendars.
                was = meetings.get(key, fresh)
                meetings[key] = replace(fresh, theme=was.theme, sent=was.sent)
                ahead += due.date() >= today
        regulars = [member for member in Roster(self._store).members() if member.takes_turns]
        ordered, since = in_date_order(meetings.values()), self._since(today)
        # Nobody is given a meeting that had gone by with no hostess.
        never = {m.key for m in ordered if m.day < since and not m.hostesses}
        turns = dealt([m for m in ordered if m.key not in never], regulars, usual.together)
        return in_date_order([*turns, *(meetings[key] for key in never)])

    def catch_up(self, today: dt.date, zone: str = "") -> None:
        """Given a date and zone that can be trusted, settle every meeting up to the next one."""
        stored, coming = self._stored(today), self.next(today)
        fresh = [
            meeting
            for meeting in self.every(today)
            if meeting.day <= coming.day
            and meeting.hostesses
            and meeting != stored.get(meeting.key)
        ]
        [(since, known_zone)] = self._store.read("SELECT since, zone FROM schedule")
        zone = known_zone or (zone if zone in time_zones() else "")
        if fresh or (since, known_zone) != (str(today), zone):
            with self._store.transaction() as change:
                save_meetings(self._store, fresh)
                change.execute("UPDATE schedule SET since = ?, zone = ?", (str(today), zone))

    def note_played(self, day: dt.date, *, in_earnest: bool) -> None:
        """A night was opened on this day. Ahead of its meeting, a short one is only a trial."""
        meeting = self.meeting_for(day)
        if (
            not meeting.held
            and abs(meeting.day - day) <= _NEAR
            and (in_earnest or meeting.day <= day)
        ):
            # A night from before the club had a schedule was nobody's turn.
            [(since,)] = self._store.read("SELECT since FROM schedule")
            turn = since <= str(day) or meeting.key in self._stored(day)
            self.settle(replace(meeting, day=day, held=True, hostesses=meeting.hostesses * turn))

    def note_trial(self, day: dt.date) -> None:
        """All that was played on this day was a trial, so its meeting has not been held."""
        for meeting in self._stored(day).values():
            if meeting.held and meeting.day == day and meeting.due:
                usual = meeting.due.date()
                early = day < usual <= day + _NEAR
                self.settle(replace(meeting, held=False, day=usual if early else day))

    def change(self, meeting: Meeting, today: dt.date) -> None:
        """Keep a meeting's own date, time, hostesses, place and theme."""
        was, others = self.meeting(meeting.key, today), self.upcoming(today)
        due = meeting.due or meeting.day
        if meeting.day < today:
            raise Mistake("That day has gone by. Choose a later one.", "day")
        if abs(12 * (meeting.day.year - due.year) + meeting.day.month - due.month) > 1:
            raise Mistake(f"Choose a day in {due:%B %Y}, or in the month before or after.", "day")
        if meeting.day != was.day and any(m.day == meeting.day and not m.skipped for m in others):
            raise Mistake("The club already meets on that day. Choose another.", "day")
        hostesses = tuple(dict.fromkeys(meeting.hostesses))[:MOST_HOSTESSES]
        place = checked_text(meeting.elsewhere, "place", LONGEST_PLACE)
        theme = checked_text(meeting.theme, "theme", LONGEST_THEME)
        chosen = bool(hostesses and (was.chosen or place or hostesses != was.hostesses))
        meeting = replace(meeting, held=was.held and meeting.day == was.day)
        self.settle(
            *(other for other in others if other.day < was.day),
            replace(meeting, hostesses=hostesses, elsewhere=place, theme=theme, chosen=chosen),
        )

    def swap(self, key: str, other_key: str, today: dt.date) -> None:
        """Two meetings trade hostesses. Each takes her place along; the themes stay."""
        one, other = self.meeting(key, today), self.meeting(other_key, today)
        if one == other or one.skipped or other.skipped:
            raise Mistake("Choose another day on which the club meets.", "other")
        traded = (_hosted_as(one, other), _hosted_as(other, one))
        self.settle(*self.upcoming(today), *(replace(meeting, chosen=True) for meeting in traded))

    def skip(self, key: str, today: dt.date, *, move_later: bool) -> None:
        """It is not held. Its hostess misses her turn, or everyone moves one meeting later."""
        skipped = self.meeting(key, today)
        if skipped.skipped:
            return
        with self._store.transaction():
            self.settle(*self.upcoming(today), replace(skipped, skipped=True))
            if move_later:
                later = self._meetings_after(skipped, today)
                self.settle(
                    replace(skipped, skipped=True, hostesses=(), elsewhere="", chosen=False),
                    *map(_hosted_as, later, [skipped, *later]),
                )

    def restore(self, key: str, today: dt.date) -> None:
        """A skipped meeting is held after all. Hostesses who moved later move back."""
        meeting = self.meeting(key, today)
        restored = replace(meeting, skipped=False)
        if meeting.skipped and any(
            m.day == meeting.day and not m.skipped for m in self.every(today)
        ):
            raise Mistake("Another meeting has taken its day. Move that one first.")
        if restored.hostesses or restored.vacancies:
            self.settle(restored)
        else:
            later = self._meetings_after(restored, today)
            self.settle(*map(_hosted_as, [restored, *later], [*later, restored]))

    def deal_again(self, today: dt.date) -> None:
        """Share out every meeting after the next one afresh, as when the roster has changed."""
        day = self.next(today).day
        later = [meeting for meeting in self._stored(today).values() if meeting.day > day]
        self.settle(*(replace(m, hostesses=(), elsewhere="", chosen=False) for m in later))

    def settle(self, *meetings: Meeting) -> None:
        save_meetings(self._store, meetings)

    def _since(self, today: dt.date) -> dt.date:
        """The last day on which the schedule was brought up to date."""
        [(since,)] = self._store.read("SELECT since FROM schedule")
        return max(min(dt.date.fromisoformat(since) if since else today, today), today - _YEAR)

    def _stored(self, today: dt.date) -> dict[str, Meeting]:
        return load_meetings(self._store, self._since(today))

    def _meetings_after(self, meeting: Meeting, today: dt.date) -> list[Meeting]:
        return [
            m for m in self.upcoming(today) if m.day > meeting.day and not (m.skipped or m.held)
        ]


def _hosted_as(meeting: Meeting, other: Meeting) -> Meeting:
    return replace(
        meeting, hostesses=other.hostesses, elsewhere=other.elsewhere, chosen=other.chosen
    )

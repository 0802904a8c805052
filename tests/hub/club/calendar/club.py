"""A club whose hostess changes its calendar, through the records as the pages do."""

import datetime as dt
from dataclasses import replace

from icalendar import Calendar

from bunco_hub.club import Roster, read_schedule
from bunco_hub.club.calendar import changing
from bunco_hub.club.calendar.ics import calendar_file
from bunco_hub.club.calendar.records import members_by_id, save_schedule, write_down
from bunco_hub.rules import OVIEDO

NAMES = ("Ada", "Jo", "Bea", "Sue", "Mia")
TUESDAY, THURSDAY, FRIDAY = 1, 3, 4


class Club:
    def __init__(self, store, today, names=NAMES):
        self.store, self.roster, self.played = store, Roster(store), {}
        self.on(today)
        for name in names:
            write_down(store, self.schedule, begin=False)
            self.roster.add(name)

    def on(self, day):
        self.today = dt.date.fromisoformat(str(day))
        return self

    @property
    def schedule(self):
        return replace(read_schedule(self.store, self.today), played=self.played)

    @property
    def coming(self):
        return [meeting for meeting in self.schedule.upcoming if meeting.on]

    def dates(self, count=2):
        return ", ".join(f"{m.day:%b} {m.day.day} {m.hosted_by}" for m in self.coming[:count])

    def turns(self, count=6):
        return " ".join(m.hosted_by if m.on else "-" for m in self.schedule.upcoming[:count])

    def do(self, change, *args, begin=True, **more):
        schedule = self.schedule
        after = change(before := schedule.written_down(begin=begin), *args, **more)
        write_down(self.store, schedule, begin=begin)
        save_schedule(self.store, before, after)
        return self

    def usually(self, first=None, **changes):
        usual = replace(self.schedule.usual, **changes)
        return self.do(changing.set_usual, usual, first, begin=False)

    def meets(self, week, weekday, **more):
        return self.usually(week=week, weekday=weekday, **more)

    def edit(self, n, **changes):
        return self.do(changing.edit, replace(self.coming[n], **changes))

    def retire(self, name, retired=True):
        def change(schedule):
            self.roster.retire(self.roster.named(name).id, retired)
            return changing.pass_turns(schedule, members_by_id(self.store))

        return self.do(change)

    def file(self):
        write_down(self.store, self.schedule)
        return Calendar.from_ical(calendar_file(self.store, self.schedule, OVIEDO))

    def send(self):
        return {str(event["uid"]): event for event in self.file().walk("VEVENT")}

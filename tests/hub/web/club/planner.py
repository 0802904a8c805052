"""The hostess at the club's pages."""

import datetime as dt

from bunco_hub.club import Roster, read_schedule
from tests.hub.web.hostess.screen import Screen


class Planner(Screen):
    def __init__(self, client, store):
        super().__init__(client)
        self.store = store

    def on(self, day):
        self.today = dt.date.fromisoformat(str(day))
        self.client.cookies["bunco_today"] = f"{day}|America/Chicago"
        return self

    @property
    def asked(self):
        return "Yes, go ahead" in self.offers

    @property
    def schedule(self):
        return read_schedule(self.store, self.today)

    @property
    def facts(self):
        return {m.key: (m.day, m.time, m.ids, m.elsewhere, m.on) for m in self.schedule.every}

    def add(self, name):
        return self.open("/club/roster").tap("Add her", name=name, kind="regular")

    def member(self, name):
        return self.open(f"/club/roster/{Roster(self.store).named(name).id}")

    def meeting(self, key):
        return self.open(f"/club/schedule/{key}")

    def usually(self, **fields):
        return self.open("/club/schedule").tap("Save", **fields)

    def undo(self, back=0):
        """Among the recent changes, the latest first."""
        self.open("/hostess/changes")
        return self.tap([label for label in self.offers if label.startswith("Undo")][back])

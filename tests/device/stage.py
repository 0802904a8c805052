"""A table on a stage: a clock moved by hand, and a hub that stores events and knows no rules."""

from functools import partial

from bunco_device.play.refusals import Placed
from bunco_device.play.sightings import Sightings
from bunco_device.play.table import Table
from bunco_device.storage.outbox import Outbox
from bunco_protocol import BadMessage, Report, View
from bunco_protocol.moment import Moment
from bunco_protocol.report import read_event
from bunco_protocol.view import Seat

SEATS = tuple(Seat(name=name) for name in ("Ann", "Bea", "Cat", "Dot"))


class ScriptedHub:
    def __init__(self):
        self.start = "hub-1"
        self.streams = {}
        self.log = []  # every event taken, in order
        self.blind = []  # but for these, which each restart in play adds
        self.reports = []
        self.state = {}
        self.moment = {}
        self.version = 0

    def take(self, payload):
        report = Report.decode(payload)
        self.reports.append(report)
        held = self.streams.setdefault(report.stream, [])
        if report.hub_start == self.start and report.first <= len(held) + 1:
            for raw in report.events[len(held) + 1 - report.first :]:
                held.append(raw)
                try:
                    event = read_event(raw)
                    (self.blind if event.kind == "blind" else self.log).append(event)
                except BadMessage:
                    self.log.append(None)
        return self.view()

    def change(self, **changes):
        for key, value in changes.items():
            (self.moment if key in Moment.model_fields else self.state)[key] = value

    def view(self):
        self.version += 1
        report = self.reports[-1]
        return View(
            hello=report.hello,
            report=report.number,
            hub_start=self.start,
            version=self.version,
            stream=report.stream,
            ack=len(self.streams.get(report.stream, [])),
            now=Moment(**self.moment),
            **self.state,
        ).encode()

    def play(self, **changes):
        self.change(night="june", round=1, phase="playing", label="2", target=3, seats=SEATS)
        self.change(**{"turn": "A", "lamp": "A", **changes})


class Stage:
    def __init__(self, folder=None, orientation=None):
        self.orientation = orientation  # as last kept
        self.now = 1000.0
        self.hub = ScriptedHub()
        self.wifi = True
        self.sent = []
        self.sounds = []
        self.folder = folder
        self.outbox = Outbox(None)
        self._in_flight = []
        self.plug_in()

    def plug_in(self):
        self.outbox.close()
        if self.folder:
            self.outbox = Outbox(self.folder)
        sightings = Sightings(self.orientation, partial(setattr, self, "orientation"))
        self.table = Table(
            self.outbox, lambda: self.now, self._in_flight.append, sightings=sightings
        )
        self.step()

    def step(self):
        self.sounds += self.table.step()
        while self._in_flight:
            payload = self._in_flight.pop(0)
            self.sent.append(Report.decode(payload))
            if self.wifi:
                self.table.receive(self.hub.take(payload))
                self.sounds += self.table.step()

    def wait(self, seconds):
        """Wakes the table only when it asked to be woken."""
        end = self.now + seconds
        while (wake := self.now + self.table.wait() + 1e-6) < end:
            self.now = wake
            self.step()
        self.now = end
        self.step()

    def tell(self, **changes):
        self.hub.change(**changes)
        if self.wifi:
            self.table.receive(self.hub.view())
        self.step()

    def play(self, **changes):
        self.hub.play(**changes)
        self.tell()
        self.sounds.clear()
        return self

    def lose_wifi(self):
        self.wifi = False
        self.wait(10)

    def regain_wifi(self):
        self.wifi = True
        self.table.connected(True)
        self.step()

    def pick_up(self):
        self.table.throws.dice_out(True)

    def roll(self, *dice, side=None):
        self.table.throws.roll(dice, side=side)
        self.step()

    def refuse(self, reason, side=None):
        self.table.throws.refuse(reason, "refused-picture", side)
        self.table.throws.dice_out(False)
        self.step()

    def place(self, *dice, side=None):
        self.table.throws.place(Placed(dice, "placed-picture", side) if dice else None)
        self.step()

    def edge(self, button, pressed):
        self.table.edge(button, pressed)
        self.step()

    def press(self, button, seconds=0.1):
        self.edge(button, True)
        self.wait(seconds)
        self.edge(button, False)

    def heard(self):
        sounds, self.sounds = self.sounds, []
        return [sound.name for sound in sounds]

    def sign(self, chair):
        return self.table.show().signs["ABCD".index(chair)]

    @property
    def signs(self):
        """What all four say, when that is the same."""
        (pages,) = set(self.table.show().signs)
        return pages

    @property
    def lamps(self):
        return self.table.show().lamps

    @property
    def story(self):
        """What the hub has been told: dice for a roll, else the event's kind."""
        return [event and getattr(event, "dice", event.kind) for event in self.hub.log]

    @property
    def troubles(self):
        return " ".join(self.hub.reports[-1].health.troubles)

"""A device reduced to its messages, so that a test can send exactly what it likes."""

import json

from bunco_protocol import Channel, Knock, View, topic

SECRET = "5ec2e7" + "0" * 26


class Wire:
    """Stands between a party's hub and its devices, and keeps each device's latest view."""

    def __init__(self, party):
        self.party, self.views = party, {}
        self.plug_in()

    def plug_in(self):
        self.party.hub.send = self.views.__setitem__

    def device(self, name):
        self.party.hub.devices.knock(Knock(tray=name, secret=SECRET), local=True)
        device = Device(self, name)
        device.report()
        return device


class Device:
    def __init__(self, wire, name):
        self.wire, self.name, self.stream, self.events = wire, name, "s1", []

    @property
    def view(self):
        view = View.decode(payload := self.wire.views[topic(self.name, Channel.VIEW)])
        assert json.loads(payload) == json.loads(view.encode())  # the hub does not check its own
        return view

    def note(self, kind, **fields):
        """Put an event in the outbox, without sending it."""
        saw = self.view.now.model_dump()
        self.events.append({"kind": kind, "saw": saw, **fields})

    def do(self, kind, **fields):
        self.note(kind, **fields)
        self.report(first=len(self.events))

    def report(self, first=1, **fields):
        events = self.events[first - 1 :][:100]
        report = {"hello": self.stream, "stream": self.stream, "first": first, "events": events}
        self.publish(json.dumps(report | fields).encode())

    def resend(self):
        self.report(first=len(self.events) + 1)
        while self.view.ack < len(self.events):
            self.report(first=self.view.ack + 1)

    def publish(self, payload, channel=Channel.REPORT):
        self.wire.party.hub.receive(topic(self.name, channel), payload)

"""Two tables in round 1, played through their own messages: ones, and A starts."""

from bunco_hub.rules import record
from tests.hub.party import Party
from tests.hub.wire import Wire


class Room:
    def __init__(self, players=8, **switches):
        self.party = Party(players, **switches)
        wire = Wire(self.party)
        self.head, self.low = wire.device("head"), wire.device("low")
        self.party.ring()

    def throw(self, device, throws):
        """Such as "hit:A miss bunco:B": what was thrown, and the chair that it was seen from."""
        for throw in throws.split():
            name, _, chair = throw.partition(":")
            self.party.clock.now += 1
            if name in ("snatched", "cocked"):
                device.do("refused", reason=name, picture="p1", seen_from=chair or None)
            elif name.endswith("?"):  # an offer that was ignored
                device.do("refused", offered=self.party.dice(name[:-1]), seen_from=chair or None)
            else:
                device.do("roll", dice=self.party.dice(name), seen_from=chair or None)

    def bell(self):
        self.party.ring()
        self.head.do("heard")
        self.low.do("heard")

    def told(self, table=1, round=1):
        return record(self.party.night)["rounds"][round - 1]["tables"][table]

    def chairs(self, table=1):
        return "".join(roll["chair"] for roll in self.told(table)["rolls"])

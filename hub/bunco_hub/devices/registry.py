"""Which Pis belong to the kit, which table each is at, and how a new one joins."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count

from bunco_hub.clock import Clock
from bunco_hub.devices.logins import hash_secret, secret_matches
from bunco_hub.devices.presence import Presence
from bunco_hub.rules import Refused
from bunco_hub.store import Records, Store
from bunco_protocol import Knock, Welcome

TRAYS = ("setting", "trays")  # the record of them all
PAIRING_S = 120.0
MOST_DEVICES = 200
NO_PIS = "Pi tables need Mosquitto. Install it on the hub's computer, and start the hub again."
_CODE_LETTERS = "ACEFHJKLMNPRTXY3479"  # none that a dot matrix makes alike


@dataclass(frozen=True)
class Device:
    id: str
    login: str = field(repr=False)  # its secret, hashed
    table: int | None  # None: a spare
    presence: Presence = field(default_factory=Presence, repr=False, compare=False)


class Devices:
    def __init__(self, store: Store, clock: Clock, on_change: Callable[[], None]) -> None:
        self.broker: tuple[str | None, int | None] = (None, None)  # as a device should reach it
        self.takes_pis = True  # False while only this machine can reach the broker
        self._store, self._clock, self._on_change = store, clock, on_change
        self._open_until = clock()
        self._knocking: dict[str, Knock] = {}  # by the code on its signs
        self._removed: set[str] = set()
        self.load()

    def load(self) -> None:
        self._by_id: dict[str, Device] = {}
        self._index()

    def follow(self) -> None:
        """Take up a change to their record. What is known of each one's presence stays."""
        self._index()
        self._on_change()

    def _index(self) -> None:
        known, self._by_id = self._by_id, {}
        for id_, kept in (self._store.get(*TRAYS) or {}).items():
            same = id_ in known and known[id_].login == kept["login"]
            presence = known[id_].presence if same else Presence()
            self._by_id[id_] = Device(id_, kept["login"], kept["table"], presence)
        self._removed = (self._removed | known.keys()) - self._by_id.keys()
        self.logins = {id_: device.login for id_, device in self._by_id.items()}
        self._by_table = {d.table: d for d in self._by_id.values() if d.table is not None}

    def all(self) -> list[Device]:
        """From the Head Table down, then the spares."""
        return sorted(self._by_id.values(), key=lambda t: (t.table is None, t.table, t.id))

    def get(self, device: str) -> Device | None:
        return self._by_id.get(device)

    def at(self, table: int) -> Device | None:
        return self._by_table.get(table)

    def online(self, table: int) -> bool:
        device = self.at(table)
        return device is not None and device.presence.online(self._clock())

    @property
    def pairing(self) -> bool:
        return self._clock() < self._open_until

    @property
    def codes(self) -> list[str]:
        """What the signs of the Pis that want to join are showing."""
        return sorted(self._knocking) if self.pairing else []

    def open_pairing(self) -> None:
        if not self.takes_pis:
            raise Refused(NO_PIS)
        if not self.pairing:
            self._knocking.clear()
        self._open_until = self._clock() + PAIRING_S
        self._on_change()

    def knock(self, knock: Knock, local: bool = False) -> Welcome:
        """Answer a device that asks for the broker. One on this machine is let in unasked."""
        if not (local or self.takes_pis):
            return Welcome(status="closed", reason=NO_PIS)
        known = self.get(knock.tray)
        if not (known and secret_matches(knock.secret, known.login)):
            if not local or knock.tray in self._removed:
                return self._wait(knock)
            try:
                self.admit(knock, None)
            except Refused:
                return Welcome(status="closed")
        return Welcome(status="paired", broker_host=self.broker[0], broker_port=self.broker[1])

    def pair(self, code: str, table: int | None = None, draft: Records | None = None) -> None:
        """Admit the Pi that shows this code. Any Pi now at that table becomes a spare."""
        if code not in self.codes:
            raise Refused("No table is showing that code now. Tap Add table again.")
        self.admit(self._knocking.pop(code), table, draft)

    def assign(self, device: str, table: int | None, draft: Records | None = None) -> None:
        """Put a device at a table; the device that was there takes its old place.

        Rolls count for the table that a device is at when they arrive. So one that is cut off may
        only become a spare, whose rolls count nowhere.
        """
        moved, now = self._known(device), self._clock()
        if table not in (None, moved.table) and moved.presence.cut_off(now):
            raise Refused(
                "That tray is offline, and any rolls that it has yet to send would count for its "
                "new table. Wait until it is back, or make it a spare."
            )
        displaced = None if table is None else self.at(table)
        stranded = displaced and displaced.presence.cut_off(now)
        self._place(replace(moved, table=table), None if stranded else moved.table, draft)

    def remove(self, device: str, draft: Records | None = None) -> None:
        self._known(device)
        self._save({id_: other for id_, other in self._by_id.items() if id_ != device}, draft)

    def _known(self, device: str) -> Device:
        if device not in self._by_id:
            raise Refused("That Pi is no longer part of the kit.")
        return self._by_id[device]

    def _wait(self, knock: Knock) -> Welcome:
        if not self.pairing:
            return Welcome(status="closed")
        code = next((code for code, waiting in self._knocking.items() if waiting == knock), None)
        if code is None:
            if len(self._knocking) >= MOST_DEVICES:
                return Welcome(status="closed")
            while not code or code in self._knocking:
                code = "".join(random.SystemRandom().choices(_CODE_LETTERS, k=4))
            self._knocking[code] = knock
            self._on_change()
        return Welcome(status="waiting", code=code)

    def admit(self, knock: Knock, table: int | None, draft: Records | None = None) -> None:
        known = self.get(knock.tray)
        if not known and len(self._by_id) >= MOST_DEVICES:
            raise Refused(f"The kit holds at most {MOST_DEVICES} Pis. Remove one first.")
        if table is None:
            table = known.table if known else next(t for t in count() if t not in self._by_table)
        self._place(Device(knock.tray, hash_secret(knock.secret), table), None, draft)

    def _place(self, device: Device, displaced_to: int | None, draft: Records | None) -> None:
        if device.table is not None and not 0 <= device.table < MOST_DEVICES:
            raise Refused("There is no such table.")
        devices = dict(self._by_id)
        if device.table is not None and (displaced := self.at(device.table)):
            devices[displaced.id] = replace(displaced, table=displaced_to)
        self._save({**devices, device.id: device}, draft)

    def _save(self, devices: dict[str, Device], draft: Records | None) -> None:
        stored = {
            id_: {"login": device.login, "table": device.table} for id_, device in devices.items()
        }
        (draft or self._store).put(*TRAYS, stored)
        self.follow()

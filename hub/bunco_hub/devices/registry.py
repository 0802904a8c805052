"""Which Pis belong to the kit, which table each is at, and how a new one joins."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count

from bunco_hub.clock import Clock
from bunco_hub.devices.logins import hash_secret, secret_matches
from bunco_hub.devices.presence import Contact
from bunco_hub.rules import Refused
from bunco_hub.store import Store, StoreError
from bunco_protocol import Knock, Welcome

PAIRING_S = 120.0
MOST_TRAYS = 200
_CODE_LETTERS = "ACEFHJKLMNPRTXY3479"  # none that a dot matrix makes alike


@dataclass(frozen=True)
class Tray:
    id: str
    login: str = field(repr=False)  # its secret, hashed
    table: int | None  # None: a spare
    contact: Contact = field(default_factory=Contact, repr=False, compare=False)


class Trays:
    def __init__(self, store: Store, clock: Clock, on_change: Callable[[], None]) -> None:
        self.broker: tuple[str | None, int | None] = (None, None)  # as a tray should reach it
        self._store, self._clock, self._on_change = store, clock, on_change
        self._open_until = clock()
        self._knocking: dict[str, Knock] = {}  # by the code on its signs
        self._removed: set[str] = set()
        self.load()

    def load(self) -> None:
        stored = self._store.setting("trays") or {}
        self._index({id_: Tray(id_, tray["login"], tray["table"]) for id_, tray in stored.items()})

    def all(self) -> list[Tray]:
        """From the Head Table down, then the spares."""
        return sorted(self._by_id.values(), key=lambda t: (t.table is None, t.table, t.id))

    def get(self, tray: str) -> Tray | None:
        return self._by_id.get(tray)

    def at(self, table: int) -> Tray | None:
        return self._by_table.get(table)

    def online(self, table: int) -> bool:
        tray = self.at(table)
        return tray is not None and tray.contact.online(self._clock())

    @property
    def pairing(self) -> bool:
        return self._clock() < self._open_until

    @property
    def codes(self) -> list[str]:
        """What the signs of the Pis that want to join are showing."""
        return sorted(self._knocking) if self.pairing else []

    def open_pairing(self) -> None:
        if not self.pairing:
            self._knocking.clear()
        self._open_until = self._clock() + PAIRING_S
        self._on_change()

    def knock(self, knock: Knock, local: bool = False) -> Welcome:
        """Answer a tray that asks for the broker. One on this machine is let in unasked."""
        known = self.get(knock.tray)
        if not (known and secret_matches(knock.secret, known.login)):
            if not local or knock.tray in self._removed:
                return self._wait(knock)
            try:
                self._admit(knock, None)
            except Refused:
                return Welcome(status="closed")
        return Welcome(status="paired", broker_host=self.broker[0], broker_port=self.broker[1])

    def pair(self, code: str, table: int | None = None) -> Tray:
        """Admit the Pi that shows this code. Any Pi now at that table becomes a spare."""
        if code not in self.codes:
            raise Refused("No table is showing that code now. Tap Add table again.")
        knock = self._knocking[code]
        self._admit(knock, table)
        del self._knocking[code]
        self._on_change()
        return self._by_id[knock.tray]

    def assign(self, tray: str, table: int | None) -> None:
        """Put a tray at a table; the tray that was there takes its old place.

        Rolls count for the table that a tray is at when they arrive. So one that is cut off may
        only become a spare, whose rolls count nowhere.
        """
        moved, now = self._known(tray), self._clock()
        if table not in (None, moved.table) and moved.contact.cut_off(now):
            raise Refused(
                "That tray is offline, and any rolls that it has yet to send would count for its "
                "new table. Wait until it is back, or make it a spare."
            )
        displaced = None if table is None else self.at(table)
        stranded = displaced and displaced.contact.cut_off(now)
        self._place(replace(moved, table=table), displaced_to=None if stranded else moved.table)

    def remove(self, tray: str) -> None:
        self._known(tray)
        self._save({id_: other for id_, other in self._by_id.items() if id_ != tray})
        self._removed.add(tray)

    def _known(self, tray: str) -> Tray:
        if tray not in self._by_id:
            raise Refused("That Pi is no longer part of the kit.")
        return self._by_id[tray]

    def _wait(self, knock: Knock) -> Welcome:
        if not self.pairing:
            return Welcome(status="closed")
        code = next((code for code, waiting in self._knocking.items() if waiting == knock), None)
        if code is None:
            if len(self._knocking) >= MOST_TRAYS:
                return Welcome(status="closed")
            while not code or code in self._knocking:
                code = "".join(random.SystemRandom().choices(_CODE_LETTERS, k=4))
            self._knocking[code] = knock
            self._on_change()
        return Welcome(status="waiting", code=code)

    def _admit(self, knock: Knock, table: int | None) -> None:
        known = self.get(knock.tray)
        if not known and len(self._by_id) >= MOST_TRAYS:
            raise Refused(f"The kit holds at most {MOST_TRAYS} Pis. Remove one first.")
        if table is None:
            table = known.table if known else next(t for t in count() if t not in self._by_table)
        self._place(Tray(knock.tray, hash_secret(knock.secret), table), displaced_to=None)
        self._removed.discard(knock.tray)

    def _place(self, tray: Tray, displaced_to: int | None) -> None:
        if tray.table is not None and not 0 <= tray.table < MOST_TRAYS:
            raise Refused("There is no such table.")
        trays = dict(self._by_id)
        if tray.table is not None and (displaced := self.at(tray.table)):
            trays[displaced.id] = replace(displaced, table=displaced_to)
        self._save({**trays, tray.id: tray})

    def _save(self, trays: dict[str, Tray]) -> None:
        stored = {id_: {"login": tray.login, "table": tray.table} for id_, tray in trays.items()}
        try:
            self._store.set_setting("trays", stored)
        except StoreError as error:
            raise Refused(str(error)) from error
        self._index(trays)
        self._on_change()

    def _index(self, trays: dict[str, Tray]) -> None:
        self._by_id = trays
        self.logins = {id_: tray.login for id_, tray in trays.items()}
        self._by_table = {tray.table: tray for tray in trays.values() if tray.table is not None}

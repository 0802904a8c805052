"""One night's log, and the drafts that add to it."""

from dataclasses import dataclass, field

from bunco_hub.clock import Clock
from bunco_hub.rules import Entry, Event, Night, apply, due, replay
from bunco_hub.rules.events import EDITION, Upgraded
from bunco_hub.store import Store, Write, codec
from bunco_hub.store.writes import entry_row

_RESTART_S = 10.0  # how long the hub is taken to have been away; no clock can tell it


class NightLog:
    def __init__(self, store: Store, id_: str, clock: Clock) -> None:
        rows = store.log_rows(id_)
        entries = list(map(codec.entry, rows))
        self.id = id_
        self.night = replay(entries)
        self.count = entries[-1].n
        self.requests = {request for _, _, _, _, request, *_ in rows if request}
        self._clock = clock
        self._began = clock() - entries[-1].at - _RESTART_S

    def now(self) -> float:
        return round(self._clock() - self._began, 3)

    def draft(self) -> "Draft":
        return Draft(self, self.night, self.count, self.now())


@dataclass
class Draft:
    """Entries that are checked and folded but not yet saved. Dropping one undoes it."""

    log: NightLog
    night: Night
    count: int
    at: float
    events: list[Event] = field(default_factory=list)
    rows: list[Write] = field(default_factory=list)

    def add(self, event: Event, by: str, request: str | None = None) -> None:
        """Add an event and whatever follows from it. Raises Refused if it does not fit."""
        if self.night.edition < EDITION:
            self._append(Upgraded(edition=EDITION), "hub", None)
        self._append(event, by, request)
        self.add_what_is_due()

    def add_what_is_due(self) -> None:
        while event := due(self.night, self.at):
            self._append(event, "hub", None)

    def keep(self) -> None:
        """Call once the rows are committed."""
        self.log.night, self.log.count = self.night, self.count

    def _append(self, event: Event, by: str, request: str | None) -> None:
        entry = Entry(self.count + 1, self.at, by, event)
        self.night = apply(self.night, entry)
        self.count = entry.n
        self.events.append(event)
        self.rows.append(entry_row(self.log.id, entry, request))

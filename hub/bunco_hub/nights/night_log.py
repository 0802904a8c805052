"""One night's log, and the drafts that add to it."""

from dataclasses import dataclass, field

from bunco_hub.clock import Clock
from bunco_hub.rules import Entry, Event, Night, Refused, apply, due, replay
from bunco_hub.rules import events as ev
from bunco_hub.rules.fold import folding
from bunco_hub.store import LogRow, Store, codec
from bunco_protocol.moment import ROLLING

_THROWS = (ev.Rolled, ev.ThrowRefused, ev.TurnClaimed, ev.RollClaimed)
_RESTART_S = 10.0  # how long the hub is taken to have been away; no clock can tell it


class NightLog:
    def __init__(self, store: Store, id_: str, clock: Clock, now: float | None = None) -> None:
        rows = store.log_rows(id_)
        self.id = id_
        self.entries = entries = list(map(codec.entry, rows))
        self.requests: dict[str, list[int]] = {}  # the entries that each one made
        for _, n, _, _, request, *_ in rows:
            if request:
                self.requests.setdefault(request, []).append(n)
        self.idle: set[int] = set()  # entries that changed nothing
        self.night = replay(entries[:1])
        for entry, night in folding(entries):
            if night is self.night:
                self.idle.add(entry.n)
            self.night = night
        self._clock = clock
        self._began = clock() - (entries[-1].at + _RESTART_S if now is None else now)

    @property
    def count(self) -> int:
        return len(self.entries)

    def now(self) -> float:
        return round(self._clock() - self._began, 3)

    def draft(self) -> "Draft":
        return Draft(self, self.night, self.now())


@dataclass
class Draft:
    """Entries that are checked and folded but not yet saved. Dropping one undoes it."""

    log: NightLog
    night: Night
    at: float
    entries: list[tuple[Entry, str | None]] = field(default_factory=list)  # each with its request
    idle: tuple[int, ...] = ()

    @property
    def events(self) -> list[Event]:
        return [entry.event for entry, _ in self.entries]

    @property
    def rows(self) -> list[LogRow]:
        return [codec.entry_row(self.log.id, entry, request) for entry, request in self.entries]

    def add(self, event: Event, by: str, request: str | None = None) -> None:
        """Add an event and whatever follows from it. Raises Refused if it does not fit."""
        self._append(event, by, request)
        self.add_what_is_due()

    def add_what_is_due(self) -> None:
        while event := due(self.night, self.at):
            self._append(event, "hub", None)

    def keep(self) -> None:
        """Call once the rows are committed."""
        self.log.night = self.night
        self.log.idle.update(self.idle)
        for entry, request in self.entries:
            self.log.entries.append(entry)
            if request:
                self.log.requests.setdefault(request, []).append(entry.n)

    def _append(self, event: Event, by: str, request: str | None) -> None:
        entry = Entry(self.log.count + len(self.entries) + 1, self.at, by, event)
        try:
            self.night = apply(self.night, entry)
        except Refused:
            if not self._shut_out_by_a_person(entry):
                raise
            self.idle += (entry.n,)
        self.entries.append((entry, request))

    def _shut_out_by_a_person(self, entry: Entry) -> bool:
        """A tray's roll that was on its way must be in the log, to count if she undoes that."""
        event, log = entry.event, self.log
        if not (entry.from_a_device and isinstance(event, _THROWS) and event.phase in ROLLING):
            return False
        latest = next(e for e in reversed(log.entries) if e.by != "hub" and e.n not in log.idle)
        return latest.n in next(reversed(log.requests.values()), ())

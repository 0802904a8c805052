"""Log entries to and from the text of their rows."""

import json
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from bunco_hub.rules import Entry, Event, Night, replay
from bunco_hub.rules.events import KINDS
from bunco_hub.store.rows import Row, to_json


class LogRow(NamedTuple):
    night: str
    n: int
    at: float
    by: str
    request: str | None  # a page's id for the tap, so that sending it twice changes nothing
    kind: str
    event: str

    def row(self, stamp: int) -> Row:
        return Row(stamp, self.night, self.n, f"{to_json(self[2:6])}\t{self.event}")


def log_row(row: Row) -> LogRow:
    about, event = row.text.split("\t", 1)
    return LogRow._make((row.kind, row.id, *json.loads(about), event))


def entry_row(night: str, entry: Entry, request: str | None) -> LogRow:
    kind = type(entry.event).__name__
    event = _adapter(kind).serializer.to_json(entry.event).decode()
    return LogRow(night, entry.n, entry.at, entry.by, request, kind, event)


def entry(row: LogRow) -> Entry:
    return Entry(row.n, float(row.at), row.by, decode(row.kind, row.event))


def night(log: Iterable[Row]) -> Night:
    return replay(entry(log_row(row)) for row in log)


def decode(kind: str, text: str) -> Event:
    event: Event = _adapter(kind).validator.validate_json(text)
    return event


def prepare() -> None:
    """Build the codecs now, so that the first bell does not wait for one."""
    for kind in KINDS:
        _adapter(kind)


def date_of(log: Iterable[Row]) -> str:
    return str(["", *(event["date"] for event in events(log, "Began", "Dated").values())][-1])


def night_in_words(log: Iterable[Row]) -> str:
    return f"the night of {date}" if (date := date_of(log)) else "one night"


def players_in(log: Iterable[Row]) -> dict[str, str]:
    """The name that each checked in with."""
    return {event["player"]: event["name"] for event in events(log, "CheckedIn").values()}


def events(log: Iterable[Row], *kinds: str) -> dict[int, dict[str, Any]]:
    """By number. It is much quicker than a replay."""
    ends = tuple(f'"{kind}"]' for kind in kinds)
    parts = ((row.id, row.text.partition("\t")) for row in log)
    return {n: json.loads(event) for n, (about, _, event) in parts if about.endswith(ends)}


@cache
def _adapter(kind: str) -> TypeAdapter[Event]:
    return TypeAdapter(KINDS[kind])

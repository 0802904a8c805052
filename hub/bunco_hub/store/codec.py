"""Events to and from the JSON that the database holds."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bunco_hub.rules import Entry, Event
from bunco_hub.rules.events import KINDS


@cache
def _adapter(kind: str) -> TypeAdapter[Event]:
    return TypeAdapter(KINDS[kind])


def encode(event: Event) -> tuple[str, str]:
    kind = type(event).__name__
    return kind, _adapter(kind).serializer.to_json(event).decode()


def decode(kind: str, text: str) -> Event:
    event: Event = _adapter(kind).validator.validate_json(text)
    return event


def entry(row: Sequence[Any]) -> Entry:
    """From a row of the table `entries`."""
    _, n, at, author, _, kind, text = row
    return Entry(n, float(at), author, decode(kind, text))


def prepare() -> None:
    """Build the codecs now, so that the first bell does not wait for one."""
    for kind in KINDS:
        _adapter(kind)

"""Events to and from the JSON that the database holds."""

from functools import cache

from pydantic import TypeAdapter

from bunco_hub.rules import Event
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


def prepare() -> None:
    """Build the codecs now, so that the first bell does not wait for one."""
    for kind in KINDS:
        _adapter(kind)

"""What a person does, as one value, and the two ways in which it can be held back."""

import datetime as dt
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bunco_hub.rules import Event, Night, Refused
from bunco_hub.rules.events import phone_at
from bunco_hub.store import LogRow, Writes


class Author(NamedTuple):
    """A table's own phone, or else the hostess or a helper who signs with `name`."""

    table: int | None = None
    name: str = ""

    @property
    def by(self) -> str:
        if self.table is not None:
            return phone_at(self.table)
        return f"hostess: {self.name}" if self.name else "hostess"


class Position(NamedTuple):
    """How far things had come when a page was drawn."""

    night: str = ""
    entries: int = 0
    change: int = 0
    moment: str = ""  # the round and its attempt

    def __str__(self) -> str:
        return ":".join(map(str, self))

    @classmethod
    def read(cls, text: str) -> "Position":
        try:
            night, entries, change, moment = text.split(":")
            return cls(night, max(0, int(entries)), int(change), moment)
        except ValueError:
            raise Refused("That page is out of date. Load it again, then try again.") from None


@dataclass(frozen=True, kw_only=True)
class Action:
    author: Author
    request: str
    at: Position
    today: dt.date
    events: Sequence[Event] = ()
    writes: Writes = field(default_factory=dict)
    rows: Sequence[LogRow] = ()  # the first entry of a new night
    about: Collection[str] = ()  # subjects, besides those of its events
    say: str = ""  # told ahead of what it is found to change
    question: str = ""  # asked whatever it changes
    agreed: str = ""  # the mark of the question to which she said yes
    erases: Collection[str] = ()  # words that no listed change may keep
    final: bool = False  # its caller does it outside the store, so it is listed with no Undo
    undoes: int | None = None  # a listed change
    without_it: Night | None = None  # for an Undo, the night that its event applies to


class Stale(Refused):
    """What the action is about has changed since its page was drawn."""


class Question(Exception):
    """The action waits until she agrees to what it would do."""

    def __init__(self, heading: str, lines: list[str], mark: str) -> None:
        self.heading, self.lines, self.mark = heading, lines, mark

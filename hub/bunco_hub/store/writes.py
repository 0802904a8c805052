"""What a caller hands to the store to be written: ready-made rows, or statements of its own."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from bunco_hub.rules import Entry
from bunco_hub.store import codec

Values = Sequence[Any] | Mapping[str, Any]


class Write(NamedTuple):
    table: Literal["nights", "entries", "cursors", "set_aside", "settings"]
    values: tuple[Any, ...]


def entry_row(night: str, entry: Entry, request: str | None) -> Write:
    return Write(
        "entries", (night, entry.n, entry.at, entry.by, request, *codec.encode(entry.event))
    )


def setting_row(key: str, value: Any) -> Write:
    return Write("settings", (key, json.dumps(value)))


class Transaction:
    def __init__(self, run: Callable[[str, Values], list[Any]]) -> None:
        self._run = run
        self.records: dict[tuple[str, str], tuple[Any, Any]] = {}  # each before, and after
        self.dropped = False

    def drop(self) -> None:
        """Keep none of it."""
        self.dropped = True

    def execute(self, statement: str, values: Values = ()) -> list[Any]:
        """Run an INSERT, UPDATE, REPLACE or DELETE. Gives the rows of its RETURNING clause."""
        return self._run(statement, values)

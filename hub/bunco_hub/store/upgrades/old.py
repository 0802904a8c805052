"""What an earlier release stored, as the steps of an upgrade are given it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from bunco_hub.rules import Entry
from bunco_hub.store import codec

Tables = dict[str, list[dict[str, Any]]]  # version 3's rows, with members under today's ids
Record = tuple[str, str, Any]  # kind, id, value
BY_UPGRADE = "upgrade"  # the author of an entry that a step adds to the end of a log
BLANK = "{}"  # the event of an entry that a step has emptied
REWRITTEN = ("buncos", "token", "in_the_pot")  # fields that a step sets by what came later


@dataclass
class OldEntry:
    """Events name one another by `n`, so a step may change an entry but never move it."""

    n: int
    at: float
    by: str
    request: str | None
    kind: str
    event: dict[str, Any]


def decoded(log: Iterable[OldEntry]) -> list[Entry]:
    return [Entry(e.n, e.at, e.by, codec.decode(e.kind, json.dumps(e.event))) for e in log]

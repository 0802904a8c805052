"""What an earlier release stored, as the steps of an upgrade are given it."""

from dataclasses import dataclass
from typing import Any

Tables = dict[str, list[dict[str, Any]]]  # version 3's rows, with members under today's ids
Record = tuple[str, str, Any]  # kind, id, value
BY_UPGRADE = "upgrade"  # the author of an entry that a step adds to the end of a log


@dataclass
class OldEntry:
    """Events name one another by `n`, so a step may change an entry but never move it."""

    n: int
    at: float
    by: str
    request: str | None
    kind: str
    event: dict[str, Any]

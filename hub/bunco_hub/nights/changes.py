"""The list of recent changes: what each action did, who did it, and what its Undo needs."""

import json
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from typing import Any

from bunco_hub.store import Records, Writes

KIND = "change"
MOST_LISTED = 500
_MOST_IN_A_LINE = 8


@dataclass(frozen=True)
class Change:
    n: int
    request: str  # its entries in a night's log bear this too
    who: str
    when: str
    lines: list[str]
    subjects: list[str]
    night: str | None = None  # the one whose log it added to
    records: list[list[Any]] = field(default_factory=list)  # each one's kind, id, before and after
    undoes: int | None = None
    final: bool = False  # it cannot be undone, or a restored night rests on it

    @property
    def line(self) -> str:
        return in_a_line(self.lines)


def in_a_line(lines: list[str]) -> str:
    if len(lines) <= _MOST_IN_A_LINE:
        return " ".join(lines)
    shown = _MOST_IN_A_LINE - 1
    return " ".join([*lines[:shown], f"And {len(lines) - shown} more changes."])


def _as_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).casefold()


class Changes:
    def __init__(self, records: Records) -> None:
        stored = (Change(**value) for value in records.all(KIND).values())
        self.listed = sorted(stored, key=lambda change: change.n)

    @property
    def latest(self) -> int:
        return self.listed[-1].n if self.listed else 0

    def since(self, n: int) -> list[Change]:
        return [change for change in self.listed if change.n > n]

    def made_by(self, request: str) -> Change | None:
        return next((change for change in self.listed if change.request == request), None)

    def undone(self) -> dict[int, Change]:
        """The Undo of each that is undone. Undoing an Undo brings the change back."""
        found: dict[int, Change] = {}
        for change in reversed(self.listed):
            if change.undoes and change.n not in found:
                found[change.undoes] = change
        return found

    def adding(self, change: Change, erasing: Collection[str]) -> Writes:
        """What to save. Out go the oldest, and any that mention what is being erased."""
        words = [_as_text(word)[1:-1] for word in erasing if word]
        gone = [
            old
            for old in self.listed
            if old.n <= change.n - MOST_LISTED or any(w in _as_text(vars(old)) for w in words)
        ]
        return {(KIND, str(old.n)): None for old in gone} | {(KIND, str(change.n)): asdict(change)}

    def keep(self, change: Change, saved: Writes) -> None:
        self.listed = [*(old for old in self.listed if (KIND, str(old.n)) not in saved), change]

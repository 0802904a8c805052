"""Records: JSON values by kind and id. All that the hub keeps is one, but for the nights' logs."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

Writes = Mapping[tuple[str, str], Any]  # by kind and id; None deletes
TRACES = ("store", "traces")  # set until the disk has been scrubbed


class Records(ABC):
    @abstractmethod
    def get(self, kind: str, id_: str) -> Any:
        """A value that is the caller's to change, or None."""

    @abstractmethod
    def all(self, kind: str) -> dict[str, Any]:
        """In order of id."""

    @abstractmethod
    def save(self, writes: Writes) -> None:
        """All of them, or none."""

    def put(self, kind: str, id_: str, value: Any) -> None:
        self.save({(kind, id_): value})

    def leave_no_traces(self) -> None:
        """Once this is saved, the store scrubs all earlier values off the disk."""
        self.put(*TRACES, (self.get(*TRACES) or 0) + 1)  # a change, even if a scrub is under way

    def draft(self, writes: Writes | None = None) -> "RecordsDraft":
        draft = RecordsDraft(self)
        draft.save(writes or {})
        return draft


class RecordsDraft(Records):
    """The records as they would be after `writes`. Nothing is saved."""

    def __init__(self, beneath: Records) -> None:
        self.writes: dict[tuple[str, str], Any] = {}  # only those that change something
        self._beneath = beneath

    def get(self, kind: str, id_: str) -> Any:
        if (kind, id_) in self.writes:
            return _as_stored(self.writes[kind, id_])
        return self._beneath.get(kind, id_)

    def all(self, kind: str) -> dict[str, Any]:
        written = {id_: self.get(kind, id_) for each, id_ in self.writes if each == kind}
        found = self._beneath.all(kind) | written
        return {id_: found[id_] for id_ in sorted(found) if found[id_] is not None}

    def save(self, writes: Writes) -> None:
        for key, value in writes.items():
            self.writes[key] = _as_stored(value)
            if self.writes[key] == self._beneath.get(*key):
                del self.writes[key]


def _as_stored(value: Any) -> Any:
    return json.loads(json.dumps(value))

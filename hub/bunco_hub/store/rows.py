"""A row, which is the same checksummed line of text in the database, a backup and a journal."""

import json
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from bunco_disk.lines import seal, unseal

FORMAT = 4
_LONGEST_LINE = 1 << 24


class Row(NamedTuple):
    """A record, an entry of a log, or the head, which ends each commit and sums up the records."""

    stamp: int  # of the commit that wrote it. Of two versions, the higher is the later
    kind: str  # for an entry, its night
    id: Any  # for an entry, its number
    text: str  # a deleted record stays, as "null"

    @property
    def table(self) -> str:
        return "entries" if isinstance(self.id, int) else "records" if self.kind else "head"

    @property
    def value(self) -> Any:
        return json.loads(self.text)

    @property
    def checksum(self) -> int:
        return zlib.crc32(f"{self.id}\t{self.text}".encode())

    def line(self) -> bytes:
        """It has a line end on both sides, so that it can be found in a wrecked file."""
        stamp, kind, id_, text = self  # encoded apart, since a list takes much longer
        id_ = id_ if isinstance(id_, int) else to_json(id_)
        return b"\n" + seal(f"[{stamp},{to_json(kind)},{id_}]\t{text}".encode())


Shelves = dict[str, dict[str, Row]]  # records by kind, then id
to_json = json.JSONEncoder(separators=(",", ":")).encode


def parse(line: object) -> Row | None:
    """None if it is torn or damaged, or is not a row at all."""
    with suppress(ValueError, TypeError):
        if isinstance(line, bytes) and (body := unseal(line.removeprefix(b"\n"))):
            key, text = body.decode().split("\t", 1)
            return Row._make((*json.loads(key), text))
    return None


def found_in(path: Path) -> Iterator[Row]:
    """Every sound row among a file's bytes."""
    with suppress(OSError), path.open("rb") as file:
        yield from filter(None, map(parse, iter(lambda: file.readline(_LONGEST_LINE), b"")))


def head(stamp: int, sums: dict[str, int]) -> Row:
    return Row(stamp, "", "", to_json({"format": FORMAT, "sums": sums}))


def sums_of(shelves: Shelves) -> dict[str, int]:
    """A row's own checksum cannot show that it has vanished, but its kind's sum does."""
    return {kind: sum(row.checksum for row in rows.values()) for kind, rows in shelves.items()}


def shelved(rows: Iterable[Row]) -> Shelves:
    shelves: Shelves = {}
    for row in rows:
        shelves.setdefault(row.kind, {})[row.id] = row
    return shelves


def on(shelves: Shelves) -> list[Row]:
    return [row for shelf in shelves.values() for row in shelf.values()]


def stamp_after(last: int) -> int:
    """The time in milliseconds, so that two hubs' stamps compare, unless that would go back."""
    return max(last + 1, time.time_ns() // 10**6)


def night_with(entries: Iterable[Row], night: dict[str, int]) -> dict[str, int]:
    """A night's record vouches for its log: an entry past its length does not exist."""
    length, digest = night.get("length", 0), night.get("digest", 0)
    for entry in entries:
        length, digest = length + 1, zlib.crc32(entry.text.encode(), digest)
    return night | {"length": length, "digest": digest}

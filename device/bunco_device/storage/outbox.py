"""Everything this table has done tonight, in order, on disk.

Each start of the program appends to a file of its own and never touches the older ones, so a
power cut can tear only one last line. Every line carries a checksum and its place in the stream,
so damage costs the lines that it hit and renumbers nothing. A database would not do, since one bad
page can lose all of it.

A file is named NUMBER-STREAM.log. A line holds a CRC-32 of the rest, its place, and the event as
the protocol sends it. Line 0 gives the format, as in `2fee1152 0 {"format":3}`. An event may be
sent before it is synced, because a restart begins a new stream and so never reuses a place.
"""

import json
import logging
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from bunco_device.trouble import newer_format
from bunco_disk.lines import seal, unseal
from bunco_disk.whole import sync, write_whole
from bunco_protocol import BadMessage, View
from bunco_protocol.report import TableEvent, read_event

log = logging.getLogger(__name__)

FORMAT = 3  # each adds kinds of event, which an older release would take for damage
_AS_BYTES = getattr(os, "O_BINARY", 0)  # or Windows changes the line ends
_NAME = re.compile(r"(\d+)-([A-Za-z0-9_-]{1,40})\.log")


@dataclass(eq=False)
class Stream:
    id: str
    events: list[TableEvent | None] = field(default_factory=list)  # None: lost to damage
    path: Path | None = None
    damaged: bool = False


class Outbox:
    """With no folder it lives in memory, and can be handed to a restarted table as it is."""

    def __init__(self, folder: Path | None, *, sync: bool = True) -> None:
        self.streams: list[Stream] = []  # oldest first; the last is the one being written
        self.view: View | None = None  # the last one remembered
        self.error: OSError | None = None  # why the latest events are in memory only
        self._folder = folder
        self._sync = sync
        self._file: int | None = None
        self._saved = 0  # bytes of the newest file that are known to be on the disk
        self._unsaved: list[bytes] = []
        self._written = 0  # how many of those lines the system has taken
        self._number = 0
        if folder is not None:
            self._load(folder)

    def begin(self, stream_id: str) -> None:
        """Open a new stream. Old ones are never added to, so no place is ever used twice."""
        self.close()
        self.drop([old for old in self.streams if not old.events and not old.damaged])
        self._number += 1
        path = self._folder and self._folder / f"{self._number:06}-{stream_id}.log"
        self.streams.append(Stream(stream_id, path=path))
        self._saved, self._written = 0, 0
        self._unsaved = [_line(0, b'{"format":%d}' % FORMAT)] if path else []
        self.save()

    def add(self, event: TableEvent) -> None:
        """From here the event outlives the program; after `save`, the power as well."""
        stream = self.streams[-1]
        stream.events.append(event)
        if stream.path:
            self._unsaved.append(_line(len(stream.events), event.model_dump_json().encode()))
            with suppress(OSError):  # save tries again, and reports it
                self._write(stream.path)

    def take_back(self) -> None:
        """Forget the latest event, which must have been neither saved nor sent."""
        self.streams[-1].events.pop()
        self._unsaved.pop()
        if self._file is not None:
            with suppress(OSError):
                os.ftruncate(self._file, self._saved)

    def save(self) -> bool:
        """Put everything on the disk. If that fails, it stays in memory for the next try."""
        path = self.streams[-1].path
        if not path or not self._unsaved:
            self.error = None
            return True
        try:
            file = self._write(path)
            if self._sync:
                os.fsync(file)
                if not self._saved:
                    sync(path.parent)
        except OSError as error:
            self.error, self._written = error, 0
            return False
        self._saved += sum(map(len, self._unsaved))
        self.error, self._unsaved, self._written = None, [], 0
        return True

    def remember(self, view: View) -> None:
        """Keep a view, so that a table that restarts out of the hub's reach knows its round."""
        self.view = view
        if self._folder:
            with suppress(OSError):  # the hub repeats it; a full disk is reported by save
                write_whole(self._folder / "view.json", view.encode().decode(), flush=False)

    def drop(self, streams: list[Stream]) -> None:
        for stream in streams:
            self.streams.remove(stream)
            if stream.path:
                with suppress(OSError):
                    stream.path.unlink()

    def close(self) -> None:
        if self._file is not None:
            with suppress(OSError):
                os.close(self._file)
            self._file = None

    def _write(self, path: Path) -> int:
        if self._file is None:
            path.parent.mkdir(parents=True, exist_ok=True)
            self._file = os.open(path, os.O_WRONLY | os.O_CREAT | _AS_BYTES, 0o600)
        # At a known offset, so that a second try overwrites half a line left by a full disk.
        at = self._saved + sum(map(len, self._unsaved[: self._written]))
        rest = b"".join(self._unsaved[self._written :])
        os.lseek(self._file, at, os.SEEK_SET)
        while rest:
            rest = rest[os.write(self._file, rest) :]
        self._written = len(self._unsaved)
        return self._file

    def _load(self, folder: Path) -> None:
        names = (_NAME.fullmatch(path.name) for path in folder.glob("*.log"))
        for name in sorted(filter(None, names), key=lambda name: int(name[1])):
            self._number = int(name[1])
            self.streams.append(_read_stream(name[2], folder / name[0]))
        with suppress(OSError, BadMessage):
            self.view = View.decode((folder / "view.json").read_bytes())


def _line(place: int, text: bytes) -> bytes:
    return seal(b"%d %s" % (place, text))


def _read_stream(stream_id: str, path: Path) -> Stream:
    stream = Stream(stream_id, path=path)
    try:
        content = path.read_bytes()
    except OSError as error:
        log.error("Cannot read %s: %s", path, error.strerror)
        stream.damaged = True
        return stream
    whole = 0
    # Found by pattern and not by splitting, so a ruined line end does not take the next line too.
    for line in re.finditer(rb"[0-9a-f]{8} (\d+) (\{[ -~]*\})\n", content):
        if unseal(line[0]) is None:
            continue
        place, entry = int(line[1]), json.loads(line[2])
        if place == 0 and entry["format"] > FORMAT:
            raise newer_format(path, entry["format"], FORMAT)
        whole += 1
        if place > len(stream.events):
            stream.events += [None] * (place - len(stream.events))
            with suppress(BadMessage):
                stream.events[-1] = read_event(entry)
    # A last line with no end was cut short by the power before its tick, and is no loss.
    ruined = len(content) > 512 and not whole
    stream.damaged = ruined or whole < content.count(b"\n") or None in stream.events
    if stream.damaged:
        log.error("%s is damaged; the events that can still be read will be sent", path)
    return stream

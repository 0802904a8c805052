"""What can go wrong with stored data, and telling damage from a disk that is full or busy."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from bunco_hub.rules import Refused

_BAD_READS = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_CORRUPTFS)
_SURROUNDINGS = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY),
)


class StoreError(Refused):
    """The text names the cause and the fix."""


class Damaged(StoreError):
    """What was read is not what was written."""

    def __init__(self, cause: str = "it is damaged, or is not a Bunco backup") -> None:
        super().__init__(cause)


class LostNight(StoreError):
    def __init__(self) -> None:
        super().__init__("That night's record is damaged. Restore a backup that holds it.")


class TryAgain(StoreError):
    def __init__(self) -> None:
        super().__init__("The hub has just repaired its database. Try that again.")


class CannotSave(StoreError):
    def __init__(self, cause: object) -> None:
        super().__init__(
            f"The hub cannot save ({getattr(cause, 'strerror', cause)}). Free some space on its "
            "disk, or have its memory card checked. Leave the trays on: they hold the rolls."
        )


DISK_ERRORS = (OSError, sqlite3.Error)


@contextmanager
def suspecting() -> Iterator[None]:
    """Our queries are few and fixed, so an error that is not the disk's own means damage."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code & 0xFF in _SURROUNDINGS and code not in _BAD_READS:
            raise
        raise Damaged from error

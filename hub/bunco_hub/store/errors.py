"""What can go wrong with stored data, and telling damage from a disk that is full or busy."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from bunco_hub.rules import Refused

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_BAD_READS = (sqlite3.SQLITE_IOERR_READ, sqlite3.SQLITE_IOERR_CORRUPTFS)
_SURROUNDINGS = (
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR),
    *(sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_PERM, sqlite3.SQLITE_READONLY),
)


class StoreError(Refused):
    """The text names the cause and the fix."""


class Damaged(StoreError):
    """What was read is not what was written."""


class LostNight(StoreError):
    """No sound copy of a night's log is left."""


class TryAgain(StoreError):
    def __init__(self) -> None:
        super().__init__("The hub has just repaired its database. Try that again.")


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0)
    return isinstance(error, Damaged) or code & 0xFF in _DAMAGE or code in _BAD_READS


@contextmanager
def suspecting() -> Iterator[None]:
    """For our own queries on a file that may be damaged, where almost any error means that."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError, MemoryError) as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _SURROUNDINGS and not is_damage(error):
            raise
        raise Damaged("it is damaged, or is not a Bunco backup") from error

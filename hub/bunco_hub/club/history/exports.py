"""The history as a file: the same bytes from the page and from `bunco export`."""

import asyncio
import json
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from functools import partial

from bunco_hub.club.history.results import Played
from bunco_hub.club.history.spreadsheets import csv_file, xlsx_file
from bunco_hub.club.history.standings import whole_night
from bunco_hub.rules import record
from bunco_hub.store import LostNight, Store

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}


async def exported(
    store: Store, what: Played | Sequence[Played], kind: str, period: str = ""
) -> AsyncIterator[bytes]:
    """In pieces. As JSON, one night is its record, and several are a list of records."""
    if kind != "json":
        nights = [what] if isinstance(what, Played) else what
        make = csv_file if kind == "csv" else partial(xlsx_file, period=period)
        yield await asyncio.to_thread(make, nights)
    elif isinstance(what, Played):
        yield await _record(store, what) + b"\n"
    else:
        yield b"["
        comma = b""
        for night in what:
            with suppress(LostNight):
                yield comma + await _record(store, night)
                comma = b",\n"
        yield b"]\n"


async def _record(store: Store, night: Played) -> bytes:
    whole = await whole_night(store, night.id)
    return await asyncio.to_thread(lambda: json.dumps(record(whole)).encode())

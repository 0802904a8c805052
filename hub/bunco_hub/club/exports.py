"""The history as a file: the same bytes from the page and from `bunco export`."""

import asyncio
import json
from collections.abc import Sequence

from bunco_hub.club.history import whole_night
from bunco_hub.club.results import Played
from bunco_hub.club.spreadsheets import csv_file, xlsx_file
from bunco_hub.rules import record
from bunco_hub.store import Store

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
}


async def exported(store: Store, what: Played | Sequence[Played], kind: str) -> bytes:
    """As JSON, one night is its record, and several are a list of records."""
    nights = [what] if isinstance(what, Played) else what
    if kind != "json":
        return await asyncio.to_thread(csv_file if kind == "csv" else xlsx_file, nights)
    records = [json.dumps(record(await whole_night(store, night.id))) for night in nights]
    text = records[0] if isinstance(what, Played) else "[" + ",\n".join(records) + "]"
    return f"{text}\n".encode()

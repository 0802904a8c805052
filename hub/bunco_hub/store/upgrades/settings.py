"""The settings, the trays' cursors and the nights that are left out, as records."""

import json
from collections.abc import Iterator

from bunco_hub.store.upgrades.old import Record, Tables


def setting_records(tables: Tables) -> Iterator[Record]:
    for row in tables["settings"]:
        yield "setting", row["key"], json.loads(row["value"])
    for row in tables["cursors"]:
        yield "cursor", f"{row['tray']}/{row['stream']}", [row["taken"], row["taken"]]
    for row in tables["trial_nights"]:
        yield "left_out", row["night"], True

"""Each folder here is what one release stored. Every later release must open it, whole.

Add a folder when a format changes. Never edit an old one.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bunco_device.storage.identity import Identity
from bunco_device.storage.outbox import Outbox
from bunco_device.storage.settings import Settings
from bunco_hub.club import Roster
from bunco_hub.house_rules import club_rules, load_rules
from bunco_hub.hub import Hub
from bunco_hub.rules import record
from bunco_hub.store import Store
from bunco_hub.web import Access

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def within(then, now):
    """`now`, less any keys that have been added since."""
    if isinstance(then, dict):
        return {key: within(value, now[key]) for key, value in then.items()}
    if isinstance(then, list):
        return [within(*pair) for pair in zip(then, now, strict=True)]
    return now


def test_the_hubs_folder_opens_whole(stored):
    with closing(sqlite3.connect(stored / "hub/hub.db")) as db:
        db.executescript((stored / "hub/hub.sql").read_text("utf-8"))
    with closing(Store(stored / "hub")) as store:
        hub = Hub(store)
        then = json.loads((stored / "record.json").read_text("utf-8"))
        assert within(then, json.loads(json.dumps(record(hub.night)))) == then
        assert club_rules(store) == load_rules(str(stored / "rules.toml")) == hub.night.rules
        assert Roster(store).named("Renée Dubé").email == "renee@example.com"
        assert (hub.devices.at(0).id, hub.levels["volume"], hub.troubles) == ("head", 60, [])
    assert Access(stored / "hub").pin == "123456"


def test_a_tables_folder_opens_whole(stored):
    outbox = Outbox(stored / "table/outbox")
    (stream,) = outbox.streams
    kinds = ["roll", "bell", "heard", "my_turn", "my_roll", "undo", "finished"]
    assert [event.kind for event in stream.events] == kinds
    assert (stream.events[0].dice, outbox.view.now.night) == ((1, 3, 4), "n1")
    assert Identity.load(stored / "table", None).id == "head"
    assert Settings.load(stored / "table").turn == 90

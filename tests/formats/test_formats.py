"""Each folder here is what one release stored. Every later release must open it, whole.

Add a folder when a format changes. Never edit an old one.
"""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from bunco_device.storage.identity import Identity
from bunco_device.storage.orientation import Orientation
from bunco_device.storage.outbox import Outbox
from bunco_device.storage.settings import Settings
from bunco_hub.club import Roster
from bunco_hub.house_rules import club_rules, load_rules
from bunco_hub.hub import Hub
from bunco_hub.rules import record
from bunco_hub.store import Store
from bunco_hub.web import Access
from bunco_hub.web.core.wifi import read_wifi
from tests.formats import make_hub
from tests.hub.store.cards import from_dumps


def releases_with(part):
    """Runs a test on a copy of each release that has files of this part."""
    folders = sorted(
        each for each in Path(__file__).parent.glob("[0-9]*") if (each / part).exists()
    )
    return pytest.mark.parametrize("stored", folders, ids=lambda f: f.name, indirect=True)


@pytest.fixture
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def within(then, now):
    """`now`, less any keys that have been added since."""
    if isinstance(then, dict):
        return {key: within(value, now[key]) for key, value in then.items()}
    if isinstance(then, list):
        return [within(*pair) for pair in zip(then, now, strict=True)]
    return now


@releases_with("hub")
def test_the_hubs_folder_opens_whole(stored):
    assert opened_whole(from_dumps(stored)) == []


@releases_with("hub/backups")
def test_the_hubs_backup_and_journal_open_whole(stored):
    (stored / "hub/hub.sql").unlink()
    (notice,) = opened_whole(from_dumps(stored))
    assert "has been rebuilt" in notice and "could not" not in notice


def test_the_script_that_stores_a_release_still_works(tmp_path):
    make_hub.write(tmp_path)
    assert opened_whole(from_dumps(tmp_path)) == []


def opened_whole(stored):
    """Gives what the hostess is told."""
    with closing(Store(stored / "hub")) as store:
        hub = Hub(store)
        then = json.loads((stored / "record.json").read_text("utf-8"))
        assert within(then, json.loads(json.dumps(record(hub.night)))) == then
        assert club_rules(store) == load_rules(str(stored / "rules.toml")) == hub.night.rules
        assert Roster(store).named("Renée Dubé").email == "renee@example.com"
        assert (hub.devices.at(0).id, hub.levels["volume"]) == ("head", 60)
    assert Access(stored / "hub").pin == "123456"
    return hub.troubles


@releases_with("table")
def test_a_tables_folder_opens_whole(stored):
    outbox = Outbox(stored / "table/outbox")
    (stream,) = outbox.streams
    kinds = ["roll", "bell", "heard", "my_turn", "my_roll", "undo", "finished"]
    assert [event.kind for event in stream.events[:7]] == kinds
    assert not stream.damaged
    assert (stream.events[0].dice, outbox.view.now.night) == ((1, 3, 4), "n1")
    assert Identity.load(stored / "table", None).id == "head"
    assert Settings.load(stored / "table").turn == 90


@releases_with("table/camera.json")
def test_a_tables_refusals_sightings_and_camera_open_whole(stored):
    refused, placed, shift = Outbox(stored / "table/outbox").streams[0].events[7:10]
    assert (refused.reason, refused.picture, refused.seen_from) == ("snatched", "p2", "B")
    assert (placed.dice, placed.placed, shift.offer) == ((2, 2, 2), True, 9)
    assert Orientation.load(stored / "table", "0") == Orientation("0", "top", True, True, "n1")


def test_a_tables_time_not_watching_opens_whole():
    outbox = Outbox(Path(__file__).parent / "0.3/table/outbox")
    assert [blind.seconds for blind in outbox.streams[0].events[10:]] == [40, None]


@releases_with("hub/wifi.json")
def test_the_kits_network_is_still_known(stored):
    wifi = read_wifi(stored / "hub")
    assert (wifi.ssid, wifi.password) == ("Bunco", "three-of-a-kind")

"""What the hostess's pages do when the hub's memory card is damaged or full."""

from contextlib import closing

import pytest

from bunco_hub.club import Roster
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO
from bunco_hub.store import Store
from bunco_hub.web.club import history
from bunco_sim.trials.backups import restore
from tests.hub.club.past import play_night
from tests.hub.store.cards import lose_the_backups, rot, under_a_running_hub
from tests.hub.web.looks import words
from tests.hub.web.nights import check_in, start


@pytest.fixture
def two_nights(hub):
    members = [Roster(hub.store).add(name) for name in ("Adaline", "Bea", "Cora", "Dot")]
    play_night(hub.store, members, "2026-01-16", "Hats")
    play_night(hub.store, members, "2026-02-20", "Masks")
    check_in(hub, ["Eve"])


def test_a_flipped_name_is_repaired_and_she_is_told(hostess, hub, two_nights):
    under_a_running_hub(hub.store, lambda path: rot(path, b"Adaline", b"\xc1daline"))
    for path in ("/hostess/check-in", "/club/roster", "/club/history"):
        assert "Adaline" in words(hostess.get(path))
    assert "Nothing is missing" in words(hostess.get("/hostess"))


def test_one_night_beyond_repair_stops_no_page(hostess, hub, two_nights):
    hub.store.wait_for_backup()
    lose_the_backups(hub.folder)
    under_a_running_hub(hub.store, lambda path: rot(path, b"Hats", b"Cats"))
    text = words(hostess.get("/club/history"))
    assert "Left out: 1 night" in text and "Masks" in text and "Cats" not in text
    assert [night["date"] for night in hostess.get("/club/export.json").json()] == ["2026-02-20"]
    assert "A damaged night" in words(hostess.get("/hostess/nights?earlier"))
    assert "Adaline" in words(hostess.get("/hostess/check-in"))
    with closing(Store(None)) as elsewhere:
        restore(Hub(elsewhere), hostess.get("/hostess/kit/backup").content)
        assert Roster(elsewhere).named("Adaline")


def test_tonight_says_when_backups_cannot_be_written(hostess, hub, clock):
    hub.store.wait_for_backup()
    lose_the_backups(hub.folder)
    start(hub, clock)
    assert "cannot keep its own backups" in words(hostess.get("/hostess"))


def test_a_disk_that_takes_no_writes_is_named_and_hides_no_history(hostess, hub, two_nights):
    hub.store._db.execute("PRAGMA query_only = ON")
    added = hostess.post("/club/roster", data={"name": "Zoe", "kind": "regular"})
    assert "The hub cannot save" in words(added)
    assert "The hub cannot save" in words(hostess.post("/club/calendar.ics"))
    assert "Masks" in words(hostess.get("/club/history"))


def test_history_shows_its_progress_while_it_adds_up_many_nights(hostess, two_nights, mocker):
    mocker.patch.object(history, "_PATIENCE_S", -1)
    waiting = hostess.get("/club/history")
    assert "0 of 3" in words(waiting) and waiting.headers["refresh"] == "0"
    hostess.get("/club/export.csv")
    assert "Masks" in words(hostess.get("/club/history"))


def test_control_characters_in_a_theme_reach_no_spreadsheet(hostess, hub):
    members = [Roster(hub.store).add(name) for name in ("Ada", "Bea")]
    play_night(hub.store, members, "2026-01-16", "\x1b=Ha\x00ts\x9b")
    assert ",'=Hats," in hostess.get("/club/export.csv").text
    hub.new_night(OVIEDO)
    refused = hostess.post("/hostess/nights/change", data={"theme": "Ha\x1bts"})
    assert "control character" in words(refused) and hub.night.theme == ""

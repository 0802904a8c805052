"""The one way to write, and who may do what in a data folder."""

import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco_hub.club import Roster
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO, Refused
from bunco_hub.store import Store, StoreError
from bunco_hub.store.rows import Row, parse, to_json
from tests.hub.party import Party
from tests.hub.store.cards import (
    files,
    records,
    scribble,
    under_a_running_hub,
)


def test_a_full_disk_acknowledges_nothing_says_so_and_recovers(room):
    party, _, head, low = room
    party.store._db.execute("PRAGMA max_page_count = 1")  # SQLite holds it at the present size
    for _ in range(90):
        low.note("roll", dice=[1, 3, 4])
    low.report()
    assert (low.view.ack, low.view.points, head.view.trouble) == (0, (0, 0), "HUB CANNOT SAVE")
    assert "Free some space" in party.hub.troubles[0]
    party.store._db.execute("PRAGMA max_page_count = 100000")
    low.report()
    assert (low.view.points, head.view.trouble, party.hub.troubles) == ((90, 0), None, [])


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    Store(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / "hub.db")) as db:
        db.execute("PRAGMA user_version = 999")
    before = (tmp_path / "hub.db").read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        Store(tmp_path)
    assert (tmp_path / "hub.db").read_bytes() == before


def test_a_draft_leaves_no_trace_until_it_is_saved(tmp_path):
    with closing(Store(tmp_path)) as store:
        Roster(store.draft()).add("Ada")
        Roster(draft := store.draft()).add("Bea")
        assert Roster(store).members() == []
        store.save(draft.writes)
    (tmp_path / "hub.db").unlink()
    with closing(Store(tmp_path)) as store:
        assert [member.name for member in Roster(store).members()] == ["Bea"]


@given(st.text(), st.text())
def test_no_text_can_break_out_of_its_row(id_, value):
    row = Row(1, "setting", id_, to_json(value))
    assert (parse(row.line()), row.line().count(b"\n")) == (row, 2)


@contextmanager
def disk_full():
    """No file may grow, and so SQLite cannot even begin its write-ahead log."""
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of files")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("stopped", ["cleanly", "by a power cut"])
def test_on_a_full_disk_the_hub_starts_shows_everything_and_says_so(tmp_path, stopped):
    party = Party(4, folder=tmp_path / "running")
    party.play_round()
    party.store.wait_for_backup()
    if stopped == "cleanly":
        party.store.close()
    card = shutil.copytree(party.store.folder, tmp_path / "card")
    truth = records(party.store.folder)
    with disk_full():
        hub = Hub(Store(card))
        (trouble,) = hub.troubles
        assert hub.night == party.night and trouble.startswith("The hub cannot save")
        with pytest.raises(Refused, match="cannot save"):
            hub.new_night(OVIEDO)
        assert records(card) == truth
    hub.new_night(OVIEDO)
    hub.store.close()
    assert hub.troubles == []


def test_an_export_beside_a_running_hub_is_whole_and_changes_nothing(tmp_path):
    party = Party(4, folder=tmp_path)
    party.play_round()
    truth = records(tmp_path)
    under_a_running_hub(party.store, scribble)
    before = files(tmp_path)
    assert records(tmp_path) == truth
    assert files(tmp_path) == before
    with pytest.raises(Refused, match="Try that again"):
        party.hub.new_night(OVIEDO)
    night = party.hub.new_night(OVIEDO)
    party.restart()
    assert (party.hub.night_id, records(tmp_path)) == (night, truth)


def test_an_export_after_a_clean_stop_needs_to_write_nothing(tmp_path):
    party = Party(4, folder=tmp_path)
    party.play_round()
    party.store.close()
    before = files(tmp_path), tmp_path.stat().st_mtime_ns
    assert len(records(tmp_path)) == 1
    assert (files(tmp_path), tmp_path.stat().st_mtime_ns) == before


def test_a_second_writer_is_journalled_but_repairs_nothing(tmp_path):
    party = Party(4, folder=tmp_path)
    with closing(Store(tmp_path)) as beside:
        assert beside.in_use_elsewhere and not party.store.in_use_elsewhere
        Roster(beside).add("Ada")
    party.wait(1)
    under_a_running_hub(party.store, scribble)
    with pytest.raises(StoreError, match="Restart the hub"):
        Store(tmp_path)
    assert not list(tmp_path.glob("backups/damaged-*"))
    party.restart()
    assert Roster(party.store).named("Ada")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no POSIX permissions")
def test_only_the_owner_can_read_the_data(room):
    party = room[0]
    party.store.wait_for_backup()
    assert [p for p in party.store.folder.rglob("*") if p.stat().st_mode & 0o077] == []

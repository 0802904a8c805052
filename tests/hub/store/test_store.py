"""The one way to write, and who may do what in a data folder."""

import sqlite3
from contextlib import closing

import pytest

from bunco_hub.club import Roster
from bunco_hub.rules import OVIEDO, Refused
from bunco_hub.store import Store, StoreError, schema
from tests.hub.party import Party
from tests.hub.store.cards import (
    files,
    records,
    rot,
    scribble,
    tamper,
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


def test_a_migration_backs_up_first(tmp_path, mocker):
    party = Party(4, folder=tmp_path)
    scripts = schema.migrations()
    later = "CREATE TABLE later (x PRIMARY KEY); ALTER TABLE cursors ADD COLUMN y"
    mocker.patch.object(schema, "migrations", return_value=(*scripts, later))
    party.restart()
    assert party.store.read("SELECT * FROM later") == []
    assert (tmp_path / f"before-upgrade-from-{len(scripts)}.db").exists()
    assert len(party.night.players) == 4


def test_a_table_that_a_later_migration_adds_is_checked_and_journalled(tmp_path, mocker):
    party = Party(4, folder=tmp_path)
    later = "CREATE TABLE later (x PRIMARY KEY, y); ALTER TABLE members ADD COLUMN z"
    Roster(party.store).add("Ada")
    mocker.patch.object(schema, "migrations", return_value=(*schema.migrations(), later))
    party.restart()
    with party.store.transaction() as change:
        change.execute("INSERT INTO later VALUES (1, 'sound'), (2, 'gone'), (3, ?)", ["a\0b"])
        change.execute("DELETE FROM later WHERE x = 2")
    party.store.close()
    rot(tmp_path / "hub.db", b"sound", b"round")
    max(tmp_path.glob("backups/hub-*.db")).unlink()  # which leaves one from before the migration
    party.restart()
    assert party.store.read("SELECT * FROM later ORDER BY x") == [(1, "sound"), (3, "a\0b")]
    assert (len(party.night.players), Roster(party.store).members()[0].name) == (4, "Ada")


def test_a_transaction_that_fails_leaves_no_trace(tmp_path):
    with closing(Store(tmp_path)) as store:
        with pytest.raises(Refused), store.transaction():
            Roster(store).add("Ada")
            Roster(store).add("Ada")
        Roster(store).add("Bea")
    (tmp_path / "hub.db").unlink()
    with closing(Store(tmp_path)) as store:
        assert [member.name for member in Roster(store).members()] == ["Bea"]


def test_an_id_is_not_reused_when_its_row_and_sqlites_counter_are_gone(tmp_path):
    with closing(Store(tmp_path)) as store:
        ada = Roster(store).add("Ada")
        with store.transaction() as change:
            change.execute("DELETE FROM members")
    tamper(tmp_path / "hub.db", "DELETE FROM sqlite_sequence")
    with closing(Store(tmp_path)) as store:
        assert Roster(store).add("Bea").id != ada.id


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
        assert party.store.holds_lock and not beside.holds_lock
        Roster(beside).add("Ada")
    under_a_running_hub(party.store, scribble)
    with pytest.raises(StoreError, match="Restart the hub"):
        Store(tmp_path)
    assert not list(tmp_path.glob("backups/damaged-*"))
    assert Roster(party.store).named("Ada")


def test_only_the_owner_can_read_the_data(room):
    party = room[0]
    party.store.wait_for_backup()
    assert [p for p in party.store.folder.rglob("*") if p.stat().st_mode & 0o077] == []

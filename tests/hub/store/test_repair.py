"""Damage is noticed wherever it falls, and costs nothing that a backup or journal holds."""

import asyncio
import datetime as dt
import shutil
from contextlib import closing

import pytest

from bunco_hub.club import Replies, Reply, Roster, read_schedule
from bunco_hub.club.history.standings import nights_played
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO, Refused
from bunco_hub.rules import events as ev
from bunco_hub.store import Store
from bunco_hub.store.backups import KEEP
from tests.hub.club.past import play_night
from tests.hub.party import Party
from tests.hub.store.cards import (
    export,
    lose_the_backups,
    records,
    rot,
    scribble,
    tamper,
    under_a_running_hub,
)


@pytest.mark.parametrize(
    "damage",
    [
        scribble,
        lambda path: path.write_bytes(b"not a database" * 999),
        lambda path: path.write_bytes(b""),
        lambda path: path.unlink(),
    ],
    ids=["scribbled", "overwritten", "emptied", "deleted"],
)
def test_a_damaged_database_is_rebuilt_with_even_the_latest_tapped_roll(tmp_path, damage):
    party = Party(8, folder=tmp_path)
    party.play_round()
    party.ring()
    party.roll(1, "bunco")
    before = party.night
    party.store.close()
    damage(tmp_path / "hub.db")
    party.restart()
    assert party.night == before
    assert "rebuilt" in party.hub.troubles[0]


@pytest.mark.parametrize("kept", [0, 0.5, 1])
def test_a_power_cut_that_spoils_sqlites_own_log_loses_nothing(tmp_path, kept):
    party = Party(8, folder=tmp_path / "running")
    party.play_round()
    party.ring()
    party.roll(1, "bunco")
    party.store.wait_for_backup()
    card = shutil.copytree(party.store.folder, tmp_path / "card")
    wal = (card / "hub.db-wal").read_bytes()
    (card / "hub.db-wal").write_bytes(wal[: int(len(wal) * kept)].ljust(len(wal), b"\0"))
    with closing(Store(card)) as store:
        assert Hub(store).night == party.night
        assert bool(store.troubles) == (kept < 1)


@pytest.mark.parametrize("rotten", [b'"volume"; 7', b'"volume"\xff 7'])
def test_a_setting_that_has_rotted_is_mended_from_the_backups(tmp_path, rotten):
    party = Party(4, folder=tmp_path)
    party.hub.set_levels(brightness=5, volume=7)
    party.store.close()
    rot(tmp_path / "hub.db", b'"volume": 7', rotten)
    party.restart()
    assert party.hub.levels["volume"] == 7


def test_a_damaged_backup_is_passed_over_for_an_older_one(tmp_path):
    party = Party(8, folder=tmp_path)
    party.restart()
    party.play_round()
    party.store.back_up()
    party.store.close()
    before = party.night
    scribble(tmp_path / "hub.db")
    scribble(max((tmp_path / "backups").glob("hub-*.db")))
    party.restart()
    assert party.night == before


def test_damage_in_mid_night_is_mended_without_a_restart(room):
    party, _, _, low = room
    low.do("roll", dice=[1, 3, 4])
    party.restart()
    room[1].plug_in()
    party.store._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    scribble(party.store.folder / "hub.db")
    party.store._db.execute("PRAGMA shrink_memory")
    low.do("roll", dice=[1, 3, 4])
    low.resend()
    assert low.view.points == (2, 0)
    assert "rebuilt" in party.hub.troubles[0]


@pytest.fixture
def club(tmp_path):
    """A stopped hub's folder, with four members and two nights."""
    with closing(Store(tmp_path)) as store:
        members = [Roster(store).add(name) for name in ("Adaline", "Bea", "Cora", "Dot")]
        play_night(store, members, "2027-01-15", "Hats")
        store.back_up()
        play_night(store, members, "2027-02-19", "Masks")
    return tmp_path


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE entries SET event = replace(event, '\"winners\":0', '\"winners\":1')",
        "UPDATE entries SET event = replace(event, 'Hats', 'Cats')",
        "DELETE FROM entries WHERE n > 20",
        "DELETE FROM nights WHERE number = 1",
        "UPDATE members SET name = 'Edaline' WHERE id = 1",
        "UPDATE members SET name = CAST(x'c1' AS TEXT) WHERE id = 1",
        "UPDATE parts SET checksum = checksum + 1",
        "DROP TABLE replies",
    ],
)
def test_damage_that_sqlite_cannot_see_is_never_shown(club, statement):
    truth = records(club)
    tamper(club / "hub.db", statement)
    assert records(club) == truth
    with closing(Store(club)) as store:
        hub = Hub(store)
        store.wait_for_backup()
        hub.tick()
        assert "Nothing is missing" in hub.troubles[0]
    lose_the_backups(club)
    assert records(club) == truth


def test_a_name_that_rots_under_a_running_hub_is_never_shown(club):
    with closing(Store(club)) as store:
        under_a_running_hub(store, lambda path: rot(path, b"Adaline", b"Edaline"))
        assert Roster(store).existing("1").name == "Adaline"


def test_damage_never_replaces_a_sound_backup(club):
    truth = records(club)
    with closing(Store(club)) as store:
        under_a_running_hub(store, lambda path: rot(path, b"Hats", b"Cats"))
        sound = sorted(club.glob("backups/hub-*.db"))
        for _ in range(KEEP + 1):
            store.back_up()
        store.wait_for_backup()
        assert sorted(club.glob("backups/hub-*.db")) == sound
        assert b"Hats" in asyncio.run(store.download()).read()
    assert records(club) == truth


def test_a_database_and_its_only_backup_that_are_damaged_in_different_parts_mend_each_other(club):
    truth = records(club)
    with closing(Store(club)) as store:
        store.back_up(keep=1)
    rot(club / "hub.db", b"Hats", b"Cats")
    rot(max(club.glob("backups/hub-*.db")), b"Masks", b"Casks")
    assert records(club) == truth


def test_a_damaged_line_in_a_journal_costs_the_end_of_one_night_and_she_is_told(club):
    truth = records(club)
    rot(max(club.glob("backups/*.journal")), b"Opened", b"Opined")
    (club / "hub.db").unlink()
    assert records(club) == truth[:1]
    with closing(Store(club)) as store:
        assert "not all be brought back: the night of 2027-02-19" in store.troubles[0]


def test_guests_added_just_before_damage_keep_their_ids(tmp_path):
    party = Party(4, folder=tmp_path)
    guests = [Roster(party.store).add(name, kind="guest") for name in ("Ada", "Bea")]
    meeting = read_schedule(party.store, dt.date(2027, 1, 1)).next
    Replies(party.store, meeting).note(Reply(guests[0], coming=True))
    party.store.close()
    scribble(tmp_path / "hub.db")
    party.restart()
    guests.append(Roster(party.store).add("Cora", kind="guest"))
    assert Roster(party.store).members() == guests
    assert Replies(party.store, meeting).yeses() == [Reply(guests[0], coming=True)]


def test_an_old_night_that_nothing_can_mend_costs_only_itself(club):
    truth = records(club)
    lose_the_backups(club)
    rot(club / "hub.db", b"Hats", b"Cats")
    assert records(club) == truth[1:]
    assert "Left out" in export(club).stderr


def test_a_member_whom_nothing_can_mend_gets_her_name_from_her_nights(club):
    lose_the_backups(club)
    tamper(club / "hub.db", "UPDATE members SET name = 'Edaline' WHERE id = 1")
    with closing(Store(club)) as store:
        assert Roster(store).existing("1").name == "Adaline"
        assert "the roster" in store.troubles[0]


def test_a_night_that_no_backup_can_mend_does_not_keep_the_hub_from_starting(club):
    lose_the_backups(club)
    rot(club / "hub.db", b"Masks", b"Casks")
    with closing(Store(club)) as store:
        hub = Hub(store)
        assert (hub.night, "Restore a backup" in hub.troubles[0]) == (None, True)
        hub.new_night(OVIEDO)


def test_a_hub_that_loses_tonight_while_running_writes_nothing_on_top_of_it(tmp_path):
    party = Party(4, folder=tmp_path)
    party.store.wait_for_backup()
    lose_the_backups(tmp_path)
    under_a_running_hub(party.store, lambda path: rot(path, b"Opened", b"Opined"))
    assert asyncio.run(nights_played(party.store)) == []
    with pytest.raises(Refused, match="Try that again"):
        party.do(ev.Paused())
    party.wait(1)
    assert party.night is None

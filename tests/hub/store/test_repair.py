"""Damage is noticed wherever it falls, and costs nothing that a backup or journal holds."""

import asyncio
import shutil
from contextlib import closing

import pytest

from bunco_hub.club import Roster
from bunco_hub.club.history.standings import nights_played
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO, Refused
from bunco_hub.rules import events as ev
from bunco_hub.store import Store
from bunco_hub.store.backups import KEEP
from bunco_sim.trials.backups import backup_of, restore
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


@pytest.mark.parametrize("kept", [slice(0), slice(4096, None)], ids=["emptied", "beheaded"])
def test_with_no_backups_the_evening_is_still_found_in_sqlites_own_log(tmp_path, kept):
    party = Party(4, folder=tmp_path / "running")
    party.play_round()
    party.store.wait_for_backup()
    lose_the_backups(card := shutil.copytree(party.store.folder, tmp_path / "card"))
    (card / "hub.db").write_bytes((card / "hub.db").read_bytes()[kept])
    with closing(Store(card)) as store:
        assert Hub(store).night == party.night


@pytest.mark.parametrize("rotten", [b'"volume";7', b'"volume"\xff7'])
def test_a_setting_that_has_rotted_is_mended_from_the_backups(tmp_path, rotten):
    party = Party(4, folder=tmp_path)
    party.hub.set_levels(brightness=5, volume=7)
    party.store.close()
    rot(tmp_path / "hub.db", b'"volume":7', rotten)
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
        store.wait_for_backup()  # so that the second night is in the journal alone
        play_night(store, members, "2027-02-19", "Masks")
    return tmp_path


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE entries SET line = CAST(replace(line, 'Hats', 'Cats') AS BLOB)",
        "UPDATE entries SET line = CAST(line AS TEXT) WHERE id = 9",
        "UPDATE entries SET id = -id WHERE id = 9",
        "DELETE FROM entries WHERE id > 20",
        "DELETE FROM records WHERE kind = 'night'",
        "DELETE FROM records WHERE instr(line, CAST('Adaline' AS BLOB))",
        "DROP TABLE records",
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
        assert Roster(store).named("Adaline")


def test_damage_never_replaces_a_sound_backup(club):
    truth = records(club)
    with closing(Store(club)) as store:
        under_a_running_hub(store, lambda path: rot(path, b"Hats", b"Cats"))
        sound = sorted(club.glob("backups/hub-*.db"))
        for _ in range(KEEP + 1):
            store.back_up()
        store.wait_for_backup()
        assert sorted(club.glob("backups/hub-*.db")) == sound
        assert b"Hats" in backup_of(store)
    assert records(club) == truth


def test_a_database_and_its_only_backup_that_are_damaged_in_different_parts_mend_each_other(club):
    truth = records(club)
    with closing(Store(club)) as store:
        store.leave_no_traces()
    rot(club / "hub.db", b"Hats", b"Cats")
    rot(max(club.glob("backups/hub-*.db")), b"Masks", b"Casks")
    assert records(club) == truth


def told_on_starting(folder):
    with closing(Store(folder)) as store:
        hub = Hub(store)
        store.wait_for_backup()
        hub.tick()
        return " ".join(hub.troubles)


def test_a_damaged_line_in_a_journal_costs_the_end_of_one_night_and_she_is_told(club):
    truth = records(club)
    rot(max(club.glob("backups/*.journal")), b"Opened", b"Opined")
    (club / "hub.db").unlink()
    assert records(club) == truth[:1]
    assert "brought back: the end of the night of 2027-02-19." in told_on_starting(club)


@pytest.mark.parametrize("kept", [0, 0.1, 0.5, 0.9])
def test_with_half_a_journal_and_no_database_it_claims_only_what_it_knows(club, kept):
    truth, journal = records(club), max(club.glob("backups/*.journal"))
    journal.write_bytes(journal.read_bytes()[: int(kept * journal.stat().st_size)])
    (club / "hub.db").write_bytes(b"")
    for _ in range(2):  # a restart does not make it forget
        told = told_on_starting(club)
        assert "cannot tell how much" in told and "Nothing is missing" not in told
    assert records(club)[0] == truth[0]


@pytest.mark.parametrize("lost", [slice(-4096, None), slice(0, 4096)], ids=["end", "start"])
def test_with_no_backups_what_can_be_read_is_kept_and_the_loss_is_named(club, lost):
    truth, content = records(club), bytearray((club / "hub.db").read_bytes())
    lose_the_backups(club)
    del content[lost]
    (club / "hub.db").write_bytes(content)
    told = told_on_starting(club)
    with closing(Store(club)) as store:
        assert len(Roster(store).members()) == 4
    assert records(club)[0] == truth[0]
    if lost.start:
        assert "brought back: the end of the night of 2027-02-19." in told
    else:
        assert records(club) == truth and "Nothing is missing" in told


def test_every_night_that_is_lost_is_counted(club):
    lose_the_backups(club)
    tamper(club / "hub.db", "PRAGMA secure_delete = ON; DELETE FROM entries")
    assert "brought back: 2 whole nights." in told_on_starting(club)


def test_an_emptied_database_with_no_backups_is_not_taken_for_a_new_club(club):
    with closing(Store(club)) as store:
        truth, downloaded = records(club), backup_of(store)
    lose_the_backups(club)
    (club / "hub.db").write_bytes(b"")
    assert "No night or member could be read" in told_on_starting(club)
    with closing(Store(club)) as store:
        restore(Hub(store), downloaded)
    assert (records(club), told_on_starting(club)) == (truth, "")


def test_a_downloaded_backup_makes_good_what_a_repair_could_not(club):
    with closing(Store(club)) as store:
        truth, downloaded = records(club), backup_of(store)
        members = Roster(store).members()
    lose_the_backups(club)
    for text in (b"Hats", b"Opened", b'{"name":"Adaline"'):
        rot(club / "hub.db", text, text.upper())
    with closing(Store(club)) as store:
        assert "1 whole night" in store.troubles[0]
        restore(Hub(store), downloaded)
        assert (Roster(store).members(), store.troubles) == (members, [])
    assert records(club) == truth


def test_an_old_night_that_nothing_can_mend_costs_only_itself(club):
    truth = records(club)
    lose_the_backups(club)
    rot(club / "hub.db", b"Hats", b"Cats")
    assert records(club) == truth[1:]
    assert "Left out" in export(club).stderr


def test_a_member_whom_nothing_can_mend_gets_her_name_from_her_nights(club):
    lose_the_backups(club)
    rot(club / "hub.db", b'{"name":"Adaline"', b'{"name":"Edaline"')
    with closing(Store(club)) as store:
        assert Roster(store).named("Adaline")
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
    assert not party.night.opened

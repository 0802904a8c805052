"""A restore is checked in full, and need not cost the nights played since."""

import asyncio
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from bunco_hub.club import Roster
from bunco_hub.club.history.standings import nights_played
from bunco_hub.hub import Hub
from bunco_hub.rules import Refused
from bunco_hub.store import Store
from tests.hub.club.past import play_night
from tests.hub.party import Party
from tests.hub.store.cards import (
    scribble,
    tamper,
    under_a_running_hub,
)


def test_a_backup_whose_night_is_unreadable_changes_nothing(room):
    party = room[0]
    with pytest.raises(Refused, match="Nothing changed"):
        party.hub.restore(party.store.export().replace(b"Began", b"Begun"))
    assert party.store.night(party.hub.night_id) == party.night


def test_a_backup_restores_on_another_machine_and_keeps_what_was_there(room, tmp_path):
    party = room[0]
    other = Party(4, folder=tmp_path / "other")
    other.hub.restore(party.store.export(), keep_later=False)
    other.restart()
    assert (other.night, other.hub.devices.at(1).id) == (party.night, "low")
    assert (tmp_path / "other/backups/before-restore-1.db").exists()


@pytest.mark.parametrize("cut", [0, 50, 9000])
def test_a_file_that_is_no_backup_changes_nothing(room, cut):
    party = room[0]
    before = party.night
    with pytest.raises(Refused, match="Nothing changed"):
        party.hub.restore(party.store.export()[:cut])
    assert party.store.night(party.hub.night_id) == before


def club_of(store, *names):
    return [Roster(store).add(name) for name in names]


def winners(store):
    nights = asyncio.run(nights_played(store))
    return [(str(night.day), max(night.results, key=lambda r: r.buncos).name) for night in nights]


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "club")) as store:
        yield store


@pytest.fixture
def january(store):
    play_night(store, club_of(store, "Ada", "Bea", "Cora", "Dot"), "2027-01-15", "Hats")
    return store.export()


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE entries SET event = replace(event, 'Hats', 'Cats')", "night of 2027-01-15 is dam"),
        ("UPDATE members SET name = 'Eda' WHERE id = 1", "the roster is damaged"),
        ("DROP TABLE replies", "table of replies is missing"),
        ("PRAGMA user_version = 999", "newer release"),
    ],
)
def test_a_damaged_backup_is_refused_with_its_cause(store, january, tmp_path, statement, cause):
    play_night(store, Roster(store).members(), "2027-02-19")
    (backup := tmp_path / "backup.db").write_bytes(store.export())
    tamper(backup, statement)
    with pytest.raises(Refused, match=cause):
        Hub(store).restore(backup.read_bytes())
    assert len(winners(store)) == 2
    assert not list(store.folder.glob("*.passing"))


def test_last_months_backup_keeps_tonight_and_its_guests(store, january):
    regulars = Roster(store).members()
    tonight = play_night(store, [*club_of(store, "Eve"), *regulars[:3]], "2027-02-19", rounds=2)
    absent = Roster(store).add("Fay")
    hub = Hub(store)
    before = hub.night
    hub.restore(january)
    assert (hub.night_id, hub.night) == (tonight, before)
    assert winners(store) == [("2027-01-15", "Ada"), ("2027-02-19", "Eve")]
    assert Roster(store).named("Eve") and not Roster(store).named("Fay")
    assert int(Roster(store).add("Gail").id) > int(absent.id)


def test_on_a_hub_that_was_set_up_afresh_nobody_inherits_anothers_night(january, tmp_path):
    with closing(Store(tmp_path / "new")) as store:
        play_night(store, club_of(store, "Dot", "Eve", "ada", "Bea"), "2027-02-19")
        Hub(store).restore(january)
        assert winners(store) == [("2027-01-15", "Ada"), ("2027-02-19", "Dot")]
        tonight = asyncio.run(nights_played(store))[-1].results
        assert {r.player for r in tonight} == {
            Roster(store).named(name).id for name in ("Ada", "Bea", "Dot", "Eve")
        }
        assert len(Roster(store).members()) == 5


def test_a_newer_backup_found_later_gives_nobody_a_guests_night(store, january, tmp_path):
    play_night(store, [*club_of(store, "Eve"), *Roster(store).members()[:3]], "2027-02-19")
    with closing(Store(tmp_path / "new")) as new:
        Hub(new).restore(january)
        play_night(new, [*club_of(new, "Fay"), *Roster(new).members()[:3]], "2027-03-19")
        Hub(new).restore(store.export())
        assert [name for _, name in winners(new)] == ["Ada", "Eve", "Fay"]


def test_a_newcomer_with_a_members_former_name_stays_herself(store, january):
    roster = Roster(store)
    ada, *others = roster.members()
    roster.edit(ada.id, name="Ada M", kind="regular", email="", phone="", address="", hosts=True)
    players = [roster.add("Ada"), roster.existing(ada.id), *others[:2]]
    play_night(store, players, "2027-02-19")
    hub = Hub(store)
    before = hub.night
    hub.restore(january)
    assert hub.night == before
    tonight = asyncio.run(nights_played(store))[-1].results
    assert {result.player for result in tonight} == {player.id for player in players}


def test_the_devices_do_not_double_a_night_that_is_kept(room, january):
    party, _, _, low = room
    low.do("roll", dice=[1, 3, 4])
    party.hub.restore(january)
    low.resend()
    low.do("roll", dice=[1, 3, 4])
    assert low.view.points == (2, 0)


def test_a_restored_hub_is_repaired_from_its_new_history(store, january):
    play_night(store, Roster(store).members(), "2027-02-19")
    Hub(store).restore(january, keep_later=False)
    under_a_running_hub(store, scribble)
    assert winners(store) == [("2027-01-15", "Ada")]


def test_a_power_cut_in_mid_restore_loses_nothing(store, january, tmp_path, monkeypatch):
    play_night(store, Roster(store).members(), "2027-02-19")
    hub, replace_file = Hub(store), Path.replace

    def cut(path, to):
        if to == store.folder / "hub.db":
            shutil.copytree(store.folder, tmp_path / "cut")
        return replace_file(path, to)

    monkeypatch.setattr(Path, "replace", cut)
    hub.restore(january)
    with closing(Store(tmp_path / "cut")) as after:
        assert len(winners(after)) == 2

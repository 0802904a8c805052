"""A restore is a union: no night is dropped, and nobody's results move to another person."""

import asyncio
import shutil
from contextlib import closing

import pytest
from click.testing import CliRunner

from bunco_cli import main
from bunco_hub.club import Roster
from bunco_hub.club.history.standings import nights_played
from bunco_hub.club.roster.members import Member
from bunco_hub.hub import Hub
from bunco_hub.nights.names import take_off_names
from bunco_hub.rules import Refused
from bunco_hub.rules import events as ev
from bunco_hub.store import Store, database
from bunco_sim.trials.backups import backup_of, restore
from tests.hub.club.past import play_night
from tests.hub.party import BD, Party
from tests.hub.store.cards import holding, records, rot, scribble, tamper, under_a_running_hub
from tests.hub.store.clubs import change, club_of, new_hub


def winners(store):
    nights = asyncio.run(nights_played(store))
    return [(str(night.day), max(night.results, key=lambda r: r.buncos).name) for night in nights]


def names(store):
    return [member.name for member in Roster(store).members(retired=True)]


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path / "club")) as store:
        yield store


@pytest.fixture
def january(store):
    play_night(store, club_of(store, "Ada", "Bea", "Cora", "Dot"), "2027-01-15", "Hats")
    return backup_of(store)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda path: rot(path, b"Opened", b"Opined"), "night of 2027-01-15 is damaged"),
        (lambda path: rot(path, b'{"name":"Ada"', b'{"name":"Eda"'), "the roster is damaged"),
        (lambda path: tamper(path, "DROP TABLE entries"), "is damaged"),
        (lambda path: tamper(path, "PRAGMA user_version = 999"), "newer release"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
        (lambda path: path.write_bytes(b""), "not a Bunco backup"),
    ],
)
def test_a_damaged_backup_is_refused_with_its_cause(january, tmp_path, damage, cause):
    (backup := tmp_path / "backup.db").write_bytes(january)
    damage(backup)
    with closing(Store(tmp_path / "new")) as new:
        with pytest.raises(Refused, match=f"{cause}.*Nothing changed"):
            restore(Hub(new), backup.read_bytes())
        assert (new.shelves, list(new.folder.glob("*.passing*"))) == ({}, [])


def test_last_months_backup_takes_nothing_back(store, january):
    ada, *others = Roster(store).members()
    store.put("left_out", store.night_ids()[0], True)
    change(store, ada, name="Ada M")
    play_night(store, [*club_of(store, "Ada"), *others], "2027-02-19", rounds=2)
    before = backup_of(store)
    assert restore(Hub(store), january) == []
    assert backup_of(store) == before


def test_a_night_that_was_played_on_in_two_ways_is_kept_as_two():
    old, new = Party(4), Party(4)
    old.play_round()
    new.move_to(backup_of(old.store))
    old.play_round()
    old.finish()
    new.do(ev.Dated(date="2027-02-19"))
    for _ in range(3):
        new.play_round(BD)
    tonight = new.night
    assert "kept as two: January 15, 2027." in restore(new.hub, backup_of(old.store))[0]
    assert new.night == tonight
    assert "kept as two: February 19, 2027." in restore(old.hub, backup_of(new.store))[0]
    for party, other in ((old, new), (new, old)):
        assert restore(party.hub, backup_of(other.store)) == []
        nights = map(party.store.night, party.store.night_ids())
        assert sorted(len(night.played) for night in nights) == [2, 4]


def test_a_later_backup_carries_a_night_on():
    old, new = Party(4), Party(4)
    new.move_to(backup_of(old.store))
    old.play_round()
    assert "gain their later play" in restore(new.hub, backup_of(old.store))[0]
    assert (new.night, len(new.store.night_ids())) == (old.night, 1)


def test_so_does_one_in_which_only_the_hub_has_acted_since():
    old, new = Party(4), Party(4)
    new.move_to(backup_of(old.store))
    old.hub.act(ev.Paused(), by="hub")
    restore(new.hub, backup_of(old.store))
    assert new.night == old.night


def test_play_goes_on_during_a_restore_and_none_of_it_is_lost(mocker):
    old, new = Party(4), Party(4)
    new.move_to(backup_of(old.store))
    old.play_round()
    stage = new.store.stage

    def ring_meanwhile(entries):
        stage(entries)
        if new.night.stage == "seated":
            new.do(ev.Paid(player="P1"))
            new.ring()

    mocker.patch.object(new.store, "stage", ring_meanwhile)
    restore(new.hub, backup_of(old.store))
    assert list(map(new.store.night, sorted(new.store.night_ids()))) == [new.night, old.night]
    assert new.night.players["P1"].paid


def test_a_guest_on_one_hub_is_not_a_merged_entry_on_the_other(store, january):
    new = new_hub(january)
    ada, *others = Roster(store).members()
    Roster(store).merge(Roster(store).add("Adaline").id, ada.id)
    play_night(new, [*club_of(new, "Zoe"), *others], "2027-02-19")
    restore(Hub(new), backup_of(store))
    assert winners(new) == [("2027-01-15", "Ada"), ("2027-02-19", "Zoe")]


def test_names_are_matched_as_the_roster_matches_them(store):
    play_night(store, club_of(store, "Édith", "O'Dell"), "2027-01-15")
    new = new_hub()
    play_night(new, club_of(new, "ODell", "Edith", "Fay"), "2027-02-19")
    news = restore(Hub(new), backup_of(store))
    assert "Taken to be one person" in news[1] and "ODell and O'Dell" in news[1]
    assert names(new) == ["Edith", "Fay", "ODell"]
    assert winners(new) == [("2027-01-15", "Edith"), ("2027-02-19", "ODell")]


def test_two_of_a_name_whom_one_hub_knew_apart_stay_two(store, january):
    new = new_hub(january)
    ada, *others = Roster(store).members()
    change(store, ada, name="Eve")
    play_night(new, [*club_of(new, "Eve"), ada, *others[:2]], "2027-02-19")
    restore(Hub(new), backup_of(store))
    assert {name for _, name in winners(new)} == {"Eve", "Eve (2)"}


def test_details_deleted_on_one_hub_leave_the_other_whatever_it_did_since(store, january):
    ada = Roster(store).named("Ada")
    change(store, ada, email="ada@example.com")
    other = new_hub(backup_of(store))
    Roster(other).forget(ada.id)
    change(store, ada, phone="407-555-0101")
    restore(Hub(other), backup_of(store))
    restore(Hub(store), backup_of(other))
    store.wait_for_backup()
    assert Roster(other).named("Ada").email is None
    assert holding(store.folder, "ada@example.com") == []


def test_a_name_taken_off_on_one_hub_leaves_the_others_files_and_doubles_no_night(store, january):
    ada, other = Roster(store).named("Ada"), new_hub(january)
    Roster(other).forget(ada.id, name_too=True)
    for _ in range(2):  # later, and more often
        Roster(store).forget(ada.id)
    play_night(store, Roster(store).members(), "2027-02-19")
    mine = backup_of(store)
    restore(Hub(store), backup_of(other))
    restore(Hub(other), mine)
    store.wait_for_backup()
    assert holding(store.folder, "Ada") == [] and b"Ada" not in backup_of(other)
    assert [name for _, name in winners(store) + winners(other)] == ["Former player 1"] * 4
    assert restore(Hub(store), mine) == []


def test_the_trays_rolls_still_count_once_a_name_is_taken_off_in_mid_round(room):
    party, _, _, low = room
    low.do("roll", dice=[1, 3, 4])
    low.note("roll", dice=[1, 3, 4])  # on its way
    (roster := Roster(party.store)).keep(Member("P5", "Eve", "regular"))
    roster.forget("P5", name_too=True)
    asyncio.run(take_off_names(party.hub.ledger, party.store.night_ids()))
    low.report()
    low.do("roll", dice=[1, 3, 4])
    party.restart()
    assert (party.game(1).points, party.night.name("P5")) == ((3, 0), "Former player 0")
    assert not party.night.early_arrivals


def test_a_name_that_was_put_back_stays(store, january):
    ada = Roster(store).named("Ada")
    Roster(store).forget(ada.id, name_too=True)
    nameless = backup_of(store)
    change(store, ada, name="Ada M")
    restore(Hub(store), nameless)
    assert "Ada M" in names(store)


@pytest.mark.parametrize("how", ["forget", "delete"])
def test_details_deleted_here_do_not_come_back_by_a_merge_made_there(store, january, how):
    twin = Roster(store).add("Adaline", email="ada@example.com")
    other = new_hub(backup_of(store))
    getattr(Roster(store), how)(twin.id)
    Roster(other).merge(twin.id, Roster(other).named("Ada").id)
    theirs = backup_of(other)
    restore(Hub(other), backup_of(store))
    restore(Hub(store), theirs)
    store.wait_for_backup()
    assert holding(store.folder, "ada@example") == [] and not Roster(other).named("Ada").email
    assert restore(Hub(store), theirs) == []


def test_details_deleted_there_after_a_merge_leave_the_files_here(store):
    twin = Roster(store).add("Adaline", email="ada@example.com")
    roster = Roster(other := new_hub(backup_of(store)))
    roster.merge(twin.id, roster.add("Ada").id)
    roster.forget(roster.named("Ada").id)
    restore(Hub(store), backup_of(other))
    store.wait_for_backup()
    assert holding(store.folder, "ada@example") == []


def test_renaming_people_on_each_hub_does_not_double_the_last_night(store, january):
    other = new_hub(january)
    for each, was, now in ((store, "Ada", "Ada M"), (other, "Bea", "Trixie")):
        change(each, Roster(each).named(was), name=now)
        Hub(each).follow_roster()
    theirs = backup_of(other)
    for hub, backup in ((Hub(other), backup_of(store)), (Hub(store), theirs)):
        restore(hub, backup)
        assert winners(hub.store) == [("2027-01-15", "Ada M")]
        assert [her.name for her in hub.night.players.values()][:2] == ["Ada M", "Trixie"]


def test_history_follows_a_log_that_a_restore_changed_but_left_as_long(store, january):
    other, ada = Hub(new_hub(january)), Roster(store).named("Ada")
    Hub(store).act(ev.Renamed(player=ada.id, name="A"))
    other.act(ev.Paid(player=ada.id, paid=False))
    (before,) = asyncio.run(nights_played(store))
    restore(Hub(store), backup_of(other.store))
    (after,) = asyncio.run(nights_played(store))
    assert before.in_cents - after.in_cents == 500


def test_a_calendars_revisions_never_go_back(store):
    store.put("calendar_event", "2027-01", {"revision": 3})
    (other := new_hub()).put("calendar_event", "2027-01", {"revision": 1})
    restore(Hub(store), backup_of(other))
    assert store.get("calendar_event", "2027-01") == {"revision": 3}


def test_the_trays_do_not_double_tonight(room, january):
    party, _, _, low = room
    low.do("roll", dice=[1, 3, 4])
    restore(party.hub, january)
    low.resend()
    low.do("roll", dice=[1, 3, 4])
    assert low.view.points == (2, 0)


def test_trays_that_met_the_new_hub_before_its_backup_still_refill_it(room):
    party, wire, _, low = room
    backup = backup_of(party.store)
    low.do("roll", dice=[1, 3, 4])
    party.move_to(backup_of(Store(None)))
    wire.device("low")  # which puts it at the Head Table
    low.resend()
    restore(party.hub, backup)
    low.resend()
    assert (party.game(1).points, party.hub.troubles) == ((1, 0), [])


def test_what_was_restored_is_backed_up(january, tmp_path):
    with closing(Store(tmp_path / "new")) as new:
        restore(Hub(new), january)
        under_a_running_hub(new, scribble)
        assert winners(new) == [("2027-01-15", "Ada")]


def test_a_restore_that_is_cut_short_at_any_write_leaves_the_old_club_or_the_new(
    store, january, tmp_path, mocker
):
    other = new_hub()
    for date in ("2027-02-19", "2027-03-19"):
        play_night(other, Roster(other).members() or club_of(other, "Eve", "Fay"), date)
    backup, write, cuts = backup_of(other), database.write, []

    def cut():
        store.wait_for_backup()
        cuts.append(shutil.copytree(store.folder, tmp_path / str(len(cuts))))

    before, hub = (records(store.folder), names(store)), Hub(store)
    mocker.patch.object(database, "write", lambda *args: (write(*args), cut())[0])
    note = store._files.backups.note
    mocker.patch.object(store._files.backups, "note", lambda commit: (cut(), note(commit)))
    restore(hub, backup)
    mocker.stopall()
    after, found = (records(store.folder), names(store)), []
    for folder in cuts:
        with closing(Store(folder)) as left:
            found.append((records(folder), names(left)))
            assert (left.troubles, list(folder.glob("*.passing"))) == ([], [])
            restore(Hub(left), backup)
        assert records(folder) == after[0]
    assert found[0] == before and found[-1] == after and all(f in (before, after) for f in found)


def test_the_commands_move_a_club_and_say_what_they_did(store, january, tmp_path):
    def bunco(command, folder):
        return CliRunner().invoke(main, [command, str(tmp_path / "club.db"), "--data", str(folder)])

    assert "No hub has kept anything" in bunco("backup", tmp_path / "laptop").output
    assert "Wrote 1 night" in bunco("backup", store.folder).output  # beside a running hub
    assert "Nights added: January 15, 2027." in bunco("restore", tmp_path / "laptop").output
    assert "already has all" in bunco("restore", tmp_path / "laptop").output
    assert records(tmp_path / "laptop") == records(store.folder)
    refused = bunco("restore", store.folder)
    assert refused.exit_code and "Kit page" in refused.output


def test_a_backup_may_have_any_name_and_touches_no_other_file(store, january, tmp_path):
    for name in ("club.new", "club.db"):
        CliRunner().invoke(main, ["backup", str(tmp_path / name), "--data", str(store.folder)])
    assert (tmp_path / "club.new").read_bytes() == (tmp_path / "club.db").read_bytes()

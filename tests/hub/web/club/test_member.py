"""Changes to one person, and what they do to the turns and the nights."""

import json
from dataclasses import replace

import pytest

from bunco_hub.house_rules.saved import club_rules, save_club_rules
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.store import Store
from bunco_sim.trials.backups import backup_of, restore
from tests.hub.club.past import play_night
from tests.hub.store.cards import holding
from tests.hub.taps import resume


@pytest.fixture
def club(roster):
    return [roster.add(name) for name in ("Ada", "Bea", "Cy", "Di", "Eve")]


@pytest.mark.parametrize(
    ("button", "fields", "back", "as_it_was"),
    [
        ("Retire her", {}, "Bring her back", {}),
        ("Save", {"hosts": ""}, "Save", {"hosts": "on"}),
        ("Save", {"kind": "substitute"}, "Save", {"kind": "regular"}),
    ],
    ids=["retires", "stops hosting", "becomes a substitute"],
)
def test_a_hostess_leaves_the_turns_and_comes_back(she, club, button, fields, back, as_it_was):
    before = she.meeting("2027-01").tap("Save", place="The cabin").facts
    she.member("Ada").tap(button, **fields)
    assert "January 15 goes from Ada to Eve and is still at The cabin." in she.text
    assert "Hostess: Eve Where: The cabin" in she.agree().open("/club").text
    assert she.member("Ada").tap(back, **as_it_was).agree().facts == before


@pytest.mark.parametrize(("then", "now"), [("1", "2"), ("2", "1"), ("2", "3")])
def test_she_has_her_turns_back_though_the_number_who_share_has_changed(she, club, then, now):
    if she.usually(together=then).asked:
        she.agree()
    assert len(she.schedule.next.ids) == int(then)
    hers = [m.key for m in she.schedule.upcoming if m.hostesses[0].name == "Ada"]
    she.member("Ada").tap("Retire her").agree()
    she.usually(together=now).agree()
    she.member("Ada").tap("Bring her back").agree()
    assert hers and {she.schedule.meeting(key).hostesses[0].name for key in hers} == {"Ada"}
    assert {len(meeting.ids) for meeting in she.schedule.upcoming} == {int(now)}


def test_deleting_an_entry_names_those_that_were_merged_into_it(she, roster):
    roster.add("Joanne", kind="guest")
    jo = roster.add("Jo", kind="guest")
    she.member("Joanne").tap("Merge", into=jo.id).agree()
    assert (
        "Delete Jo's entry (merged with Joanne)?" in she.member("Jo").tap("Delete this entry").text
    )


def test_pages_that_were_open_during_a_merge_are_stale(she, helper, roster, club):
    zoe = roster.add("Zoe", kind="guest")
    pages = {name: she.member(name).page for name in ("Ada", "Zoe")}
    helper.member("Ada").tap("Merge", into=zoe.id).agree()
    kept = roster.named("Zoe")
    for button in ("Save", "Retire her", "Delete her details", "Delete this entry"):
        she.page = pages["Ada"]
        assert "merged into Zoe" in she.tap(button).text
    she.page = pages["Zoe"]
    assert "Ada is merged into Zoe" in she.tap("Save").text
    assert roster.named("Zoe") == kept


def test_a_merge_can_be_undone(she, roster, club):
    before, zoe = she.meeting("2027-01").tap("Save", theme="Hats").facts, roster.add("Zoe")
    she.member("Ada").tap("Merge", into=zoe.id).agree()
    assert she.undo().facts == before and roster.members() == [*club, zoe]


def test_two_who_played_the_same_night_are_not_merged(she, hub, roster, club):
    play_night(hub.store, club[:4], "2026-12-18", rounds=1)
    she.member("Ada").tap("Merge", into=club[1].id)
    assert "Ada and Bea both played on 2026-12-18" in she.text
    hub.new_night(OVIEDO)
    hub.act(*(ev.CheckedIn(player=member.id, name=member.name) for member in club[3:]))
    assert "Di and Eve are both checked in" in she.member("Di").tap("Merge", into=club[4].id).text
    assert roster.members() == club


def test_only_an_entry_that_is_in_no_night_can_be_deleted(she, hub, roster, club):
    play_night(hub.store, club[1:], "2026-12-18", rounds=1)
    she.open("/club").tap("Ada: Yes")
    assert "goes from Ada to Eve" in she.member("Ada").tap("Delete this entry").text
    assert "0 players" in she.agree().open("/club").text
    assert "Retire her instead" in she.member("Bea").tap("Delete this entry").text
    assert roster.members(retired=True) == club[1:]


def test_deleted_details_are_in_no_file_and_no_listed_change(she, hub, club):
    she.member("Ada").tap("Save", address="12 Oak St", phone="407-555-0101")
    she.meeting("2027-01").tap("Save", place="Behind 12 Oak St")
    she.member("Ada").tap("Delete her details", name_too="on")
    assert "is no longer at Behind 12 Oak St" in she.text
    assert "Ada" not in she.agree().open("/hostess/changes").text
    for file in filter(lambda path: path.is_file(), hub.folder.rglob("*")):
        assert b"Oak St" not in file.read_bytes() and b"555-0101" not in file.read_bytes(), file


def test_her_address_leaves_anothers_meeting_and_an_entry_that_was_undone(she, hub, club):
    she.open("/club/roster").tap("Add her", name="Zoe", kind="guest", email="ada@example.com")
    she.undo()
    she.member("Ada").tap("Save", address="12 Oak St", email="ada@example.com")
    she.meeting("2027-02").tap("Save", place="12 oak st, at the back")
    she.meeting("2027-03").tap("Save", place="112 Oak Street")
    she.member("Ada").tap("Delete her details").agree()
    assert holding(hub.folder, "12 oak st") == holding(hub.folder, "ada@example.com") == []
    assert "112 Oak Street" in she.open("/club/schedule").text


def test_her_name_leaves_every_file_and_her_nights_stay_as_they_were(she, hub, roster, club):
    twin = roster.add("Adaline")
    resume(hub, night := play_night(hub.store, [*club, twin], "2026-11-20"))
    roster.merge(twin.id, club[0].id)
    resume(hub, play_night(hub.store, club[:4], "2026-12-18"))
    she.open("/club/history").open("/hostess/nights?earlier")
    she.tap(next(label for label in she.offers if "November 20" in label))  # which saves results
    she.member("Ada").tap("Save", name="Ada M")
    older, games = backup_of(hub.store), hub.store.night(night).round.games
    she.member("Ada M").tap("Delete her details", name_too="on").agree()
    for _ in range(2):
        assert holding(hub.folder, "Ada") == [] and hub.store.night(night).round.games == games
        assert restore(hub, older) == []


def test_a_chair_that_was_fixed_by_her_name_stays_fixed_without_it(she, hub, club):
    night = hub.new_night(replace(OVIEDO, fixed_chairs=("ada", "Bea")))
    hub.act(ev.CheckedIn(player=club[0].id, name="Ada"))
    she.member("Ada").tap("Delete her details", name_too="on").agree()
    assert hub.store.night(night).players[club[0].id].fixed
    assert holding(hub.folder, '"ada"') == []


@pytest.mark.parametrize("typed", ["Zoë Moss", "zoe"])
def test_her_name_leaves_the_saved_rules_and_those_of_a_night_that_she_missed(
    she, hub, roster, club, typed
):
    roster.add("Zoe Moss")
    she.open("/hostess/rules").tap("Save the rules", fixed_chairs=f"{typed}, Bea, Nan")
    hub.new_night(rules := club_rules(hub.store))
    restore(other := Hub(Store(None)), backup_of(hub.store))
    other.new_night(rules)
    older = backup_of(other.store)
    she.member("Zoe Moss").tap("Delete her details", name_too="on")
    assert f"Bea, Nan (it was {typed}," in she.text
    she.agree()
    restore(other, backup_of(hub.store))
    restore(hub, older)
    hub.store.wait_for_backup()
    assert holding(hub.folder, "zoe") == holding(hub.folder, " Moss") == []
    for store in (hub.store, other.store):
        every = [club_rules(store), *(store.night(id_).rules for id_ in store.night_ids())]
        assert [rules.fixed_chairs for rules in every] == [("Bea", "Nan")] * 3


def test_a_fixed_chair_goes_with_a_deleted_entry_unless_another_has_that_name(she, hub, roster):
    for name in ("Jo Lee", "Jo Ng"):
        roster.add(name, kind="guest")
    save_club_rules(hub.store, replace(OVIEDO, fixed_chairs=("Jo",)))
    she.member("Jo Lee").tap("Delete this entry").agree()
    assert club_rules(hub.store).fixed_chairs == ("Jo",)
    she.member("Jo Ng").tap("Delete this entry").agree()
    assert club_rules(hub.store).fixed_chairs == ()


def test_adding_her_cannot_be_undone_once_a_restored_night_names_her(she, hub, roster, club):
    she.add("Zoe").add("Fay")
    restore(other := Hub(Store(None)), backup_of(hub.store))
    play_night(other.store, [roster.named("Zoe"), *club[:3]], "2026-12-18")
    restore(hub, backup_of(other.store))
    (undo,) = (label for label in she.open("/hostess/changes").offers if label.startswith("Undo"))
    she.tap(undo)
    assert roster.named("Zoe") and not roster.named("Fay")


def everywhere(she, hub):
    night = f"night={hub.night_id}"
    paths = ["/player/results", "/hostess/check-in", "/club/history", f"/club/cards?{night}"]
    record = she.open(f"/club/export.json?{night}").page.json()
    return [json.dumps(record), *(she.open(path).text for path in paths)]


@pytest.mark.parametrize("how", ["renamed", "merged", "renamed at the door"])
def test_she_has_one_name_everywhere(she, clock, hub, roster, club, how):
    she.member("Ada").tap("Save", kind="guest").agree()
    resume(hub, play_night(hub.store, club[:4], "2027-01-04"))
    if how == "renamed":
        assert she.member("Ada").tap("Save", name="Zoe").text.count("Ada is now Zoe") == 1
    elif how == "merged":
        zoe = roster.add("Zoe")
        she.member("Ada").tap("Merge", into=zoe.id).agree()
    else:
        she.open(f"/hostess/player?player={club[0].id}").tap("Save", name="Zoe")
    clock.advance(600)  # until the offer to undo it has gone
    assert all("Zoe" in said and "Ada" not in said for said in everywhere(she, hub))
    she.undo()
    assert hub.night.name(club[0].id) == roster.member(club[0].id).name == "Ada"


def test_an_undo_never_gives_two_people_one_name(she, club):
    she.member("Ada").tap("Save", name="Zoe").add("Ada")
    assert "That would put two called Ada on the roster" in she.undo(1).text


def test_a_night_that_is_opened_again_has_todays_names(she, hub, club):
    nights = [play_night(hub.store, club[:4], day) for day in ("2026-11-20", "2026-12-18")]
    resume(hub, nights[1])
    she.member("Ada").tap("Delete her details", name_too="on").agree()
    she.member("Bea").tap("Save", name="Trixie")
    she.open("/hostess/nights?earlier")
    she.tap(next(label for label in she.offers if "November 20" in label))
    assert hub.night_id == nights[0]
    assert [hub.night.name(member.id) for member in club[:2]] == ["Former player 1", "Trixie"]


def test_her_details_leave_every_file_and_so_do_those_of_an_entry_merged_into_hers(she, hub, club):
    she.member("Ada").tap("Save", email="ada@example.com", address="12 Oak St")
    she.meeting("2027-01").tap("Save", place="12 Oak St, at the back")
    she.member("Eve").tap("Save", phone="407-555-0101")
    she.member("Eve").tap("Merge", into=club[0].id).agree()
    older = backup_of(hub.store)
    she.member("Ada").tap("Delete her details").agree()
    for _ in range(2):
        for detail in ("ada@example.com", "12 Oak St", "555-0101"):
            assert holding(hub.folder, detail) == []
        restore(hub, older)

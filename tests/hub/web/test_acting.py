"""Every tap is taken one way: once, from a page that is up to date on it, told, and undoable."""

import re

import pytest

from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.web import create_app
from tests.hub.web.hostess.screen import Screen
from tests.hub.web.looks import words
from tests.hub.web.nights import check_in, finish_round, ring, roll, start

DOOR, CHANGES = "/hostess/check-in", "/hostess/changes"
TAPS = [
    ("/hostess", "Pause"),
    ("/hostess", "Ring the bell"),
    ("/hostess", "Play to the end of this set"),
    (DOOR, "Paid: Ann"),
    (DOOR, "Ann"),
]


@pytest.fixture
def she(hostess):
    return Screen(hostess)


@pytest.fixture
def helper(phone, access):
    client = phone("192.168.1.11")
    client.get(access.sign_in_path)
    return Screen(client).open("/hostess/rounds/signature").tap("Save", name="Jo")


def undo(screen, starting):
    screen.open(CHANGES)
    return screen.tap(next(o for o in screen.offers if o.startswith(f"Undo: {starting}")))


def between_rounds(hub, clock, players=12):
    start(hub, clock, players)
    finish_round(hub, clock)


@pytest.mark.parametrize(("path", "label"), TAPS)
def test_a_page_left_open_on_an_earlier_night_changes_nothing(path, label, she, hub, clock):
    for _ in ("earlier", "tonight"):
        she.open(path)
        start(hub, clock)
        hub.act(ev.LengthSet(rounds=3))
        clock.advance(10)
    before = hub.night
    assert "another night" in she.tap(label).text and hub.night is before


@pytest.mark.parametrize("at", ["", "tonight", "a:b:c:d"])
def test_a_post_that_does_not_say_where_its_page_was_drawn_is_refused(at, hostess, hub, clock):
    start(hub, clock)
    answer = hostess.post("/hostess/pause", data={"paused": "on", "at": at})
    assert "out of date" in words(answer) and not hub.night.paused


@pytest.mark.parametrize("field", [{}, {"ask": ""}, {"agreed": "yes"}, {"agreed": "0"}])
def test_no_field_skips_a_question(field, hostess, hub, clock):
    between_rounds(hub, clock)
    answer = hostess.post("/hostess/length", data={"rounds": "1", **field})
    assert "Yes, go ahead" in words(answer) and hub.night.stage == "seated"


def test_volunteers_on_stale_pages_do_not_hold_each_other_up(she, helper, hub):
    check_in(hub)
    she.open(DOOR), helper.open(DOOR)
    drawn = helper.page
    she.tap("Paid: Ann").tap("Add", name="Zoe")
    for label, typed in (("Paid: Bea", {}), ("Paid: Ann", {}), ("Add", {"name": "Yve"})):
        helper.page = drawn
        assert helper.tap(label, **typed).page.status_code == 200
    assert (hub.night.collected_cents, len(hub.night.players)) == (1000, 10)


def test_a_form_put_right_after_an_error_is_still_stale(she, helper, hub):
    check_in(hub)
    she.open("/hostess/player?player=p0").tap("Save", name="")
    helper.open("/hostess/player?player=p0").tap("Save", name="Anne")
    assert "meanwhile Jo did this: Ann is now Anne." in she.tap("Save", name="Annie").text
    assert "Anne is now Annie." in she.tap("Save", name="Annie").text


def test_unticking_paid_is_told_and_can_be_undone(she, hub):
    check_in(hub)
    assert "Ann has paid her $5." in she.open(DOOR).tap("Paid: Ann").text
    assert "Ann has not paid her $5." in she.tap("Paid: Ann").text
    she.tap("Undo that")
    assert hub.night.collected_cents == 500


def test_a_name_tapped_by_mistake_gets_her_chair_back_after_later_taps(she, hub, clock):
    between_rounds(hub, clock, 11)
    before = hub.night.round.seating
    she.open(DOOR).tap("Eve").tap("Paid: Kay").tap("Eve went home")
    assert hub.night.round.seating != before
    she.tap("Undo that")
    assert hub.night.round.seating == before and hub.night.players["p10"].paid
    assert hub.store.night(hub.night_id) == hub.night


def test_finishing_early_is_asked_by_name_and_can_be_undone(she, hub, clock):
    between_rounds(hub, clock)
    seats = hub.night.round.seating
    question = she.open().tap("Finish now").text
    assert "Finish the night now?" in question and "1 round in place of 24" in question
    assert hub.night.stage == "seated" and "moves" not in question
    she.agree().tap("Undo that")
    assert (hub.night.length, hub.night.round.seating) == (24, seats)
    ring(hub, clock)
    assert "Finish after this round?" in she.open().tap("Finish after this round").text


def test_taking_off_a_paid_guest_who_is_too_late_is_asked(she, hub, clock):
    start(hub, clock, 7, sets=1, targets=(1,))
    hub.act(ev.CheckedIn(player="z", name="Zoe", paid=True))
    assert "give her $5 back" in she.open(DOOR).tap("Zoe too late to play").text
    assert "z" in hub.night.too_late


@pytest.mark.parametrize(("label", "field"), [("Add", "name"), ("Add them all", "names")])
def test_a_typed_name_that_went_home_is_asked_about(label, field, she, hub, clock):
    start(hub, clock)
    hub.act(ev.Left(player="p3"))
    assert "Is this the Dot who went home?" in she.open(DOOR).tap(label, **{field: "dot"}).text
    assert "p3" not in hub.night.here
    she.agree()
    assert "p3" in hub.night.here and len(hub.night.players) == 8


def test_naming_the_team_that_is_behind_is_asked_with_the_score(she, hub, clock):
    start(hub, clock)
    roll(hub, 1, "134", "114", "234", "134", "111")
    ring(hub, clock)
    assert "Eve and Gail, who are behind by 3 to 22" in she.open().tap("Eve and Gail won").text
    assert not hub.night.game(1, 1).done


def test_the_ninth_arrivals_question_names_her_and_the_new_table(she, hub):
    check_in(hub)
    hub.act(hub.drawn_seats())
    question = she.open(DOOR).tap("Add", name="Zoe").text
    assert "Zoe is in: Table 2" in question and "Table 2 is added." in question


def test_recent_changes_say_who_and_outlast_a_restart(she, helper, hub, clock, access, phone):
    start(hub, clock)
    helper.open(DOOR).tap("Paid: Ann")
    she.open(DOOR).tap("Paid: Bea")
    Screen(phone()).open(access.table_path(hub.night_id, 1)).tap("Report only the winners")
    finish_round(hub, clock)
    again = Hub(hub.store, clock)
    client = phone(app=create_app(again, access))
    client.get(access.sign_in_path)
    later = Screen(client).open(CHANGES)
    assert re.findall(r"By (.*?) , in", later.text) == ["Table 1's phone", "the hostess", "Jo"]
    assert "Undone: “Ann has paid her $5.” Ann has not paid" in undo(later, "Ann has paid").text
    assert [player.name for player in again.night.players.values() if player.paid] == ["Bea"]
    undo(later, "Undone: “Ann has paid")
    assert again.night.collected_cents == 1000 and again.store.night(hub.night_id) == again.night


def test_an_undo_names_the_later_change_that_depends_on_it(she, hub):
    hub.new_night(OVIEDO)
    she.open(DOOR).tap("Add", name="Zoe").tap("Paid: Zoe")
    assert "depends on it: “Zoe has paid her $5.”" in undo(she, "Zoe is in").text
    undo(undo(she, "Zoe has paid"), "Zoe is in")
    assert not hub.night.players


def test_an_undo_names_the_round_that_was_played_in_its_chairs(she, hub, clock):
    between_rounds(hub, clock)
    she.open("/hostess/seats").tap("Draw afresh").agree()
    ring(hub, clock)
    assert "round 2 has been played in those chairs" in undo(she, "").text


def test_an_undo_names_the_table_that_has_played_on(she, hub, clock):
    start(hub, clock)
    she.open().tap("Pause").tap("Resume play")
    hub.act(ev.Rolled(**saw(hub.night, 1), dice=(1, 2, 3), tapped=True))
    assert "Table 1 has played on since" in undo(she, "Play goes on").text


def test_undoing_an_old_correction_moves_nobody_in_rounds_played_since(she, hub, clock):
    start(hub, clock)
    roll(hub, 1, "134", "345", "114")
    she.open("/hostess/rounds/1/1").tap("Strike roll 3")
    finish_round(hub, clock)
    ring(hub, clock)
    seats = hub.night.round.seating
    undo(she, "Table 1")
    assert hub.night.game(1, 1).score.points == (1, 2) and hub.night.round.seating == seats


def test_two_who_undo_the_same_change_undo_it_once(she, helper, hub):
    check_in(hub)
    she.open(DOOR).tap("Paid: Ann")
    helper.open(CHANGES)
    undo(she, "Ann has paid")
    assert "undone already" in helper.tap("Undo: Ann has paid her $5.").text


def test_a_table_cannot_undo_what_the_hostess_did(she, guest, hub, clock, access):
    start(hub, clock)
    she.open(DOOR).tap("Ann")
    answer = guest.post(f"{access.table_path(hub.night_id, 0)}/revert", data={"change": "1"})
    assert answer.status_code == 409 and "p0" not in hub.night.here


@pytest.mark.parametrize("put_away", [False, True])
def test_the_new_date_of_a_night_set_up_in_advance_is_told_and_can_be_undone(put_away, she, hub):
    check_in(hub)
    if put_away:
        hub.new_night(OVIEDO)
    she.open("/hostess/nights?earlier")
    she.tap(next(o for o in she.offers if "March 20" in o), date="2026-03-21")
    assert "The night's date is now March 21, 2026." in she.text
    assert ("Resumed: Friday, March 20" in she.text) == put_away
    she.tap("Undo that")
    assert hub.night.date == "2026-03-20"


def test_a_new_pin_is_listed_for_good(she):
    she.open("/hostess/lid-card")
    she.tap(next(o for o in she.offers if "PIN" in o)).agree().open(CHANGES)
    assert "There is a new PIN" in she.text and "For good" in she.text

import json
from base64 import b64encode

import pytest

from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.rules.prizes.cards import card
from bunco_protocol import Ask, Picture
from tests.hub.web.looks import words
from tests.hub.web.nights import ODD_NAME, finish_round, ring, roll, start
from tests.hub.web.scores.stories import close_round, dice, first_round, roll_path, tap

TABLE_1 = "/hostess/rounds/1/1"
MOVE_AGAIN = "Work the moves out again"


def test_that_was_a_four(hub, clock, hostess):
    start(hub, clock)
    roll(hub, 1, "113")
    page = tap(hostess, roll_path(hub, 1, 1, 1), "Save", die_1=4)
    assert hub.night.game(1, 1).points == (1, 0)
    assert "The hostess changed roll 1 from 1-1-3 to 1-3-4." in words(page)


def test_a_struck_roll_stays_on_the_page_and_can_be_restored(hub, clock, hostess):
    start(hub, clock)
    roll(hub, 1, "111")
    page = tap(hostess, TABLE_1, "Strike roll 1")
    assert card(hub.night, "p4").buncos == 0
    page = tap(hostess, page, "Restore roll 1")
    assert card(hub.night, "p4").buncos == 1
    assert "struck roll 1. The hostess restored roll 1." in words(page)


def test_i_won_round_7(hub, clock, hostess):
    start(hub, clock)
    for _ in range(6):
        finish_round(hub, clock)
        ring(hub, clock)
    roll(hub, 0, "134", "345")
    roll(hub, 1, "134", "345", "346")
    close_round(hub, clock)
    ring(hub, clock)
    her, seats = hub.night.game(7, 1).seats[3], hub.night.round.seating
    wins = card(hub.night, her).wins

    assert f"?player={her}" in hostess.get("/hostess/rounds/players").text
    rounds = hostess.get(f"/hostess/rounds/players?player={her}")
    assert "Round 7 Table 1 Lost 0\N{EN DASH}1" in words(rounds)
    assert 'href="/hostess/rounds/7/1"' in rounds.text
    page = tap(hostess, roll_path(hub, 7, 1, 3), "Save", **dice("444"))

    assert card(hub.night, her).wins == wins + 1
    assert hub.night.round.seating == seats
    assert "the win goes to Fay and Hope, in place of Eve and Gail" in words(page)
    assert MOVE_AGAIN not in words(page)


def test_changing_the_dice_and_the_roller_at_once(hub, clock, hostess):
    start(hub, clock)
    roll(hub, 1, "345")
    page = tap(hostess, roll_path(hub, 1, 1, 1), "Save", chair=1, **dice("111"))
    assert card(hub.night, "p5").buncos == 1
    assert "gave roll 1 to Fay" in words(page)


def test_a_change_that_hands_later_rolls_to_others_asks_who_threw_them(hub, clock, hostess):
    start(hub, clock)
    roll(hub, 1, "345", "111")
    page = tap(hostess, roll_path(hub, 1, 1, 1), "Save", **dice("145"))
    assert hub.night.game(1, 1).points == (22, 0)
    page = tap(hostess, page, "No, Fay threw it")
    assert hub.night.game(1, 1).points == (1, 21)
    assert "Who threw" not in words(page)


def test_a_tapped_roll_can_change_hands_without_its_unknown_faces(hub, clock, hostess):
    start(hub, clock)
    hub.act(ev.Rolled(**saw(hub.night, 1), dice=(1, 3, 4), tapped=True))
    tap(hostess, roll_path(hub, 1, 1, 1), "Save", chair=1)
    assert hub.night.game(1, 1).points == (0, 1)
    assert tap(hostess, roll_path(hub, 1, 1, 1), "Save", die_1=1).status_code == 422


def test_what_an_unplugged_table_missed_goes_in_before_the_bell(hub, clock, hostess):
    first_round(hub, clock)
    page = tap(hostess, f"{TABLE_1}/rolls/new", "Add it, then another", chair=1, **dice("113"))
    tap(hostess, page, "Add it", **dice("345"))
    game = hub.night.game(1, 1)
    assert (game.points, game.winners, len(game.score.rolls)) == ((1, 2), 1, 5)


def test_a_roll_added_after_the_end_says_that_it_does_not_count(hub, clock, hostess):
    first_round(hub, clock)
    page = tap(hostess, f"{TABLE_1}/rolls/new", "Add it", before="", **dice("111"))
    assert "it does not count" in words(page)


def test_a_table_that_was_offline_is_closed_and_its_late_rolls_counted(hub, clock, hostess):
    start(hub, clock)
    offline = saw(hub.night, 1)
    roll(hub, 0, "111")
    ring(hub, clock)
    tap(hostess, TABLE_1, "Close the table", winners=1, points_0=2, points_1=7, buncos_1=1, token=3)
    assert (hub.night.stage, hub.night.token_holder) == ("seated", "p7")
    assert card(hub.night, "p5").buncos == 1

    hub.act(ev.Rolled(**offline, dice=(1, 1, 3)))
    assert "Table 1, set 1, round 1 1 late roll" in words(hostess.get("/hostess/rounds"))
    tap(hostess, TABLE_1, "Count the late rolls")
    assert (hub.night.game(1, 1).points, hub.night.game(1, 1).winners) == ((2, 0), 0)


def test_a_result_that_makes_no_sense_keeps_what_was_typed(hub, clock, hostess):
    first_round(hub, clock)
    page = tap(hostess, TABLE_1, "Save the result", winners=1, points_0=12, points_1=3)
    assert "The winners cannot have fewer points." in words(page)
    assert 'value="12"' in page.text
    assert hub.night.game(1, 1).result is None


def test_two_people_cannot_undo_each_other_unawares(hub, clock, hostess, phone, access):
    first_round(hub, clock)
    helper = phone("192.168.1.11")
    helper.get(access.sign_in_path, follow_redirects=False)
    tap(helper, "/hostess/rounds/signature", "Save", name="Zoë")
    path = roll_path(hub, 1, 1, 1)
    her_roll, her_list = hostess.get(path), hostess.get(TABLE_1)
    tap(helper, path, "Save", **dice("114"))

    assert tap(hostess, her_list, "Strike roll 1").status_code == 409
    page = tap(hostess, her_roll, "Save", **dice("156"))
    assert "meanwhile Zoë did this: Table 1, set 1, round 1: roll 1 is now 1-1-4." in words(page)
    assert hub.night.game(1, 1).points == (2, 0)
    tap(hostess, page, "Save")
    assert hub.night.game(1, 1).marks[0].dice == (1, 5, 6)


def test_a_double_tap_adds_one_roll(hub, clock, hostess):
    start(hub, clock)
    page = hostess.get(f"{TABLE_1}/rolls/new")
    answers = [tap(hostess, page, "Add it", **dice("113")).status_code for _ in range(2)]
    assert (answers, hub.night.game(1, 1).points) == ([200, 200], (2, 0))


def test_a_page_from_another_night_changes_nothing(hub, clock, hostess):
    first_round(hub, clock)
    page = hostess.get(TABLE_1)
    first_round(hub, clock)
    assert "another night" in words(tap(hostess, page, "Strike roll 1"))
    assert not hub.night.game(1, 1).corrections


def test_the_moves_are_worked_out_again_only_if_she_asks(hub, clock, hostess):
    first_round(hub, clock)
    assert MOVE_AGAIN not in words(tap(hostess, roll_path(hub, 1, 1, 1), "Save", **dice("114")))
    page = tap(hostess, TABLE_1, "Save the result", winners=1)
    assert hub.night.round.places["p5"][0] == 1
    page = tap(hostess, page, MOVE_AGAIN)
    assert hub.night.round.places["p5"][0] == 0
    assert MOVE_AGAIN not in words(page)

    page = tap(hostess, page, "Withdraw that")
    assert MOVE_AGAIN in words(page)
    ring(hub, clock)
    assert tap(hostess, page, MOVE_AGAIN).status_code == 409


def test_the_tables_own_mending_is_listed_too(hub, clock, hostess):
    start(hub, clock)
    roll(hub, 1, "134", "345")
    hub.act(ev.Undone(**saw(hub.night, 1)), ev.RollClaimed(**saw(hub.night, 1), chair=1))
    hub.act(ev.Swapped(round=1, one=(1, 0), other=(1, 3)))
    page = words(hostess.get(TABLE_1))
    assert "The table pressed UNDO. The table gave its last roll to Fay." in page
    assert "The hostess swapped two chairs." in page


def test_a_result_from_a_tables_phone_is_the_tables_word_and_no_change(
    hub, clock, hostess, guest, access
):
    start(hub, clock)
    hub.act(ev.WinnersOnly(table=1))
    tap(guest, access.table_path(hub.night_id, 1), "Eve and Gail won")
    assert "The table said that Eve and Gail won" in words(hostess.get(TABLE_1))
    assert "1 change" not in words(hostess.get("/hostess/rounds"))
    tap(hostess, TABLE_1, "Save the result", winners=1)
    assert "The hostess said that Fay and Hope won" in words(hostess.get(TABLE_1))
    assert "1 change" in words(hostess.get("/hostess/rounds"))


def test_a_roll_shows_the_picture_that_its_device_kept(hub, clock, hostess, mocker):
    start(hub, clock)
    hub.act(ev.Rolled(**saw(hub.night, 1), dice=(1, 3, 4), picture="tray1/7"))
    path = roll_path(hub, 1, 1, 1) + "/picture"
    assert path in hostess.get(TABLE_1).text
    assert "No picture" in hostess.get(path).text

    def device(topic, payload):
        ask = Ask.decode(payload)
        jpeg = b64encode(b"\xff\xd8 picture " + ask.picture.encode()).decode()
        hub.pictures.receive("tray1", Picture(request=ask.request, jpeg=jpeg).encode())

    hub.send = device
    mocker.patch.object(hub.devices, "get")
    assert hostess.get(path).content == b"\xff\xd8 picture 7"


def test_the_record_keeps_what_was_changed(hub, clock, hostess):
    first_round(hub, clock)
    tap(hostess, TABLE_1, "Strike roll 3")
    download = hostess.get("/hostess/record.json")
    assert "bunco-2026-03-20.json" in download.headers["content-disposition"]
    (change,) = json.loads(download.text)["rounds"][0]["tables"][1]["corrections"]
    assert (change["kind"], change["by"]) == ("Struck", "hostess")


def test_names_stay_text(hub, clock, hostess):
    first_round(hub, clock, ["Ann", "Bea", "Cora", "Dot", ODD_NAME, "Fay", "Gail"])
    tap(hostess, TABLE_1, "Save the result", winners=0)
    paths = ["", "/players", "/players?player=p4", "/1/1", "/1/1/rolls/new"]
    for page in (hostess.get(f"/hostess/rounds{path}") for path in paths):
        assert ODD_NAME in words(page)
        assert "<b>Zoë" not in page.text


@pytest.mark.parametrize("path", ["0/0", "2/0", "1/2", "1/1/rolls/1", "players?player=nobody"])
def test_what_was_never_played_is_not_found(hub, clock, hostess, path):
    first_round(hub, clock)
    assert hostess.get(f"/hostess/rounds/{path}").status_code == 404

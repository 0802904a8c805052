import pytest

from bunco_hub.rules.prizes.cards import card
from tests.hub.web.nights import ring, roll, start

TYPING = "/hostess/rounds/1/1?typing=1"


@pytest.fixture
def low(hub, clock, plug_in):
    """The Head Table has 21. At Table 1, whose device this is, Eve has 2 and is still rolling."""
    start(hub, clock)
    _, low = plug_in("head"), plug_in("low")
    low.do("roll", dice=[1, 1, 4])
    roll(hub, 0, "111")
    return low


def test_a_table_that_never_takes_its_last_roll_is_closed_in_one_tap(she, hub, clock, low):
    ring(hub, clock)
    assert "Waiting for Table 1" in she.open().text
    she.tap_twice("Eve and Gail won")
    assert (hub.night.game(1, 1).points, card(hub.night, "p4").wins) == ((2, 0), 1)
    assert she.next == "Ring to start"


def test_the_wrong_winners_are_mended_and_nobody_moves_until_she_says(she, hub, clock, low):
    ring(hub, clock)
    she.open().tap("Fay and Hope won").agree()
    moves = hub.night.round.seating
    she.tap("Table 1").tap("Save the result", winners="0").tap("Done")
    assert (card(hub.night, "p4").wins, hub.night.round.seating) == (1, moves)
    she.tap("Work the moves out again")
    assert hub.night.round.places["p4"][0] == 0
    assert "Work the moves out again" not in she.offers


def test_a_table_that_has_just_finished_is_not_overruled(she, hub, clock, low):
    ring(hub, clock)
    she.open()
    low.do("heard"), low.do("roll", dice=[3, 4, 5])
    assert "Table 1 has already finished" in she.tap("Fay and Hope won").text
    assert hub.night.game(1, 1).winners == 0


def test_an_offline_table_gets_a_typed_score_and_its_late_rolls_never_leak(she, hub, clock, low):
    low.note("roll", dice=[1, 3, 4]), low.note("roll", dice=[3, 4, 5])
    clock.advance(10)
    ring(hub, clock)
    assert "Table 1 Offline" in she.open().text
    she.tap("Type a score for Table 1")
    she.tap("Close the table", points_0="3", points_1="21", buncos_1="1", token="1")
    assert (card(hub.night, "p5").wins, card(hub.night, "p5").buncos) == (1, 1)
    assert hub.night.token_holder == "p5"

    ring(hub, clock)
    low.resend()
    assert hub.night.round.games[1].points == (0, 0)
    assert "Table 1, set 1, round 1. 2 rolls came in late" in she.open().text
    she.tap("See the rolls").tap("The result is right")
    assert "came in after" not in she.text
    assert (card(hub.night, "p5").wins, card(hub.night, "p5").buncos) == (1, 1)
    assert "Count the late rolls" in she.open(TYPING).offers


def test_a_device_that_was_away_at_the_bell_is_flagged_until_she_has_looked(she, hub, clock, low):
    ring(hub, clock)
    low.do("heard", late=True), low.do("roll", dice=[3, 4, 5])
    assert "Its tray was offline at the bell" in she.open().text
    moves = hub.night.round.seating
    she.tap("See the rolls").tap_twice("The result is right")
    assert she.next == "Ring to start" and "offline at the bell" not in she.text
    assert "Worth a look" not in she.open("/hostess/rounds").text
    assert (hub.night.game(1, 1).points, hub.night.round.seating) == ((2, 0), moves)


def test_a_bunco_rolled_while_she_types_is_not_lost(she, hub, low):
    she.open(TYPING)
    low.do("roll", dice=[1, 1, 1])
    she.tap("Close the table", winners="0")
    assert card(hub.night, "p4").buncos == 1


def test_a_table_closed_by_a_slip_plays_on(she, hub, low):
    she.open(TYPING).tap("Eve and Gail won")
    she.open(TYPING).tap("Withdraw that")
    assert (low.view.now.phase, low.view.points) == ("playing", (2, 0))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"points_0": "7"}, "Type both teams' points, or neither."),
        ({"points_0": "7", "points_1": "7"}, "Choose one of these."),
        ({"points_0": "7", "points_1": "9", "winners": "0"}, "The winners cannot have fewer"),
        ({"points_0": "7", "points_1": "nine"}, "Type a whole number"),
    ],
)
def test_a_score_that_makes_no_sense_is_kept_with_a_message(typed, message, she, hub, low):
    she.open(TYPING).tap("Close the table", **typed)
    assert message in she.text and 'value="7"' in she.page.text
    assert not hub.night.game(1, 1).done


def test_two_people_typing_a_score_cannot_undo_each_other(she, helper, hub, low):
    helper.open(TYPING)
    she.open(TYPING).tap("Close the table", winners="0")
    assert (
        "meanwhile the hostess did this: Table 1, set 1, round 1: the win goes to Eve and Gail."
        in helper.tap("Close the table", winners="1").text
    )
    assert hub.night.game(1, 1).winners == 0


def test_a_table_whose_players_moved_to_a_phone_is_no_longer_flagged(she, hub, clock, low):
    clock.advance(10)
    assert "Offline: Head Table and Table 1." in she.open().text
    she.tap("Table codes")
    path = she.page.text.split('href="/table/')[2].partition('"')[0]
    she.open(f"/table/{path}").tap("No ones")
    assert "Offline: Head Table." in she.open().text


def test_stragglers_among_a_hundred_tables(she, hub, clock, plug_in):
    start(hub, clock, 400)
    hub.devices.assign(plug_in("unplugged").name, 98)
    clock.advance(10)
    for table in range(1, 99):
        roll(hub, table, "134")
    roll(hub, 0, "111")
    ring(hub, clock)
    assert "Waiting for 99 tables" in she.open().text
    she.tap("Close all 97 that have a leader").agree()
    assert "Waiting for 2 tables" in she.text
    she.tap("Table 98 1\N{EN DASH}0 Offline").tap("Iris 24 and Kay 24 won")
    she.tap("Table 99 No score").tap("Nell 24 and Pat 24 won")
    assert [game.winners for game in hub.night.played[0].games[-3:]] == [0, 0, 1]
    assert she.next == "Ring to start"


def test_a_tap_on_another_nights_page_closes_nothing(she, hub, clock, low):
    she.open(TYPING)
    start(hub, clock)
    assert "another night" in she.tap("Eve and Gail won").text
    assert not hub.night.game(1, 1).done

"""Refused throws and moved rolls, as the hostess meets them. Table 1 is Eve, Fay, Gail, Hope."""

from types import SimpleNamespace

import pytest

from bunco_hub.rules import events as ev
from bunco_hub.rules import record
from bunco_hub.rules.phase import saw
from tests.hub.web.looks import words
from tests.hub.web.nights import check_in, finish_round, ring, roll, seat, start
from tests.hub.web.scores.stories import close_round, dice, tap
from tests.hub.wire import Wire

TABLE_1 = "/hostess/rounds/1/1"


@pytest.fixture
def tray(hub):
    wire = Wire(SimpleNamespace(hub=hub))
    wire.device("head")
    return wire.device("low")


def seen(tray, *throws):
    for throw in throws:
        tray.do("roll", dice=list(map(int, throw[:3])), seen_from=throw[3:] or None)


def test_each_refused_throw_is_in_corrections_and_tonight_gives_the_cure(hub, clock, hostess, tray):
    start(hub, clock)
    for number in range(4):
        assert "refused" not in words(hostess.get("/hostess"))
        tray.do("refused", reason="too dark", picture=f"p{number}")
    page = hostess.get(TABLE_1)
    assert words(page).count("Too dark It was a miss Enter the faces") == 4
    assert page.text.count('alt="The tray at refused throw') == 4
    cure = "Table 1: It refused 4 of its last 4 throws: too dark. Bring a lamp closer."
    assert cure in words(hostess.get("/hostess"))
    seen(tray, *["234"] * 13)
    assert "refused" not in words(hostess.get("/hostess"))


def test_an_ignored_again_is_flagged_before_the_moves_and_was_a_miss(
    hub, clock, hostess, guest, tray
):
    start(hub, clock)
    roll(hub, 0, "134", "345")
    tray.do("refused", reason="snatched")
    seen(tray, "111", "234")
    close_round(hub, clock)
    assert hub.night.stage == "seated"
    assert "Table 1, set 1, round 1. The winner could hang on" in words(hostess.get("/hostess"))
    assert "Hostess, check Table 1 first" in words(guest.get("/"))
    page = tap(hostess, TABLE_1, "It was a miss")
    assert "the win goes to Fay and Hope" in words(page)
    assert "said that a refused throw, now roll 1, was a miss." in words(page)
    assert "could hang on" not in words(hostess.get("/hostess"))
    assert record(hub.night)["rounds"][0]["tables"][1]["refused"][0]["settled_as"] == "miss"


def test_she_enters_the_faces_of_a_refused_throw(hub, clock, hostess, tray):
    start(hub, clock)
    tray.do("refused", reason="a reason from a later release")
    path = f"{TABLE_1}/rolls/{hub.night.game(1, 1).marks[0].n}"
    assert tap(hostess, path, "Save").status_code == 422
    page = tap(hostess, path, "Save", **dice("114"))
    assert hub.night.game(1, 1).points == (2, 0)
    assert "Roll 1 · entered" in words(page)


def test_a_placed_roll_is_marked_and_leaves_nothing_to_enter(hub, clock, hostess, tray):
    start(hub, clock)
    tray.do("refused", reason="snatched", picture="p1")
    tray.do("roll", dice=[1, 1, 1], placed=True, picture="p2")
    page = words(hostess.get(TABLE_1))
    assert "Roll 1 · placed" in page and "then laid as they fell" in page
    assert "It was a miss" not in page


def test_corrections_says_what_moved_and_why_and_can_put_it_back(hub, clock, hostess, tray):
    start(hub, clock)
    seen(tray, "134B", "114B")
    assert (
        "Moved rolls 1 and 2 from Eve to Fay, because the camera saw them thrown from chair B. "
        "The score went from 1\N{EN DASH}0 to 0\N{EN DASH}3."
    ) in words(hostess.get(TABLE_1))
    page = tap(hostess, TABLE_1, "Go by the order of play")
    assert hub.night.game(1, 1).points == (3, 0)
    tap(hostess, page, "Go by the camera as well")
    assert hub.night.game(1, 1).points == (0, 3)


def test_a_close_call_is_settled_with_one_tap(hub, clock, hostess, tray):
    start(hub, clock)
    seen(tray, "234A", "111C", "234")
    close_round(hub, clock)
    assert "Roll 2 went to Fay , but may have been Gail 's." in words(hostess.get(TABLE_1))
    page = tap(hostess, TABLE_1, "Gail threw it")
    assert "the win goes to Eve and Gail" in words(page) and "hangs on" not in words(page)


def test_a_shift_is_listed_with_the_changes(hub, clock, hostess, tray):
    start(hub, clock)
    seen(tray, "134", "134", "134")
    tray.do("my_roll", chair="B")
    tray.do("shift", offer=tray.view.shift.n)
    assert "The table shifted the 2 rolls before Fay's to match." in words(hostess.get(TABLE_1))


def test_the_ready_check_says_how_to_teach_a_camera_its_chairs(hub, hostess, tray):
    check_in(hub)
    hub.act(hub.drawn_seats())
    for oriented, asks in ((None, False), (False, True), (True, False)):
        tray.report(health={"oriented": oriented})
        assert ("Press the lit button at chair A" in words(hostess.get("/hostess"))) == asks


def test_tonight_names_a_turned_camera_and_the_rounds_that_it_spoilt(hub, clock, hostess, tray):
    seat(hub)
    for chair in "BCD":
        ring(hub, clock)
        assert "turned round" not in words(hostess.get("/hostess"))
        hit = f"{hub.night.round.target}56{chair}"
        seen(tray, hit, hit, f"456{chair}")
        if chair != "D":
            ring(hub, clock)
            hub.act(ev.BellHeard(**saw(hub.night, 1)))
            finish_round(hub, clock)
    page = words(hostess.get("/hostess"))
    assert "Table 1: Its camera seems to be turned round" in page
    assert page.count("Its camera moved rolls in this round") == 2
    tap(hostess, TABLE_1, "Go by the order of play")
    assert words(hostess.get("/hostess")).count("Its camera moved rolls") == 1

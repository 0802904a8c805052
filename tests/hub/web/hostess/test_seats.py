import pytest

from bunco_hub.rules.prizes.cards import card
from tests.hub.web.nights import check_in, finish_round, ring, roll, seat, start

SEATS = "/hostess/seats"


@pytest.mark.parametrize(
    ("players", "ghosts"), [(9, [1, 1, 1]), (10, [0, 1, 1]), (13, [0, 1, 1, 1])]
)
def test_ghosts_are_spread_and_names_show_at_the_chairs(players, ghosts, she, hub, plug_in):
    check_in(hub, players)
    head = plug_in("head")
    assert f"{len(ghosts)} tables, {sum(ghosts)} ghosts" in she.open().text
    she.tap("Draw the seats")
    assert [seats.count(None) for seats in hub.night.round.seating] == ghosts
    first = hub.night.name(hub.night.round.seating[0][0])
    assert head.view.seats[0].name == first and f"Head Table A {first}" in she.text


def test_a_second_volunteer_does_not_draw_the_seats_again(she, helper, hub):
    check_in(hub)
    helper.open()
    she.open().tap("Draw the seats")
    drawn = hub.night.round.seating
    assert (
        "meanwhile the hostess did this: The seats are drawn." in helper.tap("Draw the seats").text
    )
    assert hub.night.round.seating == drawn
    she.tap("Chairs and tables").tap("Draw again").agree()
    assert hub.night.round.seating != drawn


def test_two_taps_swap_two_chairs_and_the_credit_follows(she, hub, clock):
    start(hub, clock)
    roll(hub, 1, "111")
    she.open(SEATS).tap("A Eve").tap("B Fay").tap_twice("Yes, go ahead")
    assert hub.night.round.seating[1] == ("p5", "p4", "p6", "p7")
    assert [card(hub.night, player).buncos for player in ("p4", "p5")] == [0, 1]


def test_a_swap_found_out_after_the_round_mends_its_wins(she, hub, clock):
    start(hub, clock)
    finish_round(hub, clock)
    moves = hub.night.round.seating
    she.open(SEATS).tap("Last round's seats").tap("A Eve").tap("B Fay").agree()
    assert [card(hub.night, player).wins for player in ("p4", "p5")] == [0, 1]
    assert hub.night.round.seating == moves


def test_a_swap_on_an_old_plan_is_refused(she, hub, clock):
    start(hub, clock)
    she.open(SEATS).tap("A Eve")
    finish_round(hub, clock)
    assert "Look again" in she.tap("B Fay").text
    assert hub.night.played[0].places["p4"] == (1, 0)


def test_a_thirteenth_gets_a_new_table(she, hub, clock):
    start(hub, clock, 12)
    she.open("/hostess/check-in").tap("Add", name="Zoe")
    assert "every chair is taken" in she.text and "Add a table" in she.offers
    assert "No chair for Zoe" in she.open().text
    she.tap("Add a table")
    finish_round(hub, clock)
    assert (len(hub.night.round.games), hub.night.unseated) == (4, [])


def test_the_bottom_table_closes_once_four_have_left(she, hub, clock):
    start(hub, clock, 12)
    assert "Close the bottom table" not in she.open(SEATS).offers
    she.open("/hostess/check-in").tap("Ann").tap("Eve").tap("Iris").tap("June")
    finish_round(hub, clock)
    she.open().tap("Close Table 2").agree()
    assert (len(hub.night.round.games), len(hub.night.round.places)) == (2, 8)
    she.open(SEATS).tap("Add a table").agree()
    assert len(hub.night.round.games) == 3


def test_seats_are_drawn_afresh_at_a_break_and_that_can_be_undone(she, hub, clock):
    start(hub, clock, 24)
    assert "Draw afresh" not in she.open(SEATS).offers
    finish_round(hub, clock)
    moves = hub.night.round.seating
    she.open(SEATS).tap("Draw afresh").agree()
    assert hub.night.round.seating != moves
    she.tap("Back to the usual moves")
    assert hub.night.round.seating == moves


def test_nobody_waits_for_a_pod_on_paper_and_its_cards_come_before_the_prizes(she, hub, clock):
    seat(hub, 24, pod_tables=3)
    she.open(SEATS).tap("Pod 2 on paper").agree()
    ring(hub, clock)
    ring(hub, clock)
    assert "Waiting for 3 tables" in she.open().text
    she.tap("Finish after this round").agree()
    finish_round(hub, clock)
    assert she.open().next == "Type in 12 paper cards"
    assert she.tap(she.next).page.status_code == 200

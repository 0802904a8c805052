"""A club with places, a kitty and one prize to a player, through its pages."""

import pytest
from playwright.sync_api import expect

from bunco_hub.rules import events as ev
from bunco_hub.rules import record
from bunco_hub.rules.prizes.prize import Payout, Prize
from tests.hub.rules.test_prize_order import CLUB
from tests.hub.web.hostess.screen import Screen
from tests.hub.web.looks import faults, words
from tests.hub.web.nights import finish_round, ring, seat

PRIZES, RESULTS = "/hostess/prizes", "/player/results"
NAMES = ["Bea", "Ann", "Liz", "Cat", "Kay", "Dot", "Eve", "Fay", "Gail", "Hope", "Iris", "June"]


def play(hub, clock, buncos=True):
    """Bea and Liz win all four rounds, and Kay three. Kay has two Buncos, and Cat one."""
    seat(hub, NAMES, rules=CLUB)
    hub.act(ev.LengthSet(rounds=4))
    for number in range(1, 5):
        ring(hub, clock)
        cards = record(hub.night)["players"]
        for table, seats in enumerate(hub.night.round.seating):
            names = [hub.night.name(player) for player in seats]
            due = [
                {"Bea": 99, "Liz": 99, "Kay": 20}.get(n, -(cards[n]["wins"] ** 2)) for n in names
            ]
            rolled = tuple({"Kay": 2, "Cat": 1}.get(n, 0) * (buncos and number == 1) for n in names)
            winners = int(sum(due[1::2]) > sum(due[::2]))
            hub.act(ev.ResultSet(round=number, table=table, winners=winners, buncos=rolled))
        ring(hub, clock)


def test_the_right_people_are_paid_in_the_order_listed(hub, clock, hostess):
    play(hub, clock)
    she = Screen(hostess).open(PRIZES)
    assert she.offers.count("Split it") == 1
    assert "$34.50 each" in she.tap("Split it").text
    assert (
        "First and Second $69 Bea ($34.50) and Liz ($34.50) 4 wins "
        "Third $17 Kay 3 wins Most Buncos $10 Cat 1 Bunko Best costume Not chosen yet"
    ) in words(hostess.get(RESULTS))


def test_the_costume_takes_no_prize_from_anyone(hub, clock, hostess):
    play(hub, clock)
    she = Screen(hostess).open(PRIZES)
    assert 'value="p4"' not in she.page.text.partition("Who wins it?")[2]
    she.tap("Give it to her", player="p4")
    she.open(PRIZES).tap("Give it to her", player="p5")
    prizes = record(hub.night)["prizes"]
    assert (prizes["Third"], prizes["Best costume"]) == ({"Kay": 1700}, {"Dot": 0})


def test_a_prize_that_nobody_earned_is_split_among_those_with_none(hub, clock, hostess):
    play(hub, clock, buncos=False)
    she = Screen(hostess).open(PRIZES).tap("Split it")
    assert "Nobody without a prize has earned this. It goes to the kitty" in she.text
    assert "Give it to her" in she.offers
    she.page = hostess.post(f"{PRIZES}/tie", data={"prize": "own-4", "how": "split"})
    assert "Best costume changes from no winner yet to nobody" in she.text
    she.agree()
    assert set(record(hub.night)["prizes"]["Most Buncos"]) == set(NAMES) - {"Bea", "Liz", "Kay"}


def test_she_is_asked_before_an_amount_takes_from_the_kitty(hub, clock, hostess):
    play(hub, clock)
    she = Screen(hostess).open(PRIZES).tap("Save the amounts", own_1="63")
    assert "The money for the kitty goes from $24 to $4." in she.text
    assert record(hub.night)["kept"] == 2400
    she.agree()
    assert record(hub.night)["kept"] == 400


def test_she_is_asked_before_a_settlement_moves_another_prize(hub, clock, hostess):
    even = (Prize("Even", "even", shares=1),)
    seat(hub, 8, one_prize_each=True, prizes=("games", "loser"), own_prizes=even)
    hub.act(ev.LengthSet(rounds=1))
    ring(hub, clock)
    finish_round(hub, clock)
    she = Screen(hostess).open(PRIZES).tap("Split it")
    hub.act(ev.TieSettled(prize="loser", how="split"))
    she.open(PRIZES).tap("Roll-off")
    for face in (6, 1, 1):
        she.page = hostess.post(f"{PRIZES}/tie", data={"prize": "games", "face": face})
    hub.act(ev.Revealed(prizes=("games", "own-1")))
    she.page = hostess.post(f"{PRIZES}/tie", data={"prize": "games", "face": 1})
    assert "Even changes from nobody" in she.text and "Yes, go ahead" in she.offers


def test_a_correction_that_opens_a_tie_again_makes_the_results_not_final(hub, clock, hostess):
    play(hub, clock)
    she = Screen(hostess).open(PRIZES).tap("Split it").tap("Give it to her", player="p5")
    assert "Not final" not in she.open(RESULTS).text
    table, chair = hub.night.rounds[0].places["p1"]
    hub.act(ev.BuncoReported(round=1, table=table, chair=chair))
    assert "Not final: 1 tie still to settle" in she.open(RESULTS).text


def test_prizes_that_were_paid_are_worked_out_again_only_when_she_agrees(hub, clock, hostess):
    play(hub, clock)
    paid = zip(CLUB.all_prizes, (4300, 2600, 1700, 1000, 0), "02546", strict=True)
    hub.act(ev.PaidOut(prizes=tuple(Payout(k, c, None, (f"p{n}",), True) for k, c, n in paid)))
    she = Screen(hostess).open(PRIZES).tap("Work them out again")
    assert "Third changes from Dot ($17) to Kay ($17)." in she.text
    she.agree().tap("Undo that").agree()
    assert record(hub.night)["prizes"]["Third"] == {"Dot": 1700}


@pytest.mark.slow
def test_in_a_browser_one_roll_off_gives_out_both_places(hub, clock, visit):
    play(hub, clock)
    page, board = visit(PRIZES, hostess=True), visit("/")
    assert faults(page) == []
    page.get_by_role("button", name="Roll-off").click()
    for name, face in [("Bea", 2), ("Liz", 5)]:
        expect(board.get_by_text(f"Roll-off: {name} throws")).to_be_visible()
        expect(page.locator(".award .call")).to_contain_text(name)
        page.locator(f"button[name=face][value='{face}']:not([aria-disabled])").click()
    expect(board.locator("#prize-own-1 .winners")).to_have_text("Liz")
    clock.advance(30)  # Second has its drum roll
    expect(board.locator("#prize-own-2 .winners")).to_have_text("Bea")
    expect(page.locator("#award-own-2")).to_contain_text("$26")

    expect(page.get_by_label("Who wins it?")).not_to_contain_text("Kay")
    page.get_by_label("Who wins it?").select_option(label="Dot")
    page.get_by_role("button", name="Give it to her").click()
    expect(page.locator("#award-own-5 .who-won")).to_have_text("Dot")
    page.get_by_text("Amounts: a pot of").click()
    page.get_by_label("First, $").fill("63")
    page.get_by_role("button", name="Save the amounts").click()
    expect(page.get_by_text("the kitty goes from $24 to $4")).to_be_visible()

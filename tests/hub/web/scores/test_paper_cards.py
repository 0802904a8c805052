import pytest

from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.cards import card
from tests.hub.web.looks import words
from tests.hub.web.nights import finish_round, ring, seat
from tests.hub.web.scores.stories import tap

CARDS = "/hostess/paper-cards"
SAVE = "Save May's card"


@pytest.fixture(autouse=True)
def three_rounds_with_a_pod_on_paper(hub, clock):
    seat(hub, 24, pod_tables=3, prizes=("games", "triples"))
    hub.act(ev.PodOnPaper(pod=1), ev.LengthSet(rounds=3))
    for _ in range(3):
        ring(hub, clock)
        finish_round(hub, clock)


def test_a_typed_card_counts_towards_the_prizes(hub, hostess):
    assert "12 paper cards still to type in" in words(hostess.get("/hostess/prizes"))
    page = tap(hostess, CARDS, SAVE, wins=2, buncos=1, triples=4)
    hers = card(hub.night, "p12")
    assert (hers.wins, hers.losses, hers.buncos, hers.triples) == (2, 1, 1, 4)
    assert "11 of 12 cards still to type" in words(page)
    assert "May 4 triples" in words(hostess.get("/hostess/prizes"))


def test_a_card_with_too_many_rounds_is_sent_back(hub, hostess):
    page = tap(hostess, CARDS, SAVE, wins=2, losses=2)
    assert "more than her 3 paper rounds" in words(page)
    assert "Type a whole number from 0 to 3." in words(tap(hostess, page, SAVE, wins="two"))
    assert not hub.night.typed_cards


def test_two_volunteers_typing_one_card_are_told(hub, hostess):
    page = hostess.get(CARDS)
    tap(hostess, CARDS, SAVE, wins=1)
    page = tap(hostess, page, SAVE, wins=2)
    assert "meanwhile the hostess did this: May's card has" in words(page)
    assert card(hub.night, "p12").wins == 1
    tap(hostess, page, SAVE)
    assert card(hub.night, "p12").wins == 2


def test_a_table_on_paper_has_no_rolls_to_correct(hostess):
    assert "played on paper" in words(hostess.get("/hostess/rounds/1/4"))

import re

import pytest

from tests.hub.web.looks import faults, words
from tests.hub.web.nights import seat


def test_each_table_gets_a_card_of_six_lines_in_tonights_rules(hub, hostess):
    assert "LAST: finish your turn" in words(hostess.get("/hostess/table-cards"))
    seat(hub, 12, at_bell="stop_dead", bell_rings_itself=True)
    page = hostess.get("/hostess/table-cards")
    cards = re.findall(r"<ol>(.*?)</ol>", page.text, re.DOTALL)
    assert [card.count("<li>") for card in cards] == [6] * 3
    assert "At the bell, stop" in words(page) and "RING" not in words(page)
    assert cards[0] in hostess.get("/hostess/guide").text


@pytest.mark.parametrize("path", ["/hostess/table-cards", "/hostess/guide", "/player/rules"])
def test_every_sheet_says_which_way_the_dice_pass(hub, hostess, path):
    seat(hub, 8, dice_pass="right")
    assert "to your right" in words(hostess.get(path))
    assert "to your left" not in words(hostess.get(path))


def test_the_tally_sheet_has_the_wipe_out_and_the_guests_page_the_amounts(hub, hostess, guest):
    seat(hub, 12, wipe_out_face=3)
    assert "3-3-3 is a wipe-out" in words(hostess.get("/club/tally"))
    assert "Traveling ($15) is for" in words(guest.get("/player/rules"))


@pytest.mark.slow
def test_twelve_rounds_and_the_longest_scoring_rules_fit_a_tally_sheet(hub, visit):
    seat(hub, 8, wipe_out_face=3, bunco_ends_round=True, round_seconds=90)
    page = visit("/club/tally", hostess=True)
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2


@pytest.mark.slow
def test_the_cards_print_two_to_a_sheet(hub, visit):
    seat(hub, 16)
    page = visit("/hostess/table-cards", hostess=True)
    assert faults(page) == []
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2

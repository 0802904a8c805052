import re

import pytest

from bunco_hub.web.hostess.printed import KITS
from tests.hub.web.looks import faults, words
from tests.hub.web.nights import seat


@pytest.mark.parametrize("kit", KITS)
def test_each_table_gets_a_card_of_six_lines_in_tonights_rules(hub, hostess, kit):
    assert "finish your turn" in words(hostess.get(f"/hostess/table-cards?kit={kit}"))
    seat(hub, 12, at_bell="stop_dead", bell_rings_itself=True)
    page = hostess.get(f"/hostess/table-cards?kit={kit}")
    cards = re.findall(r"<ol>(.*?)</ol>", page.text, re.DOTALL)
    assert [card.count("<li>") for card in cards] == [6] * 3
    assert "At the bell, stop" in words(page) and "ring the bell" not in words(page)
    assert cards[0] in hostess.get(f"/hostess/guide?kit={kit}").text


def test_the_guide_describes_the_kit_that_the_club_has(app, hub, hostess, plug_in):
    def guide():
        said = words(hostess.get("/hostess/guide")).partition("Before they come")[2]
        assert "The page won't open" in said
        return said

    assert "Us or Them" in guide() and not re.search("tray|sign|camera", guide())
    assert "In a new house, first join the laptop" in guide()
    head = plug_in("head")
    head.report(health={"signs": False})
    assert "Lay this screen flat" in guide() and "sign" not in guide()
    head.report()
    (hub.folder / "wifi.json").write_text('{"version": 2, "ssid": "Dice", "password": "hush"}')
    assert "read your sign" in guide() and "its own Wi-Fi, Dice" in guide()
    assert not re.search("hush|laptop", guide())
    app.state.phones = object()
    assert "Use this phone as the camera" in guide() and "tray" not in guide()


def test_each_table_gets_a_mat_in_the_words_of_the_rules_page(hub, hostess):
    seat(hub, 12, wipe_out_face=3, round_seconds=45, goal=0)
    page, rules = hostess.get("/hostess/mats"), words(hostess.get("/player/rules"))
    for name in ("Head Table", "Table 1", "Table 2"):
        assert " ".join(f"{letter} {name}" for letter in "ABCD") in words(page)
    lines = re.findall(r"<li>(.*?)</li>", page.text)
    assert len(lines) == 3 * 6 and "after 45 seconds" in lines[3]
    assert all(sentence in rules for line in lines for sentence in line.split(". "))


@pytest.mark.parametrize(
    "path", ["/hostess/table-cards", "/hostess/guide", "/hostess/mats", "/player/rules"]
)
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


@pytest.mark.slow
def test_the_longest_rules_stay_clear_of_a_mats_letters(hub, visit):
    long = {"at_bell": "everyone_rolls", "bunco_ends_round": True, "round_seconds": 90}
    seat(hub, 12, wipe_out_face=3, pod_tables=3, **long)
    page = visit("/hostess/mats", hostess=True)
    for paper in ("Letter", "A4"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3
    page.emulate_media(media="print")
    top, words_, foot = (
        page.locator(s).first.bounding_box() for s in (".edge-C", ".mat > div", ".edge-A")
    )
    assert top["y"] + top["height"] <= words_["y"] <= foot["y"] - words_["height"]

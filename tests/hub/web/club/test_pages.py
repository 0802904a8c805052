"""The club's pages, through plain requests."""

import html
import re
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest

from bunco_hub.house_rules import save_club_rules
from bunco_hub.rules import CLASSIC
from tests.hub.web.looks import words

ODD = '<b>Zoë</b> & "Jo"'


@pytest.fixture
def club(roster):
    names = [ODD, "Ada", "Bea", "Cy", "Di", "Eve", "Flo", "Gia", "Hana"]
    return [roster.add(name, email=f"p{n}@example.com") for n, name in enumerate(names)]


def test_the_reminder_says_everything_and_opens_in_mail(she, club):
    page = (
        she.open("/club")
        .tap("Update the reminder", theme="Hats & 100% wool?", guests_welcome="")
        .page
    )
    link = urlsplit(html.unescape(re.search(r'href="(mailto:[^"]+)"', page.text)[1]))
    assert len(link.path.split(",")) == 9
    assert parse_qs(link.query)["body"][0].split("\r\n") == [
        "Bunko is on Friday, January 15 at 7:00 pm!",
        f"Hostess: {ODD}",
        f"Where: {ODD}'s home",
        "Theme: Hats & 100% wool?",
        "Bring your $5.",
        "There is no room for guests this time.",
        "Please answer yes or no soon.",
    ]
    assert "Send by January 8" in words(page)


def test_the_reminder_and_cards_follow_the_clubs_rules(hub, hostess, club):
    save_club_rules(hub.store, replace(CLASSIC, prizes=("triples",)))
    assert "There is no buy-in." in words(hostess.get("/club"))
    assert "Buncos Triples" in words(hostess.get("/club/cards"))


def test_replies_give_tables_ghosts_and_prizes(she, club):
    she.open("/club")
    for member in club[:7]:
        she.tap(f"{member.name}: Yes")
    assert "with 2 guests" in she.tap(f"Save the guests of {ODD}", guests="2").text
    assert "Flo has not answered" in she.tap("Flo: Yes").text
    said = she.tap("Gia: No").tap("Add", name="Pat").text
    assert "No answer yet from Flo and Hana." in said
    assert "9 players 3 tables 3 ghosts" in said
    assert "pot of $45 Games $15 Bunkos $15 Traveling $10 Loser $5" in said
    assert she.open("/club/cards?who=yes").page.text.count("<article") == 9
    assert she.open("/club/cards").page.text.count("<article") == 11


def test_a_mistake_stands_beside_its_field_and_keeps_what_was_typed(she, club):
    she.open("/club/roster").tap("Add her", name="ada", phone="555-0199")
    assert she.page.status_code == 422
    assert "Ada is already on the roster" in she.text
    assert 'value="555-0199"' in she.page.text


def test_a_weekly_club_with_shared_nights(she, club):
    she.usually(week="6", weekday="3", together="2")
    assert "Jan 14 Bea and Cy Jan 21 Di and Eve" in she.text
    three = {"hostess": club[1].id, "hostess2": club[2].id, "hostess3": club[3].id}
    she.meeting("2027-W01").tap("Save", **three)
    assert "Ada, Bea and Cy are hostesses" in she.open("/club").text


def test_cards_for_no_yeses_say_so(she, club):
    assert "Nobody has said yes yet" in she.open("/club/cards?who=yes").text


def test_a_club_of_guests_is_told_how_to_get_regulars(she, roster):
    roster.add("Ada", kind="guest")
    said = she.open("/club").text
    assert "no regulars yet" in said and "Every regular has answered" not in said


@pytest.mark.parametrize(
    "path",
    ["roster/99", "schedule/1999-01", "schedule/x", "cards?night=x", "cards?who=99", "export.pdf",
     "cards?paper=x", "history/night/x", "history/player/x", "export.csv?night=x"],
)  # fmt: skip
def test_what_is_not_there(hostess, path):
    assert hostess.get(f"/club/{path}").status_code == 404

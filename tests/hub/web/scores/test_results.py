import html
import re

import pytest

from bunco_hub.rules import CLASSIC
from bunco_hub.rules import events as ev
from tests.hub.web.looks import words
from tests.hub.web.nights import ODD_NAME, check_in
from tests.hub.web.scores.stories import first_round, short_night, tap

RESULTS = "/player/results"


def group_text(page):
    return html.unescape(re.search(r'<pre id="group-text"[^>]*>(.*?)</pre>', page.text, re.S)[1])


def test_guests_see_only_what_is_revealed(hub, clock, hostess, guest):
    short_night(hub, clock)
    hub.act(ev.Revealed(prizes=("buncos",)))
    page = guest.get(RESULTS)
    assert "Bunkos $10 Ann" in words(page)
    assert "Eve" not in page.text
    assert "Traveling $10 Eve" in words(hostess.get(RESULTS))

    tap(hostess, RESULTS, "Reveal them all")
    assert "Traveling $10 Eve" in words(guest.get(RESULTS))
    assert "record.json" not in guest.get(RESULTS).text
    assert guest.get("/hostess/record.json").url.path == "/sign-in"


def test_the_results_paste_into_a_group_text(hub, clock, hostess):
    short_night(hub, clock, [ODD_NAME, "Bea", "Cora", "Dot", "Eve", "Fay", "Gail", "Hope"])
    hub.act(ev.TieSettled(prize="games", how="split"))
    page = hostess.get(RESULTS)
    assert "<b>Zoë" not in page.text
    assert group_text(page).splitlines()[:12] == [
        "Bunko night, March 20, 2026",
        "Not final: 1 tie still to settle.",
        "",
        f"Games, $15: {ODD_NAME} ($3.75), Cora ($3.75), Eve ($3.75) and Gail ($3.75) (1 win)",
        f"Bunkos, $10: {ODD_NAME} (1 Bunko)",
        "Traveling, $10: Eve",
        "Loser, $5: Bea, Dot, Fay and Hope are tied (0 wins)",
        "",
        f"1. {ODD_NAME}: 1 win, 1 Bunko",
        "2. Cora: 1 win",
        "2. Eve: 1 win",
        "2. Gail: 1 win",
    ]


def test_a_big_nights_text_stays_short_and_its_page_has_everyone(hub, clock, hostess):
    short_night(hub, clock, 400)
    page = hostess.get(RESULTS)
    assert len(group_text(page)) < 1000
    assert page.text.count('<th scope="row">') == 400


def test_with_no_prizes_there_is_nothing_to_wait_for(hub, clock, guest):
    short_night(hub, clock, rules=CLASSIC)
    assert "Ann holds Fuzzy Die" in words(guest.get(RESULTS))


def test_during_play_there_are_standings_to_finish_on_paper_from(hub, clock, guest):
    first_round(hub, clock)
    page = words(guest.get(RESULTS))
    assert "Standings so far" in page
    assert "1 Ann 1 0 0" in page


@pytest.mark.parametrize(
    "path", [RESULTS, "/hostess/rounds", "/hostess/prizes", "/hostess/paper-cards"]
)
def test_each_page_opens_before_play(hub, hostess, path):
    assert hostess.get(path).status_code == 200
    check_in(hub, 0)
    assert hostess.get(path).status_code == 200

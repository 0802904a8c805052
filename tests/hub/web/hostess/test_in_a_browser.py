"""A whole evening in Chromium, and what only a browser can show."""

import datetime as dt
import re

import pytest
from playwright.sync_api import expect

from bunco_hub.club import Roster
from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.prizes.cards import card
from bunco_hub.web.hostess.printed import KITS
from tests.hub.web.looks import TV, faults
from tests.hub.web.nights import ODD_NAME, check_in, finish_round, start

pytestmark = pytest.mark.slow


def tap(page, name):
    named = {"name": name, "exact": True}
    page.get_by_role("button", **named).or_(page.get_by_role("link", **named)).first.click()


def shows(page, text):
    expect(page.locator("main")).to_contain_text(text)
    assert page.locator("main b", has_text=re.compile("^Zoë$")).count() == 0


def looks_right(page, text):
    shows(page, text)
    assert faults(page) == []


def test_an_evening_from_check_in_to_prizes(hub, clock, access, visit):
    """Seven players, then a latecomer, at two tables that play from phones."""
    for name in ("Ann", "Bea", "Cora"):
        Roster(hub.store).add(name)
    tv, her = visit("/", TV), visit("/hostess", hostess=True)

    def names(number, table, side):
        seats = hub.night.game(number, table).seats[side::2]
        return " and ".join(hub.night.name(player) for player in seats if player)

    def ring(label):
        clock.advance(6)
        tap(her, label)

    # At the door
    looks_right(her, "Welcome, hostess")
    tap(her, "Start a new night")
    for name in ("Ann", "Bea", "Cora"):
        tap(her, name)
        tap(her, f"Paid: {name}")
    her.get_by_label("A guest's first name").fill(ODD_NAME)
    her.keyboard.press("Enter")
    shows(her, "4 players")
    her.get_by_text("Add several at once").click()
    her.get_by_label("Names").fill("Eve, Fay, Gail")
    tap(her, "Add them all")
    looks_right(her, "Pot $35: $15 collected, $20 owed")
    tap(her, "Next")
    tap(her, "Draw the seats")
    looks_right(her, "Ready check")
    shows(tv, ODD_NAME)
    tap(her, "Open the night")
    head, low = (visit(access.table_path(hub.night_id, table)) for table in (0, 1))

    # Round 1: Hope comes late, and Table 1 never takes its last roll
    ring("Ring to start")
    tap(low, "+1 for Us")
    tap(her, "Latecomers and leavers")
    her.get_by_label("A guest's first name").click()  # unlike fill, waits for the page to be drawn
    her.get_by_label("A guest's first name").fill("Hope")
    tap(her, "Add")
    shows(her, "Pot $40")
    tap(her, "Done")
    tap(head, f"Bunko! {hub.night.name(hub.night.round.seating[0][0])}")
    looks_right(her, "Time for the bell!")
    ring("Ring the bell")
    looks_right(her, "Waiting for Table 1")
    shows(tv, "Waiting for Table 1")
    tap(her, f"{names(1, 1, 0)} won")
    looks_right(her, "Everyone moves")
    looks_right(tv, "Hope")

    # "That was two ones!"
    tap(her, "Correct a round")
    her.get_by_role("link", name="Table 1").click()
    her.get_by_role("link", name="Roll 1").click()
    for die, face in zip(("First", "Second", "Third"), "114", strict=True):
        her.get_by_role("group", name=f"{die} die").get_by_role("radio", name=face).check()
    tap(her, "Save")
    shows(her, "changed roll 1")
    assert hub.night.game(1, 1).points == (2, 0)

    # Round 2, with two in each other's chairs, is the last
    tap(her, "Tonight")
    tap(her, "Chairs and tables")
    a, b, c, d = hub.night.round.seating[1]
    her.locator("#table-1 .at-A a").click()
    looks_right(her, "Now tap who swaps with")
    her.locator("#table-1 .at-C button").click()
    expect(her.locator("#undo-offer")).to_contain_text("moves to Table 1, chair C")
    assert hub.night.round.seating[1] == (c, b, a, d)
    tap(her, "Done")
    ring("Ring to start")
    shows(her, "They are playing")
    her.get_by_text("Finish early, or play longer").click()
    tap(her, "Finish after this round")
    tap(her, "Yes, go ahead")
    shows(her, "the last round")
    expect(her.locator("#night")).to_be_in_viewport()
    tap(head, f"Bunko! {hub.night.name(hub.night.round.seating[0][2])}")
    shows(her, "Time for the bell!")
    ring("Ring the bell")
    tap(her, "Type a score for Table 1")
    her.get_by_role("radio", name=names(2, 1, 1)).check()
    assert faults(her) == []
    tap(her, "Close the table")
    looks_right(her, "That was the last round")

    # Prizes, with a roll-off for the most Bunkos
    tap(her, "Give out the prizes")
    tap(her, "Yes, that is right")
    expect(her.locator("#token")).to_be_hidden()
    loser, winner = awards(hub.night)["buncos"].tied
    prize = her.locator("#award-buncos")
    prize.get_by_role("button", name="Roll-off").click()
    for player, face in ((loser, "2"), (winner, "6")):
        expect(prize).to_contain_text(f"{hub.night.name(player)} throws")
        prize.get_by_role("button", name=face).click()
    expect(prize.locator(".call")).to_be_hidden()
    tap(her, "Reveal them all")
    expect(her.locator("#notice")).to_contain_text("On show")
    clock.advance(120)  # each prize has its drum roll
    looks_right(tv, "Loser")
    tap(her, "Tonight")
    shows(her, ODD_NAME)
    expect(her.locator("#message")).to_contain_text(f"Bunkos, $10: {hub.night.name(winner)}")
    hope = card(hub.night, Roster(hub.store).named("Hope").id)
    assert [line is not None for line in hope.lines] == [False, True]


def test_an_old_night_asks_resume_or_new_and_a_new_one_takes_the_phones_date(hub, clock, visit):
    start(hub, clock)
    page = visit("/hostess/guide", hostess=True, timezone_id="UTC")

    def come_back(*when):
        page.clock.set_fixed_time(dt.datetime(*when, tzinfo=dt.UTC))
        page.goto("/hostess", wait_until="commit")

    come_back(2026, 3, 21, 1)  # the same evening, past midnight
    looks_right(page, "They are playing")
    come_back(2026, 4, 17, 18)
    expect(page).to_have_title(re.compile("Resume or new"))
    page.get_by_role("button", name="Resume").click()
    shows(page, "They are playing")
    tap(page, "Resume or start another night")
    looks_right(page, "Resume, or a new night?")
    tap(page, "Start a new night")
    tap(page, "Yes, go ahead")
    shows(page, "Who is here?")
    assert hub.night.date == "2026-04-17"


def test_a_new_night_has_its_date_even_if_she_taps_before_the_main_script_runs(hub, visit):
    page = visit("/hostess/guide", hostess=True, timezone_id="UTC")
    page.clock.set_fixed_time(dt.datetime(2026, 4, 17, 18, tzinfo=dt.UTC))
    page.route("**/kit.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    page.goto("/hostess/nights")
    tap(page, "Start a new night")
    shows(page, "Who is here?")
    assert hub.night.date == "2026-04-17"


def test_a_volunteer_keeps_her_search_while_others_check_in(hub, visit, served):
    check_in(hub, 399)
    page = visit("/hostess/check-in", hostess=True)
    page.get_by_label("Find a name").fill("opal 20")
    served.do(lambda: hub.act(ev.CheckedIn(player="last", name="Zoe")))
    expect(page.locator("#tally")).to_contain_text("400 players")
    page.locator("#people > :visible .paid").click()
    expect(page.locator("#tally")).to_contain_text("$5 collected")
    assert [player.name for player in hub.night.players.values() if player.paid] == ["Opal 20"]


def test_each_guide_and_a_twelve_player_printout_fit_one_sheet(hub, clock, visit):
    start(hub, clock, 12)
    finish_round(hub, clock)
    page = visit("/hostess/kit", hostess=True)
    assert faults(page) == []
    for path in (*(f"/hostess/guide?kit={kit}" for kit in KITS), "/hostess/printout"):
        page.goto(path)
        assert faults(page) == []
        for paper in ("Letter", "A4"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1

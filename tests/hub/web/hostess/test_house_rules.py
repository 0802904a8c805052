import re
from dataclasses import asdict, replace

import pytest
from playwright.sync_api import expect

from bunco_hub.house_rules import club_rules, read_rules, save_club_rules
from bunco_hub.rules import CLASSIC, OVIEDO
from bunco_hub.rules.prizes.prize import Prize
from tests.hub.web.hostess.screen import Screen
from tests.hub.web.looks import faults, words
from tests.hub.web.nights import start

WORDY = replace(
    OVIEDO,
    wipe_out_face=1,
    wipe_out_on_target=True,
    bell_rings_itself=True,
    round_minutes=10,
    at_bell="everyone_rolls",
    ties="one_more_turn",
    moves="up_and_down",
    fixed_chairs=("Margaret", "Josephine"),
    pod_tables=4,
    prizes=("games", "buncos", "traveling", "loser", "triples", "points", "draw"),
)


def as_typed(rules, **changes):
    form = {name: value for name, value in asdict(rules).items() if value is not False}
    lists = {
        n: ", ".join(map(str, form[n])) for n in ("targets", "fixed_chairs", "table_nicknames")
    }
    return form | lists | {"prizes": list(rules.prizes), "buy_in_cents": "$5"} | changes


def save(hostess, page, **typed):
    she = Screen(hostess)
    she.page = page
    form = next(c["form"] for c in she._controls() if c["text"] == "Save the rules")
    ticked = re.findall(r'name="prizes" value="(\w+)" checked', page.text)
    return hostess.post(form["action"], data=form["fields"] | {"prizes": ticked} | typed)


def test_the_hostess_changes_a_switch_and_tonight_follows(hub, hostess, guest):
    hub.new_night(CLASSIC)
    hostess.post("/hostess/rules", data=as_typed(OVIEDO, goal="23", token_name="<b>Bear</b>"))
    ours = replace(OVIEDO, name="our rules", goal=23, token_name="<b>Bear</b>")
    assert hub.night.rules == club_rules(hub.store) == ours
    assert "<b>Bear</b> goes to whoever" in words(guest.get("/player/rules"))


@pytest.mark.parametrize("playing", [False, True])
def test_a_clubs_first_rules_are_told_setting_by_setting(playing, hub, hostess, clock):
    if playing:
        start(hub, clock, sets=2)
    told = words(save(hostess, hostess.get("/hostess/rules"), buy_in_cents="10"))
    assert "Saved for the next night. Buy-in: $10 (it was $5). Undo that" in told


def test_two_phones_that_change_different_rules_both_have_their_way(hub, hostess):
    hub.new_night(OVIEDO)
    one, other, third = (hostess.get("/hostess/rules") for _ in range(3))
    assert "Buy-in: $10 (it was $5)." in words(save(hostess, one, buy_in_cents="10"))
    save(hostess, other, sets="3")
    assert "Somebody else has just changed this" in words(save(hostess, third, sets="2"))
    ours = replace(OVIEDO, name="our rules", buy_in_cents=1000, sets=3)
    assert hub.night.rules == club_rules(hub.store) == ours


@pytest.mark.parametrize("before", [None, CLASSIC])
def test_undo_puts_back_tonights_rules_and_the_clubs(hub, hostess, before):
    hub.new_night(OVIEDO)
    if before:
        save_club_rules(hub.store, before)
    she = Screen(hostess)
    she.page = save(hostess, hostess.get("/hostess/rules"), sets="3")
    she.tap("Undo that")
    assert (hub.night.rules, club_rules(hub.store)) == (OVIEDO, before)


def test_a_change_for_the_next_night_is_told_by_name(hub, hostess):
    save_club_rules(hub.store, OVIEDO)
    said = words(save(hostess, hostess.get("/hostess/rules"), round_seconds="45"))
    assert "Saved for the next night. Time limit for a round, in seconds: 45 (it was 0)." in said


def test_saving_keeps_the_order_of_the_prizes_unless_she_changes_it(hub, hostess):
    own = tuple(Prize(name, "choice") for name in ("Hat", "Shoes", "Pie"))
    save_club_rules(hub.store, replace(OVIEDO, prizes=("loser", "games"), own_prizes=own))
    save(hostess, hostess.get("/hostess/rules"), **{"own_prizes-3-order": "1"})
    ours = club_rules(hub.store).prizes_in_order.values()
    assert [prize.name for prize in ours] == ["Loser", "Games", "Pie", "Hat", "Shoes"]


def test_a_contradiction_is_named_in_the_pages_words_and_her_typing_is_kept(hub, hostess):
    answer = hostess.post("/hostess/rules", data=as_typed(OVIEDO, token_trigger="none", goal="37"))
    assert "“Prizes” has one for the token, but you chose “There is no token”" in words(answer)
    assert answer.text.count(" open>") == 1  # the part that is at fault
    assert ('value="37"' in answer.text, club_rules(hub.store)) == (True, None)


def test_a_number_that_will_not_do_is_answered_with_that_rules_own_range(hub, hostess):
    answer = words(hostess.post("/hostess/rules", data=as_typed(OVIEDO, sets="four", goal="500")))
    assert "from 1 to 20." in answer
    assert "from 0 to 199." in answer
    assert club_rules(hub.store) is None


def test_the_rules_go_out_and_come_in_as_a_file(hostess):
    refused = hostess.post("/hostess/rules/file", files={"file": ("r.toml", b"gaol = 25")})
    assert "did you mean goal" in words(refused)
    hostess.post("/hostess/rules/file", files={"file": ("r.toml", b"goal = 25")})
    assert read_rules(hostess.get("/hostess/rules/file").content).goal == 25


@pytest.mark.slow
def test_in_a_browser_saving_untouched_switches_changes_nothing_and_the_rules_fit_a_page(
    hub, visit, served
):
    page = visit("/hostess/rules?from=classic", hostess=True)
    for part in page.locator("main summary").all():
        part.press("Enter")
    assert faults(page) == []
    page.get_by_label("There is no token").check()
    page.get_by_label("Holding the token at the end").check()
    page.get_by_role("button", name="Save the rules").click()
    expect(page.get_by_text("has one for the token")).to_be_in_viewport(ratio=1)
    page.get_by_label("Three of the target", exact=True).check()
    page.get_by_label("Holding the token at the end").uncheck()
    page.get_by_role("button", name="Save the rules").click()
    expect(page.locator("#undo-offer")).to_contain_text("Saved for the next night")
    assert club_rules(hub.store) == CLASSIC

    served.do(lambda: save_club_rules(hub.store, WORDY))
    for path in ("/hostess/rules", "/player/rules"):
        page.goto(path)
        assert faults(page) == []
        for paper in ("Letter", "A4"):
            assert b"/Count 1\n" in page.pdf(format=paper)


COSTUME = {
    "own_prizes-1-name": "<Costume>",
    "own_prizes-1-kind": "choice wins 1",
    "own_prizes-1-cents": "$12.50",
}


def test_she_adds_a_prize_of_the_clubs_own_and_takes_it_away(hub, hostess):
    hostess.post("/hostess/rules", data=as_typed(OVIEDO, **COSTUME))
    assert club_rules(hub.store).own_prizes == (Prize("<Costume>", "choice", cents=1250),)
    assert "<Costume> ($12.50) is for the hostess's choice" in words(hostess.get("/hostess/rules"))
    hostess.post("/hostess/rules", data=as_typed(OVIEDO, **COSTUME | {"own_prizes-1-name": ""}))
    assert club_rules(hub.store).own_prizes == ()


def test_an_amount_with_no_name_is_not_dropped_in_silence(hub, hostess):
    typed = as_typed(OVIEDO, **COSTUME | {"own_prizes-1-name": ""})
    answer = hostess.post("/hostess/rules", data=typed)
    assert "Give this prize a name" in words(answer) and answer.text.count(" open>") == 2
    assert club_rules(hub.store) is None

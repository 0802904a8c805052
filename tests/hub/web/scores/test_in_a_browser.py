from base64 import b64encode
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.awards import awards
from bunco_protocol import Ask, Channel, Picture
from tests.hub.web.looks import faults
from tests.hub.web.nights import finish_round, roll, start
from tests.hub.web.scores.stories import first_round, short_night
from tests.hub.wire import Wire

pytestmark = pytest.mark.slow


def test_a_correction_on_a_phone(hub, clock, visit):
    first_round(hub, clock)
    page = visit("/hostess/rounds", hostess=True)
    assert faults(page) == []
    page.get_by_role("link", name="Table 1").click()
    page.get_by_role("link", name="Roll 3").click()
    for die in ("First die", "Second die"):
        page.get_by_role("group", name=die).get_by_role("radio", name="1").check()
    assert faults(page) == []
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#undo-offer")).to_contain_text("the win goes to Fay and Hope")
    assert faults(page) == []
    expect(page.locator("#changes")).to_contain_text("changed roll 3 from 3-4-6 to 1-1-6")
    page.get_by_text("Set the result").click()
    assert faults(page) == []
    page.get_by_role("button", name="Work the moves out again").click()
    expect(page.locator("#moves")).to_be_hidden()
    assert hub.night.round.places["p5"][0] == 0


def test_one_table_among_a_hundred_is_found_by_a_name(hub, clock, visit, served):
    start(hub, clock, 400)
    page = visit("/hostess/rounds", hostess=True)
    page.get_by_label("Find a table or a player").fill("opal 20")
    served.do(lambda: roll(hub, 83, "111"))
    expect(page.locator("#tables > :visible .points").first).to_have_text("21")
    expect(page.locator("#tables > :visible")).to_have_count(1)


def test_a_paper_card_is_typed_from_the_keyboard(hub, clock, visit):
    start(hub, clock, 24, pod_tables=3)
    hub.act(ev.PodOnPaper(pod=1), ev.LengthSet(rounds=1))
    finish_round(hub, clock)
    page = visit("/hostess/paper-cards", hostess=True)
    page.get_by_label("Find a name").fill("nell")
    page.keyboard.press("Tab")
    page.keyboard.type("1\n")
    expect(page.locator("#card-p13")).to_contain_text("In: 1 win")
    assert faults(page) == []


def test_a_guest_watches_the_prizes_come_out(hub, clock, visit):
    short_night(hub, clock)
    watcher, page = visit("/player/results"), visit("/hostess/prizes", hostess=True)
    assert faults(page) == []
    page.get_by_role("button", name="Yes, that is right").click()
    expect(page.locator("#token")).to_be_hidden()
    games = page.locator("#award-games")
    games.get_by_role("button", name="Roll-off").click()
    for name, face in zip(("Ann", "Cora", "Eve", "Gail"), "2613", strict=True):
        expect(games).to_contain_text(f"{name} throws")
        games.get_by_role("button", name=face).click()
    expect(watcher.locator("#prize-games")).to_contain_text("by roll-off")
    assert awards(hub.night)["games"].winners == ("p2",)
    page.get_by_role("button", name="Reveal them all").click()
    expect(watcher.locator("#group-text")).to_contain_text("Games, $15: Cora")
    watcher.get_by_role("button", name="Copy").click()
    expect(watcher.locator("#notice")).to_contain_text("Copied")
    assert faults(watcher) == []


def test_a_rolls_picture_is_shown_in_corrections(hub, clock, visit, served):
    start(hub, clock)
    wire = Wire(SimpleNamespace(hub=hub))
    tray = wire.device("head")
    tray.do("roll", dice=[1, 3, 4], picture="p1")
    jpeg = b64encode(cv2.imencode(".jpg", np.full((48, 64, 3), 200, np.uint8))[1]).decode()

    def answer(topic, payload):
        if topic.endswith(Channel.ASK):
            reply = Picture(request=Ask.decode(payload).request, jpeg=jpeg)
            tray.publish(reply.encode(), Channel.PICTURE)

    hub.send = answer
    page = visit("/hostess/rounds/1/0", hostess=True)
    for _ in ("in the list", "on the roll's own page"):
        expect(page.get_by_alt_text("The tray at roll 1")).to_have_js_property("naturalWidth", 64)
        page.get_by_alt_text("The tray at roll 1").click()
        page.wait_for_url("**/rolls/*")


def test_a_tray_reads_a_roll_off(hub, clock, visit, served):
    short_night(hub, clock)
    tray = Wire(SimpleNamespace(hub=hub)).device("head")
    games = visit("/hostess/prizes", hostess=True).locator("#award-games")
    games.get_by_role("button", name="Roll-off").click()
    for name, face in zip(("Ann", "Cora", "Eve", "Gail"), (2, 3, 6, 1), strict=True):
        expect(games).to_contain_text(f"{name} throws one die in the tray at Head Table")
        served.do(lambda face=face: tray.do("roll", dice=[face]))
    expect(games.locator(".who-won")).to_have_text("Eve")

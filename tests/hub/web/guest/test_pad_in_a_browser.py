import datetime as dt

import pytest
from playwright.sync_api import expect

from bunco_hub.rules import events as ev
from tests.hub.web.looks import faults
from tests.hub.web.nights import check_in, ring, start

pytestmark = pytest.mark.slow

COUNT_TONES = """window.tones = 0;
const make = AudioContext.prototype.createOscillator;
AudioContext.prototype.createOscillator = function () { tones++; return make.call(this); };"""


@pytest.fixture
def seated(served, hub):
    today = ev.Dated(date=dt.date.today().isoformat())
    served.do(lambda: (check_in(hub), hub.act(today, hub.drawn_seats())))


def tap(page, name):
    button = page.get_by_role("button", name=name, exact=True)
    expect(button).to_be_enabled()
    button.click()


def test_the_ready_check_follows_a_screen_that_comes_and_goes(seated, visit, hub, access):
    checks = visit("/hostess", hostess=True).locator("#ready li").nth(1)
    expect(checks).to_contain_text("No screen")
    page = visit(access.table_path(hub.night_id, 1))
    expect(checks).to_contain_text("1 screen connected")
    expect(checks).to_contain_text("Ready")
    page.close()
    expect(checks).to_contain_text("No screen")


def test_a_pad_rings_with_the_bell_and_cheers_each_bunco_once(
    seated, visit, served, hub, clock, access
):
    served.do(lambda: hub.act(ev.Opened()))
    page = visit(access.table_path(hub.night_id, 1))
    page.evaluate(f"() => {{ {COUNT_TONES} }}")
    tap(page, "Tap to hear the bell")
    expect(page.locator("#sound-on")).to_be_hidden()
    served.do(lambda: ring(hub, clock))
    tap(page, "+1 for Us")
    expect(page.get_by_role("heading", name="Us 1")).to_be_visible()
    assert page.evaluate("tones") == 6 and faults(page) == []

    name = hub.night.name(hub.night.round.seating[1][1])
    board = visit("/", {"width": 1280, "height": 720})
    tap(page, f"Bunko! {name}")
    expect(page.locator("#cues .near")).to_have_text(f"Bunko! {name}")
    assert page.locator("#cues").bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    page.locator("#cues").click()
    expect(board.locator(".cheer")).to_contain_text(name)
    first = hub.night.game(1, 1).marks[0].n
    served.do(lambda: hub.act(ev.Changed(round=1, table=1, roll=first, dice=(1, 1, 3))))
    expect(page.get_by_role("heading", name="Us 2")).to_be_visible()
    assert not page.locator("#cues").is_visible() and page.evaluate("tones") == 12

    served.do(lambda: ring(hub, clock))
    expect(page.get_by_role("button", name="We have finished")).to_be_visible()
    assert page.evaluate("tones") == 18 and faults(page) == []


def test_with_the_hub_down_the_pad_says_what_to_do_and_owns_up_to_a_lost_tap(
    visit, served, hub, clock, access, console_errors
):
    served.do(lambda: start(hub, clock))
    page = visit(access.table_path(hub.night_id, 1))
    served.stop()
    expect(page.get_by_text("Keep score on paper")).to_be_visible()
    page.get_by_label("+1 for Us").click()
    expect(page.get_by_text("The hub did not answer")).to_be_visible()
    served.start()
    expect(page.get_by_text("Keep score on paper")).to_be_hidden()
    console_errors.clear()

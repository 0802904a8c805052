from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.hub.web.looks import words
from tests.hub.web.nights import start
from tests.hub.wire import Wire

PANEL = {
    "signs": [{"name": "<Ann>", "pages": ["Us 12, Them 7", "⚀⚁⚂"]}, {}, {}, {}],
    "lamps": ["A"],
}


@pytest.fixture
def address(hub, clock, access):
    start(hub, clock)
    return f"{access.table_path(hub.night_id, 0)}/tablet"


@pytest.fixture
def head(hub, address):
    return Wire(SimpleNamespace(hub=hub)).device("head")


def test_opening_the_page_asks_the_device_for_its_panel_and_shows_it(guest, address, head):
    assert not head.view.tablet
    page = words(guest.get(address))
    assert "Waiting for the tray" in page and "update" not in page
    assert head.view.tablet
    head.report(health={"panel": PANEL})
    answer = guest.get(address)
    assert (
        "Us 12, Them 7" in words(answer)
        and "Your turn" in words(answer)
        and "<Ann>" not in answer.text
    )


def test_a_press_sent_twice_reaches_the_device_once(guest, address, head):
    for _ in range(2):
        guest.post(address, data={"button": "undo", "gesture": "hold", "request": "r1"})
    assert [(press.button, press.kind) for press in head.view.presses] == [("undo", "hold")]


def test_a_press_for_a_tray_that_is_offline_is_refused(guest, address, head, clock):
    clock.now += 60
    assert "did nothing" in words(guest.post(address, data={"button": "A"}))
    assert "The tray is offline" in words(guest.get(address))


def test_a_tray_that_dies_tells_all_four_what_to_do(guest, address, head, clock):
    head.report(health={"panel": PANEL})
    clock.now += 5
    page = words(guest.get(address))
    assert "Your turn" not in page and "keeps your rolls" not in page
    assert page.count("may not be watching. Keep score by tapping, or on paper") == 4
    assert "did nothing" in words(guest.post(address, data={"button": "A"}))


@pytest.mark.parametrize(("silent_s", "told"), [(1, 0), (3.5, 4), (30, 4)])
def test_a_tap_that_the_tray_never_had_is_owned_up_to(silent_s, told, guest, address, head, clock):
    head.report(health={"panel": PANEL})
    guest.post(address, data={"button": "A", "request": "r1"})
    clock.now += silent_s
    head.report(health={"panel": PANEL})
    assert bool(head.view.presses) != bool(told)
    assert words(guest.get(address)).count("A tap was lost") == told


def test_the_tablet_and_the_hostess_hear_how_long_it_was_blind(guest, hostess, address, head):
    head.do("blind", seconds=40)
    for page in (
        guest.get(address),
        guest.get(address.removesuffix("/tablet")),
        hostess.get("/hostess"),
    ):
        assert "not watching for about 40 seconds" in words(page)


@pytest.mark.slow
def test_with_the_hub_down_all_four_are_told(visit, served, address, head, console_errors):
    served.do(lambda: head.report(health={"panel": PANEL}))
    page = visit(address, {"width": 1024, "height": 768})
    told = page.get_by_text("Keep score on paper").locator("visible=true")
    expect(page.get_by_text("Your turn")).to_be_visible()
    expect(told).to_have_count(0)
    served.stop()
    expect(told).to_have_count(4)
    expect(page.get_by_role("button")).to_have_count(0)
    served.start()
    expect(page.get_by_text("Your turn")).to_be_visible()
    console_errors.clear()


def test_switching_a_table_off_is_asked_first(guest, address, head):
    off = {"button": "undo", "gesture": "shut_down"}
    assert "Switch this table off?" in words(guest.post(address, data=off))
    assert not head.view.presses
    guest.post(address, data={**off, "agreed": "off"})
    assert [press.kind for press in head.view.presses] == ["shut_down"]


def test_a_button_that_no_table_has_is_refused(guest, address, head):
    assert guest.post(address, data={"button": "E"}).status_code == 409
    assert not head.view.presses


def test_a_table_with_no_tray_is_sent_to_the_keypad(guest, address):
    assert "Keep score by tapping" in words(guest.get(address))


def test_a_camera_with_nothing_to_show_on_is_not_ready(guest, hostess, address, head, clock):
    def check():
        head.report(health={"signs": False})
        return words(hostess.get("/hostess/trays"))

    assert "nothing to show or sound on" in check() and "Ready" not in check()
    guest.get(address)
    assert "Head Table Ready" in check()
    clock.now += 20
    assert "nothing to show or sound on" in check()


@pytest.mark.slow
def test_the_rollers_panel_holds_her_dice_the_score_and_the_target(visit, served, address, head):
    sign = {"name": "Ann", "pages": ["⚀⚃⚅", "Us 37, Them 18", "Roll for 1s"]}
    served.do(lambda: head.report(health={"panel": {"signs": [sign] * 4, "lamps": ["A"]}}))
    panels = visit(address, {"width": 1024, "height": 768}).locator(".panel button")
    assert panels.evaluate_all("all => all.map(p => p.scrollHeight - p.clientHeight)") == [0] * 4

from types import SimpleNamespace

import pytest

from tests.hub.web.looks import words
from tests.hub.web.nights import start
from tests.hub.wire import Wire

PANEL = {"signs": [{"name": "<Ann>", "pages": ["③ 12-7", "⚀⚁⚂"]}, {}, {}, {}], "lamps": ["A"]}


@pytest.fixture
def address(hub, clock, access):
    start(hub, clock)
    return f"{access.table_path(hub.night_id, 0)}/tablet"


@pytest.fixture
def head(hub, address):
    return Wire(SimpleNamespace(hub=hub)).device("head")


def test_opening_the_page_asks_the_device_for_its_panel_and_shows_it(guest, address, head):
    assert not head.view.tablet
    assert "Waiting for the tray" in words(guest.get(address))
    assert head.view.tablet
    head.report(health={"panel": PANEL})
    answer = guest.get(address)
    assert "12-7" in words(answer) and "Your turn" in words(answer) and "<Ann>" not in answer.text


def test_a_press_sent_twice_reaches_the_device_once(guest, address, head):
    for _ in range(2):
        guest.post(address, data={"button": "undo", "gesture": "hold", "request": "r1"})
    assert [(press.button, press.kind) for press in head.view.presses] == [("undo", "hold")]


def test_a_press_for_a_tray_that_is_offline_is_refused(guest, address, head, clock):
    clock.now += 60
    assert "did nothing" in words(guest.post(address, data={"button": "A"}))
    assert "The tray is offline" in words(guest.get(address))


def test_a_button_that_no_table_has_is_refused(guest, address, head):
    assert guest.post(address, data={"button": "E"}).status_code == 409
    assert not head.view.presses


def test_a_table_with_no_tray_is_sent_to_the_keypad(guest, address):
    assert "Keep score by tapping" in words(guest.get(address))

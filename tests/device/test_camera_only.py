"""`bunco table --camera-only` beside `bunco hub`, played from a tablet in Chromium."""

import os
import subprocess
from itertools import chain

import cv2
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright

from bunco_cli import main
from bunco_hub.web import Access
from bunco_sim.drawing import Tray
from tests.hub.party import Party
from tests.hub.test_command import BUNCO, RunningHub
from tests.programs import need

TABLET = {"width": 1024, "height": 768}
# Counts the tunes that reach the speaker.
LISTEN = """window.tunes = 0; const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { tunes += 1; start.call(this, at); };"""


def film(path, *throws):
    tray = Tray(1, 10)
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480))
    for dice in throws:
        for frame, _ in chain(tray.rest(1), tray.throw(dice), tray.rest(1)):
            video.write(frame)
    video.release()
    return path


@pytest.fixture
def kit(tmp_path):
    """The address of the Head Table's page, and the table's log."""
    need("mosquitto")
    party = Party(4, folder=tmp_path / "hub")
    path = Access(tmp_path / "hub").table_path(party.hub.night_id, 0)
    party.store.close()
    hub, log = RunningHub(tmp_path / "hub"), tmp_path / "table.log"
    video = film(tmp_path / "dice.avi", (1, 1, 4), (1, 2, 5))
    options = ["--hub", hub.url, "--data", tmp_path / "table", "--camera", video]
    with log.open("w") as out:
        table = subprocess.Popen(
            [*BUNCO, "table", "--camera-only", *options],
            stderr=out,
            env=os.environ | {"no_proxy": "*"},
        )
    yield hub.url + path, log
    for process in (table, hub.process):
        process.kill()
        process.wait()


@pytest.mark.slow
def test_a_round_with_a_camera_and_a_tablet(kit):
    address, log = kit
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=need("chromium", "chromium-browser"))
        page = browser.new_page(viewport=TABLET)
        page.add_init_script(LISTEN)
        page.goto(address)
        page.get_by_role("link", name="Lay this screen flat").click(timeout=60_000)
        page.get_by_role("button", name="Tap for sound").click(timeout=60_000)
        page.get_by_role("button", name="Bell", exact=True).click()
        expect(page.locator("#panel-A")).to_contain_text("Us 3, Them 0")
        expect(page.locator("#panel-B")).to_contain_text("Us 0, Them 3")
        expect(page.locator(".lit")).to_have_id("panel-A")
        assert page.evaluate("tunes") >= 3

        page.get_by_role("button", name="Undo", exact=True).click()
        expect(page.locator("#panel-A")).to_contain_text("Us 2, Them 0")
        page.locator("#panel-B button").click(delay=2000)
        expect(page.locator("#panel-B")).to_contain_text("Us 2, Them 0")
        page.locator("#panel-D button").click()
        expect(page.locator(".lit")).to_have_id("panel-D")
    assert not {"pin", "pins", "signs", "gpio", "spi"} & set(log.read_text().lower().split())


def test_it_cannot_have_mock_pins_too():
    options = ["--camera-only", "--mock-pins", "--hub", "http://127.0.0.1:9"]
    result = CliRunner().invoke(main, ["table", *options])
    assert result.exit_code == 2 and "Choose one" in result.output

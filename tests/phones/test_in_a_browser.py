"""`bunco play` as a process, with Chromium for the hostess and for each phone."""

import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from bunco_device.play.sounds import Sound
from bunco_sim.drawing import Tray
from tests.hub.web.looks import PHONE, faults
from tests.phones.conftest import FPS, Phone, jpeg
from tests.programs import need, wait_until

pytestmark = pytest.mark.slow

# For each table: what is thrown before the bell, and after it.
LABELS = [
    ([(1, 1, 4), (2, 3, 5), (1, 1, 1)], []),
    ([(1, 2, 3), (2, 4, 6), (1, 1, 5)], [(3, 4, 6)]),
    ([(2, 2, 5), (1, 3, 3)], [(1, 4, 5), (2, 3, 4)]),
]
# With no Mosquitto. The film waits for a busy machine, so the laptop must wait for the film.
PATIENT_BUNCO = (
    "import shutil, bunco_cli, bunco_phones.camera as camera; camera.QUIET_S = 60; "
    "shutil.which = lambda *_, **__: None; bunco_cli.main()"
)


@pytest.fixture
def browse():
    """Opens pages, each as a phone of its own, in a Chromium with these flags."""
    program, errors = need("chromium", "chromium-browser", "google-chrome"), []
    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:

        def launch(*flags):
            browser = playwright.chromium.launch(executable_path=program, args=flags)

            def new_page():
                context = browser.new_context(viewport=PHONE, ignore_https_errors=True)
                context.set_default_timeout(90_000)
                context.on("weberror", lambda fault: errors.append(str(fault.error)))
                return context.new_page()

            return new_page

        yield launch
    assert errors == []


@contextmanager
def bunco_play(folder):
    """Gives the address that it opens in her browser."""
    log = folder.with_suffix(".log")
    options = ["--data", folder, "--host", "127.0.0.1", "--port", "0"]
    browser = {"BROWSER": f"{sys.executable} -c 'import sys; print(\"Opened\", sys.argv[1])' %s"}
    with log.open("w") as output:
        command = [sys.executable, "-c", PATIENT_BUNCO, "play", *options]
        process = subprocess.Popen(command, stdout=output, stderr=output, env=os.environ | browser)
    try:
        opened = wait_until(lambda: re.search(r"Opened (\S+)\n", log.read_text()), 120)[1]
        assert "Pi tables need Mosquitto" in log.read_text()
        yield opened
    finally:
        process.terminate()
        process.wait(60)
    assert "Traceback" not in log.read_text()


def tap(page, words):
    page.locator("a, button, summary").filter(has_text=words, visible=True).first.click()


class FilmedTable:
    def __init__(self, page, file, throws, seed):
        tray, self.page, self.ends = Tray(seed, FPS), page, []
        frames = [tray.frame]
        for dice in throws:
            frames += [frame for frame, _ in (*tray.throw(dice), *tray.rest(0.4))]
            self.ends.append(len(frames) - 1)
        file.write_bytes(b"".join(map(jpeg, frames)))
        page.route("**/film.mjpeg", lambda route: route.fulfill(path=file))
        page.add_init_script(path=Path(__file__).with_name("film.js"))


def throw_together(tables, counts):
    """So many throws at each table, each waiting for the score of the one before."""
    for n in range(max(counts)):
        busy = [table for table, count in zip(tables, counts, strict=True) if n < count]
        before = [table.page.locator("#score").get_attribute("data-roll") for table in busy]
        for table in busy:
            table.page.evaluate("end => film.until = end", table.ends.pop(0))
        for table, roll in zip(busy, before, strict=True):
            expect(table.page.locator("#score")).not_to_have_attribute("data-roll", roll)


def test_three_phones_play_a_round_for_twelve(browse, tmp_path):
    new_page, folder = browse(), tmp_path / "hub"
    with bunco_play(folder) as address:
        hostess = new_page()
        hostess.goto(address)
        tap(hostess, "Start a new night")
        hostess.get_by_label("Names").fill("Ada,Bea,Cleo,Dot,Edie,Fern,Gwen,Hope,Iris,June,Kay,Mae")
        tap(hostess, "Add them all")
        expect(hostess.locator("#tally")).to_contain_text("12 players")
        tap(hostess, "Draw the seats")
        codes = hostess.locator("#cameras .qr")
        expect(codes).to_have_count(3)
        assert faults(hostess) == []
        links = [scanned(code) for code in codes.all()]

        tables = []
        for number, (link, (before, after)) in enumerate(zip(links, LABELS, strict=True)):
            table = FilmedTable(new_page(), tmp_path / f"{number}.mjpeg", before + after, number)
            tables.append(table)
            table.page.goto(link)
            tap(table.page, "Use this phone as the camera")
            expect(table.page.locator("#rings")).to_have_attribute("src", re.compile("^data:"))
            tap(table.page, "Ready")
            expect(table.page.locator("#panel-A")).to_contain_text("Tap here, then roll once")
        tap(hostess, "Open the night")
        head = tables[0].page
        expect(head.locator("#score")).to_contain_text("tap Bell")
        head.get_by_role("button", name="Bell", exact=True).click()

        for table in tables:
            expect(table.page.locator("#panel-A.lit")).to_be_visible()
        throw_together(tables, [len(before) for before, _ in LABELS])
        assert faults(head) == []
        head.get_by_role("button", name="Bell", exact=True).click()
        for table in tables[1:]:
            expect(table.page.locator(".panel.lit")).to_contain_text("Last turn")
        throw_together(tables, [len(after) for _, after in LABELS])
        expect(hostess.locator("#next")).to_contain_text("Everyone moves")
        heard = head.evaluate("heard")

    assert Sound.TICK.value[0][0] in heard and "2 points. 2 to 0" in heard
    export = [sys.executable, "-m", "bunco_cli", "export", "--json", "--night", "last"]
    record = json.loads(subprocess.check_output([*export, "--data", folder]))
    played = record["rounds"][0]["tables"]
    assert [
        ([tuple(roll["dice"]) for roll in table["rolls"]], table["bell_after"]) for table in played
    ] == [(before + after, len(before)) for before, after in LABELS]
    assert [table["points"] for table in played] == [[2, 21], [1, 2], [0, 2]]


def scanned(code):
    path = code.locator("path").get_attribute("d")
    dark = [
        [kind == "h" for kind, run in re.findall(r"([hm])(\d+)", row) for _ in range(int(run))]
        for row in path.split("M")[1:]
    ]
    picture = np.kron(255 * ~np.array(dark), np.ones((6, 6))).astype(np.uint8)
    return cv2.QRCodeDetectorAruco().detectAndDecode(picture)[0]


@pytest.fixture
def aimed(browse, laptop, tmp_path):
    """Opens the Head Table's camera page, where Chromium's own camera shows three dice at rest."""
    tray, video = Tray(seed=1), tmp_path / "dice.mjpeg"
    list(tray.toss((1, 3, 5)))
    video.write_bytes(jpeg(tray.frame) * 2)
    new_page = browse(
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-video-capture={video}",
    )

    def aimed():
        page = new_page()
        page.goto(f"https://127.0.0.1:{laptop.ports[1]}{Phone(laptop).path}/camera")
        return page

    laptop.ring()
    with laptop.slowly():
        yield aimed


def test_each_interruption_is_shown_and_ends_by_itself_or_with_a_tap(aimed, laptop):
    page = aimed()
    expect(page.locator("#rings")).to_have_attribute("src", re.compile("^data:"))
    assert faults(page) == []
    tap(page, "Ready")
    lit = page.locator("#panel-A.lit")
    expect(lit).to_be_visible()

    laptop.stop()
    expect(page.locator("#trouble")).to_contain_text("cannot reach the laptop")
    laptop.start()
    expect(page.locator("#trouble")).to_be_hidden()
    expect(page.locator(".gap")).to_contain_text("not watching")

    lies = "dispatchEvent(new DeviceOrientationEvent('deviceorientation', {alpha: %d, beta: 3}))"
    for wobble in (358, 5):
        page.evaluate(lies % wobble)
    assert page.locator("#aiming").is_hidden()

    for happens, told in [
        (lies % 45, "was turned"),
        ("document.dispatchEvent(new Event('visibilitychange'))", "was away"),
        ("dispatchEvent(new Event('orientationchange'))", "was turned"),
        ("video.srcObject.getTracks()[0].dispatchEvent(new Event('mute'))", "camera stopped"),
    ]:
        page.evaluate(happens)
        expect(page.locator("#aiming")).to_contain_text(told)
        wait_until(lambda: "being aimed" in laptop.tells_hostess())
        tap(page, "Ready")
        page.evaluate(lies % 45)
        expect(lit).to_be_visible()
        wait_until(lambda: "being aimed" not in laptop.tells_hostess())


def test_a_roll_is_tapped_in_without_leaving_the_camera_and_another_phone_takes_over(aimed, laptop):
    page = aimed()
    tap(page, "Ready")
    for words in ("More", "Tap in a roll that was missed"):
        tap(page, words)
    page.frame_locator("iframe").locator(".keypad .miss").click()
    tap(page, "Back to the score")
    expect(page.locator("#panel-B.lit")).to_be_visible()

    other = aimed()
    expect(other.locator("#why")).to_contain_text("Another phone")
    tap(other, "Use this phone as the camera")
    expect(other.locator("#aiming")).to_be_visible()
    expect(page.locator("#why")).to_contain_text("Another phone")


def test_a_table_that_is_switched_off_lets_go_of_its_phone(aimed, laptop):
    page = aimed()
    for words in ("Ready", "More", "Switch this table off"):
        tap(page, words)
    page.locator("#question button").first.click()
    expect(page.locator("#why")).to_contain_text("switched off")
    assert laptop.hub.devices.all() == []

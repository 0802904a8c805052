"""`bunco try` as a command, and its page in Chromium."""

import json
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from itertools import chain, count, islice

import cv2
import httpx
import numpy as np
import pytest
from click.testing import CliRunner
from playwright.sync_api import expect, sync_playwright

from bunco_cli import main
from bunco_device.play.sounds import Sound
from bunco_sim.drawing import Tray
from tests.phone import Phone
from tests.programs import need, wait_until

# Notes each tone as it is started.
_EAR = """
window.heard = [];
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  heard.push(this.frequency.value);
  start.call(this, at);
};
"""
# The picture's width, or 0 while it is blank, looked at between all else that the page does.
_WIDTHS = """async (picture) => {
  const widths = new Set();
  for (let looks = 0; looks < 200; looks++) {
    const [red, green, blue] = picture.getContext("2d").getImageData(320, 240, 1, 1).data;
    widths.add(red + green + blue && picture.width);
    await new Promise((resolve) => setTimeout(resolve));
  }
  return [...widths];
}"""


@contextmanager
def bunco_try(camera, folder):
    command = [sys.executable, "-m", "bunco_cli", "try", "--camera", camera, "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([*command, "--data", folder], **pipes) as process:
        try:
            process.said = next(line for line in process.stdout if "The page is at" in line)
            process.url = process.said.split()[-1]
            yield process
            process.send_signal(signal.SIGINT)
            process.said += process.stdout.read()
            assert process.wait(60) == 0
        finally:
            process.kill()
    assert "Traceback" not in process.said


@pytest.fixture
def page():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=need("chromium", "chromium-browser"))
        page, errors = browser.new_page(), []
        page.on("pageerror", errors.append)
        page.add_init_script(_EAR)
        yield page
        assert errors == []


def says(page, selector, words, seconds=60):
    expect(page.locator(selector)).to_contain_text(words, timeout=1000 * seconds)


def throws(tray, *all_dice, **how):
    frames = (chain(tray.throw(dice, **how), tray.rest(0.6)) for dice in all_dice)
    return [pixels for pixels, _ in chain(tray.rest(1), *frames)]


def rings(url):
    jpeg = np.frombuffer(httpx.get(f"{url}picture").content, np.uint8)
    green = cv2.inRange(cv2.imdecode(jpeg, cv2.IMREAD_COLOR), (50, 190, 20), (130, 255, 100))
    return int(np.count_nonzero(green))


@pytest.mark.slow
def test_twenty_throws_of_a_video_get_a_verdict_and_one_is_corrected(page, film, tmp_path):
    tray, dice = Tray(seed=1), [sorted((1 + n % 6, 1 + n // 4, 4)) for n in range(19)]
    video = film(throws(tray, (2, 2, 6), cocked=True) + throws(tray, *dice, side="left"))
    with bunco_try(video, tmp_path / "clips") as tryout:
        page.route("**/state", lambda asked: asked.abort())  # which would start the video
        page.goto(tryout.url)
        page.click("text=Turn the sound on")
        says(page, "#sound", "Turn the sound off")
        page.unroute("**/state")
        says(page, "#throws", "Again: cocked")
        expect(page.locator("#verdict")).to_be_hidden()
        expect(page.locator("#ended")).to_be_visible(timeout=180_000)
        says(page, "#verdict", "good to play with")
        shown = page.locator("#throws span:nth-child(2)").all_inner_texts()
        assert shown[::-1] == ["Again: cocked", *(" ".join(map(str, each)) for each in dice)]
        says(page, "#latest", "It came from the left.")
        expect(page.locator("#picture")).to_have_css("border-left-color", "rgb(255, 200, 61)")
        heard = page.evaluate("heard")
        assert heard[:3] == [hertz for hertz, _ in Sound.AGAIN.value if hertz][:3]
        assert heard[-1] == Sound.TICK.value[0][0]
        assert page.locator("#picture").evaluate(_WIDTHS) == [640]
        assert rings(tryout.url) > 500

        page.click("text=That was wrong")
        page.click("text=Save the clip")
        says(page, "#refused", "what the camera said")
        page.fill("[aria-label='First die']", "6")
        page.click("text=Save the clip")
        says(page, "#saved", "clip-001.avi")
        says(page, "#verdict", "Not yet")
        labels = json.loads((tmp_path / "clips/labels.json").read_text())
        assert labels["clip-001.avi"]["rolls"][0]["dice"] == sorted([6, *dice[-1][1:]])

        page.click("text=Start again >> nth=0")
        says(page, "#count", "1 of 20")
    says(page, "#trouble", "bunco try has stopped")


@pytest.mark.slow
@pytest.mark.parametrize("scheme", ["http", "rtsp"])
def test_a_phone_that_starts_late_and_then_stalls_is_waited_for(page, tmp_path, scheme):
    tray, made = Tray(seed=1), count(1)

    def throw_until_read(dice):
        """A live stream loses frames on a busy machine, and then the page rightly says Again."""
        for number in islice(made, 4):
            phone.play(throws(tray, dice), fps=10)
            says(page, "#count", f"{number} of 20")
            if "Again" not in page.inner_text("#latest"):
                break
        says(page, "#latest", " ".join(map(str, dice)))

    with Phone(tray.frame, login="ann:s3cret") as phone:
        phone.state = "off"
        with bunco_try(f"{scheme}://ann:s3cret@{phone.address}/video", tmp_path) as tryout:
            page.goto(tryout.url)
            says(page, "#trouble", f"{phone.address} gives no video")
            phone.state = "on"
            says(page, "#aim", "Light: good")
            expect(page.locator("#trouble")).to_be_hidden()
            assert rings(tryout.url) == 0
            throw_until_read((1, 3, 5))
            says(page, "#aim", "Focus: good")

            phone.state = "stalled"
            says(page, "#trouble", "has stopped sending pictures")
            expect(page.locator("#picture")).to_be_hidden()
            assert "s3cret" not in page.content()
            phone.state = "on"
            expect(page.locator("#picture")).to_be_visible(timeout=60_000)
            throw_until_read((2, 4, 4))
    assert "has stopped sending pictures" in tryout.said
    assert "s3cret" not in tryout.said


@pytest.mark.slow
def test_other_sites_and_bad_corrections_are_refused(film, tmp_path):
    with (
        bunco_try(film([Tray().frame] * 3), tmp_path) as tryout,
        httpx.Client(base_url=tryout.url) as web,
    ):
        wait_until(lambda: web.get("state").json()["ended"])
        assert web.get("picture").headers["content-type"] == "image/jpeg"
        assert web.get("picture", headers={"sec-fetch-site": "cross-site"}).status_code == 403
        assert web.get("picture", headers={"host": "dice.example"}).status_code == 400
        for dice in ([1, 2], [1, 2, 7], "123"):
            assert web.post("wrong/1", json={"dice": dice}).status_code == 422
        assert web.post("wrong/1", json={"dice": [1, 2, 3]}).status_code == 409


def test_a_missing_video_or_a_busy_port_is_named(film):
    result = CliRunner().invoke(main, ["try", "--camera", "nothing.mp4"])
    assert (result.exit_code, "no video at nothing.mp4" in result.output) == (1, True)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        options = ["--camera", str(film([Tray().frame])), "--port", str(busy.getsockname()[1])]
        result = CliRunner().invoke(main, ["try", *options])
    assert (result.exit_code, "Choose another with --port" in result.output) == (1, True)

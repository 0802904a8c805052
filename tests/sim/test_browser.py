"""`bunco demo` in a browser. One demo serves all of these, and each opens a new night on it."""

import os
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.programs import need, wait_until

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    (rules := folder / "short.toml").write_text("targets = [1, 2]\nsets = 1\ngoal = 5\n")
    (scratch := folder / "scratch").mkdir()
    command = [sys.executable, "-m", "bunco_cli", "demo", "--players", "8", "--seed", "1"]
    with subprocess.Popen(
        [*command, "--rules", rules],
        env={**os.environ, "TMPDIR": str(scratch), "BROWSER": "true"},  # which opens nothing
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            url = process.stdout.readline().split()[-1].removesuffix("/demo")
            with httpx.Client(base_url=url, headers={"origin": url}, timeout=60) as client:
                yield client
            process.terminate()
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, errors) == (0, "")
    assert not list(scratch.iterdir())


@pytest.fixture
def night(demo):
    """A new night that waits for the visitor."""
    demo.post("/demo/speed/0")
    demo.post("/demo/new-night")
    wait_until(lambda: [table["on"] for table in scene(demo)["tables"]] == [True, True], 60)
    return demo


def scene(demo):
    return demo.get("/demo/scene").json()


def news_says(demo, words):
    wait_until(lambda: words in scene(demo)["news"], 120)


def test_a_visitor_rolls_rings_and_sees_the_moves(night):
    with sync_playwright() as playwright:
        program = need("chromium", "chromium-browser", "google-chrome")
        page = playwright.chromium.launch(executable_path=program).new_page()
        faults = []
        page.on("pageerror", lambda fault: faults.append(fault))
        page.goto(f"{night.base_url}/demo")
        head, other = page.locator(".kit").first, page.locator(".kit").last

        def see(locator):
            expect(locator.first).to_be_visible(timeout=60_000)

        see(head.get_by_label("Sign: NEXT 1"))
        page.get_by_role("button", name="Ring the bell").click()
        see(other.locator(".place-A .lamp.lit"))
        other.get_by_role("button", name="Drop one").click()
        see(other.get_by_label("Sign: AGAIN"))
        other.get_by_role("button", name="Loaded dice").click()
        see(other.get_by_label("Sign: ① 21-0"))
        head.get_by_role("button", name="Loaded dice").click()
        see(head.get_by_label("Sign: RING"))
        see(page.frame_locator("iframe").get_by_text("21", exact=True))
        page.get_by_role("button", name="Ring the bell").click()
        see(other.get_by_label("Sign: LAST"))
        while "signs tell everyone" not in scene(night)["news"]:
            night.post("/demo/table/1/throw/fair")
        see(head.get_by_label("Sign: STAY"))
        assert not faults


def test_it_plays_to_the_prizes_through_a_pulled_plug(night):
    night.post("/demo/speed/50")
    news_says(night, "Rolling")
    night.post("/demo/table/1/plug")
    news_says(night, "no power")
    assert not scene(night)["tables"][1]["on"]
    night.post("/demo/table/1/plug")
    news_says(night, "prizes are on the board")


def test_ringing_at_a_head_table_with_no_power_says_why_nothing_rang(night):
    head = scene(night)["head"]
    night.post(f"/demo/table/{head}/plug")
    for edge in ("press", "release"):
        night.post(f"/demo/table/{head}/{edge}/bell")
    assert scene(night)["news"].startswith("Nothing rang: the bell is wired to the Head Table")
    night.post(f"/demo/table/{head}/plug")
    news_says(night, "Ring the bell to start")


def test_captions_name_the_arrivals_once_the_signs_do(night):
    def tables():
        return scene(night)["tables"]

    night.post("/demo/speed/50")
    news_says(night, "Rolling")
    night.post("/demo/speed/0")
    wait_until(lambda: all(table["lamps"] or "RING" in table["words"] for table in tables()), 60)
    before, head = [table["names"] for table in tables()], scene(night)["head"]
    night.post(f"/demo/table/{head}/throw/bunco")
    news_says(night, "Ring the bell!")
    for edge in ("press", "release"):
        night.post(f"/demo/table/{head}/{edge}/bell")
    while "signs tell everyone" not in scene(night)["news"]:
        night.post("/demo/throw-everywhere")
    assert [table["names"] for table in tables()] == before

    def arrived():
        now = tables()
        named = all(t["words"] == [name.upper() for name in t["names"]] for t in now)
        return named and all(t["names"] != old for t, old in zip(now, before, strict=True))

    wait_until(lambda: all("NEXT 2" in table["words"] for table in tables()), 60)
    wait_until(arrived, 60)


def test_careless_players_say_what_they_do_and_reach_the_prizes(night):
    night.post("/demo/players/careless")
    night.post("/demo/speed/50")
    wait_until(lambda: any(table["deed"] for table in scene(night)["tables"]), 120)
    news_says(night, "prizes are on the board")
    night.post("/demo/players/careful")


def test_each_table_can_be_played_on_a_tablet(night):
    assert "On a tablet" in night.get("/demo").text
    address = night.get("/demo/tablet/0").headers["location"]
    wait_until(lambda: "Next, we roll for 1" in night.get(address).text)
    night.post(address, data={"button": "bell"})
    wait_until(lambda: scene(night)["tables"][0]["lamps"] == "A")

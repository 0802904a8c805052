"""The camera's page in Safari's engine and in Firefox, each with its own make-believe camera."""

import json
import os
import subprocess
from contextlib import contextmanager, suppress
from itertools import count

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from bunco_hub.mqtt.broker import free_port
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from tests.phones.conftest import Phone
from tests.programs import need, wait_until

pytestmark = pytest.mark.slow

FIREFOX_SETTINGS = {
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
    # A proxy that is not there, so that it can reach only loopback.
    "network.proxy.type": 1,
    **{f"network.proxy.{scheme}": "127.0.0.1" for scheme in ("http", "ssl")},
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
}


@contextmanager
def running(command, home, **environment):
    quiet, environment = subprocess.DEVNULL, {**os.environ, "HOME": str(home), **environment}
    process = psutil.Popen(command, stdout=quiet, stderr=quiet, env=environment)
    try:
        yield
    finally:
        for each in (*process.children(recursive=True), process):
            with suppress(psutil.NoSuchProcess):
                each.kill()
        process.wait()


def once_it_listens(connecting):
    def attempt():
        with suppress(OSError, httpx.TransportError):
            return connecting()

    return wait_until(attempt, 120)


@contextmanager
def webkit(home):
    port = free_port()
    command = [need("xvfb-run"), "-a", need("WebKitWebDriver"), f"--port={port}"]
    options = {"args": ["--automation", "--enable-mock-capture-devices=true"]}
    wanted = {"acceptInsecureCerts": True, "webkitgtk:browserOptions": options}
    driver = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120)
    with running(command, home), driver:

        def ask(path, **body):
            return driver.post(path, json=body).raise_for_status().json()["value"]

        made = once_it_listens(lambda: ask("/session", capabilities={"alwaysMatch": wanted}))
        session = f"/session/{made['sessionId']}"
        yield (
            lambda url: ask(f"{session}/url", url=url),
            lambda code: ask(f"{session}/execute/sync", script=f"return {code}", args=[]),
        )


@contextmanager
def firefox(home):
    port, numbers = free_port(), count()
    nowhere = {f"network.proxy.{scheme}_port": free_port() for scheme in ("http", "ssl")}
    settings = (json.dumps(setting)[1:-1] for setting in (FIREFOX_SETTINGS | nowhere).items())
    (home / "user.js").write_text("".join(f"user_pref({setting});\n" for setting in settings))
    command = [need("firefox-esr", "firefox"), "--headless", "--profile", home]
    with (
        running([*command, "--remote-debugging-port", str(port)], home),
        once_it_listens(lambda: connect(f"ws://127.0.0.1:{port}/session", proxy=None)) as driver,
    ):

        def ask(method, **params):
            driver.send(json.dumps({"id": next(numbers), "method": method, "params": params}))
            return json.loads(driver.recv(120))["result"]

        def run(code):
            answer = ask("script.evaluate", expression=code, target=tab, awaitPromise=False)
            return answer["result"].get("value")

        ask("session.new", capabilities={"alwaysMatch": {"acceptInsecureCerts": True}})
        tab = {"context": ask("browsingContext.getTree")["contexts"][0]["context"]}
        yield lambda url: ask("browsingContext.navigate", url=url, wait="complete", **tab), run


@pytest.mark.parametrize("browser", [webkit, firefox])
def test_it_aims_watches_rings_the_bell_and_shows_the_score(laptop, tmp_path, browser):
    (home := tmp_path / "browser").mkdir()
    laptop.do(lambda: laptop.hub.act(ev.Opened()))
    with laptop.slowly(), browser(home) as (go_to, run):

        def sees(words):
            wait_until(lambda: words in run("document.body.innerText"), 90)

        def watches():
            camera, since = laptop.phones.camera(0), laptop.now
            wait_until(lambda: camera._seen_at > since, 90)
            assert camera.live and "being aimed" not in laptop.tells_hostess()

        go_to(f"http://127.0.0.1:{laptop.ports[0]}{Phone(laptop).path}")
        go_to(run("document.querySelector('#be-the-camera a').href"))
        sees("Aim at the dice")
        wait_until(lambda: run("document.getElementById('rings').naturalWidth"), 90)
        wait_until(lambda: "being aimed" in laptop.tells_hostess(), 90)
        run("document.getElementById('ready').click()")
        wait_until(lambda: "being aimed" not in laptop.tells_hostess(), 90)
        watches()
        sees("Undo")
        run("document.querySelector('.keys .gold').click()")
        sees("No rolls yet")
        laptop.do(lambda: laptop.hub.act(ev.Rolled(**saw(laptop.hub.night, 0), dice=(1, 1, 4))))
        sees("2 points")
        watches()

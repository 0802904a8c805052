"""`bunco play` in this process, on a clock that moves as frames are sent."""

import asyncio
import random
import threading
from contextlib import AsyncExitStack, contextmanager
from unittest.mock import patch

import cv2
import httpx
import pytest

from bunco_hub import serve
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.store import Store
from bunco_hub.web import Access
from bunco_phones.serve import playing
from bunco_sim import hostess
from bunco_sim.drawing import Tray
from tests.hub.web.conftest import templates_compiled_once  # noqa: F401
from tests.hub.web.looks import words
from tests.programs import need, wait_until

FPS = 15


def jpeg(pixels):
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 75])[1].tobytes()


class Laptop:
    def __init__(self, folder):
        self.folder, self.now, self.ports = folder, 1000.0, (0, 0)
        self._wire = httpx.HTTPTransport(verify=False)
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()

    def start(self):
        async def start():
            self._running = AsyncExitStack()
            store = Store(self.folder)
            self._running.callback(store.close)
            self.hub = Hub(store, lambda: self.now, random.Random(1))
            self.access = Access(self.folder)
            served, self.phones = await self._running.enter_async_context(
                playing(self.hub, self.access, "127.0.0.1", *self.ports)
            )
            self.ports = served.port, self.phones.https_port
            await served.link.connected.wait()

        self._run(start())
        self.hostess = self.browser("http")
        self.hostess.get(self.access.sign_in_path, follow_redirects=False)

    def stop(self):
        self._wire.close()
        self._run(self._running.aclose())

    def close(self):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def browser(self, scheme):
        url = f"{scheme}://127.0.0.1:{self.ports[scheme == 'https']}"
        return httpx.Client(
            base_url=url,
            headers={"origin": url},
            transport=self._wire,
            trust_env=False,
            follow_redirects=True,
            timeout=60,
        )

    def do(self, change):
        async def run():
            return change()

        return self._run(run())

    def seat(self, players=8):
        def seat():
            self.hub.new_night(OVIEDO)
            hostess.check_in(self.hub, hostess.numbered(players))
            self.hub.act(self.hub.drawn_seats())

        self.do(seat)

    def ring(self):
        self.do(lambda: self.hub.act(ev.Opened()))
        self.do(lambda: self.hub.act(ev.Rang(**saw(self.hub.night, 0))))

    def passes(self, seconds):
        self.now += seconds
        for table in list(self.phones._tables.values()):
            table.program.wake()

    @contextmanager
    def slowly(self):
        """Time passes slowly, and a late frame is waited for: a busy machine is no interruption."""
        done = threading.Event()

        def tick():
            while not done.wait(0.1):
                self.passes(0.025)

        ticking = threading.Thread(target=tick)
        ticking.start()
        try:
            with patch("bunco_phones.camera.QUIET_S", 60):  # a phone's own clock cannot be slowed
                yield
        finally:
            done.set()
            ticking.join()

    def rolls(self, table=0):
        return [tuple(roll.dice) for roll in self.hub.night.round.games[table].score.rolls]

    def tells_hostess(self):
        return words(self.hostess.get("/hostess"))

    def _run(self, job):
        return asyncio.run_coroutine_threadsafe(job, self._loop).result(90)


class Phone:
    """Sends what the page's script sends."""

    def __init__(self, laptop, table=0, name="first", tray=None):
        self.laptop, self.table, self.name = laptop, table, name
        self.path = laptop.access.table_path(laptop.hub.night_id, table)
        self.tray, self.claim, self.aiming = tray or Tray(seed=1, fps=FPS), "open", False
        self.browser = laptop.browser("https")

    def post(self, content=None, **label):
        label = {"phone": self.name, "seconds": self.laptop.now, "claim": self.claim} | label
        answer = self.browser.post(
            f"{self.path}/camera/frame",
            params={"aiming": self.aiming} | label,
            content=jpeg(self.tray.frame) if content is None else content,
        )
        self.claim = "" if answer.is_success else self.claim
        return answer

    def films(self, frames):
        for pixels, _ in frames:
            self.laptop.passes(1 / self.tray.fps)
            answer = self.post(jpeg(pixels)).raise_for_status()
        return answer.json()

    def waits_until(self, condition):
        return wait_until(lambda: self.films(self.tray.rest(0)) is not None and condition())

    def joins(self):
        def in_step():
            table = self.laptop.phones._tables[self.table].program.table
            return table.settled and table.view.now.night and not table.troubles.advice

        self.waits_until(in_step)
        self.films(self.tray.rest(0.4))
        return self

    def throws(self, dice, **how):
        self.films(self.tray.throw(dice, **how))
        self.films(self.tray.rest(0.4))

    def shows(self):
        return words(self.browser.get(f"{self.path}/camera"))


@pytest.fixture
def mosquitto():
    return None


@pytest.fixture
def laptop(tmp_path, monkeypatch, mosquitto):
    """With eight players in their chairs."""
    monkeypatch.setattr(serve, "find_mosquitto", lambda: mosquitto and need(mosquitto))
    laptop = Laptop(tmp_path / "hub")
    laptop.start()
    laptop.seat()
    yield laptop
    laptop.close()


@pytest.fixture
def phone(laptop):
    """At the Head Table, watching a round that has begun."""
    laptop.ring()
    return Phone(laptop).joins()

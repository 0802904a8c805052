"""`bunco play` as a process, with drawn frames posted to it over HTTPS as phones post them."""

import http.client
import json
import math
import re
import ssl
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from difflib import SequenceMatcher
from itertools import cycle
from pathlib import Path
from statistics import median
from typing import NamedTuple

import cv2
import numpy as np
import psutil

from bench.figure import Figure
from bunco_device.play.sounds import Sound
from bunco_hub.hub import Hub
from bunco_hub.mqtt.broker import free_port
from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.store import Store
from bunco_hub.web import Access
from bunco_hub.web.core.gate import COOKIE
from bunco_phones.tables import MOST_PHONES
from bunco_sim import CannotPlay, hostess
from bunco_sim.brokers import LOOPBACK
from bunco_sim.drawing import Tray

_FPS = 15
_MISSES = ((2, 3, 5), (4, 4, 6), (2, 5, 6), (3, 4, 5))  # so that the round never ends
_WARM_S = 5.0
_TICK = re.compile(rf'"id": "(\w+)", "notes": {re.escape(json.dumps(Sound.TICK.value))}')


class _Shot(NamedTuple):
    jpeg: bytes
    comes_to_rest: tuple[int, ...]  # the dice, in the first frame in which they lie still


def measure(folder: Path, quick: bool) -> Iterator[Figure]:
    seconds, film = 6 if quick else 45, _film()
    for tables in (5, MOST_PHONES):
        paths = _night(folder / str(tables), tables + 1)
        with _laptop(folder / str(tables)) as (process, port), ThreadPoolExecutor(tables) as pool:
            phones = [_Phone(port, path) for path in paths]
            for page in ("/", "/hostess"):
                _keep_open(port, page, Access(folder / str(tables)).cookie, lambda _: None)
            start = time.monotonic() + _WARM_S
            jobs = [
                pool.submit(phone.film, film[n * 11 :] + film[: n * 11], start, start + seconds)
                for n, phone in enumerate(phones[:tables])
            ]
            time.sleep(_WARM_S)
            cpu = _cpu_s(process)
            time.sleep(seconds)
            share = 100 * (_cpu_s(process) - cpu) / seconds
            for job in jobs:
                job.result()
            refusal = phones[-1].post(film[0].jpeg, 0).get("refused")
            told_s = max(phone.until_told() for phone in phones[:tables])
        delays = [1000 * delay for phone in phones for delay in phone.delays]
        throws = sum(len(phone.rests) for phone in phones)
        lost = _lost(folder / str(tables), phones[:tables])
        if tables == MOST_PHONES and not refusal:
            raise CannotPlay("One phone too many was let in.")
        dropped = 100 - 100 * sum(phone.frames for phone in phones) / (tables * seconds * _FPS)
        yield Figure(f"CPU for {tables} phone tables", share, "%", 50 if tables == 5 else 100)
        yield Figure(f"frames dropped at {tables} tables", max(dropped, 0), "%", 2)
        yield Figure(f"throws not scored right at {tables} tables", lost, "", 0, f"of {throws}")
        detail = f"the slowest in {max(delays):.0f} ms"
        yield Figure(f"rest to beep at {tables} tables, median", median(delays), " ms", 200, detail)
        yield Figure(f"last frame to NO CAMERA at {tables} tables", told_s, " s", 2)


def _film() -> list[_Shot]:
    """A throw every three seconds, at the page's size and quality, with a sensor's noise."""
    tray, chance, film = Tray(seed=1, fps=_FPS), np.random.default_rng(1), []
    for dice in _MISSES:
        flight = [frame for frame, _ in tray.toss(dice, rest=0)]  # its last frame is at rest
        after = (*tray.rest(1.6), *tray.pick_up(), *tray.rest(0.6))
        for n, frame in enumerate([*flight, *(frame for frame, _ in after)], 1):
            noisy = cv2.resize(frame, (800, 600)) + chance.normal(0, 2.5, (600, 800, 3))
            jpeg = cv2.imencode(".jpg", cv2.convertScaleAbs(noisy), [cv2.IMWRITE_JPEG_QUALITY, 75])
            film.append(_Shot(jpeg[1].tobytes(), dice if n == len(flight) else ()))
    return film


def _night(folder: Path, tables: int) -> list[str]:
    with closing(Store(folder)) as store:
        hub = Hub(store)
        hostess.open_night(hub, OVIEDO, hostess.numbered(4 * tables))
        hub.act(ev.Rang(**saw(hostess.tonight(hub), 0)))
        return [Access(folder).table_path(str(hub.night_id), table) for table in range(tables)]


def _lost(folder: Path, phones: list["_Phone"]) -> int:
    """Timed throws that the night's record lacks. A late beep must not hide one."""
    with closing(Store(folder)) as store:
        games = hostess.tonight(Hub(store)).round.games
    lost = 0
    for phone, game in zip(phones, games, strict=False):
        scored = [tuple(roll.dice) for roll in game.score.rolls]
        alike = SequenceMatcher(None, phone.thrown, scored, autojunk=False).get_matching_blocks()
        lost += len(phone.thrown) - sum(block.size for block in alike)
    return lost


@contextmanager
def _laptop(folder: Path) -> Iterator[tuple[psutil.Process, int]]:
    """With the embedded broker, as on a first night."""
    port = free_port()
    code = "import shutil, bunco_cli; shutil.which = lambda *_, **__: None; bunco_cli.main()"
    options = ["--host", LOOPBACK, "--port", "0", "--https-port", str(port), "--no-browser"]
    command = [sys.executable, "-c", code, "play", "--data", str(folder), *options]
    with subprocess.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        try:
            if not any(b"HTTPS" in line for line in process.stderr or ()):
                raise CannotPlay("bunco play did not start.")
            yield psutil.Process(process.pid), port
        finally:
            process.terminate()
            process.communicate()


def _cpu_s(process: psutil.Process) -> float:
    return float(sum(process.cpu_times()[:2]))


class _Phone:
    def __init__(self, port: int, path: str) -> None:
        self.frames = 0
        self.rests: list[float] = []
        self.thrown: list[tuple[int, ...]] = []
        self._ticks: dict[str, float] = {}
        self._sent_at = self._told_at = 0.0
        self._told = threading.Event()
        self._port, self._path = port, f"{path}/camera"
        self._connection = _connect(port)

    @property
    def delays(self) -> list[float]:
        ticks = list(self._ticks.values())
        return [min((t - rest for t in ticks if t > rest), default=math.inf) for rest in self.rests]

    def until_told(self) -> float:
        """Seconds from the last frame until its page said that the camera had gone."""
        return self._told_at - self._sent_at if self._told.wait(10) else math.inf

    def post(self, jpeg: bytes, seconds: float) -> dict[str, str]:
        query = f"phone=bench&claim=open&seconds={seconds}"
        self._connection.request("POST", f"{self._path}/frame?{query}", jpeg)
        return dict(json.load(self._connection.getresponse()))

    def film(self, shots: list[_Shot], start: float, end: float) -> None:
        """Only what happens from `start` is counted. A late frame is dropped, as the page does."""
        _keep_open(self._port, self._path, "", self._hear)
        began = time.monotonic()
        for n, shot in enumerate(cycle(shots)):
            if (due := began + n / _FPS) > end + 1:
                return
            counted = start <= due < end
            if shot.comes_to_rest and counted:
                self.thrown.append(shot.comes_to_rest)
                self.rests.append(due - 0.5 / _FPS)  # dice stop between two frames
            if (early := due - time.monotonic()) > -0.5 / _FPS:
                time.sleep(max(early, 0))
                self._sent_at = time.monotonic()
                self._told.clear()
                self.frames += "refused" not in self.post(shot.jpeg, due) and counted

    def _hear(self, line: bytes) -> None:
        if b"no camera" in line.lower() and not self._told.is_set():
            self._told_at = time.monotonic()
            self._told.set()
        for tick in _TICK.findall(line.decode().replace("&#34;", '"')):
            self._ticks.setdefault(tick, time.monotonic())


def _keep_open(port: int, path: str, cookie: str, hear: Callable[[bytes], object]) -> None:
    """A live page, until the laptop stops."""
    page = _connect(port)
    page.request("GET", path, None, {"accept": "text/event-stream", "cookie": f"{COOKIE}={cookie}"})
    if (lines := page.getresponse()).status != http.client.OK:
        raise CannotPlay(f"A live page was answered with {lines.status}.")

    def listen() -> None:
        with closing(page), suppress(OSError, http.client.HTTPException):
            for line in lines:
                hear(line)

    threading.Thread(target=listen, daemon=True).start()


def _connect(port: int) -> http.client.HTTPSConnection:
    accepting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    accepting.check_hostname, accepting.verify_mode = False, ssl.CERT_NONE
    return http.client.HTTPSConnection(LOOPBACK, port, context=accepting, timeout=30)

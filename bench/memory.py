"""The whole of `bunco table`: reading video of the Pi camera's size, and playing to a hub."""

import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from random import Random

import cv2

from bench.figure import Figure, peak_megabytes
from bunco_hub.mqtt.broker import free_port
from bunco_hub.rules import OVIEDO
from bunco_sim import CannotPlay, hostess
from bunco_sim.dice import throw_dice
from bunco_sim.drawing import Tray
from bunco_sim.trials.hub_process import HubProcess

_SIZE, _FPS = (1024, 768), 20
_PATIENCE_S = 180.0


def measure(folder: Path, quick: bool) -> Iterator[Figure]:
    throws = 2 if quick else 20
    _film(video := folder / "throws.avi", throws)
    with HubProcess(folder / "hub", free_port(), broker=None, rate=1) as hub:
        hub.ask("open night", replace(OVIEDO, goal=199), hostess.numbered(4))
        command = [sys.executable, "-m", "bunco_cli", "table", "--mock-pins", "--hub", hub.url]
        command += ["--data", str(folder / "table"), "--camera", str(video)]
        quiet = subprocess.DEVNULL
        with subprocess.Popen(
            command, 0, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
        ) as table:
            try:
                _play(hub, table, throws)
                megabytes = peak_megabytes(table.pid)
            finally:
                table.kill()
    yield Figure("table program's memory, peak", megabytes, " MB", 150, f"after {throws} rolls")


def _film(path: Path, throws: int) -> None:
    tray, chance = Tray(1, _FPS), Random(1)
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), _FPS, _SIZE)
    for _ in range(throws):
        for frame, _ in chain(tray.throw(throw_dice(chance)), tray.rest(0.5)):
            video.write(cv2.resize(frame, _SIZE))
    video.release()


def _play(hub: HubProcess, table: subprocess.Popen[bytes], throws: int) -> None:
    assert table.stdin
    deadline, rang_at = time.monotonic() + _PATIENCE_S, 0.0
    while time.monotonic() < deadline and table.poll() is None:
        rounds = hub.ask("record")["rounds"]
        if rounds and len(rounds[0]["tables"][0]["rolls"]) >= throws:
            return
        if not rounds and hub.ask("online", 0) and time.monotonic() - rang_at > 10:
            time.sleep(0.5)  # for its first view to reach it
            table.stdin.write(b"r")
            rang_at = time.monotonic()
        time.sleep(0.2)
    raise CannotPlay(f"`bunco table` did not score the {throws} throws in its video.")

"""A charity night in real time: 100 tables at a roll every 2 s each, with 100 live pages open."""

import selectors
import socket
import time
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from itertools import count
from pathlib import Path
from random import Random
from typing import NamedTuple

from bench.crowd import Crowd
from bench.figure import Figure, peak_megabytes
from bunco_hub.mqtt.broker import free_port
from bunco_hub.rules import OVIEDO
from bunco_hub.web import Access
from bunco_hub.web.core.gate import COOKIE
from bunco_sim import CannotPlay, hostess
from bunco_sim.brokers import LOOPBACK
from bunco_sim.trials.audit import audit
from bunco_sim.trials.hub_process import HubProcess
from bunco_sim.trials.players import Players

_ROLL_S = 2.0
_STUCK_S = 60.0
# Two rounds of about a minute each, which no lucky Bunco can cut short.
_RULES = replace(OVIEDO, targets=(1, 2), sets=1, goal=8, bunco_points=5)


class _Sample(NamedTuple):
    seconds: float
    cpu_seconds: float
    rolls: int


class LivePage:
    def __init__(self, port: int, path: str, cookie: str = "") -> None:
        self.drawings = 0
        self.socket = socket.create_connection((LOOPBACK, port))
        self.socket.sendall(
            f"GET {path} HTTP/1.1\r\nHost: {LOOPBACK}:{port}\r\n"
            f"Accept: text/event-stream\r\nCookie: {COOKIE}={cookie}\r\n\r\n".encode()
        )
        if b"text/event-stream" not in self.socket.recv(4096):
            raise CannotPlay(f"The page {path} is not live.")

    def read(self) -> None:
        data = self.socket.recv(1 << 20)
        if not data or data.endswith(b"\r\n0\r\n\r\n"):
            raise CannotPlay("The hub hung up on a live page.")
        self.drawings += data.count(b"\r\ndata:")


def measure(folder: Path, quick: bool) -> Iterator[Figure]:
    tables, roll_s = (5, 0.1) if quick else (100, _ROLL_S)
    rules = replace(_RULES, targets=(1,)) if quick else _RULES
    names, port = hostess.numbered(4 * tables), free_port()
    with ExitStack() as stack:
        hub = stack.enter_context(HubProcess(folder / "hub", port, broker=None, rate=1))
        crowd = stack.enter_context(Crowd())
        hub.ask("open night", rules, names)
        crowd.seat(hub, tables, time.monotonic)
        pages = _open_pages(port, Access(folder / "hub"), hub.ask("night id"), names, tables)
        for page in pages:
            stack.enter_context(page.socket)
            crowd.selector.register(page.socket, selectors.EVENT_READ, page.read)
        players = Players(crowd.tables, Random(1))
        samples = _play(hub, crowd, players, roll_s)
        megabytes = peak_megabytes(hub.process.pid)
        found = audit(hub.ask("record"), players)

    faults = found.lost + found.doubled + found.wrong_side + found.out_of_order
    yield Figure(f"rolls astray at {tables} tables", faults, "", 0, f"of {found.rolls:,}")
    # Ties and moves leave most tables idle, and would flatter the figure.
    busiest = max(sample.rolls for sample in samples)
    busy = [sample for sample in samples if sample.rolls >= 0.85 * busiest]
    seconds, cpu_seconds, rolls = map(sum, zip(*busy, strict=True))
    drawings = sum(page.drawings for page in pages)
    detail = f"at {rolls / seconds:.0f} rolls/s; {len(pages)} pages redrawn {drawings:,} times"
    yield Figure("hub CPU, share of one core", 100 * cpu_seconds / seconds, "%", 25, detail)
    yield Figure("hub memory, peak", megabytes, " MB", 200)


def _open_pages(
    port: int, access: Access, night: str, names: list[str], tables: int
) -> list[LivePage]:
    """One for each table: the hostess's, boards, tables' phones and players' cards."""
    paths = ["/"] * (tables // 10 or 1)
    paths += [access.table_path(night, table) for table in range(3 * tables // 10)]
    paths += [f"/player/card/{hostess.player_id(n)}" for n in names[: tables - 1 - len(paths)]]
    return [LivePage(port, "/hostess", access.cookie), *(LivePage(port, path) for path in paths)]


def _play(hub: HubProcess, crowd: Crowd, players: Players, roll_s: float) -> list[_Sample]:
    tables, samples = len(crowd.tables), []
    began = rolled_at = time.monotonic()
    last = _Sample(began, hub.ask("cpu seconds"), 0)
    for move in count():
        # A roll is two moves, picking up and tossing, and the tables take theirs in turn.
        while (wait := began + move * roll_s / 2 / tables - time.monotonic()) > 0:
            crowd.serve(wait)
        crowd.serve(0)
        players.act(move % tables, time.monotonic())
        if move % (2 * tables) == 2 * tables - 1:
            now = _Sample(time.monotonic(), hub.ask("cpu seconds"), players.rolls)
            rolls = now.rolls - last.rolls
            samples.append(
                _Sample(now.seconds - last.seconds, now.cpu_seconds - last.cpu_seconds, rolls)
            )
            last, rolled_at = now, now.seconds if rolls else rolled_at
            if players.finished:
                break
            if now.seconds - rolled_at > _STUCK_S:
                raise CannotPlay(f"Play has stood still for {_STUCK_S:.0f} s.")
    return samples

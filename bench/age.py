"""What a club's age costs: a round's writes, the hub's loop and memory, and a restore."""

import asyncio
import http.client
import logging
import re
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from bench.cost import RoundInPlay
from bench.figure import Figure, peak_megabytes
from bunco_hub.hub import Hub
from bunco_hub.mqtt.broker import free_port
from bunco_hub.serve import serving
from bunco_hub.store import Store
from bunco_hub.web import Access, create_app
from bunco_hub.web.core.gate import COOKIE
from bunco_sim import CannotPlay
from bunco_sim.brokers import LOOPBACK
from bunco_sim.trials.child_process import ChildProcess, strings
from bunco_sim.trials.old_club import found_club, grow_old

_ROUNDS = 6
_PAGES = {
    "first History": "/club/history",
    "History again": "/club/history",
    "a backup's download": "/hostess/kit/backup",
    "the Excel export": "/club/export.xlsx",
    "the JSON export": "/club/export.json",
    "earlier nights": "/hostess/nights?earlier",
}


def measure(folder: Path, quick: bool) -> Iterator[Figure]:
    nights, players = (2, 4) if quick else (120, 20)
    young, old, oldest = folder / "young", folder / "old", folder / "oldest"
    found_club(young, nights=1, players=players)
    grow_old(Path(shutil.copytree(young, old)), nights)
    grow_old(Path(shutil.copytree(old, oldest)), 3 * nights)

    ours, theirs = _bytes_a_round(old), _bytes_a_round(young)
    detail = f"{ours / 1e6:.1f} MB against {theirs / 1e6:.1f} MB; hub.db is {_size(old / 'hub.db')}"
    yield Figure(f"a round's writes, {nights} nights over 1", ours / theirs, "x", 1.5, detail)

    with _served(old) as hub:
        for name, path in _PAGES.items():
            with hub.timed() as stall:
                hub.fetch(path)
            yield Figure(f"loop held by {name}", stall["cpu"], " ms", 50, stall["detail"])
        backup = max(oldest.glob("backups/hub-*.db"))
        with hub.timed() as stall:
            hub.restore(backup)
        name, detail = f"a restore of {3 * nights} nights", f"{_size(backup)}; {stall['detail']}"
        yield Figure(f"loop held by {name}", stall["cpu"], " ms", 50, detail)
        missing = 3 * nights + 1 - hub.ask("nights")  # with the one whose writes were counted
        yield Figure(f"nights missing after {name}", abs(missing), "", 0)
        yield Figure("hub memory, peak", peak_megabytes(hub.process.pid), " MB", 150)


def _size(path: Path) -> str:
    return f"{path.stat().st_size / 1e6:.0f} MB"


def _bytes_a_round(folder: Path) -> float:
    def written() -> int:
        room.hub.tick()
        room.hub.store.wait_for_backup()
        return int(Path("/proc/self/io").read_text().partition("wchar:")[2].split()[0])

    room = RoundInPlay(folder, 5)
    with closing(room.hub.store):
        counts = [written()]
        for _ in range(_ROUNDS):
            room.finish_round()
            counts.append(written())
    return (counts[-1] - counts[0]) / _ROUNDS


class _ServedHub(ChildProcess):
    def __init__(self, folder: Path) -> None:
        self._port = free_port()
        cookie = f"{COOKIE}={Access(folder).cookie}"
        self._headers = {"cookie": cookie, "origin": f"http://{LOOPBACK}:{self._port}"}
        super().__init__(__name__, folder, self._port)

    def ask(self, question: str) -> Any:
        self.line.send(question)
        return self.line.recv()

    @contextmanager
    def timed(self) -> Iterator[dict[str, Any]]:
        self.ask("longest")
        began, stall = time.perf_counter(), dict[str, Any]()
        yield stall
        seconds = time.perf_counter() - began
        cpu, wall = self.ask("longest")
        stall.update(
            cpu=1000 * cpu, detail=f"{1000 * wall:.0f} ms by the clock; took {seconds:.1f} s"
        )

    def fetch(self, path: str) -> None:
        while self._request("GET", path, 200, None, {}).getheader("refresh"):
            pass

    def restore(self, backup: Path) -> None:
        head = b'--edge\r\ncontent-disposition: form-data; name="backup"; filename="b.db"\r\n\r\n'
        tail = b"\r\n--edge--\r\n"
        headers = {
            "content-type": "multipart/form-data; boundary=edge",
            "content-length": str(len(head) + backup.stat().st_size + len(tail)),
        }
        with backup.open("rb") as file:
            body = chain([head], iter(lambda: file.read(1 << 16), b""), [tail])
            self._request("POST", "/hostess/kit/restore", 303, body, headers)
        self._request("GET", "/hostess/kit/restore", 200, None, {})
        hidden = re.findall(r'type="hidden" name="([\w-]+)" value="([^"]*)"', self._page.decode())
        fields = urlencode(dict(hidden) | {"choice": "restore"}).encode()
        form = {"content-type": "application/x-www-form-urlencoded"}
        self._request("POST", "/hostess/kit/restore/answer", 303, fields, form)

    def _request(
        self,
        method: str,
        path: str,
        status: int,
        body: bytes | Iterable[bytes] | None,
        more: dict[str, str],
    ) -> http.client.HTTPResponse:
        with closing(http.client.HTTPConnection(LOOPBACK, self._port)) as line:
            line.request(method, path, body, self._headers | more)
            answer = line.getresponse()
            self._page = answer.read(1 << 20)
            while answer.read(1 << 20):
                pass
        if answer.status != status:
            raise CannotPlay(f"The hub answered {path} with {answer.status}.")
        return answer


@contextmanager
def _served(folder: Path) -> Iterator[_ServedHub]:
    hub = _ServedHub(folder)
    try:
        yield hub
    finally:
        hub.line.close()
        hub.process.wait()


async def _serve(folder: Path, port: int) -> None:
    """The hub, with a task that notes the longest wait for its turn."""
    with closing(Store(folder)) as store:
        hub = Hub(store)
        async with serving(hub, create_app(hub, Access(folder)), LOOPBACK, port):
            longest = 0.0, 0.0
            while True:
                cpu, wall = time.thread_time(), time.perf_counter()
                await asyncio.sleep(0.001)
                cpu, wall = time.thread_time() - cpu, time.perf_counter() - wall
                longest = max(longest[0], cpu), max(longest[1], wall)
                if _line.poll():
                    try:
                        question = _line.recv()
                    except EOFError:
                        return
                    _line.send(longest if question == "longest" else len(store.night_ids()))
                    longest = 0.0, 0.0


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)
    _line, _settings = strings()
    asyncio.run(_serve(*_settings))

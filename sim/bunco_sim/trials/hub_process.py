"""The hub as `bunco hub` runs it, but on a fast clock and answering questions down a line."""

import asyncio
import logging
import tempfile
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from bunco_hub.hub import Hub
from bunco_hub.mqtt.link import BrokerLogin
from bunco_hub.rules import record
from bunco_hub.serve import serving
from bunco_hub.store import Store
from bunco_hub.web import Access, create_app
from bunco_sim import CannotPlay, hostess
from bunco_sim.brokers import LOOPBACK
from bunco_sim.clocks import FastClock
from bunco_sim.trials.child_process import ChildProcess, strings

_ANSWER_S = 120.0


class HubProcess(ChildProcess):
    def __init__(self, folder: Path, port: int, broker: BrokerLogin | None, rate: float) -> None:
        super().__init__(__name__, folder, port, broker, rate)
        self.url = f"http://{LOOPBACK}:{port}"

    def __enter__(self) -> "HubProcess":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def ask(self, question: str, *details: Any) -> Any:
        """One of those in `_serve`. It waits for the hub to be up."""
        try:
            self.line.send((question, details))
            if self.line.poll(_ANSWER_S):
                return self.line.recv()
        except (EOFError, OSError):
            raise CannotPlay("The hub stopped by itself. Its error is above.") from None
        raise CannotPlay(f"The hub has not answered for {_ANSWER_S:.0f} seconds.")


async def _serve(
    line: Connection, folder: Path, port: int, broker: BrokerLogin | None, rate: float
) -> None:
    clock = FastClock(rate)
    hub = Hub(Store(folder), clock)
    tempfile.tempdir = str(folder.parent)  # a killed hub cannot clear away its Mosquitto's files
    async with serving(hub, create_app(hub, Access(folder)), LOOPBACK, port, broker) as served:
        answers: dict[str, Any] = {
            "open night": lambda rules, names: hostess.open_night(hub, rules, names),
            "pair": lambda knock: hub.devices.knock(knock, local=True),
            "record": lambda: record(hostess.tonight(hub)),
            "night id": lambda: hub.night_id,
            "online": hub.devices.online,
            "broker pid": lambda: served.mosquitto and served.mosquitto.pid,
            "cpu seconds": time.process_time,
            "jump": clock.jump,
        }
        closed = asyncio.Event()

        def answer() -> None:
            try:
                question, details = line.recv()
                line.send(answers[question](*details))
            except (EOFError, OSError):
                asyncio.get_running_loop().remove_reader(line.fileno())
                closed.set()

        asyncio.get_running_loop().add_reader(line.fileno(), answer)
        await closed.wait()


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)
    _line, _settings = strings()
    asyncio.run(_serve(_line, *_settings))

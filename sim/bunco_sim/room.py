"""A room: the real hub and real table programs, joined by a real broker."""

import asyncio
import logging
import tempfile
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import cv2
from fastapi import FastAPI

from bunco_hub import serve
from bunco_hub.hub import Hub
from bunco_hub.mqtt.link import BrokerLogin
from bunco_hub.rules import HouseRules, Refused
from bunco_hub.serve import CannotServe, serving
from bunco_hub.store import Store, StoreError
from bunco_protocol import Knock
from bunco_sim import CannotPlay
from bunco_sim.brokers import LOOPBACK
from bunco_sim.camera import DrawnCamera, NoCamera
from bunco_sim.clocks import Clock
from bunco_sim.table import VirtualTable

_BROKER_WAIT_S = 20.0
_OPEN_FILES = 4096  # 100 tables hold about 700, and some systems allow 256 unless asked
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Plan:
    """The night that was asked for."""

    rules: HouseRules
    players: int
    seed: int
    camera: bool = True
    broker: BrokerLogin | None = None
    careless: bool = False


class Room:
    def __init__(self, plan: Plan, hub: Hub, table_clock: Clock, painter: ThreadPoolExecutor):
        self.plan, self.hub = plan, hub
        self.tables: list[VirtualTable] = []
        self.url = self.broker_name = ""
        self._table_clock, self._painter = table_clock, painter

    async def add_table(self, pace: float) -> VirtualTable:
        """Pair one more device, which takes the first table that has none."""
        number = len(self.tables)
        seed = f"{self.plan.seed} table {number}"
        look = Random(seed).getrandbits(32)
        camera = DrawnCamera(look, self._painter) if self.plan.camera else NoCamera()
        await camera.switch_on()
        folder = self.hub.folder.with_name(f"table-{number}")
        table = VirtualTable(folder, self._table_clock, self.url, camera, seed)
        self.tables.append(table)
        # Paired here and not by its own knock, so that the devices take their tables in order.
        identity = table.program.identity
        self.hub.devices.knock(Knock(tray=identity.id, secret=identity.secret), local=True)
        table.plug_in(pace)
        return table

    async def unplug_all(self) -> None:
        await asyncio.gather(*(table.unplug() for table in self.tables))


@asynccontextmanager
async def open_room(
    plan: Plan, hub_clock: Clock, table_clock: Clock, pages: Callable[[Room], FastAPI], port: int
) -> AsyncIterator[Room]:
    """A hub on loopback with no night and no tables yet. It leaves nothing behind."""
    async with AsyncExitStack() as stack:
        scratch = tempfile.TemporaryDirectory(prefix="bunco-demo-", ignore_cleanup_errors=True)
        store = stack.enter_context(closing(Store(Path(stack.enter_context(scratch), "hub"))))
        painter = stack.enter_context(ThreadPoolExecutor(1, "camera"))
        room = Room(plan, Hub(store, hub_clock, Random(plan.seed)), table_clock, painter)
        served = await stack.enter_async_context(
            serving(room.hub, pages(room), LOOPBACK, port, plan.broker)
        )
        own = "Mosquitto" if served.mosquitto else "amqtt"
        room.broker_name = f"the broker at {plan.broker!r}" if plan.broker else own
        room.url = f"http://{LOOPBACK}:{served.port}"
        stack.push_async_callback(room.unplug_all)
        try:
            await asyncio.wait_for(served.link.connected.wait(), _BROKER_WAIT_S)
        except TimeoutError:
            raise CannotPlay(
                f"No answer from {room.broker_name}. Start it, or leave out --broker."
            ) from None
        yield room


def run(night: Coroutine[Any, Any, _Result]) -> _Result:
    """Run a demo as this process's main job. Ctrl-C and SIGTERM raise KeyboardInterrupt."""
    allow_open_files()
    cv2.setNumThreads(1)  # frames this small gain nothing, and idle workers spin
    # A device's first login can reach Mosquitto before its password does. It tries again.
    logging.getLogger("bunco_device.network.link").setLevel(logging.ERROR)

    try:
        return serve.run(night)
    except (CannotServe, StoreError, Refused) as error:
        raise CannotPlay(str(error)) from error


def allow_open_files() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no such limit to raise
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if most == resource.RLIM_INFINITY else min(most, _OPEN_FILES)
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))

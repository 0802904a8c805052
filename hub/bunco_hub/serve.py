"""Running a hub: its broker, its link, its pages and its clock, on one loop."""

import asyncio
import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from fastapi import FastAPI
from starlette.routing import NoMatchFound

from bunco_hub.hub import Hub
from bunco_hub.mqtt.broker import BrokerError, Mosquitto, address_family, find_mosquitto, free_port
from bunco_hub.mqtt.embedded import embedded_broker
from bunco_hub.mqtt.link import BrokerLogin, HubLink
from bunco_hub.web import WebServer

TICK_S = 0.2
_THREAD_TURN_S = 0.0005  # the loop waits this long for a busy thread, after each system call
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_Result = TypeVar("_Result")
log = logging.getLogger(__name__)


class CannotServe(Exception):
    """The text names the cause and the fix."""


@dataclass(frozen=True)
class Serving:
    port: int
    link: HubLink
    broker: BrokerLogin
    mosquitto: Mosquitto | None


def run(job: Coroutine[Any, Any, _Result]) -> _Result:
    """Run this process's main job. Ctrl-C and SIGTERM cancel it, and raise KeyboardInterrupt."""
    # paho needs a loop that watches sockets, which Windows' own kind does not.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        loop = runner.get_loop()
        task = loop.create_task(job)

        def stop(*_: object) -> None:
            if not task.done():
                loop.call_soon_threadsafe(lambda: task.cancelling() or task.cancel())

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        try:
            return loop.run_until_complete(task)
        except asyncio.CancelledError:
            raise KeyboardInterrupt from None


@asynccontextmanager
async def serving(
    hub: Hub,
    app: FastAPI,
    host: str,
    port: int,
    broker: BrokerLogin | None = None,
) -> AsyncIterator[Serving]:
    """Serve until the block ends. Port 0 takes a free one; with no broker, it starts one."""
    with suppress(NoMatchFound):  # FastAPI builds its routes at first use, which would hold up play
        app.url_path_for("")
    gc.freeze()  # or each full collection holds up the loop to walk every imported module
    sys.setswitchinterval(_THREAD_TURN_S)
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(listen(host, port, "--port"))
        next_port = port + 1 if port else 0
        address, port = listener.getsockname()[:2]
        mosquitto = None
        if broker is None and not find_mosquitto():
            broker = stack.enter_context(embedded_broker())
            hub.devices.takes_pis = False
        elif broker is None:
            mosquitto = await _private_broker(hub, address, next_port, stack)
            broker = mosquitto.login
        ours = mosquitto or broker.host in _LOOPBACK
        hub.devices.broker = (
            None if ours and address not in _LOOPBACK else broker.host,
            broker.port,
        )
        link = HubLink(hub, broker)
        tasks = [asyncio.create_task(link.run()), asyncio.create_task(_tick(hub))]
        if mosquitto:
            tasks.append(asyncio.create_task(mosquitto.keep_running()))
        try:
            async with serving_pages(app, host, listener):
                yield Serving(port, link, broker, mosquitto)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


@asynccontextmanager
async def serving_pages(
    app: FastAPI, host: str, listener: socket.socket, certificate: Path | None = None
) -> AsyncIterator[None]:
    server = WebServer(app, host, listener.getsockname()[1], certificate)
    pages = asyncio.create_task(server.serve(sockets=[listener]))
    try:
        while not server.started and not pages.done():
            await asyncio.sleep(0.01)
        yield
    finally:
        server.should_exit = True
        await asyncio.gather(pages, return_exceptions=True)


def listen(host: str, port: int, option: str) -> socket.socket:
    try:
        return socket.create_server((host, port), family=address_family(host), backlog=512)
    except TypeError as error:  # a name that cannot be encoded
        raise CannotServe(f"{host!r} is not an address. Check --host.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotServe(
                f"Port {port} is in use. Stop what is using it, or choose another with {option}."
            ) from error
        raise CannotServe(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Check --host and {option}."
        ) from error


async def _private_broker(hub: Hub, host: str, port: int, stack: AsyncExitStack) -> Mosquitto:
    try:
        mosquitto = Mosquitto(host, free_port(host, port))
        stack.callback(mosquitto.stop)

        def admit_devices(tables: set[int] | None = None) -> None:
            if tables is None:
                mosquitto.allow(hub.devices.logins)

        admit_devices()
        stack.callback(hub.watch(admit_devices))
        with suppress(OSError):  # on a full disk the pages must still open. It is tried again
            await mosquitto.start()
    except (BrokerError, OSError) as error:
        raise CannotServe(str(error)) from error
    return mosquitto


async def _tick(hub: Hub) -> None:
    while True:
        try:
            hub.tick()
        except Exception:
            log.exception("The hub's tick failed")
        await asyncio.sleep(TICK_S)

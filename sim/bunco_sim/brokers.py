"""Brokers that ask for no login. Both listen on loopback alone."""

import asyncio
import logging
import socket
import subprocess
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bunco_hub.mqtt.broker import find_mosquitto, free_port
from bunco_hub.mqtt.link import BrokerLogin
from bunco_sim import CannotPlay

LOOPBACK = "127.0.0.1"
_START_S = 60.0


@contextmanager
def amqtt_broker() -> Iterator[BrokerLogin]:
    """For machines without Mosquitto. It is not fit for real tables."""
    from amqtt.broker import Broker

    login = BrokerLogin(LOOPBACK, free_port(LOOPBACK))
    config = {
        "listeners": {"default": {"type": "tcp", "bind": f"{login.host}:{login.port}"}},
        "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
    }
    for chatty in ("amqtt", "transitions"):
        logging.getLogger(chatty).setLevel(logging.CRITICAL)
    loop = asyncio.new_event_loop()
    loop.set_exception_handler(lambda loop, context: None)  # it trips over every parting client

    async def start() -> Broker:
        broker = Broker(config)
        await broker.start()
        return broker

    # On a thread of its own, so that a shutdown that sticks cannot keep the demo from ending.
    threading.Thread(target=loop.run_forever, name="amqtt", daemon=True).start()
    broker = asyncio.run_coroutine_threadsafe(start(), loop).result(_START_S)
    try:
        yield login
    finally:
        with suppress(Exception):
            asyncio.run_coroutine_threadsafe(broker.shutdown(), loop).result(2)
        loop.call_soon_threadsafe(loop.stop)


class OpenMosquitto:
    """A Mosquitto that can be killed, and started again on the same port."""

    def __init__(self, folder: Path) -> None:
        program = find_mosquitto()
        if program is None:
            raise CannotPlay("This needs Mosquitto. Install it: `sudo apt install mosquitto`.")
        self.login = BrokerLogin(LOOPBACK, free_port(LOOPBACK))
        settings = folder / "mosquitto.conf"
        settings.write_text(
            f"listener {self.login.port} {LOOPBACK}\nallow_anonymous true\n"
            "persistence false\nset_tcp_nodelay true\nlog_dest none\n"
        )
        self._command = [program, "-c", str(settings)]
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> "OpenMosquitto":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        deadline = time.monotonic() + _START_S
        while time.monotonic() < deadline:
            if self._process is None or self._process.poll() is not None:
                self._process = subprocess.Popen(self._command)
            with suppress(OSError), socket.create_connection((LOOPBACK, self.login.port), 1):
                return
            time.sleep(0.02)
        self.kill()
        raise CannotPlay(f"Mosquitto did not start on port {self.login.port}.")

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

"""The broker for a machine without Mosquitto: amqtt, in this process, on loopback alone.

It is not fit for a Pi on the network. It asks for no login, has no size limit, and never notices
a client that has lost power.
"""

import asyncio
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bunco_hub.mqtt.broker import free_port
from bunco_hub.mqtt.link import BrokerLogin

_LOOPBACK = "127.0.0.1"
_START_S = 60.0


@contextmanager
def embedded_broker() -> Iterator[BrokerLogin]:
    from amqtt.broker import Broker

    login = BrokerLogin(_LOOPBACK, free_port())
    config = {
        "listeners": {"default": {"type": "tcp", "bind": f"{login.host}:{login.port}"}},
        "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
    }
    for chatty in ("amqtt", "transitions"):
        logging.getLogger(chatty).setLevel(logging.CRITICAL)
    loop = asyncio.SelectorEventLoop()
    loop.set_exception_handler(lambda loop, context: None)  # it trips over every parting client

    async def start() -> Broker:
        broker = Broker(config)
        await broker.start()
        return broker

    # On a thread of its own, so that a shutdown that sticks cannot keep the hub from ending.
    threading.Thread(target=loop.run_forever, name="amqtt", daemon=True).start()
    broker = asyncio.run_coroutine_threadsafe(start(), loop).result(_START_S)
    try:
        yield login
    finally:
        with suppress(Exception):
            asyncio.run_coroutine_threadsafe(broker.shutdown(), loop).result(2)
        loop.call_soon_threadsafe(loop.stop)

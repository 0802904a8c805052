"""The hub's MQTT client. paho runs on the hub's own loop, so no message changes threads."""

import asyncio
import logging
import secrets
import socket
from contextlib import suppress
from typing import Any, NamedTuple

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion, MQTTErrorCode
from paho.mqtt.reasoncodes import ReasonCode

from bunco_hub.hub import Hub
from bunco_protocol import Channel, topic

KEEPALIVE_S = 10
RETRY_S = 0.25
_MOST_AT_ONCE = 100  # so that a flood still leaves the pages a turn
log = logging.getLogger(__name__)


class BrokerLogin(NamedTuple):
    host: str
    port: int
    username: str | None = None
    password: str | None = None

    def __repr__(self) -> str:
        return f"{self.host}:{self.port}"


class HubLink:
    def __init__(self, hub: Hub, broker: BrokerLogin) -> None:
        self.connected = asyncio.Event()
        self._hub, self._broker = hub, broker
        self._client: Client | None = None
        self._inbox: list[MQTTMessage] = []
        self._lost = asyncio.Event()
        self._fault = ""
        hub.send = self._send

    async def run(self) -> None:
        """Stay connected until cancelled."""
        while True:
            try:
                await self._connect_and_serve()
            except (OSError, UnicodeError) as error:
                self._fault = getattr(error, "strerror", None) or str(error)
            if not self._hub.link_trouble:
                log.warning("No MQTT broker at %r: %s. Trying again.", self._broker, self._fault)
            self._hub.set_link_trouble(
                f"The hub cannot reach its message broker at {self._broker!r} ({self._fault}). "
                "It keeps trying. A tray that is running keeps its rolls."
            )
            await asyncio.sleep(RETRY_S)

    async def _connect_and_serve(self) -> None:
        client = Client(CallbackAPIVersion.VERSION2, f"bunco-hub-{secrets.token_hex(4)}")
        if self._broker.username:
            client.username_pw_set(self._broker.username, self._broker.password)
        client.on_connect = self._on_connect
        client.on_subscribe = lambda *_: self._on_subscribe()
        client.on_message = lambda _client, _data, message: self._inbox.append(message)
        await asyncio.to_thread(client.connect, self._broker.host, self._broker.port, KEEPALIVE_S)
        wire = client.socket()
        if not isinstance(wire, socket.socket):
            raise ConnectionResetError("the connection closed at once")
        wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._client, self._file, self._fault = client, wire.fileno(), "the connection dropped"
        self._loop = asyncio.get_running_loop()
        self._lost.clear()
        client.on_socket_close = lambda *_: self._let_go()
        self._loop.add_reader(self._file, self._read, client)
        try:
            while not self._lost.is_set() and client.loop_misc() == MQTTErrorCode.MQTT_ERR_SUCCESS:
                self._flush(client)
                with suppress(TimeoutError):
                    async with asyncio.timeout(1):
                        await self._lost.wait()
        finally:
            self._let_go()
            client.on_socket_close = None
            client.disconnect()
            wire.close()

    def _let_go(self) -> None:
        """Must come before the socket closes, or its number could be another's by then."""
        if self._client:
            self._client = None
            self._loop.remove_reader(self._file)
            self._loop.remove_writer(self._file)
            self.connected.clear()
            self._lost.set()

    def _on_connect(self, client: Client, _data: Any, _flags: Any, why: ReasonCode, _: Any) -> None:
        if why.is_failure:
            self._fault = f"it refused the login: {why}"
        else:
            client.subscribe([(topic("+", c), 0) for c in (Channel.REPORT, Channel.PICTURE)])

    def _on_subscribe(self) -> None:
        self.connected.set()
        self._loop.call_soon(self._hub.set_link_trouble, None)

    def _read(self, client: Client) -> None:
        # paho reads one message a call. Taking all that wait keeps pages from getting in between.
        for _ in range(_MOST_AT_ONCE):
            client.loop_read()
            if not self._inbox:
                break
            self._take_inbox()
        self._flush(client)

    def _take_inbox(self) -> None:
        """Outside paho's callback, where a reply goes out at once and nothing can wedge it."""
        while self._inbox:
            message = self._inbox.pop(0)
            try:
                self._hub.receive(message.topic, bytes(message.payload))
            except Exception:
                log.exception("Dropped a message that the hub could not handle")

    def _send(self, name: str, payload: bytes) -> None:
        """Dropped while there is no link: each view is whole, and a device asks again."""
        if client := self._client:
            client.publish(name, payload)
            self._flush(client)

    def _flush(self, client: Client) -> None:
        if client is self._client and client.want_write():
            self._loop.add_writer(self._file, self._write, client)

    def _write(self, client: Client) -> None:
        self._loop.remove_writer(self._file)
        client.loop_write()
        self._flush(client)

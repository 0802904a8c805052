"""The table's connection to the broker.

Knocking and connecting can block for seconds, so a thread of their own does them. It then hands
the connection to the table's thread, which reads and writes the socket itself: a press reaches the
wire with no second hop. Waits here are for the network, so they are in real time.
"""

import logging
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast

from paho.mqtt.client import Client, MQTTMessage
from paho.mqtt.enums import CallbackAPIVersion

from bunco_device.call_queue import CallQueue
from bunco_device.network.pairing import Broker, Search
from bunco_device.play.table import Table
from bunco_device.storage.identity import Identity
from bunco_protocol import Channel, topic

log = logging.getLogger(__name__)

KEEPALIVE_S = 5
KNOCK_AGAIN_S = 3.0  # with no broker for this long, it may have moved
SILENT_HUB_S = 15.0  # a broker with no hub behind it for this long may be the wrong one
_FIRST_PAUSE_S, _LONGEST_PAUSE_S = 0.05, 1.0


class Link:
    def __init__(
        self,
        identity: Identity,
        find: Callable[[], Search],
        calls: CallQueue,
        on_ask: Callable[[bytes], None],
    ) -> None:
        self._identity = identity
        self._find = find
        self._calls = calls
        self._on_ask = on_ask
        self._client: Client | None = None
        self._subscribed = False
        self._heard_at = 0.0
        self._reached = False  # the latest connection got as far as a view
        self._dropped = threading.Event()
        self._stop = threading.Event()
        self._news = ""

    def start(self, table: Table) -> None:
        self._table = table
        threading.Thread(target=self._keep_connected, name="link", daemon=True).start()

    def stop(self) -> None:
        self._stop.set()
        self._drop()

    # In the table's thread.

    @property
    def socket(self) -> socket.socket | None:
        return cast("socket.socket | None", self._client and self._client.socket())

    @property
    def wants_write(self) -> bool:
        return self._client is not None and self._client.want_write()

    def publish(self, channel: Channel, payload: bytes) -> None:
        """Sent now or never: the outbox resends, and a queue here would only reorder."""
        if self._client and self._subscribed:
            self._client.publish(topic(self._identity.id, channel), payload)

    def pump(self, *, readable: bool) -> None:
        if not (client := self._client):
            return
        failed = (
            (readable and client.loop_read())
            or (client.want_write() and client.loop_write())
            or client.loop_misc()
        )
        now = time.monotonic()
        if self._table.online:
            self._heard_at, self._reached = now, True
        if failed or now - self._heard_at > SILENT_HUB_S:
            self._drop()

    def _adopt(self, client: Client) -> None:
        self._client, self._heard_at = client, time.monotonic()

    def _drop(self) -> None:
        if self._client:
            connection = self.socket
            self._client.disconnect()
            if connection:
                connection.close()
            self._client, self._subscribed = None, False
            self._table.connected(False)
        self._dropped.set()

    def _on_connect(self, client: Client, _: Any, __: Any, reason: Any, ___: Any) -> None:
        if reason.is_failure:
            self._tell(f"The hub's broker refused this table: {reason}. Knocking again.")
        else:
            device = self._identity.id
            client.subscribe([(topic(device, Channel.VIEW), 0), (topic(device, Channel.ASK), 0)])

    def _on_subscribe(self, *_: Any) -> None:
        self._subscribed = True
        self._tell(f"Connected to the hub's broker as {self._identity.id}.")
        self._table.connected(True)

    def _on_message(self, _: Client, __: Any, message: MQTTMessage) -> None:
        # Handled after paho returns, so that an exception cannot leave it halfway through a read.
        is_ask = message.topic.endswith(Channel.ASK)
        self._calls.hold(self._on_ask if is_ask else self._table.receive, bytes(message.payload))

    # In the link's thread.

    def _keep_connected(self) -> None:
        broker, good_until, pause = None, 0.0, _FIRST_PAUSE_S
        while not self._stop.is_set():
            try:
                if time.monotonic() > good_until:
                    broker, good_until = self._knock(), 0.0
                if broker and self._stay_connected(broker):
                    good_until = time.monotonic() + KNOCK_AGAIN_S if self._reached else 0.0
                    pause = _FIRST_PAUSE_S if self._reached else pause
            except Exception:
                log.exception("The search for the hub failed; trying again")
            self._stop.wait(pause)
            pause = min(2 * pause, _LONGEST_PAUSE_S)

    def _knock(self) -> Broker | None:
        found = self._find()
        self._calls.post(setattr, self._table, "search", found.pages)
        if not found.broker:
            self._tell(found.news)
        return found.broker

    def _stay_connected(self, broker: Broker) -> bool:
        """Returns when the connection is lost, or False if none could be made."""
        client = Client(CallbackAPIVersion.VERSION2, client_id=self._identity.id)
        client.username_pw_set(self._identity.id, self._identity.secret)
        client.on_socket_open = _no_delay
        client.on_connect = self._on_connect
        client.on_subscribe = self._on_subscribe
        client.on_message = self._on_message
        where = f"{broker.host}:{broker.port}"
        try:
            client.connect(broker.host, broker.port, KEEPALIVE_S)
        except OSError as error:
            self._tell(f"Cannot reach the hub's broker at {where}: {error}. Still trying.")
            return False
        self._reached = False
        self._dropped.clear()
        if self._stop.is_set():
            client.disconnect()
        else:
            self._calls.post(self._adopt, client)
            self._dropped.wait()
        return True

    def _tell(self, news: str) -> None:
        if news != self._news:
            log.info("%s", news)
        self._news = news


def _no_delay(_: Client, __: Any, connection: Any) -> None:
    # Nagle's algorithm would hold a press back by 40 ms.
    with suppress(OSError):
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

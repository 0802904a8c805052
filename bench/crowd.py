"""Many tables on one thread: each is the real table logic on an MQTT connection of its own.

They have no pins, threads or disk, so that a hundred of them leave the machine to the hub.
"""

import selectors
import socket
import time
from collections.abc import Callable
from functools import partial

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from bunco_device.play.sounds import Sound
from bunco_device.play.table import Table
from bunco_device.storage.outbox import Outbox
from bunco_protocol import Channel, Knock, topic
from bunco_protocol.moment import Moment
from bunco_sim.brokers import LOOPBACK
from bunco_sim.clocks import Clock
from bunco_sim.dice import Dice
from bunco_sim.trials.hub_process import HubProcess
from bunco_sim.trials.players import Sight

_SECRET = "0" * 32


def connect(name: str, port: int) -> Client:
    client = Client(CallbackAPIVersion.VERSION2, name)
    client.username_pw_set(name, _SECRET)
    client.connect(LOOPBACK, port, keepalive=0)
    socket_of(client).setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return client


def socket_of(client: Client) -> socket.socket:
    connection = client.socket()
    assert isinstance(connection, socket.socket)
    return connection


class Crowd:
    def __init__(self) -> None:
        self.tables: list[CrowdTable] = []
        self.selector = selectors.DefaultSelector()  # each key's data is what reads it
        self.mail: list[tuple[float, str, bytes]] = []  # when, for whom and what
        self._clients: list[Client] = []

    def __enter__(self) -> "Crowd":
        return self

    def __exit__(self, *_: object) -> None:
        for client in self._clients:
            client.disconnect()
        self.selector.close()

    def listen(self, name: str, port: int, to: str) -> Client:
        client = connect(name, port)
        client.on_message = lambda _client, _data, message: self.mail.append(
            (time.perf_counter(), name, bytes(message.payload))
        )
        client.subscribe(to)
        self.selector.register(socket_of(client), selectors.EVENT_READ, client.loop_read)
        self._clients.append(client)
        return client

    def seat(self, hub: HubProcess, count: int, clock: Clock) -> None:
        devices = [f"tray-{number}" for number in range(count)]
        welcomes = [hub.ask("pair", Knock(tray=device, secret=_SECRET)) for device in devices]
        time.sleep(1)  # Mosquitto is reading the new passwords
        for device, welcome in zip(devices, welcomes, strict=True):
            client = self.listen(device, welcome.broker_port, topic(device, Channel.VIEW))
            send = partial(client.publish, topic(device, Channel.REPORT))
            self.tables.append(CrowdTable(device, clock, send))

    def read(self, timeout: float) -> None:
        """Take what has come into `mail`, and do nothing about it yet."""
        for key, _ in self.selector.select(timeout):
            key.data()

    def serve(self, timeout: float) -> None:
        self.read(timeout)
        by_device = {table.device: table for table in self.tables}
        for _, name, payload in self.mail:
            if table := by_device.get(name):
                table.logic.receive(payload)
                table.step()
        self.mail.clear()
        for table in self.tables:
            if table.is_due:
                table.step()


class CrowdTable:
    def __init__(self, device: str, clock: Clock, send: Callable[[bytes], object]) -> None:
        self.device = device
        self.logic = Table(Outbox(None), clock, send)
        self._clock, self._due = clock, clock()
        self._dice_out, self._saved = False, 0

    @property
    def is_due(self) -> bool:
        return self._clock() >= self._due

    @property
    def sight(self) -> Sight:
        return Sight.of(self.logic, 0, self._dice_out, self._saved)

    def step(self) -> None:
        self._saved += self.logic.step().count(Sound.TICK)
        self._due = self._clock() + max(self.logic.wait(), 0.001)

    def pick_up(self) -> None:
        self._dice_out = True
        self.logic.throws.dice_out(True)

    def toss(self, dice: Dice) -> None:
        self._dice_out = False
        self.logic.throws.roll(dice)
        self.step()

    def ring(self, seen: Moment) -> None:
        self.logic.edge("bell", True)
        self.logic.edge("bell", False)
        self.step()

"""The real hub and table logic in a made-up world: one thread, one queue of events, one seed."""

import errno
import heapq
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import count
from random import Random

from bunco_device.play.sounds import Sound
from bunco_device.play.table import Table
from bunco_device.storage.outbox import Outbox
from bunco_hub.hub import Hub
from bunco_hub.store import Store
from bunco_protocol import Channel, Knock, topic
from bunco_protocol.moment import Moment
from bunco_sim.dice import Dice
from bunco_sim.trials.players import Sight, rolls_in

_UPTIME_S = 1e6  # where clocks begin, so that no jump takes one below zero


@dataclass(frozen=True)
class Weather:
    """What the network does to messages. Each is a share of them."""

    lost: float = 0.0
    repeated: float = 0.0
    held_up: float = 0.0  # for up to `longest_s`, so that others overtake it
    longest_s: float = 0.0


class FillableStore(Store):
    full = False

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with super()._writing():
            if self.full:
                raise OSError(errno.ENOSPC, "the disk is full")
            yield


class World:
    def __init__(self, chance: Random, weather: Weather, tables: int) -> None:
        self.now = 0.0
        self.chance, self.weather = chance, weather
        self.faults: Counter[str] = Counter()
        self.store = FillableStore(None)
        self.hub_is_up = False
        self.hub_clock_error = _UPTIME_S
        self._queue: list[tuple[float, int, Callable[[], object]]] = []
        self._order = count()
        self.start_hub()
        self.tables = [WorldTable(self, f"tray-{position}") for position in range(tables)]
        self._listeners = {topic(table.device, Channel.VIEW): table for table in self.tables}

    def after(self, seconds: float, call: Callable[[], object]) -> None:
        heapq.heappush(self._queue, (self.now + seconds, next(self._order), call))

    def run_until(self, done: Callable[[], bool], longest_s: float) -> bool:
        """Returns False if it was still not done after that long."""
        give_up_at = self.now + longest_s
        while not done() and self.now < give_up_at:
            until = self.now + 2
            while self._queue[0][0] < until:
                self.now, _, call = heapq.heappop(self._queue)
                call()
            self.now = until
            if self.hub_is_up:
                self.hub.tick()
        return done()

    def start_hub(self) -> None:
        """A new hub on the old store, with nothing of the old one's memory."""
        clock = lambda: self.now + self.hub_clock_error  # noqa: E731
        self.hub = Hub(self.store, clock, Random(self.chance.random()))
        self.hub.send = lambda name, view: self.carry(partial(self._listeners[name].hear, view))
        self.hub_is_up = True

    def to_hub(self, device: str, report: bytes) -> None:
        name = topic(device, Channel.REPORT)
        self.carry(lambda: self.hub.receive(name, report) if self.hub_is_up else None)

    def carry(self, deliver: Callable[[], object]) -> None:
        copies = 0 if self._befalls("lost") else 2 if self._befalls("repeated") else 1
        for _ in range(copies):
            longest_s = self.weather.longest_s if self._befalls("held_up") else 0.02
            self.after(self.chance.uniform(0, longest_s), deliver)

    def _befalls(self, fault: str) -> bool:
        happens: bool = self.chance.random() < getattr(self.weather, fault)
        self.faults[f"messages {fault.replace('_', ' ')}"] += happens
        return happens


class WorldTable:
    """One table's logic, with its power, its Wi-Fi and its clock in the world's hands."""

    def __init__(self, world: World, device: str) -> None:
        self.device = device
        self.in_range = True
        self.clock_error = _UPTIME_S
        self.dies_at_next_roll = False
        self._world = world
        self._outbox = Outbox(None)
        self._table: Table | None = None
        self._start = self._alarm = 0
        world.hub.devices.knock(Knock(tray=device, secret="0" * 32), local=True)
        self.switch_on()

    @property
    def sight(self) -> Sight | None:
        if self._table is None:
            return None
        return Sight.of(self._table, self._start, self._dice_out, self._saved)

    def switch_on(self) -> None:
        world = self._world
        self._start += 1
        self._dice_out, self._saved = False, rolls_in(self._outbox)
        self._table = Table(
            self._outbox,
            lambda: world.now + self.clock_error,
            lambda report: world.to_hub(self.device, report) if self.in_range else None,
            new_id=lambda: f"{world.chance.getrandbits(64):x}",
        )
        self._step()

    def switch_off(self, seconds: float) -> None:
        if self._table:
            self._table = None
            self._world.after(seconds, self.switch_on)

    def hear(self, view: bytes) -> None:
        if self._table and self.in_range:
            self._table.receive(view)
            self._step()

    def pick_up(self) -> None:
        assert self._table
        self._dice_out = True
        self._table.throws.dice_out(True)

    def toss(self, dice: Dice) -> None:
        assert self._table
        self._dice_out = False
        if not self.dies_at_next_roll or self._world.chance.random() < 0.5:
            self._table.throws.roll(dice)
        if self.dies_at_next_roll:  # before its tick, saved or not
            self.dies_at_next_roll = False
            self.switch_off(2)
        self._step()

    def ring(self, seen: Moment) -> None:
        assert self._table
        self._table.edge("bell", True)
        self._table.edge("bell", False)
        self._step()

    def _step(self) -> None:
        if self._table:
            self._saved += self._table.step().count(Sound.TICK)
            self._alarm += 1
            self._world.after(self._table.wait() + 1e-6, partial(self._wake, self._alarm))

    def _wake(self, alarm: int) -> None:
        if alarm == self._alarm:
            self._step()

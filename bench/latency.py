"""From the bell's pin to every table, and from a roll to its own, beside a bare relay.

Both go through one Mosquitto, and their samples alternate, so that they meet the same noise.
"""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from bench.crowd import Crowd, connect
from bench.figure import Figure
from bunco_device.network.pairing import Broker
from bunco_device.program import TableProgram
from bunco_hardware.mock import MockRig
from bunco_hub.mqtt.broker import free_port
from bunco_hub.rules import OVIEDO
from bunco_protocol import Knock, View
from bunco_sim import CannotPlay, hostess
from bunco_sim.brokers import OpenMosquitto
from bunco_sim.clocks import FastClock
from bunco_sim.trials.child_process import ChildProcess
from bunco_sim.trials.hub_process import HubProcess

_KINDS = ("bell", "roll")
_BELLS = {4: 300, 100: 200}  # by the number of tables; there are two rolls to each
_BELLS_A_NIGHT = 25  # so that no table holds more rolls than a real round's
_REST_S = 0.025  # before each sample, for the signs to be redrawn
_TIMEOUT_S = 60.0
_REPORT = b"x" * 280  # as long as one with a roll in it


def measure(folder: Path, quick: bool) -> Iterator[Figure]:
    for tables, bells in ({4: 3} if quick else _BELLS).items():
        (here := folder / str(tables)).mkdir()
        with ExitStack() as stack:
            times = LatencyRun(here, tables, stack).run(bells)
        for what in _KINDS:
            kit, bare = times["kit", what], times["bare", what]
            for name, pick, target in (("median", median, 2), ("p99", _p99, 3)):
                detail = f"{pick(kit) * 1000:.2f} ms against {pick(bare) * 1000:.2f} ms"
                title = f"{what} over bare relay, {tables} tables, {name}"
                yield Figure(title, pick(kit) / pick(bare), "x", target, detail)


def _p99(samples: list[float]) -> float:
    return quantiles(samples, n=100, method="inclusive")[-1]


class LatencyRun:
    """The Head Table is the whole table program. The clocks stand still during a sample."""

    def __init__(self, folder: Path, tables: int, stack: ExitStack) -> None:
        self._tables, self._clock, self._rig = tables, FastClock(rate=0), MockRig()
        self._own_view = threading.Event()
        self._own_view_at = 0.0
        broker = stack.enter_context(OpenMosquitto(folder)).login
        self._hub = stack.enter_context(HubProcess(folder / "hub", free_port(), broker, 0))
        self._crowd = stack.enter_context(Crowd())
        self._start_head(folder / "head", Broker(broker.host, broker.port), stack)
        self._crowd.seat(self._hub, tables - 1, self._clock)

        relay = ChildProcess("bench.relay", folder / "relay.db", broker.port, tables)
        stack.callback(relay.kill)
        self._bare_head = connect("bare-0", broker.port)
        self._bare_head.on_message = lambda *_: self._note_own_view()
        self._bare_head.subscribe("bare/out/0")
        self._bare_head.loop_start()
        stack.callback(self._bare_head.loop_stop)
        stack.callback(self._bare_head.disconnect)
        for table in range(1, tables):
            self._crowd.listen(f"bare-{table}", broker.port, f"bare/out/{table}")
        relay.line.recv()

    def run(self, bells: int) -> dict[tuple[str, str], list[float]]:
        times: dict[tuple[str, str], list[float]] = defaultdict(list)
        bare = {
            what: partial(self._bare_head.publish, f"bare/in/{what}", _REPORT) for what in _KINDS
        }
        others = self._tables - 1
        for sample in range(bells):
            if sample % _BELLS_A_NIGHT == 0:
                self._open_night()
            self._pass_time(4)  # or the press would be part of the last ring
            for _ in range(2):
                times["kit", "roll"].append(self._time(partial(self._head.roll, (2, 3, 5)), 0))
                times["bare", "roll"].append(self._time(bare["roll"], 0))
            times["bare", "bell"].append(self._time(bare["bell"], others))
            times["kit", "bell"].append(self._time(partial(self._rig.press, "bell"), others))
            self._rig.release("bell")
            self._settle(lambda view: view.heard)
            self._take_the_ring_back()
        return times

    def _time(self, begin: Callable[[], object], others: int) -> float:
        time.sleep(_REST_S)
        crowd = self._crowd
        crowd.serve(0)
        self._own_view.clear()
        began = time.perf_counter()
        begin()
        while len(crowd.mail) < others and time.perf_counter() - began < _TIMEOUT_S:
            crowd.read(1)
        if len(crowd.mail) < others or not self._own_view.wait(_TIMEOUT_S):
            raise CannotPlay("A view never arrived.")
        return max([self._own_view_at, *(at for at, _, _ in crowd.mail[:others])]) - began

    def _start_head(self, folder: Path, broker: Broker, stack: ExitStack) -> None:
        self._head = head = TableProgram(folder, self._clock, hub=broker, rig=self._rig)
        head.pace = 0.001  # its clock is not running, so it has nothing to wake for
        receive = head.table.receive

        def timed_receive(payload: bytes) -> None:
            self._note_own_view()
            receive(payload)

        head.table.receive = timed_receive  # type: ignore[method-assign]
        self._hub.ask("pair", Knock(tray=head.identity.id, secret=head.identity.secret))
        (thread := threading.Thread(target=head.run)).start()
        stack.callback(thread.join)
        stack.callback(head.stop)

    def _note_own_view(self) -> None:
        if not self._own_view.is_set():
            self._own_view_at = time.perf_counter()
            self._own_view.set()

    def _open_night(self) -> None:
        self._hub.ask("open night", OVIEDO, hostess.numbered(4 * self._tables))
        self._settle(lambda view: view.now.phase == "seated")
        self._pass_time(4)
        self._rig.tap("bell")
        self._settle(lambda view: view.now.phase == "playing")

    def _take_the_ring_back(self) -> None:
        self._rig.tap("undo")
        time.sleep(_REST_S)
        self._clock.jump(0.1)  # a tap acts once it has outlasted a bounce
        self._head.wake()
        self._settle(lambda view: not view.rung)

    def _pass_time(self, seconds: float) -> None:
        """And wait for the answers to the heartbeats that this sets off."""
        logics = [self._head.table, *(table.logic for table in self._crowd.tables)]
        before = [logic.view for logic in logics]
        self._jump(seconds)
        self._settle(lambda view: not any(view is old for old in before))

    def _jump(self, seconds: float) -> None:
        self._hub.ask("jump", seconds)
        self._clock.jump(seconds)
        self._head.wake()

    def _settle(self, wanted: Callable[[View], bool]) -> None:
        logics = [self._head.table, *(table.logic for table in self._crowd.tables)]
        began = nudged = time.monotonic()
        while not all(logic.settled and wanted(logic.view) for logic in logics):
            self._crowd.serve(0.002)
            if (now := time.monotonic()) - began > _TIMEOUT_S:
                raise CannotPlay("The tables and the hub never came to agree.")
            if now - nudged > 2:  # a first report can leave before the hub is listening
                self._jump(2)
                nudged = now

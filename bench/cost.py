"""What a roll costs the hub as the night and the room grow, and how long a night takes to open."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from bench.figure import Figure
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.store import Store
from bunco_protocol import Channel, Knock, Report, topic
from bunco_protocol.moment import Moment
from bunco_protocol.report import Roll
from bunco_protocol.wire import CHAIRS, Chair
from bunco_sim import hostess
from bunco_sim.clocks import FastClock
from bunco_sim.dice import throw_dice

_ROLLS_A_ROUND = 50  # at each table
_RULES = replace(OVIEDO, goal=199)  # so that the Head Table lasts as long as the others


def measure(folder: Path, quick: bool) -> Iterator[Figure]:
    last, many = (3, 12) if quick else (24, 100)
    early, late = RoundInPlay(folder / "early", 5), RoundInPlay(folder / "late", 5)
    for _ in range(last - 1):
        late.finish_round()
    yield _compare(f"a roll in round {last} over round 1", late, early, 1.2)
    big, small = RoundInPlay(folder / "big", many), RoundInPlay(folder / "small", 10)
    yield _compare(f"a roll at {many} tables over 10", big, small, 1.5)

    began = time.perf_counter()
    with closing(Store(folder / "late")) as store:
        night = hostess.tonight(Hub(store))
        seconds = time.perf_counter() - began
    rolls = sum(len(game.score.rolls) for round_ in night.rounds for game in round_.games)
    yield Figure("reopening a five-table night", seconds, " s", 1, f"{rolls:,} rolls")


def _compare(name: str, room: "RoundInPlay", other: "RoundInPlay", target: float) -> Figure:
    ours, theirs = [], []
    for _ in range(_ROLLS_A_ROUND):  # turn about, so that both meet the same noise
        ours += room.roll_everywhere()
        theirs += other.roll_everywhere()
    for each in (room, other):
        each.hub.store.close()
    detail = f"{median(ours) * 1000:.3f} ms against {median(theirs) * 1000:.3f} ms of CPU"
    return Figure(name, median(ours) / median(theirs), "x", target, detail)


class RoundInPlay:
    """A hub on a real disk, in a round that has just begun."""

    def __init__(self, folder: Path, tables: int) -> None:
        self._clock, self._chance = FastClock(rate=0), Random(1)
        self.hub = Hub(Store(folder), self._clock, self._chance)
        self._tables, self._sent = range(tables), 0
        for table in self._tables:
            self.hub.devices.knock(Knock(tray=f"tray-{table}", secret="0" * 32), local=True)
        hostess.open_night(self.hub, _RULES, hostess.numbered(4 * tables))
        self._ring()

    def roll_everywhere(self) -> list[float]:
        """The CPU seconds of each, from a report's bytes in to the view's bytes out."""
        self._clock.jump(2)
        self._sent += 1
        night, costs = hostess.tonight(self.hub), []
        now = Moment(night=self.hub.night_id, round=night.round.number, phase="playing")
        for table in self._tables:
            roll = Roll(saw=now, dice=throw_dice(self._chance), seen_from=self._sighting(table))
            report = Report(
                hello="bench", number=self._sent, stream="bench", first=self._sent, events=(roll,)
            ).encode()
            name = topic(f"tray-{table}", Channel.REPORT)
            began = time.thread_time()
            self.hub.receive(name, report)
            costs.append(time.thread_time() - began)
        after = hostess.tonight(self.hub).round.games[-1].score.rolls
        assert len(after) > len(night.round.games[-1].score.rolls), "the roll did not count"
        return costs

    def finish_round(self) -> None:
        for _ in range(_ROLLS_A_ROUND):
            self.roll_everywhere()
        self._ring()
        for table in self._tables:
            self.hub.act(ev.BellHeard(**saw(hostess.tonight(self.hub), table)))
        while waiting_for := (night := hostess.tonight(self.hub)).round.waiting_for:
            self.hub.act(ev.Rolled(**saw(night, waiting_for[0]), dice=throw_dice(self._chance)))
        self._ring()

    def _sighting(self, table: int) -> Chair | None:
        """As a camera gives them: none for a tenth of throws, and a neighbour for one in fifty."""
        lamp = hostess.tonight(self.hub).round.games[table].lamp
        off = self._chance.choices((0, 1, -1, None), (88, 1, 1, 10))[0]
        return None if off is None else CHAIRS[(lamp + off) % 4]

    def _ring(self) -> None:
        self._clock.jump(10)
        self.hub.act(ev.Rang(**saw(hostess.tonight(self.hub), 0)))

"""Nights in which the hub, Mosquitto and the tables are killed at random: `make chaos`."""

import os
import signal
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import click

from bunco_device.storage.identity import Identity
from bunco_hub.mqtt.broker import free_port
from bunco_hub.rules import CLASSIC, OVIEDO, HouseRules
from bunco_protocol import Knock
from bunco_sim import CannotPlay, hostess
from bunco_sim.brokers import LOOPBACK, OpenMosquitto
from bunco_sim.clocks import FastClock
from bunco_sim.trials.audit import Audit, audit
from bunco_sim.trials.hub_process import HubProcess
from bunco_sim.trials.players import Players
from bunco_sim.trials.table_process import TableProcess

RATE = 20  # seconds of every clock to a real one
TABLES = 4
_MOVE_S = 0.008  # real seconds, as are the rest
_LONGEST_DEAD_S = 0.4
_STUCK_S = 120.0
_KILL_AT_THE_BELL = 0.5  # of rounds
_VICTIMS = ("hub", "Mosquitto", "table", "table")


class ChaosNight:
    def __init__(self, folder: Path, chance: Random, kills: Counter[str], own_broker: bool) -> None:
        """With `own_broker`, the hub starts its Mosquitto, which also dies when the hub does."""
        self._folder, self._chance, self._kills = folder, chance, kills
        self._broker = None if own_broker else OpenMosquitto(folder)
        self._port = free_port()
        url = f"http://{LOOPBACK}:{self._port}"
        self._tables = [TableProcess(folder / f"table-{n}", url, RATE) for n in range(TABLES)]
        self._dead: dict[object, tuple[float, Callable[[], None]]] = {}  # when and how each returns
        self.players = Players(self._tables, chance, elbows=0.002)

    def play(self, rules: HouseRules, rolls_a_kill: float, first: Sequence[str] = ()) -> Audit:
        """Chance may spare a short night, so the `first` victims die for certain, one a roll."""
        with ExitStack() as stack:
            if self._broker:
                stack.enter_context(self._broker)
            self._start_hub()
            stack.callback(lambda: self._hub.kill())
            for position, table in enumerate(self._tables):
                (folder := self._folder / f"table-{position}").mkdir()
                identity = Identity.load(folder, None)
                self._hub.ask("pair", Knock(tray=identity.id, secret=identity.secret))
                table.start()
                stack.callback(table.kill)
            self._hub.ask("open night", rules, hostess.numbered(4 * TABLES - 1))
            self._play_through_kills(rolls_a_kill, list(first))
            # The record comes from the disk alone.
            self._hub.kill()
            self._start_hub()
            return audit(self._hub.ask("record"), self.players)

    def _play_through_kills(self, rolls_a_kill: float, owed: list[str]) -> None:
        players, chance, clock = self.players, self._chance, FastClock(RATE)
        progress, progress_at = (0, 0), time.monotonic()
        while not players.finished:
            time.sleep(_MOVE_S * chance.random())
            for position, table in enumerate(self._tables):
                table.look()
                if chance.random() < 0.5:
                    players.act(position, clock())
            rolled, rang = players.rolls - progress[0], players.rung - progress[1]
            risk = rolled if owed else rolled / rolls_a_kill + rang * _KILL_AT_THE_BELL
            if chance.random() < risk:
                time.sleep(0.005 * chance.random())  # into the midst of what was just set off
                self._kill(owed.pop(0) if owed else chance.choice(_VICTIMS))
            now = time.monotonic()
            for victim, (at, start) in list(self._dead.items()):
                if now >= at:
                    del self._dead[victim]
                    start()
            if rolled or rang:
                progress, progress_at = (players.rolls, players.rung), now
            elif now - progress_at > _STUCK_S:
                sights = "\n".join(str(table.sight) for table in self._tables)
                raise CannotPlay(f"Play has stood still for {_STUCK_S:.0f} s:\n{sights}")

    def _kill(self, kind: str) -> None:
        table = self._chance.choice(self._tables)
        back_at = time.monotonic() + self._chance.uniform(0, _LONGEST_DEAD_S)
        if kind in self._dead or (kind == "table" and table in self._dead):
            return
        if kind == "table":
            table.kill()
            self._dead[table] = (back_at, table.start)
        elif kind == "hub":
            self._hub.kill()
            self._dead[kind] = (back_at, self._start_hub)
        elif self._broker:
            self._broker.kill()
            self._dead[kind] = (back_at, self._broker.start)
        elif not self._kill_the_hubs_broker():
            return
        self._kills[kind] += 1

    def _kill_the_hubs_broker(self) -> bool:
        """The hub must start it again by itself."""
        if "hub" not in self._dead and (pid := self._hub.ask("broker pid")):
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
                return True
        return False

    def _start_hub(self) -> None:
        login = self._broker.login if self._broker else None
        self._hub = HubProcess(self._folder / "hub", self._port, login, RATE)


@click.command()
@click.option("--kills", default=100, show_default=True, help="Kill at least this many times.")
@click.option("--rolls", default=10_000, show_default=True, help="Throw at least this many.")
@click.option("--seed", type=int, help="For the dice and the victims. Timing still varies.")
def main(kills: int, rolls: int, seed: int | None) -> None:
    """Play nights while killing their processes, and compare the records with what was thrown."""
    chance, began = Random(seed), time.monotonic()
    total, killed, nights, unticked = Audit(), Counter[str](), 0, 0
    while killed.total() < kills or total.rolls < rolls:
        rules = replace((OVIEDO, CLASSIC)[nights // 2 % 2], sets=1)
        with tempfile.TemporaryDirectory(prefix="bunco-chaos-") as folder:
            night = ChaosNight(Path(folder), chance, killed, own_broker=nights % 2 == 0)
            try:
                found = night.play(rules, rolls_a_kill=1.2 * max(rolls, 1) / max(kills, 1))
            except CannotPlay as error:
                raise click.ClickException(str(error)) from None
        total, nights, unticked = total + found, nights + 1, unticked + night.players.unticked
        click.echo(f"Night {nights}: {found.rolls:,} rolls, {killed.total()} kills so far: {found}")
    victims = ", ".join(f"{kind} {times}" for kind, times in sorted(killed.items()))
    click.echo(f"{unticked} throws fell as their table died, got no tick and were thrown again.")
    click.echo(
        f"{killed.total()} kills ({victims}) over {total.rolls:,} rolls and {total.rounds} rounds, "
        f"in {time.monotonic() - began:.0f} s"
    )
    click.echo(total)
    sys.exit(not total.clean)


if __name__ == "__main__":
    main()

"""Nights of bad weather, each of which follows wholly from its seed: `make simulate`."""

import logging
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, NamedTuple

import click

from bunco_hub.hub import Hub
from bunco_hub.rules import CLASSIC, OVIEDO, HouseRules, record
from bunco_hub.rules.room.seating import tables_for
from bunco_sim import hostess
from bunco_sim.trials.audit import Audit, audit
from bunco_sim.trials.backups import backup_of, restore
from bunco_sim.trials.players import Players
from bunco_sim.trials.world import FillableStore, Weather, World

ROUNDS = 6  # in each night
_LONGEST_NIGHT_S = 20_000.0


class Outcome(NamedTuple):
    audit: Audit
    faults: Counter[str]
    record: dict[str, Any]
    failure: str | None


def simulate(seed: int) -> Outcome:
    chance = Random(seed)
    names = hostess.numbered(chance.randint(2, 14))
    lost, repeated, held_up = (chance.choice([0, 0.02, 0.1, 0.3]) for _ in range(3))
    weather = Weather(lost, repeated, held_up, longest_s=chance.choice([0.5, 3, 30]))
    world = World(chance, weather, tables=tables_for(len(names)))
    with closing(world.store):
        hostess.open_night(world.hub, _rules(chance), names)
        players = Players(world.tables, chance, elbows=chance.choice([0, 0, 0.02]))
        night = _Night(world, players, calm_s=chance.choice([10, 30, 100]))
        failure = night.play() or night.check("as played")
        played = record(hostess.tonight(world.hub))
        failure = failure or night.restart_hub(played) or night.restore_backup()
        return Outcome(audit(played, players), world.faults, played, failure)


def _rules(chance: Random) -> HouseRules:
    """Mostly with a low goal, since it is around the bell that things go wrong."""
    return replace(
        chance.choice([OVIEDO, CLASSIC]),
        sets=1,
        goal=chance.choice([1, 2, 3, 3, 5, 5, 8, 21]),
        wipe_out_face=chance.choice([0, 0, 1]),
        at_bell=chance.choice(["finish_turn", "finish_turn", "stop_dead", "everyone_rolls"]),
        ties=chance.choice(["sudden_death", "one_more_turn"]),
        moves=chance.choice(["ladder", "up_and_down"]),
    )


class _Night:
    """Each check gives what went wrong, or None."""

    def __init__(self, world: World, players: Players, calm_s: float) -> None:
        self._world, self._players, self._calm_s = world, players, calm_s
        self._playing = True
        self._backup: bytes | None = None

    def play(self) -> str | None:
        world = self._world
        for position in range(len(world.tables)):
            self._move(position)
        world.after(self._calm_s, self._strike)
        world.after(world.chance.uniform(0, 200), self._back_up)
        finished = world.run_until(lambda: self._players.finished, _LONGEST_NIGHT_S)
        self._playing = False
        return None if finished else f"the night stuck in round {len(self._record()['rounds'])}"

    def check(self, when: str) -> str | None:
        found = audit(self._record(), self._players)
        return None if found.clean else f"{when}: {found}"

    def restart_hub(self, played: dict[str, Any]) -> str | None:
        self._world.start_hub()
        return None if self._record() == played else "the log replays to a different night"

    def restore_backup(self) -> str | None:
        """A new hub is given a backup from some moment of the night. The tables must refill it."""
        world = self._world
        if self._backup is None:
            return None
        world.faults["backups restored"] += 1
        world.store.close()
        world.store = FillableStore(None)
        restore(Hub(world.store), self._backup)
        world.start_hub()
        refilled = lambda: self._players.finished and self._record()["finished"]  # noqa: E731
        if not world.run_until(refilled, 1000):
            return "the tables did not refill a restored hub"
        return self.check("after a restore")

    def _record(self) -> dict[str, Any]:
        return record(hostess.tonight(self._world.hub))

    def _move(self, position: int) -> None:
        if self._playing:
            self._players.act(position, self._world.now)
            self._world.after(self._world.chance.uniform(0.1, 1.5), partial(self._move, position))

    def _back_up(self) -> None:
        self._backup = backup_of(self._world.store)

    def _strike(self) -> None:
        if not self._playing:
            return
        world, chance = self._world, self._world.chance
        position = chance.randrange(len(world.tables))
        table, lasts_s = world.tables[position], chance.choice([0.1, 2, 10, 30]) * chance.random()
        fault = chance.choice(_FAULTS)
        world.faults[fault] += 1
        if fault == "hub restarts" and world.hub_is_up:
            world.hub_is_up = False
            world.after(lasts_s, world.start_hub)
        elif fault == "table restarts":
            table.switch_off(lasts_s)
        elif fault == "table restarts in mid-roll":
            table.dies_at_next_roll = True
        elif fault == "Wi-Fi drops":
            table.in_range = False
            world.after(lasts_s, partial(setattr, table, "in_range", True))
        elif fault == "full hub disks":
            world.store.full = True
            world.after(lasts_s, partial(setattr, world.store, "full", False))
        elif fault == "clock jumps":
            world.hub_clock_error += chance.uniform(0, 1000)
            if not self._players.is_throwing(position):  # or her 4 s at the bell would be up
                table.clock_error += chance.uniform(0, 1000)
        world.after(chance.expovariate(1 / self._calm_s), self._strike)


_FAULTS = (
    "hub restarts",
    "table restarts",
    "table restarts in mid-roll",
    "Wi-Fi drops",
    "full hub disks",
    "clock jumps",
)


def _brief(seed: int) -> Outcome:
    logging.disable(logging.WARNING)
    try:
        return simulate(seed)._replace(record={})
    except Exception as error:
        logging.exception("Seed %d", seed)
        return Outcome(Audit(), Counter(), {}, repr(error))


@click.command()
@click.option("--rounds", default=2100, show_default=True, help="Play at least this many.")
@click.option("--seed", type=int, help="Replay this one night.")
def main(rounds: int, seed: int | None) -> None:
    """Drive the hub and table logic through delay, loss, repeats, reordering and restarts."""
    seeds = range(-(-rounds // ROUNDS)) if seed is None else [seed]
    total, faults, failed = Audit(), Counter[str](), False
    with ProcessPoolExecutor() as pool:
        for each, outcome in zip(seeds, pool.map(_brief, seeds), strict=True):
            total, faults = total + outcome.audit, faults + outcome.faults
            if outcome.failure:
                failed = True
                click.echo(f"FAILED, {outcome.failure}. Replay: make simulate ARGS='--seed {each}'")
    click.echo(", ".join(f"{times:,} {fault}" for fault, times in faults.most_common()))
    click.echo(f"{len(seeds):,} nights, {total.rounds:,} rounds, {total.rolls:,} rolls: {total}")
    sys.exit(failed)


if __name__ == "__main__":
    main()

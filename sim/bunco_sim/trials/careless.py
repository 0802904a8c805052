"""How often does a game go to the wrong team, when players and cameras both make mistakes?

Two tables report to the real hub, by messages alone. The Head Table plays until its signs say
RING, and the other has had 50 throws by the bell. The truth is kept here, from who really threw.
"""

import json
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from random import Random

import click

from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO, record
from bunco_hub.store import Store
from bunco_protocol import Channel, Knock, View, topic
from bunco_protocol.moment import ROLLING
from bunco_protocol.wire import CHAIRS
from bunco_sim import hostess

THROWS = 50
GAMES_A_NIGHT = 48


@dataclass(frozen=True)
class Habits:
    """Each is a share: of rounds, of scoreless throws, and then of all throws."""

    any_starter: float = 0.0
    unseen_misses: float = 0.0
    no_sighting: float = 0.1
    wrong_sighting: float = 0.02


CAREFUL = Habits()
CARELESS = Habits(any_starter=0.3, unseen_misses=0.02)
UNWATCHED = Habits(any_starter=0.3, unseen_misses=0.02, no_sighting=1)
# Each trial, and the greatest share of its games that may go to the wrong team.
TRIALS = {
    "careful": (CAREFUL, 0.0),
    "careless": (CARELESS, 0.02),
    "careless, no sightings": (UNWATCHED, 1.0),
}


@dataclass
class _Foursome:
    """Four players and their device. They pass the dice properly, whatever the lamp says."""

    hub: Hub
    views: dict[str, bytes]
    id: str
    habits: Habits
    chance: Random
    sent: int = 0
    turn: int = 0
    points: list[int] = field(default_factory=list)

    @property
    def view(self) -> View:
        return View.decode(self.views[topic(self.id, Channel.VIEW)])

    def report(self, *events: dict[str, object]) -> None:
        stamped = [{**event, "saw": self.view.now.model_dump()} for event in events]
        report = {"hello": "h", "stream": "s", "first": self.sent + 1, "events": stamped}
        self.sent += len(events)
        self.hub.receive(topic(self.id, Channel.REPORT), json.dumps(report).encode())

    def start(self) -> None:
        self.points = [0, 0]
        self.turn = CHAIRS.index(self.view.turn or "A")
        if self.chance.random() < self.habits.any_starter:
            self.turn = self.chance.randrange(4)

    def throw(self) -> None:
        view, dice = self.view, self.chance.choices(range(1, 7), k=3)
        hits = dice.count(view.target or 0)
        points = (21 if hits else 5) if len(set(dice)) == 1 else hits
        if not (view.has_bell and max(self.points) >= OVIEDO.goal):
            self.points[self.turn % 2] += points
        if points or self.chance.random() >= self.habits.unseen_misses:
            self.report({"kind": "roll", "dice": dice, "seen_from": self._sighting()})
        self.turn = (self.turn + (not points)) % 4

    def play_out(self) -> None:
        while self.view.now.phase in ROLLING:
            self.throw()

    def _sighting(self) -> str | None:
        luck = self.chance.random() - self.habits.no_sighting
        if luck < 0:
            return None
        off = self.chance.choice((-1, 1)) if luck < self.habits.wrong_sighting else 0
        return CHAIRS[(self.turn + off) % 4]


def play_night(habits: Habits, seed: int) -> Counter[str]:
    """Counts the night's `games`, the `wrong`, the `flagged` and the `wrong and unflagged`."""
    chance, now = Random(seed), [0.0]
    hub = Hub(Store(None), lambda: now[0], chance)
    views: dict[str, bytes] = {}
    hub.send = views.__setitem__
    hostess.open_night(hub, OVIEDO, hostess.numbered(8))
    tables = head, low = [_Foursome(hub, views, id_, habits, chance) for id_ in ("head", "low")]
    for table in tables:
        hub.devices.knock(Knock(tray=table.id, secret="0" * 32), local=True)
        table.report()
    truths = []
    while head.view.now.phase != "over":
        now[0] += 60
        head.report({"kind": "bell"})
        for table in tables:
            table.start()
        for _ in range(THROWS):
            low.throw()
        head.play_out()
        now[0] += 60
        head.report({"kind": "bell"})
        low.report({"kind": "heard"})
        low.play_out()
        truths += [head.points, low.points]
    games = [game for round_ in record(hostess.tonight(hub))["rounds"] for game in round_["tables"]]
    counts = Counter[str]()
    for game, (ac, bd) in zip(games, truths, strict=True):
        wrong, flagged = not (ac > bd if game["winners"] == "AC" else bd > ac), bool(game["flags"])
        counts.update(games=1, wrong=wrong, flagged=flagged)
        counts["wrong and unflagged"] += wrong and not flagged
    return counts


@click.command()
@click.option("--games", default=3000, show_default=True, help="Play at least this many of each.")
def main(games: int) -> None:
    """Count the games that the hub gives to the wrong team, at careful and careless tables."""
    seeds, failed = range(-(-games // GAMES_A_NIGHT)), False
    with ProcessPoolExecutor() as pool:
        for name, (habits, limit) in TRIALS.items():
            counts = sum(pool.map(partial(play_night, habits), seeds), Counter[str]())
            share = counts["wrong"] / counts["games"]
            failed |= share > limit
            click.echo(
                f"{name}: {counts['wrong']:,} of {counts['games']:,} games went to the wrong team "
                f"({share:.2%}), {counts['wrong and unflagged']:,} of them unflagged; "
                f"{counts['flagged']:,} flagged in all"
                + f". FAILED: the limit is {limit:.0%}" * (share > limit)
            )
    sys.exit(failed)


if __name__ == "__main__":
    main()

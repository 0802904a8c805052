"""How often does a game go to the wrong team, when players and cameras both make mistakes?

Three tables report to the real hub, by messages alone. The Head Table plays until its signs say
RING, and the others have had 50 throws by the bell. The truth is kept here, from who really threw.
"""

import json
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import lru_cache, partial
from random import Random

import click

from bunco_device.play.refusals import is_a_pass, is_a_throw
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO, record
from bunco_hub.store import Store
from bunco_protocol import Channel, Knock, View, topic
from bunco_protocol.moment import ROLLING
from bunco_protocol.wire import CHAIRS, Chair
from bunco_sim import hostess

THROWS = 50
_TABLES = 3


@dataclass(frozen=True)
class Habits:
    """Each is a share: of rounds, of scoreless throws, and then of all throws."""

    any_starter: float = 0.0
    unseen_misses: float = 0.0
    no_sighting: float = 0.1
    wrong_sighting: float = 0.02
    under_a_hand: float = 0.0  # of one player's throws at each table
    put_down: float = 0.0  # of turns, by the player who is handed the dice


CAREFUL = Habits()
CARELESS = Habits(any_starter=0.3, unseen_misses=0.02)
UNWATCHED = Habits(any_starter=0.3, unseen_misses=0.02, no_sighting=1)
GENTLE = Habits(under_a_hand=0.5, put_down=0.1)
TRIALS = {
    "careful": CAREFUL,
    "careless": CARELESS,
    "one gentle player": GENTLE,
    "careless with no sightings": UNWATCHED,
}
_decoded = lru_cache(maxsize=8)(View.decode)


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
    gentle: int = 0  # her chair
    points: list[int] = field(default_factory=list)

    @property
    def view(self) -> View:
        return _decoded(self.views[topic(self.id, Channel.VIEW)])

    def report(self, *events: dict[str, object]) -> None:
        stamped = [{**event, "saw": self.view.now.model_dump()} for event in events]
        report = {"hello": "h", "stream": "s", "first": self.sent + 1, "events": stamped}
        self.sent += len(events)
        self.hub.receive(topic(self.id, Channel.REPORT), json.dumps(report).encode())

    def start(self) -> None:
        self.points = [0, 0]
        self.gentle = self.chance.randrange(4) if self.habits.under_a_hand else -1
        self.turn = CHAIRS.index(self.view.turn or "A")
        if self.chance.random() < self.habits.any_starter:
            self.turn = self.chance.randrange(4)

    def throw(self) -> None:
        view, dice = self.view, self._dice()
        hits = dice.count(view.target or 0)
        points = (21 if hits else 5) if len(set(dice)) == 1 else hits
        if not (view.has_bell and max(self.points) >= OVIEDO.goal):
            self.points[self.turn % 2] += points
        chair = self._sighting()
        if self.turn == self.gentle and self.chance.random() < self.habits.under_a_hand:
            # After the bell, the table waits for her press.
            ignored = not points and view.now.phase == "playing" and self.chance.random() < 0.5
            self._place(dice, chair, ignored=ignored)
        elif points or self.chance.random() >= self.habits.unseen_misses:
            self.report({"kind": "roll", "dice": dice, "seen_from": chair})
        self.turn = (self.turn + (not points)) % 4
        if not points and self.habits.put_down and self.chance.random() < self.habits.put_down:
            self._place(self._dice(), self._sighting(), ignored=True)

    def _place(self, dice: tuple[int, ...], chair: Chair | None, *, ignored: bool) -> None:
        """What a device reports of dice that it did not see thrown."""
        view, hers = self.view, CHAIRS[self.turn]
        roll: dict[str, object] = {"kind": "roll", "dice": dice, "seen_from": chair, "placed": True}
        if view.now.phase not in ROLLING or is_a_pass(dice, chair, view):
            return
        if is_a_throw(dice, chair, view):
            self.report(roll)
        elif ignored:
            self.report({"kind": "refused", "offered": dice, "seen_from": chair})
        else:
            if view.lamp != hers:
                self.report({"kind": "my_turn", "chair": hers})
            self.report({**roll, "accepted_by": CHAIRS[self.turn - 1]})

    def _dice(self) -> tuple[int, ...]:
        return tuple(sorted(self.chance.choices(range(1, 7), k=3)))

    def play_out(self) -> None:
        while self.view.now.phase in ROLLING:
            self.throw()

    def _sighting(self) -> Chair | None:
        luck = self.chance.random() - self.habits.no_sighting
        if luck < 0:
            return None
        off = self.chance.choice((-1, 1)) if luck < self.habits.wrong_sighting else 0
        return CHAIRS[(self.turn + off) % 4]


def play_night(habits: Habits, seed: int) -> Counter[tuple[bool, str]]:
    """How the games went, at the Head Table (True) and at the others (False)."""
    chance, now = Random(seed), [0.0]
    hub = Hub(Store(None), lambda: now[0], chance)
    views: dict[str, bytes] = {}
    hub.send = views.__setitem__
    hostess.open_night(hub, OVIEDO, hostess.numbered(4 * _TABLES))
    tables = [_Foursome(hub, views, f"tray-{n}", habits, chance) for n in range(_TABLES)]
    for table in tables:
        hub.devices.knock(Knock(tray=table.id, secret="0" * 32), local=True)
        table.report()
    (head, *others), truths = tables, []
    while head.view.now.phase != "over":
        now[0] += 60
        head.report({"kind": "bell"})
        for table in tables:
            table.start()
        for table in others * THROWS:
            table.throw()
        head.play_out()
        now[0] += 60
        head.report({"kind": "bell"})
        for table in others:
            table.report({"kind": "heard"})
            table.play_out()
        truths.append([table.points for table in tables])
    counts = Counter[tuple[bool, str]]()
    for round_, truth in zip(record(hostess.tonight(hub))["rounds"], truths, strict=True):
        for place, (game, (ac, bd)) in enumerate(zip(round_["tables"], truth, strict=True)):
            wrong = not (ac > bd if game["winners"] == "AC" else bd > ac)
            counts[place == 0, "games"] += 1
            counts[place == 0, "wrong"] += wrong
            counts[place == 0, "flagged"] += bool(game["flags"])
            counts[place == 0, "wrong and unflagged"] += wrong and not game["flags"]
    return counts


def failure(habits: Habits, counts: Counter[tuple[bool, str]], at_head: bool) -> str | None:
    if habits == CARELESS and counts[at_head, "wrong"] > 0.02 * counts[at_head, "games"]:
        return "over 2% went to the wrong team"
    games = counts[at_head, "games"]
    if habits == GENTLE and counts[at_head, "wrong and unflagged"] >= 0.002 * games:
        return "0.2% or more went to the wrong team unflagged"
    if habits == GENTLE and counts[at_head, "flagged"] >= 0.05 * games:
        return "5% or more were flagged"
    # The Head Table stops dead at 21, so two odd sightings there may never be outvoted.
    if habits == CAREFUL and counts[at_head, "wrong and unflagged" if at_head else "wrong"]:
        return "a careful table was wronged"
    return None


@click.command()
@click.option("--games", default=3000, show_default=True, help="At least this many of 50 throws.")
def main(games: int) -> None:
    """Count the games that the hub gives to the wrong team, at careful and careless tables."""
    nights, failed = -(-games // (24 * (_TABLES - 1))), False
    with ProcessPoolExecutor() as pool:
        for name, habits in TRIALS.items():
            seeds = range(nights // 4 + 1 if habits == UNWATCHED else nights)
            counts = sum(pool.map(partial(play_night, habits), seeds), Counter[tuple[bool, str]]())
            for at_head, where in ((False, f"{THROWS} throws"), (True, "Head Table")):
                played, wrong = counts[at_head, "games"], counts[at_head, "wrong"]
                click.echo(
                    f"{name}, {where}: {wrong:,} of {played:,} games to the wrong team "
                    f"({wrong / played:.2%}), {counts[at_head, 'wrong and unflagged']:,} of them "
                    f"unflagged; {counts[at_head, 'flagged']:,} flagged in all"
                )
                if fault := failure(habits, counts, at_head):
                    failed = True
                    click.echo(f"FAILED: {fault}")
    sys.exit(failed)


if __name__ == "__main__":
    main()

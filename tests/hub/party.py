"""A night on a real hub, told in the game's verbs. Players are P1, P2, ... in seat order."""

import random
from dataclasses import replace

from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import phase, saw
from bunco_hub.rules.prizes.cards import card
from bunco_hub.rules.room.seating import draw
from bunco_hub.store import Store
from bunco_sim.trials.backups import restore

HEAD = 0
AC, BD = 0, 1
A, B, C, D = range(4)


class Clock:
    now = 100.0

    def __call__(self):
        return self.now


class Party:
    def __init__(self, players=12, rules=OVIEDO, *, folder=None, opened=True, **switches):
        self.clock = Clock()
        self.store = Store(folder)
        self.hub = Hub(self.store, self.clock, random.Random(1))
        self.hub.new_night(replace(rules, **switches), "2027-01-15")
        self.do(*(ev.CheckedIn(player=f"P{n}", name=f"P{n}") for n in range(1, players + 1)))
        self.do(draw(self.night, self.night.here))
        if opened:
            self.do(ev.Opened())

    @property
    def night(self):
        return self.hub.night

    @property
    def seats(self):
        return [list(seats) for seats in self.night.round.seating]

    def game(self, table=HEAD, round=None):
        return self.night.game(round or len(self.night.played) or 1, table)

    def phase(self, table=HEAD):
        return phase(self.night, table)

    def card(self, player):
        return card(self.night, player)

    def do(self, *events):
        self.hub.act(*events)

    def at(self, table, kind, **fields):
        self.do(kind(**{**saw(self.night, table), **fields}))

    def correct(self, table, kind, round=None, **fields):
        round = round or len(self.night.played)
        self.do(kind(round=round, table=table, **fields))

    def wait(self, seconds):
        self.clock.now += seconds
        self.hub.tick()

    def ring(self, after_s=6):
        self.wait(after_s)
        self.at(HEAD, ev.Rang)

    def take_back(self):
        self.do(ev.RingTakenBack(ring=self.night.last_ring))

    def hear(self, *tables):
        for table in tables:
            self.at(table, ev.BellHeard)

    def roll(self, table, *throws):
        """Each throw is three digits, or one of: miss, hit, bunco, triple."""
        for throw in throws:
            self.at(table, ev.Rolled, dice=self.dice(throw))

    def dice(self, throw):
        target = self.night.round.target
        x, y, z = [face for face in (3, 4, 5, 6) if face != target][:3]
        named = {
            "miss": (x, y, z),
            "hit": (target, x, y),
            "bunco": (target,) * 3,
            "triple": (x,) * 3,
        }
        return named.get(throw) or tuple(map(int, str(throw)))

    def play_round(self, *winners):
        """A whole round, in which these teams win from the Head Table down (A-C if not said)."""
        tables = len(self.night.round.games)
        self.ring()
        for table, team in enumerate([*winners, *[AC] * tables][:tables]):
            if self.game(table).on_paper:
                continue
            if self.game(table).score.turn % 2 != team:
                self.roll(table, "miss")
            self.roll(table, "hit", "miss")
        self.ring()
        self.hear(*self.night.round.waiting_for)

    def finish(self):
        self.do(ev.LengthSet(rounds=len(self.night.played)))

    def restart(self):
        if folder := self.store.folder:
            self.store.close()
            self.store = Store(folder)
        self.hub = Hub(self.store, self.clock, random.Random(2))

    def move_to(self, backup):
        """The hub has died, and a new one is given this backup."""
        send = self.hub.send
        self.store.close()
        self.store = Store(None)
        self.hub = Hub(self.store, self.clock, random.Random(3))
        self.hub.send = send
        return restore(self.hub, backup)

"""A night played by the book, or carelessly, as fast as the kit can take it.

The record numbers rolls in the order that the hub took them, so only one throw is on its way at
any time, and the clocks move only when this script moves them. That makes the record follow
from the seed alone, however the threads are scheduled and even if the broker dies.
"""

import time
from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random
from typing import Any

from bunco_device.play.presses import HOLD_S
from bunco_hub.rules import Night, record
from bunco_hub.rules.game.score import Terms
from bunco_hub.web import Access, create_app
from bunco_sim import hostess
from bunco_sim.careless import CarelessHands, Deed
from bunco_sim.clocks import FastClock
from bunco_sim.dice import Dice
from bunco_sim.room import Plan, Room, open_room
from bunco_sim.table import Snapshot, VirtualTable
from bunco_sim.truth import TrueGame, tally

THROW_S = 3.0  # by the hub's clock, from one throw to the next at a table
MOVES_S = 10.0
_EAGER = 0.35  # the share of throws for which she picks the dice up at once, and holds them
_UNWATCHED = 0.001  # a pace at which no table wakes just to animate its signs


async def play(plan: Plan, tell: Callable[[str], None]) -> dict[str, Any]:
    """Play a whole night, and give its record with what was really thrown."""
    clock = FastClock(rate=0)
    began = time.monotonic()
    async with open_room(
        plan,
        hub_clock=clock,
        table_clock=lambda: 0.0,  # each is moved on singly, so that none sends idle heartbeats
        pages=lambda room: create_app(room.hub, Access(room.hub.folder)),
        port=0,
    ) as room:
        names = hostess.guest_list(plan.rules, hostess.numbered(plan.players), plan.players)
        hostess.open_night(room.hub, plan.rules, names)
        players = (CarelessPlayers if plan.careless else CarefulPlayers)(room, clock)
        for _ in range(players.night.tables):
            await room.add_table(_UNWATCHED)
        tell(f"{plan.players} players, {plan.rules.name} rules, seed {plan.seed}, "
             f"through {room.broker_name}.")  # fmt: skip
        while players.night.stage != "over":
            await players.play_round()
            tell(_summary(players.night, time.monotonic() - began))
        await players.roll_off_ties()
        return players.record()


class CarefulPlayers:
    def __init__(self, room: Room, clock: FastClock) -> None:
        self._hub, self._tables, self._clock = room.hub, room.tables, clock
        self._chance = Random(f"{room.plan.seed} room")
        self._round = 0
        self._thrown: dict[tuple[int, VirtualTable], list[Dice]] = defaultdict(list)
        self._roll_offs: dict[str, list[tuple[str | None, int]]] = defaultdict(list)

    @property
    def night(self) -> Night:
        return hostess.tonight(self._hub)

    async def play_round(self) -> None:
        self._round += 1
        await self._all_show("seated")
        self._clock.jump(MOVES_S)
        self._tables[0].pass_time(MOVES_S)
        self._tables[0].rig.tap("bell")
        await self._all_show("playing")
        await self._play_to_the_bell()
        await self._hear_the_bell()
        while self.night.stage == "rung":
            for table in self._shuffled():
                await self._throw_if_lit(table)
            self._pass_time()

    async def roll_off_ties(self) -> None:
        head = self._tables[0]
        while award := hostess.next_roll_off(self._hub):
            await head.until(lambda look: look.settled and look.view.roll_off)
            name, (face,) = head.look.view.roll_off, await head.throw()
            self._roll_offs[award.prize].append((name, face))

    def record(self) -> dict[str, Any]:
        night = record(self.night)
        for number, round_ in enumerate(night["rounds"], 1):
            for game, table in zip(round_["tables"], self._tables, strict=True):
                game["thrown"] = [list(dice) for dice in self._thrown[number, table]]
        return {**night, "roll_offs_thrown": dict(self._roll_offs)}

    async def _play_to_the_bell(self) -> None:
        """Until the Head Table rings, or the house rules ring for it."""
        head = self._tables[0]
        chatter = self._chance.randint(0, len(self._tables))  # throws before anyone sees RING
        while True:
            for table in self._shuffled():
                if self.night.stage != "playing":
                    return
                if head.look.view.now.phase == "ring" and (chatter := chatter - 1) < 0:
                    head.rig.tap("bell")
                    return
                await self._throw_if_lit(table)
                eager = self._chance.random() < _EAGER
                if eager and self.night.stage == "playing" and await self._lit(table):
                    await table.pick_up(self._side(table))
            self._pass_time()

    async def _hear_the_bell(self) -> None:
        """Every table marks the bell in its stream, after the throw that was in hand, if any."""
        holding = [table for table in self._shuffled() if table.in_hand]
        for table in self._tables:
            await table.until(_rung if table.in_hand else self._has_marked_the_bell)
        for table in holding:
            await self._throw(table)

    def _has_marked_the_bell(self, look: Snapshot) -> bool:
        now = look.view.now
        return look.settled and (look.view.heard or now.phase == "over" or now.round > self._round)

    async def _throw_if_lit(self, table: VirtualTable) -> None:
        if await self._lit(table):
            await self._throw(table)

    async def _throw(self, table: VirtualTable) -> None:
        self._thrown[self._round, table].append(await table.throw())

    def _side(self, table: VirtualTable) -> str:
        return table.lit_side

    async def _lit(self, table: VirtualTable) -> bool:
        return bool((await table.until(lambda look: look.settled)).lamps)

    async def _all_show(self, phase: str) -> None:
        def shows(look: Snapshot) -> bool:
            now = look.view.now
            return look.settled and (now.round, now.phase) == (self._round, phase)

        for table in self._tables:
            await table.until(shows)

    def _pass_time(self) -> None:
        self._clock.jump(THROW_S)
        self._hub.tick()

    def _shuffled(self) -> list[VirtualTable]:
        return self._chance.sample(self._tables, len(self._tables))


class CarelessPlayers(CarefulPlayers):
    """They go by the signs for the score and for RING, and by their own eyes for the turn."""

    def __init__(self, room: Room, clock: FastClock) -> None:
        super().__init__(room, clock)
        self._hands: dict[VirtualTable, CarelessHands] = {}
        self._games: dict[tuple[int, VirtualTable], TrueGame] = {}
        self._deeds: Counter[Deed] = Counter()

    async def play_round(self) -> None:
        rules, target = self.night.rules, self.night.round.target
        for position, table in enumerate(self._tables):
            self._hands.setdefault(table, CarelessHands(table, self._count))
            self._games[self._round + 1, table] = TrueGame(Terms(rules, target, position == 0))
        await super().play_round()

    def record(self) -> dict[str, Any]:
        night = super().record()
        games = []
        for number, round_ in enumerate(night["rounds"], 1):
            for game, table in zip(round_["tables"], self._tables, strict=True):
                game["truth"] = self._games[number, table].record()
                games.append(game)
        return {**night, "careless": {**tally(games), "deeds": dict(self._deeds)}}

    async def _hear_the_bell(self) -> None:
        await super()._hear_the_bell()
        for table in self._tables:
            self._games[self._round, table].hear_the_bell()

    async def _throw_if_lit(self, table: VirtualTable) -> None:
        if not await self._lit(table):
            return
        view = table.look.view
        if view.rung and view.now.phase != "tie" and self._games[self._round, table].over:
            await table.press("undo", HOLD_S + 0.5)  # the last turn ended, and the kit missed it
        else:
            await self._throw(table)

    async def _throw(self, table: VirtualTable) -> None:
        chair, dice = await self._hands[table].throw(self.night.rules)
        self._games[self._round, table].add(chair, dice)
        self._thrown[self._round, table].append(dice)

    def _side(self, table: VirtualTable) -> str:
        return self._hands[table].side

    def _count(self, deed: Deed, _: str | None) -> None:
        self._deeds[deed] += 1


def _rung(look: Snapshot) -> bool:
    return look.view.rung


def _summary(night: Night, seconds: float) -> str:
    round_ = night.played[-1]
    rolls = sum(len(game.score.rolls) for game in round_.games)
    ours, theirs = round_.games[0].points
    return (
        f"Round {round_.number} of {night.length}, rolling {round_.target}s: {rolls} rolls, "
        f"Head Table {ours}-{theirs} ({seconds:.0f} s)"
    )

"""Virtual players who keep no plan: each looks at the room as it is now, and does what fits.

So the hostess's pages may pause, correct, reseat or replace the night under them.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import chain
from random import Random
from typing import NamedTuple

from bunco_hardware.pins import Button
from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import phase, saw
from bunco_protocol.moment import ROLLING, Moment
from bunco_sim import CannotPlay, hostess
from bunco_sim.careless import CarelessHands, Deed
from bunco_sim.clocks import FastClock
from bunco_sim.dice import Dice, throw_dice
from bunco_sim.room import Room
from bunco_sim.table import VirtualTable

SPEEDS = (0, 1, 3, 10, 50)  # 0: the players wait for the visitor
_FIRST_SPEED = 3
_FASTEST_CLOCK = 10
_TABLE_SECONDS = 100  # to a real second, in all: each one costs heartbeats and redrawn signs
_LOOK_S = 0.05
_MOVES_S = 9.0
_NAMES = """Ada Bea Cleo Dot Edie Fern Gwen Hope Iris June Kay Lola Mae Nell Opal Pearl Queenie Rosa
Sue Tess Uma Vera Wren Xena Yoko Zoe""".split()  # noqa: SIM905

log = logging.getLogger(__name__)


class Caption(NamedTuple):
    deed: Deed
    name: str | None
    when: Moment


class Party:
    def __init__(self, room: Room, clock: FastClock) -> None:
        self.room, self.hub = room, room.hub
        self.speed = _FIRST_SPEED
        self.careless = room.plan.careless
        self.deeds: dict[VirtualTable, Caption] = {}  # the latest at each
        self.unplugged: set[VirtualTable] = set()  # by the visitor, so left that way
        self.dead_press: tuple[VirtualTable, Button] | None = None  # at a table with no power
        self._hands: dict[VirtualTable, CarelessHands] = {}
        self._clock, self._pace = clock, 1.0
        self._chance = Random(f"{room.plan.seed} party")
        self._night_id: str | None = None  # the one that the players were asked to play
        self._jobs: dict[object, asyncio.Task[None]] = {}

    @property
    def night(self) -> Night:
        return hostess.tonight(self.hub)

    def table_at(self, position: int) -> VirtualTable | None:
        device = self.hub.devices.at(position)
        return next(
            (table for table in self.room.tables if device and table.device == device.id), None
        )

    # What the visitor can ask for

    def new_night(self) -> None:
        plan = self.room.plan
        hostess.open_night(self.hub, plan.rules, self._guests())
        self.set_speed(self.speed)

    def set_speed(self, speed: int) -> None:
        self.speed, self._night_id = speed, self.hub.night_id
        self._set_pace()

    async def throw(self, table: VirtualTable, dice: Dice = (), drop_one: bool = False) -> None:
        async with table.busy:
            if table.running:
                self._hands.pop(table, None)  # the players take their turn from the lamp again
                dice = dice or throw_dice(table.chance, table.look.view.dice)
                await table.toss(dice, table.lit_side, drop_one)

    def press(self, table: VirtualTable, button: Button) -> None:
        self._hands.pop(table, None)
        self.dead_press = (table, button) if table in self.unplugged else None
        table.rig.press(button)

    def set_careless(self, careless: bool) -> None:
        self.careless = careless
        self.deeds.clear()

    async def ring(self, table: VirtualTable) -> None:
        table.rig.press("bell")
        await asyncio.sleep(0.02)
        table.rig.release("bell")

    async def pull_plug(self, table: VirtualTable) -> None:
        self.unplugged.add(table)
        self.dead_press = None
        self.deeds.pop(table, None)
        async with table.busy:
            await table.unplug()

    # What goes on by itself

    async def keep_going(self) -> None:
        try:
            while True:
                self._start("trays", self._set_out_trays)
                if self.hub.night_id != self._night_id:  # the hostess has plans of her own
                    self.set_speed(0)
                self._set_pace()
                if self.speed:
                    self._start("hostess", self._host)
                if self.speed and self.hub.night:
                    for position in range(self.night.tables):
                        self._start(position, self._take_turn, position)
                await asyncio.sleep(_LOOK_S)
        finally:
            for job in self._jobs.values():
                job.cancel()
            await asyncio.gather(*self._jobs.values(), return_exceptions=True)

    def _set_pace(self) -> None:
        speed = self.speed
        most = max(1, _TABLE_SECONDS / max(1, len(self.room.tables)))
        self._pace = min(max(1, speed), _FASTEST_CLOCK, most)
        if (night := self.hub.night) and 0 < len(night.revealed) == len(night.rules.all_prizes):
            self._pace = 1  # the board's drum rolls and its caller take real time
        self._clock.set_rate(self._pace)
        for table in self.room.tables:
            table.program.pace = self._pace
            table.camera.frame_s = 0.1 / max(1.5, speed)

    def _start(self, name: object, job: Callable[..., Awaitable[None]], *args: int) -> None:
        async def guarded() -> None:
            try:
                with suppress(Refused, CannotPlay):  # the night moved on; look again
                    await job(*args)
            except Exception:
                log.exception("A virtual player stumbled")
                await asyncio.sleep(5)

        if name not in self._jobs or self._jobs[name].done():
            self._jobs[name] = asyncio.create_task(guarded())

    async def _set_out_trays(self) -> None:
        tables = self.room.tables
        if self.hub.night and len(tables) < self.night.tables:
            await self.room.add_table(self._pace)
        if self.hub.shutting_down:  # long enough to read BYE, and then it all comes back on
            await asyncio.sleep(3)
            self.hub.shutting_down = False
        for table in tables:
            if table not in self.unplugged:
                table.plug_in(self._pace)

    async def _host(self) -> None:
        if self.hub.night is None:
            self.new_night()
        stage = self.night.stage
        if stage == "check_in":
            if len(self.night.here) < 2:
                here = {player.name.casefold() for player in self.night.players.values()}
                hostess.check_in(self.hub, (n for n in self._guests() if n.casefold() not in here))
            self.hub.act(self.hub.drawn_seats())
        elif stage == "warm_up":
            self.hub.act(ev.Opened())
        elif stage == "over":
            await self._give_prizes()
        elif stage != "rung" and (now := saw(self.night, 0))["phase"] in ("seated", "ring", "done"):
            await self._pause(_MOVES_S if now["phase"] == "seated" else 3, at_least=0.6)
            if self.speed and self.hub.night and saw(self.night, 0) == now:
                await self._ring_for(now["phase"])

    async def _ring_for(self, now: str) -> None:
        if now == "seated":  # however fast they play, the hub wants the moves seen
            self._clock.jump(max(0, self.night.round.seated_at + _MOVES_S - self.hub.night_time))
        head = self.table_at(0)
        if head is None:
            self.hub.act(ev.Rang(**saw(self.night, 0)))
        elif head.look.settled and head.look.view.now.phase == now:
            await self.ring(head)

    async def _give_prizes(self) -> None:
        await self._pause(3, at_least=0.3)
        if not self.speed or self.night.stage != "over":
            return
        award = hostess.next_roll_off(self.hub)
        if award is None and len(self.night.revealed) < len(prizes := self.night.rules.all_prizes):
            self.hub.act(ev.Revealed(prizes=tuple(prizes)))  # the show takes them in turn
        elif award and award.to_roll:
            table = self.table_at(self.night.ties[award.prize].choice.table)
            if table and table.look.settled and table.look.view.roll_off:
                await self.throw(table)
            elif table is None:
                face = self._chance.randint(1, 6)
                self.hub.act(ev.RolledOff(prize=award.prize, player=award.to_roll, face=face))

    async def _take_turn(self, position: int) -> None:
        await self._pause(self._chance.uniform(1.2, 2.4))
        if not self.speed:
            return
        table = self.table_at(position)
        if table is None:
            self._tap_on_a_phone(position)
        elif table.look.lamps and table.look.view.now.phase in ROLLING:
            await (self._throw_carelessly(table) if self.careless else self.throw(table))

    async def _throw_carelessly(self, table: VirtualTable) -> None:
        async with table.busy:
            if table not in self._hands:
                self._hands[table] = CarelessHands(table, partial(self._note_deed, table))
            if table.running and table.look.lamps:
                await self._hands[table].throw(self.night.rules)

    def _note_deed(self, table: VirtualTable, deed: Deed, name: str | None) -> None:
        self.deeds[table] = Caption(deed, name, table.look.view.now)

    def _tap_on_a_phone(self, position: int) -> None:
        if phase(self.night, position) in ROLLING:
            round_, at = self.night.round, saw(self.night, position)
            if round_.rung and not round_.games[position].heard:
                self.hub.act(ev.BellHeard(**at, tapped=True))
            else:
                self.hub.act(ev.Rolled(**at, dice=throw_dice(self._chance), tapped=True))

    async def _pause(self, seconds: float, at_least: float = 0) -> None:
        """Seconds of the night. A change of speed takes hold at once."""
        least = asyncio.get_running_loop().time() + at_least
        while self.speed and seconds > 0:
            await asyncio.sleep(step := min(0.1, seconds / self.speed))
            seconds -= step * max(1, self.speed) + 1e-6
        await asyncio.sleep(least - asyncio.get_running_loop().time())

    def _guests(self) -> list[str]:
        initials = (f"{name} {letter}." for letter in "ABCDEFGHJKLMNPRS" for name in _NAMES)
        plan = self.room.plan
        return hostess.guest_list(plan.rules, chain(_NAMES, initials), plan.players)

"""One virtual table: the real table program on mock pins, and the hands that play at it."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from bunco_device.play.sign_text import Pages
from bunco_hardware.mock import MockRig
from bunco_hardware.pins import Button
from bunco_protocol import View
from bunco_protocol.wire import CHAIRS
from bunco_sim import CannotPlay
from bunco_sim.camera import NoCamera, SeenProgram, Verdict
from bunco_sim.clocks import Clock, TableClock
from bunco_sim.dice import Dice, throw_dice

TIMEOUT_S = 120.0  # real seconds, enough to outlast a broker's restart on a busy machine
DIE_ON_THE_FLOOR = 0.005  # of throws
SIDES = ("left", "top", "right", "bottom")  # of the picture, where chairs A to D sit
MOST_TRIES = 20


class Snapshot(NamedTuple):
    """The table as it stood after one step of its program."""

    view: View
    settled: bool  # the view takes in everything that has happened at this table
    lamps: str  # read from the pins
    signs: tuple[Pages, ...] = ((),) * 4
    calls: int = 0  # how many times `catch_up` has been answered
    names: tuple[str | None, ...] = (None,) * 4  # whom each sign speaks to


class VirtualTable:
    look: Snapshot

    def __init__(self, folder: Path, clock: Clock, hub: str, camera: NoCamera, seed: str) -> None:
        self.rig = MockRig()
        self.camera = camera
        self.chance = Random(seed)
        self.in_hand = False
        self.busy = asyncio.Lock()  # one pair of hands at a time
        self._folder, self._hub = folder, hub
        self._clock = TableClock(clock)
        self._loop = asyncio.get_running_loop()
        self._wanted: tuple[Callable[[Snapshot], object], asyncio.Event] | None = None
        self._thread: threading.Thread | None = None
        self._calls = 0
        self._build()
        self._clock.held = lambda: (
            self.in_hand and self.program.awaits_throw and self.program.table.view.rung
        )

    @property
    def device(self) -> str:
        return self.program.identity.id

    @property
    def running(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    @property
    def lit_side(self) -> str:
        return SIDES[CHAIRS.index(self.look.view.lamp or "A")]

    def plug_in(self, pace: float) -> None:
        if self.running:
            return
        if self._thread:
            self._build()
        self.program.pace = pace
        self._thread = threading.Thread(target=self.program.run, name="table", daemon=True)
        self._thread.start()

    async def unplug(self) -> None:
        self.program.stop()
        while self.running:
            await asyncio.sleep(0.01)
        self.in_hand, self.look = False, Snapshot(self.look.view, False, "")

    def pass_time(self, seconds: float) -> None:
        self._clock.jump(seconds)
        self.program.wake()

    async def until(self, wanted: Callable[[Snapshot], object]) -> Snapshot:
        """Wait for the table to look a certain way. Raises CannotPlay if it never does."""
        deadline = self._loop.time() + TIMEOUT_S
        nudge_s = 0.25 if self.program.table.online else 0.03
        self._wanted = (wanted, seen := asyncio.Event())
        try:
            while not wanted(look := self.look):
                if self._loop.time() > deadline or not self.running:
                    raise CannotPlay(
                        f"A table has had no answer from the hub for {TIMEOUT_S:.0f} seconds. "
                        "Check that the broker is running."
                    )
                try:
                    async with asyncio.timeout(nudge_s):
                        await seen.wait()
                    seen.clear()
                except TimeoutError:
                    # So that it sends again whatever was lost. In turn, or a table that has only
                    # stalled would give up on a throw that is already waiting for it.
                    self.program.in_turn(lambda: self._clock.jump(2))
                    nudge_s = min(2 * nudge_s, 1)  # any oftener, and the hub would see a flood
            return look
        finally:
            self._wanted = None

    async def catch_up(self) -> Snapshot:
        """Wait until the table, and the hub, have taken in all that the players have done."""
        calls = self._calls + 1
        self.program.in_turn(lambda: setattr(self, "_calls", calls))
        return await self.until(lambda look: look.settled and look.calls >= calls)

    async def press(self, button: Button, seconds: float = 0.2) -> None:
        """Hold a button down for so long by the table's clock."""
        for edge in (self.rig.press, self.rig.release):
            edge(button)
            self.program.in_turn(lambda: self._clock.jump(seconds, even_if_held=True))
        await self.catch_up()

    async def pick_up(self, side: str) -> None:
        if not self.in_hand:
            await self.camera.pick_up(self.program, side)
            self.in_hand = self.program.knows_dice_are_out

    async def toss(self, dice: Dice, side: str, drop_one: bool = False) -> Verdict:
        await self.pick_up(side)
        self.program.verdict = None
        await self.camera.toss(self.program, dice, side, drop_one)
        self.in_hand = False
        return self.program.verdict

    async def snatch(self, dice: Dice, side: str) -> Verdict:
        """Toss, and pick the dice up as soon as they stop. They must be set down next."""
        await self.pick_up(side)
        self.program.verdict = None
        await self.camera.snatch(self.program, dice, side)
        self.in_hand = True
        return self.program.verdict

    async def set_down(self, dice: Dice, side: str) -> None:
        await self.camera.set_down(self.program, dice, side)
        self.in_hand = False

    async def throw(self) -> Dice:
        """The player whose lamp is lit throws until the table takes it, and the hub has it too."""
        dice, side = throw_dice(self.chance, self.look.view.dice), self.lit_side
        slip = self.chance.random() < DIE_ON_THE_FLOOR and len(dice) > 1
        # The same faces each time, so that a refusal changes nothing that follows from the seed.
        for attempt in range(MOST_TRIES):
            if await self.toss(dice, side, drop_one=slip and not attempt) == "read":
                await self.catch_up()
                return dice
        raise CannotPlay(f"The reader refused {MOST_TRIES} throws running. Try another --seed.")

    def _build(self) -> None:
        self.program = SeenProgram(self._folder, self._clock, self._hub, self.rig)
        self.program.on_step = self._note_look
        self.look = Snapshot(self.program.table.view, False, "")

    def _note_look(self) -> None:
        table = self.program.table
        shown = self.program.shown or self.look
        self.look = look = Snapshot(
            table.view, table.settled, self.rig.lamps, shown.signs, self._calls, shown.names
        )
        if (wanted := self._wanted) and wanted[0](look):
            with suppress(RuntimeError):  # the demo is ending
                self._loop.call_soon_threadsafe(wanted[1].set)

"""What lies between a virtual player's hand and the table program: drawn frames, or nothing."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Literal

from bunco_device.play.sounds import Sound
from bunco_device.program import TableProgram
from bunco_device.storage.orientation import MAST_CAMERA, Orientation
from bunco_device.storage.pictures import Pixels
from bunco_hardware import Frame
from bunco_hardware.mock import MockRig
from bunco_sim.clocks import Clock
from bunco_sim.dice import Dice
from bunco_sim.drawing.tray import Frames, Tray
from bunco_vision import Reason

Verdict = Literal["read", "refused"] | None

_FRAME_S = 0.1
_LONGEST_LOOK_S = 4.0  # the reader gives a stray die about 2 s to land


class SeenProgram(TableProgram):
    """The real program in the printed build, noting what players learn from its beep or AGAIN."""

    def __init__(self, folder: Path, clock: Clock, hub: str, rig: MockRig) -> None:
        orientation = Orientation.load(folder, MAST_CAMERA)
        super().__init__(folder, clock, hub=[hub], rig=rig, sync=False, orientation=orientation)
        self.played: deque[Sound] = deque(maxlen=3)  # the pins do not say how long a note will last
        self.on_sounds = self.played.extend
        self.verdict: Verdict = None
        self.knows_dice_are_out = False
        self.awaits_throw = False  # changed in the table's thread, in turn with the throws

    def in_turn(self, call: Callable[[], object]) -> None:
        """Run this in the table's thread, after all that has happened so far."""
        self._calls.post(call)

    def roll(self, dice: Dice, pixels: Pixels | None = None, side: str | None = None) -> None:
        self.verdict, self.knows_dice_are_out = "read", False
        super().roll(dice, pixels, side)
        self._await_throw(False)

    def refuse(self, reason: str, pixels: Pixels | None = None, side: str | None = None) -> None:
        self.verdict = "refused"
        super().refuse(reason, pixels, side)
        self._await_throw(False)

    def dice_out(self, out: bool) -> None:
        super().dice_out(out)
        if out != self.knows_dice_are_out:
            self.knows_dice_are_out = out
            self._await_throw(out)

    def _await_throw(self, awaits: bool) -> None:
        self._calls.hold(setattr, self, "awaits_throw", awaits)


class NoCamera:
    """Tells the table what the reader would have told it."""

    def __init__(self) -> None:
        self.frame: Pixels | None = None
        self.frames_shown = 0
        self.lying: Dice = ()
        self.frame_s = 0.0  # real seconds for which each frame stays, for someone watching

    async def switch_on(self) -> None:
        pass

    async def pick_up(self, program: SeenProgram, side: str) -> None:
        self.lying = ()
        program.place(None)
        program.dice_out(True)

    async def toss(self, program: SeenProgram, dice: Dice, side: str, drop_one: bool) -> None:
        self.lying = dice[drop_one:]
        if drop_one:
            program.refuse(Reason.TOO_FEW, side=side)
            program.dice_out(False)
        else:
            program.roll(dice, side=side)

    async def snatch(self, program: SeenProgram, dice: Dice, side: str) -> None:
        """A toss that is picked up as soon as it stops."""
        program.refuse(Reason.SNATCHED, side=side)

    async def set_down(self, program: SeenProgram, dice: Dice, side: str) -> None:
        self.lying = dice
        program.dice_out(False)
        program.place(dice, side=side)

    async def push(self, program: SeenProgram, side: str, to_side: str) -> None:
        pass


class DrawnCamera(NoCamera):
    """Draws each throw frame by frame, and shows the frames to the table's real reader."""

    def __init__(self, seed: int, painter: ThreadPoolExecutor) -> None:
        super().__init__()
        self._seed, self._painter = seed, painter
        self._seconds = 0.0

    @cached_property
    def _tray(self) -> Tray:
        return Tray(self._seed)

    async def switch_on(self) -> None:
        loop = asyncio.get_running_loop()
        self.frame = await loop.run_in_executor(self._painter, lambda: self._tray.frame)

    async def pick_up(self, program: SeenProgram, side: str) -> None:
        await self._film(program, self._tray.pick_up(self._seconds, side=side))
        await self._wait(program, lambda: program.knows_dice_are_out)

    async def toss(self, program: SeenProgram, dice: Dice, side: str, drop_one: bool) -> None:
        await self._film(program, self._tray.toss(dice[drop_one:], self._seconds, side=side))
        await self._wait(program, lambda: program.verdict is not None)

    async def snatch(self, program: SeenProgram, dice: Dice, side: str) -> None:
        await self._film(program, self._tray.snatch(dice, side))
        await self._wait(program, lambda: program.verdict is not None)

    async def set_down(self, program: SeenProgram, dice: Dice, side: str) -> None:
        await self._film(program, self._tray.set_down(dice, side))
        await self._wait(program, lambda: not program.knows_dice_are_out)

    async def push(self, program: SeenProgram, side: str, to_side: str) -> None:
        await self._film(program, self._tray.push(to_side, side))

    async def _wait(self, program: SeenProgram, seen: Callable[[], bool]) -> None:
        until = self._seconds + _LONGEST_LOOK_S
        while not seen() and self._seconds < until:
            await self._film(program, self._tray.rest(_FRAME_S, self._seconds))

    async def _film(self, program: SeenProgram, frames: Frames) -> None:
        def show_next() -> bool:
            if drawn := next(frames, None):
                self.frames_shown += drawn[0] is not self.frame
                self.frame, self._seconds = drawn
                program.see(Frame(*drawn))
            return drawn is not None

        loop = asyncio.get_running_loop()
        while True:
            next_at = loop.time() + self.frame_s
            if not await loop.run_in_executor(self._painter, show_next):
                return
            await asyncio.sleep(next_at - loop.time())

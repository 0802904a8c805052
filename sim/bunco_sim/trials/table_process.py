"""The table program on mock pins in a process of its own, played from the other end of a line."""

import logging
import os
import threading
from collections import deque
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from bunco_device.play.sounds import Sound
from bunco_device.program import TableProgram
from bunco_device.storage.outbox import Outbox
from bunco_hardware.mock import MockRig
from bunco_protocol.moment import Moment
from bunco_sim import CannotPlay
from bunco_sim.clocks import FastClock, TableClock
from bunco_sim.dice import Dice
from bunco_sim.trials.child_process import ChildProcess, strings
from bunco_sim.trials.players import Sight, rolls_in


class TableProcess:
    def __init__(self, folder: Path, hub: str, rate: float) -> None:
        self.sight: Sight | None = None
        self.child: ChildProcess | None = None
        self._settings = (folder, hub, rate)

    def start(self) -> None:
        self.child = ChildProcess(__name__, *self._settings)

    def kill(self) -> None:
        if self.child:
            self.child.kill()
        self.child = self.sight = None

    def look(self) -> None:
        try:
            while self.child and self.child.line.poll():
                self.sight = self.child.line.recv()
        except (EOFError, OSError):
            raise CannotPlay("A table stopped by itself. Its error is above.") from None

    def pick_up(self) -> None:
        self._send("pick up", None)

    def toss(self, dice: Dice) -> None:
        self._send("toss", dice)

    def ring(self, seen: Moment) -> None:
        self._send("ring", seen)

    def _send(self, *move: object) -> None:
        assert self.child
        self.child.line.send(move)


class _Played:
    """Makes the moves, and tells what is to be seen, between two steps of the program."""

    def __init__(self, line: Connection, folder: Path, hub: str, rate: float) -> None:
        self._line, self._rig = line, MockRig()
        self._moves: deque[tuple[str, Any]] = deque()
        self._dice_out, self._saved = False, rolls_in(Outbox(folder / "outbox"))
        self._told: Sight | None = None
        clock = TableClock(FastClock(rate))
        self._program = program = TableProgram(folder, clock, hub=[hub], rig=self._rig)
        clock.held = lambda: self._dice_out and program.table.view.rung
        program.pace, program.on_step = rate, self._between_steps
        self._step = program.table.step
        program.table.step = self._step_and_listen  # type: ignore[method-assign]

    def run(self) -> None:
        threading.Thread(target=self._take_moves, daemon=True).start()
        self._program.run()

    def _take_moves(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._moves.append(self._line.recv())
                self._program.wake()
        self._program.stop()

    def _step_and_listen(self) -> list[Sound]:
        sounds = self._step()
        if ticks := sounds.count(Sound.TICK):
            self._dice_out, self._saved = False, self._saved + ticks
        return sounds

    def _between_steps(self) -> None:
        program = self._program
        while self._moves:
            move, detail = self._moves.popleft()
            if move == "pick up":
                program.dice_out(True)
                self._dice_out = True
            elif move == "toss":
                program.roll(detail)
            elif detail == program.table.view.now:
                self._rig.tap("bell")
        sight = Sight.of(program.table, os.getpid(), self._dice_out, self._saved)
        if sight != self._told:
            self._told = sight
            with suppress(OSError):
                self._line.send(sight)


if __name__ == "__main__":
    logging.basicConfig(level=logging.ERROR)
    _line, _settings = strings()
    _Played(_line, *_settings).run()

"""`--mock-pins`: the signs drawn in a terminal, and keys for the buttons."""

import logging
import os
import shutil
import sys
import termios
import textwrap
import threading
import time
import tty
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from bunco_device.play.presses import BOUNCE_S, HOLD_S
from bunco_device.program import TableProgram
from bunco_hardware.mock import MockRig, sketch
from bunco_hardware.pins import Button
from bunco_protocol.wire import CHAIRS

KEYS = "space bell   a b c d my turn   A B C D my roll   u undo   U finished   q quit"
_TAP_S = 2 * BOUNCE_S
_HOLD_S = HOLD_S + 0.3
_PRESSES: dict[str, tuple[Button, float]] = {
    " ": ("bell", _TAP_S),
    "r": ("bell", _TAP_S),
    "u": ("undo", _TAP_S),
    "U": ("undo", _HOLD_S),
    **{chair.lower(): (chair, _TAP_S) for chair in CHAIRS},
    **{chair: (chair, _HOLD_S) for chair in CHAIRS},
}
_RED, _YELLOW, _PLAIN = "\x1b[91m", "\x1b[93m", "\x1b[0m"


@contextmanager
def terminal(program: TableProgram, rig: MockRig) -> Iterator["Lines | Drawing"]:
    """Take keys, and give something to call after each step that shows the table."""
    with ExitStack() as stack:
        if _can_read_keys():
            if os.isatty(0):
                stack.callback(termios.tcsetattr, 0, termios.TCSADRAIN, termios.tcgetattr(0))
                tty.setcbreak(0)
            threading.Thread(target=_take_keys, args=(program, rig), daemon=True).start()
        if _in_foreground(1) and os.environ.get("TERM") != "dumb":
            yield stack.enter_context(Drawing(rig).on_screen())
        else:
            _write(f"Keys: {KEYS}\n")
            yield Lines(program)


class Lines:
    """A plain line whenever the signs have something new to say. A star is a lit lamp."""

    def __init__(self, program: TableProgram) -> None:
        self._table = program.table
        self._said = ""

    def show(self) -> None:
        show = self._table.show()
        line = " | ".join(
            f"{chair}{'*' if chair in show.lamps else ''}: {' / '.join(pages)}"
            for chair, pages in zip(CHAIRS, show.signs, strict=True)
        )
        if line != self._said:
            self._said = line
            _write("".join(c for c in line if c.isprintable()) + "\n")


class Drawing(logging.Handler):
    """The dots as the chips hold them, with the log's last lines underneath."""

    def __init__(self, rig: MockRig) -> None:
        super().__init__()
        self._rig = rig
        self._log: deque[str] = deque(maxlen=6)
        self._drawn: object = None

    @contextmanager
    def on_screen(self) -> Iterator["Drawing"]:
        root = logging.getLogger()
        handlers, root.handlers = root.handlers, [self]
        _write("\x1b[?1049h\x1b[?25l")
        try:
            yield self
        finally:
            _write("\x1b[?25h\x1b[?1049l")
            root.handlers = handlers

    def emit(self, record: logging.LogRecord) -> None:
        self._log += textwrap.wrap(self.format(record), shutil.get_terminal_size().columns - 1)

    def show(self) -> None:
        rig, log = self._rig, list(self._log)
        state = (rig.dots, rig.lamps, bool(rig.tone), log, shutil.get_terminal_size())
        if state == self._drawn:
            return
        self._drawn = state
        a, b, c, d = map(self._sign, range(4))
        # Clockwise, as the chairs are.
        lines = [f"{left}  {right}" for left, right in zip(a + d, b + c, strict=True)]
        lines += ["♪" if rig.tone else "", KEYS, "", *log]
        _write("\x1b[H" + "".join(f"{line}\x1b[K\n" for line in lines) + "\x1b[J")

    def _sign(self, index: int) -> list[str]:
        chair = CHAIRS[index]
        lamp = f"{_YELLOW}● lit{_PLAIN} " if chair in self._rig.lamps else "○ ────"
        rows = [f"│{_RED}{row}{_PLAIN}│" for row in sketch(self._rig.dots[index])]
        return [f"┌─ {chair} {lamp}{'─' * 22}┐", *rows, f"└{'─' * 32}┘"]


def _take_keys(program: TableProgram, rig: MockRig) -> None:
    with suppress(OSError):
        while key := os.read(0, 1).decode("latin-1"):
            if key == "q":
                program.stop()
                return
            if key in _PRESSES:
                button, seconds = _PRESSES[key]
                rig.press(button)
                time.sleep(seconds)
                rig.release(button)
                time.sleep(_TAP_S)


def _can_read_keys() -> bool:
    """A job in the background that reads its terminal is stopped by the shell."""
    return sys.stdin is not None and (not os.isatty(0) or _in_foreground(0))


def _in_foreground(file: int) -> bool:
    try:
        return os.isatty(file) and os.tcgetpgrp(file) == os.getpgrp()
    except OSError:  # not our controlling terminal, so it has no jobs to stop
        return True


def _write(text: str) -> None:
    with suppress(OSError):  # the game goes on if whoever was reading has left
        data = text.encode()
        while data:
            data = data[os.write(1, data) :]

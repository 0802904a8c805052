"""A part of the kit in a process of its own, with a line to whoever started it."""

import socket
import subprocess
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any


class ChildProcess:
    """Runs `python -m MODULE`, which takes its end of the line with `strings`."""

    def __init__(self, module: str, *settings: Any) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            command = [sys.executable, "-m", module, str(theirs.fileno())]
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, pass_fds=[theirs.fileno()]
            )
        self.line: Connection = Connection(ours.detach())
        self.line.send(settings)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        with suppress(OSError):
            self.line.close()


def strings() -> tuple[Connection, tuple[Any, ...]]:
    """The line and the settings. A child ends when its line closes, so none is left behind."""
    line = Connection(int(sys.argv[1]))
    return line, line.recv()

"""What the table asks of systemd: its watchdog, and the power switch."""

import os
import socket
import subprocess
from collections.abc import Callable
from contextlib import suppress

_FEED_EVERY_S = 2.0
_CAMERA_STUCK_S = 60.0


def notify(state: str) -> None:
    """Does nothing outside systemd."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.setblocking(False)
            line.sendto(state.encode(), "\0" + address[1:] if address[0] == "@" else address)


class Watchdog:
    """Fed from the table's thread, and only while the camera's thread is alive as well.

    A thread that is stuck inside a driver cannot be freed, so the cure is systemd's restart.
    """

    def __init__(self, clock: Callable[[], float], camera_beats: Callable[[], int]) -> None:
        self._clock = clock
        self._camera_beats = camera_beats
        self._beats = -1
        self._fed_at = self._beat_at = clock()
        notify("READY=1")

    def feed(self) -> None:
        now = self._clock()
        if now - self._fed_at < _FEED_EVERY_S:
            return
        self._fed_at = now
        if (beats := self._camera_beats()) != self._beats:
            self._beats, self._beat_at = beats, now
        if now - self._beat_at < _CAMERA_STUCK_S:
            notify("WATCHDOG=1")


def power_off() -> str | None:
    """Returns the reason if it cannot."""
    try:
        done = subprocess.run(["systemctl", "poweroff"], capture_output=True, text=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired) as error:
        return str(error)
    return (done.stderr.strip() or "systemctl failed") if done.returncode else None

"""A broker that asks for no login, on loopback alone."""

import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from bunco_hub.mqtt.broker import find_mosquitto, free_port
from bunco_hub.mqtt.link import BrokerLogin
from bunco_sim import CannotPlay

LOOPBACK = "127.0.0.1"
_START_S = 60.0


class OpenMosquitto:
    """A Mosquitto that can be killed, and started again on the same port."""

    def __init__(self, folder: Path) -> None:
        program = find_mosquitto()
        if program is None:
            raise CannotPlay("This needs Mosquitto. Install it: `sudo apt install mosquitto`.")
        self.login = BrokerLogin(LOOPBACK, free_port())
        settings = folder / "mosquitto.conf"
        settings.write_text(
            f"listener {self.login.port} {LOOPBACK}\nallow_anonymous true\n"
            "persistence false\nset_tcp_nodelay true\nlog_dest none\n"
        )
        self._command = [program, "-c", str(settings)]
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> "OpenMosquitto":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        deadline = time.monotonic() + _START_S
        while time.monotonic() < deadline:
            if self._process is None or self._process.poll() is not None:
                self._process = subprocess.Popen(self._command)
            with suppress(OSError), socket.create_connection((LOOPBACK, self.login.port), 1):
                return
            time.sleep(0.02)
        self.kill()
        raise CannotPlay(f"Mosquitto did not start on port {self.login.port}.")

    def kill(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

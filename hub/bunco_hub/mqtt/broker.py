"""A private Mosquitto: the hub writes its settings, starts it, and restarts it if it dies."""

import asyncio
import logging
import os
import random
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path

from bunco_disk.whole import write_whole
from bunco_hub.devices.logins import hash_secret
from bunco_hub.mqtt.link import BrokerLogin
from bunco_protocol import Channel, topic

_HUB_USER = "_hub"  # no device's id can begin with an underscore
_START_S = 10.0
# Below those that the system lends to any connection, which could take one while its server starts.
_QUIET_PORTS = range(20_000, 32_768)
# A second process waits on our pipe. If the hub is killed the pipe closes, and it ends Mosquitto,
# so that no orphan keeps the port.
_GUARD = "import os, sys; sys.stdin.read(); os.kill(int(sys.argv[1]), 15)"
# Windows has no signal to reload by. There Mosquitto is ended, and so started again.
_RELOAD = getattr(signal, "SIGHUP", signal.SIGTERM)
_OFF_THE_PATH = ["/usr/sbin", "/usr/local/sbin", "/opt/homebrew/sbin", "/Program Files/mosquitto"]
_ACL = f"""\
user {_HUB_USER}
topic read {topic("+", Channel.REPORT)}
topic read {topic("+", Channel.PICTURE)}
topic write {topic("+", Channel.VIEW)}
topic write {topic("+", Channel.ASK)}

pattern write {topic("%u", Channel.REPORT)}
pattern write {topic("%u", Channel.PICTURE)}
pattern read {topic("%u", Channel.VIEW)}
pattern read {topic("%u", Channel.ASK)}
"""
log = logging.getLogger(__name__)


class BrokerError(Exception):
    """The text names the cause and the fix."""


def find_mosquitto() -> str | None:
    folders = os.pathsep.join([os.environ.get("PATH", ""), *_OFF_THE_PATH])
    return shutil.which("mosquitto", path=folders)


def free_port(host: str = "127.0.0.1", preferred: int = 0) -> int:
    family = address_family(host)
    for port in filter(None, (preferred, *random.sample(_QUIET_PORTS, 100))):
        with suppress(OSError, OverflowError), socket.create_server((host, port), family=family):
            return port
    raise OSError(f"No port is free on {host}. Close some programs, and try again.")


def address_family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


class Mosquitto:
    def __init__(self, host: str, port: int) -> None:
        program = find_mosquitto()
        if program is None:
            raise BrokerError(
                "Mosquitto is not installed. Install it (`sudo apt install mosquitto`, or "
                "`brew install mosquitto`), or name another broker with --broker HOST:PORT."
            )
        self._program, self._host = program, host
        reach = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        self.login = BrokerLogin(reach, port, _HUB_USER, secrets.token_hex(16))
        self._hub_hash = hash_secret(self.login.password or "")
        self._devices: Mapping[str, str] | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._guard: subprocess.Popen[bytes] | None = None
        self._ready = False
        self._cleaning_up = ExitStack()

    @cached_property
    def _folder(self) -> Path:
        """Not in the data folder: nothing here outlives the hub, and that disk may be full."""
        scratch = tempfile.TemporaryDirectory(prefix="bunco-mosquitto-")
        return Path(self._cleaning_up.enter_context(scratch))

    def allow(self, devices: Mapping[str, str]) -> None:
        """Let in these devices, by id and hashed secret, and turn out any other."""
        if devices == self._devices:
            return
        if self._process:  # or `start` writes them
            self._write_passwords(devices)
        self._devices = devices
        self._reload()

    async def start(self) -> None:
        self._stop_process()
        self._write_passwords(self._devices or {})
        write_whole(self._folder / "acl", _ACL)
        write_whole(self._folder / "mosquitto.conf", self._settings())
        allowed = self._devices
        with (self._folder / "log").open("wb") as output:
            self._process = process = subprocess.Popen(
                [self._program, "-c", self._folder / "mosquitto.conf"],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                env={k: v for k, v in os.environ.items() if k != "NOTIFY_SOCKET"},  # it is ours
            )
        guard = [sys.executable, "-I", "-S", "-c", _GUARD, str(process.pid)]
        self._guard = subprocess.Popen(guard, stdin=subprocess.PIPE, start_new_session=True)
        deadline = asyncio.get_running_loop().time() + _START_S
        while not self._listening():
            if process.poll() is not None or asyncio.get_running_loop().time() > deadline:
                said = (self._folder / "log").read_text(errors="replace").strip()[-300:]
                raise BrokerError(f"Mosquitto did not start on port {self.login.port}: {said}")
            await asyncio.sleep(0.02)
        self._ready = True
        if self._devices != allowed:
            self._reload()

    async def keep_running(self) -> None:
        while True:
            await asyncio.sleep(0.25)
            if not self._ready or self._process is None or self._process.poll() is not None:
                log.warning("Mosquitto stopped. Starting it again.")
                try:
                    await self.start()
                except (BrokerError, OSError) as error:
                    log.warning("%s", error)
                    await asyncio.sleep(2)

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def stop(self) -> None:
        self._stop_process()
        self._cleaning_up.close()

    def _stop_process(self) -> None:
        self._ready = False
        for process in filter(None, (self._guard, self._process)):
            process.kill()  # neither keeps anything on disk
            process.communicate()
        self._guard = self._process = None

    def _write_passwords(self, devices: Mapping[str, str]) -> None:
        logins = {_HUB_USER: self._hub_hash, **devices}
        lines = (f"{user}:{hashed}\n" for user, hashed in logins.items())
        write_whole(self._folder / "passwords", "".join(lines))

    def _reload(self) -> None:
        if self._ready and self._process:  # before it is up, a SIGHUP would end it
            self._process.send_signal(_RELOAD)

    def _listening(self) -> bool:
        try:
            socket.create_connection((self.login.host, self.login.port), timeout=0.2).close()
        except OSError:
            return False
        return True

    def _settings(self) -> str:
        lines = [
            f"listener {self.login.port} {self._host}",
            "allow_anonymous false",
            f"password_file {self._folder / 'passwords'}",
            f"acl_file {self._folder / 'acl'}",
            "use_username_as_clientid true",  # or any device could evict the hub
            "persistence false",  # the outboxes make it needless, and a torn file stops Mosquitto
            "retain_available false",
            "set_tcp_nodelay true",
            "max_packet_size 65536",
            "log_type error",
            "user root",  # or, started by root, it becomes a user who cannot read these files
        ]
        return "\n".join(lines) + "\n"

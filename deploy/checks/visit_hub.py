"""Starts the installed hub as its unit would, on loopback, and uses it as a hostess.

`begin` starts a night and stops the hub by signal. `recall` finds that night and switches off.
"""

import html
import json
import re
import shlex
import socket
import subprocess
import sys
import tempfile
import urllib.parse
import urllib.request
from pathlib import Path

UNIT = Path("/etc/systemd/system/bunco-hub.service")
DATE = "2027-01-15"


def start(scratch: Path, port: int) -> subprocess.Popen[bytes]:
    unit = dict(re.findall(r"^(\w+)=(.*)", UNIT.read_text(), re.MULTILINE))
    command = unit["ExecStart"].replace("$OPTIONS", f"--host 127.0.0.1 --port {port}")
    systemctl = scratch / "systemctl"  # a stand-in, so that nothing is really switched off
    systemctl.write_text(f'#!/bin/sh\necho "$@" >{scratch}/asked\n')
    systemctl.chmod(0o755)
    return subprocess.Popen(
        shlex.split(command),
        user=unit["User"],
        group=unit["User"],
        extra_groups=[],
        cwd="/",
        env={"PATH": str(scratch), "NOTIFY_SOCKET": str(scratch / "notify")},
    )


def visit(address: str, mode: str) -> None:
    browser = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )
    browser.addheaders = [("Origin", address), ("Referer", f"{address}/hostess")]

    def fetch(path: str, form: dict[str, str] | None = None) -> str:
        body = None if form is None else urllib.parse.urlencode(form).encode()
        with browser.open(address + path, body, timeout=60) as answer:
            return str(answer.read().decode())

    def send(shown: str, action: str, **typed: str) -> str:
        form = re.findall(rf'(?s)<form[^>]* action="{action}".*?</form>', shown)[0]
        hidden = re.findall(r'type="hidden" name="([\w-]+)" value="([^"]*)"', form)
        return fetch(action, {name: html.unescape(value) for name, value in hidden} | typed)

    card = subprocess.check_output(["bunco-kit", "lid-card"], text=True)
    fetch(re.findall(r"/sign-in/[\w-]+", card)[0])
    if mode == "begin":
        send(fetch("/hostess/nights"), "/hostess/nights/new", date=DATE, rules="oviedo")
    assert json.loads(fetch("/hostess/record.json"))["date"] == DATE
    wifi = json.loads(Path("/var/lib/bunco/hub/wifi.json").read_text())
    assert wifi["ssid"] in fetch("/hostess/lid-card")
    assert wifi["ssid"] not in fetch("/"), "only a Pi 4 or 5 has room for guests"
    assert "--plum" in fetch("/static/kit.css")
    if mode == "recall":
        question = send(fetch("/hostess/kit"), "/hostess/kit/off")
        send(question, "/hostess/kit/off")


def main(mode: str) -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        scratch = Path(folder)
        systemd.bind(str(scratch / "notify"))
        systemd.settimeout(180)
        for path in (scratch, scratch / "notify"):
            path.chmod(0o777)
        hub = start(scratch, port)
        try:
            while (heard := systemd.recv(64)) != b"READY=1":
                assert b"EXTEND_TIMEOUT_USEC" in heard  # opening the store may take long
            assert [systemd.recv(64) for _ in range(2)] == [b"WATCHDOG=1"] * 2
            visit(f"http://127.0.0.1:{port}", mode)
            if mode == "begin":
                hub.terminate()
            assert hub.wait(60) == 0
        finally:
            hub.kill()
        if mode == "recall":
            assert (scratch / "asked").read_text() == "poweroff\n"


if __name__ == "__main__":
    main(sys.argv[1])

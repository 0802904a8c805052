"""`bunco hub` as a process, with its own Mosquitto."""

import os
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest
from paho.mqtt.client import CallbackAPIVersion, Client

from bunco_hub.web import Access
from bunco_protocol import Channel, Knock, Report, View, topic
from tests.hub.party import Party
from tests.programs import need, wait_until

BUNCO = [sys.executable, "-m", "bunco_cli"]


class RunningHub:
    def __init__(self, folder, **environment):
        self.log = folder.with_suffix(".log")
        command = [*BUNCO, "hub", "--data", folder, "--host", "127.0.0.1", "--port", "0"]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                command, stdout=log, stderr=log, env=os.environ | environment
            )
        self.url = wait_until(lambda: re.search(r"http://[\d.:]+", self.log.read_text()), 90)[0]

    def pair(self, device):
        knock = Knock(tray=device, secret=device.encode().hex().ljust(32, "0"))
        welcome = httpx.post(f"{self.url}/pair", json=knock.model_dump(), trust_env=False).json()
        self.broker_port = welcome["broker_port"]
        return knock


class Peer:
    """An MQTT client that keeps what it is sent."""

    def __init__(self, port, user=None, password=None, client_id="peer"):
        self.verdicts, self.got = [], []
        self.client = Client(CallbackAPIVersion.VERSION2, client_id)
        self.client.username_pw_set(user, password)
        self.client.reconnect_delay_set(0.1, 0.1)
        self.client.on_connect = self._connected
        self.client.on_message = lambda client, data, message: self.got.append(message)
        self.client.connect_async("127.0.0.1", port)
        self.client.loop_start()

    def _connected(self, client, data, flags, verdict, properties):
        self.verdicts.append(str(verdict))
        client.subscribe("#")

    def report(self, device, hello):
        self.client.publish(topic(device, Channel.REPORT), Report(hello=hello, stream="s").encode())

    def view(self, device, hello):
        def answered():
            self.report(device, hello)
            views = [View.decode(message.payload) for message in self.got]
            return next((view for view in views if view.hello == hello), None)

        return wait_until(answered)


@pytest.fixture
def start(tmp_path):
    """Starts hubs on a folder that holds an open night."""
    need("mosquitto")
    Party(4, folder=tmp_path / "hub").store.close()
    hubs = []

    def start(**environment):
        hubs.append(RunningHub(tmp_path / "hub", **environment))
        return hubs[-1]

    yield start
    for hub in hubs:
        hub.process.kill()
        hub.process.wait()


@pytest.fixture
def join():
    peers = []

    def join(*args, **kwargs):
        peers.append(Peer(*args, **kwargs))
        return peers[-1]

    yield join
    for peer in peers:
        peer.client.disconnect()
        peer.client.loop_stop()


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.slow
def test_the_protocol_pages_examples_work_and_a_killed_hub_resumes(start, join):
    for program in ("mosquitto_pub", "mosquitto_rr", "curl"):
        need(program)
    hub = start()
    page = (Path(__file__).parents[2] / "docs/protocol.md").read_text()
    script = "\n".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL))
    environment = os.environ | {"HUB": hub.url, "no_proxy": "*"}
    ran = subprocess.run(
        ["sh", "-ec", script], env=environment, capture_output=True, text=True, timeout=90
    )
    assert ran.stdout.strip() == "[2, 0]", ran.stderr

    hub.pair("shell-table")
    hub.process.kill()
    wait_until(lambda: not listening(hub.broker_port))  # no orphan is left behind
    hub = start()
    knock = hub.pair("shell-table")
    assert join(hub.broker_port, knock.tray, knock.secret).view(knock.tray, "h2").points == (2, 0)


@pytest.mark.slow
def test_mosquitto_lets_each_device_use_only_its_own_topics(start, join):
    hub = start()
    head, low = hub.pair("head"), hub.pair("low")
    for stranger in (join(hub.broker_port), join(hub.broker_port, "head", low.secret)):
        assert wait_until(lambda peer=stranger: peer.verdicts)[0] == "Not authorized"
    at_head = join(hub.broker_port, "head", head.secret)
    at_low = join(hub.broker_port, "low", low.secret, client_id="_hub")
    at_head.view("head", "real")
    at_low.view("low", "first")
    at_low.report("head", "forged")
    at_low.client.publish(topic("head", Channel.VIEW), b"forged")
    at_low.view("low", "second")
    at_head.view("head", "again")
    assert not [message for message in at_head.got if b"forged" in message.payload]
    assert {message.topic for message in at_low.got} == {topic("low", Channel.VIEW)}
    assert head.secret not in hub.log.read_text()
    assert "PIN" not in hub.log.read_text().replace("hostess's PIN", "")


@pytest.mark.slow
def test_under_systemd_it_says_it_is_ready_restarts_mosquitto_and_stops_cleanly(
    start, join, tmp_path
):
    need("pgrep")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0bunco-test-{os.getpid()}")
        systemd.settimeout(60)
        hub = start(NOTIFY_SOCKET=f"@bunco-test-{os.getpid()}")
        while b"EXTEND_TIMEOUT_USEC" in (said := systemd.recv(99)):
            pass  # it is still opening its database
        assert [said, systemd.recv(99)] == [b"READY=1", b"WATCHDOG=1"]
    knock = hub.pair("head")
    mosquitto = subprocess.check_output(["pgrep", "-x", "mosquitto", "-P", str(hub.process.pid)])
    os.kill(int(mosquitto), signal.SIGKILL)
    assert join(hub.broker_port, "head", knock.secret).view("head", "h").label == "H"

    second = subprocess.run(
        [*BUNCO, "hub", "--data", tmp_path / "hub", "--host", "127.0.0.1"],
        capture_output=True,
        text=True,
    )
    assert (second.returncode, "Another hub is running" in second.stderr) == (1, True)
    hub.process.terminate()
    assert hub.process.wait(60) == 0
    assert not listening(hub.broker_port)
    assert "Traceback" not in hub.log.read_text()


def page_on_a_full_disk(command, path):
    full = ["sh", "-c", 'ulimit -f 0 && exec "$@"', "sh", *command]
    with subprocess.Popen(full, stderr=subprocess.PIPE, text=True) as hub:
        try:
            url = next(
                found[0] for line in hub.stderr if (found := re.search(r"http://.*\d", line))
            )
            return httpx.get(url + path, trust_env=False, follow_redirects=True, timeout=60).text
        finally:
            hub.terminate()


@pytest.mark.slow
def test_on_a_disk_too_full_for_mosquittos_files_the_pages_still_open(tmp_path):
    need("mosquitto")
    Party(4, folder=tmp_path).store.close()
    command = [*BUNCO, "hub", "--data", tmp_path, "--host", "127.0.0.1", "--port", "0"]
    assert "The hub cannot save" in page_on_a_full_disk(command, Access(tmp_path).sign_in_path)


@pytest.mark.slow
@pytest.mark.parametrize("serving", [["hub"], ["play", "--no-browser"]], ids=["hub", "play"])
def test_a_club_that_has_no_keys_yet_opens_on_a_full_disk(tmp_path, serving):
    Party(4, folder=tmp_path).store.close()
    command = [*BUNCO, *serving, "--data", tmp_path, "--host", "127.0.0.1", "--port", "0"]
    assert "P4" in page_on_a_full_disk(command, "/player")


@pytest.mark.slow
def test_a_lid_card_that_cannot_be_saved_is_not_printed(tmp_path):
    command = [*BUNCO, "hub", "--data", tmp_path, "--host", "127.0.0.1", "--lid-card"]
    full = ["sh", "-c", 'ulimit -f 0 && exec "$@"', "sh", *command]
    result = subprocess.run(full, capture_output=True, text=True, timeout=90)
    assert (result.returncode, result.stdout, "disk with room" in result.stderr) == (1, "", True)


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [*BUNCO, "hub", "--data", tmp_path, "--host", "127.0.0.1", "--port", port]
        result = subprocess.run(command, capture_output=True, text=True, timeout=90)
    assert (result.returncode, f"Port {port} is in use" in result.stderr) == (1, True)


@pytest.mark.slow
def test_a_host_that_is_no_address_is_named(tmp_path):
    command = [*BUNCO, "hub", "--data", tmp_path, "--host", "\u00e9..", "--port", "0"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=90)
    assert (result.returncode, result.stderr.endswith("Check --host.\n")) == (1, True)


@pytest.mark.slow
def test_a_lid_card_for_a_folder_that_no_hub_has_used_says_so(tmp_path):
    def warning():
        command = [*BUNCO, "hub", "--data", tmp_path, "--host", "127.0.0.1", "--lid-card"]
        return subprocess.run(command, capture_output=True, text=True, check=True).stderr

    assert "for a new hub" in warning()
    Party(folder=tmp_path).store.close()
    assert warning() == ""

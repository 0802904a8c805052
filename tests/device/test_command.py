"""`bunco table`, as a process."""

import os
import socket
import subprocess
import sys
import tempfile

import cv2
import pytest

from bunco_device import service
from bunco_device.system import Watchdog
from bunco_hardware.mock import MockRig
from bunco_hardware.parts import Parts
from bunco_hub.mqtt.broker import free_port
from bunco_sim.drawing import Tray
from tests.phone import Phone
from tests.programs import wait_until


def command(tmp_path, hub, *flags):
    data = tmp_path / "table"
    return [sys.executable, "-m", "bunco_cli", "table", "--hub", hub, "--data", data, *flags]


@pytest.fixture
def video(tmp_path):
    path, tray = tmp_path / "throw.avi", Tray(1)
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480))
    for pixels, _ in [*tray.rest(0.3), *tray.throw((1, 4, 4)), *tray.rest(0.5)]:
        writer.write(pixels)
    writer.release()
    return path


@pytest.fixture
def systemd(monkeypatch):
    # Not under tmp_path, which can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder:
        line = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        with line:
            line.bind(f"{folder}/notify")
            line.settimeout(30)
            monkeypatch.setenv("NOTIFY_SOCKET", f"{folder}/notify")
            yield line


@pytest.mark.slow
def test_a_video_plays_at_the_opening_bell_and_keys_are_buttons(room, tmp_path, video, systemd):
    room.hub.change(phase="seated", lamp=None)
    output = tmp_path / "output"
    with output.open("w") as file:
        table = subprocess.Popen(
            command(tmp_path, room.door.url, "--mock-pins", "--camera", video, "--record"),
            stdin=subprocess.PIPE,
            stdout=file,
            stderr=file,
        )
    with table:
        try:
            assert [systemd.recv(64), systemd.recv(64)] == [b"READY=1", b"WATCHDOG=1"]
            wait_until(lambda: "A: Ann / NEXT 3" in output.read_text())
            os.write(table.stdin.fileno(), b" \n")
            wait_until(lambda: room.story == ["bell"])
            room.tell(phase="playing", lamp="A")
            wait_until(lambda: "The video has ended" in output.read_text())
            wait_until(lambda: room.story == ["bell", (1, 4, 4)])
        finally:
            table.terminate()
    assert table.returncode == 0
    assert "A*: ROLL 3" in output.read_text()
    assert room.door.knocks[0].secret not in output.read_text()
    assert (tmp_path / "table/footage/00001.avi").stat().st_size


@pytest.mark.slow
def test_a_table_waits_for_a_phones_stream_and_keeps_its_password_to_itself(room, tmp_path):
    room.hub.change(phase="playing", lamp="A")
    tray, output = Tray(1), tmp_path / "output"
    with Phone(tray.frame, login="ann:s3cret") as phone, output.open("w") as file:
        phone.state, url = "off", f"http://ann:s3cret@{phone.address}/video"
        flags = ["--mock-pins", "--camera", url, "--chair-a", "left"]
        arguments = command(tmp_path, room.door.url, *flags)
        with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=file, stderr=file) as table:
            try:
                wait_until(lambda: f"{phone.address} gives no video" in output.read_text())
                phone.state = "on"
                wait_until(lambda: phone.viewers)
                # A live stream loses frames on a busy machine, and then she must throw again.
                for made in range(1, 5):
                    phone.play([each for each, _ in [*tray.rest(3), *tray.throw((1, 4, 4))]], 10)
                    wait_until(lambda made=made: len(room.story) == made)
                    if room.story[-1] != "refused":
                        break
                assert room.story[-1] == (1, 4, 4)
                phone.state = "stalled"
                wait_until(lambda: "has stopped sending pictures" in output.read_text())
            finally:
                table.terminate()
    assert table.returncode == 0
    assert not [path for path in tmp_path.rglob("*.*") if b"s3cret" in path.read_bytes()]
    assert "s3cret" not in output.read_text()


def test_a_data_folder_inside_a_file_is_blamed_and_not_its_settings(video):
    arguments = command(video, f"127.0.0.1:{free_port()}", "--mock-pins", "--camera", video)
    done = subprocess.run(arguments, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "Name a folder that you can write to with --data" in done.stderr


def test_a_missing_camera_says_what_to_do(tmp_path):
    hub = f"127.0.0.1:{free_port()}"
    done = subprocess.run(
        command(tmp_path, hub, "--mock-pins", "--camera", "gone.mp4"),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert done.stderr.startswith("Error: There is no video at gone.mp4")


@pytest.mark.parametrize("mock_pins", [True, False])
def test_only_real_pins_switch_the_machine_off(room, tmp_path, video, mocker, mock_pins):
    def on_mock_pins(on_edge, clock, rig, **wiring):
        return Parts(on_edge, clock, rig or MockRig(), **wiring)

    mocker.patch("bunco_device.program.Parts", on_mock_pins)
    mocker.patch("bunco_device.program.BYE_S", 0)
    mocker.patch("bunco_device.terminal._can_read_keys", return_value=False)
    mocker.patch("signal.signal")
    run = mocker.patch("subprocess.run", return_value=subprocess.CompletedProcess([], 0))
    room.hub.change(phase="over", shut_down=True)
    service.serve(
        tmp_path, lambda: 0, hub=room.door.url, camera=str(video), mock_pins=mock_pins, record=False
    )
    calls = [call.args[0] for call in run.call_args_list]
    assert calls == ([] if mock_pins else [["systemctl", "poweroff"]])


def test_the_watchdog_goes_hungry_when_the_cameras_thread_is_stuck(mocker):
    notify = mocker.patch("bunco_device.system.notify")
    now, beats = 0, 0
    watchdog = Watchdog(lambda: now, lambda: beats)
    fed = []
    for now in range(200):
        beats = min(now, 100)
        notify.reset_mock()
        watchdog.feed()
        fed += [now] * notify.call_count
    assert fed == list(range(2, 160, 2))

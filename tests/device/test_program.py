"""The running program on mock pins, through a real broker."""

import base64
import queue
import threading
import time

import cv2
import numpy as np
import pytest

from bunco_device.filming import Filming
from bunco_device.network.pairing import Broker
from bunco_device.program import TableProgram
from bunco_device.trouble import CannotStart
from bunco_hardware import Fault, Frame
from bunco_hardware.mock import MockRig
from bunco_hub.mqtt.broker import free_port
from bunco_protocol import Channel, Welcome
from bunco_sim.drawing import Tray
from tests.device.room import Door
from tests.programs import wait_until

PACE = 10


def clock():
    return time.monotonic() * PACE


@pytest.fixture
def rig():
    return MockRig()


@pytest.fixture
def start(tmp_path, rig):
    running = []

    def start(hub):
        program = TableProgram(tmp_path / "table", clock, hub=hub, rig=rig)
        program.pace = PACE
        running.append((program, threading.Thread(target=program.run, daemon=True)))
        running[-1][1].start()
        return program

    yield start
    for program, thread in running:
        program.stop()
        thread.join(30)
        assert not thread.is_alive()


@pytest.fixture
def program(room, start, rig):
    program = start([room.door.url])
    wait_until(lambda: rig.lamps == "A")
    return program


def test_the_bell_pin_reaches_the_hub_and_its_view_reaches_the_signs(room, program, rig):
    rig.tap("bell")
    wait_until(lambda: room.story == ["bell"])
    room.tell(phase="ring", lamp=None)
    wait_until(lambda: rig.texts == ("RING",) * 4)
    assert rig.lamps == ""
    assert rig.tones
    wait_until(lambda: rig.tone is None)


def test_the_bell_does_not_wait_behind_a_frame(room, program, rig, mocker):
    looking, done = threading.Event(), threading.Event()
    watcher = mocker.patch("bunco_device.program.RollWatcher").return_value
    watcher.see.side_effect = lambda *_: (looking.set(), done.wait(30), None)[-1]
    threading.Thread(target=program.see, args=(Frame(Tray(1).frame, 0),), daemon=True).start()
    assert looking.wait(30)
    rig.tap("bell")
    wait_until(lambda: room.story == ["bell"])
    done.set()


def test_a_new_table_asks_to_be_added_and_shows_its_code(room, start, rig):
    welcome, room.door.answer = room.door.answer, Welcome(status="closed").encode()
    start([room.door.url])
    wait_until(lambda: rig.texts[0] == "ADD ME")
    room.door.answer = Welcome(status="waiting", code="4821").encode()
    wait_until(lambda: rig.texts == ("4821",) * 4)
    room.door.answer = welcome
    wait_until(lambda: rig.lamps == "A")
    assert room.tray == room.door.knocks[0].tray


def test_a_table_that_its_hub_cannot_take_says_why(room, start, rig, caplog):
    caplog.set_level("INFO")
    room.door.answer = Welcome(status="closed", reason="Pi tables need Mosquitto.").encode()
    start([room.door.url])
    wait_until(lambda: rig.texts[0] == "REFUSED" and "need Mosquitto" in caplog.text)


def test_a_table_that_is_on_before_its_hub_finds_it(room, start, rig):
    port = free_port()
    start([f"http://127.0.0.1:{port}"])
    wait_until(lambda: rig.texts[0] == "NO HUB")
    door = Door(room.door.answer, port)
    wait_until(lambda: rig.lamps == "A")
    door.close()


def test_rolls_thrown_while_the_broker_moves_house_all_arrive(room, program, rig, mocker):
    mocker.patch("bunco_device.network.link.KNOCK_AGAIN_S", 0.1)
    room.kill_broker()
    wait_until(lambda: rig.texts[0] == "OFFLINE")
    program.roll((1, 2, 4))
    program.roll((3, 5, 6))
    room.start_broker()
    wait_until(lambda: rig.lamps == "A")
    assert room.story == [(1, 2, 4), (3, 5, 6)]


def test_a_broker_can_be_named_with_no_knock(room, start, rig):
    start(Broker("127.0.0.1", room.port))
    wait_until(lambda: rig.lamps == "A")
    assert room.door.knocks == []


def test_an_exception_or_a_bad_message_blocks_nothing_behind_it(room, program):
    room.send(Channel.VIEW, b"\xff" * 70_000)
    room.send(Channel.ASK, b'{"request": "a", "picture": "../tray"}')
    program.roll((7, 7, 7))
    wait_until(lambda: "met an error" in room.troubles)
    program.roll((1, 2, 4))
    wait_until(lambda: room.story == [(1, 2, 4)])
    assert room.ask("b") is None  # answers come in order, so one to the bad request would be in
    assert list(room.pictures) == ["b"]


@pytest.mark.slow
def test_a_button_that_sticks_is_one_hold_and_then_is_named_and_does_nothing(room, program, rig):
    rig.press("C")
    wait_until(lambda: "Chair C's button is stuck" in room.troubles)
    wait_until(lambda: "C STUCK" in rig.texts)
    rig.release("C")
    wait_until(lambda: room.troubles == "")
    program.roll((1, 2, 4))  # behind anything that letting go might have sent
    wait_until(lambda: (1, 2, 4) in room.story)
    assert room.story == ["my_roll", (1, 2, 4)]


def test_a_table_with_broken_settings_plays_and_tells_the_hostess(room, start, rig, tmp_path):
    (tmp_path / "table").mkdir()
    (settings := tmp_path / "table/table.toml").write_text("turn = 45")
    start([room.door.url])
    wait_until(lambda: rig.lamps == "A" and "turn must be" in room.troubles)
    assert settings.read_text() == "turn = 45"


def test_a_throw_under_the_camera_is_a_roll_with_a_picture(room, program):
    tray = Tray(1)
    for pixels, seconds in tray.throw((1, 4, 4)):
        program.see(Frame(pixels, seconds))
    wait_until(lambda: room.story == [(1, 4, 4)])
    for jpeg in (room.ask("then", room.hub.log[0].picture), room.ask("now")):
        picture = cv2.imdecode(np.frombuffer(base64.b64decode(jpeg), np.uint8), cv2.IMREAD_COLOR)
        assert picture.shape == (360, 480, 3)
    assert room.ask("gone", "0000000-abc") is None


def test_a_roll_off_reads_one_die(room, program):
    room.tell(phase="roll_off", dice=1)
    wait_until(lambda: program.table.view.dice == 1)
    for pixels, seconds in Tray(1).throw((5,)):
        program.see(Frame(pixels, seconds))
    wait_until(lambda: room.story == [(5,)])


class FedCamera:
    live = True

    def __init__(self):
        self.frames = queue.Queue()
        self.closed = 0

    def read(self):
        frame = self.frames.get()
        if isinstance(frame, Exception):
            raise frame
        return frame and Frame(*frame)

    def close(self):
        self.closed += 1


def test_a_hung_camera_is_reported_and_reopened_and_old_dice_are_no_roll(room, program, mocker):
    mocker.patch("bunco_device.filming.REOPEN_S", 0.01)
    camera, tray = FedCamera(), Tray(1)
    filming = Filming(program, lambda: camera, clock)
    filming.start()
    camera.frames.put((tray.frame, 0))
    camera.frames.put(Fault("The camera has stopped. Check its cable.", "NO CAMERA"))
    wait_until(lambda: "Check its cable" in room.troubles and camera.closed)
    assert "NO CAMERA" in program.table.show().signs[0]
    hung_at = clock()
    wait_until(lambda: clock() > hung_at + 3)

    list(tray.throw((6, 6, 6)))
    for frame in [*tray.rest(1, start=5), *tray.throw((1, 2, 4), start=6)]:
        camera.frames.put(frame)
    wait_until(lambda: room.story and not room.troubles)
    assert room.story == [(1, 2, 4)]
    assert [blind.seconds >= 3 for blind in room.hub.blind] == [True]
    camera.frames.put(None)
    filming.stop()


@pytest.mark.parametrize("needs_restart", [True, False])
def test_the_watchdog_is_left_to_free_a_camera_that_nothing_else_can(start, mocker, needs_restart):
    mocker.patch("bunco_device.filming.REOPEN_S", 0.001)
    fault = Fault("The camera is busy.", "NO CAMERA")
    fault.needs_restart = needs_restart
    open_camera = mocker.Mock(side_effect=fault)
    filming = Filming(start([]), open_camera, clock)
    filming.start()
    wait_until(lambda: open_camera.call_count > 3)
    filming.stop()
    assert (filming.beats == 0) == needs_restart


def test_two_tables_cannot_share_a_folder(start):
    start([])
    with pytest.raises(CannotStart, match="already running"):
        start([])


def test_snatched_dice_put_back_under_the_camera_are_accepted_with_both_pictures(
    room, program, rig
):
    tray = Tray(1)
    for action in (tray.rest(1), tray.snatch((3, 3, 3)), tray.rest(2), tray.set_down((3, 3, 3))):
        for pixels, seconds in action:
            program.see(Frame(pixels, seconds))
    wait_until(lambda: rig.texts[1] == "PRESS")
    rig.tap("B")
    wait_until(lambda: room.story == ["refused", (3, 3, 3)])
    refused, placed = room.hub.log
    assert placed.placed
    assert None is not room.ask("refused", refused.picture) != room.ask("placed", placed.picture)

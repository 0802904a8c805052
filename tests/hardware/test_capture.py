"""Webcams and videos."""

import threading

import cv2
import numpy as np
import pytest

from bunco_hardware import Fault, open_camera
from bunco_hardware.camera import timeouts

BLUE = np.full((48, 64, 3), (200, 0, 0), np.uint8)


def test_a_video_gives_each_frame_at_its_own_time_and_then_ends(tmp_path):
    path = str(tmp_path / "tray.avi")
    writer = cv2.VideoWriter(path, cv2.VideoWriter.fourcc(*"MJPG"), 10, (64, 48))
    for _ in range(4):
        writer.write(BLUE)
    writer.release()
    video = open_camera(path)
    frames = list(iter(video.read, None))
    assert [frame.seconds for frame in frames] == pytest.approx([0, 0.1, 0.2, 0.3])
    assert frames[0].pixels[0, 0].argmax() == 0
    assert (video.live, video.read()) == (False, None)
    video.close()


def test_a_missing_or_unplayable_video_is_named(tmp_path):
    path = tmp_path / "notes.mp4"
    with pytest.raises(Fault, match=r"no video at .*notes"):
        open_camera(str(path))
    path.write_text("not a video")
    with pytest.raises(Fault, match=r"notes\.mp4 is not a video"):
        open_camera(str(path))


@pytest.fixture
def usb(mocker):
    capture = mocker.patch.object(cv2, "VideoCapture", spec=cv2.VideoCapture).return_value
    capture.read.return_value = (True, BLUE)
    return capture


def test_a_webcam_gives_frames_until_it_is_unplugged(usb):
    webcam = open_camera("1")
    cv2.VideoCapture.assert_called_once_with(1)
    assert webcam.read().pixels is BLUE
    usb.read.return_value = (False, None)
    with pytest.raises(Fault, match=r"Webcam 1 has stopped.*USB"):
        webcam.read()
    webcam.close()
    usb.release.assert_called_once()


def test_a_missing_webcam_says_what_to_check(usb):
    usb.isOpened.return_value = False
    with pytest.raises(Fault, match=r"Webcam 3 was not found.*--camera"):
        open_camera("3")


def test_a_hung_webcam_times_out_and_is_released_only_once_its_read_returns(usb, monkeypatch):
    monkeypatch.setattr(timeouts, "FRAME_S", 0.01)
    monkeypatch.setattr(timeouts, "CLOSE_S", 0.01)
    webcam = open_camera("0")
    webcam.read()
    reading, freed, released = threading.Event(), threading.Event(), threading.Event()
    usb.read.side_effect = lambda: reading.set() or freed.wait()
    usb.release.side_effect = released.set
    with pytest.raises(Fault, match="has stopped"):
        webcam.read()
    assert reading.wait(30)
    webcam.close()
    assert not released.is_set()
    freed.set()
    assert released.wait(30)


def test_a_mac_opens_its_webcam_on_the_thread_that_can_ask_permission(usb, mocker):
    mocker.patch("sys.platform", "darwin")
    threads = []
    cv2.VideoCapture.side_effect = lambda _: threads.append(threading.current_thread()) or usb
    usb.isOpened.return_value = False
    with pytest.raises(Fault, match="Privacy & Security"):
        open_camera("0")
    assert threads == [threading.main_thread()]

"""Roll pictures and footage stay within their limits."""

import base64
from collections import namedtuple

import cv2
import numpy as np

from bunco_device.storage.pictures import Pictures
from bunco_device.storage.recorder import Recorder
from bunco_hardware import Frame, open_camera
from bunco_protocol import Ask, Picture
from bunco_sim.drawing import Tray
from bunco_vision import RollWatcher

NOISE = np.random.default_rng(1).integers(0, 256, (768, 1024, 3), np.uint8)
Usage = namedtuple("Usage", "free")


def keep(folder, count, limit=100_000, night="n1"):
    pictures = Pictures(folder, limit)
    names = [pictures.new_name(night) for _ in range(count)]
    for name in names:
        pictures.keep(name, NOISE)
    pictures.close()
    return names


def test_the_oldest_pictures_go_first_across_restarts(tmp_path):
    names = keep(tmp_path, 5) + keep(tmp_path, 2)
    kept = sorted(tmp_path.iterdir())
    assert sum(path.stat().st_size for path in kept) <= 100_000
    assert len(kept) >= 2
    assert [path.stem for path in kept] == names[-len(kept) :]


def test_only_the_last_three_nights_pictures_are_kept(tmp_path):
    (tmp_path / "0000001-0a0b0c.jpg").write_bytes(b"from a release that named no night")
    nights = [keep(tmp_path, 2, limit=10**7, night=night) for night in ("a", "b", "c", "d", "d")]
    kept = sorted(path.stem for path in tmp_path.iterdir())
    assert kept == [name for names in nights[1:] for name in names]


def test_pictures_give_way_to_rolls_on_a_full_disk(tmp_path, mocker):
    keep(tmp_path, 2)
    mocker.patch("shutil.disk_usage", return_value=Usage(0))
    keep(tmp_path, 1)
    assert list(tmp_path.iterdir()) == []


def test_the_noisiest_frame_still_fits_in_a_message(tmp_path):
    pictures, replies = Pictures(tmp_path), []
    pictures.latest = NOISE
    pictures.answer(Ask(request="a"), replies.append)
    pictures.close()
    assert Picture.decode(replies[0]).jpeg


def record(folder, frames, mocker, **limit):
    mocker.patch("shutil.disk_usage", return_value=Usage(10**12))
    recorder = Recorder(folder, **limit)
    for frame in frames:
        recorder.add(Frame(*frame), wait=True)
    recorder.close()


def test_footage_replays_to_the_same_rolls_at_the_same_time(tmp_path, mocker):
    tray = Tray(2)
    frames = list(tray.throw((1, 4, 4)))
    frames += tray.throw((2, 3, 6), start=frames[-1][1])
    frames += tray.rest(0.5, start=frames[-1][1])
    record(tmp_path, frames, mocker)
    video, watcher = open_camera(str(tmp_path / "00001.avi")), RollWatcher()
    replay = list(iter(video.read, None))
    video.close()
    readings = [watcher.see(*frame) for frame in replay]
    assert [each.dice for each in readings if each] == [(1, 4, 4), (2, 3, 6)]
    assert abs(replay[-1].seconds - (frames[-1][1] - frames[0][1])) < 0.15


def test_footage_stays_within_its_limit(tmp_path, mocker):
    frames = [(NOISE[:240, :320].copy(), n / 10) for n in range(250)]
    record(tmp_path, frames, mocker, limit_bytes=4_000_000)
    kept = sorted(tmp_path.iterdir())
    assert kept[0].name != "00001.avi"
    assert 2_000_000 < sum(path.stat().st_size for path in kept) <= 4_400_000


def test_recording_stops_short_of_filling_the_disk(tmp_path, mocker, caplog):
    mocker.patch("shutil.disk_usage", return_value=Usage(10**6))
    recorder = Recorder(tmp_path)
    for n in range(30):
        recorder.add(Frame(NOISE, n / 10), wait=True)
    recorder.close()
    assert list(tmp_path.iterdir()) == []
    assert "nearly full" in caplog.text


def test_the_live_picture_has_outlines_for_aiming_and_a_rolls_picture_has_none(tmp_path):
    *_, (frame, _) = Tray(seed=1).throw((1, 3, 5))
    pictures, replies = Pictures(tmp_path), []
    pictures.latest, name = frame, pictures.new_name()
    pictures.keep(name, frame)
    for picture in (None, name):
        pictures.answer(Ask(request="a", picture=picture), replies.append)
    pictures.close()

    def green(reply):
        jpeg = np.frombuffer(base64.b64decode(Picture.decode(reply).jpeg), np.uint8)
        pixels = cv2.imdecode(jpeg, cv2.IMREAD_COLOR)
        return np.count_nonzero(cv2.inRange(pixels, (50, 190, 20), (130, 255, 100)))

    assert green(replies[0]) > 300
    assert green(replies[1]) == 0

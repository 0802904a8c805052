"""The camera's checks, on drawn frames."""

from dataclasses import replace
from itertools import chain, count

import cv2
import numpy as np
import pytest

from bunco_device.doctor import picture
from bunco_device.doctor.camera import check_camera
from bunco_device.doctor.reader import Sample, check_reader
from bunco_device.storage.settings import Settings
from bunco_hardware import Fault, Frame
from bunco_sim.drawing import Tray
from bunco_vision import Die, read_dice


class Mast:
    """A camera over a drawn tray, and a maker who throws when she is told to."""

    live = True

    def __init__(self, context, mocker):
        self.tray, self.coming, self.now = Tray(), iter(()), 0.0
        self.throws, self.agrees, self.closed = (1, 3, 6), True, False
        self.side = "left"
        self.context = replace(context, tell=lambda _: self.throw(self.throws), ask=self.answer)
        mocker.patch("bunco_device.doctor.camera.open_camera", return_value=self)

    def throw(self, dice):
        self.coming = chain(self.coming, self.tray.throw(dice, side=self.side))

    def answer(self, question):
        if "corners" in question:
            for _ in self.tray.throw((1, 2, 3, 4)):
                pass
            self.coming = iter(())
            return True
        return self.agrees

    def read(self):
        self.now += 0.1
        return Frame(next(self.coming, (self.tray.frame,))[0], self.now)

    def close(self):
        self.closed = True

    def findings(self):
        return {
            f.part: f"{f.verdict}: {f.words}" for f in check_camera(self.context, "pi", Settings())
        }


@pytest.fixture
def mast(alone, mocker):
    return Mast(alone, mocker)


def test_a_good_camera_reads_the_test_roll_and_keeps_its_picture(mast):
    found = mast.findings()
    assert list(found) == ["Camera", "Light", "Test roll", "Focus", "Chairs", "Framing"]
    assert all(words.startswith("ok") for words in found.values()), found
    assert found["Chairs"] == "ok: Chair A is at the left of the picture."
    assert "Read as 1 3 6" in found["Test roll"]
    assert cv2.imread(str(mast.context.folder / "doctor-roll.jpg")).shape == (480, 640, 3)
    assert mast.closed


def test_a_camera_that_is_mounted_back_to_front_is_found_out(mast):
    mast.side = "right"
    assert (
        "at the right of the picture, not the left. That is now saved" in mast.findings()["Chairs"]
    )


def test_a_roll_that_the_maker_disputes_fails(mast):
    mast.agrees = False
    assert mast.findings()["Test roll"].startswith("FAILED: Misread as 1 3 6")


def test_a_die_out_of_view_points_to_the_aim(mast):
    mast.throws = (2, 5)
    assert "sees the whole tray" in mast.findings()["Test roll"]


def test_with_nobody_there_it_reads_whatever_lies_in_the_tray(mast):
    mast.context = replace(mast.context, ask=None, tell=pytest.fail)
    assert mast.findings()["Test roll"].startswith("skipped")
    mast.throw((4, 4, 5))
    assert mast.findings()["Test roll"].startswith("ok: Read as 4 4 5")


def test_a_camera_that_hangs_fails_and_is_closed(mast, mocker):
    mocker.patch.object(mast, "read", side_effect=Fault("Reseat the ribbon.", "NO CAMERA"))
    assert mast.findings() == {"Camera": "FAILED: Reseat the ribbon."}
    assert mast.closed


def test_a_real_table_with_no_camera_fails(alone, tmp_path):
    (finding,) = check_camera(alone, str(tmp_path / "none.mp4"), Settings())
    assert finding.verdict == "FAILED"


@pytest.mark.parametrize("gain, verdict", [(0.1, "FAILED"), (0.5, "ok"), (4, "warning")])
def test_light(sample, gain, verdict):
    lit = cv2.convertScaleAbs(sample.frames[-1].pixels, alpha=gain)
    assert picture.check_light(lit).verdict == verdict


@pytest.mark.parametrize("sigma, verdict", [(0.8, "ok"), (3.5, "warning")])
def test_focus(sample, sigma, verdict):
    sharp = sample.frames[-1].pixels
    soft = cv2.GaussianBlur(sharp, (0, 0), sigma)
    assert picture.check_focus(soft, read_dice(sharp).seen).verdict == verdict


@pytest.mark.parametrize(
    "xs, ys, width, words",
    [
        ((150, 870), (120, 650), 62, "All four corners"),
        ((150, 870), (300,), 62, "sees 2 dice, not 4"),
        ((35, 755), (120, 650), 62, "very edge"),
        ((330, 690), (250, 520), 30, "too small"),
    ],
)
def test_framing(xs, ys, width, words):
    corners = [Die(x, y, width, 1) for x in xs for y in ys]
    finding = picture.check_framing(np.zeros((768, 1024, 3), np.uint8), corners)
    assert words in finding.words
    assert (finding.verdict == "ok") == words.startswith("All")


@pytest.mark.parametrize(("ms", "verdict"), [(5, "ok"), (240, "warning"), (700, "FAILED")])
def test_a_computer_must_keep_up_with_a_throw(alone, ms, verdict):
    tray, ticks = Tray(), count(0, ms)
    frames = [Frame(*frame) for frame in (*tray.throw((2, 4, 5)), *tray.rest(0.3))]
    each_frame_takes = replace(alone, clock=lambda: next(ticks) / 1000)
    assert check_reader(each_frame_takes, Sample(frames, (2, 4, 5))).verdict == verdict


def test_a_reader_that_gets_the_drawn_throw_wrong_fails(alone, sample):
    assert check_reader(alone, sample._replace(dice=(6, 6, 6))).verdict == "FAILED"


def test_a_throw_at_the_very_start_of_a_video_is_the_test_roll(alone, tmp_path):
    path = str(tmp_path / "throw.avi")
    writer = cv2.VideoWriter(path, cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480))
    for pixels, _ in Tray().throw((2, 4, 5)):
        writer.write(pixels)
    writer.release()
    found = {finding.part: finding.words for finding in check_camera(alone, path, Settings())}
    assert found["Test roll"].startswith("Read as 2 4 5")

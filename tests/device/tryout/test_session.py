"""A maker tries her dice."""

import cv2
import numpy as np
import pytest

from bunco_device.play.refusals import refusal
from bunco_device.play.sounds import Sound
from bunco_device.tryout.clips import NotSaved


def test_a_throw_is_read_with_the_tables_beep(maker):
    maker.throws((5, 1, 3))
    assert (maker.latest["dice"], maker.latest["tune"]) == ((1, 3, 5), Sound.TICK.value)
    assert {maker.advice_on(part)[:3] for part in ("Light", "Focus", "Size", "Camera")} == {"ok:"}


def test_a_leaning_die_is_refused_in_the_tables_words(maker):
    maker.throws((2, 2, 6), cocked=True)
    sound, _, advice = refusal("cocked")
    assert (maker.latest["outcome"], maker.latest["reason"]) == ("rethrow", "cocked")
    assert (maker.latest["tune"], maker.latest["advice"]) == (sound.value, advice)


def test_before_any_dice_it_asks_for_some(maker):
    assert maker.advice_on("Size").startswith("skipped: Put three dice in the tray")


@pytest.mark.slow
def test_praise_for_the_focus_does_not_outlast_the_dice(maker):
    maker.throws((1, 3, 5))
    maker.does(maker.tray.pick_up())
    maker.does(maker.tray.rest(3))
    assert maker.advice_on("Focus").startswith("ok")
    maker.does(maker.tray.rest(9))
    assert maker.advice_on("Focus").startswith("skipped")


def from_afar(pixels):
    return cv2.copyMakeBorder(pixels[::2, ::2], 120, 120, 160, 160, cv2.BORDER_REPLICATE)


@pytest.mark.parametrize(
    "lens, part, words",
    [
        (lambda pixels: pixels // 12, "Light", "too dark"),
        (lambda pixels: cv2.circle(pixels.copy(), (0, 0), 170, (255,) * 3, -1), "Light", "Glare"),
        (lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 3.3), "Focus", "blurred"),
        (from_afar, "Size", "Bring the camera closer"),
    ],
    ids=["dark", "glare", "blurred", "far"],
)
@pytest.mark.slow
def test_a_poor_picture_gets_advice(maker, lens, part, words):
    maker.throws((1, 3, 5))
    maker.lens = lens
    maker.does(maker.tray.rest(2))
    assert words in maker.advice_on(part)


@pytest.mark.slow
def test_a_slow_camera_gets_advice(maker):
    maker.tray.fps = 4
    maker.does(maker.tray.rest(8))
    assert "Quick throws may be missed" in maker.advice_on("Camera")


@pytest.mark.slow
def test_a_large_picture_is_shrunk_and_a_phone_may_be_turned(maker):
    maker.lens = lambda pixels: cv2.resize(pixels, (1920, 1440))
    maker.does(maker.tray.rest(0.5))
    maker.throws((1, 2, 4))
    maker.lens = lambda pixels: np.ascontiguousarray(np.rot90(pixels))
    maker.does(maker.tray.rest(0.5))
    maker.throws((3, 3, 6))
    assert [each["dice"] for each in maker.tryout.state()["throws"]] == [(1, 2, 4), (3, 3, 6)]
    for number in (1, 2):
        assert maker.tryout.correct(number, None).exists()


@pytest.mark.slow
def test_dice_that_change_while_the_camera_is_away_are_no_throw(maker):
    maker.throws((1, 3, 5))
    maker.does(maker.tray.pick_up())
    maker.tryout.camera_failed("It has stopped.")
    assert (maker.tryout.state()["trouble"], maker.tryout.jpeg) == ("It has stopped.", b"")
    with pytest.raises(NotSaved, match="no pictures"):
        maker.tryout.missed()
    list(maker.tray.throw((2, 2, 4)))
    maker.does(maker.tray.rest(2))
    assert (maker.tryout.state()["trouble"], maker.latest["number"]) == ("", 1)

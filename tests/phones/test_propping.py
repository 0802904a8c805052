"""Drawn throws, as a phone sees them from a pile of books."""

from itertools import chain
from math import radians
from random import Random

import cv2
import numpy as np
import pytest

from bunco_sim.dice import throw_dice
from bunco_sim.drawing import Tray, renderer
from bunco_sim.drawing.camera import Pinhole
from bunco_vision import RollWatcher
from tests.phones.conftest import FPS, jpeg

pytestmark = pytest.mark.slow


def readings(watcher, *actions):
    sent = ((np.frombuffer(jpeg(pixels), np.uint8), at) for pixels, at in chain(*actions))
    return [found for data, at in sent if (found := watcher.see(cv2.imdecode(data, 1), at))]


@pytest.mark.parametrize(
    "size, millimetres, zoom, lean",
    [
        ((800, 600), 200, 2.9, (0, 0)),
        ((800, 600), 250, 2.7, (30, 0)),
        ((800, 600), 250, 2.7, (0, 30)),
        ((600, 800), 280, 2.3, (0, 0)),
        ((600, 800), 280, 2.3, (30, 0)),
    ],
    ids=["low", "leaning", "leaning sideways", "portrait", "portrait and leaning"],
)
def test_nine_throws_in_ten_are_read_and_none_wrongly(mocker, size, millimetres, zoom, lean):
    camera = Pinhole.above(size, millimetres, zoom, tuple(map(radians, lean)))
    mocker.patch.object(renderer, "_SIZE", size)
    mocker.patch.object(Pinhole, "above", return_value=camera)
    read = 0
    for seed in range(5):
        tray, watcher, chance = Tray(seed, FPS), RollWatcher(), Random(seed)
        assert readings(watcher, tray.rest(0.5)) == []
        for side in ("left", "top", "right", "bottom"):
            dice = tuple(sorted(throw_dice(chance)))
            (reading,) = readings(watcher, tray.throw(dice, side=side), tray.rest(1.5))
            assert reading.dice in (dice, None) and reading.side in (side, None)
            read += reading.dice == dice
    assert read >= 18


@pytest.mark.parametrize(
    "pixels, degrees, parts",
    [
        (60, 0, [0.3, 0.7, 1]),
        (40, 0, [0.5, 1, 0.2, -0.6, -0.3, 0.3, 0]),
        (0, 90, np.linspace(0, 1, 12)),
        (500, 20, [*np.linspace(0, 1, 8), *[1] * 8, *np.linspace(1, 0, 8)]),
    ],
    ids=["knocked", "wobbled", "turned", "lifted away and put back"],
)
def test_a_phone_that_moves_invents_no_roll(pixels, degrees, parts):
    def moved(frame, part):
        shift = cv2.getRotationMatrix2D((320, 240), degrees * part, 1)
        shift[0, 2] += pixels * part
        return cv2.warpAffine(frame, shift, (640, 480), borderMode=cv2.BORDER_REPLICATE)

    tray, watcher = Tray(1, FPS), RollWatcher()
    assert len(readings(watcher, tray.rest(0.5), tray.throw((1, 3, 5)), tray.rest(1))) == 1
    path = zip([*parts, *[parts[-1]] * 25], tray.rest(10), strict=False)
    seen = readings(watcher, ((moved(frame, part), at) for part, (frame, at) in path))
    assert [reading.dice for reading in seen if reading.dice] == []


@pytest.mark.parametrize("pixels, least_read", [(60, 7), (160, 2)], ids=["a little", "off the lid"])
def test_once_a_phone_is_slid_no_throw_is_misread_or_passes_in_silence(pixels, least_read):
    def slid(frames):
        shift = np.float32([[1, 0, pixels], [0, 1, 0]])
        for frame, at in frames:
            yield cv2.warpAffine(frame, shift, (640, 480), borderMode=cv2.BORDER_REPLICATE), at

    tray, watcher, chance, read = Tray(1, FPS), RollWatcher(), Random(1), 0
    readings(watcher, tray.rest(0.5), tray.throw((1, 3, 5)), tray.rest(1), slid(tray.rest(2)))
    for side in ("left", "top", "right", "bottom") * 2:
        dice = tuple(sorted(throw_dice(chance)))
        (reading,) = readings(watcher, slid(tray.throw(dice, side=side)), slid(tray.rest(2.5)))
        assert reading.dice in (dice, None)
        read += reading.dice == dice
    assert read >= least_read

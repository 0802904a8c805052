"""Throws seen through gaps, noise, shaking, a lean or a slow Pi."""

from itertools import chain, count, islice

import cv2
import numpy as np
import pytest

from bunco_sim.drawing import Tray, conditions, renderer
from bunco_sim.drawing.camera import Pinhole
from bunco_vision import Reason, RollWatcher, finder
from bunco_vision.replay import replay
from tests.vision.players import SIDES, Players
from tests.vision.stage import THERE, Stage, lying, picture

pytestmark = pytest.mark.slow


def test_no_throw_is_lost_to_a_spotted_cloth_under_a_close_and_leaning_camera(monkeypatch):
    camera = Pinhole.above((800, 600), 200, 2.7, (np.radians(30), 0))
    monkeypatch.setattr(renderer, "_SIZE", (800, 600))
    monkeypatch.setattr(Pinhole, "above", lambda *_: camera)
    tray = (players := Players(1, fps=15)).tray
    for faces, side in zip([(1, 2, 5), (1, 3, 4), (4, 4, 6)], SIDES, strict=False):
        (said,) = players.do(tray.throw(faces, side=side), tray.rest(2))
        assert said == faces or isinstance(said, Reason)


def test_a_camera_that_leans():
    tray, watcher = Tray(5, lean=0.5), RollWatcher()
    frames = chain(tray.rest(0.3), tray.drop((1, 4, 6), "left"), tray.withdraw())
    said = [one for timed in frames if (one := watcher.see(*timed))]
    assert [(one.dice, one.side) for one in said] == [((1, 4, 6), "left")]


@pytest.mark.parametrize(("faces", "said"), [([1, 2, 6], [Reason.UNCLEAR]), ([1, 2, 3], [])])
def test_a_gap_that_hid_the_pick_up_too_is_unclear_if_a_face_changed(faces, said):
    table = Stage(lying([1, 2, 3]))
    table.now += 2
    table.dice = lying(faces, THERE)
    table.wait(1)
    assert table.said == said


def test_a_throw_that_fell_in_a_gap_between_frames_is_not_lost_in_silence():
    tray = (players := Players(6)).tray
    list(chain(tray.rest(0.3), tray.toss((1, 2, 3))))
    assert players.do(tray.rest(1)) == [Reason.UNCLEAR]
    assert players.watcher.placed.dice == (1, 2, 3)


@pytest.mark.parametrize("first", range(4))
def test_an_edge_that_passes_for_a_hand_loses_no_throw_at_any_starting_frame(first, monkeypatch):
    def mistaken(frame, small, survey=finder.survey):
        found = survey(frame, small)
        found.hand[:, :5] = 1
        return found

    monkeypatch.setattr(finder, "survey", mistaken)
    frames = islice(Tray(7, fps=30).throw((1, 3, 6), side="left"), first, None)
    assert [one.reading.dice for one in replay(frames, lambda: 0)] == [(1, 3, 6)]


@pytest.mark.parametrize("first", [1, 3, 5])
def test_a_recording_that_starts_in_mid_flight(first):
    frames = islice(Tray(7, fps=30).toss((1, 3, 6), side="left"), first, None)
    assert [one.reading.dice for one in replay(frames, lambda: 0)] == [(1, 3, 6)]


def test_a_camera_that_reuses_its_buffer():
    def reused(frames):
        buffer = np.empty((240, 320, 3), np.uint8)
        return ((cv2.resize(frame, (320, 240), buffer), seconds) for frame, seconds in frames)

    tray = (players := Players(1)).tray
    assert players.do(reused(tray.throw((1, 3, 6)))) == [(1, 3, 6)]


def test_a_dim_flickering_lamp_and_a_ringing_mast():
    tray = (players := Players(8, fps=15)).tray
    frames = conditions.ringing_mast(chain(tray.rest(0.2), tray.throw((3, 4, 5))), knocks_s=[0.7])
    assert players.do(conditions.dim_lamp(conditions.flickering_lamp(frames))) == [(3, 4, 5)]


def test_a_slow_pi_counts_the_first_throw_without_searching_other_zooms(monkeypatch):
    surveyed = []

    def noted(frame, small, survey=finder.survey):
        surveyed.append(small.shape[:2])
        return survey(frame, small)

    monkeypatch.setattr(finder, "survey", noted)
    tray, ticks = Tray(9, fps=30), count()
    frames = conditions.pi_camera(chain(tray.rest(1.5), tray.toss((2, 2, 6), rest=0.7)))
    said = replay(frames, clock=lambda: 0.005 * next(ticks) + 0.13 * len(surveyed))
    assert [one.reading.dice for one in said] == [(2, 2, 6)]
    assert set(surveyed) == {(240, 320)}


@pytest.mark.parametrize("seed", [0, 1])
@pytest.mark.parametrize("first", range(3))
def test_a_short_drop_seen_only_now_and_then_is_not_lost_in_silence(seed, first):
    tray = (players := Players(seed, fps=30)).tray
    frames = chain(tray.rest(0.5), tray.drop((1, 4, 6), "top"), tray.rest(1))
    assert players.do(islice(frames, first, None, 5)) in ([(1, 4, 6)], [Reason.UNCLEAR])


@pytest.mark.parametrize("seed", [1, 5, 9])
def test_a_short_drop_counts_though_the_picture_of_the_hand_shakes(seed):
    tray = (players := Players(seed, fps=10)).tray
    frames = chain(tray.rest(0.5), tray.drop((1, 4, 6), SIDES[seed % 4]), tray.rest(0.5))
    shaken = conditions.ringing_mast(frames, [0.8, 1, 1.1, 1.2, 1.4])
    assert players.do(conditions.dim_lamp(conditions.flickering_lamp(shaken))) == [(1, 4, 6)]


def test_noise_on_dark_felt_is_not_worth_a_scan_but_a_throw_is(monkeypatch):
    def noted(frame, small, survey=finder.survey):
        scans.append(table.now)
        return survey(frame, small)

    def with_noise(frame):
        noise = cv2.resize(table.chance.normal(0, 3, (60, 80, 3)), frame.shape[1::-1])
        return (frame // 8 + noise).clip(0, 255).astype(np.uint8)

    scans, table = [], Stage(fps=30)
    monkeypatch.setattr(finder, "survey", noted)
    for _ in range(90):
        table.show(with_noise(picture()))
    assert len([at for at in scans if at > table.now - 2]) <= 10
    table.throw([2, 3, 5])
    assert table.said == [(2, 3, 5)]

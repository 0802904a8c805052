from dataclasses import replace

import cv2
import numpy as np
import pytest

from bunco_sim.drawing import Tray
from bunco_vision import Reason, RollWatcher
from tests.vision.stage import HERE, THERE, Stage, lying, picture, tray


@pytest.mark.parametrize("fps", [10, 15, 24, 60])
def test_a_throw_is_one_roll_soon_after_it_settles(fps):
    table = Stage(fps=fps)
    table.tumble(lying([6, 1, 4]))
    settled = table.now + 1 / fps
    table.wait(2.5)
    assert table.said == [(1, 4, 6)]
    assert table.said_at[0] - settled < 0.21


@pytest.mark.parametrize("size", [(320, 240), (800, 600), (1920, 1440)])
def test_any_frame_size(size):
    table = Stage(size=size)
    table.throw([2, 3, 5])
    assert table.said == [(2, 3, 5)]


def test_a_small_tray_in_a_large_frame():
    watcher, said, now = RollWatcher(), [], 0
    for faces in [(1, 2, 6), (3, 3, 5)]:
        for frame, now in Tray(3).throw(faces, now):  # noqa: B020
            wide = cv2.copyMakeBorder(
                frame, 480, 480, 640, 640, cv2.BORDER_CONSTANT, value=[90] * 3
            )
            said += [reading.dice] if (reading := watcher.see(wide, now)) else []
    assert said == [(1, 2, 6), (3, 3, 5)]


def test_the_same_faces_in_the_same_places_are_a_second_roll():
    table = Stage()
    table.throw([2, 2, 5])
    table.pick_up()
    table.throw([2, 2, 5])
    assert table.said == [(2, 2, 5)] * 2


@pytest.mark.parametrize("faces", [(1, 2, 3), (4, 5, 5)])
def test_a_scoop_and_rethrow_with_the_tray_never_bare(faces):
    table = Stage()
    table.throw([1, 2, 3])
    table.cover()
    table.dice = []
    table.throw(faces, THERE)
    assert table.said == [(1, 2, 3), faces]


def test_a_late_die_completes_the_roll():
    table = Stage()
    table.throw([3, 4], rest=1.3)
    table.throw([6], THERE)
    assert table.said == [(3, 4, 6)]


def test_a_long_spin_is_waited_for():
    table = Stage()
    table.throw([3, 4], rest=0.1)
    table.tumble(lying([1], THERE), seconds=4, travel=3)
    table.wait(0.5)
    assert table.said == [(1, 3, 4)]


def test_a_stray_die_put_back_is_no_roll():
    table = Stage()
    table.throw([3, 4], rest=2.5)
    assert table.said == [Reason.TOO_FEW]
    table.cover()
    table.throw([6], THERE, rest=1)
    assert table.said == [Reason.TOO_FEW]
    table.pick_up()
    table.throw([1, 1, 2])
    assert table.said == [Reason.TOO_FEW, (1, 1, 2)]


def test_a_short_throw_picked_up_at_once_is_still_reported():
    table = Stage()
    table.throw([3, 4], rest=0.8)
    table.pick_up()
    table.throw([1, 1, 2])
    assert table.said == [Reason.TOO_FEW, (1, 1, 2)]


def test_dice_snatched_before_they_rest():
    table = Stage()
    table.throw([6, 6, 6], rest=0.1)
    table.pick_up()
    assert table.said == [Reason.SNATCHED]


def test_a_fourth_die_left_in_the_tray():
    table = Stage(lying([1, 2, 3]) + lying([5], [(-80, -50)]))
    table.cover()
    table.dice = table.dice[3:]
    table.wait(0.3)
    table.throw([2, 4, 6], THERE, rest=1)
    assert table.said == [Reason.TOO_MANY]


def test_a_cocked_die_is_reported_once():
    watcher, drawn = RollWatcher(), Tray(1)
    frames = list(drawn.throw((2, 3, 5), cocked=True))
    frames += drawn.rest(3, frames[-1][1])
    said = [reading.reason for timed in frames if (reading := watcher.see(*timed))]
    assert said == [Reason.COCKED]


def hover(table):
    table.cover(1.5)


def thump_onto_a_new_face(table):
    table.dice = []
    table.tumble(lying([1, 2, 6], np.add(HERE, [(4, 2), (-3, 5), (9, 6)])), 0.2, travel=4)


def slide_them_under_a_hand(table):
    table.cover()
    table.dice = lying([1, 2, 3], np.add(HERE, (35, 20)))


def turn_one_over_under_a_hand(table):
    table.cover()
    table.dice = lying([1, 2, 6])


def dim_the_light(table):
    for part in table.during(1):
        table.show(cv2.convertScaleAbs(picture(table.dice), alpha=1 - 0.7 * part))


def switch_the_light_off(table):
    table.show(picture(table.dice) // 100, 1)


def slide_the_tray_with_its_camera(table):
    for cloth in (1, 2, 1, 2):
        table.show(picture(table.dice, tray(cloth=cloth)))


def slide_the_tray_under_its_camera(table):
    for part in table.during(0.5):
        table.show(np.roll(picture(table.dice), round(90 * part), axis=1))
    table.show(np.roll(picture(table.dice), 90, axis=1), 0.5)


def pick_up_one_by_one(table):
    while table.dice:
        table.cover()
        table.dice.pop()
        table.wait(0.6)


def hold_them_over_the_tray(table):
    held = [replace(die, centre=die.centre * (0.7, 0.7, 5)) for die in lying([4, 4, 5])]
    table.pick_up()
    table.show(picture(hand_at=(320, 250), held=held), 1)


@pytest.mark.parametrize(
    "act",
    [
        hover,
        thump_onto_a_new_face,
        slide_them_under_a_hand,
        turn_one_over_under_a_hand,
        dim_the_light,
        switch_the_light_off,
        slide_the_tray_with_its_camera,
        slide_the_tray_under_its_camera,
        pick_up_one_by_one,
        hold_them_over_the_tray,
    ],
)
def test_what_is_no_throw_says_nothing_and_the_next_throw_counts(act):
    table = Stage(lying([1, 2, 3]))
    act(table)
    table.wait(2.5)
    assert table.said == []
    table.pick_up()
    table.throw([4, 5, 6], THERE)
    assert table.said == [(4, 5, 6)]


@pytest.mark.parametrize("first", ["hand", "darkness"])
@pytest.mark.parametrize("places", [HERE, THERE])
def test_dice_hidden_at_the_start_are_no_roll(first, places):
    dice, watcher = lying([1, 2, 3], places), RollWatcher()
    hidden = picture(dice, hand_at=(320, 250)) if first == "hand" else picture(dice) // 100
    frames = [hidden] * 5 + [picture(dice)] * 10
    assert not any(watcher.see(frame, index / 10) for index, frame in enumerate(frames))


def test_dice_are_out_from_pick_up_until_the_roll():
    table = Stage(lying([1, 2, 3]))
    assert not table.watcher.dice_out
    table.pick_up()
    assert table.watcher.dice_out
    table.tumble(lying([4, 5, 6]))
    assert table.watcher.dice_out
    table.wait(0.3)
    assert not table.watcher.dice_out
    table.cover()
    table.wait(0.2)
    assert not table.watcher.dice_out


def test_a_roll_off_with_one_die():
    table = Stage()
    table.throw([1, 2, 3])
    table.watcher.dice = 1
    table.pick_up()
    table.throw([5])
    table.pick_up()
    table.throw([5], THERE)
    assert table.said == [(1, 2, 3), (5,), (5,)]


def test_a_recording_that_starts_again_is_watched_afresh():
    table = Stage()
    table.throw([1, 2, 3])
    table.now, table.dice = 0, []
    table.wait(0.2)
    table.throw([1, 2, 3])
    assert table.said == [(1, 2, 3)] * 2


@pytest.mark.parametrize(("change", "to"), [("now", 0), ("size", (800, 600))])
def test_a_throw_cut_short_by_a_change_of_camera_is_not_lost_in_silence(change, to):
    table = Stage()
    table.tumble(lying([1, 2, 3]))
    setattr(table, change, to)
    table.wait(1)
    assert table.said == [Reason.UNCLEAR]


def test_a_roll_off_die_thrown_again_without_leaving_the_picture_is_unclear():
    table = Stage(lying([5]), expect=1)
    table.dice = []
    table.tumble(lying([2], THERE))
    table.wait(1)
    assert table.said == [Reason.UNCLEAR]

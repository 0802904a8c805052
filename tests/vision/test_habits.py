"""What real players do with dice, drawn frame by frame and shown to the watcher."""

from dataclasses import replace
from itertools import chain

import cv2
import numpy as np
import pytest

from bunco_sim.drawing import Tray, habits
from bunco_vision import Reason, RollWatcher, read_dice, reader
from bunco_vision.finder import Place
from bunco_vision.replay import replay
from tests.vision.players import Players
from tests.vision.stage import HERE, THERE, Stage, lying, picture

pytestmark = pytest.mark.slow

IN_VIEW = "tossed", "dropped", "rattled", "rethrown"


PASSES = {
    "pushed": lambda tray: [tray.push("top", "left")],
    "shoved": lambda tray: [tray.push("right", "top", slide=0.4)],
    "raked": lambda tray: [tray.rake("top", "bottom")],
    "carried": lambda tray: [tray.carry((4, 4, 6), "right", "top")],
    "set down": lambda tray: [tray.pick_up(), tray.rest(0.5), tray.set_down((4, 4, 6), "left")],
    "fumbled": lambda tray: [tray.fumble(6, "right")],
}


@pytest.mark.parametrize("habit", PASSES)
def test_passing_the_dice_says_nothing_and_the_next_throw_counts(habit):
    tray = (players := Players(len(habit))).tray
    assert players.do(tray.throw((1, 2, 3))) == [(1, 2, 3)]
    assert players.do(*PASSES[habit](tray), tray.rest(2.5)) == []
    assert bool(players.watcher.placed) == (habit not in ("raked", "fumbled"))
    assert players.do(tray.throw((2, 5, 5))) == [(2, 5, 5)]


@pytest.mark.parametrize(("side", "rattle"), [("left", 0), ("top", 0.6)])
def test_a_short_drop_counts_once_while_the_hand_waits(side, rattle):
    tray = (players := Players(1, fps=15)).tray
    assert players.do(tray.drop((1, 4, 6), side, rattle), tray.rest(0.3)) == [(1, 4, 6)]
    assert players.readings[0].side == side
    assert players.do(tray.rest(3), tray.withdraw(), tray.rest(1)) == []


def test_a_stray_die_put_back_at_once_is_still_no_roll():
    tray = (players := Players(2)).tray
    assert players.do(tray.toss((2, 5)), tray.set_down((6,), "top")) == [Reason.TOO_FEW]
    assert players.watcher.placed.dice == (2, 5, 6)


def test_gathered_dice_that_come_to_rest_one_short_are_refused_once():
    tray = (players := Players(3)).tray
    players.do(tray.toss((1, 2, 3)), tray.pick_up())
    assert players.do(tray.set_down((4, 5)), tray.rest(6)) == [Reason.TOO_FEW]


def test_four_dice_are_too_many_though_one_is_taken_away_at_once():
    table = Stage()
    table.throw([1, 2, 4, 6], [*HERE, (70, 40)], rest=0.3)
    table.show(picture(table.dice, hand_at=(500, 350)), 0.3)
    table.dice.pop()
    table.wait(1)
    assert table.said == [Reason.TOO_MANY]


def test_four_dice_are_refused_though_they_never_seem_quite_to_stop():
    table, places = Stage(fps=30), [*HERE, (70, 40)]
    table.tumble(lying([1, 2, 4, 6], places))
    for step in range(45):
        table.show(picture(lying([1, 2, 4, 6], np.add(places, (0, -0.35 * step)))))
    assert table.said == [Reason.TOO_MANY]


@pytest.mark.parametrize("late_s", [0, 0.1])
def test_two_dice_in_a_roll_off_are_too_many_though_one_stops_first(late_s):
    table = Stage(expect=1, fps=30)
    table.throw([3], THERE, rest=0.1 + late_s)
    table.throw([5], THERE[2:], rest=1)
    assert table.said == [Reason.TOO_MANY]


@pytest.mark.parametrize("zoom", [1, 2.5])
def test_fingers_that_tip_a_roll_off_die_make_no_roll(zoom):
    def close_up(frames):
        move = cv2.getRotationMatrix2D((die.x, die.y), 0, zoom)
        return ((cv2.warpAffine(frame, move, (640, 480)), at) for frame, at in frames)

    tray, watcher = Tray(4, fps=15), RollWatcher(1)
    list(tray.toss((3,)))
    (die,) = read_dice(tray.frame, 1).seen
    frames = close_up(chain(tray.rest(0.5), tray.tip("left"), tray.rest(1)))
    assert [said for timed in frames if (said := watcher.see(*timed))] == []


def test_two_dice_thrown_beside_one_that_slipped_are_no_roll():
    tray = (players := Players(5)).tray
    players.do(tray.throw((1, 2, 3)), tray.fumble(6), tray.rest(0.5))
    assert players.do(tray.toss((4, 4)), tray.rest(2.5)) == [Reason.TOO_FEW]


@pytest.mark.parametrize("seed", [36, 37])
def test_a_die_that_slipped_is_not_made_new_by_others_rolling_past_it(seed):
    tray = (players := Players(seed)).tray
    players.do(tray.rest(0.3), tray.toss((1, 2, 3)), tray.fumble(6, "left"))
    said = players.do(tray.drop((2, 4), "right"), tray.withdraw(), tray.rest(2.5))
    assert len(said) == 1 and isinstance(said[0], Reason)


def test_a_roll_off_die_thrown_beside_the_other_two_is_too_many():
    tray = (players := Players(33)).tray
    players.watcher.dice = 1
    players.do(tray.rest(0.3), tray.set_down((1, 2), "top"))
    assert players.do(tray.toss((4,), rest=2.5)) == [Reason.TOO_MANY]


def test_one_die_thrown_while_the_others_miss_the_tray_is_reported():
    tray = (players := Players(5)).tray
    assert players.do(tray.rest(1), tray.toss((4,)), tray.rest(2.5)) == [Reason.TOO_FEW]


def test_one_die_in_view_is_reported_though_the_last_lay_at_the_pictures_edge():
    table = Stage(lying([1, 2, 3], [(-112, 0), *HERE]))
    table.pick_up()
    table.wait(0.4)
    table.throw([5], rest=2.5)
    assert table.said == [Reason.TOO_FEW]


@pytest.mark.parametrize(("seed", "fps"), [(0, 10), (1, 15), (2, 30)])
def test_a_whole_clip_of_habits(seed, fps):
    rolls = []
    said = [
        one.reading for one in replay(habits.clip(seed, rolls, fps=fps, throws=IN_VIEW), lambda: 0)
    ]
    assert [one.dice for one in said] == [tuple(roll.dice) for roll in rolls]
    assert all(one.side in (None, roll.side) for one, roll in zip(said, rolls, strict=True))


def test_dice_in_doubt_that_are_picked_up_before_they_are_seen_to_rest():
    table = Stage()
    table.cover(0.1)
    table.now += 0.5
    table.show(picture(lying([2, 3, 5])))
    table.pick_up()
    table.throw([1, 1, 2])
    assert table.said == [Reason.UNCLEAR, (1, 1, 2)]


def test_a_fingertip_that_passes_for_a_fourth_die_holds_up_no_roll(monkeypatch):
    def with_a_fingertip(*arguments, dice_among=reader.dice_among):
        dice = dice_among(*arguments)
        return [*dice, replace(dice[0], place=Place(x - 30, 130, 40, 0.8), hint=0.5)]

    table = Stage()
    table.tumble(lying([2, 3, 5]))
    monkeypatch.setattr(reader, "dice_among", with_a_fingertip)
    for x in (590, 630) * 3:
        table.show(picture(table.dice, hand_at=(x, 420)))
    assert table.said == [(2, 3, 5)]


def test_a_speck_that_passes_for_a_second_die_holds_up_no_roll_off(monkeypatch):
    def with_a_speck(*arguments, dice_among=reader.dice_among):
        die, *_ = dice_among(*arguments)
        return [die, replace(die, place=Place(450, 130, 40, 0.8), hint=0.5)]

    table = Stage(expect=1, fps=30)
    table.tumble(lying([3], THERE))
    monkeypatch.setattr(reader, "dice_among", with_a_speck)
    table.show(cv2.circle(picture(table.dice), (450, 130), 12, (60, 140, 160), -1), 1)
    assert table.said == [(3,)]

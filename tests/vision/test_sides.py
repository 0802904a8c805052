"""Which edge of the picture the watcher says that a throw came from."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from bunco_sim.drawing import Tray
from bunco_sim.drawing.camera import turn
from bunco_vision import RollWatcher, read_dice
from tests.vision.players import SIDES, Players
from tests.vision.stage import HERE, Stage, lying, picture

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("side", SIDES)
def test_the_side_is_the_throwers_and_not_the_collectors(side):
    tray = (players := Players(3)).tray
    collector = SIDES[SIDES.index(side) - 1]
    players.do(tray.toss((1, 2, 3)), tray.pick_up(side=collector), tray.toss((2, 4, 6), side=side))
    assert (players.readings[-1].dice, players.readings[-1].side) == ((2, 4, 6), side)


@pytest.mark.parametrize("faces", [(5,), (2, 3, 6)])
@pytest.mark.parametrize("side", SIDES)
def test_dice_that_streak_across_and_rebound_are_not_given_to_the_far_side(side, faces):
    tray = (players := Players(len(side), fps=30)).tray
    players.watcher.dice = len(faces)
    assert players.do(tray.hurl(faces, side, rest=0.6)) == [faces]
    # One die may be caught only half way across, which does not show the way that it went.
    assert players.readings[0].side in ([side] if len(faces) == 3 else [side, None])


@pytest.mark.parametrize("seed", range(4))
def test_a_die_that_rebounds_from_outside_a_close_up_is_not_given_to_the_far_side(seed):
    tray, watcher = Tray(seed, fps=30), RollWatcher(1)
    frames = [*tray.rest(0.2), *tray.hurl((5,), SIDES[seed], rest=0.5)]
    (die,) = read_dice(tray.frame, 1).seen
    move = cv2.getRotationMatrix2D((die.x, die.y), 0, 1.8)
    said = [watcher.see(cv2.warpAffine(frame, move, (640, 480)), at) for frame, at in frames]
    assert [(one.dice, one.side) for one in said if one] in ([((5,), SIDES[seed])], [((5,), None)])


@pytest.mark.parametrize(("start", "side"), [((-130, -15), "left"), ((-115, -100), None)])
def test_dice_that_come_in_over_a_corner_with_no_arm_in_view_have_no_side(start, side):
    table, said = Stage(fps=30), []
    for part in [*np.linspace(1.2, 0.1, 8), *[0] * 5]:
        dice = lying([2, 3, 5], np.add(HERE, np.multiply(start, part)))
        dice = [replace(die, axes=turn(5 * part, 4 * part, 0) @ die.axes) for die in dice]
        table.now += 1 / 30
        said.append(table.watcher.see(picture(dice), table.now))
    assert [(one.dice, one.side) for one in said if one] == [((2, 3, 5), side)]


def test_what_passes_for_a_die_just_ahead_of_the_hand_does_not_hide_the_side():
    table, frames = Stage(fps=30), [picture(lying([1], [(-60, 50)]))]
    for part in [*np.linspace(1, 0.1, 8), *[0] * 8]:
        dice = lying([2, 3, 5], np.add(HERE, (0, 25 * part - 20)))
        dice = [replace(die, axes=turn(5 * part, 4 * part, 0) @ die.axes) for die in dice]
        frames.append(picture(dice, hand_at=(320, 480) if part > 0.5 else None))
    said = [table.watcher.see(frame, table.now + n / 30) for n, frame in enumerate(frames, 1)]
    assert [(one.dice, one.side) for one in said if one] == [((2, 3, 5), "bottom")]

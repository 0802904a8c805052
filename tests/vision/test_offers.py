"""Dice that are put down, laid right or thrown unseen, which the watcher only offers."""

import pytest

from bunco_vision import Reading, Reason
from tests.vision.players import SIDES, Players
from tests.vision.stage import HERE, Stage, lying

pytestmark = pytest.mark.slow


def test_a_refusal_has_a_side_and_the_stray_die_put_back_is_placed():
    tray = (players := Players(2)).tray
    assert players.do(tray.toss((2, 5), side="left"), tray.rest(2)) == [Reason.TOO_FEW]
    assert (players.readings[0].side, players.watcher.placed) == ("left", None)
    assert players.do(tray.set_down((6,), "top")) == []
    assert players.watcher.placed == Reading((2, 5, 6), placed=True)
    assert players.watcher.placed.side == "left"
    assert players.do(tray.pick_up()) == []
    assert players.watcher.placed is None


def test_a_cocked_die_laid_flat_is_placed():
    tray = (players := Players(1)).tray
    assert players.do(tray.toss((2, 3, 5), cocked=True), tray.rest(1)) == [Reason.COCKED]
    assert players.do(tray.lay_flat()) == []
    assert players.watcher.placed.dice == (2, 3, 5)


def test_snatched_dice_put_back_are_placed_until_the_next_throw():
    tray = (players := Players(4)).tray
    assert players.do(tray.snatch((6, 6, 6)), tray.rest(0.5)) == [Reason.SNATCHED]
    assert players.do(tray.set_down((6, 6, 6))) == []
    assert players.watcher.placed.dice == (6, 6, 6)
    assert players.do(tray.throw((1, 2, 4))) == [(1, 2, 4)]
    assert players.watcher.placed is None


def test_an_offer_is_withdrawn_if_fingers_turn_a_die_to_another_face():
    tray = (players := Players(2)).tray
    assert players.do(tray.toss((2, 5)), tray.set_down((6,), "top")) == [Reason.TOO_FEW]
    assert players.watcher.placed.dice == (2, 5, 6)
    assert players.do(tray.tip("top"), tray.rest(2.5)) == []
    assert players.watcher.placed is None


@pytest.mark.parametrize("seed", range(4))
def test_a_throw_under_an_open_hand_is_counted_or_offered_and_the_next_drops_the_offer(seed):
    tray = (players := Players(seed)).tray
    players.do(tray.toss((1, 2, 3)), tray.scoop())
    said, placed = players.do(tray.spill((2, 4, 6), SIDES[seed])), players.watcher.placed
    assert (said, placed) in [([(2, 4, 6)], None), ([], Reading((2, 4, 6), placed=True))]
    assert (players.do(tray.throw((1, 1, 5))), players.watcher.placed) == ([(1, 1, 5)], None)


def uncover(table, faces, places):
    table.pick_up()
    table.cover(0.5)
    table.dice = lying(faces, places)
    table.cover(0.2)
    table.wait(0.5)


SPILLED = [(-30, -10), (28, -10), (0, 15)]


def test_three_alike_that_nobody_saw_thrown_are_only_offered_however_they_lie():
    table = Stage(lying([1, 2, 3]))
    uncover(table, [2, 4, 6], SPILLED)
    uncover(table, [6, 6, 6], SPILLED)
    assert (table.said, table.watcher.placed.dice) == ([(2, 4, 6)], (6, 6, 6))


def test_snatched_dice_put_back_far_apart_are_only_offered():
    table = Stage()
    table.throw([1, 2, 4], rest=0.1)
    uncover(table, [6, 6, 1], SPILLED)
    assert (table.said, table.watcher.placed.dice) == ([Reason.SNATCHED], (1, 6, 6))


def test_an_offer_that_a_hand_hides_for_a_moment_is_the_same_offer():
    table = Stage(lying([1, 2, 3]))
    uncover(table, [2, 4, 6], HERE)
    offer = table.watcher.placed
    table.cover()
    assert offer and not table.watcher.placed
    table.wait(0.8)
    assert table.watcher.placed is offer


def test_dice_thrown_one_by_one_are_unclear_and_then_placed():
    tray = (players := Players(21)).tray
    players.do(tray.toss((1, 2, 3)), tray.pick_up())
    assert players.do(*(tray.toss((face,), rest=0.2) for face in (4, 5, 6))) == [Reason.UNCLEAR]
    assert players.do(tray.rest(1)) == []
    assert players.watcher.placed.dice == (4, 5, 6)

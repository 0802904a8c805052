"""What real players do with dice, drawn frame by frame and shown to the watcher."""

from dataclasses import replace
from itertools import chain, count, islice

import cv2
import numpy as np
import pytest

from bunco_sim.drawing import Tray, conditions, habits, renderer
from bunco_sim.drawing.camera import Pinhole, turn
from bunco_vision import Reading, Reason, RollWatcher, finder, read_dice, reader
from bunco_vision.finder import Place
from bunco_vision.replay import replay
from tests.vision.stage import HERE, THERE, Stage, lying, picture

pytestmark = pytest.mark.slow

IN_VIEW = "tossed", "dropped", "rattled", "rethrown"
SIDES = "left", "top", "right", "bottom"


class Players:
    def __init__(self, seed=0, fps=10):
        self.tray, self.watcher, self.readings = Tray(seed, fps), RollWatcher(), []
        self.do(self.tray.rest(0.2))

    def do(self, *actions):
        """What the watcher says meanwhile."""
        said = [one for timed in chain(*actions) if (one := self.watcher.see(*timed))]
        self.readings += said
        return [one.dice or one.reason for one in said]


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


@pytest.mark.parametrize("side", SIDES)
def test_the_side_is_the_throwers_and_not_the_collectors(side):
    tray = (players := Players(3)).tray
    collector = SIDES[SIDES.index(side) - 1]
    players.do(tray.toss((1, 2, 3)), tray.pick_up(side=collector), tray.toss((2, 4, 6), side=side))
    assert (players.readings[-1].dice, players.readings[-1].side) == ((2, 4, 6), side)


@pytest.mark.parametrize(("side", "rattle"), [("left", 0), ("top", 0.6)])
def test_a_short_drop_counts_once_while_the_hand_waits(side, rattle):
    tray = (players := Players(1, fps=15)).tray
    assert players.do(tray.drop((1, 4, 6), side, rattle), tray.rest(0.3)) == [(1, 4, 6)]
    assert players.readings[0].side == side
    assert players.do(tray.rest(3), tray.withdraw(), tray.rest(1)) == []


def test_a_refusal_has_a_side_and_the_stray_die_put_back_is_placed():
    tray = (players := Players(2)).tray
    assert players.do(tray.toss((2, 5), side="left"), tray.rest(2)) == [Reason.TOO_FEW]
    assert (players.readings[0].side, players.watcher.placed) == ("left", None)
    assert players.do(tray.set_down((6,), "top")) == []
    assert players.watcher.placed == Reading((2, 5, 6), placed=True)
    assert players.watcher.placed.side == "left"
    assert players.do(tray.pick_up()) == []
    assert players.watcher.placed is None


def test_a_stray_die_put_back_at_once_is_still_no_roll():
    tray = (players := Players(2)).tray
    assert players.do(tray.toss((2, 5)), tray.set_down((6,), "top")) == [Reason.TOO_FEW]
    assert players.watcher.placed.dice == (2, 5, 6)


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


def test_gathered_dice_that_come_to_rest_one_short_are_refused_once():
    tray = (players := Players(3)).tray
    players.do(tray.toss((1, 2, 3)), tray.pick_up())
    assert players.do(tray.set_down((4, 5)), tray.rest(6)) == [Reason.TOO_FEW]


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


def test_no_throw_is_lost_to_a_spotted_cloth_under_a_close_and_leaning_camera(monkeypatch):
    camera = Pinhole.above((800, 600), 200, 2.7, (np.radians(30), 0))
    monkeypatch.setattr(renderer, "_SIZE", (800, 600))
    monkeypatch.setattr(Pinhole, "above", lambda *_: camera)
    tray = (players := Players(1, fps=15)).tray
    for faces, side in zip([(1, 2, 5), (1, 3, 4), (4, 4, 6)], SIDES, strict=False):
        (said,) = players.do(tray.throw(faces, side=side), tray.rest(2))
        assert said == faces or isinstance(said, Reason)


def test_an_offer_that_a_hand_hides_for_a_moment_is_the_same_offer():
    table = Stage(lying([1, 2, 3]))
    uncover(table, [2, 4, 6], HERE)
    offer = table.watcher.placed
    table.cover()
    assert offer and not table.watcher.placed
    table.wait(0.8)
    assert table.watcher.placed is offer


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


def test_a_camera_that_leans():
    tray, watcher = Tray(5, lean=0.5), RollWatcher()
    frames = chain(tray.rest(0.3), tray.drop((1, 4, 6), "left"), tray.withdraw())
    said = [one for timed in frames if (one := watcher.see(*timed))]
    assert [(one.dice, one.side) for one in said] == [((1, 4, 6), "left")]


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


def test_dice_thrown_one_by_one_are_unclear_and_then_placed():
    tray = (players := Players(21)).tray
    players.do(tray.toss((1, 2, 3)), tray.pick_up())
    assert players.do(*(tray.toss((face,), rest=0.2) for face in (4, 5, 6))) == [Reason.UNCLEAR]
    assert players.do(tray.rest(1)) == []
    assert players.watcher.placed.dice == (4, 5, 6)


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


@pytest.mark.parametrize(("seed", "fps"), [(0, 10), (1, 15), (2, 30)])
def test_a_whole_clip_of_habits(seed, fps):
    rolls = []
    said = [
        one.reading for one in replay(habits.clip(seed, rolls, fps=fps, throws=IN_VIEW), lambda: 0)
    ]
    assert [one.dice for one in said] == [tuple(roll.dice) for roll in rolls]
    assert all(one.side in (None, roll.side) for one, roll in zip(said, rolls, strict=True))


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

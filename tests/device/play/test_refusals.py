"""Throws that the camera would not read, and dice that are put back as they fell."""

import pytest

from bunco_device.play.refusals import Placed
from bunco_device.storage.orientation import Orientation
from bunco_protocol.view import LastRoll
from tests.device.stage import Stage

MISS = LastRoll(n=1, dice=(1, 2, 4), chair="D", points=0, kind="miss")
HIT = LastRoll(n=1, dice=(1, 3, 4), chair="A", points=1, kind="hit")


@pytest.mark.parametrize(
    ("reason", "cure"),
    [
        ("too few", "ALL 3"),
        ("too many", "ONLY 3"),
        ("cocked", "ALL 3"),
        ("covered", "HANDS OFF"),
        ("too dark", "MORE LIGHT"),
        ("a reason from a later reader", "ALL 3"),
    ],
)
def test_the_roller_is_told_what_to_do_until_she_throws_again(game, reason, cure):
    game.refuse(reason)
    game.wait(10)
    assert (game.sign("A"), game.sign("B")) == (("AGAIN", cure, "③ 0-0"), ("AGAIN", "③ 0-0"))
    assert (game.heard(), game.lamps) == (["AGAIN"], "A")
    game.roll(3, 3, 4)
    assert (game.sign("A"), game.sign("B")) == (("⚂⚂⚃",), ("③ 0-0",))


def test_snatched_dice_have_a_sound_of_their_own(game):
    game.refuse("snatched")
    assert (game.heard(), game.sign("A")[:2]) == (["SNATCHED"], ("AGAIN", "WAIT FOR BEEP"))


def test_a_roll_off_asks_for_its_one_die(game):
    game.tell(phase="roll_off", dice=1, roll_off="Bea")
    game.refuse("cocked")
    assert (game.signs, game.story) == (("AGAIN", "ONE DIE"), [])


def test_refused_throws_reach_the_hub_with_their_pictures_even_from_an_outage(on_disk):
    on_disk.lose_wifi()
    on_disk.refuse("snatched")
    on_disk.refuse("cocked")
    on_disk.plug_in()
    on_disk.regain_wifi()
    told = [(event.reason, event.picture) for event in on_disk.hub.log]
    assert told == [("snatched", "refused-picture"), ("cocked", "refused-picture")]


def test_again_goes_when_the_hostess_says_that_it_was_a_miss(game):
    game.refuse("snatched")
    game.tell(amended=1, turn="B", lamp="B")
    assert "AGAIN" not in game.sign("A") + game.sign("B")


def test_again_outlasts_a_late_answer_to_the_roll_before(game):
    game.wifi = False
    game.roll(1, 2, 4)
    game.refuse("cocked")
    game.hub.change(last=MISS)
    game.regain_wifi()
    assert game.sign("A")[0] == "AGAIN"


def test_nobody_rethrows_a_roll_that_four_women_saw(game):
    game.refuse("snatched")
    game.place(1, 3, 3)
    game.wait(60)
    assert game.sign("A")[:2] == ("⚀⚂⚂", "OK? PRESS")
    assert game.sign("B")[:2] == ("⚀⚂⚂", "OK?")
    assert game.story == ["refused"]
    game.press("A")
    roll = game.hub.log[-1]
    assert (roll.dice, roll.placed, roll.picture) == ((1, 3, 3), True, "placed-picture")
    game.wait(2)
    game.press("A")
    assert game.story == ["refused", (1, 3, 3), "my_turn"]


def test_a_placed_bunco_counts_only_at_an_opponents_press(game):
    game.refuse("snatched")
    game.place(3, 3, 3)
    game.press("A")
    game.wait(2)
    assert game.story == ["refused"]
    assert (game.sign("A")[1], game.sign("D")[1]) == ("OTHER TEAM", "OK? PRESS")
    game.press("D")
    assert (game.story, game.hub.log[-1].accepted_by) == (["refused", (3, 3, 3)], "D")


def test_three_alike_that_win_no_prize_need_only_her_press(game):
    game.tell(guarded=(3,))
    game.place(5, 5, 5)
    game.press("A")
    assert (game.story, game.hub.log[-1].accepted_by) == ([(5, 5, 5)], None)


def test_offline_a_placed_bunco_is_hers_who_presses_first_and_her_partner_cannot_accept_it(game):
    game.lose_wifi()
    game.place(3, 3, 3)
    for chair in "DBC":
        game.press(chair)
    game.regain_wifi()
    assert (game.story, game.hub.log[-1].accepted_by) == (["my_turn", (3, 3, 3)], "C")


def test_her_arm_may_hide_the_dice_for_a_moment_as_she_presses(game):
    game.refuse("cocked")
    game.place(1, 3, 3)
    game.place()
    game.wait(1)
    game.press("A")
    assert game.story == ["refused", (1, 3, 3)]


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda game: (game.place(), game.wait(2)),
        lambda game: game.roll(1, 2, 4),
        lambda game: game.press("undo"),
        lambda game: game.press("B"),
        lambda game: game.tell(last=MISS),
        lambda game: game.tell(round=2),
        lambda game: (game.tell(phase="paused"), game.tell(phase="playing")),
    ],
    ids=["picked up", "rethrown", "undo", "next player", "a phone", "next round", "a pause"],
)
def test_placed_dice_cannot_be_accepted_once_play_has_moved_on(game, meanwhile):
    game.refuse("snatched")
    game.place(1, 3, 3)
    meanwhile(game)
    game.wait(0.2)
    game.press("A")
    assert (1, 3, 3) not in game.story


def test_a_throw_under_her_hand_is_offered_to_her_alone_with_no_sound(game):
    game.place(1, 3, 3)
    assert (game.heard(), game.sign("A")[:2]) == ([], ("⚀⚂⚂", "OK? PRESS"))
    assert "⚀⚂⚂" not in game.sign("B")
    game.press("A")
    assert (game.story, game.hub.log[-1].placed) == ([(1, 3, 3)], True)


def test_the_next_throw_drops_an_offer_and_the_hub_is_told_of_it(game):
    game.place(1, 2, 5)
    game.place()
    game.roll(3, 4, 4)
    assert (game.story, game.hub.log[0].offered) == (["refused", (3, 4, 4)], (1, 2, 5))
    assert "AGAIN" not in game.heard()


def test_an_offer_that_is_declined_is_no_evidence(game):
    game.place(1, 2, 5)
    game.press("undo")
    game.roll(3, 4, 4)
    assert game.story == [(3, 4, 4)]


@pytest.mark.parametrize(
    ("dice", "side", "offered"),
    [
        ((1, 2, 4), None, False),
        ((2, 5, 6), "bottom", False),
        ((2, 5, 6), "left", True),
        ((2, 3, 6), "bottom", True),
    ],
    ids=["pushed", "put down by whoever missed", "by whoever is next", "a hit, with an odd side"],
)
def test_dice_that_are_plainly_passed_on_after_a_miss_are_not_offered(
    tmp_path, dice, side, offered
):
    game = Stage(orientation=Orientation.load(tmp_path, "pi")).play()
    game.tell(last=MISS)
    game.place(*dice, side=side)
    game.wait(5)
    assert ("OK? PRESS" in game.sign("A")) == offered


@pytest.mark.parametrize(
    ("dice", "side", "counted"),
    [
        ((2, 3, 6), "left", True),
        ((2, 5, 6), "left", True),
        ((2, 3, 6), "top", False),
        ((2, 3, 6), None, False),
        ((1, 3, 6), "left", False),
        ((5, 5, 5), "left", False),
    ],
    ids=["a hit", "a miss", "from another chair", "no side", "one die tipped", "three alike"],
)
def test_after_she_scores_new_faces_from_her_own_side_count_with_a_beep_and_no_press(
    tmp_path, dice, side, counted
):
    game = Stage(orientation=Orientation.load(tmp_path, "pi")).play(guarded=(3,))
    game.tell(last=HIT)
    game.heard()
    game.place(*dice, side=side)
    assert [(roll.dice, roll.placed) for roll in game.hub.log] == [(dice, True)] * counted
    assert (game.heard(), "OK? PRESS" in game.sign("A")) == (["TICK"] * counted, not counted)


def test_offline_nothing_says_that_she_scored_so_her_hidden_throw_is_only_offered(tmp_path):
    game = Stage(orientation=Orientation.load(tmp_path, "pi")).play()
    game.tell(last=HIT)
    game.lose_wifi()
    game.place(2, 3, 6, side="left")
    assert "OK? PRESS" in game.sign("A")


@pytest.mark.parametrize(("side", "button"), [(None, "A"), (None, "undo"), ("left", "undo")])
def test_dice_that_have_had_their_answer_are_not_offered_or_counted_when_her_arm_leaves(
    tmp_path, side, button
):
    game = Stage(orientation=Orientation.load(tmp_path, "pi")).play()
    game.tell(last=HIT)
    game.table.throws.place(placed := Placed((2, 3, 6), None, side))
    game.place()
    game.press(button)
    story = game.story
    game.table.throws.place(placed)
    game.wait(5)
    assert (game.story, "OK? PRESS" in game.sign("A")) == (story, False)


def test_the_bell_does_not_wait_long_for_dice_that_may_only_have_been_put_down(game):
    game.place(1, 2, 5)
    game.tell(rung=True, phase="last")
    game.wait(5)
    assert game.story == ["refused", "heard"]


def test_the_bell_waits_for_dice_that_are_on_offer(game):
    game.refuse("snatched")
    game.place(1, 3, 3)
    game.tell(rung=True, phase="last")
    game.wait(8)
    game.press("A")
    assert game.story == ["refused", (1, 3, 3), "heard"]


def test_offline_the_press_says_whose_roll_it_was(game):
    game.lose_wifi()
    game.refuse("snatched")
    game.place(1, 3, 3)
    game.press("C")
    game.regain_wifi()
    assert (game.story, game.hub.log[1].chair) == (["refused", "my_turn", (1, 3, 3)], "C")

"""Whose roll was it? Told through a device's own messages, in round 1: ones, and A starts."""

import random
from dataclasses import replace
from functools import reduce

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.score import Mark, Score, Terms
from tests.hub.party import BD, HEAD, B
from tests.hub.rules.room import Room
from tests.hub.rules.strategies import house_rules


def test_a_wrong_starter_is_put_right_by_her_second_throw(room):
    room.throw(room.low, "hit:B")
    assert (room.low.view.points, room.low.view.moved) == ((1, 0), None)
    room.throw(room.low, "hit:B")
    view = room.low.view
    assert (view.points, view.lamp, view.moved.rolls) == ((0, 2), "B", 2)
    assert view.moved.n == view.amended == view.last.n
    assert [(m["from"], m["to"]) for m in room.told()["moved"]] == [("A", "B")] * 2
    room.throw(room.low, "miss:B hit:C")
    assert room.low.view.moved == view.moved


@pytest.mark.parametrize(
    ("throws", "chairs"),
    [
        ("hit:A hit:B bunco:B", "ABB"),  # A's miss went unseen
        ("miss:A hit:C miss hit:D", "ACCD"),  # and B's
        ("miss:A miss:B hit:B hit:B", "ABBB"),  # dice that were set down passed for a miss
    ],
)
def test_a_lost_or_invented_miss_moves_only_the_rolls_after_it(room, throws, chairs):
    room.throw(room.low, throws)
    assert room.chairs() == chairs


def test_a_roll_goes_by_where_it_was_seen_though_the_lamp_has_moved_since(room):
    for chair in "BBCD":
        room.low.note("roll", dice=room.party.dice("miss"), seen_from=chair)
    room.low.events[0]["dice"] = room.party.dice("bunco")
    room.low.resend()
    assert (room.chairs(), room.party.card("P6").buncos) == ("BBCD", 1)


def test_a_press_outranks_the_sightings(room):
    room.low.do("my_turn", chair="A")
    room.throw(room.low, "bunco:B hit:B hit:B hit:B")
    assert room.chairs() == "ABBB"
    room.low.do("my_roll", chair="D")
    room.throw(room.low, "hit:B hit:B")
    assert room.chairs() == "ABBDBB"


def test_holding_the_button_of_the_chair_that_has_the_roll_keeps_it_there(room):
    room.throw(room.low, "bunco:B")
    room.low.do("my_roll", chair="A")
    room.throw(room.low, "hit:B hit:B")
    assert room.chairs() == "ABB"


def test_a_correction_outranks_the_sightings(room):
    room.throw(room.low, "hit:A bunco:A hit:A")
    room.party.correct(1, ev.Credited, roll=room.told()["rolls"][1]["n"], chair=B)
    room.throw(room.low, "hit:A")
    assert room.chairs() == "ABAA"


def test_the_hostess_can_have_a_game_go_by_the_order_of_play(room):
    room.throw(room.low, "hit:B hit:B")
    room.party.correct(1, ev.SightingsUsed, used=False)
    room.throw(room.low, "hit:B")
    assert room.low.view.points == (3, 0)


def test_a_house_rule_switches_it_off():
    room = Room(use_sightings=False)
    room.throw(room.low, "hit:B hit:B miss:B")
    room.bell()
    assert (room.chairs(), room.told()["flags"]) == ("AAA", [])


def test_a_partner_who_throws_for_her_ghost_is_in_turn():
    room = Room(7)
    table = next(t for t, seats in enumerate(room.party.seats) if None in seats)
    device, game = (room.head, room.low)[table], room.party.game(table)
    throwers = ["ABCD"[game.thrower(chair)] for chair in range(4)]
    room.throw(device, " ".join(f"hit:{chair} miss:{chair}" for chair in throwers * 2))
    assert (room.chairs(table), device.view.moved) == ("AABBCCDD" * 2, None)


def test_moving_rolls_can_take_the_head_table_to_21(room):
    room.throw(room.head, "miss:A" + " triple:B" * 4 + " miss:B hit:D")
    assert (room.head.view.points, room.head.view.now.phase) == ((1, 20), "playing")
    room.throw(room.head, "hit:D")
    assert (room.head.view.points, room.head.view.now.phase) == ((0, 21), "ring")
    room.party.ring()
    room.party.take_back()
    assert room.head.view.points == (0, 21)


def test_a_head_table_that_plays_on_past_a_false_21_loses_no_roll(room):
    room.throw(room.head, "triple:A " * 4 + "hit:B")
    assert room.head.view.now.phase == "ring"
    room.throw(room.head, "hit miss:B")
    view = room.head.view
    assert (view.points, view.now.phase, view.lamp) == ((20, 2), "playing", "C")
    assert room.chairs(HEAD) == "AAAABBB"


@pytest.mark.parametrize("last", ["bunco:B", "bunco"])
def test_idle_throws_after_a_true_21_change_nothing(room, last):
    room.throw(room.head, f"miss:A {last}" + " miss:C miss:D hit:A miss:A miss:B" * 3)
    assert (room.head.view.points, room.chairs(HEAD)) == ((0, 21), "AB")
    room.head.do("undo")
    assert (room.head.view.points, room.chairs(HEAD)) == ((0, 0), "A")


def test_one_odd_sighting_on_the_deciding_roll_moves_nothing_and_is_flagged(room):
    room.throw(room.head, "miss:A bunco:C")
    room.throw(room.low, "triple:A hit:B miss")
    room.bell()
    assert (room.told(HEAD)["winners"], room.told(HEAD)["flags"]) == ("BD", ["whose_roll"])
    assert room.told()["flags"] == []  # that one point decides nothing


def test_sudden_death_goes_to_whoever_was_seen_to_throw(room):
    room.throw(room.head, "bunco:A")
    room.bell()
    room.throw(room.low, "miss:A miss:C hit:D")
    assert (room.told()["winners"], room.chairs()) == ("BD", "ACD")


def test_a_tie_that_never_was_ends_when_the_rolls_move(room):
    room.throw(room.head, "bunco:A")
    room.throw(room.low, "hit:A miss:A hit:C miss")
    room.bell()
    assert room.low.view.now.phase == "tie"
    room.throw(room.low, "hit:D")
    assert (room.told()["points"], room.told()["winners"]) == ([2, 0], "AC")


@pytest.mark.parametrize(
    ("throws", "flags"),
    [
        ("miss:A miss:B miss:C bunco:B miss", ["whose_bunco"]),
        ("miss:A miss:B miss:C bunco:B miss:D", []),
        ("miss:A miss:B miss:C bunco miss", []),
    ],
)
def test_a_bunco_seen_from_her_partners_chair_is_asked_about(room, throws, flags):
    room.throw(room.head, "bunco:A")
    room.throw(room.low, throws)
    room.bell()
    assert (room.chairs(), room.told()["flags"]) == ("ABCDD", flags)


def test_a_finished_round_is_flagged_and_never_changed(room):
    room.throw(room.head, "bunco:A")
    room.throw(room.low, "miss:A hit:C miss")
    room.bell()
    seats, ended = room.party.seats, {"night": room.party.hub.night_id, "round": 1, "phase": "last"}
    for chair in "DAB":
        room.low.do("roll", dice=(2, 3, 4), seen_from=chair, saw=ended)
    assert (room.told()["points"], room.told()["flags"]) == ([0, 1], ["whose_roll"])
    assert room.party.seats == seats
    room.party.correct(1, ev.ResultSet, round=1, winners=BD)
    assert room.told()["flags"] == []


def play_in_turn(room, camera_out_by):
    """The starter's team wins by two points at the lower table. Gives whether the hub agrees."""
    first = room.party.night.round.games[1].named_first
    seen = "ABCD"[(first + camera_out_by) % 4]
    room.throw(room.low, f"hit:{seen} hit:{seen} miss:{seen}")
    room.throw(room.head, "bunco")
    room.bell()
    agrees = room.party.game(1).winners == first % 2
    room.party.ring()
    return agrees


def test_a_turned_camera_stops_being_believed_and_its_rounds_are_flagged(room):
    assert [play_in_turn(room, 1) for _ in range(5)] == [False, False, True, True, True]
    flags = [room.told(round=number)["flags"] for number in range(1, 6)]
    assert flags == [["camera_turned"]] * 2 + [["order_alone"]] * 3
    assert room.told()["winners"] == "BD"


def test_a_camera_that_stops_naming_chairs_leaves_its_game_to_the_order_of_play(room):
    play_in_turn(room, 0)
    room.throw(room.low, "hit hit miss")
    room.throw(room.head, "bunco")
    room.bell()
    assert (room.told(round=2)["flags"], room.told(HEAD, 2)["flags"]) == (["order_alone"], [])
    assert [room.told(round=n)["order_alone"] for n in (1, 2)] == [False, True]


def test_it_is_believed_again_after_two_rounds_that_agree(room):
    for out_by in (1, 1, 1, 0, 3, 0, 0):
        play_in_turn(room, out_by)
    assert room.party.game(1, round=5).witness.turned
    assert not play_in_turn(room, 1)


def test_different_wrong_starters_cast_no_doubt_on_the_camera(room):
    assert not any(play_in_turn(room, out_by) for out_by in (1, 1, 3, 1, 3, 3))


def test_a_table_that_never_minds_the_lamp_keeps_its_camera_through_a_chance_run(room):
    assert not any(play_in_turn(room, out_by) for out_by in (3, 1, 3, 3, 3, 3, 1))


def test_a_chance_run_at_the_start_does_not_cost_the_camera_the_night(room):
    for out_by in (1, 1, 1, 3, 2, 0):
        play_in_turn(room, out_by)
    assert not play_in_turn(room, 3)


def test_every_round_of_a_longer_run_is_flagged(room):
    assert [play_in_turn(room, out_by) for out_by in (3, 1, 1, 1, 1)] == [False] * 4 + [True]
    flags = [room.told(round=number)["flags"] for number in range(1, 6)]
    assert flags == [[], *[["camera_turned"]] * 3, ["order_alone"]]


def test_where_the_highest_die_starts_no_starter_casts_doubt_on_the_camera():
    room = Room(starter="highest_die")
    assert not any(play_in_turn(room, 1) for _ in range(4))


# Under any house rules


def by_the_book(rules, chance, head):
    """A game with no sightings, and the same marks each with its true sighting or none."""
    seats = chance.choice([("a", "b", "c", "d"), ("a", None, "c", "d"), (None, None, "c", "d")])
    blank = Game(Terms(rules, chance.choice(rules.targets), head), seats, 0, Score(0))
    game, marks, bell = blank, [], chance.randrange(30)
    while not game.done and len(marks) < 80:
        dice = tuple(sorted(chance.choices(range(1, 7), k=3)))
        mark = Mark(len(marks) + 1, "roll", dice) if len(marks) != bell else Mark(bell + 1, "heard")
        seen = game.lamp if mark.dice and chance.random() < 0.8 else None
        marks.append(replace(mark, seen_from=seen))
        game = game.adding(mark)
    return blank, game, marks


@given(house_rules(), st.randoms(use_true_random=True), st.booleans())
def test_one_odd_sighting_never_moves_a_roll(rules, chance, head):
    blank, plain, marks = by_the_book(rules, chance, head)
    # Where the highest die starts, the first sighting is what names her.
    named = next((mark.n for mark in marks if mark.seen_from is not None), len(marks))
    assume(len(marks) > (first := named if rules.starter == "highest_die" else 0))
    odd = chance.randrange(first, len(marks))
    marks[odd] = replace(marks[odd], seen_from=chance.randrange(4))
    game = reduce(Game.adding, marks, blank)
    assert (game.score, game.reassigned) == (plain.score, ())


@given(house_rules(), st.integers(0, 2**32), st.booleans())
def test_adding_marks_one_by_one_is_the_same_as_all_at_once(rules, seed, head):
    chance = random.Random(seed)
    blank, _, marks = by_the_book(rules, chance, head)
    for _ in range(8):
        n, chair = 100 + len(marks), chance.randrange(4)
        extra = chance.choice(
            [
                Mark(n, "roll", (1, 2, 4), seen_from=chair),
                Mark(n, "refused", reason="snatched"),
                Mark(n, "turn", chair=chair),
            ]
        )
        marks.insert(chance.randrange(len(marks)), extra)
    one_by_one, at_once = reduce(Game.adding, marks, blank), blank.with_marks(tuple(marks))
    assert (one_by_one.score, one_by_one.trail) == (at_once.score, at_once.trail)


def test_a_long_game_keeps_only_a_few_runs():
    game, chance = (
        Game(Terms(OVIEDO, 1, False), ("a", "b", "c", "d"), 0, Score(0)),
        random.Random(1),
    )
    for n in range(1, 300):
        dice = tuple(sorted(chance.choices(range(1, 7), k=3)))
        game = game.adding(Mark(n, "roll", dice, seen_from=chance.choice([0, 1, None, None])))
        assert not game.trail or len(game.trail.runs) <= 16

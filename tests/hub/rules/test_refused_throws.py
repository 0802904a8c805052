"""Refused throws, and the shift that mends the turns after one."""

import pytest

from bunco_hub.rules import Refused
from bunco_hub.rules import events as ev
from tests.hub.party import HEAD


def test_an_ignored_again_is_flagged_and_mended_by_a_hold_and_a_press(room):
    room.throw(room.head, "snatched 112 112 bunco")
    assert (room.head.view.points, room.told(HEAD)["flags"]) == ((25, 0), ["refused_throw"])
    room.head.do("my_roll", chair="B")
    offer = room.head.view.shift
    assert (offer.chair, offer.rolls, offer.points) == ("B", 2, (0, 25))
    room.head.do("shift", offer=offer.n)
    assert (room.head.view.points, room.head.view.shift) == ((0, 25), None)
    assert (room.party.card("P2").buncos, room.told(HEAD)["flags"]) == (1, [])
    room.head.do("undo")
    assert room.head.view.points == (4, 21)


def test_with_sightings_an_ignored_again_mends_itself(room):
    room.throw(room.head, "snatched:A 112:B 112:B bunco:B")
    assert (room.head.view.points, room.told(HEAD)["flags"]) == ((0, 25), [])


@pytest.mark.parametrize("throws", ["cocked hit bunco", "snatched:A hit:A bunco:A"])
def test_a_throw_that_was_thrown_again_raises_no_flag(room, throws):
    room.throw(room.head, throws)
    assert (room.head.view.points, room.told(HEAD)["flags"]) == ((22, 0), [])


@pytest.mark.parametrize(("before", "flags"), [("hit miss", ["refused_throw"]), ("miss hit", [])])
def test_a_last_throw_that_was_never_repeated_is_flagged_if_her_team_lost(room, before, flags):
    room.throw(room.low, f"{before} cocked")
    room.party.ring()
    room.low.do("finished")
    room.low.do("finished")
    assert room.told()["flags"] == flags


@pytest.mark.parametrize("before", ["hit snatched", "my_turn hit", "hit:A"])
def test_a_shift_reaches_back_only_to_where_the_turn_was_certain(room, before):
    if before.startswith("my_turn"):
        room.low.do("my_turn", chair="A")
    room.throw(room.low, before.removeprefix("my_turn") + " hit miss hit")
    room.low.do("my_roll", chair="C")
    room.low.do("shift", offer=room.low.view.shift.n)
    assert room.chairs() == "ABBC"


def test_an_offer_lapses_with_the_next_roll(room):
    room.throw(room.low, "hit hit")
    room.low.do("my_roll", chair="B")
    offer = room.low.view.shift
    room.throw(room.low, "hit")
    room.low.do("shift", offer=offer.n)
    assert (room.chairs(), room.low.view.shift) == ("ABB", None)


def test_a_shift_just_after_the_round_takes_the_wrong_moves_back(room):
    room.throw(room.head, "bunco")
    room.throw(room.low, "triple hit")
    room.bell()
    room.low.note("roll", dice=room.party.dice("miss"))
    room.low.note("my_roll", chair="B")
    room.low.resend()
    assert room.low.view.now.phase == "seated"
    room.low.do("shift", offer=room.low.view.shift.n)
    assert set(room.party.seats[HEAD]) == {"P1", "P3", "P6", "P8"}


def test_a_placed_roll_stands_for_the_throw_that_was_refused(room):
    room.throw(room.head, "snatched")
    room.head.do("roll", dice=(1, 1, 1), placed=True, picture="p2")
    told = room.told(HEAD)
    assert (told["rolls"][0]["placed"], told["rolls"][0]["picture"]) == (True, "head/p2")
    assert (told["refused"][0]["settled_as"], told["flags"]) == ("placed", [])
    with pytest.raises(Refused, match="accounted for"):
        room.party.correct(HEAD, ev.Entered, throw=told["refused"][0]["n"])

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
    room.head.do("roll", dice=(1, 1, 1), placed=True, picture="p2", accepted_by="B")
    told = room.told(HEAD)
    assert (told["rolls"][0]["placed"], told["rolls"][0]["picture"]) == (True, "head/p2")
    assert (told["refused"][0]["settled_as"], told["flags"]) == ("placed", [])
    with pytest.raises(Refused, match="accounted for"):
        room.party.correct(HEAD, ev.Entered, throw=told["refused"][0]["n"])


@pytest.mark.parametrize(
    ("throws", "chairs"),
    [
        ("hit:A miss?:A hit", "AB"),  # she had no reason to put them down
        ("miss:A miss?:B hit", "AB"),  # she may have
        ("miss:A miss?:B hit:C", "AC"),
        ("miss:A miss?:A hit:B", "AB"),
        ("hit:A hit?:A hit", "AA"),
    ],
)
def test_an_ignored_offer_is_weighed_by_whose_turn_it_was(room, throws, chairs):
    room.throw(room.low, throws)
    assert room.chairs() == chairs


@pytest.mark.parametrize(("lead", "flags"), [("hit:B hit:B", ["refused_throw"]), ("bunco:B", [])])
def test_points_that_were_offered_in_mid_turn_and_ignored_are_flagged_if_they_matter(
    room, lead, flags
):
    room.throw(room.head, "bunco:A")
    room.throw(room.low, f"hit:A hit?:A miss:A {lead} miss:B miss:C")
    room.bell()
    assert (room.told()["winners"], room.told()["flags"]) == ("BD", flags)


@pytest.mark.parametrize(
    ("by", "flags"), [("B", []), ("C", ["placed_bunco"]), (None, ["placed_bunco"])]
)
def test_a_placed_bunco_is_marked_and_flagged_unless_an_opponent_accepted_it(room, by, flags):
    assert room.head.view.target in room.head.view.guarded
    room.throw(room.head, "snatched")
    room.head.do("roll", dice=room.party.dice("bunco"), placed=True, accepted_by=by)
    (roll,) = room.told(HEAD)["rolls"]
    assert (roll["placed"], roll.get("accepted_by"), room.told(HEAD)["flags"]) == (True, by, flags)

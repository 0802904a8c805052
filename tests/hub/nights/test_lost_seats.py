"""Rolls never land on a seating that they were not thrown under."""

import pytest

from bunco_hub.rules import OVIEDO, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.room.seating import draw
from bunco_sim.trials.backups import backup_of
from tests.hub.nights.test_refill import played
from tests.hub.party import Party
from tests.hub.wire import Wire


def play_a_round(party, head, low):
    party.wait(6)
    head.do("bell")
    target = party.night.round.target
    low.do("roll", dice=[target, 5, 6])
    head.do("roll", dice=[target] * 3)
    head.do("bell")
    low.do("heard")
    low.do("roll", dice=[4, 5, 6])


def lose_the_draw():
    """Two rounds are played, and a backup from check-in is restored."""
    party = Party(8, opened=False)
    party.hub.new_night(OVIEDO)
    party.do(*(ev.CheckedIn(player=f"P{n}", name=f"P{n}") for n in range(1, 9)))
    wire = Wire(party)
    head, low = wire.device("head"), wire.device("low")
    backup = backup_of(party.store)
    party.do(draw(party.night, party.night.here), ev.Opened())
    for _ in range(2):
        play_a_round(party, head, low)
    before = played(party)
    party.move_to(backup)
    return party, head, low, before


def draw_otherwise(party):
    party.do(draw(party.night, party.night.here), ev.Swapped(round=1, one=(0, 0), other=(1, 1)))
    party.do(ev.Opened())


def swap_back(party):
    party.do(ev.Swapped(round=1, one=(0, 0), other=(1, 1)))


def counted(party):
    return sum(len(game.score.rolls) for round_ in party.night.rounds for game in round_.games)


@pytest.mark.parametrize("trays_first", [True, False])
def test_a_new_draw_gets_none_of_the_old_rolls_and_play_stops(trays_first):
    party, head, low, before = lose_the_draw()
    if not trays_first:
        draw_otherwise(party)
        party.ring()
    for device in (head, low):
        device.resend()
    if trays_first:
        assert party.night.seats_in_doubt
        draw_otherwise(party)
    assert (counted(party), head.view.now.phase, low.view.now.phase) == (0, "paused", "paused")

    swap_back(party)
    assert not party.night.seats_in_doubt
    assert played(party) == before
    assert party.store.night(party.hub.night_id) == party.night
    play_a_round(party, head, low)
    assert party.night.round.number == 4


def test_she_can_leave_the_rolls_out_and_play_on():
    party, head, low, _ = lose_the_draw()
    for device in (low, head):
        device.resend()
    with pytest.raises(Refused, match="open the night first"):
        party.do(ev.SeatsVouched(as_played=True))
    draw_otherwise(party)
    party.do(ev.SeatsVouched(as_played=False))
    play_a_round(party, head, low)
    assert (counted(party), party.night.round.number) == (3, 2)


def test_a_swap_that_the_backup_lacks_stops_the_refill_at_its_round(room):
    party, _, head, low = room
    party.take_back()
    backup = backup_of(party.store)
    play_a_round(party, head, low)
    swap = ev.Swapped(round=2, one=(0, 0), other=(0, 1))
    party.do(swap)
    play_a_round(party, head, low)
    before = played(party)
    party.move_to(backup)
    for device in (low, head):
        device.resend()
    assert (counted(party), party.night.seats_in_doubt) == (3, True)
    party.do(swap)
    assert played(party) == before


def test_a_roll_on_its_way_while_she_mends_the_seats_counts(room):
    party, _, _, low = room
    low.note("roll", dice=[1, 3, 4])
    swap_back(party)
    low.resend()
    assert (low.view.points, party.night.seats_in_doubt) == ((1, 0), False)


def test_she_is_told_of_rolls_from_a_night_that_the_hub_does_not_have(room):
    party, _, _, low = room
    backup = backup_of(party.store)
    party.hub.new_night(OVIEDO)
    party.do(*(ev.CheckedIn(player=f"P{n}", name=f"P{n}") for n in range(8)))
    party.do(draw(party.night, party.night.here), ev.Opened())
    party.ring()
    low.do("roll", dice=[1, 3, 4])
    party.move_to(backup)
    low.resend()
    assert "a night that this hub does not have" in party.hub.troubles[0]

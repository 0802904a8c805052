"""A tap that crosses with a roll on its way loses no roll, and doubles no Bunco."""

import pytest

from bunco_hub.rules import CLASSIC
from bunco_hub.rules import events as ev
from tests.hub.party import Party
from tests.hub.taps import tap, undo
from tests.hub.web.hostess.screen import Screen
from tests.hub.web.nights import roll, start


def test_a_roll_on_its_way_counts_after_a_swap_is_undone(room):
    party, _, head, _ = room
    change = tap(party.hub, ev.Swapped(round=1, one=(1, 0), other=(1, 1)))
    head.note("roll", dice=[1, 1, 4])
    undo(party.hub, change)
    head.resend()
    assert party.game(0).points == (2, 0) and not party.night.seats_in_doubt


def test_a_bunco_reported_while_the_tray_was_away_counts_once(room):
    party, _, _, low = room
    low.note("roll", dice=[1, 3, 4], after=0)
    low.note("roll", dice=[1, 1, 1], after=0)
    party.correct(1, ev.BuncoReported, chair=0)
    low.resend()
    assert party.game(1).points == (22, 0) and party.card("P5").buncos == 1


def test_a_bunco_reported_before_a_roll_that_the_tray_knew_of_is_another(room):
    party, _, _, low = room
    party.correct(1, ev.BuncoReported, chair=0)
    low.do("roll", dice=[1, 3, 4], after=0)
    low.do("roll", dice=[1, 1, 1], after=party.game(1).score.rolls[-1].n)
    assert party.card("P5").buncos == 2


def test_typing_one_players_buncos_keeps_anothers_that_came_in_meanwhile(hostess, hub, clock):
    start(hub, clock)
    she = Screen(hostess).open("/hostess/rounds/1/1")
    roll(hub, 1, "111")
    she.tap("Close the table", winners="0", buncos_1="1")
    assert hub.night.game(1, 1).buncos == (1, 1, 0, 0)


@pytest.mark.parametrize("mend", [ev.Struck, ev.Credited])
def test_withdrawing_a_rolled_bunco_cancels_that_roll_and_no_other(room, mend):
    party, _, _, low = room
    low.do("roll", dice=[1, 1, 1])
    party.correct(1, ev.BuncoWithdrawn, chair=0)
    to_her_partner = {"chair": 2} if mend is ev.Credited else {}
    party.correct(1, mend, roll=party.game(1).score.rolls[0].n, **to_her_partner)
    party.correct(1, ev.BuncoReported, chair=0)
    assert party.game(1).buncos == (1, 0, 0, 0)


def test_she_can_agree_to_take_back_the_start_while_the_room_rolls_on(hostess, hub, clock):
    start(hub, clock)
    roll(hub, 1, "234")
    she = Screen(hostess).open().tap("Take back the ring")
    roll(hub, 1, "345")
    assert "2 rolls no longer count" in she.agree().text and hub.night.stage == "seated"


def test_rolls_handed_in_while_the_start_was_taken_back_count_once_that_is_undone(room):
    party, _, _, low = room
    low.note("roll", dice=[1, 1, 1])
    change = tap(party.hub, ev.RingTakenBack(ring=party.night.last_ring))
    low.resend()
    assert party.night.round.games[1].points == (0, 0)
    undo(party.hub, change)
    party.restart()
    assert party.game(1).points == (21, 0)


def test_a_bunco_that_is_withdrawn_gives_the_token_back():
    party = Party(8, CLASSIC)
    party.ring()
    party.roll(1, "bunco", "miss", "bunco")
    party.correct(1, ev.BuncoWithdrawn, chair=1)
    assert party.night.token_holder == "P5"

import pytest

from bunco_hub.rules import CLASSIC, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from tests.hub.party import AC, BD, HEAD, A, B, C, D, Party
from tests.hub.rules.test_rolls import playing


def rung(*throws, players=12, **switches):
    """Table 1 throws these, then the Head Table rolls a Bunco and rings."""
    party = playing(players, **switches)
    party.roll(1, *throws)
    party.roll(HEAD, "bunco")
    party.ring()
    return party


def test_21_stops_the_head_table_and_no_other():
    party = playing()
    party.roll(HEAD, "bunco")
    party.roll(1, "bunco", "hit")
    assert (party.phase(HEAD), party.phase(1), party.game(1).points) == ("ring", "playing", (22, 0))
    with pytest.raises(Refused):
        party.roll(HEAD, "hit")


def test_whoever_is_rolling_finishes_her_turn_and_it_all_counts():
    party = rung("hit")
    party.hear(1)
    assert party.phase(1) == "last"
    party.roll(1, "bunco", 222, "miss")
    assert (party.phase(1), party.game(1).points, party.game(1).score.bell_after) == (
        "done",
        (27, 0),
        1,
    )
    assert (party.card("P5").buncos, party.night.token_holder) == (1, "P5")


def test_a_table_between_turns_is_done_and_later_rolls_score_nothing():
    party = rung("hit", "miss")
    party.hear(1)
    with pytest.raises(Refused):
        party.roll(1, "bunco")
    assert party.game(1).winners == AC


def test_dice_in_the_air_start_a_turn_that_she_finishes():
    party = rung("hit", "miss")
    party.roll(1, "hit")
    party.hear(1)
    party.roll(1, "hit", "miss")
    assert party.game(1).winners == BD


def test_under_classic_rules_a_triple_before_the_bell_was_the_end_of_her_turn():
    party = rung("triple", rules=CLASSIC)
    party.hear(1)
    assert party.phase(1) == "done"


def test_sudden_death_is_one_roll_each_until_any_score():
    party = rung()
    party.hear(1)
    assert party.phase(1) == "tie"
    party.roll(1, "miss", "miss", "miss", "bunco")
    assert (party.game(1).winners, party.card("P8").buncos) == (BD, 1)
    assert party.night.round.waiting_for == (2,)


def test_an_early_ring_ends_the_round_but_21_still_stops_the_head_table():
    party = playing()
    party.roll(HEAD, "hit")
    party.ring()
    party.hear(HEAD)
    assert (party.night.round.early, party.phase()) == (True, "last")
    party.roll(HEAD, "bunco")
    assert party.phase() == "done"


def test_ding_ding_ding_is_one_ring():
    party = playing()
    with pytest.raises(Refused, match="only just"):
        party.ring(after_s=2.9)
    party.wait(2)
    with pytest.raises(Refused, match="only just"):
        party.at(HEAD, ev.Rang, again=True)
    assert party.night.stage == "playing"


def test_a_press_always_ends_a_round_in_which_the_head_table_has_21():
    party = playing()
    party.roll(HEAD, "bunco")
    party.at(HEAD, ev.Rang, again=True)
    assert (party.night.stage, party.night.round.early) == ("rung", False)


def test_the_next_round_waits_for_every_table_and_for_the_moves_to_show():
    party = rung(players=8)
    party.hear(1)
    with pytest.raises(Refused, match="every table is done"):
        party.ring()
    party.roll(1, "hit")
    with pytest.raises(Refused, match="where to go"):
        party.ring(after_s=4.9)
    party.ring(after_s=0.2)
    assert (party.night.stage, party.night.round.target) == ("playing", 2)


def test_a_press_that_arrives_late_or_from_another_table_is_inert():
    party = Party()
    opening = ev.Rang(**saw(party.night, HEAD))
    party.ring()
    party.wait(30)
    for press in (opening, ev.Rang(**saw(party.night, 1))):
        with pytest.raises(Refused):
            party.do(press)
    assert party.night.stage == "playing"


def test_an_elbow_hits_the_bell_and_undo_reopens_the_round_with_nothing_lost():
    party = playing(8)
    party.roll(HEAD, "hit", "miss")
    party.ring()
    party.hear(HEAD, 1)
    party.roll(1, "miss", "hit")
    assert party.night.stage == "seated"
    party.at(HEAD, ev.Undone)
    assert (party.night.stage, party.phase(HEAD), party.phase(1)) == ("playing",) * 3
    assert (party.game(1).points, party.game(1).score.turn) == ((0, 1), B)
    assert party.card("P1").wins == 0


def test_a_marker_or_a_practice_roll_from_before_a_ring_was_taken_back_is_inert():
    party = rung("hit", "miss")
    marker = ev.BellHeard(**saw(party.night, 2))
    party.hear(1)
    practice = ev.Rolled(**saw(party.night, 1), dice=(1, 1, 1))
    party.take_back()
    for stale in (marker, practice):
        with pytest.raises(Refused):
            party.do(stale)
    assert (party.phase(HEAD), party.phase(2), party.game(1).points) == ("ring", "playing", (1, 0))


def test_taking_back_the_opening_ring_makes_its_rolls_practice():
    party = playing()
    party.roll(1, "bunco")
    in_flight = ev.Rolled(**saw(party.night, 2), dice=(1, 1, 1))
    party.take_back()
    party.ring()
    with pytest.raises(Refused):
        party.do(in_flight)
    assert (party.game(1).points, party.card("P5").buncos) == ((0, 0), 0)


def test_undo_takes_back_the_opening_ring_only_until_the_head_table_has_rolled():
    party = playing()
    party.at(HEAD, ev.Undone)
    assert party.night.stage == "seated"
    party.ring()
    party.roll(1, "bunco")
    party.roll(HEAD, "hit")
    party.at(HEAD, ev.Undone)
    with pytest.raises(Refused, match="nothing to undo"):
        party.at(HEAD, ev.Undone)
    assert party.game(1).points == (21, 0)


def test_an_offline_head_tables_undo_strikes_its_roll_and_leaves_the_hostess_ring():
    party = playing(8)
    party.roll(HEAD, "hit", "bunco")
    offline = saw(party.night, HEAD)
    party.ring()
    party.hub.act(ev.Undone(**offline), by="tray head")
    assert (party.night.stage, party.game().points) == ("rung", (1, 0))

    party.hear(HEAD)  # now it knows of the ring, and can take it back
    party.hub.act(ev.Undone(**saw(party.night, HEAD)), by="tray head")
    assert (party.night.stage, party.game().points) == ("playing", (1, 0))


def test_an_offline_head_tables_undo_leaves_the_ring_of_a_time_limit():
    party = playing(8, round_minutes=3)
    party.roll(HEAD, "hit", "hit")
    offline = saw(party.night, HEAD)
    party.wait(181)
    party.hub.act(ev.Undone(**offline), by="tray head")
    assert (party.night.stage, party.game().points) == ("rung", (1, 0))


def test_an_offline_head_tables_undo_leaves_the_ring_of_a_phone():
    party = playing(8)
    party.roll(HEAD, "hit", "bunco")
    party.wait(6)
    offline = saw(party.night, HEAD)
    party.hub.act(ev.Rang(**offline), by=ev.phone_at(HEAD))
    party.hub.act(ev.Undone(**offline), by="tray head")
    assert (party.night.stage, party.game().points) == ("rung", (1, 0))


def test_a_quick_undo_takes_back_the_ring_that_the_devices_own_roll_set_off():
    party = playing(8, bell_rings_itself=True)
    offline = saw(party.night, HEAD)
    party.roll(HEAD, "bunco")
    party.hub.act(ev.Undone(**offline), by="tray head")
    assert party.night.stage == "playing"


def test_an_offline_head_table_can_undo_its_own_ring():
    party = playing(8)
    party.roll(HEAD, "hit")
    party.wait(6)
    offline = saw(party.night, HEAD)
    party.hub.act(ev.Rang(**offline), ev.Undone(**offline), by="tray head")
    assert (party.night.stage, party.game().points) == ("playing", (1, 0))


def test_a_ring_cannot_be_taken_back_after_the_next_one():
    party = Party()
    party.play_round()
    closing = party.night.last_ring
    party.ring()
    with pytest.raises(Refused):
        party.do(ev.RingTakenBack(ring=closing))


def test_holding_undo_closes_a_table_unless_it_is_tied():
    party = rung("hit")
    party.hear(1)
    party.at(1, ev.TableFinished)
    party.at(2, ev.TableFinished)
    assert (party.phase(1), party.phase(2)) == ("done", "tie")
    party.at(1, ev.Undone)
    assert party.phase(1) == "last"


def test_an_offline_table_that_holds_undo_at_the_bell_still_finishes_the_turn():
    party = rung("hit")
    offline = saw(party.night, 1)
    party.do(ev.TableFinished(**offline), ev.Rolled(**offline, dice=(1, 1, 1)))
    assert (party.phase(1), party.card("P5").buncos, party.game(1).score.bell_after) == (
        "last",
        1,
        1,
    )
    party.do(ev.TableFinished(**offline))
    assert party.phase(1) == "done"


def test_undoing_the_roll_that_ended_the_round_withdraws_the_moves():
    party = rung(players=8)
    party.hear(1)
    party.roll(1, "hit")
    party.wait(3)
    party.at(1, ev.Undone)
    assert (party.night.stage, party.phase(1)) == ("rung", "tie")
    party.roll(1, "miss", "hit")
    assert {"P6", "P8"} < set(party.seats[HEAD])


def test_a_stray_undo_during_dessert_changes_nothing():
    party = Party()
    party.play_round()
    party.wait(600)
    with pytest.raises(Refused, match="hostess"):
        party.at(1, ev.Undone)


def test_a_phone_that_says_nothing_is_taken_to_have_heard_the_bell():
    party = rung("hit", "miss")
    party.do(ev.PadChosen(table=1, pad=False))
    party.wait(11)
    assert party.phase(1) == "playing"
    party.wait(2)
    assert party.phase(1) == "done"
    assert party.phase(2) == "playing"  # no rolls: it will report only its winners
    party.at(1, ev.Undone)
    party.wait(20)
    assert party.phase(1) == "playing"


def test_a_pause_does_not_use_up_a_phones_time_to_tap_in_the_roll_in_hand():
    party = rung("hit", "miss")
    party.do(ev.PadChosen(table=1, pad=False))
    party.do(ev.Paused())
    party.wait(600)
    party.do(ev.Paused(paused=False))
    party.wait(11)
    assert party.phase(1) == "playing"
    party.wait(2)
    assert party.phase(1) == "done"


def test_stop_dead_at_the_bell():
    party = rung("hit", at_bell="stop_dead")
    party.hear(1)
    assert party.phase(1) == "done"


def test_everyone_is_owed_one_turn():
    party = rung("hit", "miss", "hit", at_bell="everyone_rolls")
    party.hear(1)
    turns = []
    while party.phase(1) == "last":
        turns.append(party.game(1).score.turn)
        party.roll(1, "hit", "miss")
    assert (turns, party.game(1).points) == ([B, C, D], (2, 3))


def test_a_tie_gives_one_more_turn_each_until_it_is_broken():
    party = rung(ties="one_more_turn")
    party.hear(1)
    party.roll(1, "hit", "miss", "hit", "miss", "miss", "miss")
    assert (party.phase(1), party.game(1).score.turn) == ("tie", A)
    party.roll(1, "hit", "miss", "miss", "miss")
    assert party.phase(1) == "tie"
    party.roll(1, "miss")
    assert party.game(1).winners == AC


def test_a_bell_that_rings_itself_can_be_taken_back_to_undo_a_misread():
    party = playing(bell_rings_itself=True)
    party.roll(HEAD, "bunco")
    assert party.night.stage == "rung"
    party.at(HEAD, ev.Undone)
    party.at(HEAD, ev.Undone)
    assert (party.night.stage, party.game().points) == ("playing", (0, 0))
    party.roll(HEAD, "bunco")
    assert party.night.stage == "rung"


def test_a_time_limit_rings_the_bell_and_does_not_count_a_pause():
    party = playing(round_minutes=3)
    party.wait(100)
    party.do(ev.Paused())
    party.wait(1000)
    party.do(ev.Paused(paused=False))
    party.wait(79)
    assert party.night.stage == "playing"
    party.wait(2)
    assert party.night.stage == "rung"
    party.take_back()
    party.wait(10)
    assert party.night.stage == "playing"

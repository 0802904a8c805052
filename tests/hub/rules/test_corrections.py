import pytest

from bunco_hub.rules import Refused, record
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.rules.room.seating import after_moves
from tests.hub.party import AC, BD, HEAD, B, Party
from tests.hub.rules.test_bell import rung
from tests.hub.rules.test_rolls import playing


def test_i_won_that_round_changes_cards_and_reseats_nobody():
    party = Party()
    party.play_round()
    party.play_round()
    seatings = [round_.seating for round_ in party.night.rounds]
    wins = party.card("P6").wins
    party.correct(1, ev.Credited, round=1, roll=party.game(1, 1).marks[0].n, chair=B)
    assert party.card("P6").wins == wins + 1
    assert [round_.seating for round_ in party.night.rounds] == seatings


def test_the_hostess_may_ask_for_the_moves_again():
    party = Party()
    party.play_round()
    party.correct(1, ev.ResultSet, winners=BD)
    assert "P5" in party.seats[HEAD]
    party.do(after_moves(party.night))
    assert "P6" in party.seats[HEAD]


def test_inserting_an_unseen_miss_hands_the_following_points_to_the_right_team():
    party = playing()
    party.roll(1, "hit", "hit", "hit")
    party.correct(1, ev.Inserted, before=party.game(1).marks[1].n, dice=(3, 4, 5))
    assert party.game(1).points == (1, 2)


def test_the_record_keeps_what_was_changed():
    party = playing()
    party.roll(1, 134, 114)
    first, second = (mark.n for mark in party.game(1).marks)
    party.correct(1, ev.Changed, roll=first, dice=(1, 1, 1))
    party.correct(1, ev.Struck, roll=second)
    table = record(party.night)["rounds"][0]["tables"][1]
    assert table["points"] == [21, 0]
    assert table["changed"] == [{"n": first, "read_as": [1, 3, 4]}]
    assert table["not_counted"] == [{"n": second, "dice": [1, 1, 4]}]
    assert [(c["kind"], c["by"]) for c in table["corrections"]] == [
        ("Changed", "hostess"),
        ("Struck", "hostess"),
    ]


def test_if_a_correction_levels_an_old_round_its_winners_stand_and_it_is_flagged():
    party = Party()
    party.play_round()
    party.correct(1, ev.Struck, roll=party.game(1).marks[0].n)
    assert (party.game(1).winners, party.game(1).level_after_correction) == (AC, True)


def test_a_level_table_cannot_be_closed_without_naming_winners():
    party = rung()
    with pytest.raises(Refused, match="who won"):
        party.correct(1, ev.Closed)


def test_the_last_table_closed_by_a_slip_plays_on_though_the_moves_were_shown():
    party = rung(players=8)
    party.hear(1)
    party.correct(1, ev.ResultSet, winners=AC)
    party.wait(5)
    party.correct(1, ev.Reopened)
    assert party.phase(1) == "tie"
    party.roll(1, "miss", "hit")
    assert {"P6", "P8"} < set(party.seats[HEAD])


def test_a_result_withdrawn_once_the_room_has_moved_calls_nobody_back():
    party = rung(players=8)
    party.correct(1, ev.ResultSet, winners=AC)
    party.wait(600)
    party.correct(1, ev.Reopened)
    assert (party.night.stage, party.game(1).level_after_correction) == ("seated", True)


def test_a_table_may_report_only_its_winners_and_buncos():
    party = rung()
    party.correct(1, ev.ResultSet, winners=BD, buncos=(0, 0, 2, 0), token=B)
    assert [(party.card(p).wins, party.card(p).buncos) for p in ("P6", "P7")] == [(1, 0), (0, 2)]
    assert party.night.token_holder == "P6"


def test_late_rolls_never_leak_into_the_next_round_and_count_only_if_the_hostess_says():
    party = rung("hit", "miss", players=8)
    offline = saw(party.night, 1)
    party.correct(1, ev.Closed)
    party.ring()
    party.do(ev.Rolled(**offline, dice=(1, 1, 1)), ev.BellHeard(**offline, late=True))
    assert (party.game(1, 2).points, party.game(1, 1).points) == ((0, 0), (1, 0))
    assert party.game(1, 1).late_rolls == 1
    party.correct(1, ev.Reopened, round=1)
    assert (party.game(1, 1).points, party.game(1, 1).winners) == ((1, 21), BD)

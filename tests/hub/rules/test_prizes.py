from dataclasses import replace

import pytest

from bunco_hub.rules import CLASSIC, OVIEDO, Refused, record
from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.prizes.pot import amounts, proposed_amounts
from tests.hub.party import HEAD, Party

CLUB_DOLLARS = {
    "games": [15, 15, 20, 20, 20, 25, 25, 30, 30, 35, 35, 40, 40],
    "buncos": [10, 15, 15, 15, 20, 20, 25, 25, 30, 30, 35, 35, 40],
    "traveling": [10, 10, 10, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15],
    "loser": [5] * 13,
}


def finished(players=8, **switches):
    party = Party(players, **switches)
    party.play_round()
    party.finish()
    return party


def roll_off(party, prize, *faces):
    for face in faces:
        party.do(ev.RolledOff(prize=prize, player=awards(party.night)[prize].to_roll, face=face))
    return awards(party.night)[prize]


def test_the_clubs_table():
    proposed = [proposed_amounts(OVIEDO, players) for players in range(8, 21)]
    assert {prize: [p[prize] / 100 for p in proposed] for prize in CLUB_DOLLARS} == CLUB_DOLLARS


@pytest.mark.parametrize("buy_in", [1, 333, 500, 2000])
def test_any_other_pot_is_shared_in_the_same_spirit(buy_in):
    for players in (*range(4, 30), 400):
        cents = proposed_amounts(replace(OVIEDO, buy_in_cents=buy_in), players)
        assert sum(cents.values()) == players * buy_in
        assert cents["games"] >= cents["buncos"] >= cents["loser"] > 0


def test_her_own_amounts_must_add_up_and_lapse_when_the_pot_changes():
    party = Party(8)
    with pytest.raises(Refused, match=r"\$39.99, but the pot is \$40.00"):
        party.do(ev.AmountsSet(cents=(1000, 1000, 1000, 999)))
    party.do(ev.AmountsSet(cents=(1000,) * 4))
    assert amounts(party.night)["loser"] == 1000
    party.do(ev.CheckedIn(player="P9", name="P9"))
    assert amounts(party.night)["loser"] == 500


def test_a_split_is_in_whole_cents():
    party = finished(6)
    party.do(ev.AmountsSet(cents=(1001, 999, 500, 500)), ev.TieSettled(prize="games", how="split"))
    assert record(party.night)["prizes"]["games"] == {"P1": 251, "P3": 250, "P4": 250, "P6": 250}


def test_a_roll_off_is_repeated_among_those_still_level_and_highest_wins_loser_too():
    party = finished()
    party.do(ev.TieSettled(prize="loser", how="roll_off"))
    award = roll_off(party, "loser", 5, 2, 5, 1)
    assert (award.winners, award.settled, award.to_roll) == (("P2", "P6"), False, "P2")
    assert roll_off(party, "loser", 3, 3, 1, 2).payouts == {"P6": 500}


def test_the_head_tables_camera_reads_a_roll_off_and_undo_takes_a_die_back():
    party = finished(2)
    party.do(ev.TieSettled(prize="buncos", how="roll_off"))
    party.roll(HEAD, 1)
    party.at(HEAD, ev.Undone)
    party.roll(HEAD, 6, 5)
    assert (awards(party.night)["buncos"].winners, party.phase()) == (("P1",), "over")
    with pytest.raises(Refused, match="prizes have begun"):
        party.at(HEAD, ev.Undone)


def test_a_correction_that_changes_who_is_tied_voids_the_roll_off():
    party = finished()
    party.do(ev.TieSettled(prize="games", how="roll_off"))
    assert roll_off(party, "games", 6, 1, 1, 1).settled
    party.correct(1, ev.ResultSet, winners=1)
    assert not awards(party.night)["games"].settled


def test_if_nobody_rolled_one_everyone_is_tied():
    found = awards(finished().night)
    assert len(found["buncos"].tied) == len(found["traveling"].tied) == 8


def test_someone_who_missed_rounds_is_left_out_of_loser_unless_the_hostess_says():
    party = Party(7)
    party.play_round()
    party.do(ev.CheckedIn(player="P8", name="P8"))
    party.play_round(0, 0)
    party.finish()
    party.correct(1, ev.ResultSet, winners=1 - party.night.round.places["P8"][1] % 2)
    party.correct(HEAD, ev.ResultSet, winners=1)
    assert party.card("P8").wins == 0
    assert "P8" not in awards(party.night)["loser"].tied
    party.do(ev.LoserWidened())
    assert "P8" in awards(party.night)["loser"].tied


def test_the_hostess_says_whose_lap_the_toy_is_on():
    party = finished()
    party.do(ev.TokenConfirmed(player="P7"))
    assert awards(party.night)["traveling"].winners == ("P7",)


def test_the_draw_is_among_those_who_won_nothing():
    party = finished(prizes=("draw", "games"), buy_in_cents=0)
    assert awards(party.night)["draw"].tied == ("P2", "P4", "P6", "P8")
    party.do(ev.TieSettled(prize="draw", how="drawn", drawn="P4"))
    assert awards(party.night)["draw"].payouts == {"P4": 0}


def test_classic_rules_have_no_prizes():
    assert record(finished(rules=CLASSIC).night)["prizes"] == {}


def test_one_more_set_carries_the_ladder_on():
    party = finished()
    party.do(ev.LengthSet(rounds=6))
    assert (party.night.stage, party.night.round.target) == ("seated", 2)
    assert party.seats[HEAD] == ["P1", "P5", "P3", "P7"]

import pytest

from bunco_hub.rules import CLASSIC, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.awards import awards
from tests.hub.party import AC, BD, HEAD, A, B, Party


def partners(party):
    return [{frozenset(seats[0::2]), frozenset(seats[1::2])} for seats in party.seats]


def sitting(party):
    return [{int(p[1:]) for p in seats if p} for seats in party.seats]


def ghosts(party):
    return [seats.count(None) for seats in party.seats]


def test_the_ladder():
    party = Party()
    party.play_round(AC, BD, AC)
    assert sitting(party) == [{1, 3, 6, 8}, {5, 7, 9, 11}, {10, 12, 2, 4}]


def test_under_oviedo_rules_head_table_pairs_stay_together_and_all_others_split():
    party = Party()
    party.play_round()
    assert party.seats == [
        ["P1", "P5", "P3", "P7"],
        ["P8", "P6", "P11", "P9"],
        ["P12", "P10", "P4", "P2"],
    ]


def test_under_classic_rules_everyone_changes_partner():
    party = Party(rules=CLASSIC)
    before = set().union(*partners(party))
    party.play_round()
    assert not before & set().union(*partners(party))
    assert party.seats[HEAD][A] == "P1"


def test_up_and_down():
    party = Party(moves="up_and_down")
    party.play_round()
    assert sitting(party) == [{1, 3, 5, 7}, {2, 4, 9, 11}, {10, 12, 6, 8}]
    assert frozenset({"P2", "P4"}) not in partners(party)[1]


def test_one_table_goes_through_every_pairing():
    party = Party(4)
    seen = []
    for _ in range(3):
        seen.append(frozenset(partners(party)[0]))
        party.play_round()
    assert len(set(seen)) == 3


def test_nobody_moves_after_the_last_round():
    party = Party(sets=1, targets=(6,))
    before = party.seats
    party.play_round()
    assert (party.night.stage, party.seats) == ("over", before)


@pytest.mark.parametrize(
    ("players", "spread"),
    [(2, [2]), (5, [1, 2]), (9, [1, 1, 1]), (10, [0, 1, 1]), (13, [0, 1, 1, 1])],
)
def test_ghosts_are_spread_over_the_tables(players, spread):
    assert ghosts(Party(players)) == spread


def test_a_13th_before_the_night_opens_brings_a_table_and_ghosts_are_spread_again():
    party = Party(opened=False)
    party.do(ev.CheckedIn(player="P13", name="P13"))
    assert sorted(ghosts(party)) == [0, 1, 1, 1]


def test_a_latecomer_takes_a_ghosts_chair_from_the_next_round_and_the_pot_follows():
    party = Party(11)
    party.ring()
    party.do(ev.CheckedIn(player="P12", name="P12"))
    assert (party.night.unseated, party.night.pot_cents) == (["P12"], 6000)
    party.take_back()
    assert (party.night.unseated, ghosts(party)) == ([], [0, 0, 0])


def test_someone_who_goes_home_leaves_a_ghost_and_keeps_her_card():
    party = Party()
    party.play_round()
    party.do(ev.Left(player="P1"))
    assert (party.seats[HEAD][A], party.card("P1").wins, party.night.pot_cents) == (None, 1, 6000)


def test_when_three_leave_one_table_a_player_comes_over_from_the_nearest():
    party = Party()
    party.play_round()
    party.do(*(ev.Left(player=p) for p in party.seats[HEAD][:3]))
    assert ghosts(party) == [2, 1, 0]


def test_a_13th_waits_until_the_hostess_adds_a_table():
    party = Party()
    party.play_round()
    party.do(ev.CheckedIn(player="P13", name="P13"))
    assert party.night.unseated == ["P13"]
    party.do(ev.TablesSet(tables=4))
    assert ghosts(party) == [0, 0, 1, 2]


def test_when_four_have_left_the_hostess_closes_the_bottom_table():
    party = Party()
    party.play_round()
    with pytest.raises(Refused, match="do not fit"):
        party.do(ev.TablesSet(tables=2))
    party.do(*(ev.Left(player=p) for p in ("P1", "P5", "P6", "P8")), ev.TablesSet(tables=2))
    assert (ghosts(party), party.night.unseated) == ([0, 0], [])


def test_a_swap_mends_credit_already_given():
    party = Party()
    party.ring()
    party.roll(1, "bunco", 222)
    party.do(ev.Swapped(round=1, one=(1, A), other=(1, B)))
    assert (party.card("P5").buncos, party.card("P6").buncos) == (0, 1)
    assert party.night.token_holder == "P6"


def test_a_swap_cannot_make_ghosts_partners():
    party = Party(6)
    with pytest.raises(Refused, match="ghosts"):
        party.do(ev.Swapped(round=1, one=(0, 3), other=(1, B)))


def test_a_fixed_chair_trades_places_with_whoever_was_sent_to_it():
    usual, party = Party(), Party(fixed_chairs=("p2",))
    usual.play_round()
    party.play_round()
    trade = {"P2": "P5", "P5": "P2"}
    assert party.seats == [[trade.get(p, p) for p in seats] for seats in usual.seats]
    party.hub.act(party.hub.drawn_seats())
    assert party.seats[HEAD][B] == "P2"


@pytest.mark.parametrize(
    ("players", "size", "pods"),
    [(20, 3, (5,)), (28, 3, (4, 3)), (44, 5, (4, 4, 3)), (400, 5, (5,) * 20)],
)
def test_pods_have_three_to_five_tables(players, size, pods):
    assert Party(players, pod_tables=size).night.round.pods == pods


def test_pods_follow_the_number_of_players_until_the_night_opens():
    party = Party(16, pod_tables=4, opened=False)
    party.do(*(ev.CheckedIn(player=f"P{n}", name=f"P{n}") for n in range(17, 49)))
    assert party.night.round.pods == (4, 4, 4)
    party.do(*(ev.Left(player=f"P{n}") for n in range(37, 49)))
    assert party.night.round.pods == (3, 3, 3)


def test_pods_are_separate_ladders_under_one_bell():
    party = Party(24, pod_tables=3)
    party.play_round()
    assert sitting(party)[2:4] == [{10, 12, 2, 4}, {13, 15, 17, 19}]
    party.ring()
    party.roll(3, "bunco")
    assert party.phase(3) == "playing"


def test_the_room_never_waits_for_a_pod_on_paper_whose_cards_come_at_the_end():
    party = Party(24, pod_tables=3, sets=1, targets=(1, 2))
    party.do(ev.PodOnPaper(pod=1))
    party.play_round()
    party.play_round()
    assert party.night.stage == "over"
    assert "P13" not in awards(party.night)["loser"].tied
    with pytest.raises(Refused, match="more than"):
        party.do(ev.CardTyped(player="P13", wins=3))
    party.do(ev.CardTyped(player="P13", wins=2, buncos=4))
    assert awards(party.night)["buncos"].winners == ("P13",)


@pytest.mark.parametrize(
    ("name", "message"), [("  \u200b", "Type a name"), (" p1 ", "initial"), ("x" * 41, "too long")]
)
def test_a_blank_repeated_or_long_name_is_refused(name, message):
    with pytest.raises(Refused, match=message):
        Party(4, opened=False).do(ev.CheckedIn(player="new", name=name))

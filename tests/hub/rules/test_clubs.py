"""Real clubs' rules, each from a file as its club would write it."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco_hub.club.history.results import sum_up
from bunco_hub.house_rules import BadRulesFile, read_rules
from bunco_hub.rules import events as ev
from bunco_hub.rules import record
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.prizes.pot import proposed_amounts
from tests.hub.party import AC, BD, HEAD, Party
from tests.hub.rules.strategies import house_rules

OWN_AMOUNTS = """
buy_in_cents = 600
prizes = []
own_prizes = [
  {name = "Buncos", of = "buncos", cents = 2500},
  {name = "Wins", cents = 2000},
  {name = "Booby", goes_to = "fewest", cents = 1500},
  {name = "Bear", goes_to = "token", cents = 1200},
]
"""
KITTY = """
buy_in_cents = 400
kept_cents = 100
one_prize_each = true
prizes = []
own_prizes = [
  {name = "Buncos", of = "buncos", shares = 5},
  {name = "Wins", shares = 4},
  {name = "Bear", goes_to = "token", cents = 1000},
  {name = "Door", goes_to = "draw", shares = 2},
  {name = "Hat", goes_to = "draw", shares = 2},
]
"""
CHARITY = """
wipe_out_face = 3
kept_for = "the food bank"
prizes = []

[[own_prizes]]
name = "Wipe-outs"
of = "wipe_outs"
cents = 500

[[own_prizes]]
name = "Busy bear"
of = "tokens"
cents = 500
""" + "".join(
    f'[[own_prizes]]\nname = "{of}"\nof = "{of}"\ncents = 500\n'
    for of in ("wins", "losses", "buncos")
)


def club(text, players=12):
    return Party(players, read_rules(text.encode()))


def play(party, **throws):
    """A round in which these tables make these throws. The first team wins at any other."""
    party.ring()
    for table in range(len(party.seats)):
        party.roll(table, *throws.get(f"table_{table}", ["hit", "miss"]))
    party.ring()
    party.hear(*party.night.round.waiting_for)


def winners(party):
    return {award.title: set(award.winners) for award in awards(party.night).values()}


def dollars(text, players):
    return [cents / 100 for cents in proposed_amounts(read_rules(text.encode()), players).values()]


def test_a_clubs_own_amounts_are_paid_every_night():
    party = club(OWN_AMOUNTS)
    play(party, table_1=["bunco", "222", "miss"])
    paid = record(party.night)["prizes"]
    assert (paid["Buncos"], paid["Bear"]) == ({"P5": 2500}, {"P5": 1200})
    assert [sum(paid[name].values()) for name in ("Wins", "Booby")] == [2000, 1500]


def test_fixed_amounts_shrink_together_when_too_few_come_and_never_grow():
    assert dollars(OWN_AMOUNTS, 8) == [17, 13, 10, 8]
    assert dollars(OWN_AMOUNTS, 16) == [25, 20, 15, 12]


def test_wipe_outs_are_totalled_and_can_win_a_prize():
    party = club('wipe_out_face = 3\nown_prizes = [{name = "Ouch", of = "wipe_outs"}]')
    play(party, table_1=["333", "miss", "miss", "miss", "333", "333", "hit", "miss"])
    assert [record(party.night)["players"][p]["wipe_outs"] for p in ("P5", "P6", "P7")] == [2, 1, 0]
    assert winners(party)["Ouch"] == {"P5"}


@pytest.mark.parametrize(("starter", "points"), [("highest_die", (0, 1)), ("in_turn", (1, 0))])
def test_where_the_highest_die_starts_the_camera_is_believed_at_once(starter, points):
    party = club(f'starter = "{starter}"')
    party.ring()
    party.at(1, ev.Rolled, dice=party.dice("hit"), seen_from=3)
    assert (party.game(1).points, party.game(1).reassigned) == (points, ())


def test_a_bunco_of_six_points_and_winners_who_always_move():
    party = club(
        'bunco_points = 6\ntriple_points = 0\ntriple_keeps_dice = false\nmoves = "winners_only"'
    )
    play(party, table_0=["bunco", "triple"])
    assert party.game(HEAD, round=1).points == (6, 0)
    assert [set(seats) for seats in party.seats] == [
        {"P2", "P4", "P5", "P7"},
        {"P6", "P8", "P9", "P11"},
        {"P10", "P12", "P1", "P3"},
    ]


def test_only_the_losers_move():
    party = club('moves = "losers_only"\nhead_pairs_stay = false')
    party.play_round(AC, BD, AC)
    assert [set(seats) for seats in party.seats] == [
        {"P1", "P3", "P10", "P12"},
        {"P6", "P8", "P2", "P4"},
        {"P9", "P11", "P5", "P7"},
    ]
    assert abs(party.seats[0].index("P1") - party.seats[0].index("P3")) != 2


def test_a_kitty_one_prize_each_and_two_draws():
    party = club(KITTY)
    play(party, table_1=["miss", "222", "miss", "bunco", "222", "miss"])
    party.finish()
    assert (record(party.night)["kept"], dollars(KITTY, 12)) == (1200, [10, 8, 10, 4, 4])
    won = winners(party)
    assert (won["Buncos"], won["Bear"]) == ({"P7"}, {"P6"})
    assert won["Wins"] == {"P1", "P3", "P5", "P9", "P11"}
    party.do(ev.TieSettled(prize="own-4", how="drawn", drawn="P2"))
    assert winners(party)["Hat"] == {"P4", "P8", "P10", "P12"}


def test_a_bunco_at_any_table_rings_the_bell_once():
    party = club("bunco_ends_round = true")
    party.ring()
    party.wait(10)
    party.roll(2, "triple")
    assert not party.night.round.rung
    party.roll(2, "bunco")
    assert party.night.round.rung
    party.take_back()
    party.wait(10)
    assert not party.night.round.rung


def test_a_bunco_on_the_heels_of_the_opening_bell_counts_and_rings_a_moment_later():
    party = club("bunco_ends_round = true")
    party.ring()
    party.roll(2, "bunco")
    party.wait(4)
    assert party.night.round.rung and party.card("P9").buncos == 1


def test_rounds_of_45_seconds_with_no_goal():
    party = club("goal = 0\nround_seconds = 45\nbell_rings_itself = true")
    party.ring()
    party.roll(HEAD, "bunco", "hit", "miss")
    party.wait(44)
    assert (party.game(HEAD).points, party.phase()) == ((22, 0), "playing")
    party.wait(1)
    assert party.night.round.rung
    assert not record(party.night)["rounds"][0]["early_ring"]


def test_a_bell_before_the_time_limit_is_early():
    party = club("goal = 0\nround_seconds = 45")
    party.ring()
    party.ring(after_s=30)
    assert record(party.night)["rounds"][0]["early_ring"]


@pytest.mark.parametrize("sighted", [False, True])
def test_the_dice_pass_to_the_right(sighted):
    party = club('dice_pass = "right"\nat_bell = "everyone_rolls"')
    party.ring()
    for throw, chair in [("miss", 0), ("bunco", 3), ("miss", 3)]:
        assert party.game(1).lamp == chair
        party.at(1, ev.Rolled, dice=party.dice(throw), seen_from=chair if sighted else None)
    assert (party.card("P8").buncos, party.game(1).reassigned) == (1, ())
    party.ring()
    party.hear(1)
    party.roll(1, "miss", "miss")
    assert [roll.chair for roll in party.game(1).score.rolls] == [0, 3, 3, 2, 1]


def test_small_prizes_and_the_rest_to_charity():
    party = club(CHARITY, 16)
    play(party, table_1=["222", "222", "333", "222", "miss"])
    assert (record(party.night)["kept"], dollars(CHARITY, 16)) == (5500, [5] * 5)
    assert winners(party)["Wipe-outs"] == winners(party)["Busy bear"] == {"P5"}
    assert party.night.token_holder == "P6"


def test_second_place_goes_to_whoever_loses_the_roll_off_for_first():
    party = club(
        'prizes = ["buncos"]\nown_prizes = [{name = "2nd", of = "buncos", place = 2}, '
        '{name = "3rd", of = "buncos", place = 3}]'
    )
    two = ["bunco", "bunco", "miss"]
    play(party, table_1=[*two, "bunco", "miss"], table_2=two)
    party.finish()
    party.do(ev.TieSettled(prize="buncos", how="roll_off"))
    party.do(*(ev.RolledOff(prize="buncos", player=p, face=f) for p, f in [("P5", 2), ("P9", 6)]))
    assert winners(party) == {"Bunkos": {"P9"}, "2nd": {"P5"}, "3rd": {"P6"}}


def test_the_first_and_last_bunco_and_equal_wins_and_losses():
    party = club(
        'own_prizes = [{name = "First", goes_to = "first", of = "buncos"}, '
        '{name = "Last", goes_to = "last", of = "buncos"}, {name = "Even", goes_to = "even"}]',
        8,
    )
    play(party, table_1=["bunco", "miss"])
    last = party.seats[1][1]
    play(party, table_1=["bunco", "miss"])
    won = winners(party)
    assert (won["First"], won["Last"]) == ({"P5"}, {last})
    assert won["Even"] == {p for p in party.night.players if party.card(p).wins == 1}


def test_a_token_that_follows_wipe_outs():
    party = club('wipe_out_face = 3\ntoken_trigger = "wipe_out"')
    play(party, table_1=["333", "222", "miss"])
    assert party.night.token_holder == "P5"


@pytest.mark.parametrize(
    ("prize", "message"),
    [
        ('{name = "games"}', "as another prize is called"),
        ("{cents = 500}", "name is missing"),
        ('{name = "X", goes_to = "best"}', "goes_to must be one of"),
        ('{name = "X", goes_to = "first"}', "have a first and a last"),
        ('{name = "X", of = "wipe_outs"}', "wipe_out_face is 0"),
        ('{name = "X", cents = 5.5}', "whole number"),
        ('{name = "X", cents = 5, shares = 1}', "choose one"),
        ('{name = "X", goal = 5}', "move it above the prizes"),
        ('"X"', "item that must be like"),
    ],
)
def test_a_mistake_in_a_prize_is_named(prize, message):
    with pytest.raises(BadRulesFile, match=message):
        read_rules(f"own_prizes = [{prize}]".encode())


@given(house_rules(), st.integers(2, 40))
def test_prizes_never_pay_more_than_is_staked_and_shares_take_all_of_it(rules, players):
    staked = players * (rules.buy_in_cents - rules.kept_cents)
    paid = proposed_amounts(rules, players)
    assert min(paid.values(), default=0) >= 0 and sum(paid.values()) <= staked
    if any(prize.shares for prize in rules.all_prizes.values()):
        assert sum(paid.values()) == staked


def test_the_manuals_examples_are_sound_rules():
    page = (Path(__file__).parents[3] / "docs/rules.md").read_text()
    examples = re.findall(r"```toml\n(.*?)```", page, re.DOTALL)
    assert [dollars(text, 12) for text in examples] == [[20, 20, 15, 5], [17, 9, 10, 0]]


def own(*prizes, usual="[]"):
    return f"prizes = {usual}\nown_prizes = [{', '.join('{' + p + '}' for p in prizes)}]\n"


def test_a_costume_prize_that_was_never_given_is_in_nobodys_history():
    party = club('own_prizes = [{name = "Hat", goes_to = "choice"}]')
    play(party)
    party.finish()
    assert not any("Hat" in result.prizes for result in sum_up("n", party.night).results)


def test_a_prize_with_no_money_leaves_the_usual_amounts_alone():
    assert dollars('own_prizes = [{name = "Hat", goes_to = "choice"}]', 12) == [20, 20, 15, 5, 0]


@pytest.mark.parametrize(
    ("shares", "players", "paid"),
    [((50, 30, 20), 12, [30, 18, 12]), ((1, 1, 1, 1), 10, [12.5] * 4), ((2, 1), 10, [33, 17])],
)
def test_a_clubs_own_shares_are_what_it_asked_for(shares, players, paid):
    prizes = (f'name = "{n}", shares = {share}' for n, share in enumerate(shares))
    assert dollars(own(*prizes), players) == paid


def test_two_who_share_first_place_are_not_paid_less_than_the_third():
    party = club(
        own(*(f'name = "{n}", of = "buncos", place = {n}, shares = {4 - n}' for n in (1, 2, 3)))
    )
    two = ["bunco", "bunco", "miss"]
    play(party, table_1=[*two, "bunco", "miss"], table_2=two)
    party.finish()
    party.do(ev.TieSettled(prize="own-1", how="split"))
    assert record(party.night)["prizes"] == {
        "1": {"P5": 2500, "P9": 2500},
        "2": {},
        "3": {"P6": 1000},
    }
    assert not any(award.provisional for award in awards(party.night).values())


def test_a_prize_that_nobody_earned_does_not_let_anyone_win_two():
    party = club('one_prize_each = true\nprizes = ["traveling", "buncos", "triples"]')
    play(party, table_1=["bunco", "triple", "triple", "miss", "triple", "miss"])
    won = winners(party)
    assert (len(won["Traveling"]), won["Bunkos"], won["Triples"]) == (0, {"P5"}, {"P6"})

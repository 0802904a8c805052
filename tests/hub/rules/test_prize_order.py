"""Prizes are decided in the order listed, and a tie across places is settled once."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco_hub.rules import OVIEDO, Entry, Refused, apply, record
from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.awards import awards, kept_cents
from bunco_hub.rules.prizes.cards import card
from bunco_hub.rules.prizes.pot import amounts
from bunco_hub.rules.prizes.prize import Prize
from tests.hub.party import Party

PLACES = (
    Prize("First", shares=50),
    Prize("Second", place=2, shares=30),
    Prize("Third", place=3, shares=20),
)
BUNCOS, COSTUME = Prize("Most Buncos", of="buncos", cents=1000), Prize("Best costume", "choice")
CLUB = replace(
    OVIEDO,
    buy_in_cents=1000,
    kept_cents=200,
    one_prize_each=True,
    prizes=(),
    own_prizes=(*PLACES, BUNCOS, COSTUME),
)
WINS = [4, 4, 3, 2, 2, 2, 2, 2, 1, 1, 1, 0]


@cache
def one_round(players):
    """P1 and then P2 roll a triple, and P2's takes the token."""
    party = Party(players)
    party.ring()
    party.roll(0, "triple", "miss", "222", "hit", "miss")
    for table in range(1, len(party.seats)):
        party.roll(table, "hit", "miss")
    party.ring()
    party.hear(*party.night.round.waiting_for)
    party.finish()
    return party.night


def finished(rules, wins, buncos=()):
    night = replace(one_round(len(wins)), rules=rules)
    cards = {
        player: ev.CardTyped(
            player=player, wins=won - card(night, player).wins, losses=1, buncos=rolled
        )
        for player, won, rolled in zip(night.players, wins, [*buncos, *[0] * 12], strict=False)
    }
    return replace(night, typed_cards=cards)


def do(night, event):
    return apply(night, Entry(10**6, 0, "hostess", event))


def split(night, key):
    return do(night, ev.TieSettled(prize=key, how="split"))


def roll_off(night, key, *faces):
    night = do(night, ev.TieSettled(prize=key, how="roll_off"))
    for face in faces:
        night = do(night, ev.RolledOff(prize=key, player=awards(night)[key].to_roll, face=face))
    return night


def paid(night):
    return {award.title: award.payouts for award in awards(night).values() if award.cents}


def test_third_place_comes_before_a_prize_that_is_listed_after_it():
    night = finished(CLUB, WINS, [0, 0, 2, 0, 0, 0, 0, 0, 1])
    assert paid(split(night, "own-1")) == {
        "First and Second": {"P1": 3450, "P2": 3450},
        "Third": {"P3": 1700},
        "Most Buncos": {"P9": 1000},
    }
    assert not any(award.provisional for award in awards(night).values())
    assert (record(night)["prizes"]["Second"], record(night)["pooled"]) == (
        {},
        {"First": ["Second"]},
    )
    with pytest.raises(Refused, match="with the place above it"):
        split(night, "own-2")
    with pytest.raises(Refused, match="not in the running"):
        do(night, ev.TieSettled(prize="own-5", how="drawn", drawn="P3"))


def test_one_roll_off_fills_every_place_that_the_tied_hold():
    night = roll_off(finished(CLUB, [4, 4, 4, 4, 1, 1, 1, 1], [0] * 7 + [1]), "own-1", 3, 6, 3, 1)
    assert awards(night)["own-1"].to_roll == "P1"
    night = roll_off(night, "own-1", 3, 6, 3, 1, 2, 5)
    assert [award.winners for award in awards(night).values()][:3] == [("P2",), ("P3",), ("P1",)]


@pytest.mark.parametrize(
    ("order", "key"), [((*PLACES, BUNCOS), "own-4"), ((BUNCOS, *PLACES), "own-1")]
)
def test_a_prize_that_nobody_earned_is_kept_or_given_to_those_who_have_none(order, key):
    night = finished(replace(CLUB, own_prizes=order), WINS)
    assert (paid(night)["Most Buncos"], kept_cents(night)) == ({}, 2400 + 1000)
    won = paid(split(night, key))
    assert set(won["Most Buncos"]) == {f"P{n}" for n in range(4, 13)}
    assert won["Third"] == {"P3": 1700}


def test_a_prize_that_was_given_away_and_the_costume_leave_each_other_alone():
    costume = ev.TieSettled(prize="own-5", how="drawn", drawn="P5")
    night = split(do(finished(CLUB, WINS), costume), "own-4")
    assert set(paid(night)["Most Buncos"].items()) == {(f"P{n}", 125) for n in (4, *range(6, 13))}
    night = roll_off(finished(CLUB, WINS), "own-4", 6, *[1] * 8)
    assert "P4" not in awards(night)["own-5"].tied
    assert paid(do(night, costume))["Most Buncos"] == {"P4": 1000}


def test_a_split_lapses_when_a_correction_leaves_its_prize_unearned():
    night = split(finished(CLUB, WINS, [0, 0, 0, 1, 1]), "own-4")
    assert paid(replace(finished(CLUB, WINS), ties=night.ties))["Most Buncos"] == {}


def test_a_prize_with_nobody_left_to_win_it_is_kept():
    night = finished(CLUB, [3, 2, 1])
    assert (awards(night)["own-4"].winners, kept_cents(night)) == ((), 600 + 1000)


def test_where_the_next_score_takes_the_next_place():
    prizes = (Prize("First", shares=3), Prize("Second", place=2, shares=1))
    rules = replace(OVIEDO, prizes=(), own_prizes=prizes, place_ties="next_score")
    night = finished(rules, [3, 3, 2, 1, 1, 1, 1, 0])
    assert awards(night)["own-2"].provisional
    assert paid(split(night, "own-1")) == {
        "First": {"P1": 1500, "P2": 1500},
        "Second": {"P3": 1000},
    }
    assert paid(roll_off(night, "own-1", 2, 5)) == {"First": {"P2": 3000}, "Second": {"P1": 1000}}


# Any prizes, cards and settlements, against a second calculation

KINDS = [("most", "wins")] * 3 + [("most", "buncos"), ("fewest", "wins"), ("first", "triples")]
KINDS += [("token", "wins"), ("draw", "wins"), ("choice", "wins")]


@st.composite
def evenings(draw):
    # Few kinds to an evening, so that there are places to fill.
    prizes, kinds = [], draw(st.lists(st.sampled_from(KINDS), min_size=1, max_size=3))
    for number in range(draw(st.integers(2, 6))):
        amount = {draw(st.sampled_from(["cents", "shares"])): draw(st.integers(0, 99))}
        prizes.append(
            Prize(f"No. {number}", *draw(st.sampled_from(kinds)), draw(st.integers(1, 3)), **amount)
        )
    rules = replace(
        CLUB,
        own_prizes=tuple(prizes),
        one_prize_each=draw(st.booleans()),
        place_ties=draw(st.sampled_from(["pooled", "next_score"])),
    )
    players = draw(st.integers(3, 9))
    counts = [
        draw(st.lists(st.integers(0, most), min_size=players, max_size=players)) for most in (3, 1)
    ]
    night = finished(rules, *counts)
    # The dice that each would throw, in turn. No two have the same run, so a roll-off ends.
    runs = draw(st.permutations(list(product((1, 4, 6), repeat=3))))
    rolled_off = draw(st.sets(st.sampled_from(KINDS)))
    return night, dict(zip(night.players, runs, strict=False)), rolled_off


def settled(night, dice, rolled_off):
    """As a hostess would, from the top. She picks, or draws, whoever has the highest dice."""
    thrown = Counter()
    while open_ := [a for a in awards(night).values() if not a.settled]:
        award = next(a for a in open_ if not a.provisional)
        kind, key = (award.terms.goes_to, award.terms.of), award.prize
        if award.terms.picked:
            event = ev.TieSettled(prize=key, how="drawn", drawn=max(award.tied, key=dice.get))
        elif who := award.to_roll:
            event = ev.RolledOff(prize=key, player=who, face=dice[who][thrown[kind, who]])
            thrown[kind, who] += 1
        else:
            event = ev.TieSettled(prize=key, how="roll_off" if kind in rolled_off else "split")
        night = do(night, event)
    return night


def score(night, kind, player):
    """Higher is better, and 0 is none of what the prize is for."""
    hers = card(night, player)
    return {
        ("most", "wins"): hers.wins,
        ("most", "buncos"): hers.buncos,
        ("fewest", "wins"): 99 - hers.wins,
        ("first", "triples"): {"P1": 2, "P2": 1}.get(player, 0),
        ("token", "wins"): int(player == "P2"),
    }[kind]


def plainly(night, dice, rolled_off):
    """From the manual: who wins each prize, and each player's cents."""
    rules, cents = night.rules, amounts(night)
    kind = {key: (prize.goes_to, prize.of) for key, prize in rules.all_prizes.items()}
    place = {}
    for key, prize in rules.all_prizes.items():
        n = prize.place
        while rules.one_prize_each and (kind[key], n) in [(kind[k], place[k]) for k in place]:
            n += 1
        place[key] = n
    won, money, gone, parted = {}, Counter(), set(), set()

    def running():
        have = {player for players in won.values() for player in players}
        return [p for p in night.players if not (rules.one_prize_each and p in have)]

    def podium(of):
        """Who stands at each place that is still to be had."""
        steps = []
        for mark in sorted({score(night, of, p) for p in running()}, reverse=True):
            level = [p for p in running() if score(night, of, p) == mark]
            if (of, mark) in parted:
                steps += [[p] for p in sorted(level, key=dice.get, reverse=True)]
            else:
                steps += [level] * (len(level) if rules.place_ties == "pooled" else 1)
        return dict(zip([n for n in range(1, 40) if (of, n) not in gone], steps, strict=False))

    def pay(keys, players):
        each, odd = divmod(sum(cents[key] for key in keys), len(players) or 1)
        money.update({player: each + (n < odd) for n, player in enumerate(players)})
        won.update(dict.fromkeys(keys, players))

    def decide(key):
        of = kind[key]
        if of in rolled_off and len(level := podium(of).get(place[key], [])) > 1:
            parted.add((of, score(night, of, level[0])))
        players = podium(of).get(place[key], [])
        held = [n for n, step in podium(of).items() if step == players]
        pool = [k for k in kind if kind[k] == of and place[k] in held and k not in won]
        pay(pool if len(players) > 1 else [key], players)
        gone.update((of, n) for n in held if rules.one_prize_each)

    for key in kind:
        if kind[key][0] in ("draw", "choice"):
            empty_handed = [p for p in running() if not any(p in who for who in won.values())]
            hat = (kind[key][0] == "draw" and empty_handed) or running()
            pay([key], sorted(hat, key=dice.get)[-1:])
        elif key not in won:
            claims = podium(kind[key]).get(place[key])
            if rules.one_prize_each and claims and not score(night, kind[key], claims[0]):
                pay([key], [])
            else:
                decide(key)
    return won, +money


def winners(night):
    return {key: list(award.winners) for award in awards(night).values() for key in award.keys}


@given(evenings())
@settings(max_examples=100)
def test_any_prizes_go_as_a_plain_calculation_gives_them(evening):
    night = settled(*evening)
    won, money = plainly(*evening)
    found = list(awards(night).values())
    assert winners(night) == won
    assert sum((Counter(award.payouts) for award in found), Counter()) == money
    assert money.total() + kept_cents(night) == night.pot_cents
    assert [award.prize for award in found] == sorted(award.prize for award in found)
    listed = night.rules.own_prizes
    for end in range(1, len(listed)):
        fewer = replace(evening[0], rules=replace(night.rules, own_prizes=listed[:end]))
        assert winners(settled(fewer, *evening[1:])).items() <= won.items()

    for key in [award.prize for award in found if not award.earned]:
        if awards(night)[key].tied[1:]:
            night = split(night, key)
    assert all(winners(night)[key] == players for key, players in won.items() if players)
    if night.rules.one_prize_each:
        holders = [player for award in awards(night).values() for player in award.winners]
        assert len(holders) == len(set(holders))

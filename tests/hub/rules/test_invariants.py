"""Whatever the switches, and whatever people do in whatever order, these hold."""

import json
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bunco_hub.devices.views import room_view
from bunco_hub.rules import CLASSIC, OVIEDO, Refused, record
from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.awards import awards, kept_cents
from bunco_hub.rules.prizes.cards import standings
from bunco_hub.rules.room.seating import after_moves
from bunco_protocol import View
from tests.hub.party import Party
from tests.hub.rules.strategies import house_rules

any_rules = st.sampled_from([OVIEDO, CLASSIC]) | house_rules()
seeds = st.integers(0, 2**32)


def throw(chance):
    return (
        tuple(chance.choices(range(1, 7), k=3))
        if chance.random() < 0.9
        else (chance.randint(1, 6),) * 3
    )


def play_on(party, chance):
    """The next thing that would happen by the book."""
    night = party.night
    if night.stage == "warm_up":
        party.do(ev.Opened())
    elif night.paused:
        party.do(ev.Paused(paused=False))
    elif night.stage == "seated" or (night.stage == "playing" and party.game().done):
        party.wait(6)
        if party.night.stage == night.stage:
            party.ring(after_s=0)
    elif night.stage in ("playing", "rung"):
        table = chance.choice([t for t, game in enumerate(night.round.games) if not game.done])
        if night.stage == "rung" and not party.game(table).heard and chance.random() < 0.7:
            party.hear(table)
        else:
            seen = chance.choice([party.game(table).lamp] * 3 + [None, chance.randrange(4)])
            party.at(table, ev.Rolled, dice=throw(chance), seen_from=seen)


def meddle(party, chance):
    night = party.night
    player = f"P{chance.randint(1, len(night.players) + 3)}"
    table, chair = chance.randrange(len(night.round.games)), chance.randrange(4)
    number = chance.randint(1, len(night.rounds))
    old = chance.randrange(len(night.rounds[number - 1].games))
    mark = chance.choice([m.n for m in night.game(number, old).marks] or [None])
    prize = chance.choice(night.rules.prizes or ["games"])
    chance.choice(
        [
            lambda: party.do(ev.CheckedIn(player=player, name=player)),
            lambda: party.do(ev.Left(player=player)),
            lambda: party.do(ev.Left(player=player)),
            lambda: party.do(ev.ChairFixed(player=player)),
            lambda: party.do(ev.TablesSet(tables=night.tables + chance.choice([-1, 1]))),
            lambda: party.do(ev.Swapped(round=number, one=(old, chair), other=(0, 1))),
            lambda: party.do(ev.PodOnPaper(pod=1, on_paper=chance.random() < 0.6)),
            lambda: party.do(ev.LengthSet(rounds=len(night.played) + chance.randint(0, 3))),
            lambda: party.do(ev.Paused()),
            lambda: party.do(ev.RulesChosen(rules=CLASSIC)),
            lambda: party.do(ev.TokenConfirmed(player=player)),
            lambda: party.do(ev.TieSettled(prize=prize, how="roll_off")),
            lambda: party.do(ev.RolledOff(prize=prize, player=player, face=chair + 1)),
            lambda: night.played and party.do(after_moves(night)),
            lambda: night.last_ring and party.take_back(),
            lambda: party.hub.act(party.hub.drawn_seats()),
            party.ring,
            lambda: party.at(table, ev.Undone),
            lambda: party.at(table, ev.ThrowRefused, reason="snatched", seen_from=chair),
            lambda: party.at(table, ev.Rolled, dice=throw(chance), seen_from=chair, placed=True),
            lambda: accept_any_shift(party, table),
            lambda: party.correct(old, ev.Entered, number, throw=mark or 0),
            lambda: party.correct(old, ev.SightingsUsed, number, used=chair < 2),
            lambda: party.at(table, ev.TableFinished),
            lambda: party.at(table, ev.TurnClaimed, chair=chair),
            lambda: party.at(table, ev.RollClaimed, chair=chair),
            lambda: party.at(old, ev.Rolled, round=number, phase="playing", dice=throw(chance)),
            lambda: party.at(old, ev.RollClaimed, round=number, phase="playing", chair=chair),
            lambda: party.correct(old, ev.Struck, number, roll=mark or 0),
            lambda: party.correct(old, ev.Changed, number, roll=mark or 0, dice=throw(chance)),
            lambda: party.correct(old, ev.Inserted, number, before=mark, dice=throw(chance)),
            lambda: party.correct(old, ev.ResultSet, number, winners=chair % 2, token=chair),
            lambda: party.correct(old, ev.Closed, number),
            lambda: party.correct(old, ev.Reopened, number),
        ]
    )()


def accept_any_shift(party, table):
    party.at(table, ev.RollClaimed, chair=1)
    if offer := party.night.last_game(table).offer:
        party.at(table, ev.ShiftAccepted, offer=offer.shift.n)


def check_seats(night):
    seated = [p for seats in night.round.seating for p in seats if p]
    assert len(seated) == len(set(seated))
    for seats in night.round.seating:
        assert (seats[0] or seats[2]) and (seats[1] or seats[3])
    if not night.round.started:
        assert set(seated) <= set(night.here)
        assert len(seated) == min(len(night.here), 4 * len(night.round.games))


def check_the_whole(party):
    night = party.night
    paid = sum(cents for award in awards(night).values() for cents in award.payouts.values())
    unwon = sum(award.cents for award in awards(night).values() if not award.winners)
    assert night.rules.one_prize_each or not unwon
    assert paid + unwon == night.pot_cents - len(night.players) * night.rules.kept_cents
    assert night.stage != "over" or paid + kept_cents(night) == night.pot_cents
    assert party.store.night(party.hub.night_id) == night
    assert night.token == night.with_token_found().token
    assert json.loads(json.dumps(record(night)))["rules"] == night.rules.name
    for table in range(len(night.round.games) + 1):
        View(hello="a", hub_start="b", stream="c", **room_view("n", night)(table))


@settings(max_examples=25)
@given(any_rules, st.integers(2, 26), seeds)
@pytest.mark.slow
def test_a_night_by_the_book_ends_with_a_result_for_everyone_in_every_round(rules, players, seed):
    party, chance = Party(players, rules), random.Random(seed)
    party.do(ev.LengthSet(rounds=4))
    while party.night.stage != "over":
        play_on(party, chance)
        check_seats(party.night)
    assert {card.wins + card.losses for card in standings(party.night)} == {4}
    check_the_whole(party)


@settings(max_examples=80)
@given(any_rules, st.integers(2, 26), seeds)
@pytest.mark.slow
def test_no_meddling_breaks_a_night(rules, players, seed):
    party, chance = Party(players, rules, opened=False), random.Random(seed)
    meddling = chance.choice([0.1, 0.3, 0.6])
    for _ in range(300):
        with suppress(Refused):
            (meddle if chance.random() < meddling else play_on)(party, chance)
        if not party.night.rounds:  # all but one left before the opening
            late = [ev.CheckedIn(player=f"L{n}", name=f"L{n}") for n in range(2)]
            party.do(*late)
            party.do(party.hub.drawn_seats())
        check_seats(party.night)
    check_the_whole(party)


@given(house_rules(), st.integers(2, 40), st.lists(st.integers(0, 1), min_size=10, max_size=10))
def test_whoever_has_a_fixed_chair_keeps_it_unless_ghosts_must_be_parted(rules, players, winners):
    party = Party(players, rules, bell_rings_itself=False, goal=21, at_bell="finish_turn", sets=2)
    before = party.night.round.places
    party.play_round(*winners)
    check_seats(party.night)
    if players % 4 in (0, 3):
        for player in set(rules.fixed_chairs) & set(before):
            assert party.night.round.places[player] == before[player]

"""Before an action changes what it does not name, the page asks. Then it offers to undo."""

import re
from dataclasses import replace

import pytest

from bunco_hub.rules import events as ev
from bunco_hub.rules import record
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.prizes.cards import card
from tests.hub.taps import tap, undo
from tests.hub.web.hostess.screen import Screen
from tests.hub.web.looks import words
from tests.hub.web.nights import check_in, finish_round, ring, roll, seat, start
from tests.hub.web.scores.stories import dice, first_round, roll_path, short_night


@pytest.fixture
def she(hostess):
    return Screen(hostess)


def drawn(hub, *args, **switches):
    check_in(hub, *args, **switches)
    hub.act(hub.drawn_seats())


def on_paper(hub, clock, rounds, of):
    """Pod 2 has May, Nell, Opal, Pat and eight more."""
    seat(hub, 24, pod_tables=3)
    hub.act(ev.PodOnPaper(pod=1), ev.LengthSet(rounds=of))
    for _ in range(rounds):
        ring(hub, clock)
        finish_round(hub, clock)


def notices(hostess, guest):
    """What follows "Not final:" on Prizes, Results, its group text and the board, but for ties."""
    pages = hostess.get("/hostess/prizes"), hostess.get("/player/results"), guest.get("/")
    found = [part.split(".")[0] for page in pages for part in words(page).split("Not final: ")[1:]]
    assert len(found) in (0, 4) and len(set(found)) <= 1
    return re.sub(r"(; )?\d+ ties? still to settle", "", "".join(found[:1]))


def test_checking_one_of_13_out_names_who_moves_and_can_be_undone(she, hub):
    drawn(hub, 13)
    before = hub.night
    she.open("/hostess/player?player=p0").tap("She is not here")
    question = she.text
    assert hub.night == before
    she.agree()
    moved = [p for p, at in hub.night.round.places.items() if at != before.round.places[p]]
    assert moved and all(f"{before.name(player)} moves to" in question for player in moved)
    assert "The pot goes from $65 to $60" in she.text
    she.tap("Undo that")
    assert hub.night == before == hub.store.night(hub.night_id)


def test_an_answer_does_not_stand_for_more_than_was_asked(she, hub, clock):
    start(hub, clock)
    she.open().tap("Take back the ring")
    roll(hub, 1, "111")
    assert "Eve loses 1 Bunko" in she.agree().text and hub.night.stage == "playing"
    she.agree()
    assert hub.night.stage == "seated"


def test_undo_keeps_play_at_other_tables_and_at_its_own(she, hub, clock):
    start(hub, clock)
    roll(hub, 1, "134")
    she.open("/hostess/rounds/1/1").tap("Strike roll 1")
    roll(hub, 0, "222")
    she.tap("Undo that")
    assert [game.points for game in hub.night.round.games] == [(5, 0), (1, 0)]
    assert hub.night.token_holder == "p0"
    she.tap("Strike roll 1")
    roll(hub, 1, "114")
    she.tap("Undo that")
    assert hub.night.game(1, 1).points == (3, 0) and "Undo that" not in she.offers


def test_trays_play_on_after_a_take_back_is_undone(room):
    party, _, head, low = room
    low.do("roll", dice=[1, 3, 4])
    change = tap(party.hub, ev.RingTakenBack(ring=party.night.last_ring))
    undo(party.hub, change)
    low.do("roll", dice=[1, 1, 4])
    head.do("roll", dice=[1, 3, 4])
    assert (party.game(0).points, party.game(1).points) == ((1, 0), (3, 0))


def test_a_paid_player_who_never_played_is_owed_a_refund(she, hub):
    check_in(hub)
    hub.act(ev.Paid(player="p0"))
    assert "give her $5 back" in she.open("/hostess/check-in").tap("Ann").text


def test_a_latecomer_is_one_tap_and_the_pot_is_named(she, hub, clock):
    start(hub, clock, 7)
    she.open("/hostess/check-in").tap("Add", name="Zoe")
    assert "The pot goes from $35 to $40" in she.text and hub.night.pot_cents == 4000


def test_one_who_comes_in_the_last_round_is_in_the_pot_only_if_play_goes_on(she, hub, clock):
    start(hub, clock, 7, sets=1, targets=(1,))
    assert "not in the pot" in she.open("/hostess/check-in").tap("Add", name="Zoe").text
    finish_round(hub, clock)
    assert hub.night.pot_cents == 3500 and "Zoe" not in record(hub.night)["players"]
    assert "The pot goes from $35 to $40" in she.open().tap("One more set").text
    she.agree()
    assert len(hub.night.round.places) == 8


def test_one_who_left_in_a_round_that_is_taken_back_leaves_the_pot(she, hub, clock):
    start(hub, clock)
    hub.act(ev.Paid(player="p0"), ev.Left(player="p0"))
    assert "Ann does not play, and has paid" in she.open().tap("Take back the ring").text
    she.agree()
    assert hub.night.pot_cents == 3500


def test_finishing_in_a_pause_leaves_no_banner(she, guest, hub, clock):
    first_round(hub, clock)
    she.open().tap("Pause").tap("Finish now").agree()
    assert hub.night.stage == "over" and "Paused" not in words(guest.get("/"))


def test_a_correction_after_the_token_is_confirmed_asks_again(she, hostess, guest, hub, clock):
    first_round(hub, clock, sets=1, targets=(1,))
    hub.act(ev.TokenConfirmed(player="p0"))
    she.open(roll_path(hub, 1, 1, 1)).tap("Save", **dice("222"))
    assert "asked again who has Traveling" in she.text
    she.agree()
    assert notices(hostess, guest) == "who has Traveling is in doubt"
    assert "the rolls give it to Eve" in she.open("/hostess/prizes").text
    she.tap("Yes, that is right")
    assert hub.night.token_holder == "p0" and not notices(hostess, guest)


def test_a_revealed_prize_moves_only_after_she_is_told_to_whom(she, hub, clock):
    short_night(hub, clock)
    hub.act(ev.Revealed(prizes=("buncos",)))
    she.open("/hostess/rounds/1/1").tap("Save the result", buncos_1=2)
    assert "Bunkos changes from Ann ($10) to Fay ($10)" in she.text


def test_a_house_rule_keeps_paper_pods_and_typed_amounts(hub):
    drawn(hub, 24, pod_tables=3)
    hub.act(ev.PodOnPaper(pod=1), ev.AmountsSet(cents=(6000, 3000, 2000, 1000)))
    hub.act(ev.RulesChosen(rules=replace(hub.night.rules, triple_points=6)))
    assert hub.night.round.games[3].on_paper and awards(hub.night)["games"].cents == 6000


def test_a_name_taken_off_the_fixed_chairs_moves_again(hub):
    check_in(hub, fixed_chairs=("Ann",))
    hub.act(ev.ChairFixed(player="p2"))
    hub.act(ev.RulesChosen(rules=replace(hub.night.rules, fixed_chairs=("Bea",))))
    assert [p.name for p in hub.night.players.values() if p.fixed] == ["Bea", "Cora"]


def test_finished_games_stand_when_their_pod_goes_on_paper(she, hub, clock):
    start(hub, clock, 24, pod_tables=3)
    hub.act(ev.ResultSet(round=1, table=3, winners=0, buncos=(1, 0, 0, 0)))
    roll(hub, 4, "111")
    assert "Ann 1 loses 1 Bunko" in she.open("/hostess/seats").tap("Pod 2 on paper").text
    she.agree()
    may = card(hub.night, "p12")
    assert (may.wins, may.buncos, may.to_type, hub.night.game(1, 4).on_paper) == (1, 1, False, True)


def test_untyped_cards_are_not_final_anywhere(hostess, guest, hub, clock):
    on_paper(hub, clock, 1, of=1)
    assert "12 paper cards still to type in" in notices(hostess, guest)
    assert "May: 0 wins" not in words(hostess.get("/player/results"))


def test_an_undrawn_draw_and_a_flagged_round_are_not_final(hostess, guest, hub, clock):
    first_round(hub, clock, sets=1, targets=(1,), prizes=("games", "draw"))
    hub.act(ev.Struck(round=1, table=1, roll=hub.night.game(1, 1).marks[0].n))
    expected = "1 round may have the wrong winners; no winner yet for Lucky draw"
    assert notices(hostess, guest) == expected


def test_cards_typed_before_the_last_round_are_flagged(she, hostess, guest, hub, clock):
    on_paper(hub, clock, 3, of=4)
    hub.act(
        *(ev.CardTyped(player=f"p{n}", wins=1 + n % 2, losses=2 - n % 2) for n in range(12, 24))
    )
    assert "Every card is in" in she.open("/hostess/paper-cards").text
    ring(hub, clock)
    finish_round(hub, clock)
    assert "Every card is in" not in she.open("/hostess/paper-cards").text
    assert "12 paper cards short of rounds" in notices(hostess, guest)


def test_a_card_with_rounds_missing_is_queried_and_cannot_take_loser(she, hub, clock):
    on_paper(hub, clock, 3, of=3)
    she.open("/hostess/paper-cards").tap("Save May's card", wins=0, losses=1)
    assert "May's card has 1 of 3 rounds" in she.text and not hub.night.typed_cards
    she.agree()
    assert "p12" in hub.night.typed_cards and "p12" not in awards(hub.night)["loser"].tied


def test_more_winners_than_the_games_had_are_queried(she, hub, clock):
    on_paper(hub, clock, 1, of=1)
    hub.act(*(ev.CardTyped(player=f"p{n}", wins=1) for n in range(13, 19)))
    she.open("/hostess/paper-cards").tap("Save May's card", wins=1)
    assert "7 wins on paper, where 6 is the most" in she.text


def test_losses_follow_a_change_to_the_wins(she, hub, clock):
    on_paper(hub, clock, 3, of=3)
    she.open("/hostess/paper-cards").tap("Save May's card", wins=2).tap("Save May's card", wins=1)
    assert (card(hub.night, "p12").wins, card(hub.night, "p12").losses) == (1, 2)

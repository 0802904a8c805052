"""A table's winners, each Bunco and the token are separate facts."""

import pytest

from bunco_hub.rules import CLASSIC
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.prizes.cards import card
from tests.hub.web.hostess.screen import Screen
from tests.hub.web.looks import words
from tests.hub.web.nights import finish_round, ring, roll, start
from tests.hub.web.scores.stories import dice

EVE, GAIL, IRIS = "p4", "p6", "p8"


@pytest.fixture
def she(hostess):
    return Screen(hostess)


@pytest.fixture
def at(guest, hub, access):
    return lambda table: Screen(guest).open(access.table_path(hub.night_id, table))


@pytest.fixture
def reporting(at):
    return lambda table: at(table).tap("Report only the winners")


def buncos(hub, player=EVE):
    return card(hub.night, player).buncos


def test_the_hub_waits_for_a_table_that_has_gone_over_to_winners_only(at, she, hub, clock):
    start(hub, clock, 12)
    at(1).tap("Tap in every roll").tap("One 1").tap("No ones").tap("Report only the winners")
    ring(hub, clock)
    clock.advance(60)
    hub.tick()
    assert not hub.night.game(1, 1).done and "To report" in she.open().text
    at(1).tap("Fay and Hope won").agree()
    assert hub.night.game(1, 1).winners == 1


def test_a_roll_ends_reporting_only_the_winners(reporting, hub, clock):
    start(hub, clock)
    reporting(1)
    assert hub.night.winners_only == {1}
    roll(hub, 1, "134")
    assert not hub.night.winners_only


def test_the_head_tables_phone_cannot_take_back_a_start_that_others_have_rolled_in(
    reporting, hub, clock
):
    start(hub, clock)
    roll(hub, 1, "111", "134")
    assert "↶ Take back the ring" not in reporting(0).offers


def test_taking_back_the_closing_ring_keeps_what_was_reported(reporting, she, hub, clock):
    start(hub, clock)
    ring(hub, clock)
    one = reporting(1).tap("A Bunko for Eve").tap("A Bunko for Eve").tap("Gail took Traveling")
    one.tap("Eve and Gail won")
    she.open().tap("Take back the ring")
    assert "the win for Eve and Gail is withdrawn" in she.text
    she.agree()
    assert (hub.night.stage, buncos(hub), hub.night.token_holder) == ("playing", 2, GAIL)


def test_a_bunco_outlives_a_pause_a_changed_result_and_a_close(reporting, at, she, hub, clock):
    start(hub, clock)
    reporting(1).tap("A Bunko for Eve")
    hub.act(ev.Paused(), ev.Paused(paused=False))
    assert "Eve 1 Bunko" in at(1).tap("Eve and Gail won").tap("↶ Change our result").text
    she.open("/hostess/rounds/1/1?typing=1").tap("Fay and Hope won")
    assert (buncos(hub), hub.night.game(1, 1).winners) == (1, 1)
    at(1).tap("One Bunko fewer for Eve")
    assert (buncos(hub), hub.night.game(1, 1).winners) == (0, 1)


def test_a_reported_bunco_takes_the_token_where_a_rolled_one_would(reporting, at, hub, clock):
    start(hub, clock, 12, CLASSIC)
    reporting(1).tap("A Bunco for Eve")
    reporting(2).tap("A Bunco for Iris")
    assert hub.night.token_holder == IRIS
    at(2).tap("One Bunco fewer for Iris")
    assert hub.night.token_holder == EVE


def test_changing_one_tables_winners_leaves_the_token_alone(she, hub, clock):
    start(hub, clock, 12, sets=1, targets=(1,))
    results = [
        ev.ResultSet(round=1, table=1, winners=0, buncos=(2, 0, 0, 0), token=2),
        ev.ResultSet(round=1, table=2, winners=0, token=0),
    ]
    hub.act(*results)
    finish_round(hub, clock)
    hub.act(ev.TokenConfirmed(player=IRIS), ev.Revealed(prizes=("traveling",)))
    she.open("/hostess/rounds/1/1").tap("Save the result", winners=1)
    assert "Traveling" not in she.text
    she.agree()
    assert (hub.night.game(1, 1).winners, buncos(hub)) == (1, 2)
    assert awards(hub.night)["traveling"].payouts == {IRIS: 1500} and hub.night.token_settled


def test_withdrawing_a_result_keeps_its_buncos_and_can_be_undone(reporting, she, hub, clock):
    start(hub, clock)
    reporting(1).tap("A Bunko for Eve").tap("Eve and Gail won")
    before = hub.night
    she.open("/hostess/rounds/1/1").tap("Withdraw that")
    assert "the win for Eve and Gail is withdrawn" in she.text
    assert "reported a Bunko for Eve" in she.text
    assert (hub.night.game(1, 1).winners, buncos(hub)) == (None, 1)
    she.tap("Undo that")
    assert hub.night == before


def test_an_added_bunco_goes_on_her_card_beside_a_reported_one(reporting, she, hub, clock):
    start(hub, clock)
    reporting(1).tap("A Bunko for Eve").tap("Eve and Gail won")
    she.open("/hostess/rounds/1/1/rolls/new").tap("Add it", chair=0, **dice("111"))
    assert "Eve gains 1 Bunko" in she.text
    assert buncos(hub) == 2


def test_a_late_bunco_that_was_also_typed_counts_once(room):
    party, _, _, low = room
    low.note("roll", dice=[1, 1, 1])
    party.correct(1, ev.ResultSet, winners=0, buncos=(1, 0, 0, 0))
    low.resend()
    party.correct(1, ev.Reopened)
    assert party.game(1).points == (21, 0) and party.card("P5").buncos == 1


def test_nobody_is_told_to_roll_at_a_paused_or_winners_only_table(reporting, guest, hub, clock):
    start(hub, clock)
    reporting(1)
    eve, ann = (f"/player/card/{player}" for player in (EVE, "p0"))
    assert "Your roll" in words(guest.get(ann)) and "Your roll" not in words(guest.get(eve))
    assert 'class="points"' not in guest.get(eve).text and "Eve rolls" not in words(guest.get("/"))
    hub.act(ev.Paused())
    assert "Your roll" not in words(guest.get(ann)) and "Ann rolls" not in words(guest.get("/"))


def test_a_phone_offers_no_undo_that_cannot_work(at, hub, clock):
    start(hub, clock)
    head = at(0).tap("+1 for Us").tap("↶ Undo the last roll")
    assert not [label for label in head.offers if "↶" in label]
    roll(hub, 1, "134", "345")
    ring(hub, clock)
    hub.act(ev.BellHeard(**saw(hub.night, 1)))
    finish_round(hub, clock)
    assert "↶ Undo the last roll" in at(1).offers and "Ring to start the round" not in at(0).offers
    clock.advance(61)
    assert "↶ Undo the last roll" not in at(1).offers and "Ring to start the round" in at(0).offers


def test_a_phones_undo_strikes_the_roll_that_it_shows(at, hub, clock):
    start(hub, clock)
    at(1).tap("+2 for Us")
    hub.act(ev.Rolled(**saw(hub.night, 1), dice=(1, 3, 4), after=0))
    at(1).tap("↶ Undo the last roll")
    assert (hub.night.game(1, 1).points, hub.night.game(1, 1).late_rolls) == ((0, 0), 1)

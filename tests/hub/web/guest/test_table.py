import random
import re

import pytest

from bunco_hub.rules import CLASSIC
from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.cards import card
from tests.hub.web.looks import words
from tests.hub.web.nights import check_in, finish_round, ring, seat, start
from tests.hub.web.scores.stories import tap


@pytest.fixture
def table(guest, hub, access):
    class Table:
        """A phone at a table. It sends what the page that it last loaded would send."""

        def __init__(self, position, only_winners=False):
            self.path = access.table_path(hub.night_id, position)
            if only_winners or position not in hub.night.pads:
                self.send("way", {"way": "winners" if only_winners else "rolls"})

        def look(self):
            return words(guest.get(self.path))

        def fields(self, tap):
            html = guest.get(self.path).text
            form = re.search(rf'<form[^>]*action="{self.path}/{tap}.*?</form>', html, re.S)[0]
            return dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form))

        def send(self, tap, fields):
            return guest.post(f"{self.path}/{tap}", data=fields)

        def tap(self, tap, **more):
            return self.send(tap, {**self.fields(tap), **more})

        def rolls(self, *rolls):
            for roll in rolls:
                assert self.tap("roll", roll=roll).status_code == 200

    return Table


def test_a_tap_is_a_roll_and_undo_takes_it_back(table, hub, clock):
    start(hub, clock)
    one = table(1)
    one.rolls("one", "two", "three-2", "miss", "three-1")
    assert hub.night.game(1, 1).points == (8, 21) and hub.night.token_holder == "p4"
    assert "Fay : Bunko! Fay rolls" in one.look()
    one.tap("undo")
    assert hub.night.game(1, 1).points == (8, 0)


def test_where_three_ones_wipe_out_their_key_promises_no_bunco(table, hub, clock):
    start(hub, clock, wipe_out_face=1, wipe_out_on_target=True)
    assert "Two Wipe-out" in table(1).look()
    finish_round(hub, clock)
    ring(hub, clock)
    assert "Two Bunko!" in table(1).look()


def test_the_last_ring_is_not_offered_back_once_the_prizes_have_begun(table, hub, clock):
    start(hub, clock, sets=1, targets=(1,))
    table(0).rolls("three-1")
    finish_round(hub, clock)
    assert "Take back the ring" in table(0).look()
    hub.act(ev.Revealed(prizes=("games",)))
    assert "Take back the ring" not in table(0).look()


def test_faces_that_nobody_tapped_are_shown_blank(table, guest, hub, clock):
    start(hub, clock)
    table(1).rolls("one")
    assert 'aria-label="1, other, other"' in guest.get("/").text


@pytest.mark.parametrize(("tap", "points"), [("roll", 3), ("undo", 1)])
def test_a_tap_sent_twice_or_from_two_phones_counts_once(tap, points, table, hub, clock):
    start(hub, clock)
    one = table(1)
    one.rolls("one", "one")
    mine, hers = ({**one.fields(tap), "roll": "one"} for _ in range(2))
    assert [one.send(tap, fields).status_code for fields in (mine, mine, hers)] == [200, 200, 409]
    assert hub.night.game(1, 1).points == (points, 0)


def test_the_wrong_player_is_put_right(table, hub, clock):
    start(hub, clock)
    one = table(1)
    one.tap("turn", chair=3)
    one.rolls("two")
    assert hub.night.game(1, 1).points == (0, 2)
    one.tap("turn", chair=2, last="yes")
    assert hub.night.game(1, 1).points == (2, 0)


def test_a_ghosts_partner_is_told_to_roll_for_it(table, hub, clock):
    start(hub, clock, 7)
    table(1).rolls("miss", "miss", "miss")
    assert "Fay rolls for the ghost" in table(1).look()


def test_the_roll_in_hand_at_the_bell_counts_and_a_slip_there_can_be_undone(
    table, guest, hub, clock
):
    start(hub, clock)
    head, one = table(0), table(1)
    head.rolls("three-1")
    one.rolls("one", "miss")
    head.tap("bell")
    assert "Was Fay already rolling?" in one.look()
    one.rolls("miss")
    assert "Eve and Gail won, 1 to 0. The moves Eve : Go to Head Table" in one.look()
    question = one.tap("undo")
    assert "Everyone goes back to her chair" in words(question)
    tap(guest, question, "Yes, go ahead")
    one.rolls("two")
    assert "Fay finishes her turn" in one.look()
    one.rolls("miss")
    assert hub.night.game(1, 1).winners == 1 and hub.night.stage == "seated"


def test_a_level_table_plays_sudden_death(table, hub, clock):
    start(hub, clock)
    ring(hub, clock)
    one = table(1)
    one.tap("roll")  # nobody was rolling
    assert "Tied! First to score wins" in one.look()
    one.rolls("miss", "one")
    assert hub.night.game(1, 1).winners == 1


def test_only_the_head_table_rings_and_it_can_take_a_ring_back(table, hub, clock):
    seat(hub)
    head = table(0)
    bell = head.fields("bell")
    assert "Only the Head Table" in words(table(1).send("bell", bell))
    head.send("bell", bell)
    clock.advance(10)
    assert head.send("bell", {**bell, "request": "another"}).status_code == 409
    head.rolls("one")
    head.tap("bell")
    assert hub.night.stage == "rung" and "Take back the ring" in head.look()
    head.tap("undo")
    assert hub.night.stage == "playing" and hub.night.game(1, 0).points == (1, 0)


def test_a_night_with_no_pi_is_played_by_reporting_winners(table, hub, clock):
    seat(hub, 8, CLASSIC, sets=1)
    head, low = table(0, only_winners=True), table(1, only_winners=True)
    for _ in range(6):
        for _ in ("start", "end"):
            clock.advance(60)
            head.tap("bell")
        head.tap("result", winners=0)
        low.tap("bunco", chair=1)
        low.tap("result", winners=1)
    cards = [card(hub.night, player) for player in hub.night.players]
    assert hub.night.stage == "over" and "That was the last round" in low.look()
    assert (sum(c.wins for c in cards), sum(c.buncos for c in cards)) == (24, 6)
    assert hub.night.token_holder == hub.night.game(6, 1).seats[1]


def test_a_result_that_names_no_winners_is_refused(table, hub, clock):
    start(hub, clock, 8, CLASSIC)
    assert table(1, only_winners=True).tap("result").status_code == 409
    assert not hub.night.game(1, 1).done


def test_a_table_may_change_its_own_result_but_not_the_hostesss(table, hub, clock):
    start(hub, clock)
    one = table(1, only_winners=True)
    report = {**one.fields("result"), "winners": 0}
    one.send("result", report)
    one.tap("undo")
    assert not hub.night.game(1, 1).done
    hub.act(ev.ResultSet(round=1, table=1, winners=1))
    assert "Change our result" not in one.look()
    assert "no longer be undone" in one.send("undo", {"what": "Change our result"}).text
    assert one.send("result", {**report, "request": "another"}).status_code == 409
    finish_round(hub, clock)
    ring(hub, clock)
    assert one.send("result", {**report, "request": "late"}).status_code == 409
    assert hub.night.game(1, 1).winners == 1 and not hub.night.game(2, 1).done


def test_nothing_counts_in_a_pause(table, hub, clock):
    start(hub, clock)
    fields = {**table(1).fields("roll"), "roll": "one"}
    hub.act(ev.Paused())
    assert "paused" in words(table(1).send("roll", fields)) and "paused" in table(1).look()
    assert hub.night.game(1, 1).points == (0, 0)


@pytest.mark.parametrize(("tap", "field"), [("roll", "roll"), ("turn", "chair")])
def test_a_button_that_the_page_never_had_is_refused(tap, field, table, hub, clock):
    start(hub, clock)
    assert table(1).tap(tap, **{field: "7"}).status_code == 409
    assert hub.night.game(1, 1).marks == ()


def test_a_code_works_for_its_own_table_and_night_alone(table, guest, hub, clock):
    start(hub, clock)
    one = table(1)
    assert guest.get(one.path.replace("/1/", "/0/")).status_code == 403
    check_in(hub)
    assert "not one of tonight's table codes" in one.look()
    assert "not in play" in table(1).look()


def test_a_table_that_closes_still_shows_its_moves(table, hub, clock):
    start(hub, clock, 9)
    hub.act(ev.Left(player="p0"), ev.TablesSet(tables=2))
    finish_round(hub, clock)
    assert "Go to" in table(2).look() and "closed now" in table(2).look()


@pytest.mark.parametrize(
    "switches",
    [
        {},
        {"at_bell": "everyone_rolls", "ties": "one_more_turn", "wipe_out_face": 1},
        {"at_bell": "stop_dead", "bell_rings_itself": True, "token_trigger": "any_triple"},
    ],
)
@pytest.mark.slow
def test_no_muddle_of_taps_leaves_a_table_with_no_way_on(switches, table, guest, hub, clock):
    seat(hub, 6, sets=1, targets=(1, 2), **switches)
    chance, phones = random.Random(4), [table(0), table(1)]
    for step in range(300):
        clock.advance(2)
        phone = chance.choice(phones)
        offered = re.findall(r'action="/table/[^"]+/(\w+)"', guest.get(phone.path).text)
        offered = [tap for tap in offered if tap not in ("way", "revert", "mine")]
        if step > 40:  # a table that has finished would otherwise undo for ever
            offered = [tap for tap in offered if tap != "undo"]
        if offered:
            tap = "roll" if "roll" in offered and chance.random() < 0.6 else chance.choice(offered)
            roll = chance.choice(["miss", "miss", "miss", "one", "two", "three-1", "three-2"])
            answer = phone.tap(tap, roll=roll, chair=chance.randrange(4), ask="")
            assert answer.status_code in (200, 409)
        if hub.night.stage == "over":
            return
    pytest.fail(f"stuck in round {hub.night.round.number}")

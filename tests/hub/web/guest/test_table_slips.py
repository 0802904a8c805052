"""Slips on a table's phone, put right on that phone."""

import re
from html import unescape

import pytest

from tests.hub.web.looks import words
from tests.hub.web.nights import ring, seat, start


@pytest.fixture
def at(guest, hub, access):
    class Phone:
        def __init__(self, table):
            self.path = access.table_path(hub.night_id, table)
            if table not in hub.night.pads:
                self.tap("Tap in every roll")

        def look(self):
            return words(guest.get(self.path))

        def finger_on(self, label, page=None):
            """Gives the tap, to make now or later."""
            forms = re.findall(r"<form.*?</form>", (page or guest.get(self.path)).text, re.S)
            form = next(form for form in forms if label in form)
            action = re.search(r'action="([^"]+)"', form)[1]
            hidden = re.findall(r'type="hidden" name="([\w-]+)" value="([^"]*)"', form)
            fields = {name: unescape(value) for name, value in hidden}
            return lambda **more: guest.post(action, data=fields | more)

        def tap(self, label, **more):
            answer = self.finger_on(label)(**more)
            return self.finger_on("go ahead", answer)() if "go ahead" in answer.text else answer

        def rolls(self, *rolls):
            for roll in rolls:
                self.tap("Three alike", roll=roll)

    return Phone


@pytest.mark.parametrize("table", [0, 1], ids=["it ends the Head Table's game", "another table"])
def test_after_a_forgotten_miss_her_whole_turn_is_offered(table, at, hub, clock):
    start(hub, clock)
    phone, turn = at(table), ["two", "three-1", "one"][: 2 + table]
    phone.rolls("miss", "miss", *turn)
    phone.tap("The last roll was thrown by", chair=3)
    assert f"Then her team has {23 + table}, and the others 0" in phone.look()
    phone.tap("the whole turn was hers")
    game = hub.night.game(1, table)
    assert (game.points, game.buncos) == ((0, 23 + table), (0, 0, 0, 1))
    assert "whole turn" not in phone.look()


def test_the_turns_before_hers_stay_as_they_were(at, hub, clock):
    start(hub, clock)
    at(1).rolls("one", "miss", "miss", "two", "one")
    at(1).tap("The last roll was thrown by", chair=3)
    at(1).tap("the whole turn was hers")
    assert hub.night.game(1, 1).points == (1, 3)
    at(1).tap("give the rolls back")
    assert hub.night.game(1, 1).points == (3, 1)


def report_in_turn(at, hub, clock, tables):
    start(hub, clock)
    ring(hub, clock)
    for table in tables:
        at(table).tap("Report only the winners")
        at(table).tap("who won?", winners=0)
    assert hub.night.stage == "seated"


@pytest.mark.parametrize("tables", [(0, 1), (1, 0)])
def test_the_last_table_to_report_can_change_its_winners(tables, at, hub, clock):
    report_in_turn(at, hub, clock, tables)
    at(tables[1]).tap("Change our result")
    assert hub.night.stage == "rung"
    at(tables[1]).tap("who won?", winners=1)
    assert [hub.night.game(1, table).winners for table in tables] == [0, 1]


def test_but_not_once_the_room_has_settled(at, hub, clock):
    report_in_turn(at, hub, clock, (0, 1))
    tap = at(1).finger_on("Change our result")
    clock.advance(61)
    assert "tell the hostess" in at(1).look() and tap().status_code == 409
    assert hub.night.game(1, 1).winners == 0


@pytest.mark.parametrize("rings", [1, 2], ids=["opening", "closing"])
def test_a_tap_on_its_way_counts_when_the_head_table_takes_back_a_ring(rings, at, hub, clock):
    seat(hub)
    for _ in range(rings):
        ring(hub, clock)
    on_its_way = at(1).finger_on("Three alike")
    at(0).tap("Take back the ring")
    assert "/revert" not in at(0).finger_on("Report only")().text
    on_its_way(roll="three-1")
    assert (hub.night.stage, hub.night.game(1, 1).points) == ("playing", (21, 0))


def test_undo_takes_back_only_what_its_button_named(at, hub, clock):
    start(hub, clock)
    at(0).rolls("one")
    tap = at(0).finger_on("Undo the last roll")
    ring(hub, clock)
    assert tap().status_code == 409 and hub.night.stage == "rung"

"""Mistakes mended with the table's own buttons, scored by the real hub."""

import random

import pytest

from bunco_device.play.table import Table
from bunco_device.storage.outbox import Outbox
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.store import Store
from bunco_protocol import Channel, Knock, topic
from bunco_protocol.topics import split_topic

MISS = (2, 3, 4)


class Evening:
    """Two tables in round 1, on ones."""

    def __init__(self):
        self.now = 0.0
        self.hub = Hub(Store(None), lambda: self.now, random.Random(1))
        self.offline = set()
        self.outboxes = [Outbox(None), Outbox(None)]
        self.tables = {}
        self._messages = []
        self.hub.send = lambda *message: self._messages.append(message)
        self.hub.new_night(OVIEDO)
        self.hub.act(*(ev.CheckedIn(player=str(n), name=f"P{n}") for n in range(8)))
        self.hub.act(self.hub.drawn_seats())
        for table in (0, 1):
            self.hub.devices.knock(Knock(tray=str(table), secret="0" * 32), local=True)
            self.plug_in(table)
        self.hub.act(ev.Opened())
        self.wait(1)
        self.press(0, "bell")
        self.wait(4)

    def plug_in(self, table):
        def send(payload):
            self._messages.append((topic(str(table), Channel.REPORT), payload))

        self.tables[table] = Table(self.outboxes[table], lambda: self.now, send)
        self.wait(0.1)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            self.hub.tick()
            for table in self.tables.values():
                table.step()
            while self._messages:
                name, payload = self._messages.pop(0)
                tray, channel = split_topic(name)
                if int(tray) in self.offline:
                    continue
                if channel == Channel.REPORT:
                    self.hub.receive(name, payload)
                else:
                    self.tables[int(tray)].receive(payload)
                    self.tables[int(tray)].step()

    def roll(self, table, *throws):
        for dice in throws:
            self.tables[table].roll(dice)
            self.wait(2)

    def press(self, table, button, seconds=0.1):
        self.tables[table].edge(button, True)
        self.wait(seconds)
        self.tables[table].edge(button, False)
        self.wait(1.5)

    def points(self, table):
        return self.hub.night.rounds[0].games[table].points

    def lamp(self, table):
        return self.tables[table].show().lamps

    def sign(self, table, chair="A"):
        return self.tables[table].show().signs["ABCD".index(chair)]


@pytest.fixture
def evening():
    evening = Evening()
    for table in (0, 1):
        evening.press(table, "A")
    yield evening
    evening.hub.store.close()


def test_the_wrong_player_rolls_and_claims_it(evening):
    evening.roll(1, (1, 1, 2))
    assert (evening.points(1), evening.lamp(1)) == ((2, 0), "A")
    evening.press(1, "B", 2)
    assert (evening.points(1), evening.lamp(1)) == ((0, 2), "B")


def test_undo_strikes_a_misread_roll(evening):
    evening.roll(1, (1, 2, 3), MISS)
    assert evening.lamp(1) == "B"
    evening.press(1, "undo")
    assert (evening.lamp(1), evening.sign(1)) == ("A", ("① 1-0", "⚀⚁⚂", "ROLL 1"))


def test_an_elbow_hits_the_bell_and_undo_reopens_the_round(evening):
    for table in (0, 1):
        evening.roll(table, (1, 2, 3), MISS)
    evening.press(0, "bell")
    assert evening.tables[1].view.now.round == 2
    evening.press(0, "undo")
    assert (evening.lamp(1), evening.sign(1, "B")) == ("B", ("① 0-1", "ROLL 1"))


def test_a_throw_in_the_air_at_the_bell_counts_and_then_the_moves_show(evening):
    evening.roll(1, (1, 2, 3), MISS)
    evening.roll(0, (1, 1, 1))
    evening.tables[1].dice_out(True)
    evening.press(0, "bell")
    evening.roll(1, (1, 1, 5), MISS)
    evening.wait(3)
    assert evening.points(1) == (1, 2)
    assert evening.sign(1, "B")[1].startswith("HEAD ")


def test_wifi_drops_across_the_bell_and_later_rolls_do_not_count(evening):
    evening.offline.add(1)
    evening.roll(1, (1, 2, 3), MISS)
    evening.roll(0, (1, 1, 1))
    evening.press(0, "bell")
    assert evening.sign(1)[0] == "OFFLINE"
    evening.press(1, "undo", 2)
    evening.roll(1, (1, 1, 1))
    evening.offline.clear()
    evening.wait(3)
    assert evening.points(1) == (1, 0)
    assert evening.tables[1].view.points != (0, 21)
    assert evening.tables[1].view.now.round == 2


def test_the_head_table_rings_offline_and_its_later_practice_does_not_count(evening):
    evening.roll(0, (1, 2, 3), MISS)
    evening.roll(1, (1, 2, 3), MISS)
    evening.offline.add(0)
    evening.wait(8)
    evening.press(0, "bell")
    evening.roll(0, (1, 1, 1))
    evening.offline.clear()
    evening.wait(3)
    assert (evening.points(0), evening.tables[0].view.now.round) == ((1, 0), 2)


def test_a_pulled_plug_comes_back_with_its_score(evening):
    evening.roll(1, (1, 1, 3), MISS)
    evening.plug_in(1)
    evening.wait(5)
    assert (evening.lamp(1), evening.sign(1, "C")) == ("B", ("① 2-0",))


def test_taking_back_an_opening_ring_replays_no_result_and_no_moves(evening):
    for table in (0, 1):
        evening.roll(table, (1, 2, 3), MISS)
    evening.press(0, "bell")
    evening.wait(20)
    seated = [evening.sign(table, chair) for table in (0, 1) for chair in "ABCD"]
    evening.press(0, "bell")
    evening.wait(4)
    assert evening.tables[1].view.now.phase == "playing"
    evening.hub.act(ev.RingTakenBack(ring=evening.hub.night.last_ring))
    evening.wait(0.1)
    assert [evening.sign(table, chair) for table in (0, 1) for chair in "ABCD"] == seated
    assert seated[0][1] == "NEXT 2"


def test_an_undone_bunco_leaves_the_signs_within_a_second(evening):
    evening.tables[1].roll((1, 1, 1))
    evening.wait(0.2)
    assert evening.sign(1, "B") == ("BUNKO", "① 0-21")
    evening.tables[1].edge("undo", True)
    evening.wait(0.1)
    evening.tables[1].edge("undo", False)
    evening.wait(1)
    assert evening.sign(1, "B") == ("① 0-0",)

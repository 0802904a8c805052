"""Mistakes mended with the table's own buttons, scored by the real hub."""

import random

import pytest

from bunco_device.play.refusals import Placed
from bunco_device.play.table import Table
from bunco_device.storage.outbox import Outbox
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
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
            self.tables[table].throws.roll(dice)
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
    evening.tables[1].throws.dice_out(True)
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
    evening.wait(25)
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
    evening.tables[1].throws.roll((1, 1, 1))
    evening.wait(0.2)
    assert evening.sign(1, "B") == ("BUNKO", "① 0-21")
    evening.tables[1].edge("undo", True)
    evening.wait(0.1)
    evening.tables[1].edge("undo", False)
    evening.wait(1)
    assert evening.sign(1, "B") == ("① 0-0",)


def test_a_table_on_paper_says_so(evening):
    evening.hub.act(ev.PodOnPaper(pod=0))
    evening.wait(1)
    assert evening.sign(1) == ("ON PAPER",)


def refuse_and_place(evening, dice):
    evening.tables[1].throws.refuse("snatched")
    evening.wait(1)
    evening.tables[1].throws.place(dice and Placed(dice, None))


def tap_twice(evening, button):
    for _ in range(2):
        for pressed, seconds in ((True, 0.1), (False, 0.4)):
            evening.tables[1].edge(button, pressed)
            evening.wait(seconds)


@pytest.mark.parametrize("placed", [(1, 1, 1), None])
def test_undo_declines_a_refused_throw_and_leaves_the_roll_before_it(evening, placed):
    evening.roll(1, (1, 1, 2))
    refuse_and_place(evening, placed)
    tap_twice(evening, "undo")
    evening.wait(3)
    assert evening.points(1) == (2, 0) and not {"OK? PRESS", "AGAIN"} & set(evening.sign(1))
    evening.press(1, "undo")
    assert evening.points(1) == (0, 0)


def test_a_double_tap_accepts_a_miss_once(evening):
    refuse_and_place(evening, MISS)
    tap_twice(evening, "A")
    assert evening.lamp(1) == "B"


@pytest.mark.parametrize(("button", "points"), [("undo", (0, 3)), ("C", (3, 0))])
def test_a_double_tap_answers_the_offer_of_a_shift_and_does_no_more(evening, button, points):
    evening.roll(1, MISS, (1, 1, 2), (1, 3, 2), MISS)
    evening.press(1, "C", 2)
    assert "TO FIX" in evening.sign(1, "C")
    tap_twice(evening, button)
    rolls = evening.hub.night.last_game(1).score.rolls
    assert (evening.points(1), evening.lamp(1), len(rolls)) == (points, "D", 4)


def test_an_undo_that_the_hub_refuses_is_not_left_looking_done(evening):
    evening.roll(1, (1, 1, 1))
    evening.press(0, "undo")
    assert evening.points(1) == (21, 0)
    evening.tables[0].edge("undo", True)
    evening.wait(0.1)
    evening.tables[0].edge("undo", False)
    evening.wait(0.5)
    assert evening.sign(0) == ("NO UNDO",)


@pytest.mark.parametrize(("dice", "shown"), [((1, 1, 2), "⚀⚀"), (MISS, "MISS"), ((4,) * 3, "⚃⚃⚃")])
def test_a_sign_shows_only_the_known_faces_of_a_tapped_roll(evening, dice, shown):
    evening.hub.act(ev.Rolled(**saw(evening.hub.night, 1), dice=dice, tapped=True))
    evening.wait(1)
    assert shown in evening.sign(1)

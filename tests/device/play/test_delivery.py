"""Nothing lost and nothing twice, whatever the link and the hub do."""

import itertools
import random

from hypothesis import given, settings
from hypothesis import strategies as st

from bunco_device.play.table import Table
from bunco_device.storage.outbox import Outbox
from bunco_protocol import View
from bunco_protocol.report import MAX_EVENTS
from tests.device.stage import ScriptedHub, Stage

THROWS = list(itertools.product(range(1, 7), repeat=3))


def test_an_offline_table_says_so_and_keeps_its_rolls_for_their_own_round(game):
    game.lose_wifi()
    assert (game.signs, game.lamps) == (("OFFLINE",), "")
    game.roll(1, 2, 4)
    assert game.heard() == ["TICK"]
    game.tell(round=2)
    game.regain_wifi()
    game.roll(3, 5, 6)
    assert [(roll.dice, roll.saw.round) for roll in game.hub.log] == [
        ((1, 2, 4), 1),
        ((3, 5, 6), 2),
    ]


def test_a_lost_report_is_sent_again_within_a_second(game):
    game.wifi = False
    game.roll(1, 2, 4)
    game.wifi = True
    game.wait(1)
    assert game.story == [(1, 2, 4)]


def test_a_quiet_table_sends_a_heartbeat_every_two_seconds_and_a_roll_costs_one_report(game):
    game.sent.clear()
    game.wait(20.5)
    game.roll(1, 2, 4)
    assert len(game.sent) == 11


def test_a_clock_that_jumps_ahead_causes_no_storm_and_no_silence(game):
    for jump in (86_400, 200_000):
        game.sent.clear()
        game.now += jump
        game.wifi = False
        game.step()
        assert game.table.online
        game.wifi = True
        game.wait(5)
        assert 2 <= len(game.sent) <= 3


def test_a_pulled_plug_loses_nothing_and_the_last_roll_shows_at_boot(on_disk):
    on_disk.lose_wifi()
    on_disk.roll(1, 2, 4)
    on_disk.plug_in()
    assert on_disk.signs == ("SAVED", "⚀⚁⚃")
    on_disk.wait(60)
    assert on_disk.signs == ("OFFLINE", "⚀⚁⚃")
    on_disk.roll(3, 5, 6)
    on_disk.plug_in()
    on_disk.regain_wifi()
    assert on_disk.story == [(1, 2, 4), (3, 5, 6)]
    assert {(roll.saw.night, roll.saw.round) for roll in on_disk.hub.log} == {("june", 1)}


def test_a_hub_that_comes_back_empty_gets_the_whole_night_again_in_order(game):
    for number, dice in enumerate(THROWS):
        game.roll(*dice)
        if number in (3, 150):
            game.plug_in()
    game.hub = ScriptedHub()
    game.hub.start = "hub-2"
    game.hub.play()
    game.wait(2.1)
    assert game.story == THROWS
    assert max(len(report.events) for report in game.sent) == MAX_EVENTS


def test_a_cursor_that_goes_backwards_is_believed(game):
    game.roll(1, 2, 4)
    game.roll(3, 5, 6)
    game.hub.log.pop()
    game.hub.streams[game.sent[-1].stream].pop()
    game.tell()
    assert game.story == [(1, 2, 4), (3, 5, 6)]


def test_views_that_are_old_or_for_another_start_change_nothing(game):
    old = game.hub.view()
    game.tell(lamp="B")
    new = View.decode(game.hub.view())
    game.table.receive(old)
    for wrong in ({"hello": "another"}, {"report": 10**9}, {"v": 2}):
        game.table.receive(new.model_copy(update={"lamp": "C", **wrong}).encode())
    assert game.lamps == "B"
    game.tell(lamp="D")
    assert game.lamps == "D"


@given(st.data())
def test_a_mangled_view_blocks_nothing(data):
    game = Stage().play()
    view = game.hub.view()
    at = data.draw(st.integers(view.index(b'"now"'), len(view)))
    game.table.receive(view[:at] + data.draw(st.binary(max_size=3)) + view[at + 1 :])
    game.table.show()
    game.tell()
    game.roll(1, 2, 4)
    assert game.story == [(1, 2, 4)]


def test_last_months_rolls_are_sent_under_their_own_night_and_only_then_pruned(on_disk):
    on_disk.lose_wifi()
    on_disk.roll(1, 2, 4)
    on_disk.hub.change(night="july")
    on_disk.plug_in()
    on_disk.regain_wifi()
    on_disk.roll(3, 5, 6)
    on_disk.plug_in()
    on_disk.tell(round=2)
    assert [roll.saw.night for roll in on_disk.hub.log] == ["june", "july"]
    kept = [event for stream in Outbox(on_disk.folder).streams for event in stream.events]
    assert [event.dice for event in kept if event.kind == "roll"] == [(3, 5, 6)]


def test_a_table_that_keeps_restarting_has_no_more_to_send_each_time(on_disk):
    on_disk.roll(1, 2, 4)
    for _ in range(20):
        on_disk.plug_in()
        on_disk.tell()
    assert len(Outbox(on_disk.folder).streams) <= 3


@settings(max_examples=40)
@given(st.integers())
def test_every_roll_arrives_once_and_in_order_over_a_hopeless_link(seed):
    chance, hub, outbox = random.Random(seed), ScriptedHub(), Outbox(None)
    up, down, thrown, now = [], [], [], [0.0]
    hub.play()

    def start():
        return Table(outbox, lambda: now[0], up.append, lambda: f"{chance.getrandbits(60):x}")

    def pick(messages):
        message = chance.choice(messages)
        if chance.random() < 0.8:
            messages.remove(message)
        return message

    table = start()
    for _ in range(300):
        luck = chance.random()
        if luck < 0.15 and table.view.now.night:
            thrown.append(chance.choice(THROWS))
            table.throws.roll(thrown[-1])
        elif luck < 0.45 and up:
            down.append(hub.take(pick(up)))
        elif luck < 0.75 and down:
            table.receive(pick(down))
        elif luck < 0.85 and up + down:
            pick(up or down)
        elif luck > 0.99:
            table = start()
        elif luck > 0.98:
            hub.start += "x"
        now[0] += chance.random() / 5
        table.step()
    now[0] += 2
    up.clear()
    table.step()
    while up:
        table.receive(hub.take(up.pop()))
        table.step()
    assert table.settled
    assert [roll.dice for roll in hub.log] == thrown

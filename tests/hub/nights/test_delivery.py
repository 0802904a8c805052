"""Nothing lost, nothing twice, whatever the devices send and however it arrives."""

import json
import logging
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco_hub.devices.presence import BURST
from bunco_hub.nights import intake
from bunco_hub.rules import OVIEDO, Refused
from bunco_hub.rules import events as ev
from tests.hub.party import Party
from tests.hub.taps import tap
from tests.hub.wire import Wire

HIT, MISS, BUNCO = [1, 3, 4], [3, 4, 5], [1, 1, 1]


def test_a_roll_is_acknowledged_and_shows_in_its_tables_view(room):
    _, _, head, low = room
    low.do("roll", dice=HIT)
    assert (low.view.ack, low.view.points, low.view.lamp) == (1, (1, 0), "A")
    assert (low.view.label, low.view.has_bell, head.view.has_bell) == ("1", False, True)


def test_a_round_from_bell_to_moves(room):
    _, _, head, low = room
    head.do("roll", dice=BUNCO)
    assert head.view.now.phase == "ring"
    head.do("bell")
    assert (low.view.rung, low.view.heard, head.view.waiting_for) == (True, False, ("1",))
    low.do("heard")
    low.do("roll", dice=BUNCO)
    moves = [(seat.move.name, seat.move.table, seat.move.chair) for seat in low.view.seats]
    assert moves == [("P5", "H", "B"), ("P6", None, "B"), ("P7", "H", "D"), ("P8", None, "A")]
    assert (low.view.now.phase, low.view.target, low.view.last.kind) == ("seated", 2, "bunco")
    assert (low.view.winners, low.view.points) == ("AC", (21, 0))


def test_repeats_count_once_and_a_gap_waits_for_what_is_missing(room):
    party, _, _, low = room
    for _ in range(3):
        low.note("roll", dice=HIT)
    low.report(first=3)
    assert low.view.ack == 0
    low.report()
    low.report(first=2)
    assert (low.view.ack, party.game(1).points) == (3, (3, 0))


def test_a_restarted_device_numbers_afresh_and_loses_nothing(room):
    party, _, _, low = room
    low.do("roll", dice=HIT)
    low.stream, low.events = "s2", []
    low.do("roll", dice=HIT)
    assert (party.game(1).points, low.view.hello) == ((2, 0), "s2")


def test_a_restarted_hub_resumes_and_takes_no_events_meant_for_the_last_one(room):
    party, wire, _, low = room
    low.do("roll", dice=HIT)
    before, old_start = party.night, low.view.hub_start
    party.restart()
    wire.plug_in()
    assert party.night == before
    low.note("roll", dice=HIT)
    low.report(hub_start=old_start)
    assert low.view.ack == 1
    low.report(hub_start=low.view.hub_start)
    assert low.view.points == (2, 0)


def test_a_poison_event_is_set_aside_and_blocks_nothing(room, caplog):
    party, _, _, low = room
    low.events += [{"kind": "roll", "dice": [9, 9, 9]}, None]
    low.note("roll", dice=[1])
    low.note("roll", dice=HIT)
    low.report()
    assert (low.view.ack, low.view.points) == (4, (1, 0))
    assert len(party.store.all("set_aside")) == 3
    assert "Refused an event from low" in caplog.text


@pytest.mark.parametrize(
    ("payload", "why"),
    [(b"\xff{", "JSON"), (b" " * 70_000, "over the limit"), (b'{"v": 2}', "version 2")],
    ids=["malformed", "oversized", "newer"],
)
def test_a_bad_message_is_refused_and_logged_and_blocks_nothing(room, caplog, payload, why):
    _, _, _, low = room
    low.publish(payload)
    low.do("roll", dice=HIT)
    assert why in caplog.text
    assert low.view.points == (1, 0)


def test_a_flood_is_dropped_without_filling_the_log_or_slowing_other_tables(room, caplog):
    party, _, head, low = room
    start = max(head.view.version, low.view.version)  # one count for every table
    for _ in range(2000):
        low.report()
    assert low.view.version - start <= BURST
    assert len(caplog.records) == 1
    head.do("roll", dice=HIT)
    party.wait(1)
    low.do("roll", dice=HIT)
    assert head.view.points == low.view.points == (1, 0)


def test_a_bell_from_another_table_or_an_unpaired_pi_does_nothing(room):
    party, _, _, low = room
    low.do("bell", table=0, device="head")
    low.name = "stranger"
    low.report()
    assert party.night.stage == "playing"


def test_last_months_unsent_rolls_are_filed_under_last_month(room):
    party, _, _, low = room
    last_month = party.hub.night_id
    low.note("roll", dice=BUNCO)
    party.hub.new_night(OVIEDO)
    low.resend()
    assert party.store.night(last_month).game(1, 1).points == (21, 0)
    assert party.night.stage == "check_in"


def test_the_head_table_is_offline_at_the_press_and_the_hostess_rings(room):
    party, _, head, _ = room
    head.note("roll", dice=HIT)
    head.note("bell")
    head.note("heard")
    head.note("roll", dice=MISS)
    party.ring()
    party.wait(30)
    head.resend()
    assert (party.night.stage, party.game().score.bell_after, party.phase()) == ("rung", 1, "done")


def test_a_press_that_reaches_the_hub_in_a_pause_does_not_stop_the_head_table_alone(room):
    party, _, head, _ = room
    head.do("roll", dice=HIT)
    head.do("roll", dice=MISS)
    head.note("bell")
    head.note("heard")
    party.do(ev.Paused())
    head.resend()
    party.do(ev.Paused(paused=False))
    assert (party.night.stage, party.phase()) == ("playing", "playing")


def test_a_throw_that_a_phone_scored_while_the_device_was_offline_is_not_counted_twice(room):
    party, _, _, low = room
    low.note("roll", dice=BUNCO, after=0)
    party.at(1, ev.Rolled, dice=(1, 1, 1), tapped=True)
    low.resend()
    assert (party.game(1).points, party.game(1).late_rolls) == ((21, 0), 1)
    low.do("roll", dice=HIT, after=low.view.last.n)
    assert party.game(1).points == (22, 0)
    party.correct(1, ev.Reopened)
    assert party.game(1).points == (43, 0)


def test_a_marker_written_on_reconnecting_is_flagged(room):
    party, _, _, low = room
    party.ring()
    low.do("heard", late=True)
    assert party.game(1).bell_in_doubt


def test_two_pis_with_one_identity_are_reported_as_a_copied_card(room):
    party, _, _, low = room
    for hello in "abababab":
        low.report(hello=hello)
    assert "copied" in party.hub.devices.get("low").presence.troubles(party.hub.clock())[0]


def test_a_tap_sent_twice_counts_once_even_across_a_restart():
    party = Party(4)
    party.ring()
    roll = ev.Rolled(table=0, round=1, attempt=0, dice=(1, 3, 4), tapped=True)
    for _ in range(2):
        tap(party.hub, roll, request="tap-1")
        party.restart()
    assert party.game().points == (1, 0)


def test_several_events_are_logged_together_or_not_at_all():
    party = Party(4, opened=False)
    with pytest.raises(Refused):
        party.do(ev.CheckedIn(player="a", name="Ada"), ev.CheckedIn(player="b", name="ada"))
    assert len(party.night.players) == 4


def test_a_clock_that_jumps_ahead_does_not_jam_the_bell():
    party = Party(4)
    party.ring()
    party.wait(3600)
    party.ring()
    assert party.night.stage == "rung"


def test_a_watcher_that_fails_holds_up_nothing(room, caplog):
    party, _, _, low = room
    party.hub.watch(lambda tables: 1 / 0)
    with caplog.at_level(logging.ERROR):
        low.do("roll", dice=HIT)
    assert (low.view.points, len(caplog.records)) == ((1, 0), 1)


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=5,
)
near_events = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(
            ["roll", "bell", "heard", "my_turn", "my_roll", "undo", "finished", "blind", "refused"]
        ),
        "saw": st.fixed_dictionaries(
            {
                "round": st.integers(0, 3),
                "attempt": st.integers(0, 1),
                "phase": st.sampled_from(["seated", "playing", "done", "roll_off", "over"]),
            }
        ),
        "dice": st.lists(st.integers(1, 6), min_size=1, max_size=3),
        "chair": st.sampled_from("ABCD"),
    }
)


@given(st.lists(near_events | any_json, max_size=12))
def test_whatever_a_device_sends_is_acknowledged_and_replays(events):
    party = Party(8)
    head = Wire(party).device("head")
    party.ring()
    for event in events:
        if isinstance(event, dict) and isinstance(event.get("saw"), dict):
            event = {**event, "saw": {**event["saw"], "night": party.hub.night_id}}
        head.events.append(json.loads(json.dumps(event)))
    with patch.object(intake.log, "exception") as failed:
        head.report()
    assert head.view.ack == len(events)
    assert party.store.night(party.hub.night_id) == party.night
    failed.assert_not_called()  # it is for whatever was raised that is not a refusal

"""A table that was not watching, and the real hub."""

import pytest

from bunco_hub.rules import events as ev
from bunco_hub.rules.game.doubts import doubts
from bunco_hub.rules.phase import saw
from tests.device.play.test_with_the_hub import MISS, Evening


@pytest.fixture
def evening():
    return Evening()


def game(evening):
    return evening.hub.night.last_game(1)


def stop(evening, seconds):
    del evening.tables[1]
    evening.offline.add(1)
    evening.wait(seconds)
    evening.offline.clear()


def start(evening):
    evening.plug_in(1)
    evening.wait(1)


def cover(evening, seconds):
    evening.tables[1].lose_sight()
    evening.wait(seconds)
    evening.tables[1].regain_sight()
    evening.wait(1)


def close_the_round(evening):
    evening.press(0, "bell")
    for table in (0, 1):
        evening.hub.act(ev.ResultSet(round=1, table=table, winners=0))
    evening.wait(6)


def test_a_program_that_was_stopped_says_for_how_long(evening):
    evening.roll(1, MISS)
    stop(evening, 40)
    start(evening)
    seconds = game(evening).gap.seconds
    assert 40 <= seconds <= 42 and doubts(game(evening)) == ["not_watching"]
    evening.wait(4)
    for chair in "ABCD":
        assert evening.sign(1, chair)[-4:] == ("MISSED", f"{seconds} SEC", "CHECK", "SCORE")


def test_if_the_hub_never_heard_it_stop_nobody_claims_to_know_how_long(evening):
    stop(evening, 40)
    evening.hub.devices.load()
    start(evening)
    assert game(evening).gap.seconds is None and "A WHILE" in evening.sign(1)


def test_a_table_that_was_off_at_the_opening_bell_is_told_in_that_round(evening):
    close_the_round(evening)
    stop(evening, 1)
    evening.offline.add(1)
    evening.press(0, "bell")
    evening.offline.clear()
    start(evening)
    assert [bool(each.games[1].gap) for each in evening.hub.night.rounds] == [False, True]


def test_a_restart_between_rounds_or_a_lost_network_misses_nothing(evening):
    evening.offline.add(1)
    evening.wait(30)
    evening.offline.clear()
    close_the_round(evening)
    stop(evening, 30)
    start(evening)
    assert not any(each.games[1].gap for each in evening.hub.night.rounds)


def test_a_cameras_gaps_add_up_and_a_blink_is_none(evening):
    cover(evening, 1)
    assert game(evening).gap is None
    cover(evening, 10)
    cover(evening, 5)
    assert game(evening).gap.seconds == 15


def test_only_time_in_play_counts(evening):
    evening.tables[1].lose_sight()
    evening.wait(10)
    evening.hub.act(ev.Paused())
    evening.wait(60)
    assert game(evening).gap.seconds == 10
    evening.tables[1].regain_sight()
    evening.wait(1)
    assert game(evening).gap.seconds == 10


def test_tapping_in_what_was_missed_settles_it(evening):
    cover(evening, 10)
    evening.hub.act(ev.Rolled(**saw(evening.hub.night, 1), dice=(1, 2, 2), tapped=True))
    evening.wait(1)
    assert doubts(game(evening)) == [] and "MISSED" not in evening.sign(1)

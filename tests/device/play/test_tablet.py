"""A table with a camera alone, played from a tablet through the real hub."""

import pytest

from bunco_device.play.sign_text import in_english
from bunco_device.play.sounds import Sound
from bunco_protocol.tablet import Press
from tests.device.play.test_with_the_hub import MISS, Evening


class TabletEvening(Evening):
    presses = 0

    def look(self, table):
        device = self.hub.devices.at(table)
        self.hub.attend_tablet(device)
        self.wait(0.1)
        return device.presence.health.panel

    def tap(self, table, button, kind="tap", then_s=1):
        self.presses += 1
        press = Press(id=str(self.presses), button=button, kind=kind)
        self.hub.attend_tablet(self.hub.devices.at(table), press)
        self.wait(then_s)


@pytest.fixture
def evening():
    return TabletEvening()


def test_the_tablet_shows_what_the_signs_and_lamps_do(evening):
    evening.roll(1, (1, 1, 4), MISS)
    panel, show = evening.look(1), evening.tables[1].show()
    assert tuple(sign.pages for sign in panel.signs) == tuple(map(in_english, show.signs))
    assert "Us 2, Them 0" in panel.signs[0].pages and panel.lamps == ("B",)


def test_a_roll_sounds_on_the_tablet_and_not_again_later(evening):
    evening.look(1)
    evening.tables[1].throws.roll((1, 1, 4))
    assert [tune.notes for tune in evening.look(1).tunes] == [Sound.TICK.value, Sound.SCORED.value]
    evening.wait(3)
    assert evening.look(1).tunes == ()


def test_one_undo_strikes_one_roll_though_every_view_repeats_it(evening):
    evening.roll(1, (1, 1, 4), (1, 2, 4))
    evening.tap(1, "undo")
    evening.wait(5)
    assert evening.points(1) == (2, 0)


def test_a_tap_takes_the_turn_and_a_hold_the_last_roll(evening):
    evening.tap(1, "C")
    assert evening.look(1).lamps == ("C",)
    evening.roll(1, (1, 1, 4))
    evening.tap(1, "D", "hold")
    assert evening.points(1) == (0, 2)


def test_the_head_tables_tablet_rings_the_bell(evening):
    evening.tap(0, "bell")
    assert evening.hub.night.round.rung


@pytest.mark.parametrize(("outage_s", "points"), [(0, 2), (20, 3)])
def test_a_press_survives_a_lost_view_but_not_an_outage(outage_s, points, evening):
    evening.roll(1, (1, 1, 4), (1, 2, 4))
    evening.offline.add(1)
    evening.tap(1, "undo", then_s=0.1 + outage_s)
    evening.offline.clear()
    evening.wait(5)
    assert evening.points(1) == (points, 0)


def test_a_table_that_nobody_is_watching_sends_no_panel(evening):
    assert evening.look(1)
    evening.wait(20)
    assert evening.hub.devices.at(1).presence.health.panel is None

import threading

import pytest

from bunco_hardware.mock import MockRig
from bunco_hardware.parts import Parts
from bunco_hardware.pins import BUTTONS


@pytest.mark.parametrize("button", BUTTONS)
def test_a_button_tells_of_its_press_and_its_release(bench, button):
    bench.rig.press(button)
    assert bench.parts.buttons.down() == {button}
    bench.rig.release(button)
    assert bench.parts.buttons.down() == set()
    assert bench.edges == [(button, True), (button, False)]


def test_every_button_is_pulled_up_and_asks_for_a_short_debounce(bench):
    settings = {
        (bench.rig.pin(p.gpio).pull, bench.rig.pin(p.gpio).bounce) for p in BUTTONS.values()
    }
    assert settings == {("up", 0.01)}


def test_edges_alternate_even_if_the_library_reports_a_level_twice(bench):
    pin = bench.rig.pin(BUTTONS["bell"].gpio)
    for level in (0, 0, 1, 1, 0, 1):
        pin.when_changed(0.0, level)
    assert [pressed for _, pressed in bench.edges] == [True, False, True, False]


def test_a_bell_that_is_jammed_at_power_up_rings_nothing_until_it_is_freed(bench):
    bench.parts.close()
    bench.rig.press("bell")
    bench.restart()
    assert bench.parts.buttons.stuck() == {"bell"}
    bench.rig.release("bell")
    assert (bench.edges, bench.parts.buttons.stuck()) == ([], set())
    bench.rig.press("bell")
    assert bench.edges == [("bell", True)]


def test_a_long_hold_is_not_stuck_but_a_glass_left_on_a_button_is(bench):
    bench.rig.press("undo")
    bench.now += 12
    assert bench.parts.buttons.stuck() == set()
    bench.now += 20
    assert bench.parts.buttons.stuck() == {"undo"}
    bench.rig.tap("A")
    assert bench.edges[1:] == [("A", True), ("A", False)]


def test_an_exception_in_the_callback_is_logged_and_silences_nothing(caplog):
    rig, heard = MockRig(), []

    def on_edge(button, pressed):
        if button == "A":
            raise RuntimeError("oops")
        heard.append(button)

    with Parts(on_edge, float, rig):
        rig.tap("A")
        rig.press("bell")
    assert heard == ["bell"]
    assert "oops" in caplog.text


def test_tables_in_one_process_share_no_pins_and_start_no_threads(bench):
    bench.parts.signs.show([bytes(32)] * 4, 0)  # which gives its lamps their power
    threads, other = set(threading.enumerate()), MockRig(perfboard=True)
    with Parts(lambda *_: None, float, other) as parts:
        other.tap("bell")
        parts.lamps.light("B")
        assert (bench.edges, bench.rig.lamps, other.lamps) == ([], "", "B")
        assert set(threading.enumerate()) <= threads


def test_closing_cancels_the_callback_that_lgpios_pins_would_keep(bench, mocker):
    pin = bench.rig.pin(BUTTONS["bell"].gpio)
    mocker.patch.object(pin, "close")  # a mock pin's own close would cancel it
    bench.parts.close()
    assert pin.when_changed is None

"""The switch on the signs' 5 V, with chips that wake fully lit."""

import pytest

from bunco_hardware import Fault, max7219, pins, signs
from bunco_hardware.lettering import draw
from bunco_hardware.mock import MockRig
from bunco_hardware.mock.chain import Chain
from bunco_hardware.parts import Parts

ROLL = [draw("ROLL")] * 4
DARK = (bytes(32),) * 4


def drawn_ma(rig):
    return max7219.current_ma(int.from_bytes(b"".join(rig.dots)).bit_count(), rig.intensity)


def milliseconds_over_budget(rig, monkeypatch):
    """From power-on to the first word. A write takes half a millisecond."""
    over = []

    def write(data):
        Chain.write(rig.chain, data)
        over.append(drawn_ma(rig) > signs.BUDGET_MA)

    monkeypatch.setattr(rig.chain, "write", write)
    with Parts(print, float, rig) as parts:
        parts.signs.show(ROLL, 50)
        assert rig.texts == ("ROLL",) * 4
    return sum(over) / 2


def test_the_signs_have_no_power_until_there_is_something_to_show():
    rig = MockRig()
    assert (rig.chain.powered, rig.dots) == (False, DARK)
    with Parts(print, float, rig) as parts:
        assert not rig.chain.powered
        parts.signs.show(ROLL, 50)
        assert rig.texts == ("ROLL",) * 4
    assert (rig.chain.powered, rig.dots) == (False, DARK)


def test_the_pi_holds_the_switch_off_from_reset():
    assert 9 <= pins.SIGNS_ON.gpio <= 27  # the lower ones are pulled up


def test_signs_that_wake_lit_are_dark_as_soon_as_they_can_hear(monkeypatch):
    assert 0 < milliseconds_over_budget(MockRig(), monkeypatch) <= 16


def test_blanking_them_just_once_would_leave_them_lit(bench, monkeypatch):
    monkeypatch.setattr(signs, "_BLANKINGS", 1)
    bench.parts.signs.show(ROLL, 50)
    assert drawn_ma(bench.rig) > 5000


def test_a_perfboard_table_still_works_and_goes_dark_at_the_end(monkeypatch):
    rig = MockRig(perfboard=True)
    assert drawn_ma(rig) > 5000  # what the switch is there to prevent
    assert milliseconds_over_budget(rig, monkeypatch) <= 1
    assert (rig.chain.powered, rig.dots) == (True, DARK)


def test_signs_that_cannot_be_blanked_are_switched_off_again(bench, mocker):
    mocker.patch.object(bench.rig.chain, "write", side_effect=OSError("transfer failed"))
    with pytest.raises(Fault):
        bench.parts.signs.show(ROLL, 50)
    assert not bench.rig.chain.powered
    mocker.stopall()
    bench.parts.signs.show(ROLL, 50)
    assert bench.rig.texts == ("ROLL",) * 4


def test_a_start_after_a_crash_clears_the_stale_score(bench):
    bench.parts.close()
    left = bench.rig.pin(pins.SIGNS_ON.gpio)  # a Pi's kernel leaves a killed program's pins high
    left.output_with_state(1)
    for _ in range(40):
        bench.rig.chain.write(bytes(32))
    assert bench.rig.dots != DARK
    bench.restart()
    assert bench.rig.dots == DARK
    bench.parts.signs.show(ROLL, 50)
    assert bench.rig.texts == ("ROLL",) * 4

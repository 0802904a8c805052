import warnings

import pytest
from gpiozero import LED, SPISoftwareFallback

from bunco_hardware import Fault, pins
from bunco_hardware.lettering import draw


def test_the_lamp_follows_the_turn(bench):
    bench.parts.signs.show([draw("ROLL")] * 4, 50)  # the lamps share their 5 V
    for chairs in ("A", "B", "AC", ""):
        bench.parts.lamps.light(chairs)
        assert bench.rig.lamps == chairs


def test_the_buzzer_plays_a_tune_note_by_note(bench):
    for hz in (2000, 2000, 3000):
        bench.parts.buzzer.tone(hz, 70)
        assert bench.rig.tone == hz
    bench.parts.buzzer.hush()
    assert (bench.rig.tone, list(bench.rig.tones)) == (None, [2000, 3000])


def test_volume_is_the_width_of_the_pulse(bench):
    duties = []
    for volume in (0, 1, 50, 100):
        bench.parts.buzzer.tone(2000, volume)
        duties.append(int(100 * bench.rig.pin(pins.BUZZER.gpio).state))  # as lgpio gets it
    assert duties == [0, 1, 8, 50]


def test_closing_leaves_the_table_dark_and_silent(bench):
    bench.parts.signs.show([draw("ROLL")] * 4, 50)
    bench.parts.lamps.light("ABCD")
    bench.parts.buzzer.tone(2000, 70)
    bench.parts.close()
    bench.rig.tap("bell")
    assert (bench.rig.texts, bench.rig.lamps, bench.rig.tone) == (("",) * 4, "", None)
    assert bench.edges == []


def test_a_busy_pin_is_named_and_the_others_are_let_go(bench):
    bench.parts.close()
    with LED(27, pin_factory=bench.rig), pytest.raises(Fault, match=r"GPIO27 \(header pin 13\)"):
        bench.open()
    bench.restart()
    bench.rig.press("bell")
    assert bench.edges == [("bell", True)]


def test_spi_left_off_is_a_warning_with_its_cure(bench, monkeypatch):
    def bit_banged(**_):
        warnings.warn(SPISoftwareFallback("no /dev/spidev0.0"), stacklevel=1)
        return bench.rig.chain

    assert bench.parts.warnings == []
    monkeypatch.setattr(bench.rig, "spi", bit_banged)
    bench.restart()
    assert "dtparam=spi=on" in bench.parts.warnings[0]


def test_an_impossible_turn_is_refused(bench):
    with pytest.raises(Fault, match="0, 90, 180 or 270"):
        bench.open(turn=45)


def test_a_long_night_leaves_no_history_on_the_mock_pins(bench):
    for _ in range(200):
        bench.rig.tap("A")
        bench.parts.buzzer.tone(2000, 70)
        bench.parts.buzzer.hush()
    assert max(len(pin.states) for pin in bench.rig.pins.values()) == 1
    assert len(bench.rig.tones) == 64

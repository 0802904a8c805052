"""A maker miswires her table, and the doctor names the wire."""

from dataclasses import replace

import pytest

from bunco_device.doctor.pins import check_pins
from bunco_device.storage.settings import Settings
from bunco_hardware import pins


def troubles(context, settings=None):
    findings = list(check_pins(context, settings or Settings()))
    assert len(findings) >= 12
    return {f.part: f"{f.verdict}: {f.words}" for f in findings if f.verdict != "ok"}


def rewire_signs(rig, change):
    write = rig.chain.write
    rig.chain.write = lambda data: write(change(data))


def test_a_well_built_table_passes_and_is_left_dark(maker):
    assert troubles(maker.context) == {}
    assert (maker.rig.texts, maker.rig.lamps, maker.rig.tone) == (("",) * 4, "", None)


def test_with_no_terminal_it_lights_and_sounds_everything_but_claims_nothing(maker):
    lit = set()
    context = replace(
        maker.context, ask=None, tell=pytest.fail, sleep=lambda _: lit.add(maker.rig.lamps)
    )
    assert {finding.verdict for finding in check_pins(context, Settings())} == {"skipped"}
    assert lit == {"", "A", "B", "C", "D"}
    assert len(maker.rig.tones) == 1


@pytest.mark.parametrize("good, advice", [(0, "74AHCT125 has 5 V"), (2, "wires from sign B")])
def test_a_break_in_the_chain_is_traced_to_its_sign(maker, good, advice):
    rewire_signs(maker.rig, lambda data: data[32 - 8 * good :].rjust(32, b"\0"))
    words = troubles(maker.context)["Signs"]
    assert words.startswith(f"FAILED: Sign {'ABCD'[good]} is the first")
    assert advice in words


def test_modules_that_are_wired_the_other_way_are_found_and_remembered(maker):
    def blocks_reversed(data):
        return b"".join(data[(chip ^ 3) * 2 :][:2] for chip in range(16))

    rewire_signs(maker.rig, blocks_reversed)
    assert troubles(maker.context, Settings(turn=90, mains_hz=50)) == {}
    assert Settings.load(maker.context.folder) == Settings(turn=0, reverse=True, mains_hz=50)


def test_a_newer_settings_file_is_not_overwritten(maker):
    path = maker.context.folder / "table.toml"
    path.write_text("format = 99")
    assert "newer release" in troubles(maker.context, Settings(turn=90))["Lettering"]
    assert path.read_text() == "format = 99"


def test_signs_chained_anticlockwise(maker):
    rewire_signs(maker.rig, lambda data: b"".join(data[at : at + 8] for at in (24, 16, 8, 0)))
    assert "Chain the signs clockwise" in troubles(maker.context)["Lettering"]


def test_a_dead_lamp_and_a_dead_buzzer(maker, mocker):
    for pin in (pins.LAMPS["C"], pins.BUZZER):
        mocker.patch.object(maker.rig.pin(pin.gpio), "_set_state")
    found = troubles(maker.context)
    assert found.keys() == {"Lamp C", "Buzzer"}
    assert "GPIO12 (header pin 32)" in found["Lamp C"]
    assert "GPIO13 (header pin 33)" in found["Buzzer"]


def test_two_buttons_with_their_wires_swapped(maker):
    maker.press = lambda button: maker.rig.tap({"A": "B", "B": "A"}.get(button, button))
    found = troubles(maker.context)
    assert found.keys() == {"Button A", "Button B"}
    assert "came in as Button B" in found["Button A"]
    assert "belongs on GPIO22 (header pin 15)" in found["Button A"]


def test_a_dead_undo_fails_but_a_table_may_lack_a_bell(maker):
    maker.press = lambda button: button in "ABCD" and maker.rig.tap(button)
    found = troubles(maker.context)
    assert found["UNDO"].startswith("FAILED: No press came. Check the wire from GPIO17")
    assert found["Bell"].startswith("warning: No press came")


@pytest.mark.parametrize("attended", [True, False])
def test_a_button_on_the_wrong_contact_is_stuck(maker, attended):
    maker.rig.press("D")
    context = maker.context if attended else replace(maker.context, ask=None)
    assert troubles(context)["Button D"].startswith("FAILED: It is stuck down")


def test_a_button_that_jams_and_one_that_bounces(maker):
    def press(button):
        if button == "A":
            maker.rig.press(button)
            return
        for _ in range(3 if button == "bell" else 1):
            maker.rig.tap(button)

    maker.press = press
    found = troubles(maker.context)
    assert found.keys() == {"Button A", "Bell"}
    assert "stuck" in found["Button A"]
    assert found["Bell"].startswith("warning: One press came in as 3")

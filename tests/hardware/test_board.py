"""The circuit board passes its checks, and each check catches the mistake that it is there for."""

import csv
import re
import subprocess
import zipfile
from collections import Counter

import pytest
from PIL import Image, ImageChops, ImageStat

from bunco_hardware import pins
from hardware.board import checks
from hardware.board.__main__ import main
from hardware.board.build import KICAD_PYTHON, build
from hardware.board.design import Design
from hardware.guide import costs, work
from tests.programs import need

BOARD = Design()


@pytest.fixture(scope="module")
def kicad():
    need("pcbnew")
    ask = [KICAD_PYTHON, "-c", "import pcbnew; print(pcbnew.Version())"]
    if not subprocess.run(ask, capture_output=True, text=True).stdout.startswith("6."):
        need("KiCad 6")


@pytest.fixture(scope="module")
def built(kicad, tmp_path_factory):
    return build(BOARD, tmp_path_factory.mktemp("board"))


def with_part(name, change):
    parts = (change(part) if part.name == name else part for part in BOARD.components)
    return BOARD._replace(components=tuple(parts))


def with_tracks(net, **changes):
    tracks = (track._replace(**changes) if track.net == net else track for track in BOARD.tracks)
    return BOARD._replace(tracks=tuple(tracks))


def without_tracks(net):
    return BOARD._replace(tracks=tuple(track for track in BOARD.tracks if track.net != net))


def renetted(pads, part, nets):
    return [p._replace(net=nets.get(p.pin, p.net)) if p.part == part else p for p in pads]


def test_the_board_keeps_the_design_rules_and_agrees_with_the_drivers(built):
    assert "Found 0 unconnected pads" in built.report
    assert list(checks.design_rules(built)) == []
    assert list(checks.pin_map(built.pads)) == []
    assert list(checks.supplies(built.pads)) == []
    assert list(checks.bare_pins(built.pads)) == []
    assert list(checks.currents(BOARD)) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "design, words",
    [
        (with_tracks("BUTTON_B", width_mm=2), "[clearance]"),
        (with_tracks("SW_B", width_mm=0.22), "[track_width]"),
        (with_tracks("SIGN_CS", underneath=False), "actual 0.0000 mm"),
        (without_tracks("BUZZER"), "[unconnected_items]"),
        (with_part("BZ1", lambda part: part._replace(at=(18.6, 13))), "[courtyards_overlap]"),
        (with_part("C2", lambda part: part._replace(at=(13.5, 3.7))), "[courtyards_overlap]"),
        (with_tracks("5V", width_mm=0.75), "[hole_clearance]"),
    ],
    ids=[
        "too close",
        "too thin",
        "crossing",
        "unconnected",
        "crowded",
        "on a chip",
        "under a screw",
    ],
)
def test_kicad_catches_a_mistake(kicad, tmp_path, design, words):
    assert words in " ".join(checks.design_rules(build(design, tmp_path)))


def test_a_pin_moved_in_the_drivers_is_caught(built, monkeypatch):
    monkeypatch.setitem(pins.BUTTONS, "bell", pins.Pin(21, 40))
    assert list(checks.pin_map(built.pads)) == [
        "Header pin 13 (GPIO27) leads to BELL pin 2, but the drivers expect nothing.",
        "Header pin 40 (GPIO21) leads to nothing, but the drivers expect BELL pin 2.",
    ]


@pytest.mark.parametrize(
    "part, nets, words",
    [
        ("U2", {15: "LED_B", 16: "LED_A"}, "(GPIO5) leads to CHAIR B pin 4"),
        ("U1", {2: "DIN_5V", 3: "DIN"}, "(GPIO10) leads to 74AHCT125 pin 3"),
        ("R1", {1: "5V"}, "(GPIO8) leads to SIGN A IN pin 2 and a resistor to 5V"),
        ("R2", {1: ""}, "(GPIO26) leads to MIC2545A pin 1, but"),
        ("J1", {1: "5V"}, "pin 1 is the Pi's 3V3, but the board has 5V"),
    ],
    ids=["lamps swapped", "gate backwards", "pull-up to 5 V", "no pull-down", "5 V on 3.3 V"],
)
def test_a_wrong_net_on_the_board_is_caught(built, part, nets, words):
    assert words in " ".join(checks.pin_map(renetted(built.pads, part, nets)))


def test_a_socket_drawn_as_from_below_is_caught(built):
    mirrored = [pad._replace(y=7 - pad.y) if pad.part == "J1" else pad for pad in built.pads]
    assert "pin 1 is the Pi's 3V3, but the board has 5V" in " ".join(checks.pin_map(mirrored))


def test_a_level_shifter_that_would_feed_unpowered_signs_is_caught(built):
    faults = checks.supplies(renetted(built.pads, "U1", {14: "5V"}))
    assert list(faults) == ["74AHCT125 pin 14 is not on SIGNS_5V."]


def test_a_chairs_button_with_no_resistor_is_caught(built):
    faults = checks.bare_pins(renetted(built.pads, "J3", {3: "BUTTON_B"}))
    assert list(faults) == ["CHAIR B pin 3 goes straight to the Pi, beside 5 V."]


def test_a_thin_power_track_or_too_low_a_limit_is_caught():
    assert "too thin for 1380 mA" in next(checks.currents(with_tracks("5V", width_mm=0.3)))
    low = with_part("R3", lambda part: part._replace(value="330"))
    assert "may limit at 558 mA" in next(checks.currents(low))


@pytest.mark.slow
@pytest.mark.parametrize(
    "design",
    [
        BOARD._replace(size=(65, 62)),
        BOARD._replace(holes=((3.5, 3.5), (61.5, 4.5))),
        with_part("C1", lambda part: part._replace(footprint=part.footprint._replace(height=22))),
    ],
    ids=["too wide", "a hole astray", "too tall"],
)
def test_a_board_that_does_not_fit_the_box_is_caught(tmp_path, design):
    need("openscad")
    assert "does not fit the box" in next(checks.fit(design, tmp_path))


@pytest.mark.slow
@pytest.mark.parametrize(
    "sizes", [{"standoff": 11}, {"standoff": 12}], ids=["on the PoE header", "on the ribbon"]
)
def test_a_board_that_lies_too_low_over_the_pi_is_caught(tmp_path, sizes):
    need("openscad")
    assert "the Pi or its ribbon" in next(checks.fit(BOARD, tmp_path, **sizes))


@pytest.mark.slow
def test_make_board_packs_a_good_board_and_never_a_bad_one(kicad, tmp_path, capsys):
    need("gerbv"), need("openscad")
    assert main(BOARD, tmp_path) == 0
    with zipfile.ZipFile(tmp_path / "gerbers.zip") as archive:
        kinds = Counter(name.rsplit(".")[-1] for name in archive.namelist())
        holes = re.findall(r"^X", archive.read("bunco-table-PTH.drl").decode(), re.MULTILINE)
    assert kinds == Counter(["gtl", "gbl", "gts", "gbs", "gto", "gbo", "gm1", "drl", "drl"])
    assert len(holes) == work.BOARD_JOINTS
    shown = Image.open(costs.PARTS.parents[1] / "docs/images/circuit-board.png")
    change = ImageChops.difference(shown, Image.open(tmp_path / "board.png"))
    assert max(ImageStat.Stat(change).mean) < 0.05, "the guide's picture is stale: run make renders"

    assert main(without_tracks("UNDO"), tmp_path) == 1
    assert "unconnected_items" in capsys.readouterr().err
    assert not (tmp_path / "gerbers.zip").exists()


def test_the_parts_list_buys_every_part_on_the_board():
    with costs.PARTS.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for name, needed in Counter(part.bought_as for part in BOARD.components).items():
        assert [int(row["quantity"]) for row in rows if row["part"].startswith(name)] == [needed]

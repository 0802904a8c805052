"""The build guide against the code and the parts list."""

import csv
import re
import subprocess
from xml.etree import ElementTree

from bunco_hardware import pins
from hardware.board.circuit import COMPONENTS
from hardware.guide import costs, wiring
from hardware.guide.diagram import diagram
from hardware.guide.pages import pages
from tests.programs import need


def test_the_wiring_diagram_and_the_guides_tables_have_not_drifted():
    for path, text in pages().items():
        assert path.read_text(encoding="utf-8") == text, f"{path.name} is stale: run make guide"


def test_moving_a_pin_changes_both_the_diagram_and_the_table(monkeypatch):
    monkeypatch.setitem(pins.BUTTONS, "bell", pins.Pin(21, 40))
    _, guide, drawing = pages().values()
    assert "| Bell | 40 | 21 |" in guide
    assert "GPIO21 · pin 40" in drawing


def test_the_diagram_shows_every_pin_that_the_drivers_open(bench):
    opened = {info.name for info, users in bench.rig._reservations.items() if users}
    spi = {"GPIO8", "GPIO10", "GPIO11"}
    words = " ".join(ElementTree.fromstring(diagram()).itertext())
    assert set(re.findall(r"GPIO\d+", words)) == opened | spi


def test_every_part_is_counted_and_says_where_its_price_is_from():
    with costs.PARTS.open(newline="", encoding="utf-8") as file:
        parts = list(csv.DictReader(file))
    assert {part["for"] for part in parts} == {"both", "tablet", "table", "kit", "optional"}
    assert {part["price_is"] for part in parts} == {"estimate", "launch price"}
    assert not any(None in part for part in parts)  # a stray comma


def test_a_table_with_no_soldering_costs_under_seventy_dollars():
    assert costs.total("both", "tablet") < 70


def test_the_diagrams_chips_are_wired_as_the_boards_are():
    nets = {part.value: part.nets for part in COMPONENTS}
    for wire in [*wiring.signs(), *wiring.lamps()]:
        assert nets[wire.through][wire.legs[0]] == nets["Pi"][wire.pin.header]
    assert {pin for pin, net in nets["Pi"].items() if net == "GND"} == {*wiring.POWER_PINS["GND"]}


def test_the_cards_print_one_sheet_a_table(tmp_path):
    cards = (costs.PARTS.parent / "cards.html").as_uri()
    browser = [need("chromium", "chromium-browser"), "--headless", "--no-sandbox"]
    quiet = ["--disable-background-networking", "--no-pdf-header-footer"]
    files = [f"--user-data-dir={tmp_path}", f"--print-to-pdf={tmp_path / 'cards.pdf'}"]
    subprocess.run([*browser, *quiet, *files, f"{cards}?tables=2"], check=True, timeout=120)
    text = subprocess.check_output([need("pdftotext"), tmp_path / "cards.pdf", "-"], text=True)
    sheets = [set(sheet.split()) for sheet in text.split("\f")[:-1]]
    assert sheets == [{"Table", *"ABCD", *label} for label in (("Head", "H"), "1", "2")]

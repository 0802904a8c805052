"""What must hold before a board is ordered. Each check gives its faults, in words."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from gpiozero.pins.pi import PiBoardInfo

from bunco_hardware import pins
from bunco_hardware.signs import BUDGET_MA

from .build import Built, Pad
from .circuit import GND, PI_5V, SIGNS_5V
from .design import Design, millimetres

_SUPPLIES = {"5V": PI_5V, "GND": GND, "3V3": "3V3"}
# The chips' own data: which output follows each input, and where their supplies go.
_GATES = {
    "74AHCT125": {2: 3, 5: 6, 9: 8, 12: 11},
    "ULN2803A": {leg: 19 - leg for leg in range(1, 9)},
}
_TIED: dict[str, dict[str, tuple[int, ...]]] = {
    "74AHCT125": {GND: (1, 4, 7, 10), SIGNS_5V: (14,)},
    "ULN2803A": {GND: (9,)},
    "MIC2545A": {GND: (3,), PI_5V: (5, 7), SIGNS_5V: (6, 8)},
    **{f"CHAIR {chair}": {SIGNS_5V: (1,), GND: (2,)} for chair in "ABCD"},
    "UNDO": {GND: (1,)},
    "BELL": {GND: (1,)},
    "PIEZO": {GND: (2,)},
    "1000u": {SIGNS_5V: (1,), GND: (2,)},
}
_LAMPS_MA = 80
_LEG_MM = 2  # as trimmed


def faults(design: Design, built: Built, folder: Path) -> list[str]:
    return [
        *design_rules(built),
        *pin_map(built.pads),
        *supplies(built.pads),
        *bare_pins(built.pads),
        *currents(design),
        *fit(design, folder),
    ]


def design_rules(built: Built) -> Iterator[str]:
    """KiCad's errors and warnings, among them each net that is not fully joined."""
    for found in re.findall(r"^\[.*(?:\n +.*)*", built.report, re.MULTILINE):
        yield " ".join(found.split())


def _header(pads: list[Pad]) -> dict[int, str]:
    """The net over each of the Pi's pins, found by place, so that a mirrored socket shows.

    Seen from above with the header along the top, its middle is 32.5 mm from the left and 3.5 mm
    down, and pin 1 is at the left of the lower row.
    """
    nets = {}
    for pin in range(1, 41):
        x, y = 32.5 + ((pin - 1) // 2 - 9.5) * 2.54, 3.5 + (1.27 if pin % 2 else -1.27)
        over = (pad.net for pad in pads if abs(pad.x - x) + abs(pad.y - y) < 0.05)
        nets[pin] = next(over, "no pad")
    return nets


def _ends(pads: list[Pad], net: str) -> set[str]:
    """Where a signal arrives, through any gates and resistors: a part's label and its pin."""
    found = set()
    for pad in (pad for pad in pads if net and pad.net == net and pad.part != "J1"):
        own = {other.pin: other.net for other in pads if other.part == pad.part}
        if pad.part.startswith("R"):
            onward = own[3 - pad.pin]
        elif pad.pin in _GATES.get(pad.value, {}):
            onward = own[_GATES[pad.value][pad.pin]]
        else:
            found.add(f"{pad.value} pin {pad.pin}")
            continue
        if onward in _SUPPLIES.values():
            found.add(f"a resistor to {onward}")
        else:
            found |= _ends([other for other in pads if other.part != pad.part], onward)
    return found


def _wanted() -> dict[int, set[str]]:
    """Where the drivers expect each header pin to lead."""
    plugs = {"undo": "UNDO pin 2", "bell": "BELL pin 2"}
    return {
        **{at.header: {plugs.get(it, f"CHAIR {it} pin 3")} for it, at in pins.BUTTONS.items()},
        **{at.header: {f"CHAIR {chair} pin 4"} for chair, at in pins.LAMPS.items()},
        pins.SIGNS["DIN"].header: {"SIGN A IN pin 1"},
        pins.SIGNS["CS"].header: {"SIGN A IN pin 2", "a resistor to 3V3"},
        pins.SIGNS["CLK"].header: {"SIGN A IN pin 3"},
        pins.SIGNS_ON.header: {"MIC2545A pin 1", f"a resistor to {GND}"},
        pins.BUZZER.header: {"PIEZO pin 1"},
    }


def pin_map(pads: list[Pad]) -> Iterator[str]:
    """Follow each header pin across the board, and compare with the drivers and with the Pi."""
    wanted, of_the_pi = _wanted(), PiBoardInfo.from_revision(0x902120).headers["J8"].pins
    for pin, net in _header(pads).items():
        name = of_the_pi[pin].name
        if name in _SUPPLIES:
            if net not in (_SUPPLIES[name], ""):
                yield f"Header pin {pin} is the Pi's {name}, but the board has {net} there."
        elif net in (*_SUPPLIES.values(), SIGNS_5V, "no pad"):
            yield f"Header pin {pin} is {name}, but the board has {net} there."
        elif (ends := _ends(pads, net)) != (expected := wanted.get(pin, set())):
            found, meant = (" and ".join(sorted(each)) or "nothing" for each in (ends, expected))
            yield f"Header pin {pin} ({name}) leads to {found}, but the drivers expect {meant}."


def supplies(pads: list[Pad]) -> Iterator[str]:
    nets = {(pad.value, pad.pin): pad.net for pad in pads}
    for part, wanted in _TIED.items():
        for net, legs in wanted.items():
            yield from (f"{part} pin {n} is not on {net}." for n in legs if nets[part, n] != net)


def bare_pins(pads: list[Pad]) -> Iterator[str]:
    """A fault in a lead that carries 5 V must meet a resistor or a chip before it meets the Pi."""
    of_the_pi = set(_header(pads).values()) - {"", *_SUPPLIES.values()}
    live = {pad.part for pad in pads if pad.part.startswith("J") and pad.net == SIGNS_5V}
    for pad in pads:
        if pad.part in live and pad.net in of_the_pi:
            yield f"{pad.value} pin {pad.pin} goes straight to the Pi, beside 5 V."


def limit_ma(design: Design) -> tuple[float, float]:
    """The least and the most at which the switch may hold the current: 230 V / R, within 20%."""
    ohms = next(p.value for p in design.components if p.name[0] == "R" and p.nets[1] == "LIMIT")
    return 184_000 / float(ohms), 276_000 / float(ohms)


def currents(design: Design) -> Iterator[str]:
    least, most = limit_ma(design)
    if least < BUDGET_MA + _LAMPS_MA:
        yield f"The switch may limit at {least:.0f} mA, which the signs and lamps can draw in play."
    for track in design.tracks:
        # IPC-2221, for 35 micron outer copper that warms by 10 degrees.
        carries_ma = 48 * 10**0.44 * (track.width_mm / 0.0254 * 1.378) ** 0.725
        if track.net in (PI_5V, SIGNS_5V, GND) and carries_ma < most:
            yield f"A {track.width_mm} mm track of {track.net} is too thin for {most:.0f} mA."


def fit(design: Design, folder: Path, **changed: float) -> Iterator[str]:
    """Stand the board, with every part, leg and plug, on each Pi and its ribbon in the box."""
    blocks = [
        (x, y + part.footprint.offset, *part.footprint.body, part.footprint.height)
        for part in design.components
        for x, y in [millimetres(part.at)]
    ]
    legs = [
        (x + across, y + down, _LEG_MM)
        for part in design.components
        if not part.footprint.underneath
        for x, y in [millimetres(part.at)]
        for across, down in part.footprint.pads
    ]
    sizes = {"board": design.size, "holes": design.holes, "blocks": blocks, "legs": legs}
    command = ["openscad", "--quiet", "--hardwarnings", "--export-format", "asciistl"]
    command += [f"-D{name}={json.dumps(value)}" for name, value in (sizes | changed).items()]
    clashes = folder / "clashes.stl"
    scad = Path(__file__).parents[1] / "tray/board_fit.scad"
    subprocess.run([*command, "-o", str(clashes), str(scad)], check=True)
    if clashes.read_text().count("facet normal") > 12:  # it always holds a cube
        yield f"The board does not fit the box, the Pi or its ribbon. See {clashes}."

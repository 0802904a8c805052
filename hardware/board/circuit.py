"""The circuit: each part, its place, and the net on each of its pins.

Places are in pitches of 2.54 mm from the header's pin 2, across and then down. The header's pins
are written out here, not taken from the drivers, so that `checks` has two things to compare.
"""

from typing import NamedTuple

from . import footprints
from .footprints import CERAMIC, ELECTROLYTIC, PIEZO, Footprint, Point, dip, plug, resistor

GND, PI_5V, SIGNS_5V = "GND", "5V", "SIGNS_5V"


class Component(NamedTuple):
    name: str
    value: str
    footprint: Footprint
    at: Point
    nets: dict[int, str]  # by pin; a pin left out is joined to nothing
    bought_as: str  # how its line in parts.csv begins


class Legend(NamedTuple):
    """Words printed on the board."""

    words: str
    at: Point
    size_mm: float = 1.0
    upright: bool = False
    underneath: bool = False


_HEADER = (
    dict.fromkeys((2, 4), PI_5V)
    | dict.fromkeys((6, 9, 14, 20, 25, 30, 34, 39), GND)
    | {11: "UNDO", 13: "BELL", 15: "BUTTON_A", 16: "BUTTON_B", 18: "BUTTON_C", 22: "BUTTON_D"}
    | {17: "3V3", 19: "DIN", 23: "CLK", 24: "CS", 33: "BUZZER", 37: "SIGNS_ON"}
    | {29: "LAMP_A", 31: "LAMP_B", 32: "LAMP_C", 36: "LAMP_D"}
)
# It runs on the signs' own 5 V, so it cannot feed them through their data pins while they are
# off. An AHCT's inputs, unlike an HCT's, have no diode to the supply, so the Pi cannot feed it.
_SHIFTER = (
    dict.fromkeys((1, 4, 7, 10, 12), GND)
    | dict.fromkeys((13, 14), SIGNS_5V)
    | {2: "DIN", 3: "DIN_5V", 5: "CLK", 6: "CLK_5V", 9: "CS", 8: "CS_5V"}
)
_LAMP_DRIVER = (
    {9: GND}
    | {1: "LAMP_D", 2: "LAMP_C", 3: "LAMP_B", 4: "LAMP_A"}
    | {18: "LED_D", 17: "LED_C", 16: "LED_B", 15: "LED_A"}
)
_SWITCH = {1: "SIGNS_ON", 3: GND, 4: "LIMIT", 5: PI_5V, 7: PI_5V, 6: SIGNS_5V, 8: SIGNS_5V}


def _resistor(name: str, value: str, at: Point, *nets: str, upright: bool = False) -> Component:
    ohms = f"{value[:-1]} kilohm" if value.endswith("k") else f"{value} ohm"
    pins = dict(enumerate(nets, 1))
    return Component(name, value, resistor(upright), at, pins, f"Resistor, {ohms}")


def _ceramic(name: str, at: Point, *nets: str) -> Component:
    return Component(name, "100n", CERAMIC, at, dict(enumerate(nets, 1)), "Capacitor, 100 nF")


def _plug(name: str, label: str, at: Point, *nets: str) -> Component:
    ways = len(nets)
    return Component(name, label, plug(ways), at, dict(enumerate(nets, 1)), f"JST XH {ways}-way")


COMPONENTS = (
    Component("J1", "Pi", footprints.header(), (9.5, 0.5), _HEADER, "2x20 socket"),
    Component("U1", "74AHCT125", dip(14), (12.5, 8), _SHIFTER, "74AHCT125"),
    Component("U2", "ULN2803A", dip(18), (18.5, 7), _LAMP_DRIVER, "ULN2803A"),
    Component("U3", "MIC2545A", dip(8), (-0.5, 5.5), _SWITCH, "MIC2545A"),
    # After the switch, whose limit then also holds the current that charges it.
    Component("C1", "1000u", ELECTROLYTIC, (-0.5, 15), {1: SIGNS_5V, 2: GND}, "Capacitor, 1000"),
    _ceramic("C2", (13.5, 3.45), GND, SIGNS_5V),
    _ceramic("C3", (-0.12, 2.7), PI_5V, GND),
    _resistor("R1", "10k", (10, 2.7), "3V3", "CS"),
    _resistor("R2", "10k", (-1.2, 10.2), "SIGNS_ON", GND, upright=True),
    _resistor("R3", "200", (-2.4, 10.2), "LIMIT", GND, upright=True),
    # These three damp the ringing of a long lead.
    _resistor("R4", "100", (8, 9.3), "SIGN_DIN", "DIN_5V"),
    _resistor("R5", "100", (8, 10.5), "SIGN_CLK", "CLK_5V"),
    _resistor("R6", "100", (8, 11.7), "SIGN_CS", "CS_5V"),
    _resistor("R7", "1k", (6.3, 4.6), "BELL", "BELL_TIP", upright=True),
    # If a chair's GND wire breaks, its button joins SW to 5 V through the sign. These save the Pi.
    _resistor("R9", "1k", (7.4, 5.6), "BUTTON_A", "SW_A", upright=True),
    _resistor("R10", "1k", (9.5, 15.1), "BUTTON_B", "SW_B"),
    _resistor("R11", "1k", (10.5, 14), "BUTTON_C", "SW_C"),
    _resistor("R12", "1k", (11, 12.9), "BUTTON_D", "SW_D"),
    _resistor("R8", "220", (15.5, 9), "BUZZER", "PIEZO", upright=True),
    Component("BZ1", "PIEZO", PIEZO, (18.6, 14.2), {1: "PIEZO", 2: GND}, "Passive piezo"),
    # Plugs of one size are wired alike, so a lead in the wrong one does no harm.
    *(
        _plug(f"J{2 + n}", f"CHAIR {c}", (2 + 5 * n, 19.2), SIGNS_5V, GND, f"SW_{c}", f"LED_{c}")
        for n, c in enumerate("ABCD")
    ),
    _plug("J6", "SIGN A IN", (4.5, 14.7), "SIGN_DIN", "SIGN_CS", "SIGN_CLK"),
    _plug("J7", "UNDO", (4.2, 3.7), GND, "UNDO"),
    _plug("J8", "BELL", (4.2, 7.2), GND, "BELL_TIP"),
)

# What is printed over each way of a plug.
WAYS = {
    **{f"CHAIR {chair}": ("5V", "GND", "SW", "LED") for chair in "ABCD"},
    "SIGN A IN": ("DIN", "CS", "CLK"),
}


def legends(components: tuple[Component, ...]) -> list[Legend]:
    found = [
        Legend("BUNCO TABLE, board 2", (9.5, 17.8), 1.5, underneath=True),
        Legend("Plug in with power off", (11.6, 16.2)),
        Legend("1", (-0.75, 1.3)),
        Legend("2x20 SOCKET ON THIS SIDE", (9.5, 2.05), underneath=True),
    ]
    for part in components:
        x, y = part.at
        width, depth = part.footprint.body
        if part.bought_as.startswith("JST"):
            ways = WAYS.get(part.value, ())
            found.append(Legend(part.value, (x, y - (1.95 if ways else 1.3))))
            step = 2.6 / footprints.PITCH
            found += [
                Legend(way, (x + (n - (len(ways) - 1) / 2) * step, y - 1.3), 0.8)
                for n, way in enumerate(ways)
            ]
        elif part.footprint.is_round:
            found.append(Legend(part.value, (x, y + 0.95)))
        elif part.footprint is CERAMIC:
            found.append(Legend(part.value, (x + 0.2, y - 0.85), 0.8))
        elif not part.footprint.underneath:
            found.append(Legend(part.value, (x, y + 0.15 * (width > 5 < depth)), 1, depth > width))
    return found

"""Every wire that leaves the Pi's header, from the drivers' own pin map."""

from typing import NamedTuple

from bunco_hardware import pins

POWER_PINS = {"5 V": (2, 4), "GND": (6, 9, 14, 20, 25, 30, 34, 39), "3.3 V": (17,)}


class Wire(NamedTuple):
    signal: str
    pin: pins.Pin
    through: str  # a chip or a resistor on the board, if any
    legs: tuple[int, int] | None  # the chip's input and output
    to: str


def signs() -> list[Wire]:
    gates = {"DIN": (2, 3), "CLK": (5, 6), "CS": (9, 8)}
    return [
        Wire(f"Signs {name}", pin, "74AHCT125", gates[name], f"100 Ω, then SIGN A IN: {name}")
        for name, pin in pins.SIGNS.items()
    ]


def lamps() -> list[Wire]:
    return [
        Wire(f"Lamp {chair}", pin, "ULN2803A", (leg, 19 - leg), f"CHAIR {chair}: LED")
        for leg, (chair, pin) in zip((4, 3, 2, 1), pins.LAMPS.items(), strict=True)
    ]


def buttons() -> list[Wire]:
    own = {"undo": ("Button UNDO", "", "UNDO"), "bell": ("Bell", "1 kΩ", "BELL")}
    return [
        Wire(signal, pin, through, None, to)
        for name, pin in pins.BUTTONS.items()
        for signal, through, to in [own.get(name, (f"Button {name}", "1 kΩ", f"CHAIR {name}: SW"))]
    ]


def supply() -> Wire:
    return Wire("Signs on", pins.SIGNS_ON, "", None, "MIC2545A pin 1, and 10 kΩ to GND")


def buzzer() -> Wire:
    return Wire("Buzzer", pins.BUZZER, "220 Ω", None, "the piezo")


def numbers(rail: str) -> str:
    return ", ".join(map(str, POWER_PINS[rail]))


def table() -> list[tuple[str, ...]]:
    return [
        ("Signal", "Header pin", "GPIO", "Through", "To"),
        ("5 V", numbers("5 V"), "", "MIC2545A", "each CHAIR's 5V, and the 74AHCT125"),
        ("3.3 V", numbers("3.3 V"), "", "10 kΩ", "CS, as its pull-up"),
        ("GND", numbers("GND"), "", "", "each GND"),
        *(
            (
                wire.signal,
                str(wire.pin.header),
                str(wire.pin.gpio),
                wire.through + (", in at {}, out at {}".format(*wire.legs) if wire.legs else ""),
                wire.to,
            )
            for wire in [supply(), *signs(), *lamps(), *buttons(), buzzer()]
        ),
    ]

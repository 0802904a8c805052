"""Every wire that leaves the Pi's header, from the drivers' own pin map."""

from typing import NamedTuple

from bunco_hardware import pins

POWER_PINS = {"5 V": (2, 4), "GND": (6, 14)}


class Wire(NamedTuple):
    signal: str
    pin: pins.Pin
    through: str  # a chip or a resistor on the perfboard, if any
    legs: tuple[int, int] | None  # the chip's input and output
    to: str


def signs() -> list[Wire]:
    gates = {"DIN": (2, 3), "CLK": (5, 6), "CS": (9, 8)}
    return [
        Wire(f"Signs {name}", pin, "74AHCT125", gates[name], f"{name} at sign A's IN end")
        for name, pin in pins.SIGNS.items()
    ]


def lamps() -> list[Wire]:
    return [
        Wire(f"Lamp {chair}", pin, "ULN2803A", (leg, 19 - leg), "LED \u2212; LED + to 5 V")
        for leg, (chair, pin) in enumerate(pins.LAMPS.items(), start=1)
    ]


def buttons() -> list[Wire]:
    return [
        Wire("Bell", pin, "1 kΩ", None, "socket's tip; sleeve to GND")
        if name == "bell"
        else Wire(f"Button {name.upper()}", pin, "", None, "switch; its other side to GND")
        for name, pin in pins.BUTTONS.items()
    ]


def buzzer() -> Wire:
    return Wire("Buzzer", pins.BUZZER, "220 Ω", None, "piezo +; piezo \u2212 to GND")


def table() -> list[tuple[str, ...]]:
    return [
        ("Signal", "Header pin", "GPIO", "Through", "To"),
        *(
            (rail, f"{first} and {second}", "", "", f"the perfboard's {rail} rail")
            for rail, (first, second) in POWER_PINS.items()
        ),
        *(
            (
                wire.signal,
                str(wire.pin.header),
                str(wire.pin.gpio),
                wire.through + (", in at {}, out at {}".format(*wire.legs) if wire.legs else ""),
                wire.to,
            )
            for wire in [*signs(), *lamps(), *buttons(), buzzer()]
        ),
    ]

"""The pin map. The drivers and the guide read it, and the circuit board is checked against it."""

from typing import Literal, NamedTuple

Button = Literal["A", "B", "C", "D", "undo", "bell"]


class Pin(NamedTuple):
    gpio: int  # the Broadcom number, which software uses
    header: int  # the place on the 40-pin header, which a maker counts

    def __str__(self) -> str:
        return f"GPIO{self.gpio} (header pin {self.header})"


BUTTONS: dict[Button, Pin] = {
    "A": Pin(22, 15),
    "B": Pin(23, 16),
    "C": Pin(24, 18),
    "D": Pin(25, 22),
    "undo": Pin(17, 11),
    "bell": Pin(27, 13),
}
LAMPS = {"A": Pin(5, 29), "B": Pin(6, 31), "C": Pin(12, 32), "D": Pin(16, 36)}
BUZZER = Pin(13, 33)

# SPI0. It also claims GPIO7 and GPIO9, which stay unconnected.
SIGNS = {"DIN": Pin(10, 19), "CLK": Pin(11, 23), "CS": Pin(8, 24)}
# High switches on the signs' 5 V. The Pi pulls this pin low from reset, as it does GPIO9 to 27.
SIGNS_ON = Pin(26, 37)


def wire_of(part: Button | Literal["signs", "lamps", "buzzer"]) -> str:
    """Where a part is wired, in words for a message."""
    if part == "buzzer":
        return str(BUZZER)
    if part == "signs" or part == "lamps":
        pins = SIGNS if part == "signs" else LAMPS
        return ", ".join(f"{name} on {pin}" for name, pin in pins.items())
    return str(BUTTONS[part])

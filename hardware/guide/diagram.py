"""The wiring diagram. Each header pin has a row to itself, so that no wires cross."""

from collections.abc import Iterator

from . import wiring
from .svg import INK, RED, block, dot, led, line, rail, resistor, switch, text, title

_WIDTH, _HEIGHT = 1120, 860
_ROW = 28
_PI, _CHIP, _CHIP_END = 290, 350, 540  # the Pi's right edge, and the chips' two edges
_BLUE, _AMBER, _GREEN, _PURPLE = "#0969da", "#b35900", "#1a7f37", "#8250df"


def diagram() -> str:
    shapes = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
        'font-family="sans-serif" font-size="13">',
        "<title>The wiring of one table</title>",
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="white"/>',
        block(140, 20, _PI - 140, _HEIGHT - 40, "#e6f4ea"),
        title(215, 40, "Raspberry Pi"),
        *_header(),
        *_power(80),
        *_signs(220),
        *_lamps(420),
        *_buttons(620),
        *_buzzer(805),
        "</svg>\n",
    ]
    return "\n".join(shapes)


def _header() -> Iterator[str]:
    """The header from above, with each pin in the colour of its wire."""
    colours = dict.fromkeys(wiring.POWER_PINS["5 V"], RED)
    colours |= dict.fromkeys(wiring.POWER_PINS["GND"], INK)
    groups = (wiring.signs(), wiring.lamps(), wiring.buttons(), [wiring.buzzer()])
    for wires, colour in zip(groups, (_BLUE, _AMBER, _GREEN, _PURPLE), strict=True):
        colours |= {wire.pin.header: colour for wire in wires}
    yield title(70, 40, "From above")
    yield text(70, 62, "SD card end", "middle")
    yield block(36, 76, 68, 20 * 30 + 8)
    for number in range(1, 41):
        x, y = 55 if number % 2 else 85, 95 + (number - 1) // 2 * 30
        yield dot(x, y, colours.get(number, "#dde1e6"), 13)
        yield text(x, y, str(number), "middle", "white" if number in colours else "#57606a")
    yield text(70, 704, "Even pins are at", "middle")
    yield text(70, 722, "the board's edge", "middle")


def _from_pi(wire: wiring.Wire, y: int, to_x: int, colour: str) -> str:
    label = text(_PI - 8, y, f"GPIO{wire.pin.gpio} · pin {wire.pin.header}", "end")
    return label + line(f"M{_PI} {y}H{to_x}", colour)


def _power(y: int) -> Iterator[str]:
    for at, colour, name in ((y, RED, "5 V"), (y + 56, INK, "GND")):
        yield text(_PI - 8, at, "{} · pins {}, {}".format(name, *wiring.POWER_PINS[name]), "end")
        yield line(f"M{_PI} {at}H640", colour) + rail(640, at, name)
    for x, label in ((360, "1000 µF"), (470, "100 nF, beside the 125")):
        yield dot(x, y, RED) + dot(x, y + 56) + text(x + 18, y + 28, label)
        yield line(f"M{x} {y}v24m-12 0h24m-24 8h24m-12 0v24")
    yield text(346, y + 13, "+", "middle")
    yield text(720, y, "The supply plugs into the Pi, and the Pi feeds these rails.")
    yield text(720, y + 20, "Every tag of the same name joins its rail.")
    yield text(720, y + 40, "The camera's ribbon goes to the Pi's camera socket.")


def _chip(wires: list[wiring.Wire], y: int, colour: str, notes: list[str]) -> Iterator[str]:
    middle, below = (_CHIP + _CHIP_END) // 2, y + len(wires) * _ROW
    yield block(_CHIP, y - 42, _CHIP_END - _CHIP, below - y + 42 + 18 * len(notes))
    yield title(middle, y - 26, wires[0].through)
    for row, wire in enumerate(wires):
        at = y + row * _ROW
        enter, leave = wire.legs or ("", "")
        yield _from_pi(wire, at, _CHIP, colour) + text(middle, at, wire.signal, "middle")
        yield text(_CHIP + 8, at, str(enter)) + text(_CHIP_END - 8, at, str(leave), "end")
    for row, note in enumerate(notes):
        yield text(middle, below + 18 * row, note, "middle")


def _signs(y: int) -> Iterator[str]:
    yield from _chip(wiring.signs(), y, _BLUE, ["5 V: 13, 14", "GND: 1, 4, 7, 10, 12"])
    for place, chair in enumerate("ABCD"):
        x = 590 + 130 * place
        yield block(x, y - 42, 106, 116, "#fde8e8") + title(x + 53, y - 26, f"Sign {chair}")
        for row, wire in enumerate(wiring.signs()):
            at = y + row * _ROW
            yield line(f"M{x} {at}H{x - 24 if place else _CHIP_END}", _BLUE)
            yield text(x + 5, at, wire.signal.split()[1])
        if chair != "D":
            yield text(x + 101, y, "DOUT", "end")
        yield line(f"M{x + 36} {y + 74}v20h14", RED) + rail(x + 50, y + 94, "5 V")
        yield line(f"M{x + 20} {y + 74}v44h30") + rail(x + 50, y + 118, "GND")
    yield text(838, y + 146, "Each sign has its own pair of 22 AWG power wires.", "middle")


def _lamps(y: int) -> Iterator[str]:
    yield from _chip(wiring.lamps(), y, _AMBER, ["GND: 9", "10: not connected"])
    for row, wire in enumerate(wiring.lamps()):
        at = y + row * _ROW
        yield line(f"M{_CHIP_END} {at}H600", _AMBER) + led(600, at)
        yield line(f"M616 {at}H640", RED) + rail(640, at, "5 V")
        yield text(700, at, f"{wire.signal}: the button's 5 V LED, its own resistor inside")


def _buttons(y: int) -> Iterator[str]:
    for row, wire in enumerate(wiring.buttons()):
        at = y + row * _ROW
        yield _from_pi(wire, at, 560, _GREEN) + switch(560, at)
        yield line(f"M600 {at}H640") + rail(640, at, "GND")
        if wire.through:
            yield resistor(400, at, wire.through)
        yield text(700, at, f"{wire.signal}: {wire.to}" if wire.through else wire.signal)


def _buzzer(y: int) -> Iterator[str]:
    wire = wiring.buzzer()
    yield _from_pi(wire, y, 566, _PURPLE) + resistor(400, y, wire.through)
    yield line(f"M594 {y}H640") + dot(580, y, INK, 14) + dot(580, y, "white")
    yield rail(640, y, "GND") + text(700, y, "Buzzer: a passive piezo")

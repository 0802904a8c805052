"""The wiring diagram. Each header pin has a row to itself, so that no wires cross."""

from collections.abc import Iterator

from . import wiring
from .svg import INK, RED, block, dot, led, line, rail, resistor, switch, text, title

_WIDTH, _HEIGHT = 1180, 960
_ROW = 28
_SWITCHED = "5V out"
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
        *_power(76),
        *_signs(262),
        *_lamps(500),
        *_buttons(700),
        *_buzzer(895),
        "</svg>\n",
    ]
    return "\n".join(shapes)


def _header() -> Iterator[str]:
    """The header from above, with each pin in the colour of its wire."""
    colours = dict.fromkeys(wiring.POWER_PINS["5 V"] + wiring.POWER_PINS["3.3 V"], RED)
    colours |= dict.fromkeys(wiring.POWER_PINS["GND"], INK)
    signs = [*wiring.signs(), wiring.supply()]
    groups = (signs, wiring.lamps(), wiring.buttons(), [wiring.buzzer()])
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
    middle, ground = (_CHIP + _CHIP_END) // 2, y + 112
    yield block(_CHIP, y - 42, _CHIP_END - _CHIP, 138) + title(middle, y - 26, "MIC2545A-1")
    yield text(_PI - 8, y, f"5 V · pins {wiring.numbers('5 V')}", "end")
    yield line(f"M{_PI} {y}H{_CHIP}M{_CHIP_END} {y}H720", RED) + rail(720, y, _SWITCHED)
    yield text(_CHIP + 8, y, "5, 7") + text(_CHIP_END - 8, y, "6, 8", "end")
    yield _from_pi(wiring.supply(), y + _ROW, _CHIP, _BLUE) + text(_CHIP + 8, y + _ROW, "1")
    yield text(middle, y, "Switch", "middle") + text(middle, y + _ROW, "Signs on", "middle")
    notes = ("GND: 3, and 1 by 10 kΩ,", "4 by 200 Ω, 5 by 100 nF")
    for row, note in enumerate(notes):
        yield text(middle, y + 60 + 18 * row, note, "middle")
    yield text(_PI - 8, ground, "GND · all eight pins", "end")
    yield line(f"M{_PI} {ground}H720") + rail(720, ground, "GND")
    for x, label in ((570, "1000 µF"), (670, "100 nF")):
        yield dot(x, y, RED) + dot(x, ground) + text(x + 18, y + 56, label)
        yield line(f"M{x} {y}v52m-12 0h24m-24 8h24m-12 0v52")
    yield text(556, y + 41, "+", "middle")
    yield text(800, y, "The supply plugs into the Pi.")
    yield text(800, y + 20, f"{_SWITCHED} is the 5 V after the switch.")
    yield text(800, y + 40, "Every tag of the same name is joined.")
    yield text(800, y + 60, "The camera's ribbon goes straight to the Pi.")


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
    yield from _chip(wiring.signs(), y, _BLUE, [f"{_SWITCHED}: 13, 14", "GND: 1, 4, 7, 10, 12"])
    yield text(_PI - 8, y + 132, f"3.3 V · pin {wiring.numbers('3.3 V')}", "end")
    yield line(f"M{_PI} {y + 132}h30V{y + 2 * _ROW}", RED) + dot(_PI + 30, y + 2 * _ROW, _BLUE)
    yield resistor(_PI + 2, y + 96, "10 kΩ")
    for place, chair in enumerate("ABCD"):
        x = 644 + 130 * place
        yield block(x, y - 42, 106, 116, "#fde8e8") + title(x + 53, y - 26, f"Sign {chair}")
        for row, wire in enumerate(wiring.signs()):
            at = y + row * _ROW
            yield line(f"M{x} {at}H{x - 24 if place else _CHIP_END}", _BLUE)
            yield text(x + 5, at, wire.signal.split()[1])
            if not place:
                yield resistor(564, at, "100 Ω")
        if chair != "D":
            yield text(x + 101, y, "DOUT", "end")
        yield line(f"M{x + 36} {y + 74}v20h14", RED) + rail(x + 50, y + 94, _SWITCHED)
        yield line(f"M{x + 20} {y + 74}v44h30") + rail(x + 50, y + 118, "GND")
    yield text(890, y + 146, "Each sign takes 5V and GND from its own CHAIR plug.", "middle")


def _lamps(y: int) -> Iterator[str]:
    yield from _chip(wiring.lamps(), y, _AMBER, ["GND: 9", "10: not connected"])
    for row, wire in enumerate(wiring.lamps()):
        at = y + row * _ROW
        yield line(f"M{_CHIP_END} {at}H600", _AMBER) + led(600, at)
        yield line(f"M616 {at}H640", RED) + rail(640, at, _SWITCHED)
        yield text(720, at, f"{wire.to}. The button's 5 V LED, its own resistor inside")


def _buttons(y: int) -> Iterator[str]:
    for row, wire in enumerate(wiring.buttons()):
        at = y + row * _ROW
        yield _from_pi(wire, at, 560, _GREEN) + switch(560, at)
        yield line(f"M600 {at}H640") + rail(640, at, "GND")
        if wire.through:
            yield resistor(400, at, wire.through)
        yield text(720, at, f"{wire.to}: the socket's tip" if wire.signal == "Bell" else wire.to)


def _buzzer(y: int) -> Iterator[str]:
    wire = wiring.buzzer()
    yield _from_pi(wire, y, 566, _PURPLE) + resistor(400, y, wire.through)
    yield line(f"M594 {y}H640") + dot(580, y, INK, 14) + dot(580, y, "white")
    yield rail(640, y, "GND") + text(720, y, "Buzzer: a passive piezo")

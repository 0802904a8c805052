"""Each kind of part as the board sees it: its holes, its outline and its height.

Sizes are in millimetres from the part's middle, seen from above, with y down the page.
"""

from typing import NamedTuple

Point = tuple[float, float]
PITCH = 2.54
_DIP_LENGTHS = {8: 10.2, 14: 19.7, 18: 23.4}  # by legs: the longest that the package may be


class Footprint(NamedTuple):
    pads: tuple[Point, ...]  # pin 1 first
    drill: float
    body: Point  # width and depth
    height: float  # above the board, with any plug and the bend of its wires
    offset: float = 0  # of the body, down the page
    is_round: bool = False
    polarised: bool = True  # pin 1 gets a square pad
    underneath: bool = False
    marks: tuple[tuple[Point, ...], ...] = ()  # more lines to print


def header() -> Footprint:
    """A 2x20 socket under the board. Pin 1 is at the SD card's end, in the inner row."""
    pads = [((n // 2 - 9.5) * PITCH, (0.5 - n % 2) * PITCH) for n in range(40)]
    return Footprint(tuple(pads), 1.0, (20 * PITCH, 2 * PITCH), 12, underneath=True)


def dip(legs: int) -> Footprint:
    """Notch at the top. The outline is as long as the chip, and lies between its legs."""
    rows = [(row - (legs / 2 - 1) / 2) * PITCH for row in range(legs // 2)]
    pads = [(-1.5 * PITCH, y) for y in rows] + [(1.5 * PITCH, y) for y in reversed(rows)]
    top = -_DIP_LENGTHS[legs] / 2
    notch = ((-1.0, top), (-1.0, top + 0.6), (0.0, top + 1.3), (1.0, top + 0.6), (1.0, top))
    return Footprint(tuple(pads), 0.8, (5.2, -2 * top), 9, marks=(notch,))


def resistor(upright: bool = False) -> Footprint:
    """A quarter-watt one, lying flat. Upright, it runs down the page from pin 1."""
    if upright:
        return Footprint(((0, -2 * PITCH), (0, 2 * PITCH)), 0.8, (2.4, 6.6), 3, polarised=False)
    return Footprint(((-2 * PITCH, 0), (2 * PITCH, 0)), 0.8, (6.6, 2.4), 3, polarised=False)


def plug(ways: int) -> Footprint:
    """A JST XH header, its slotted wall towards the top of the page."""
    pads = tuple(((way - (ways - 1) / 2) * 2.5, 0.0) for way in range(ways))
    slots = tuple(((x, -2.35), (x, -1.4)) for x in (pads[0][0], pads[-1][0]))
    return Footprint(pads, 1.0, (2.5 * ways + 2.4, 5.75), 18, offset=0.525, marks=slots)


CERAMIC = Footprint(((-PITCH / 2, 0), (PITCH / 2, 0)), 0.8, (5.0, 2.5), 7, polarised=False)
_PLUS = (((1.7, -2.2), (3.3, -2.2)), ((2.5, -3.0), (2.5, -1.4)))
ELECTROLYTIC = Footprint(((2.5, 0), (-2.5, 0)), 0.8, (10.2, 10.2), 17, is_round=True, marks=_PLUS)
PIEZO = Footprint(((-2.5, 0), (2.5, 0)), 0.9, (12.4, 12.4), 8, is_round=True, polarised=False)

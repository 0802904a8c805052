"""The copper, laid by its corners in the pitches of `circuit`. GND also fills both faces."""

from typing import NamedTuple

from .circuit import GND, PI_5V, SIGNS_5V
from .footprints import Point

SIGNAL_MM, POWER_MM = 0.3, 1.0


class Track(NamedTuple):
    net: str
    corners: tuple[Point, ...]
    underneath: bool
    width_mm: float


def _top(net: str, *corners: Point, width_mm: float = SIGNAL_MM) -> Track:
    return Track(net, corners, False, width_mm)


def _under(net: str, *corners: Point, width_mm: float = SIGNAL_MM) -> Track:
    return Track(net, corners, True, width_mm)


def _power(net: str, *corners: Point, underneath: bool = False) -> Track:
    return Track(net, corners, underneath, POWER_MM)


_POWER = (
    _power(PI_5V, (1, 0), (0, 0)),
    _top(PI_5V, (0, 0), (-0.555, 0.555), (-0.555, 2), width_mm=0.65),  # past a screw's land
    _power(PI_5V, (-0.555, 2), (-0.62, 2.7), (-0.62, 6.5), (-0.12, 7), (1, 7)),
    _power(PI_5V, (-0.62, 5), (1, 5)),
    _power(SIGNS_5V, (1, 4), (1.9, 4.9), (1.9, 10), (0.5, 11.4), (0.5, 19.2)),
    _power(SIGNS_5V, (1, 6), (1.9, 6)),
    _power(SIGNS_5V, (0.5, 19.2), (0.5, 19.8), (1, 20.3), (15, 20.3), (15.5, 19.8), (15.5, 19.2)),
    *(_power(SIGNS_5V, (x, 20.3), (x, 19.2)) for x in (5.5, 10.5)),
    _power(SIGNS_5V, (1, 6), (3.3, 8.3), (9.3, 8.3), underneath=True),
    _under(SIGNS_5V, (9.3, 8.3), (9.5, 8.5), (12, 8.5), width_mm=0.5),  # between two legs
    _power(SIGNS_5V, (12, 8.5), (13, 7.5), (13, 7), (14, 6), (14, 3.45), underneath=True),
    # The signs' current comes back beside its way out, and not wherever the fill allows.
    _power(GND, (4, 1), (3.7, 1.3), (3.7, 7.2), (2.7, 8.2), (2.7, 11), (1.5, 12.2), (1.5, 19.2)),
    _power(GND, (-1.5, 15), (-1.5, 15.7), (1.5, 18.7), (1.5, 19.2), underneath=True),
    _power(GND, (1.5, 19.2), (1.5, 20.3), (16.5, 20.3), (16.5, 19.2), underneath=True),
    *(_power(GND, (x, 20.3), (x, 19.2), underneath=True) for x in (6.5, 11.5)),
    _under("SIGNS_ON", (18, 1), (17.5, 0.5), (4.8, 0.5), (4.5, 0.8), (4.5, 1.6), (2.7, 3.4)),
    _under("SIGNS_ON", (2.7, 3.4), (-1.4, 3.4), (-2, 4), (-1.2, 4.8), (-1.2, 8.2)),
    _top("LIMIT", (-2, 7), (-2.4, 7.4), (-2.4, 8.2)),
)
_SIGNS = (
    _under("DIN", (9, 1), (9, 4), (11, 6)),
    _top("CLK", (11, 1), (11, 3.5), (11.75, 4.25), (11.75, 8.25), (11, 9)),
    _top("CS", (11, 0), (11.5, 0.5), (11.5, 2.2), (12, 2.7), (12.4, 3.1), (12.4, 8.4), (14, 10)),
    _top("3V3", (8, 1), (8, 2.7)),
    _top("DIN_5V", (11, 7), (10, 8), (10, 9.3)),
    _top("CLK_5V", (11, 10), (10.5, 10.5), (10, 10.5)),
    _top("CS_5V", (14, 11), (13.3, 11.7), (10, 11.7)),
    _top("SIGN_DIN", (6, 9.3), (3.5, 11.8), (3.5, 14.7)),
    _top("SIGN_CLK", (6, 10.5), (5.3, 11.2), (5.3, 14.5), (5.5, 14.7)),
    _under("SIGN_CS", (6, 11.7), (4.5, 13.2), (4.5, 14.7)),
)
_BUTTONS = (
    _top("UNDO", (5, 1), (5, 3.4), (4.7, 3.7)),
    _top("BELL", (6, 1), (6, 2.3), (6.3, 2.6)),
    _top("BELL_TIP", (6.3, 6.6), (5.7, 7.2), (4.7, 7.2)),
    _top("BUTTON_A", (7, 1), (7, 3.2), (7.4, 3.6)),
    _top("BUTTON_B", (7, 0), (7.5, 0.5), (7.5, 2.92), (8, 3.42), (8, 8), (7.5, 8.5), (7.5, 15.1)),
    _top("BUTTON_C", (8, 0), (8.5, 0.5), (8.5, 14)),
    _top("BUTTON_D", (10, 0), (9.5, 0.5), (9.5, 2), (9, 2.5), (9, 12.9)),
    _top("SW_A", (7.4, 7.6), (7, 8), (7, 15.8), (6.3, 16.5), (3.3, 16.5), (2.5, 17.3), (2.5, 19.2)),
    _top("SW_B", (11.5, 15.1), (11.5, 15.7), (11, 16.2), (8.5, 16.2), (7.5, 17.2), (7.5, 19.2)),
    _top("SW_C", (12.5, 14), (12.5, 19.2)),
    _top("SW_D", (13, 12.9), (17.5, 17.4), (17.5, 19.2)),
)
_LAMPS = (
    _top("LAMP_A", (14, 1), (14, 2), (15, 3), (15, 5), (16, 6), (17, 6)),
    _top("LAMP_B", (15, 1), (15, 2), (15.5, 2.5), (15.5, 4.5), (16, 5), (17, 5)),
    _top("LAMP_C", (15, 0), (15.5, 0.5), (15.5, 1.8), (16, 2.3), (16, 3.5), (16.5, 4), (17, 4)),
    _top("LAMP_D", (17, 0), (17.5, 0.5), (17.5, 2.5), (17, 3)),
    _under("LED_A", (20, 6), (20.6, 6.6), (20.6, 15.3), (19.9, 16), (4.5, 16), (3.5, 17)),
    _under("LED_B", (20, 5), (20.9, 5.9), (20.9, 15.5), (20, 16.4), (9.5, 16.4), (8.5, 17.4)),
    _under("LED_C", (20, 4), (21.2, 5.2), (21.2, 15.7), (20.1, 16.8), (14.5, 16.8), (13.5, 17.8)),
    _under("LED_D", (20, 3), (21.5, 4.5), (21.5, 15.9), (20.2, 17.2), (19.3, 17.2), (18.5, 18)),
    _under("LED_A", (3.5, 17), (3.5, 19.2)),
    _under("LED_B", (8.5, 17.4), (8.5, 19.2)),
    _under("LED_C", (13.5, 17.8), (13.5, 19.2)),
    _under("LED_D", (18.5, 18), (18.5, 19.2)),
)
_BUZZER = (
    _under("BUZZER", (16, 1), (16, 6.5), (15.5, 7)),
    _top("PIEZO", (15.5, 11), (15.5, 12.1), (17.6, 14.2)),
)
TRACKS = (*_POWER, *_SIGNS, *_BUTTONS, *_LAMPS, *_BUZZER)

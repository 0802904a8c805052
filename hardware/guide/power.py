"""The power budget, in milliamps at 5 V. The signs' share comes from their driver."""

from bunco_hardware import max7219
from bunco_hardware.lettering import draw
from bunco_hardware.mock import MockRig
from bunco_hardware.parts import Parts
from bunco_hardware.signs import BUDGET_MA

# Reading frames, and at its peak. A Pi 4's peak is Raspberry Pi's figure; the rest are estimates.
_BOARDS = {"Zero 2 W": (500, 700), "Pi 4": (900, 1250), "Pi 5": (1100, 2000)}
_CAMERA_MA = 250
_LAMP_MA = 20
_LOGIC_MA = 10
_BANK_YIELD = (
    3.7 / 5 * 0.85
)  # banks are rated at the cell's voltage, and their converters lose some


def _signs_ma() -> float:
    rig = MockRig()
    with Parts(print, float, rig) as parts:
        parts.signs.show([draw(text) for text in ("ROLL", "12-18", "18-12", "12-18")], 50)
        return max7219.current_ma(int.from_bytes(b"".join(rig.dots)).bit_count(), rig.intensity)


def table() -> list[list[str]]:
    shared = {
        "Camera": (_CAMERA_MA, _CAMERA_MA),
        "Four signs": (round(_signs_ma() / 10) * 10, BUDGET_MA),
        "Lamps, buzzer and chips": (_LAMP_MA + _LOGIC_MA, 4 * _LAMP_MA + _LOGIC_MA),
    }
    totals = [[sum(ma) for ma in zip(pi, *shared.values(), strict=True)] for pi in _BOARDS.values()]
    return [
        ["mA at 5 V, in play (peak)", *_BOARDS],
        ["The Pi", *(f"{usual} ({peak})" for usual, peak in _BOARDS.values())],
        *([part, *[f"{ma[0]} ({ma[1]})"] * len(_BOARDS)] for part, ma in shared.items()),
        ["**Total**", *(f"**{usual} ({peak})**" for usual, peak in totals)],
        *(
            [f"Hours on a {mah:,} mAh bank", *(f"{mah * _BANK_YIELD / t[0]:.1f}" for t in totals)]
            for mah in (10_000, 20_000)
        ),
    ]

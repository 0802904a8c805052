"""The MAX7219's registers, and where a picture's dots go in them."""

from functools import lru_cache

from bunco_hardware.lettering import WIDTH, Dots

ROWS = range(1, 9)
DECODE_MODE = 0x09
INTENSITY = 0x0A
SCAN_LIMIT = 0x0B
RUNNING = 0x0C
LAMP_TEST = 0x0F

SIGNS = 4
CHIPS_PER_SIGN = WIDTH // 8
CHIPS = SIGNS * CHIPS_PER_SIGN
TURNS = (0, 90, 180, 270)

# Estimates for the usual modules, which set a 40 mA peak and light one row in eight.
_IDLE_MA = 8
_DOT_MA = 5


def current_ma(lit: int, intensity: int) -> float:
    """What the chain draws with this many dots lit."""
    return CHIPS * _IDLE_MA + lit * _DOT_MA * (2 * intensity + 1) / 32


@lru_cache(maxsize=1024)
def registers(dots: Dots, turn: int, reverse: bool) -> tuple[bytes, ...]:
    """For each row register, a value for each of one sign's chips, farthest from IN first.

    Unturned, this suits an FC-16 module with IN at its right end: register 1 is the top row and
    bit 7 the left column. `turn` turns each 8x8 block clockwise; `reverse` puts IN on the left.
    """
    rows = [bytearray(CHIPS_PER_SIGN) for _ in ROWS]
    for left, column in enumerate(dots):
        block = left // 8
        chip = CHIPS_PER_SIGN - 1 - block if reverse else block
        for top in range(8):
            if column >> top & 1:
                x, y = left % 8, top
                for _ in range(turn // 90):
                    x, y = 7 - y, x
                rows[y][chip] |= 0x80 >> x
    return tuple(map(bytes, rows))

"""A model of the signs' sixteen MAX7219 chips: SPI bytes in, lit dots out."""

from functools import lru_cache

from bunco_hardware import max7219
from bunco_hardware.lettering import Dots
from bunco_hardware.max7219 import CHIPS, CHIPS_PER_SIGN

_RISE_BYTES = 940  # what the bus carries, at 500 kHz, in the 15 ms that the supply takes to rise


class Chain:
    """FC-16 modules with IN on the right. Chips are indexed from the far end of the chain.

    Time passes only as bytes are sent, which is the worst case for a driver in a hurry.
    """

    def __init__(self) -> None:
        self.writes = 0
        self.powered = True
        self._deaf_for = 0  # bytes
        self._dots: tuple[Dots, ...] | None = None
        self.power_up()

    def supply(self, on: bool) -> None:
        """Switch the 5 V. Without it the chips are dark, hear nothing and forget everything."""
        if on and not self.powered:
            self._deaf_for = _RISE_BYTES
            self.power_up()
        self.powered, self._dots = on, None

    def power_up(self) -> None:
        """The chips wake as badly as they can: in lamp test, with rubbish in their rows."""
        self._shifted = bytes(2 * CHIPS)
        self._registers = [bytes(CHIPS)] * 16
        self._registers[1:9] = [b"\x5a" * CHIPS] * 8
        self._registers[max7219.LAMP_TEST] = b"\x01" * CHIPS
        self._dots = None

    def write(self, data: bytes) -> None:
        """Shift bytes in, then raise CS: each chip latches the register and value that it holds."""
        self.writes += 1
        if self._deaf_for or not self.powered:
            self._deaf_for = max(self._deaf_for - len(data), 0)
            return
        self._shifted = (self._shifted + bytes(data))[-2 * CHIPS :]
        addresses, values = self._shifted[0::2], self._shifted[1::2]
        if addresses.count(addresses[0]) == CHIPS:
            self._registers[addresses[0] & 15] = values
        else:
            for chip, address in enumerate(addresses):
                held = bytearray(self._registers[address & 15])
                held[chip] = values[chip]
                self._registers[address & 15] = bytes(held)
        self._dots = None

    def close(self) -> None:
        """The chips keep their state when the Pi lets go of the bus."""

    @property
    def intensity(self) -> int:
        if any(value & 1 for value in self._registers[max7219.LAMP_TEST]):
            return 15
        return max(value & 15 for value in self._registers[max7219.INTENSITY])

    @property
    def dots(self) -> tuple[Dots, ...]:
        """What signs A to D show."""
        if self._dots is None:
            held = b"".join(self._registers) if self.powered else bytes(16 * CHIPS)
            columns = [_block(held[chip::CHIPS]) for chip in range(CHIPS)]
            self._dots = tuple(
                b"".join(columns[chip : chip + CHIPS_PER_SIGN])
                for chip in reversed(range(0, CHIPS, CHIPS_PER_SIGN))
            )
        return self._dots


@lru_cache(maxsize=8192)
def _block(registers: bytes) -> bytes:
    """The eight columns that one chip lights."""
    if registers[max7219.LAMP_TEST] & 1:
        return b"\xff" * 8
    if not registers[max7219.RUNNING] & 1:
        return bytes(8)
    scanned = registers[1 : 2 + (registers[max7219.SCAN_LIMIT] & 7)]
    # Decode mode is for seven-segment digits. On a matrix it gives rubbish; this stands for it.
    rows = [
        0x5A if registers[max7219.DECODE_MODE] >> y & 1 else row for y, row in enumerate(scanned)
    ]
    return bytes(sum((row >> 7 - x & 1) << y for y, row in enumerate(rows)) for x in range(8))

"""The four LED matrix signs."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from gpiozero import SPIDevice

from bunco_hardware import max7219
from bunco_hardware.fault import Fault
from bunco_hardware.lettering import WIDTH, Dots
from bunco_hardware.pins import wire_of

BUDGET_MA = 700
_BRIGHTEST = 7  # of 15: about the most at which four words stay within the budget
_REFRESH_S = 5
# The switch takes up to about 15 ms to charge the signs. A pair of writes takes over 1 ms at the
# bus's 500 kHz, so this many outlast it however fast the Pi is.
_BLANKINGS = 32


class _Bus(SPIDevice):  # type: ignore[misc]
    def write(self, data: bytes) -> None:
        self._spi.write(data)


class Signs:
    """Four 8x32 MAX7219 modules in one chain on SPI0, behind a 74AHCT125: Pi, A, B, C, D.

    `supply` is the output that switches their 5 V, which stays off until there is something to
    show. On a perfboard it is joined to nothing, and the signs always have power.
    """

    def __init__(
        self, factory: Any, supply: Any, clock: Callable[[], float], turn: int, reverse: bool
    ) -> None:
        self._supply = supply
        self._bus = _Bus(port=0, device=0, pin_factory=factory)
        self._clock = clock
        self._mounting = (turn, reverse)
        self._shown: tuple[tuple[Dots, ...], int] | None = None
        self._sent: dict[int, bytes] = {}  # what each register is thought to hold
        self._refresh_at = -math.inf

    def show(self, pictures: Sequence[Dots], brightness: int) -> None:
        """Show a picture to each of chairs A to D. Call it often: only changes are sent."""
        wanted = (tuple(pictures), brightness)
        now = self._clock()
        if not now < self._refresh_at <= now + _REFRESH_S + 1:
            # Noise on a long chain can change any register, and the chips cannot be read back.
            self._sent.clear()
            self._refresh_at = now + _REFRESH_S
        elif wanted == self._shown:
            return
        if [len(dots) for dots in pictures] != [WIDTH] * max7219.SIGNS:
            raise ValueError(f"The signs need {max7219.SIGNS} pictures of {WIDTH} columns")
        if not self._supply.value:
            self._switch_on()
        self._send_frame(*wanted)
        self._shown = wanted

    def _switch_on(self) -> None:
        """A chip may wake fully lit, and hears nothing until it has power. So it is told to go
        dark again and again as the supply rises, and obeys as soon as it can."""
        self._supply.on()
        try:
            for _ in range(_BLANKINGS):
                self._blank()
        except Fault:
            self._supply.off()
            raise

    def _blank(self) -> None:
        self._sent.clear()
        self._set_all(max7219.RUNNING, 0)
        self._set_all(max7219.LAMP_TEST, 0)

    def _send_frame(self, pictures: tuple[Dots, ...], brightness: int) -> None:
        intensity = _intensity(pictures, brightness)
        self._set_all(max7219.LAMP_TEST, 0)
        self._set_all(max7219.DECODE_MODE, 0)
        self._set_all(max7219.SCAN_LIMIT, 7)
        # Dim before lighting more dots, and brighten after, so that no moment is over budget.
        if intensity < self._sent.get(max7219.INTENSITY, b"\xff")[0]:
            self._set_all(max7219.INTENSITY, intensity)
        far_first = [max7219.registers(dots, *self._mounting) for dots in reversed(pictures)]
        for row, values in zip(max7219.ROWS, zip(*far_first, strict=True), strict=True):
            self._set(row, b"".join(values))
        self._set_all(max7219.INTENSITY, intensity)
        self._set_all(max7219.RUNNING, 1)

    def _set_all(self, register: int, value: int) -> None:
        self._set(register, bytes([value]) * max7219.CHIPS)

    def _set(self, register: int, values: bytes) -> None:
        if self._sent.get(register) == values:
            return
        data = bytearray([register, 0]) * max7219.CHIPS
        data[1::2] = values
        try:
            self._bus.write(bytes(data))
        except Exception as error:  # lgpio's errors have no base class of their own
            self._refresh_at = -math.inf
            raise Fault(
                f"The signs could not be written to ({error}). Check that dtparam=spi=on is in "
                f"/boot/firmware/config.txt and that nothing else uses {wire_of('signs')}.",
                "NO SIGNS",
            ) from error
        self._sent[register] = values

    def close(self) -> None:
        """Go dark: the chips would otherwise show a stale score for as long as they have power."""
        with suppress(Fault):
            self._blank()
        self._supply.off()
        self._bus.close()


def _intensity(pictures: tuple[Dots, ...], brightness: int) -> int:
    lit = int.from_bytes(b"".join(pictures)).bit_count()
    intensity = min(max(brightness, 0), 100) * _BRIGHTEST // 100
    while intensity and max7219.current_ma(lit, intensity) > BUDGET_MA:
        intensity -= 1
    return intensity

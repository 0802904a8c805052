"""One table's mock pins."""

from collections import deque
from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

from bunco_hardware import pins
from bunco_hardware.lettering import Dots
from bunco_hardware.mock.chain import Chain
from bunco_hardware.mock.reading import read

_ZERO_2_W = "902120"


class _Pin(MockPWMPin):  # type: ignore[misc]
    """A mock pin that keeps no history, and that a closed switch holds low against its pull-up."""

    grounded = False

    def clear_states(self) -> None:
        super().clear_states()
        self.states = deque(maxlen=1)  # type: deque[Any]

    def drive_high(self) -> None:
        if self.grounded:
            self.drive_low()
        else:
            super().drive_high()


class _BuzzerPin(_Pin):
    """Notes each tone as it starts, since most are over before anyone looks."""

    def __init__(self, factory: Any, info: Any) -> None:
        self.tones: deque[float] = deque(maxlen=64)
        super().__init__(factory, info)

    def _set_state(self, value: float) -> None:
        if value and not self.state:
            self.tones.append(self.frequency)
        super()._set_state(value)

    def _set_frequency(self, value: float | None) -> None:
        if value and self.state and value != self.frequency:
            self.tones.append(value)
        super()._set_frequency(value)


class _SupplyPin(_Pin):
    """Works the board's switch. A resistor holds that off unless the pin is driven high."""

    chain: Chain | None = None

    def _change_state(self, value: float) -> bool:
        if self.chain:
            self.chain.supply(bool(value) and self.function == "output")
        return bool(super()._change_state(value))


class MockRig(MockFactory):  # type: ignore[misc]
    """A gpiozero pin factory to pass to `Parts`, with a finger, eyes and an ear on the far side.

    Its SPI bus takes whole bytes. gpiozero's own mock bus wiggles a pin for every bit, which is
    too slow for a simulated night, and is shared by all the tables in a process.

    `perfboard` is a table wired without the circuit board, whose signs always have power.
    """

    def __init__(self, perfboard: bool = False) -> None:
        super().__init__(revision=_ZERO_2_W, pin_class=_Pin)
        self.chain = Chain()
        if not perfboard:
            self.chain.supply(False)
            self.pin(pins.SIGNS_ON.gpio, pin_class=_SupplyPin).chain = self.chain
        self._buzzer = self.pin(pins.BUZZER.gpio, pin_class=_BuzzerPin)
        self._lamps = {chair: self.pin(pin.gpio) for chair, pin in pins.LAMPS.items()}
        self._buttons = {button: self.pin(pin.gpio) for button, pin in pins.BUTTONS.items()}
        self.tones: deque[float] = self._buzzer.tones

    def spi(self, **_: object) -> Chain:
        return self.chain

    def press(self, button: pins.Button) -> None:
        self._buttons[button].grounded = True
        self._buttons[button].drive_low()

    def release(self, button: pins.Button) -> None:
        self._buttons[button].grounded = False
        self._buttons[button].drive_high()

    def tap(self, button: pins.Button) -> None:
        self.press(button)
        self.release(button)

    @property
    def dots(self) -> tuple[Dots, ...]:
        """What signs A to D show, decoded from the SPI bytes."""
        return self.chain.dots

    @property
    def texts(self) -> tuple[str, ...]:
        """The words on signs A to D, read back from their dots."""
        return tuple(map(read, self.chain.dots))

    @property
    def intensity(self) -> int:
        return self.chain.intensity

    @property
    def writes(self) -> int:
        return self.chain.writes

    @property
    def lamps(self) -> str:
        """The chairs whose lamps are lit. They share the signs' 5 V."""
        lit = "".join(chair for chair, pin in self._lamps.items() if pin.state)
        return lit if self.chain.powered else ""

    @property
    def tone(self) -> float | None:
        """The buzzer's pitch in hertz, while it sounds."""
        return float(self._buzzer.frequency) if self._buzzer.state else None

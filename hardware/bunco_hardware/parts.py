"""Everything on one table's pins, opened and closed together."""

import warnings
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any, Self, TypeVar

from gpiozero import OutputDevice, PWMOutputDevice, SPISoftwareFallback

from bunco_hardware import pins
from bunco_hardware.buttons import Buttons, Contact
from bunco_hardware.buzzer import Buzzer
from bunco_hardware.fault import Fault
from bunco_hardware.gpio import open_gpio
from bunco_hardware.lamps import Lamps
from bunco_hardware.max7219 import TURNS
from bunco_hardware.signs import Signs

_Part = TypeVar("_Part")


class Parts:
    """The signs, lamps, buzzer and buttons. Use them from one thread.

    `on_edge(button, pressed)` runs on the GPIO library's thread, so it should only enqueue.
    `rig` is a gpiozero pin factory, such as a `MockRig`; without one, the Pi's header is opened.
    `turn` and `reverse` suit the signs to the way their modules are wired.
    """

    def __init__(
        self,
        on_edge: Callable[[pins.Button, bool], None],
        clock: Callable[[], float],
        rig: Any = None,
        turn: int = 0,
        reverse: bool = False,
    ) -> None:
        if turn not in TURNS:
            raise Fault(f"The signs' turn must be 0, 90, 180 or 270, not {turn}.", "NO SIGNS")
        self.warnings: list[str] = []
        self._opened = ExitStack()
        factory = rig
        if factory is None:
            factory = open_gpio()
            self._opened.callback(factory.close)

        def output(kind: Any, pin: pins.Pin) -> Any:
            return self._open(str(pin), partial(kind, pin.gpio, pin_factory=factory))

        supply = output(OutputDevice, pins.SIGNS_ON)  # opens low, whatever a crash has left
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always", SPISoftwareFallback)
            self.signs = self._open(
                pins.wire_of("signs"), partial(Signs, factory, supply, clock, turn, reverse)
            )
        if any(warning.category is SPISoftwareFallback for warning in caught):
            self.warnings.append(
                "SPI is off, so the signs are slow. Put dtparam=spi=on in "
                "/boot/firmware/config.txt, put this user in the spi group, and reboot."
            )

        def switch(button: pins.Button, pin: pins.Pin) -> Contact:
            tell = partial(on_edge, button)
            return self._open(str(pin), partial(Contact, pin, tell, clock, factory))

        self.lamps = Lamps({chair: output(OutputDevice, pin) for chair, pin in pins.LAMPS.items()})
        self._opened.callback(self.lamps.light, "")
        self.buzzer = Buzzer(output(PWMOutputDevice, pins.BUZZER))
        self._opened.callback(self.buzzer.hush)
        self.buttons = Buttons({name: switch(name, at) for name, at in pins.BUTTONS.items()}, clock)

    def _open(self, where: str, make: Callable[[], _Part]) -> _Part:
        try:
            part: Any = make()
        except Exception as error:  # gpiozero and lgpio share no base class
            self.close()
            raise Fault(
                f"Could not open {where}: {error}. If the table program is running, stop it "
                "first: sudo systemctl stop bunco-table. Otherwise look for a dtoverlay line in "
                "/boot/firmware/config.txt that takes the pin.",
                "PIN BUSY",
            ) from error
        self._opened.callback(part.close)
        return part  # type: ignore[no-any-return]

    def close(self) -> None:
        """Leave everything dark and silent, and free the pins."""
        self._opened.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

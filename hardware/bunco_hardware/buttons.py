"""The four chair buttons, UNDO and the bell."""

import logging
import math
from collections.abc import Callable
from typing import Any

from gpiozero import DigitalInputDevice

from bunco_hardware.pins import Button, Pin

log = logging.getLogger(__name__)

# lgpio drops any press shorter than this and delays the rest by as much, so it is kept short.
_STEADY_S = 0.01
_STUCK_S = 30  # well past the longest hold that means anything


class Contact:
    """One contact, wired from its pin to ground; the Pi's own resistor pulls it up.

    gpiozero's Button is not used because it starts a thread to time holds on the wall clock.
    """

    def __init__(
        self, pin: Pin, on_edge: Callable[[bool], None], clock: Callable[[], float], factory: Any
    ) -> None:
        self._on_edge = on_edge
        self._clock = clock
        self._input = DigitalInputDevice(
            pin.gpio, pull_up=True, bounce_time=_STEADY_S, pin_factory=factory
        )
        # A contact that is closed from the start was pressed by nobody.
        self.down_since: float | None = -math.inf if self._input.is_active else None
        self._input.when_activated = self._pressed
        self._input.when_deactivated = self._released

    def _pressed(self) -> None:
        self.down_since = self._clock()
        self._tell(True)

    def _released(self) -> None:
        since, self.down_since = self.down_since, None
        if since is not None and since > -math.inf:
            self._tell(False)

    def _tell(self, pressed: bool) -> None:
        try:
            self._on_edge(pressed)
        except Exception:  # one lgpio thread serves every button, and an exception would end it
            log.exception("A button press was not handled")

    def close(self) -> None:
        # gpiozero would leave its callback with lgpio. Once the pin was opened again, the next
        # press would make that callback raise, and every button would go silent.
        self._input.pin.when_changed = None
        self._input.close()


class Buttons:
    """What the switches are doing now."""

    def __init__(self, switches: dict[Button, Contact], clock: Callable[[], float]) -> None:
        self._switches = switches
        self._clock = clock

    def down(self) -> set[Button]:
        return self._down_before(math.inf)

    def stuck(self) -> set[Button]:
        """Those down since the pins were opened, or for longer than anyone would hold them."""
        return self._down_before(self._clock() - _STUCK_S)

    def _down_before(self, moment: float) -> set[Button]:
        return {
            button
            for button, switch in self._switches.items()
            if (since := switch.down_since) is not None and since < moment
        }

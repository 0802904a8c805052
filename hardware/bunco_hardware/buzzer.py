"""The buzzer."""

import math
from typing import Any

_LOWEST_HZ, _HIGHEST_HZ = 50, 10_000  # lgpio's PWM goes no higher


class Buzzer:
    """A passive piezo from its pin, through 220 ohms, to ground. The caller times the notes."""

    def __init__(self, pwm: Any) -> None:
        self._pwm = pwm
        self._sounding: tuple[float, int] | None = None

    def tone(self, hz: float, volume: int) -> None:
        """Start a tone, at a volume from 0 to 100, and return at once."""
        if volume <= 0:
            self.hush()
        elif self._sounding != (hz, volume):
            self._pwm.frequency = min(max(hz, _LOWEST_HZ), _HIGHEST_HZ)
            self._pwm.value = _duty(volume)
            self._sounding = (hz, volume)

    def hush(self) -> None:
        if self._sounding:
            self._pwm.value = 0
            self._sounding = None


def _duty(volume: int) -> float:
    """A pulse train's strength goes as sin(pi x duty); squaring makes the steps sound even."""
    strength = (min(volume, 100) / 100) ** 2
    return max(math.asin(strength) / math.pi, 0.011)  # lgpio cuts duty to a whole percent

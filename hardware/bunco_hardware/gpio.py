"""Opening a real Pi's header. Only lgpio works on every model, so nothing else is tried."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from gpiozero import Device

from bunco_hardware.fault import Fault

_DEVICES = Path("/dev")
_NOT_A_PI = "On a computer that is not a Raspberry Pi, add --mock-pins."


def open_gpio() -> Any:
    """A gpiozero pin factory for the 40-pin header."""
    try:
        # Imported late: it makes a pipe in the working directory, and exists only on a Pi.
        import lgpio
        from gpiozero.pins.lgpio import LGPIOFactory
    except ImportError as error:
        raise _no_gpio(
            f"lgpio is missing ({error}). Run: sudo apt install python3-lgpio, and use a "
            f"virtual environment made with --system-site-packages. {_NOT_A_PI}"
        ) from error
    except OSError as error:
        raise _no_gpio(
            f"lgpio could not make its pipe ({error}). Start from a folder that you can write to."
        ) from error
    if not hasattr(lgpio, "gpiochip_open"):
        raise _no_gpio(
            "this lgpio is pip's empty stub. Run: pip uninstall lgpio; "
            "sudo apt install python3-lgpio"
        )
    chip = _header_chip(lgpio)
    try:
        factory = LGPIOFactory(chip=chip)
    except Exception as error:  # gpiozero and lgpio share no base class
        raise _no_gpio(f"gpiochip{chip} would not open ({error}). {_NOT_A_PI}") from error
    Device.pin_factory = factory  # bit-banged SPI looks here, whatever it is passed
    return factory


def _header_chip(lgpio: Any) -> int:
    """Chips are found by label, because kernel updates have renumbered them."""
    numbers = sorted(int(path.name[8:]) for path in _DEVICES.glob("gpiochip[0-9]*"))
    opened = False
    for number in numbers:
        with suppress(lgpio.error):
            handle = lgpio.gpiochip_open(number)
            opened = True
            try:
                label = lgpio.gpio_get_chip_info(handle)[3]
            finally:
                lgpio.gpiochip_close(handle)
            if label.startswith(("pinctrl-rp1", "pinctrl-bcm2")):
                return number
    if numbers and not opened:
        raise _no_gpio(
            "this user may not open /dev/gpiochip*. Run: sudo usermod -aG gpio,spi,video $USER, "
            "then log in again."
        )
    raise _no_gpio(f"no Raspberry Pi header was found among /dev/gpiochip*. {_NOT_A_PI}")


def _no_gpio(why: str) -> Fault:
    return Fault(f"No GPIO: {why}", "NO GPIO")

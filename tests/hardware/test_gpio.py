"""Finding a real Pi's header, with lgpio stood in for."""

import sys
from types import SimpleNamespace

import pytest
from gpiozero import Device

from bunco_hardware import Fault, gpio
from bunco_hardware.mock import MockRig
from bunco_hardware.parts import Parts


class LgpioError(Exception):
    pass


@pytest.fixture
def pi(monkeypatch, tmp_path):
    """Call it with each gpiochip's label, or None for one that may not be opened."""
    monkeypatch.setattr(gpio, "_DEVICES", tmp_path)
    monkeypatch.setattr(Device, "pin_factory", None)

    def boot(labels):
        chosen = []

        def open_chip(number):
            if labels[number] is None:
                raise LgpioError("can not open gpiochip")
            return number

        lgpio = SimpleNamespace(
            error=LgpioError,
            gpiochip_open=open_chip,
            gpiochip_close=lambda handle: 0,
            gpio_get_chip_info=lambda handle: [0, 54, f"gpiochip{handle}", labels[handle]],
        )
        factory = SimpleNamespace(LGPIOFactory=lambda chip: chosen.append(chip) or MockRig())
        monkeypatch.setitem(sys.modules, "lgpio", lgpio)
        monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", factory)
        for number in labels:
            (tmp_path / f"gpiochip{number}").touch()
        return chosen

    return boot


@pytest.mark.parametrize(
    "labels, header",
    [
        ({0: "pinctrl-bcm2835", 1: "raspberrypi-exp-gpio"}, 0),
        ({0: "pinctrl-bcm2711"}, 0),
        ({0: "gpio-brcmstb@107d508500", 1: None, 4: "pinctrl-rp1"}, 4),
        ({10: "gpio-brcmstb@107d508500", 15: "pinctrl-rp1"}, 15),
    ],
)
def test_the_header_is_found_by_its_label(pi, labels, header):
    chosen = pi(labels)
    Parts(print, float).close()
    assert chosen == [header]


@pytest.mark.parametrize(
    "labels, advice",
    [({0: None}, "usermod -aG gpio"), ({}, "--mock-pins"), ({0: "INT34C5:00"}, "--mock-pins")],
)
def test_without_a_header_it_says_what_to_check_and_never_pretends(pi, labels, advice):
    pi(labels)
    with pytest.raises(Fault, match=advice):
        Parts(print, float)


@pytest.mark.parametrize("lgpio", [None, SimpleNamespace()], ids=["missing", "pip's stub"])
def test_without_lgpio_it_says_where_to_get_it(pi, monkeypatch, lgpio):
    pi({0: "pinctrl-rp1"})
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    with pytest.raises(Fault, match="apt install python3-lgpio"):
        Parts(print, float)

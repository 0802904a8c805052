"""The drivers on gpiozero's own mock factory, with the signs read off the wire bit by bit."""

import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory, MockPWMPin, MockSPIDevice

from bunco_hardware import pins
from bunco_hardware.lettering import draw
from bunco_hardware.mock.chain import Chain
from bunco_hardware.mock.reading import read
from bunco_hardware.parts import Parts


class Header(MockFactory):
    def pin(self, name, pin_class=None, **kwargs):
        return super().pin(name, MockPWMPin if name == 13 else pin_class, **kwargs)


class SignsOnTheWire(MockSPIDevice):
    def __init__(self):
        self.chain = Chain()
        super().__init__(clock_pin=11, mosi_pin=10, miso_pin=9, select_pin=8)

    def on_select(self):
        if self.select_pin.state and self.rx_buf:
            self.chain.write(self.rx_word().to_bytes(len(self.rx_buf) // 8))
        super().on_select()


@pytest.fixture(params=["902120", "c03114", "c04170"], ids=["Zero 2 W", "Pi 4", "Pi 5"])
def header(request, monkeypatch):
    factory = Header(revision=request.param)
    monkeypatch.setattr(Device, "pin_factory", factory)
    yield factory
    factory.close()


def test_the_bell_pin_is_pressed_and_the_signs_show_the_moves(header):
    moves = ["STAY", "GO 2C", "TO B", "HEAD C"]
    heard = []
    with SignsOnTheWire() as wire, Parts(lambda *edge: heard.append(edge), float, header) as parts:
        header.pin(27).drive_low()
        assert heard == [("bell", True)]
        parts.signs.show([draw(move) for move in moves], 50)
        assert [read(dots) for dots in wire.chain.dots] == moves


def test_the_pin_map_agrees_with_the_board(header):
    used = [*pins.BUTTONS.values(), *pins.LAMPS.values(), *pins.SIGNS.values(), pins.BUZZER]
    used.append(pins.SIGNS_ON)
    board = header.board_info.headers["J8"].pins
    assert [board[pin.header].name for pin in used] == [f"GPIO{pin.gpio}" for pin in used]
    assert len(set(used)) == len(used)

import re

import pytest

from bunco_device.doctor import Context, Sample
from bunco_hardware import Frame
from bunco_hardware.mock import MockRig
from bunco_sim.drawing import Tray


class Maker:
    """Stands at a table whose header is a mock rig, and answers by what she sees and hears."""

    def __init__(self, folder):
        self.now = 0.0
        self.rig = MockRig()
        self.rig.close = lambda: None  # her table is still there when the doctor lets go of it
        self.press = self.rig.tap
        self.context = Context(folder, lambda: self.now, self.sleep, self.hear, self.answer)

    def sleep(self, seconds):
        self.now += seconds

    def hear(self, words):
        if asked := re.match(r"Ring the (bell)|Press (UNDO)|Press .* sign (\w)", words):
            self.press(asked[asked.lastindex].replace("UNDO", "undo"))

    def answer(self, question):
        rig, full = self.rig, bytes(32) if " dark" in question else b"\xff" * 32
        chair = (re.findall(r"sign ([A-D])\b", question) or ["A"])[0]
        seen = {
            "every dot": rig.dots == (full,) * 4,
            "all of sign": rig.dots["ABCD".index(chair)] == full,
            "upright": all(re.fullmatch("[A-D] 1234", text) for text in rig.texts),
            "clockwise": [text[:1] for text in rig.texts] == list("ABCD"),
            "button beside": rig.lamps == chair,
            "buzzer": rig.tone is not None,
        }
        return next(answer for words, answer in seen.items() if words in question)


@pytest.fixture
def maker(tmp_path, mocker):
    maker = Maker(tmp_path)
    mocker.patch("bunco_hardware.parts.open_gpio", return_value=maker.rig)
    return maker


@pytest.fixture
def alone(tmp_path):
    """The doctor at a real table with no terminal."""
    return Context(tmp_path, float, lambda _: None, pytest.fail, None)


@pytest.fixture(scope="session")
def sample():
    return Sample([Frame(*frame) for frame in Tray().throw((2, 4, 5))], (2, 4, 5))

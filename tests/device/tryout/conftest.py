import cv2
import pytest

from bunco_device.tryout.session import Tryout
from bunco_hardware import Frame
from bunco_sim.drawing import Tray


class Maker:
    """Throws drawn dice under the camera of `bunco try`."""

    def __init__(self, folder):
        self.tray, self.folder, self.tryout = Tray(seed=1), folder, Tryout(folder)
        self.lens = lambda pixels: pixels
        self.does(self.tray.rest(0.5))

    def does(self, frames):
        for pixels, seconds in frames:
            self.tryout.see(Frame(self.lens(pixels), seconds))

    def throws(self, dice, **how):
        self.does(self.tray.throw(dice, **how))
        self.does(self.tray.rest(1))

    @property
    def latest(self):
        return self.tryout.state()["throws"][-1]

    def advice_on(self, part):
        (found,) = (each for each in self.tryout.state()["aim"] if each["part"] == part)
        return f"{found['verdict']}: {found['words']}"


@pytest.fixture
def maker(tmp_path):
    return Maker(tmp_path / "clips")


@pytest.fixture
def film(tmp_path):
    def write(frames):
        path, (first, *_) = tmp_path / "throws.avi", frames
        writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 10, first.shape[1::-1])
        for frame in frames:
            writer.write(frame)
        writer.release()
        return path

    return write

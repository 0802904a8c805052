"""The Pi camera's driver against an autospec of the real Picamera2 class."""

import sys
import threading
from importlib import import_module
from unittest.mock import MagicMock

import numpy as np
import pytest

from bunco_hardware import Fault, open_camera
from bunco_hardware.camera import timeouts
from tests.programs import wait_until

PI_ONLY = "libcamera videodev2 prctl piexif simplejpeg pykms pidng pidng.camdefs pidng.core"
MODULE_2 = [
    *("FrameDurationLimits", "ExposureValue", "AeFlickerMode", "AeFlickerPeriod"),
    *("ExposureTime", "AnalogueGain", "ColourGains", "AwbEnable"),
]
FOCUSING = ["AfMode", "LensPosition", "AfTrigger", "AfMetering", "AfWindows"]
SCAN = {"AfMode": 1, "AfTrigger": 0}
SETTLED = {"ExposureTime": 16666, "AnalogueGain": 2.5, "ColourGains": (1.9, 1.7)}


@pytest.fixture(scope="module")
def real():
    with pytest.MonkeyPatch.context() as patch:
        for name in PI_ONLY.split():
            patch.setitem(sys.modules, name, MagicMock())
        picamera2 = import_module("picamera2")
    for name in [name for name in sys.modules if name.startswith("picamera2")]:
        del sys.modules[name]  # other tests must find that it does not load here
    return picamera2


class Module:
    """A camera module. An autospec accepts any control's name, so this checks those itself."""

    def __init__(self, real, mocker):
        self.now, self.light = 100.0, 90
        self.die_at, self.lens = None, {}
        self.Picamera2 = mocker.create_autospec(real.Picamera2)
        self.Picamera2.global_camera_info.return_value = [{"Id": "/base/i2c@1/imx708@1a", "Num": 0}]
        self.request = mocker.create_autospec(real.CompletedRequest, instance=True)
        self.request.make_array.side_effect = self.picture
        self.request.get_metadata.side_effect = self.metadata
        self.camera = self.Picamera2.return_value
        self.camera.camera_properties = {"PixelArraySize": (4608, 2592)}
        self.camera.camera_controls = dict.fromkeys([*MODULE_2, *FOCUSING])
        self.camera.capture_request.return_value = self.request
        self.camera.create_video_configuration.side_effect = dict
        self.camera.configure.side_effect = lambda config: self.check(config["controls"])
        self.camera.set_controls.side_effect = self.check

    def picture(self, _):
        pixels = np.full((96, 128, 3), self.light, np.uint8)
        if self.die_at:
            pixels[40:56, self.die_at : self.die_at + 16] = 230
        return pixels

    def metadata(self):
        self.now += 0.25
        return {"SensorTimestamp": int(self.now * 1e9), "Lux": 200, **SETTLED, **self.lens}

    def check(self, controls):
        if unknown := controls.keys() - self.camera.camera_controls.keys():
            raise RuntimeError(f"Control {unknown} is not advertised by libcamera")

    @property
    def config(self):
        return self.camera.configure.call_args.args[0]

    def watch(self, camera, seconds):
        """The controls that were set in that time."""
        self.camera.set_controls.reset_mock()
        for _ in range(4 * seconds):
            camera.read()
        return [call.args[0] for call in self.camera.set_controls.call_args_list]


@pytest.fixture
def module(real, mocker, monkeypatch):
    module = Module(real, mocker)
    monkeypatch.setitem(sys.modules, "picamera2", module)
    return module


def test_it_asks_for_the_whole_view_focused_on_the_dice(module):
    frame = open_camera("pi", mains_hz=50).read()
    assert module.config["sensor"] == {"output_size": (2304, 1296), "bit_depth": 10}
    assert module.config["main"] == {"size": (1024, 768), "format": "RGB888"}
    assert module.config["controls"]["LensPosition"] == pytest.approx(3.8, abs=0.05)
    assert module.config["controls"]["AeFlickerPeriod"] == 10_000
    assert (frame.seconds, frame.pixels[0, 0, 0]) == (100.25, 90)
    module.camera.start.assert_called_once()
    module.request.release.assert_called_once()


def test_a_module_2_is_not_asked_to_focus(module):
    module.camera.camera_properties = {"PixelArraySize": (3280, 2464)}
    module.camera.camera_controls = dict.fromkeys(MODULE_2)
    camera = open_camera("pi")
    assert module.config["sensor"]["output_size"] == (1640, 1232)
    assert "LensPosition" not in module.config["controls"]
    module.die_at = 50
    assert module.watch(camera, 30) == [SETTLED]


def test_it_focuses_once_on_dice_that_lie_still_and_stays_there(module):
    camera = open_camera("pi")
    assert module.watch(camera, 10) == [SETTLED]  # bare felt is nothing to focus on
    for module.die_at in (30, 60, 30, 60):
        assert module.watch(camera, 2) == []
    assert module.watch(camera, 2) == [SCAN]
    module.lens = {"AfState": 2, "LensPosition": 2.9}  # gravity has pulled the lens forward
    assert module.watch(camera, 1) == [{"AfMode": 0, "LensPosition": 2.9}]
    module.die_at = 30
    assert module.watch(camera, 60) == []


@pytest.mark.parametrize(
    "state, position", [(3, 4.0), (2, 11.0), (1, 4.0)], ids=["fails", "finds a hand", "never ends"]
)
def test_a_bad_scan_goes_back_to_the_first_guess_and_is_not_tried_for_ever(module, state, position):
    camera = open_camera("pi")
    module.watch(camera, 3)
    module.die_at, module.lens = 50, {"AfState": state, "LensPosition": position}
    assert module.watch(camera, 90) == [SCAN, {"AfMode": 0, "LensPosition": 1000 / 264}] * 3


def test_the_picture_is_locked_once_settled_and_a_passing_sleeve_leaves_it_so(module):
    camera = open_camera("pi")
    assert module.watch(camera, 1) == []
    assert module.watch(camera, 2) == [SETTLED]
    for module.light in (220, 90, 220, 90):
        assert module.watch(camera, 3) == []


def test_when_the_lights_are_dimmed_it_settles_and_locks_again(module):
    camera = open_camera("pi")
    module.watch(camera, 3)
    module.light = 20
    automatic = {"ExposureTime": 0, "AnalogueGain": 0, "AwbEnable": True}
    assert module.watch(camera, 30) == [automatic, SETTLED]


def test_a_hung_camera_times_out_and_can_be_opened_again(module):
    camera = open_camera("pi")
    module.camera.capture_request.side_effect = TimeoutError
    with pytest.raises(Fault, match=r"stopped sending.*ribbon") as fault:
        camera.read()
    assert fault.value.sign == "NO CAMERA"
    module.camera.capture_request.assert_called_with(wait=2)
    camera.close()
    assert [name for name, *_ in module.camera.method_calls[-2:]] == [
        "cancel_all_and_flush",
        "close",
    ]
    module.camera.capture_request.side_effect = None
    assert open_camera("pi").read().seconds == 100.25


def test_a_camera_that_hangs_as_it_closes_and_stays_busy_needs_a_restart(module, monkeypatch):
    monkeypatch.setattr(timeouts, "CLOSE_S", 0.01)
    freed = threading.Event()
    module.camera.close.side_effect = freed.wait
    open_camera("pi").close()
    module.Picamera2.side_effect = RuntimeError("Device or resource busy")

    def needs_restart():
        with pytest.raises(Fault) as fault:
            open_camera("pi")
        return fault.value.needs_restart

    assert needs_restart()
    freed.set()
    wait_until(lambda: not needs_restart())


def test_a_camera_that_opens_too_late_is_let_go(module, monkeypatch):
    monkeypatch.setattr(timeouts, "OPEN_S", 0.01)
    freed = threading.Event()
    module.Picamera2.side_effect = lambda _: freed.wait() and module.camera
    with pytest.raises(Fault, match="no answer"):
        open_camera("pi")
    freed.set()
    wait_until(lambda: module.camera.close.called)


def test_a_bad_frame_still_gives_its_buffer_back(module):
    module.request.make_array.side_effect = RuntimeError("no buffer")
    with pytest.raises(Fault):
        open_camera("pi").read()
    module.request.release.assert_called_once()


@pytest.mark.parametrize("cameras", [[], [{"Id": "/base/pcie@0/usb@0,0-1:1.0", "Num": 0}]])
def test_with_no_module_it_points_to_the_ribbon(module, cameras):
    module.Picamera2.global_camera_info.return_value = cameras
    with pytest.raises(Fault, match=r"no camera module.*ribbon"):
        open_camera("pi")


def test_a_camera_that_will_not_start_is_let_go(module):
    module.camera.start.side_effect = RuntimeError("Device or resource busy")
    with pytest.raises(Fault, match=r"busy.*systemctl stop"):
        open_camera("pi")
    module.camera.close.assert_called_once()


def test_without_picamera2_it_gives_the_real_reason(monkeypatch):
    monkeypatch.setitem(sys.modules, "picamera2", None)
    with pytest.raises(Fault, match=r"import of picamera2.*apt install python3-picamera2"):
        open_camera("pi")

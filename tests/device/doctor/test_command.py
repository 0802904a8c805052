import sys

import cv2
import pytest
from click.testing import CliRunner

from bunco_cli import main
from bunco_device.network.pairing import Broker
from bunco_device.program import TableProgram
from bunco_hardware import Fault
from bunco_hardware.mock import MockRig
from bunco_hub.mqtt.broker import free_port


@pytest.fixture
def doctor(tmp_path, mocker, monkeypatch):
    """Runs it on a computer with no pins, no camera and no hub."""
    for module in ("lgpio", "picamera2"):
        monkeypatch.setitem(sys.modules, module, None)
    nowhere = f"http://127.0.0.1:{free_port()}"
    mocker.patch("bunco_device.doctor.hub.likely_hubs", return_value=[nowhere])
    no_webcam = Fault("Webcam 0 was not found.", "NO CAMERA")
    mocker.patch("bunco_hardware.camera.capture.Webcam", side_effect=no_webcam)

    def run(*flags):
        arguments = ["doctor", "--data", tmp_path / "table", *flags]
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        lines = result.output.splitlines()
        result.verdicts = {line[9:21].strip(): line[:8].strip() for line in lines}
        return result

    return run


def test_on_mock_pins_it_asks_nothing_and_skips_the_absent_camera_and_hub(doctor):
    result = doctor("--mock-pins")
    assert result.exit_code == 0, result.output
    assert "?" not in result.output
    assert [result.verdicts[part] for part in ("Camera", "Hub")] == ["skipped"] * 2
    assert {result.verdicts[part] for part in ("Signs", "Lamp D", "Buzzer", "Bell")} == {"ok"}


def test_unasked_it_never_uses_mock_pins(doctor):
    result = doctor()
    assert result.exit_code == 1
    assert [result.verdicts[part] for part in ("Pins", "Camera", "Hub")] == ["FAILED"] * 3


def test_a_table_with_only_a_camera_hears_nothing_about_pins(doctor):
    result = doctor("--camera-only")
    assert "Camera" in result.verdicts and not {"Pins", "Signs", "Bell"} & set(result.verdicts)


def test_a_video_supplies_the_test_roll(doctor, sample, tmp_path):
    path = str(tmp_path / "throw.avi")
    writer = cv2.VideoWriter(path, cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480))
    for frame in [*sample.frames[:1] * 5, *sample.frames, *sample.frames[-1:] * 5]:
        writer.write(frame.pixels)
    writer.release()
    assert "Read as 2 4 5" in doctor("--mock-pins", "--camera", path).output


def test_the_report_has_versions_and_findings_but_not_the_users_name(doctor, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    doctor("--mock-pins", "--report", tmp_path / "report.txt")
    text = (tmp_path / "report.txt").read_text()
    assert "gpiozero: 2." in text
    assert "free in ~/table" in text
    assert str(tmp_path) not in text


def test_a_report_that_cannot_be_written_is_a_plain_error(doctor, tmp_path):
    result = doctor("--mock-pins", "--report", tmp_path / "missing" / "report.txt")
    assert (result.exit_code, "Cannot write" in result.output) == (1, True)


def test_bad_settings_fail_by_name(doctor, tmp_path):
    (tmp_path / "table").mkdir()
    (tmp_path / "table/table.toml").write_text("turn = 45")
    result = doctor("--mock-pins")
    assert (result.exit_code, "turn must be" in result.output) == (1, True)


def test_it_keeps_away_from_a_running_table(doctor, tmp_path):
    broker = Broker("127.0.0.1", free_port())
    table = TableProgram(tmp_path / "table", float, hub=broker, rig=MockRig())
    result = doctor("--mock-pins")
    table.stop()
    table.run()
    assert (result.exit_code, "systemctl stop bunco-table" in result.output) == (1, True)


def test_it_leaves_no_files_in_another_users_folder(doctor, tmp_path, mocker):
    (tmp_path / "table").mkdir()
    (tmp_path / "table/tray.json").touch()
    mocker.patch("os.geteuid", return_value=tmp_path.stat().st_uid + 1)
    assert "as that user" in doctor("--mock-pins").output
    assert [path.name for path in (tmp_path / "table").iterdir()] == ["tray.json"]

import errno
import subprocess
from types import SimpleNamespace

import pytest

from bunco_device.doctor import machine


@pytest.mark.parametrize("free_mb, verdict", [(9000, "ok"), (200, "warning"), (3, "FAILED")])
def test_free_space(alone, mocker, free_mb, verdict):
    mocker.patch("shutil.disk_usage", return_value=SimpleNamespace(free=free_mb * 2**20))
    assert machine.check_disk(alone).verdict == verdict
    assert list(alone.folder.iterdir()) == []


def test_a_card_that_has_turned_read_only(alone, mocker):
    mocker.patch("os.fsync", side_effect=OSError(errno.EROFS, "Read-only file system"))
    finding = machine.check_disk(alone)
    assert finding.verdict == "FAILED"
    assert "Read-only file system" in finding.words


@pytest.mark.parametrize(
    "model, answer, verdict, words",
    [
        ("Raspberry Pi 4 Model B", "throttled=0x0", "ok", "No low voltage"),
        ("Raspberry Pi 4 Model B", "throttled=0x50000", "FAILED", "supply has dipped"),
        ("Raspberry Pi 5 Model B", "throttled=0x80008", "warning", "cool off"),
        ("Raspberry Pi Zero 2 W", "throttled=0x0", "skipped", "header pins 2 and 6"),
        ("Raspberry Pi 4 Model B", "VCHI initialization failed", "skipped", "video group"),
        ("Some other board", "throttled=0x0", "skipped", "not a Raspberry Pi"),
    ],
)
def test_power(tmp_path, mocker, model, answer, verdict, words):
    (tmp_path / "model").write_text(model + "\0")
    mocker.patch.object(machine, "_MODEL", tmp_path / "model")
    mocker.patch("subprocess.run", return_value=subprocess.CompletedProcess([], 0, answer + "\n"))
    finding = machine.check_power()
    assert finding.verdict == verdict
    assert words in finding.words


@pytest.mark.parametrize("chip, warnings", [("BCM43430/1", 0), ("BCM43430/2", 1)])
def test_a_radio_that_cannot_be_the_hotspot_is_named(mocker, chip, warnings):
    said = f"brcmfmac: brcmf_fw_alloc_request: using brcm/x-sdio for chip {chip}\n".encode()
    mocker.patch("subprocess.run", return_value=subprocess.CompletedProcess([], 0, said))
    assert [finding.verdict for finding in machine.check_radio()] == ["warning"] * warnings

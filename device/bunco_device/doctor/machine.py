"""The Pi itself: its card, its radio and its supply."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile

from bunco_device.doctor.context import Context
from bunco_device.doctor.finding import Finding, Verdict

_MODEL = Path("/proc/device-tree/model")
_FULL_MB, _LOW_MB = 50, 300
_SLOW_SAVE_MS = 200  # every roll waits for one

# In `vcgencmd get_throttled`, each condition has a bit for now and one for since power-up.
_LOW_VOLTAGE, _HOT = 0x1_0001, 0xE_000E


def pi_model() -> str | None:
    try:
        return _MODEL.read_text(errors="replace").strip("\0\n")
    except OSError:
        return None


def check_disk(context: Context) -> Finding:
    folder = context.folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        free_mb = shutil.disk_usage(folder).free // 2**20
        with TemporaryFile(dir=folder, buffering=0) as file:
            start = context.clock()
            for _ in range(3):
                file.write(bytes(256))
                os.fsync(file.fileno())
            save_ms = 1000 * (context.clock() - start) / 3
    except OSError as error:
        words = (
            f"Cannot write in {folder}: {error.strerror}. Check --data and who owns the folder. "
            "A card that has turned read-only is worn out."
        )
        return Finding("Disk", Verdict.FAILED, words)
    words = f"{free_mb:,} MB free in {folder}; a save takes {save_ms:.0f} ms."
    if free_mb < _LOW_MB:
        verdict = Verdict.FAILED if free_mb < _FULL_MB else Verdict.WARNING
        return Finding("Disk", verdict, f"{words} Delete old footage there, or use a larger card.")
    if save_ms > _SLOW_SAVE_MS:
        return Finding("Disk", Verdict.WARNING, f"{words} That is slow: replace the card.")
    return Finding("Disk", Verdict.OK, words)


def check_radio() -> Iterator[Finding]:
    with suppress(OSError, subprocess.SubprocessError):
        if b"BCM43430/2" in subprocess.run(["dmesg"], capture_output=True, timeout=5).stdout:
            words = (
                "This Pi's radio, the BCM43430/2, is reported not to work as a hotspot. It is fine "
                "for a table. As the hub, it needs a router."
            )
            yield Finding("Radio", Verdict.WARNING, words)


def check_power() -> Finding:
    model = pi_model() or ""
    if "Raspberry Pi" not in model:
        return Finding("Power", Verdict.SKIPPED, "This is not a Raspberry Pi.")
    try:
        answer = subprocess.run(
            ["vcgencmd", "get_throttled"], capture_output=True, text=True, timeout=5, check=True
        )
        flags = int(answer.stdout.partition("=")[2], 16)
    except (OSError, ValueError, subprocess.SubprocessError):
        words = "vcgencmd get_throttled gave no answer. Is this user in the video group?"
        return Finding("Power", Verdict.SKIPPED, words)
    if flags & _LOW_VOLTAGE:
        words = (
            "The supply has dipped below 4.63 V since power-up. Use a stronger one with a short, "
            "thick lead, and check the 1000 uF capacitor."
        )
        return Finding("Power", Verdict.FAILED, words)
    if flags & _HOT:
        words = "The Pi has slowed itself down to cool off. Clear its vents, or fit a heat sink."
        return Finding("Power", Verdict.WARNING, words)
    if "Zero" in model:
        words = (
            "Not too hot, but a Zero cannot sense its supply. With the signs lit, measure 4.75 V "
            "or more between header pins 2 and 6."
        )
        return Finding("Power", Verdict.SKIPPED, words)
    return Finding("Power", Verdict.OK, "No low voltage and no overheating since power-up.")

"""A page to attach to a bug. It is made of versions and findings alone, so it holds no secret."""

import platform
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from bunco_device.doctor.finding import Finding
from bunco_device.doctor.machine import pi_model

_PACKAGES = "bunco-table-kit gpiozero lgpio picamera2 numpy opencv-python-headless paho-mqtt"


def report(findings: Iterable[Finding]) -> str:
    system = platform.system()
    with suppress(OSError):
        system = platform.freedesktop_os_release()["PRETTY_NAME"]
    lines = [
        f"Board: {pi_model() or 'not a Raspberry Pi'}",
        f"System: {system}, kernel {platform.release()}, {platform.machine()}",
        f"Python: {platform.python_version()}",
        *(f"{package}: {_version(package)}" for package in _PACKAGES.split()),
        "",
        *map(str, findings),
        "",
    ]
    # A home folder is often named after its owner.
    text, home = "\n".join(lines), Path.home()
    return text.replace(f"{home}/", "~/") if home.name else text


def _version(package: str) -> str:
    try:
        return version(package)
    except PackageNotFoundError:
        return "not installed"

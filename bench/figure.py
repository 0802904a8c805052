"""A measurement beside its target."""

from pathlib import Path
from typing import NamedTuple

from bunco_sim import CannotPlay


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float
    detail: str = ""

    @property
    def met(self) -> bool:
        return self.value <= self.at_most

    def __str__(self) -> str:
        value, target = f"{self.value:.3g}{self.unit}", f"{self.at_most:g}{self.unit}"
        verdict = "met" if self.met else "MISSED"
        return f"{self.name:42} {value:>8}  target {target:>6}  {verdict:6}  {self.detail}".rstrip()


def peak_megabytes(pid: int) -> float:
    """The most memory that a running process has held."""
    try:
        status = Path(f"/proc/{pid}/status").read_text()
    except OSError:
        raise CannotPlay("Measuring memory needs Linux.") from None
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

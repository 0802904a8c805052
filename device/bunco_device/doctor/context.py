"""Where the doctor is, and who is there to help."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bunco_device.doctor.finding import Finding, Verdict
from bunco_hardware.mock import MockRig

_GLANCE_S = 0.7


@dataclass(frozen=True)
class Context:
    folder: Path
    clock: Callable[[], float]
    sleep: Callable[[float], None]
    tell: Callable[[str], None]
    ask: Callable[[str], bool] | None  # a yes-or-no question to the maker; None if nobody is there
    rig: MockRig | None = None

    def confirm(self, question: str, on_rig: Callable[[MockRig], bool]) -> bool | None:
        """The Pi cannot see its own lamps. The mock rig can, or the maker; else it is unknown."""
        if self.rig:
            return on_rig(self.rig)
        if self.ask:
            return self.ask(question)
        self.sleep(_GLANCE_S)
        return None

    def judge(self, part: str, seen: bool | None, good: str, advice: str) -> Finding:
        if seen is None:
            return Finding(part, Verdict.SKIPPED, "Tried, but there is no terminal to ask at.")
        if not seen:
            return Finding(part, Verdict.FAILED, advice)
        return Finding(part, Verdict.OK, f"{good}{' (mock pins)' if self.rig else ''}.")

    def absent(self, part: str, why: str) -> Finding:
        """A real table needs its camera and its hub. One on mock pins may have neither."""
        return Finding(part, Verdict.SKIPPED if self.rig else Verdict.FAILED, why)

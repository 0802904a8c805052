"""What the doctor says about one part."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"  # a night can be played, but something should be seen to
    FAILED = "FAILED"
    SKIPPED = "skipped"


class Finding(NamedTuple):
    part: str
    verdict: Verdict
    words: str

    def __str__(self) -> str:
        return f"{self.verdict:8} {self.part:12} {self.words}"

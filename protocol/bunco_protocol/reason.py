"""Why a throw that was seen was not read."""

from enum import StrEnum


class Reason(StrEnum):
    """The reader stands alone, so it has its own copy. A test holds the two together."""

    TOO_FEW = "too few"
    TOO_MANY = "too many"
    COCKED = "cocked"
    STACKED = "stacked"
    COVERED = "covered"
    MOVING = "moving"
    TOO_DARK = "too dark"
    UNSURE = "unsure"
    SNATCHED = "snatched"
    UNCLEAR = "unclear"

    @classmethod
    def _missing_(cls, value: object) -> "Reason":
        """Somebody else's table may have reasons of its own."""
        return cls.UNSURE

"""One difference that an action makes."""

from collections.abc import Iterable
from typing import NamedTuple


class Effect(NamedTuple):
    subject: str  # a path, from the general to the particular: "game/2/5/wins"
    text: str
    grave: bool = False  # asked about, whatever the action is about


def under(subject: str, others: Iterable[str]) -> bool:
    """Whether it is one of those subjects, or a part of one."""
    return any(f"{subject}/".startswith(f"{other}/") for other in others)

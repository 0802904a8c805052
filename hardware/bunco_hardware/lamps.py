"""The lamps in the chair buttons."""

from collections.abc import Iterable
from typing import Any


class Lamps:
    """Each pin drives one input of a ULN2803, whose output sinks that button's 5 V LED."""

    def __init__(self, outputs: dict[str, Any]) -> None:
        self._outputs = outputs
        self._lit: set[str] = set()

    def light(self, chairs: Iterable[str]) -> None:
        """Light these chairs' lamps, and put out the others."""
        wanted = set(chairs)
        for chair in wanted ^ self._lit:
            self._outputs[chair].value = chair in wanted
        self._lit = wanted

"""What can go wrong at a table, in words for the people who have to mend it."""

import errno
import logging
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from bunco_hardware.pins import Button, wire_of

log = logging.getLogger(__name__)


class CannotStart(Exception):
    """The table program cannot run. The text names the cause and the fix."""


def newer_format(path: Path, found: int, ours: int) -> CannotStart:
    return CannotStart(
        f"{path} was written by a newer release (format {found}; this one reads {ours}). "
        "Install the newer release again. The file was not changed."
    )


class Trouble(NamedTuple):
    sign: str  # a few words for the signs; empty for none
    advice: str  # a sentence or two for the hostess's page


def is_full(error: OSError | None) -> bool:
    return error is not None and error.errno in (errno.ENOSPC, errno.EDQUOT)


def disk_trouble(error: OSError) -> Trouble:
    return Trouble(
        "DISK FULL" if is_full(error) else "DISK ERROR",
        f"This table cannot save to its memory card ({error.strerror}). Rolls still count while "
        "the hub can be reached. Free some space or replace the card.",
    )


DAMAGED = Trouble(
    "",
    "Part of this table's memory card is damaged. Rolls that had reached the hub are safe; "
    "check this table's latest score, and replace the card before the next night.",
)


class Troubles:
    """What is wrong now: at most one trouble for each part."""

    def __init__(self) -> None:
        self._now: dict[str, Trouble] = {}
        self._news: list[str] = []

    @property
    def signs(self) -> tuple[str, ...]:
        return tuple(trouble.sign for trouble in self._now.values() if trouble.sign)

    @property
    def advice(self) -> tuple[str, ...]:
        """Cut to what a report may carry."""
        return tuple(trouble.advice[:300] for trouble in self._now.values())[:10]

    def set(self, part: str, trouble: Trouble | None) -> None:
        if trouble is None:
            self.clear(part)
        elif trouble != self._now.get(part):
            log.warning("%s", trouble.advice)
            if trouble.sign and trouble.sign not in self.signs:
                self._news.append(trouble.sign)
            self._now[part] = trouble

    def clear(self, part: str) -> None:
        self._now.pop(part, None)

    def buttons(self, fault: Literal["stuck", "loose"], buttons: Iterable[Button]) -> None:
        self.set(fault, next((_button_trouble(fault, each) for each in sorted(buttons)), None))

    def take_news(self) -> list[str]:
        news, self._news = self._news, []
        return news


def _button_trouble(fault: str, button: Button) -> Trouble:
    name = {"undo": "The UNDO button", "bell": "The bell"}.get(button, f"Chair {button}'s button")
    what = "is stuck down. Free it, or" if fault == "stuck" else "keeps pressing itself:"
    return Trouble(
        f"{button} {fault}".upper(), f"{name} {what} check its wire to {wire_of(button)}."
    )

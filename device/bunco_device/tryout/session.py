"""One sitting at `bunco try`: frames in; a picture, throws and advice out."""

import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bunco_device.play.refusals import refusal
from bunco_device.play.sounds import Sound
from bunco_device.storage.pictures import shrunk
from bunco_device.tryout.aiming import Aiming
from bunco_device.tryout.clips import Shot, as_jpeg
from bunco_device.tryout.tally import THROWS, TriedThrow, conclude, flaws
from bunco_device.tryout.throws import ThrowLog
from bunco_hardware import Frame
from bunco_vision import RollWatcher

_LONG_SIDE = 1024  # as a table's own camera


class Tryout:
    """`see`, `rewind` and `camera_failed` belong to one thread. Any may call the rest."""

    def __init__(self, folder: Path) -> None:
        self.ended = False  # a video has played to its end
        self._folder = folder
        self._trouble = ""
        self._shape: tuple[int, ...] = ()
        self._aiming, self._watcher = Aiming(), RollWatcher()
        self.start_again()

    @property
    def jpeg(self) -> bytes:
        return self._aiming.jpeg

    def start_again(self) -> None:
        self._throws, self._id = ThrowLog(), secrets.token_hex(4)

    def camera_failed(self, why: str) -> None:
        """The next frame starts afresh, so dice that were moved meanwhile are no throw."""
        self._trouble, self._shape, self._aiming = why, (), Aiming()
        self._throws.cut()

    def rewind(self) -> None:
        self.ended, self._shape, self._aiming = False, (), Aiming()

    def see(self, frame: Frame) -> None:
        frame = Frame(shrunk(frame.pixels, _LONG_SIDE), frame.seconds)
        if frame.pixels.shape != self._shape:  # a new start, or a phone turned on its side
            self._watcher, self._shape = RollWatcher(), frame.pixels.shape
            self._throws.cut()
        reading = self._watcher.see(*frame)
        self._aiming.see(frame)
        self._trouble, self._throws.flaws = "", flaws(self._aiming.findings)
        shot = Shot(frame.seconds, as_jpeg(frame.pixels, 92))
        self._throws.film(shot, reading, dice_out=self._watcher.dice_out)

    def missed(self) -> int:
        return self._throws.missed()

    def correct(self, number: int, dice: Sequence[int] | None) -> Path:
        return self._throws.correct(number, dice, self._folder)

    def state(self) -> dict[str, Any]:
        """All that the page shows."""
        id_, throws = self._id, self._throws.all[-THROWS:]
        conclusion = conclude(throws, ended=self.ended)
        return {
            "id": id_,
            "trouble": self._trouble,
            "ended": self.ended,
            "aim": [finding._asdict() for finding in self._aiming.findings],
            "placed": placed.dice if (placed := self._watcher.placed) else None,
            "wanted": THROWS,
            "throws": [_shown(throw) for throw in throws],
            "verdict": conclusion and conclusion._asdict(),
        }


def _shown(throw: TriedThrow) -> dict[str, Any]:
    reading = throw.reading
    sound = reading and (Sound.TICK if reading.dice else refusal(str(reading.reason))[0])
    return {
        "number": throw.number,
        "outcome": throw.outcome,
        "dice": reading and reading.dice,
        "really": throw.really if throw.was_wrong else None,
        "reason": reading and reading.reason,
        "side": reading and reading.side,
        "advice": throw.advice,
        "tune": sound.value if sound else (),
        "has_clip": bool(throw.clip),
    }

"""One sitting at `bunco try`: frames in; a picture, throws and advice out."""

import secrets
import threading
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2

from bunco_device.play.refusals import refusal
from bunco_device.play.sounds import Sound
from bunco_device.storage.pictures import Pixels, shrunk
from bunco_device.tryout import clips
from bunco_device.tryout.aiming import Aiming
from bunco_device.tryout.clips import NotSaved, Shot
from bunco_device.tryout.tally import THROWS, TriedThrow, conclude, flaws
from bunco_hardware import Frame
from bunco_vision import Die, Reading, RollWatcher, annotate, read_dice

_LONG_SIDE = 1024  # as a table's own camera
_LOOK_S = 0.09  # between pictures for the page
_BEFORE_S, _AFTER_S = 12.0, 1.5  # of a clip, around its reading
_CLIPS = 5


class Tryout:
    """`see` and `camera_failed` belong to one thread. The rest may be called from any."""

    def __init__(self, folder: Path) -> None:
        self.jpeg = b""  # the latest picture, with its outlines
        self.ended = False  # a video has played to its end
        self._folder = folder
        self._lock = threading.Lock()
        self._trouble = ""
        self._aiming = Aiming()
        self._shots: deque[Shot] = deque()  # since the latest throw
        self._start_watching()
        self.start_again()

    def _start_watching(self) -> None:
        self._watcher = RollWatcher()
        self._shape: tuple[int, ...] = ()
        self._seen: Sequence[Die] = ()
        self._looked_s = self._filming_until_s = float("-inf")

    def start_again(self) -> None:
        with self._lock:
            self._id = secrets.token_hex(4)
            self._throws: list[TriedThrow] = []

    def camera_failed(self, why: str) -> None:
        """The next frame starts afresh, so dice that were moved meanwhile are no throw."""
        self._trouble, self._shape, self.jpeg, self._aiming = why, (), b"", Aiming()

    def rewind(self) -> None:
        self.ended, self._shape, self._aiming = False, (), Aiming()

    def see(self, frame: Frame) -> None:
        frame = Frame(shrunk(frame.pixels, _LONG_SIDE), frame.seconds)
        if frame.pixels.shape != self._shape:  # a new start, or a phone turned on its side
            self._start_watching()
            self._shape = frame.pixels.shape
            with self._lock:
                self._shots.clear()
        reading = self._watcher.see(*frame)
        self._aiming.count(frame)
        seen = self._look(frame) if frame.seconds - self._looked_s >= _LOOK_S else None
        shot = Shot(frame.seconds, _jpeg(frame.pixels, 92), seen)
        with self._lock:
            self._trouble = ""
            self._shots.append(shot)
            while self._shots[0].seconds < shot.seconds - _BEFORE_S:
                self._shots.popleft()
            if reading:
                self._add(reading)
                self._filming_until_s = shot.seconds + _AFTER_S
            elif self._watcher.dice_out:  # a clip must not run on into the next throw
                self._filming_until_s = float("-inf")
            elif shot.seconds < self._filming_until_s and self._throws and self._throws[-1].clip:
                self._throws[-1].clip.append(shot)

    def _look(self, frame: Frame) -> Sequence[Die]:
        reading = read_dice(frame.pixels)
        self.jpeg = _jpeg(annotate(frame.pixels, reading, caption=False), 80)
        self._aiming.judge(frame, reading.seen if clips.lie_alike(reading.seen, self._seen) else ())
        self._seen, self._looked_s = reading.seen, frame.seconds
        return reading.seen

    def _add(self, reading: Reading | None) -> TriedThrow:
        aim = flaws(self._aiming.findings)
        self._throws.append(TriedThrow(len(self._throws) + 1, reading, aim, list(self._shots)))
        self._shots = deque([self._shots[-1]])
        if len(self._throws) > _CLIPS:
            self._throws[-_CLIPS - 1].clip = []
        return self._throws[-1]

    def missed(self) -> int:
        """She threw, and nothing happened. Gives that throw's number."""
        with self._lock:
            if len(self._shots) < 2 or self._trouble:
                raise NotSaved("The camera has sent no pictures since the last throw.")
            self._filming_until_s = float("-inf")
            return self._add(None).number

    def correct(self, number: int, dice: Sequence[int] | None) -> Path:
        """Save a throw's clip with what the dice really showed, or None if it was no fair throw."""
        with self._lock:
            throw = next((each for each in self._throws if each.number == number), None)
            if throw is None or not throw.clip:
                raise NotSaved(f"That clip is saved already, or is not among the last {_CLIPS}.")
            if throw.reading and throw.reading.dice == (tuple(sorted(dice)) if dice else None):
                raise NotSaved("That is what the camera said. Choose what really happened.")
            clip, throw.clip = throw.clip, []
        try:  # outside the lock, or the camera would wait for it
            path = clips.save(self._folder, clip, dice, str(throw.reading or "nothing"))
        except NotSaved:
            throw.clip = clip
            raise
        throw.was_wrong = True
        return path

    def state(self) -> dict[str, Any]:
        """All that the page shows."""
        with self._lock:
            conclusion = conclude(self._throws)
            return {
                "id": self._id,
                "trouble": self._trouble,
                "ended": self.ended,
                "aim": [finding._asdict() for finding in self._aiming.findings],
                "wanted": THROWS,
                "throws": [_shown(throw) for throw in self._throws[-THROWS:]],
                "verdict": conclusion and conclusion._asdict(),
            }


def _shown(throw: TriedThrow) -> dict[str, Any]:
    reading = throw.reading
    sound = reading and (Sound.TICK if reading.dice else refusal(str(reading.reason))[0])
    return {
        "number": throw.number,
        "outcome": throw.outcome,
        "dice": reading and reading.dice,
        "reason": reading and reading.reason,
        "side": reading and reading.side,
        "advice": throw.advice,
        "tune": sound.value if sound else (),
        "has_clip": bool(throw.clip),
    }


def _jpeg(pixels: Pixels, quality: int) -> bytes:
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()

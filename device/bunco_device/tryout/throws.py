"""The throws that a camera has seen. The last few keep their frames, in memory, for a clip."""

import threading
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from bunco_device.doctor.finding import Finding
from bunco_device.tryout import clips
from bunco_device.tryout.clips import NotSaved, Shot
from bunco_device.tryout.tally import TriedThrow
from bunco_vision import Reading

_BEFORE_S, _AFTER_S = 12.0, 1.5  # of a clip, around its reading
_CLIPS = 5


class Throws:
    """Any thread may call it."""

    def __init__(self) -> None:
        self.all: list[TriedThrow] = []
        self.flaws: Sequence[Finding] = ()  # in the aim, just now
        self._lock = threading.Lock()
        self._shots: deque[Shot] = deque()  # since the latest throw
        self._filming_until_s = float("-inf")

    def cut(self) -> None:
        """The next frame does not follow from the last."""
        with self._lock:
            self._shots.clear()
            self._filming_until_s = float("-inf")

    def film(self, shot: Shot, reading: Reading | None, *, dice_out: bool) -> None:
        """A frame, and what the watcher made of it."""
        with self._lock:
            self._shots.append(shot)
            while self._shots[0].seconds < shot.seconds - _BEFORE_S:
                self._shots.popleft()
            if reading:
                self._add(reading)
                self._filming_until_s = shot.seconds + _AFTER_S
            elif dice_out:  # a clip must not run on into the next throw
                self._filming_until_s = float("-inf")
            elif shot.seconds < self._filming_until_s and self.all and self.all[-1].clip:
                self.all[-1].clip.append(shot)

    def missed(self) -> int:
        """She threw, and nothing happened. Gives that throw's number."""
        with self._lock:
            if len(self._shots) < 2:
                raise NotSaved("The camera has sent no pictures since the last throw.")
            self._filming_until_s = float("-inf")
            return self._add(None).number

    def correct(self, number: int, dice: Sequence[int] | None, folder: Path) -> Path:
        """Save a throw's clip with what the dice really showed, or None if it was no fair throw."""
        with self._lock:
            throw = next((each for each in self.all if each.number == number), None)
            if throw is None or not throw.clip:
                raise NotSaved(f"That clip is saved already, or is not among the last {_CLIPS}.")
            if throw.reading and throw.reading.dice == (tuple(sorted(dice)) if dice else None):
                raise NotSaved("That is what the camera said. Choose what really happened.")
            clip, throw.clip = throw.clip, []
        try:  # outside the lock, or the camera would wait for it
            path = clips.save(folder, clip, dice, str(throw.reading or "nothing"))
        except NotSaved:
            throw.clip = clip
            raise
        throw.was_wrong = True
        return path

    def _add(self, reading: Reading | None) -> TriedThrow:
        self.all.append(TriedThrow(len(self.all) + 1, reading, self.flaws, list(self._shots)))
        self._shots = deque([self._shots[-1]])
        if len(self.all) > _CLIPS:
            self.all[-_CLIPS - 1].clip = []
        return self.all[-1]

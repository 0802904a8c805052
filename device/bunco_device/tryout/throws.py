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
UNSAID = 0  # the number of a missed throw, until she has said what it showed


class ThrowLog:
    """Any thread may call it."""

    def __init__(self) -> None:
        self.all: list[TriedThrow] = []
        self.flaws: Sequence[Finding] = ()  # in the aim, just now
        self._missed: TriedThrow | None = None
        self._lock = threading.Lock()
        self._shots: deque[Shot] = deque()  # since the latest throw
        self._filming_until_s = float("-inf")

    @property
    def correctable(self) -> list[TriedThrow]:
        """The latest first."""
        return [throw for throw in (self._missed, *reversed(self.all)) if throw and throw.clip]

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
                self._add(self._cut_out(reading))
                self._shots = deque([shot])
                self._filming_until_s = shot.seconds + _AFTER_S
            elif dice_out:  # a clip must not run on into the next throw
                self._filming_until_s = float("-inf")
            elif shot.seconds < self._filming_until_s and self.all and self.all[-1].clip:
                self.all[-1].clip.append(shot)

    def missed(self) -> int:
        """She threw, and nothing happened. It counts only once `correct` is given this number."""
        with self._lock:
            if len(self._shots) < 2:
                raise NotSaved("The camera has sent no pictures since the last throw.")
            self._missed = self._cut_out(None)
            return UNSAID

    def correct(self, number: int, dice: Sequence[int] | None, folder: Path) -> Path:
        """Save a throw's clip with what the dice really showed, or None if it was no fair throw."""
        with self._lock:
            throw = next((each for each in self.correctable if each.number == number), None)
            if throw is None:
                raise NotSaved(f"That clip is saved already, or is not among the last {_CLIPS}.")
            if throw.reading and throw.reading.dice == (tuple(sorted(dice)) if dice else None):
                raise NotSaved("That is what the camera said. Choose what really happened.")
            clip, throw.clip = throw.clip, []
        try:  # outside the lock, or the camera would wait for it
            path = clips.save(folder, clip, dice, throw.reading, throw.seconds)
        except NotSaved:
            throw.clip = clip
            raise
        with self._lock:
            throw.was_wrong, throw.really = True, tuple(sorted(dice or ()))
            if throw.number == UNSAID:
                self._add(throw)
                self._shots = deque(shot for shot in self._shots if shot.seconds >= throw.seconds)
        return path

    def _cut_out(self, reading: Reading | None) -> TriedThrow:
        clip = list(self._shots)
        return TriedThrow(UNSAID, reading, self.flaws, clip, seconds=clip[-1].seconds)

    def _add(self, throw: TriedThrow) -> None:
        self.all.append(throw)
        throw.number = len(self.all)
        if len(self.all) > _CLIPS:
            self.all[-_CLIPS - 1].clip = []

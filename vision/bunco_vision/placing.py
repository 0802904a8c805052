"""Dice that are no roll, but may be counted at a press: those put down, or laid right by hand."""

from collections import Counter
from dataclasses import replace
from math import inf

from bunco_vision import landing
from bunco_vision.reading import Picture, Reading, Side
from bunco_vision.scanner import Scan
from bunco_vision.tracker import TrackedDie, Tracker

_REFUSE_AFTER_S = 1.9  # time enough to put down a last die, or to pick them all up again


class Placing:
    """`faces` are those of a refused throw that could be read, or None if nothing was said yet."""

    def __init__(self, side: Side | None, faces: Counter[int] | None = None) -> None:
        self.reading: Reading | None = None
        self._offer: Reading | None = None  # the same one again, after a hand has hidden them
        self._side, self._faces = side, faces
        self._dice: set[TrackedDie] = set()
        self._unread_s = inf  # since when these dice have lain in the open

    def update(self, frame: Picture, scan: Scan, tracker: Tracker, wanted: int) -> Reading | None:
        """A refusal, if dice that have had no answer lie there and cannot be offered."""
        dice, owed = tracker.in_view, self._faces is None
        if set(dice) != self._dice or not tracker.at_rest:
            self.reading, self._dice, self._unread_s = None, set(dice), inf
        if self.reading or not tracker.at_rest or not (owed or len(dice) == wanted):
            return None
        read = landing.read(frame, scan, dice, wanted)
        faces, known = Counter(read.dice), self._faces or Counter()
        # Fingers may lay dice right, but may not turn one to a better face.
        if read.dice and (faces & known).total() >= min(wanted, known.total()):
            self._offer = self._offer or replace(read, side=self._side, placed=True)
            self.reading, self._faces = self._offer, faces
        elif owed and scan.handless and len(dice) >= min(2, wanted):
            self._unread_s = min(self._unread_s, scan.seconds)
            return read if scan.seconds - self._unread_s > _REFUSE_AFTER_S else None
        return None

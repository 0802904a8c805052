"""After a refusal: the dice, once a hand has laid them so that they can be read."""

from collections import Counter
from dataclasses import replace

from bunco_vision import verdict
from bunco_vision.reading import Picture, Reading, Side
from bunco_vision.scanner import Scan
from bunco_vision.tracker import TrackedDie, Tracker


class Placing:
    """`faces` are those of the refused throw that could be read."""

    def __init__(self, faces: Counter[int], side: Side | None) -> None:
        self.reading: Reading | None = None
        self._faces, self._side = faces, side
        self._dice: set[TrackedDie] = set()

    def update(self, frame: Picture, scan: Scan, tracker: Tracker, wanted: int) -> None:
        dice = tracker.in_view
        if len(dice) != wanted or not tracker.at_rest:
            self.reading = None
        elif self.reading is None or set(dice) != self._dice:
            read = verdict.judge(frame, [die.opinion for die in dice], wanted, scan.shows_hand)
            # Dice that have lost a face of the refused throw were passed on, not laid right.
            kept = (Counter(read.dice) & self._faces).total() >= min(wanted, self._faces.total())
            self.reading = (
                replace(read, side=self._side, placed=True) if read.dice and kept else None
            )
            self._dice = set(dice)

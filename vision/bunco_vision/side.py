"""Which edge of the picture a throw came from.

Each clue is an arrow towards the thrower, as a complex number: along her arm, or else to where the
dice crossed the picture's edge; to where they were first seen; and back along their way. The
arrows are added, and an edge is named only if the sum points clearly at it.

Fast dice cross the tray as streaks, which the networks do not find, and may first be found as
they rebound. So the clues begin with what changed in the scans before that.
"""

from collections import deque
from functools import lru_cache

import cv2
import numpy as np

from bunco_vision.finder import Place
from bunco_vision.reading import Picture, Side
from bunco_vision.scanner import Scan

_OUTWARD = {Side.LEFT: -1, Side.TOP: -1j, Side.RIGHT: 1, Side.BOTTOM: 1j}
_REACH, _ALONG, _CROSSING, _ENTRY, _HEADING = 3, 4, 2, 1, 0.7  # the clues' weights
_LEAST, _LEAD = 0.6, 0.3  # towards a side that is named, and over the next
_SWING_S = 0.25  # an arm seen earlier than this may be that of whoever collected the dice
_FIRST_FLIGHT_S = 0.18  # after this the dice have met a wall
_CROSSES_IN_S = 0.05  # in a longer gap between frames, dice may cross unseen and turn back
_MIDWAY = 0.45  # of the way from the middle of the picture to its nearer edge
_WRIST = 8  # cells of the picture's edge: a fingertip counts for less
_FINGERS = 200  # cells of a hand, over those scans: fewer do not show which way it lies
_ALL_ROUND = 0.4  # of the edge: a change to more than this is noise, or the light


class Approach:
    """The last scans before dice came into view, and the first that show them."""

    def __init__(self) -> None:
        self._swing: deque[Scan] = deque(maxlen=4)
        self._flight: list[complex] = []  # the middle of the dice, in each of those scans
        self._first_s = self._width = self._trust = 0.0
        self._streak: complex | None = None  # the middle of the earliest
        self._bearing = 0j  # by the arm and the crossing

    def add(self, scan: Scan, dice: list[Place]) -> None:
        """`dice` are those that have come since the last lay at rest."""
        if not self._flight:
            self._swing.append(scan)
            if dice:
                self._first_sight(scan, dice)
        if dice and scan.seconds - self._first_s < _FIRST_FLIGHT_S:
            self._flight.append(complex(np.mean([_point(scan, die) for die in dice])))

    def start_afresh(self, scan: Scan) -> None:
        """The dice that came into view have gone again, so they were not the throw."""
        if self._flight:
            self._flight = []
            self._swing.append(scan)

    @property
    def side(self) -> Side | None:
        if not self._flight:
            return None
        entry = self._flight[0] if self._streak is None else self._streak
        back = max((self._flight[0] - later for later in self._flight), key=abs)
        if self._streak is not None and (back * entry.conjugate()).real <= 0:  # they had rebounded
            back = max((entry - later for later in self._flight), key=abs)
        flight = _ENTRY * _arrow(entry, 1) + _HEADING * _arrow(back, 2 * self._width)
        # Dice that are first seen half way in may be going either way, and a streak be a shadow.
        total = self._bearing + self._trust * flight * (abs(entry) > _MIDWAY)
        second, best = sorted([abs(total.real), abs(total.imag)])
        if best < max(_LEAST, second + _LEAD):
            return None
        return max(_OUTWARD, key=lambda side: (total / _OUTWARD[side]).real)

    def _first_sight(self, first: Scan, dice: list[Place]) -> None:
        swing = [scan for scan in self._swing if first.seconds - scan.seconds < _SWING_S]
        points, edge = _cells(first.hand.shape)
        self._first_s, self._streak = first.seconds, None
        self._width = 2 * dice[0].width / min(first.thumbnail.shape[:2])
        near = np.any([abs(points - _point(first, die)) < 2.5 * self._width for die in dice], 0)
        wrist, crossed, grain = np.zeros(edge.shape), np.zeros(edge.shape), []
        for scan in swing:
            arm, change = _arm(scan, near), scan.sample.change
            moved = scan.new.bold & change.bold & (change.unshaken > 0)
            if scan.new.from_outside[edge].mean() > _ALL_ROUND:
                arm, moved = arm & scan.hand, np.zeros_like(moved)
            wrist += arm * edge * np.where(scan.hand, 1, 0.5 * scan.new.bold)
            crossed += moved & edge & ~arm
            streak = _solid(moved)
            grain.append(_slopes(scan)[arm & scan.hand])
            # An arm that has just left uncovers much, such as where the dice had lain.
            if scan is not first and (scan.sample.whole_arm or not streak.any()):
                self._streak = None
            elif scan is not first and self._streak is None:
                self._streak = complex(points[streak].mean())
        reach, crossing = (
            complex((cells * points / abs(points)).sum() / max(cells.sum(), _WRIST))
            for cells in (wrist, crossed)
        )
        along = _along(np.concatenate(grain), reach)
        self._bearing = _REACH * reach + _ALONG * along + _CROSSING * crossing * (1 - abs(reach))
        unseen = self._streak is None and first.sample.gap_s > _CROSSES_IN_S
        self._trust = 0.65 if unseen else 1


def _arm(scan: Scan, near: Picture) -> Picture:
    """A mask of the hand, and whatever joins it to the picture's edge, if it is near the dice."""
    # A wrist may be the colour of the rim that it crosses, so the hand is added whole.
    _, parts = cv2.connectedComponents((_solid(scan.new.from_outside) | scan.hand).view(np.uint8))
    arms = np.intersect1d(parts[near], parts[scan.hand])
    return np.asarray(np.isin(parts, arms))


def _solid(mask: Picture) -> Picture:
    """Without its specks and hairlines."""
    return np.asarray(cv2.morphologyEx(mask.view(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2))) > 0)


def _slopes(scan: Scan) -> Picture:
    red = scan.thumbnail.tiny[..., 2].astype(np.float32)
    return np.asarray(cv2.Scharr(red, -1, 1, 0) + 1j * cv2.Scharr(red, -1, 0, 1))


def _along(slopes: Picture, reach: complex) -> complex:
    """The way that fingers and forearm lie, which tells the side of an arm over a corner."""
    # Squared, a slope and its opposite agree.
    across = (slopes**2 / (abs(slopes) + 1)).sum() / (abs(slopes).sum() + 1)
    way = complex(_arrow(-across, 0.3) ** 0.5 * abs(reach)) * min(1, len(slopes) / _FINGERS)
    return way if (way * reach.conjugate()).real > 0 else -way


def _arrow(way: complex, full: float) -> complex:
    """Of length 1 if the way is at least `full`, and shorter otherwise."""
    return way / max(abs(way), full)


def _point(scan: Scan, die: Place) -> complex:
    """From the middle of the picture, in halves of its shorter side."""
    high, wide = scan.thumbnail.shape[:2]
    return complex(2 * die.x - wide, 2 * die.y - high) / int(min(high, wide))


@lru_cache(4)
def _cells(shape: tuple[int, int]) -> tuple[Picture, Picture]:
    """For each cell of a mask: its point, and whether it is at the edge."""
    (high, wide), (rows, columns) = shape, np.indices(shape)
    points = (2 * columns + 1 - wide + 1j * (2 * rows + 1 - high)) / min(shape)
    return points, np.pad(np.zeros((high - 4, wide - 4), bool), 2, constant_values=True)

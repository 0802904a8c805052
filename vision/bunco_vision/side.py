"""Which edge of the picture a throw came from.

Each clue is an arrow towards the thrower, as a complex number: along her arm, or else to where the
dice crossed the picture's edge; to where they were first seen; and back along their way. The
arrows are added, and an edge is named only if the sum points clearly at it.

Fast dice cross the picture as streaks, which the networks do not find, and may first be found as
they come back off the far wall. So the clues begin with the earliest streak, in any frame.
"""

from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, pairwise

import cv2
import numpy as np

from bunco_vision.finder import Place
from bunco_vision.reading import Picture, Side
from bunco_vision.scanner import Scan
from bunco_vision.thumbnail import Difference, Thumbnail

_OUTWARD = {Side.LEFT: -1, Side.TOP: -1j, Side.RIGHT: 1, Side.BOTTOM: 1j}
_REACH, _ALONG, _CROSSING, _ENTRY, _HEADING = 3, 4, 2, 1, 0.7  # the clues' weights
_LEAST, _LEAD = 0.6, 0.3  # towards a side that is named, and over the next
_AIM = 0.3  # the same, as a part of the sum: with no arm to go by, 12 degrees from a corner
_SWING_S = 0.25  # an arm seen earlier than this may be that of whoever collected the dice
_FIRST_FLIGHT_S = 0.18  # after this the dice have met a wall
_CROSSES_IN_S = 0.05  # the whole picture, at the fastest
_MIDWAY = 0.45  # of the way from the middle of the picture to its nearer edge
_ABREAST = 0.8  # on that scale: dice that cross the edge further from the first are leaving
_STREAK = 0.25  # of the area of a die
_WRIST = 8  # cells of the picture's edge: a fingertip counts for less
_FINGERS = 200  # cells of a hand, over those scans: fewer may be blurred dice
_ALL_ROUND = 0.4  # of the edge: a change to more than this is noise, or the light


class Approach:
    """The last scans before dice came into view, and the first that show them."""

    def __init__(self) -> None:
        self._swing: deque[Scan] = deque(maxlen=4)
        self._flight: list[complex] = []  # the middle of the dice, in each of those scans
        self._entry = self._reach = self._crossing = self._bearing = 0j
        self._first_s = self._width = self._trust = 0.0
        self._arm_s = -np.inf  # when one was last seen that cannot have been a streak
        self._cleared = False  # whoever collected the dice has gone

    def add(self, scan: Scan, dice: list[Place], frames: Iterable[Thumbnail]) -> None:
        """`dice` have come since the last lay at rest. `frames` are the latest, scanned or not."""
        early = scan.seconds - self._first_s < _FIRST_FLIGHT_S
        if early and dice and scan.shows_hand and not (self._reach or self._crossing):
            self._flight = []  # what came just ahead of this hand may have been its fingertip
        if not self._flight:
            self._swing.append(scan)
            if dice:
                self._first_sight(scan, dice, [one for one in frames if one.seconds >= self._arm_s])
            elif not self._cleared or sum(map(_shows_arm, [*self._swing][-3:])) == 3:
                self._arm_s = scan.seconds
                self._cleared |= not (scan.dice or _shows_arm(scan))
        if dice and scan.seconds - self._first_s < _FIRST_FLIGHT_S:
            self._flight.append(_middle(scan, dice))

    def start_afresh(self, scan: Scan) -> None:
        """The dice that came into view have gone again, so they were not the throw."""
        if self._flight:
            self._flight = []
            self._swing.append(scan)

    @property
    def side(self) -> Side | None:
        if not self._flight:
            return None
        entry = self._entry * (abs(self._entry) > _MIDWAY)  # or they may be going either way
        back = max((entry - later for later in self._flight), key=abs) if entry else 0j
        flight = _ENTRY * _arrow(entry, 1) + _HEADING * _arrow(back, 2 * self._width)
        total = self._bearing + self._trust * flight
        second, best = sorted([abs(total.real), abs(total.imag)])
        lead = max(_LEAD, _AIM * abs(total) * (1 - abs(self._reach)))
        against = (self._crossing * total.conjugate()).real < -_LEAD * abs(total)
        if best < max(_LEAST, second + lead) or against:
            return None
        return max(_OUTWARD, key=lambda side: (total / _OUTWARD[side]).real)

    def _first_sight(self, first: Scan, dice: list[Place], frames: list[Thumbnail]) -> None:
        now, (points, edge) = first.thumbnail, _cells(first.hand.shape)
        self._first_s, self._width = now.seconds, 2 * dice[0].width / min(now.shape[:2])
        apart = np.min([abs(points - _middle(first, [die])) for die in dice], 0) / self._width
        wrist, grain = np.zeros(edge.shape), []
        for scan in (one for one in self._swing if now.seconds - one.seconds < _SWING_S):
            noisy = scan.new.from_outside[edge].mean() > _ALL_ROUND
            arm = _arm(scan, apart < 2.5) & (scan.hand | (not noisy))
            wrist += arm * edge * np.where(scan.hand, 1, 0.5 * scan.new.bold)
            grain.append(_slopes(scan)[arm & scan.hand])
        colour = now.tiny[apart <= max(0.4, apart.min())].mean(0)
        least = _STREAK * (self._width * min(edge.shape) / 2) ** 2
        streaks = (_streak(*pair, now, colour) for pair in pairwise(frames) if not noisy)
        streak = next((one for one in streaks if one.sum() > least), np.zeros_like(edge))
        self._entry = complex(points[streak].mean()) if streak.any() else _middle(first, dice)
        abreast = abs(points - self._entry) < _ABREAST  # the first may be only their shadow
        crossed = np.any([streak, *(one & abreast for one in islice(streaks, 2))], 0)
        reach, self._crossing = (
            complex((cells * points / abs(points)).sum() / max(cells.sum(), _WRIST))
            for cells in (wrist, crossed & edge)
        )
        slopes = np.concatenate(grain)
        self._reach = reach = reach * min(1, len(slopes) / _FINGERS)
        by_arm = _REACH * reach + _ALONG * _along(slopes, reach)
        self._bearing = by_arm + _CROSSING * self._crossing * (1 - abs(reach))
        # Dice may come out on any side of a hand, or turn back unseen in a gap between frames.
        unseen = 0 if first.shows_hand else 0.65 if first.sample.gap_s > _CROSSES_IN_S else 1
        self._trust = 1 if self._crossing else unseen


def _shows_arm(scan: Scan) -> bool:
    return scan.shows_hand or scan.sample.whole_arm


def _arm(scan: Scan, near: Picture) -> Picture:
    """A mask of the hand, and whatever joins it to the picture's edge, if it is near the dice."""
    # A wrist may be the colour of the rim that it crosses, so the hand is added whole.
    solid = cv2.morphologyEx(scan.new.from_outside.view(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2)))
    _, parts = cv2.connectedComponents(solid | scan.hand)
    arms = np.intersect1d(parts[near], parts[scan.hand])
    return np.asarray(np.isin(parts, arms))


def _streak(then: Thumbnail, now: Thumbnail, later: Thumbnail, colour: Picture) -> Picture:
    """A mask of what has turned towards the colour of the dice for a moment, as no shadow does."""
    if now.calm or not (change := Difference(now, then)).real:
        return np.zeros(now.tiny.shape[:2], bool)
    mask = change.bold & (change.unshaken > 0) & (now is later or Difference(now, later).bold)
    mask[mask] = abs(now.tiny[mask] - colour).sum(1) < abs(then.tiny[mask] - colour).sum(1)
    return np.asarray(mask)


def _slopes(scan: Scan) -> Picture:
    red = scan.thumbnail.tiny[..., 2].astype(np.float32)
    return np.asarray(cv2.Scharr(red, -1, 1, 0) + 1j * cv2.Scharr(red, -1, 0, 1))


def _along(slopes: Picture, reach: complex) -> complex:
    """The way that fingers and forearm lie, which tells the side of an arm over a corner."""
    # Squared, a slope and its opposite agree.
    across = (slopes**2 / (abs(slopes) + 1)).sum() / (abs(slopes).sum() + 1)
    way = complex(_arrow(-across, 0.3) ** 0.5 * abs(reach))
    return way if (way * reach.conjugate()).real > 0 else -way


def _arrow(way: complex, full: float) -> complex:
    """Of length 1 if the way is at least `full`, and shorter otherwise."""
    return way / max(abs(way), full)


def _middle(scan: Scan, dice: list[Place]) -> complex:
    """From the middle of the picture, in halves of its shorter side."""
    high, wide = scan.thumbnail.shape[:2]
    middle = sum(complex(die.x, die.y) for die in dice) / len(dice)
    return (2 * middle - complex(wide, high)) / int(min(high, wide))


@lru_cache(4)
def _cells(shape: tuple[int, int]) -> tuple[Picture, Picture]:
    """For each cell of a mask: its point, and whether it is at the edge."""
    (high, wide), (rows, columns) = shape, np.indices(shape)
    points = (2 * columns + 1 - wide + 1j * (2 * rows + 1 - high)) / min(shape)
    return points, np.pad(np.zeros((high - 4, wide - 4), bool), 2, constant_values=True)

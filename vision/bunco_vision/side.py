"""Which edge of the picture a throw came from.

Three clues each give every edge a score: where the throwing arm leaves the picture, where the dice
were first seen, and which way they first went. An edge is named only if it clearly leads.
"""

from collections import deque

import cv2
import numpy as np

from bunco_vision.finder import Place
from bunco_vision.reading import Picture, Side
from bunco_vision.scanner import Scan
from bunco_vision.tracker import Tracker

_SIDES = Side.LEFT, Side.TOP, Side.RIGHT, Side.BOTTOM
_OUTWARD = np.array([[-1, 0], [0, -1], [1, 0], [0, 1]])
_SWING_S = 0.25  # an arm seen earlier than this may be that of whoever collected the dice
_FIRST_FLIGHT_S = 0.18  # after this the dice have met a wall
_LEAD = 0.5  # over the next side, in the clues' summed score


class Approach:
    """The last scans before dice came into view, and the first that show them."""

    def __init__(self) -> None:
        self._swing: deque[Scan] = deque(maxlen=2)
        self._flight: list[tuple[Scan, list[Place]]] = []
        self._contact = np.zeros(4)  # of the arm with each edge

    def add(self, scan: Scan, tracker: Tracker) -> None:
        dice = [die.place for die in tracker.in_view if not die.old]
        if not dice and not self._flight:
            self._swing.append(scan)
        elif not self._flight:
            swing = [one for one in (*self._swing, scan) if scan.seconds - one.seconds < _SWING_S]
            self._contact = np.sum([_arm(one, dice) for one in swing], axis=0)
            self._flight.append((scan, dice))
        elif dice and scan.seconds - self._flight[0][0].seconds < _FIRST_FLIGHT_S:
            self._flight.append((scan, dice))

    def start_afresh(self, scan: Scan) -> None:
        """The dice that came into view have gone again, so they were not the throw."""
        if self._flight:
            self._flight = []
            self._swing.append(scan)

    def side(self, wanted: int) -> Side | None:
        if not self._flight:
            return None
        first, dice = self._flight[0]
        arm = self._contact / max(self._contact.sum(), 3)  # a fingertip counts for less
        flight = 1.3 * (1 - arm.sum() / 2) * _entry(first, dice) + self._heading(wanted)
        # While a slow Pi was busy, the dice may have crossed the tray and turned back.
        scores = 2 * arm + flight * (1 if first.sample.gap_s < 0.11 else 0.4)
        second, best = np.argsort(scores)[-2:]
        return _SIDES[best] if scores[best] - scores[second] > _LEAD else None

    def _heading(self, wanted: int) -> Picture:
        """Back from the furthest that the dice got."""
        most = min(wanted, max(len(dice) for _, dice in self._flight))
        whole = [dice for _, dice in self._flight if len(dice) == most]
        ways = [(_middle(whole[0]) - _middle(then)) / then[0].width for then in whole[1:]]
        back = max(ways, key=lambda way: float(np.hypot(*way)), default=np.zeros(2))
        return np.asarray((_OUTWARD @ back).clip(0) / max(2, np.hypot(*back)))


def _arm(scan: Scan, dice: list[Place]) -> Picture:
    """How much of each edge is crossed by whatever reaches in to the dice."""
    if (reaching_in := scan.new.from_outside | scan.hand).mean() < 0.01:
        return np.zeros(4)
    solid = cv2.morphologyEx(reaching_in.astype(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2)))
    solid[scan.hand] = 1  # a wrist may be the colour of the rim that it crosses
    _, parts, sizes, _ = cv2.connectedComponentsWithStats(solid)
    contact = np.zeros(4)
    for label in np.flatnonzero(sizes[1:, cv2.CC_STAT_AREA] > 0.01 * parts.size) + 1:
        part = parts == label
        an_arm = part.mean() > 0.06 or (part & scan.hand).any()
        if an_arm and any(scan.thumbnail.around(part, die, r) for die in dice for r in (1, 2.5)):
            # What the finder does not call a hand may be a shadow, or a rim in changing light.
            weights = part * np.select([scan.hand, scan.new.bold], [1, 0.6], 0.2)
            edges = weights[:, 1], weights[1], weights[:, -2], weights[-2]
            # An arm that comes in at a corner crosses two edges. It lies square to its own.
            down, across = np.var(np.nonzero(part), axis=1)
            square = np.tile([across, down], 2) / max(across, down)
            contact += square * [edge.sum() for edge in edges]
    return contact


def _entry(scan: Scan, dice: list[Place]) -> Picture:
    """How near to each edge the dice were first seen: 1 at the edge, and 0 from half way in."""
    high, wide = scan.thumbnail.shape[:2]
    x, y = _middle(dice)
    return np.asarray((1 - np.array([x, y, wide - x, high - y]) / (min(high, wide) / 2)).clip(0))


def _middle(dice: list[Place]) -> Picture:
    return np.asarray(np.mean([(die.x, die.y) for die in dice], axis=0))

"""What has changed between two frames. Cheap enough for every frame, and blind to dimming."""

from functools import cached_property

import cv2
import numpy as np

from bunco_vision import finder
from bunco_vision.finder import Place
from bunco_vision.reading import Picture


class Glimpse:
    """A small copy of one frame, which is all that the watcher keeps of it."""

    def __init__(self, frame: Picture, seconds: float) -> None:
        self.seconds = seconds
        self.shape = frame.shape
        self.small = finder.shrink(frame)
        self._scale = np.divide(self.small.shape[1::-1], frame.shape[1::-1])

    @cached_property
    def _grey(self) -> Picture:
        return cv2.GaussianBlur(cv2.cvtColor(self.small, cv2.COLOR_BGR2GRAY), (3, 3), 0)

    @cached_property
    def _tiny(self) -> Picture:
        return finder.resized(self.small, self.small.shape[1] // 4, self.small.shape[0] // 4)

    def follows(self, other: "Glimpse") -> bool:
        """False where a recording starts again, or another camera takes over."""
        return self.seconds >= other.seconds and self.shape == other.shape

    def changes(self, other: "Glimpse") -> Picture:
        """A mask, a quarter the size of the small copy, of where the two differ."""
        own, theirs = (sum(cv2.mean(one._tiny)) / 3 + 1 for one in (self, other))
        gain = min(max(own / theirs, 0.6), 1.6)
        gap = cv2.absdiff(self._tiny, cv2.convertScaleAbs(other._tiny, alpha=gain))
        slight = 5 + 0.1 * own
        return cv2.bitwise_not(cv2.inRange(gap, np.zeros(3), np.full(3, slight)))

    def changed_beyond(self, other: "Glimpse", places: list[Place]) -> float:
        """The part of the frame that differs, apart from dice at these places and their shadows."""
        changes = self.changes(other)
        for place in places:
            x, y, width = (round(length / 4) for length in self._within(place))
            cv2.circle(changes, (x, y), 2 * width, 0, -1)
        return cv2.countNonZero(changes) / changes.size

    def stirs(self, other: "Glimpse", die: Place) -> bool:
        """Whether something of a die's size moves clear of the edges, which no arm can do."""
        changes = cv2.dilate(self.changes(other), np.ones((3, 3), np.uint8))
        width = self._within(die)[2] / 4
        return any(
            0.6 * width < max(wide, high) - 2 < 3.5 * width
            and min(x, y, changes.shape[1] - x - wide, changes.shape[0] - y - high) > 0
            for x, y, wide, high, _ in cv2.connectedComponentsWithStats(changes)[2][1:].tolist()
        )

    def likeness(self, other: "Glimpse", place: Place) -> float:
        """How alike the two are at one die: near 1 if it has not moved, whatever the light."""
        x, y, width = self._within(place)
        side, play = max(6, round(1.1 * width)), max(1, round(0.04 * width))
        patch = cv2.getRectSubPix(self._grey, (side, side), (round(x), round(y)))
        around = cv2.getRectSubPix(other._grey, (side + 2 * play,) * 2, (round(x), round(y)))
        return float(cv2.matchTemplate(around, patch, cv2.TM_CCOEFF_NORMED).max())

    def matches(self, other: "Glimpse", place: Place) -> bool:
        """Whether the two plainly show the same thing at one place."""
        return self.likeness(other, place) > 0.93

    def holds_still(self, other: "Glimpse", place: Place) -> bool:
        likeness = self.likeness(other, place)
        if not 0.7 < likeness < 0.96:
            return likeness >= 0.96
        # In dim light, noise alone makes a resting die unlike itself.
        x, y, width = self._within(place)
        side = max(6, round(1.1 * width))
        contrast = float(cv2.getRectSubPix(self._grey, (side, side), (round(x), round(y))).std())
        gaps = cv2.absdiff(self._grey[::4, ::4], other._grey[::4, ::4])
        noise = 1.25 * float(np.minimum(gaps, 4).mean())
        return likeness > 0.96 - (noise / (contrast + 1)) ** 2

    def around(self, layer: Picture, place: Place) -> float:
        """The mean, in a ring about a die, of a map of this frame at any scale."""
        reach = 1.1 * place.width * np.exp(1j * np.linspace(0, 2 * np.pi, 12, endpoint=False))
        rows = ((place.y + reach.imag) / self.shape[0]).clip(0, 0.999) * layer.shape[0]
        columns = ((place.x + reach.real) / self.shape[1]).clip(0, 0.999) * layer.shape[1]
        return float(layer[rows.astype(int), columns.astype(int)].mean())

    def _within(self, place: Place) -> tuple[float, float, float]:
        high, wide = self.small.shape[:2]
        x = min(max(place.x * self._scale[0], 0), wide - 1)
        y = min(max(place.y * self._scale[1], 0), high - 1)
        return float(x), float(y), float(place.width * self._scale.mean())

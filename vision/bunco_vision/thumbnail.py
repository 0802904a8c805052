"""What has changed between two frames, by pixels alone. It is cheap enough for every frame.

Dimming, a webcam's exposure, flicker bands and a mast that rings are not changes.
"""

from functools import cached_property, lru_cache, partial

import cv2
import numpy as np

from bunco_vision import finder
from bunco_vision.finder import Place
from bunco_vision.reading import Picture

# Brightness is compared by ratio. The 12 keeps the noise in a black picture from counting.
_LOG = (64 * np.log(np.arange(256) / 12 + 1)).round().astype(np.uint8)
_SLIGHT = np.full(3, -255.0), np.full(3, 10.0)  # on that scale: a sixth brighter or darker
_NOT_BOLD = np.zeros(3), np.full(3, 18.0)
_RELIT = 0.2  # of the picture: a change of light touches more, by half as much as counts
_MOST_DIMMING = 30
_MOST_FLICKER = 20
_MOST_SHAKE = 0.2  # of the picture
_MOST_GRAIN = 42
_ALIKE = 0.87  # in poor light a die at rest scores 0.9, and one that tumbles under 0.6
_UNLIKE = 0.75
_RING = np.exp(1j * np.linspace(0, 2 * np.pi, 16, endpoint=False))
_NEIGHBOURS = np.ones((3, 3), np.uint8)
_grey = partial(cv2.cvtColor, code=cv2.COLOR_BGR2GRAY)


class Thumbnail:
    """A small copy of one frame, which is all that the watcher keeps of it."""

    def __init__(self, frame: Picture, seconds: float, zoom: float = 1) -> None:
        self.seconds = seconds
        self.shape = frame.shape
        self.calm = False  # the sampler found nothing new in it
        self.small = _shrink(frame)
        # Tiny dice need more pixels than that to show whether they spin.
        self._zoomed = _grey(finder.shrink(frame, zoom)) if zoom > 1 else None

    @cached_property
    def tiny(self) -> Picture:
        high, wide = self.small.shape[:2]
        return cv2.LUT(finder.resized(self.small, wide // 4, high // 4), _LOG).astype(np.int16)

    def matches(self, other: "Thumbnail", place: Place) -> bool:
        """Whether the two show the same thing at one die's place, whatever the light."""
        return self._likeness(other, place) > _ALIKE

    def differs(self, other: "Thumbnail", place: Place) -> bool:
        """Whether they plainly do not. A place can neither match nor differ."""
        return self._likeness(other, place) < _UNLIKE

    def _likeness(self, other: "Thumbnail", place: Place) -> float:
        own, theirs = self._detail, other._detail
        if own.shape != theirs.shape:  # the zoom has just changed
            own, theirs = _detail(_grey(self.small)), _detail(_grey(other.small))
        high, wide = own.shape
        x = min(max(round(place.x * wide / self.shape[1]), 0), wide - 1)
        y = min(max(round(place.y * high / self.shape[0]), 0), high - 1)
        width = place.width * wide / self.shape[1]
        side = max(7, round(1.1 * width) | 1)
        with_play = side + 2 * max(1, round(0.12 * width))  # for a mast that rings
        die = cv2.getRectSubPix(own, (side, side), (x, y))
        around = cv2.getRectSubPix(theirs, (with_play, with_play), (x, y))
        return float(cv2.matchTemplate(around, die, cv2.TM_CCOEFF_NORMED).max())

    @cached_property
    def _detail(self) -> Picture:
        return _detail(_grey(self.small) if self._zoomed is None else self._zoomed)

    def around(self, mask: Picture, place: Place, widths: float) -> float:
        """The part of a circle about a die that a mask covers. The mask may be of any size."""
        reach = widths * place.width * _RING
        rows = ((place.y + reach.imag) * (mask.shape[0] / self.shape[0])).astype(int)
        columns = ((place.x + reach.real) * (mask.shape[1] / self.shape[1])).astype(int)
        cells = np.ravel_multi_index((rows, columns), mask.shape, mode="clip")
        return np.count_nonzero(mask.take(cells)) / len(_RING)


class Difference:
    """Where one thumbnail differs from another, in cells of 4x4 of its pixels."""

    def __init__(self, now: Thumbnail, then: Thumbnail) -> None:
        self._now, self._then = now.tiny, then.tiny
        self.mask = _beyond_slight(gaps := cv2.absdiff(self._now, self._then))
        if cv2.countNonZero(self.mask) and np.count_nonzero(gaps > 5) > _RELIT * gaps.size:
            self._then = then.tiny + _light_gained(now.tiny, then.tiny)
            self.mask = _beyond_slight(cv2.absdiff(self._now, self._then))
        self.part = cv2.countNonZero(self.mask) / self.mask.size

    @cached_property
    def real(self) -> bool:
        """Whether something has come, gone or moved by more than a shaking camera explains."""
        if not 0 < self.part < _MOST_SHAKE:
            return self.part > 0
        return cv2.countNonZero(self.unshaken) > 0

    @cached_property
    def unshaken(self) -> Picture:
        """The mask without what a shift of one cell explains."""
        return _beyond_slight(
            cv2.max(_outside(self._now, self._then), _outside(self._then, self._now))
        )

    @cached_property
    def faint(self) -> bool:
        """Whether nothing has changed by more than a camera's noise does on dark felt."""
        return cv2.norm(self._now, self._then, cv2.NORM_INF) < _MOST_GRAIN

    @property
    def bold(self) -> Picture:
        """The mask without what a video's compression, or a faint shadow, could cause."""
        return np.asarray(cv2.inRange(cv2.absdiff(self._now, self._then), *_NOT_BOLD) == 0)

    @cached_property
    def from_outside(self) -> Picture:
        """The mask without its islands. An arm reaches an edge of the picture; a die does not."""
        framed = cv2.copyMakeBorder(
            self.mask[1:-1, 1:-1], 1, 1, 1, 1, cv2.BORDER_CONSTANT, value=255
        )
        cv2.floodFill(framed, None, (0, 0), 1, flags=8)
        return np.asarray((framed == 1) & (self.mask > 0))


def _shrink(frame: Picture) -> Picture:
    """The finder's copy, in one step where that skips few pixels: it is made of every frame."""
    wide, high = _small_size(frame.shape[:2])
    return cv2.resize(frame, (wide, high)) if len(frame) < 4 * high else finder.shrink(frame)


@lru_cache(4)
def _small_size(shape: tuple[int, int]) -> tuple[int, ...]:
    return tuple(finder.shrink(np.zeros(shape, np.uint8)).shape[::-1])


def _detail(grey: Picture) -> Picture:
    """Without its noise, or the slopes that bands and shadows lay across a die."""
    high, wide = grey.shape
    slopes = cv2.resize(cv2.blur(finder.resized(grey, wide // 4, high // 4), (5, 5)), (wide, high))
    return cv2.addWeighted(cv2.GaussianBlur(grey, (3, 3), 0), 1, slopes, -1, 128)


def _light_gained(now: Picture, then: Picture) -> Picture:
    """By each row and colour, since flicker comes in bands.

    An arm can fill most of a row, so this is not the row's median change, but the mildest of its
    middling ones.
    """
    gaps = np.sort((now[:, ::4] - then[:, ::4]).transpose(2, 0, 1))
    low, high = gaps[..., gaps.shape[2] * 3 // 10], gaps[..., gaps.shape[2] * 7 // 10]
    middles = np.sort(low + high) // 2
    count = middles.shape[1]
    overall = _nearest(
        0, middles[:, count // 3, None], middles[:, 2 * count // 3, None], _MOST_DIMMING
    )
    rows = _nearest(overall, low, high, _MOST_FLICKER)
    return cv2.repeat(np.ascontiguousarray(rows.T)[:, None], 1, now.shape[1])


def _nearest(usual: Picture | int, low: Picture, high: Picture, most: int) -> Picture:
    nearest = np.minimum(np.maximum(low, usual), high)
    return np.asarray(np.minimum(np.maximum(nearest, usual - most), usual + most), np.int16)


def _outside(one: Picture, other: Picture) -> Picture:
    """How far each pixel lies outside the range of its neighbours in the other picture."""
    return cv2.max(one - cv2.dilate(other, _NEIGHBOURS), cv2.erode(other, _NEIGHBOURS) - one)


def _beyond_slight(gaps: Picture) -> Picture:
    return cv2.bitwise_not(cv2.inRange(gaps, *_SLIGHT))

"""The size at which the finder should see a run of frames.

The usual zoom suits the kit's camera. Trying the others blinds a small Pi for as long as a throw
takes, so it is done only when something has landed that the usual zoom does not explain.
"""

from collections.abc import Callable

import numpy as np

from bunco_vision import reader
from bunco_vision.check import Opinion
from bunco_vision.reading import Picture
from bunco_vision.sampler import SampledFrame
from bunco_vision.thumbnail import Difference, Thumbnail

_SMALLEST = 14  # a die's width in the finder's copy, below which it misses dice in flight
_ARM = 0.02  # of the picture: more than this reaching in, and a throw may be about to start
_AGAIN_S = 0.3
_RESTLESS_S = 1.5  # a picture that is never still must be searched too


class Zoom:
    def __init__(self, first: Thumbnail) -> None:
        self.value = 1.0
        self._searched = first
        self._proved = False

    def in_doubt(
        self, sample: SampledFrame, dice: list[Opinion], wanted: int, calm_s: float
    ) -> bool:
        """`dice` were found at this zoom, and no arm has moved for `calm_s`."""
        now = sample.now
        suited = self._suited(dice, now, self.value)
        self._proved |= suited >= wanted
        waited_s = now.seconds - self._searched.seconds
        if self._proved or suited or waited_s < _AGAIN_S:
            return False
        if sample.moving and min(waited_s, calm_s) < _RESTLESS_S:
            return False
        change = Difference(now, self._searched)
        islands = change.bold & ~change.from_outside
        return bool(np.count_nonzero(islands) > 2 * wanted and change.from_outside.mean() < _ARM)

    def search(
        self, frame: Picture, now: Thumbnail, wanted: int, dice_at: Callable[[float], list[Opinion]]
    ) -> list[Opinion]:
        """Keeps the first zoom that shows the most dice, and returns them."""
        found, merit = {}, {}
        for zoom in reader.zooms(frame):
            found[zoom] = dice = dice_at(zoom)
            merit[zoom] = self._suited(dice, now, zoom), sum(die.belief > 0.99 for die in dice)
            if merit[zoom][0] >= wanted:
                break
        self.value, self._searched = max(merit, key=merit.__getitem__), now
        return found[self.value]

    @staticmethod
    def _suited(dice: list[Opinion], now: Thumbnail, zoom: float) -> int:
        scale = zoom * now.small.shape[1] / now.shape[1]
        return sum(die.belief > 0.99 and die.place.width * scale > _SMALLEST for die in dice)

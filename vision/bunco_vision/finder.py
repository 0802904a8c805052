"""Where in a frame dice may be. It looks at a small copy, and errs towards too many places."""

from dataclasses import dataclass
from math import exp, hypot, log

import cv2
import numpy as np

from bunco_vision import networks
from bunco_vision.reading import Picture

CELL = 8  # the network answers once for each square of this many pixels
USUAL_WIDTH = 24.0  # of a die in the small copy; the network finds them from 10 to 110
_FAINT = 0.12
_MOST_PLACES = 24
_LOG = np.log(np.arange(256, dtype=np.float32) + 12)  # so that dimmer light only shifts values


@dataclass(frozen=True)
class Place:
    """The middle and width of what may be a top face, in the frame's pixels."""

    x: float
    y: float
    width: float
    score: float = 1

    def widths_from(self, other: "Place") -> float:
        return 2 * hypot(self.x - other.x, self.y - other.y) / (self.width + other.width)


@dataclass(frozen=True)
class Survey:
    places: list[Place]  # the likeliest first
    hand: Picture  # for each cell, the chance that it shows a hand or a sleeve


def shrink(frame: Picture, zoom: float = 1) -> Picture:
    """The small copy: 320x240 for a 4:3 frame of any size, or `zoom` times that."""
    high, wide = frame.shape[:2]
    scale = zoom * min(max(320 / max(high, wide), 240 / min(high, wide)), 640 / max(high, wide))
    size = [2 * CELL * max(2, round(side * scale / (2 * CELL))) for side in (wide, high)]
    return resized(frame, size[0], size[1])


def resized(picture: Picture, wide: int, high: int) -> Picture:
    """Averages as INTER_AREA does, which is slow at any ratio but a half."""
    while picture.shape[1] >= 2 * wide and picture.shape[0] >= 2 * high:
        picture = cv2.resize(picture, (picture.shape[1] // 2, picture.shape[0] // 2))
    return picture if picture.shape[:2] == (high, wide) else cv2.resize(picture, (wide, high))


def levelled(small: Picture) -> Picture:
    """The network's input: log brightness about the picture's own mean."""
    return cv2.LUT(small, _levels(small))


def _levels(small: Picture) -> Picture:
    return np.asarray(_LOG - _LOG[small[::8, ::8]].mean())


def survey(frame: Picture, small: Picture) -> Survey:
    # Each 4x4 tile goes in as 48 channels: OpenCV is slow at a layer that has only three.
    rows, columns = small.shape[0] // 4, small.shape[1] // 4
    tiles = small.reshape(rows, 4, columns, 12).transpose(1, 3, 0, 2).reshape(48, -1)
    answer = networks.run("finder", cv2.LUT(tiles, _levels(small)).reshape(48, rows, columns))
    return Survey(places_in(answer, frame.shape[1], frame.shape[0]), networks.chance(answer[4]))


def places_in(answer: Picture, wide: int, high: int) -> list[Place]:
    rows, columns = answer.shape[1:]
    cell_wide, cell_high = wide / columns, high / rows
    usual = USUAL_WIDTH * (cell_wide + cell_high) / (2 * CELL)
    cells = answer.reshape(len(answer), -1)
    likeliest = np.flatnonzero(cells[0] > log(_FAINT / (1 - _FAINT)))
    likeliest = likeliest[np.argsort(-cells[0, likeliest])][: 6 * _MOST_PLACES]
    poses = cells[:4, likeliest].T.tolist()
    places: list[Place] = []
    for index, (odds, right, down, log_width) in zip(likeliest.tolist(), poses, strict=True):
        x = (index % columns + 0.5 + right) * cell_wide - 0.5
        y = (index // columns + 0.5 + down) * cell_high - 0.5
        width = usual * exp(min(max(log_width, -3), 3))
        # As Place.widths_from, without the cost of a Place for each of a die's many cells.
        for other in places:
            if 2 * hypot(x - other.x, y - other.y) < 0.55 * (width + other.width):
                break
        else:
            places.append(Place(x, y, width, 1 / (1 + exp(-odds))))
    return places[:_MOST_PLACES]

"""A small picture with a see-through margin, and how it is laid on a larger one."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from bunco_sim.drawing.camera import Array


@dataclass(frozen=True)
class Sprite:
    x: int
    y: int
    colour: Array  # float32 BGR from 0 to 255, already multiplied by alpha
    alpha: Array

    def moved(self, right: float, down: float) -> "Sprite":
        return replace(self, x=self.x + round(right), y=self.y + round(down))

    def smeared(self, right: float, down: float) -> "Sprite":
        """As a camera sees it when it moves so many pixels while the shutter is open."""
        reach = int(max(abs(right), abs(down)) / 2) + 1
        path = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
        for part in np.linspace(-0.5, 0.5, 2 * reach + 1):
            path[round(reach + part * down), round(reach + part * right)] += 1 / (2 * reach + 1)
        colour, alpha = (
            cv2.filter2D(cv2.copyMakeBorder(layer, reach, reach, reach, reach, 0), -1, path)
            for layer in (self.colour, self.alpha)
        )
        return Sprite(self.x - reach, self.y - reach, colour, alpha)

    def overlap(self, picture: Array) -> tuple[tuple[slice, slice], tuple[slice, slice]] | None:
        """The part of the picture that this covers, and the part of this that covers it."""
        top, left = max(self.y, 0), max(self.x, 0)
        bottom = min(self.y + self.alpha.shape[0], picture.shape[0])
        right = min(self.x + self.alpha.shape[1], picture.shape[1])
        if top >= bottom or left >= right:
            return None
        own = slice(top - self.y, bottom - self.y), slice(left - self.x, right - self.x)
        return (slice(top, bottom), slice(left, right)), own

    def lay_on(self, picture: Array) -> None:
        if overlap := self.overlap(picture):
            there, own = overlap
            clear = cv2.cvtColor(1 - self.alpha[own], cv2.COLOR_GRAY2BGR)
            mixed = clear * picture[there] + self.colour[own]
            picture[there] = cv2.convertScaleAbs(mixed) if picture.dtype == np.uint8 else mixed

"""A pinhole camera above a floor. The floor is z = 0, z points up, and lengths are millimetres."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np

Array = np.ndarray[Any, np.dtype[Any]]


def turn(x: float, y: float, z: float) -> Array:
    """The rotation about the axis (x, y, z), by that vector's length in radians."""
    return cv2.Rodrigues(np.array([x, y, z], float))[0]


@dataclass(frozen=True)
class Pinhole:
    size: tuple[int, int]
    place: Array
    to_pixels: Array  # takes a direction from the camera to homogeneous pixels
    to_rays: Array

    @classmethod
    def above(
        cls,
        size: tuple[int, int],
        height: float,
        pixels_per_mm: float,
        tilt: tuple[float, float] = (0, 0),
        stretch: float = 1,
    ) -> "Pinhole":
        """Looks at the origin from `height` away, tilted by so many radians about x and y."""
        axes = turn(*tilt, 0) @ np.diag([1.0, 1.0, -1.0])
        focal = height * pixels_per_mm
        lens = np.array(
            [[focal * stretch, 0, size[0] / 2], [0, focal / stretch, size[1] / 2], [0, 0, 1]]
        )
        to_pixels = lens @ axes.T
        return cls(size, -height * axes[:, 2], to_pixels, np.linalg.inv(to_pixels))

    def pixels(self, points: Array) -> Array:
        seen = (points - self.place) @ self.to_pixels.T
        return np.asarray(seen[..., :2] / seen[..., 2:])

    def floor_at(self, x: float, y: float) -> Array:
        ray = self.to_rays @ (x, y, 1)
        return np.asarray(self.place - ray * self.place[2] / ray[2])

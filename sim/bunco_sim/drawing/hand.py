"""A hand and its sleeve, seen from above."""

import cv2
import numpy as np

from bunco_sim.drawing.cube import Colour
from bunco_sim.drawing.sprite import Sprite
from bunco_sim.drawing.surfaces import Chance, dyed, mottle

SKINS: list[Colour] = [
    (170, 195, 235),
    (135, 165, 215),
    (95, 135, 190),
    (70, 95, 145),
    (50, 65, 98),
]
_SIDE = 200  # drawn this small, then enlarged: a hand near the lens is out of focus anyway
_PALM = 44


def hand(
    chance: Chance, skin: Colour, sleeve: Colour, palm_px: float, angle: float, spread: float = 1
) -> Sprite:
    """With its palm on (0, 0), pointing along `angle`. A `spread` of 0 is a fist."""
    along = np.array([np.cos(angle), np.sin(angle)])
    across = np.array([-along[1], along[0]]) * chance.choice([-1, 1])
    palm = _SIDE / 2 + along * _PALM * 0.3
    height = np.zeros((_SIDE, _SIDE), np.uint8)

    def limb(start: tuple[float, float], end: tuple[float, float], thickness: float) -> None:
        ends = [(palm + _PALM * (a * along + b * across)).astype(int) for a, b in (start, end)]
        for part in (1, 0.85, 0.65, 0.4):
            stroke = np.zeros_like(height)
            tone = int(255 * (1 - 0.42 * part**3))
            cv2.line(stroke, ends[0], ends[1], tone, max(1, int(_PALM * thickness * part)))
            np.maximum(height, stroke, out=height)

    limb((-0.6, 0), (-4, chance.normal(0, 0.2)), 0.72)
    limb((-0.2, 0), (0.1, 0), 1.0)
    limb((-0.2, 0.35), (0.35 + 0.2 * spread, 0.55 + 0.35 * spread), 0.27)
    fan = 1 + spread * chance.uniform(0.1, 0.9)
    for place, length in ((0.36, 0.85), (0.12, 0.95), (-0.12, 0.88), (-0.36, 0.65)):
        reach = 0.7 + length * spread * chance.uniform(0.75, 1)
        limb((0.3, place), (reach, place * fan), 0.23)
    alpha = cv2.blur((height > 0).astype(np.float32), (3, 3))
    shade = cv2.blur(height, (3, 3)) * (1 + 0.025 * mottle(chance, (_SIDE, _SIDE), 6)) / 255
    grid = np.arange(_SIDE)
    reach_along = (grid - palm[0]) * along[0] + (grid[:, None] - palm[1]) * along[1]
    cuffed = reach_along < -_PALM * chance.uniform(0.9, 2)
    colour = dyed(cuffed, sleeve, skin) * dyed(shade, (1, 1, 1))
    scale = palm_px / _PALM
    colour, alpha = (cv2.resize(layer, None, fx=scale, fy=scale) for layer in (colour, alpha))
    left, top, wide, high = cv2.boundingRect((alpha > 0).astype(np.uint8))
    box = slice(top, top + high), slice(left, left + wide)
    return Sprite(left, top, colour[box], alpha[box]).moved(*(-palm * scale))

"""What dice lie on and among: felt, wood, carpet, tablecloths, and a tray's walls."""

import cv2
import numpy as np

from bunco_sim.drawing.camera import Array, Pinhole
from bunco_sim.drawing.cube import Colour, Light

Chance = np.random.Generator
Size = tuple[int, int]


def mottle(chance: Chance, size: Size, across: float, down: float | None = None) -> Array:
    """Smooth noise around 0, in patches of about so many pixels."""
    cells = (int(size[1] / (down or across)) + 2, int(size[0] / across) + 2)
    noise = (chance.random(cells, np.float32) - 0.5) * 3.5
    return cv2.resize(noise, size, interpolation=cv2.INTER_CUBIC)


def dyed(shade: Array, colour: Colour, ground: Colour = (0, 0, 0)) -> Array:
    """A picture that is `ground` where the shade is 0 and `colour` where it is 1."""
    shade = shade.astype(np.float32, copy=False)
    return cv2.merge([shade * float(c - g) + float(g) for c, g in zip(colour, ground, strict=True)])


def _turned_grid(chance: Chance, size: Size) -> tuple[Array, Array]:
    angle = chance.uniform(0, np.pi) if chance.random() < 0.6 else chance.normal(0, 0.04)
    x, y = np.arange(size[0], dtype=np.float32), np.arange(size[1], dtype=np.float32)[:, None]
    cos, sin = float(np.cos(angle)), float(np.sin(angle))
    return x * cos + y * sin, y * cos - x * sin


def felt(chance: Chance, size: Size, colour: Colour, nap: float = 0.025, tuft: float = 2) -> Array:
    """With a deep nap and large tufts, this is carpet."""
    return dyed(1 + nap * mottle(chance, size, tuft) + 0.015 * mottle(chance, size, 50), colour)


def wood(chance: Chance, size: Size, colour: Colour, grain: float = 0.06) -> Array:
    rings = _turned_grid(chance, size)[1] * chance.uniform(0.15, 0.8)
    rings += chance.uniform(0.5, 4) * mottle(chance, size, 260, 70)
    return dyed(1 + grain * (0.6 * np.sin(rings) + 0.6 * mottle(chance, size, 40, 2)), colour)


def spotted(
    chance: Chance, size: Size, colour: Colour, spots: Colour, pitch: float, radius: float = 0.22
) -> Array:
    x, y = (axis / pitch for axis in _turned_grid(chance, size))
    x += np.rint(y) * float(chance.choice([0, 0.5]))
    distance = cv2.magnitude(x - np.rint(x), y - np.rint(y))
    return dyed(((radius - distance) * pitch + 0.5).clip(0, 1), spots, colour)


def gingham(chance: Chance, size: Size, colour: Colour, ground: Colour, pitch: float) -> Array:
    warp, weft = (
        (np.sin(axis * (2 * np.pi / pitch)) * (pitch / 6) + 0.5).clip(0, 1)
        for axis in _turned_grid(chance, size)
    )
    return dyed((warp + weft) / 2, colour, ground)


def tray(
    camera: Pinhole,
    light: Light,
    inside: Array,
    floor: Array,
    walls: Array,
    cloth: Array,
    rim_mm: tuple[float, float] = (28, 9),
) -> Array:
    """A tray made of three pictures. `inside` is two opposite corners of its floor.

    `rim_mm` is the walls' height and thickness.
    """
    tall, thick = rim_mm
    (left, top), (right, bottom) = inside
    foot = np.array([[left, top, 0], [right, top, 0], [right, bottom, 0], [left, bottom, 0]])
    lip = foot + np.array([0, 0, tall])
    outward = np.array([[-1, -1, 0], [1, -1, 0], [1, 1, 0], [-1, 1, 0]])

    def patch(corners: Array) -> Array:
        mask = np.zeros(floor.shape[:2], np.uint8)
        points = (camera.pixels(corners) * 16).astype(np.int32)
        return cv2.fillConvexPoly(mask, points, 255, cv2.LINE_AA, 4) * np.float32(1 / 255)

    def cover(under: Array, over: Array, mask: Array) -> Array:
        return cv2.blendLinear(over, under, mask, 1 - mask)

    drop = -tall * np.array(light.toward) / light.toward[2]
    blur = (3 + 2 * int(60 * light.softness),) * 2
    lit = 1 - light.shadow * (1 - cv2.blur(patch(lip + drop), blur))
    rim = patch(lip + thick * outward)
    shade = np.ones_like(rim)
    for side, facing in enumerate([(0, 1, 0), (-1, 0, 0), (0, -1, 0), (1, 0, 0)]):
        ends = [side, (side + 1) % 4]
        wall = camera.pixels(np.vstack([foot[ends], lip[ends[::-1]]])).round().astype(np.int32)
        cv2.fillConvexPoly(shade, wall, 0.68 + 0.3 * float(np.dot(facing, light.toward)))
    picture = cover(cloth, walls * dyed(cv2.blur(shade, (3, 3)), (1, 1, 1)), rim)
    return cover(picture, floor * dyed(lit, (1, 1, 1)), patch(foot))

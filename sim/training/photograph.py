"""What a room's light and a cheap camera do to a picture."""

import cv2
import numpy as np

from bunco_sim.drawing.camera import Array
from bunco_sim.drawing.faults import flickered
from bunco_sim.drawing.surfaces import Chance, dyed, mottle


def photograph(chance: Chance, picture: Array, die_px: float, harsh: bool = True) -> bytes:
    """The picture as a JPEG from some camera in some room. Small dice are blurred less."""
    size = picture.shape[1], picture.shape[0]
    picture = in_room(chance, picture.astype(np.float32))
    if harsh:
        picture = _dazzled(chance, picture)
    if chance.random() < 0.75:
        blur = (0.4 + 1.1 * chance.random() ** 2) * min(1, die_px / 36)
        picture = cv2.GaussianBlur(picture, (0, 0), blur)
    dim = chance.random() < (0.2 if harsh else 0.08)
    picture *= chance.uniform(0.18, 0.55) if dim else chance.uniform(0.7, 1.3 if harsh else 1.1)
    if dim and chance.random() < 0.4:  # lamplight
        picture = cv2.transform(picture, np.diag([0.6, 0.9, 1.2]))
    grain = chance.uniform(1.5, 8) if dim else 5 * chance.random() ** 2
    noise = (chance.random(picture.shape, np.float32) - 0.5) * (3.5 * grain)
    picture += noise if chance.random() < 0.5 else cv2.blur(noise, (2, 2)) * 1.5
    if chance.random() < 0.3:  # sharpening, with its haloes
        soft = cv2.GaussianBlur(picture, (0, 0), chance.uniform(1, 2))
        picture += (picture - soft) * chance.uniform(0.3, 1.2)
    curve = 255 * np.linspace(0, 1, 256) ** np.exp(chance.normal(0, 0.18))
    frame = cv2.LUT(cv2.convertScaleAbs(np.maximum(picture, 0)), curve.astype(np.uint8))
    if chance.random() < 0.07:
        frame = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
    if chance.random() < 0.1 and die_px > 22:
        frame = cv2.resize(cv2.resize(frame, None, fx=0.75, fy=0.75), size)
    quality = int(chance.integers(50, 96))
    if chance.random() < 0.15:  # never compressed, as from a camera module
        quality = 100
    return cv2.imencode(".jpg", frame, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def in_room(chance: Chance, picture: Array) -> Array:
    """Under uneven light of some colour, with shadows, and at times with flicker."""
    size = picture.shape[1], picture.shape[0]
    small = size[0] // 4, size[1] // 4
    light = np.exp(mottle(chance, small, 90) * chance.uniform(0, 0.25))
    if chance.random() < 0.3:  # someone's shadow
        light *= shadows(chance, small, 70)
    if chance.random() < 0.15:  # a lens that darkens the corners
        x, y = np.linspace(-1, 1, small[0]), np.linspace(-1, 1, small[1])[:, None]
        light *= np.exp(-chance.uniform(0.1, 0.6) * (x**2 + y**2))
    warmth, tint = chance.normal(0.04, 0.11), chance.normal(0, 0.03)
    picture *= dyed(cv2.resize(light, size), (1 - warmth, 1 + tint, 1 + 0.6 * warmth))
    if chance.random() < 0.2:
        depth, bands = chance.uniform(0.08, 0.4), chance.uniform(1, 8)
        picture = flickered(picture, chance.uniform(0, 7), depth, bands, chance.choice([1, 1, 4]))
    return picture


def shadows(chance: Chance, size: tuple[int, int], scale: float) -> Array:
    """The part of the light that reaches each pixel, in patches about `scale` pixels across."""
    edge = (mottle(chance, size, scale) * chance.uniform(3, 40)).clip(0, 1)
    return 1 - chance.uniform(0.2, 0.7) * edge


def _dazzled(chance: Chance, picture: Array) -> Array:
    """At times with a reflection, or haze on the lens."""
    if chance.random() < 0.2:
        size = picture.shape[1], picture.shape[0]
        glare = mottle(chance, (size[0] // 4, size[1] // 4), chance.uniform(15, 60)) - 0.3
        picture += dyed(cv2.resize(glare.clip(0, 1), size), (1, 1, 1)) * chance.uniform(20, 110)
    return picture

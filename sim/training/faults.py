"""What a room's light and a cheap camera do to a picture."""

import cv2
import numpy as np

from bunco_sim.drawing.camera import Array
from bunco_sim.drawing.surfaces import Chance, dyed, mottle


def photograph(chance: Chance, picture: Array) -> bytes:
    """The picture as a JPEG from some camera in some room."""
    size = picture.shape[1], picture.shape[0]
    picture = _lit(chance, picture.astype(np.float32))
    if chance.random() < 0.75:
        picture = cv2.GaussianBlur(picture, (0, 0), 0.4 + 1.1 * chance.random() ** 2)
    dim = chance.random() < 0.2
    picture *= chance.uniform(0.18, 0.55) if dim else chance.uniform(0.7, 1.3)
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
    if chance.random() < 0.1:
        frame = cv2.resize(cv2.resize(frame, None, fx=0.75, fy=0.75), size)
    quality = int(chance.integers(50, 96))
    return cv2.imencode(".jpg", frame, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def _lit(chance: Chance, picture: Array) -> Array:
    size = picture.shape[1], picture.shape[0]
    small = size[0] // 4, size[1] // 4
    light = np.exp(mottle(chance, small, 90) * chance.uniform(0, 0.25))
    if chance.random() < 0.3:  # someone's shadow
        edge = (mottle(chance, small, 70) * chance.uniform(3, 40)).clip(0, 1)
        light *= 1 - chance.uniform(0.2, 0.7) * edge
    warmth, tint = chance.normal(0.04, 0.11), chance.normal(0, 0.03)
    picture *= dyed(cv2.resize(light, size), (1 - warmth, 1 + tint, 1 + 0.6 * warmth))
    if chance.random() < 0.2:  # a reflection, or haze on the lens
        glare = (mottle(chance, small, chance.uniform(15, 60)) - 0.3).clip(0, 1)
        picture += dyed(cv2.resize(glare, size), (1, 1, 1)) * chance.uniform(20, 110)
    return picture

"""A hand, its arm and its sleeve, seen from above.

It is modelled as a relief of round limbs, pointing along x, and then lit. Lengths are in palm
widths, from the middle of the palm.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import cos, sin

import cv2
import numpy as np

from bunco_sim.drawing.camera import Array
from bunco_sim.drawing.cube import Colour
from bunco_sim.drawing.sprite import Sprite
from bunco_sim.drawing.surfaces import Chance, Size, dyed, mottle

Joint = tuple[float, float, float, float]  # x, y, height, radius

SKINS: list[Colour] = [
    (170, 195, 235),
    (135, 165, 215),
    (95, 135, 190),
    (70, 95, 145),
    (50, 65, 98),
]
GRIP = (1.15, 0.55)  # where finger and thumb meet
_PALM = 56  # pixels; drawn this small, then enlarged: a hand near the lens is out of focus anyway
_ORIGIN = np.array([3.6, 1.3]) * _PALM
_SIZE = int(5.6 * _PALM), int(2.6 * _PALM)
_X = ((np.arange(_SIZE[0]) - _ORIGIN[0]) / _PALM).astype(np.float32)
_Y = ((np.arange(_SIZE[1]) - _ORIGIN[1]) / _PALM).astype(np.float32)[:, None]
_FINGERS = (0.36, 0.92), (0.12, 1.0), (-0.12, 0.93), (-0.35, 0.72)  # where each starts; its length


@dataclass(frozen=True)
class Hand:
    layers: Array  # BGR already multiplied by alpha, and alpha
    thumb: int  # 1 or -1: which hand it is

    @classmethod
    def posed(
        cls, chance: Chance, skin: Colour, sleeve: Colour, spread: float, pinch: float = 0
    ) -> "Hand":
        """A `spread` of 0 is a fist. A `pinch` is the width of what finger and thumb hold."""
        relief = np.zeros(_SIZE[::-1], np.float32)
        bend, wrist = chance.normal(0, 0.25), chance.uniform(0.3, 0.38)
        _raise(relief, [(-0.2, 0, 0.3, 0.46), (-0.8, 0, 0.4, wrist), (-4, bend, 0.5, 0.48)])
        fingers = _fingers(chance, spread, pinch)
        for joints in fingers:
            _raise(relief, joints)
        cuff = -chance.uniform(0.9, 3.2)
        cuffed = (cuff > _X + 0.2 * _Y**2) & (np.abs(_Y - bend * (_X + 0.8) / -3.2) < 0.56)
        folds = mottle(chance, _SIZE, chance.uniform(6, 30), chance.uniform(12, 50))
        cloth = np.zeros_like(relief)
        _raise(cloth, [(-0.8, 0, 0.6, chance.uniform(0.4, 0.5)), (-4, bend, 0.7, 0.55)])
        cuffed &= cloth > 0
        relief[cuffed] = (cloth + folds * chance.uniform(0.005, 0.04))[cuffed]
        colour = dyed(cuffed, sleeve, skin)
        _adorn(chance, colour, skin, fingers)
        grain = 1 + chance.uniform(0, 0.04) * mottle(chance, _SIZE, chance.uniform(2, 12))
        alpha = (relief > 0).astype(np.float32)
        colour *= dyed(_lit(chance, relief) * grain * alpha, (1, 1, 1))
        layers = cv2.GaussianBlur(np.dstack([colour.clip(0, 255), alpha]), (3, 3), 0.7)
        return cls(layers, int(chance.choice([-1, 1])))

    def axes(self, palm_px: float, angle: float) -> Array:
        """Takes a point of the hand, such as GRIP, to pixels from the palm."""
        turned = np.array([[cos(angle), -sin(angle)], [sin(angle), cos(angle)]])
        return np.asarray(turned * (1, self.thumb) * palm_px)

    def sprite(self, palm_px: float, angle: float, palm: Array, size: Size) -> Sprite:
        """The part that shows in a picture of this size, with the palm at that pixel."""
        axes = self.axes(palm_px / _PALM, angle)
        drawn = cv2.warpAffine(self.layers, np.column_stack([axes, palm - axes @ _ORIGIN]), size)
        return Sprite(0, 0, cv2.cvtColor(drawn, cv2.COLOR_BGRA2BGR), drawn[..., 3].copy())


def hand(
    chance: Chance, skin: Colour, sleeve: Colour, palm_px: float, angle: float, spread: float = 1
) -> Sprite:
    """With its palm on (0, 0), pointing along `angle`. A `spread` of 0 is a fist."""
    posed = Hand.posed(chance, skin, sleeve, spread)
    outline = np.argwhere(posed.layers[..., 3] > 0)[:, ::-1] - _ORIGIN
    pixels = outline @ posed.axes(palm_px / _PALM, angle).T
    corner = np.floor(pixels.min(0))
    wide, high = (pixels.max(0) - corner).astype(int).tolist()
    return posed.sprite(palm_px, angle, -corner, (wide + 1, high + 1)).moved(*corner)


def _fingers(chance: Chance, spread: float, pinch: float) -> list[list[Joint]]:
    """Each from the wrist to its tip, the thumb first."""
    girth, fan = chance.uniform(0.1, 0.13), spread * chance.uniform(0.1, 0.9)
    out = spread * chance.uniform(0.4, 1)
    fingers: list[list[Joint]] = [
        [
            (-0.45, 0.15, 0.4, 0.26),
            (-0.05, 0.46 + 0.1 * out, 0.35, 0.17),
            (0.25, 0.55 + 0.25 * out, 0.3, girth + 0.025),
            (0.52, 0.5 + 0.5 * out, 0.2, girth),
        ]
    ]
    pointing = chance.random() < 0.15
    for index, (place, length) in enumerate(_FINGERS):
        straight = spread * (0.2 if pointing and index else chance.uniform(0.8, 1))
        knuckle = 0.36 + 0.14 * length
        joints = [(-0.5, place * 0.5, 0.52, 0.2), (knuckle, place, 0.56, girth + 0.03)]
        for open_at, shut_at, thin in ((0.45, 0.27, 1.05), (0.78, 0.33, 0.92), (1.05, 0.25, 0.8)):
            reach = length * (shut_at + (open_at - shut_at) * straight)
            height = 0.56 - open_at * (0.45 - 0.3 * straight)
            joints.append((knuckle + reach, place * (1 + fan * reach), height, girth * thin))
        fingers.append(joints)
    if pinch:
        way = chance.uniform(0.2, 1.4)
        x, y = (pinch / 2 + 0.6 * girth) * np.array([cos(way), -sin(way)])
        fingers[0][2:] = [
            (0.45, 0.72, 0.35, girth + 0.025),
            (GRIP[0] - x, GRIP[1] - y, 0.25, girth),
        ]
        fingers[1][2:] = [
            (0.95, 0.2, 0.55, girth),
            (GRIP[0] + x, GRIP[1] + y - 0.1, 0.4, girth * 0.92),
            (GRIP[0] + x, GRIP[1] + y, 0.25, girth * 0.85),
        ]
    return fingers


def _raise(relief: Array, joints: list[Joint]) -> None:
    """Adds a limb that runs through these joints."""
    for start, end in pairwise(joints):
        x, y, height, radius = map(float, start)
        right, down, rise, growth = (float(b - a) for a, b in zip(start, end, strict=True))
        reach = radius + max(growth, 0)
        columns = slice(*_X.searchsorted([min(x, end[0]) - reach, max(x, end[0]) + reach]))
        rows = slice(*_Y[:, 0].searchsorted([min(y, end[1]) - reach, max(y, end[1]) + reach]))
        xs, ys = _X[columns] - x, _Y[rows] - y
        part = ((xs * right + ys * down) / (right**2 + down**2 + 1e-6)).clip(0, 1)
        inside = (radius + growth * part) ** 2 - (xs - right * part) ** 2 - (ys - down * part) ** 2
        top = (height + rise * part + 0.8 * np.sqrt(np.abs(inside))) * (inside > 0)
        np.maximum(relief[rows, columns], top, out=relief[rows, columns])


def _adorn(chance: Chance, colour: Array, skin: Colour, fingers: list[list[Joint]]) -> None:
    """Nails, and at times polish or a ring: small bright things that are not dice."""

    def spot(joint: Joint, size: float, paint: Array) -> None:
        x, y = ((np.array(joint[:2]) * _PALM + _ORIGIN) * 8).astype(int).tolist()
        cv2.circle(colour, (x, y), int(8 * _PALM * size * joint[3]), paint.tolist(), -1, shift=3)

    polished = chance.random() < 0.3
    nail = chance.uniform(20, 255, 3) if polished else np.add(skin, chance.uniform(0, 35))
    for *_, joint, tip in fingers:
        if tip[0] > joint[0] + 0.05:  # a curled finger hides its nail
            spot(tip, 0.7, nail)
    if chance.random() < 0.25:
        knuckle, joint = np.array(fingers[3][1:3])
        spot(tuple((knuckle + joint) / 2), chance.uniform(0.4, 0.8), chance.uniform(60, 255, 3))


def _lit(chance: Chance, relief: Array) -> Array:
    smooth = cv2.GaussianBlur(relief, (0, 0), chance.uniform(1, 2.2)) * _PALM
    right, down = (cv2.Sobel(smooth, -1, *way, scale=1 / 8) for way in ((1, 0), (0, 1)))
    lamp_x, lamp_y = chance.normal(0, 0.45, 2).tolist()
    facing = (1 - lamp_x * right - lamp_y * down) / np.sqrt(1 + right**2 + down**2)
    ambient = chance.uniform(0.35, 0.8)
    return np.asarray(ambient + (1 - ambient) * facing.clip(0, 1.3))

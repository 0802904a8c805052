"""Drawn pictures to learn from, each with the truth about its dice and hands."""

from dataclasses import dataclass, replace
from enum import Enum, auto

import clutter
import cv2
import materials
import numpy as np
from painting import Painting, Truth
from photograph import photograph, shadows
from placing import State, Throw

from bunco_sim.drawing import surfaces
from bunco_sim.drawing.camera import Array, Pinhole
from bunco_sim.drawing.cube import Colour, Light
from bunco_sim.drawing.surfaces import Chance

SIDE = 384
SIZE = SIDE, SIDE
_MM = 16  # every die's width, give or take; the camera's zoom does the rest
_WIDTHS_PX = {(16, 30): 0.22, (28, 64): 0.52, (60, 200): 0.22, (180, 360): 0.04}
_ORDINARY_WIDTHS_PX = {(20, 32): 0.14, (32, 56): 0.74, (56, 110): 0.12}
_SHOP_WIDTHS_PX = {(22, 40): 0.2, (40, 75): 0.55, (75, 170): 0.25}
# Among harsh scenes alone, small signs such as the corner of a die beneath are never learned.
_HARSH = 0.55
_STATES = {
    State.FLAT: 0.63,
    State.COCKED: 0.11,
    State.STACKED: 0.11,
    State.PERCHED: 0.04,
    State.MOVING: 0.08,
    State.HELD: 0.03,
}


class Kind(Enum):
    USUAL = auto()
    FANCY = auto()  # small dice that are hard to read, in a good light
    SHOP = auto()  # ivory and casino dice, often close up, in side light or on a printed floor
    SHADED = auto()  # mostly white dice, with the edges of shadows across them


@dataclass(frozen=True)
class Scene:
    jpeg: bytes
    dice: list[Truth]
    hand: Array  # 0 to 255 for each of the finder's cells
    png: bytes  # of Painting.owners

    def frame(self) -> Array:
        return cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR)

    def owners(self) -> Array:
        return cv2.imdecode(np.frombuffer(self.png, np.uint8), cv2.IMREAD_GRAYSCALE)


def scene(seed: int, number: int, kind: Kind = Kind.USUAL) -> Scene:
    chance = np.random.default_rng([seed, number])
    fancy, shop, shaded = kind is Kind.FANCY, kind is Kind.SHOP, kind is Kind.SHADED
    harsh = chance.random() < _HARSH and not (fancy or shaded)
    widths = (19, 46) if fancy else _one_of(chance, _WIDTHS_PX if harsh else _ORDINARY_WIDTHS_PX)
    widths = _one_of(chance, _SHOP_WIDTHS_PX) if shop else widths
    die_px = float(np.exp(chance.uniform(*np.log(widths))))
    tilt = chance.normal(0, 0.11 if chance.random() < 0.55 else 0.27, 2).clip(-0.55, 0.55)
    height = max(70, chance.uniform(420, 1200) * _MM / die_px)
    stretch = 1 if chance.random() < 0.8 else float(np.exp(chance.uniform(-0.17, 0.17)))
    camera = Pinhole.above(SIZE, height, die_px / _MM * (1 - _MM / height), tuple(tilt), stretch)
    light = (materials.side_light if shop and chance.random() < 0.4 else materials.light)(chance)
    if not harsh:
        light = replace(light, glare=0.4 * light.glare, shadow=min(light.shadow, 0.6))
    look = materials.fancy_look if fancy else materials.look if harsh else materials.ordinary_look
    look = materials.shop_look if shop or (shaded and chance.random() < 0.7) else look
    looks = [look(chance) for _ in range(8 if fancy else chance.choice([1, 1, 2, 8, 8]))]
    ground = None
    if chance.random() < 0.06:  # white on white
        looks = [replace(looks[0], body=materials.pale(chance), pips=materials.dark(chance))]
        ground = tuple(np.multiply(looks[0].body, chance.uniform(0.85, 1.15)))
    elif chance.random() < 0.06:
        ground = looks[0].body
    elif shop and chance.random() < 0.25:
        ground = (chance.uniform(70, 190),) * 3
    picture, walls = _ground(chance, camera, light, ground, die_px)
    if shop and chance.random() < 0.25:
        picture, walls = cv2.convertScaleAbs(materials.printed(chance, SIZE)), None
    painting = Painting(chance, camera, light, picture)
    if chance.random() < 0.04:  # dice in an open hand
        painting.reach_in(chance.uniform(60, SIDE - 60, 2), die_px)
    throw = Throw(chance, camera, walls, chance.choice([0.1, 0.25, 0.6]) if harsh else 0.15)
    mixed_sizes, bare = chance.random() < 0.25, chance.random() < 0.05
    for _ in range(0 if bare else int(chance.uniform(0.4, 1.3) * min(10, 430 / die_px) + 0.6)):
        width = _MM * (chance.uniform(0.8, 1.25) if mixed_sizes else 1)
        throw.add(looks[chance.integers(len(looks))], width, _one_of(chance, _STATES))
    painting.lay_dice(throw.dice)
    if chance.random() < 0.28:
        painting.reach_in(chance.uniform(-40, SIDE + 40, 2), die_px)
    if die_px > 50 and chance.random() < 0.15:  # out of focus, or enlarged from a small picture
        picture = cv2.GaussianBlur(picture, (0, 0), die_px * chance.uniform(0.01, 0.035))
    if shaded:
        reaching = shadows(chance, (SIDE // 4,) * 2, chance.uniform(15, 40))
        picture = picture * cv2.resize(reaching, SIZE)[..., None]
    hands = cv2.resize(painting.hands, (SIDE // 16,) * 2, interpolation=cv2.INTER_AREA)
    jpeg = photograph(chance, picture, die_px, harsh)
    png = cv2.imencode(".png", painting.owners)[1].tobytes()
    return Scene(jpeg, painting.truths(), (255 * hands).astype(np.uint8), png)


def _one_of(chance: Chance, shares: dict):
    return list(shares)[chance.choice(len(shares), p=list(shares.values()))]


def _ground(
    chance: Chance, camera: Pinhole, light: Light, colour: Colour | None, die_px: float
) -> tuple[Array, Array | None]:
    """The picture without its dice, and the corners of the tray if there is one."""
    if colour and chance.random() < 0.7:
        picture = surfaces.felt(chance, SIZE, colour, chance.uniform(0, 0.02))
    else:
        picture = materials.floor(chance, SIZE, colour)
    kind, walls = chance.random(), None
    if kind < 0.5 and die_px < 100:
        walls = chance.uniform(110, 230, (2, 2)) * [[-1], [1]] * _MM / die_px
        shade = materials.dark(chance) if chance.random() < 0.25 else None
        sides, cloth = materials.floor(chance, SIZE, shade), materials.cloth(chance, SIZE)
        rim = min(chance.uniform(15, 45), camera.place[2] / 4), chance.uniform(3, 22)
        picture = surfaces.tray(camera, light, walls, picture, sides, cloth, rim)
    elif kind < 0.58:  # a bowl, or the edge of a mat
        middle, radius = chance.integers(130, 250, 2), int(chance.integers(170, 260))
        bowl = cv2.blur(cv2.circle(np.zeros(SIZE, np.float32), middle, radius, 1, -1), (5, 5))
        picture = cv2.blendLinear(picture, materials.floor(chance, SIZE), bowl, 1 - bowl)
    picture = cv2.convertScaleAbs(picture)
    if chance.random() < 0.8:
        clutter.scatter(chance, picture, min(die_px, 80))
    return picture, walls

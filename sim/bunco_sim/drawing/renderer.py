"""One frame of a tray: its felt, cloth, dice and players' hands follow from a seed."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2

import cv2
import numpy as np

from bunco_sim.drawing import surfaces
from bunco_sim.drawing.camera import Array, Pinhole
from bunco_sim.drawing.cube import Colour, Cube, Light, Look
from bunco_sim.drawing.hand import SKINS, hand
from bunco_sim.drawing.sprite import Sprite

INSIDE = np.array([100.0, 72.0])  # from the middle of the floor to its walls, in millimetres
TOWARD = {
    "left": np.array([-1.0, 0]),
    "top": np.array([0, -1.0]),
    "right": np.array([1.0, 0]),
    "bottom": np.array([0, 1.0]),
}
_SIZE = (640, 480)
_PALM_PX = 220
_WHITE: Colour = (240, 242, 245)
_LEATHER: Colour = (35, 60, 105)
_FELTS: list[Colour] = [(70, 120, 30), (130, 75, 30), (55, 35, 120), (105, 100, 25), (100, 45, 80)]
_CLOTHS: list[Colour] = [(150, 110, 215), (60, 55, 190), (170, 130, 70), (110, 150, 100)]
_WOODS: list[Colour] = [(85, 130, 175), (55, 85, 130), (115, 155, 185)]
_LOOKS = [
    Look(),
    Look(body=(205, 232, 242), ball_radius=1.44),
    Look(one=(40, 35, 205), four=(40, 35, 205), one_radius=0.34),
    Look(body=(205, 185, 250)),
]


@dataclass(frozen=True)
class Arm:
    """Of the player at one side, with her palm above a point of the floor."""

    side: str
    palm: Array
    fist: bool = False
    cup: bool = False  # she holds a dice cup, whose mouth is at that point


class Renderer:
    def __init__(self, chance: surfaces.Chance, lean: float = 0) -> None:
        self._camera = Pinhole.above(_SIZE, 300, 2.5 - lean, (chance.normal(lean, 0.03), 0))
        self._light = Light()
        self.look = _LOOKS[chance.integers(len(_LOOKS))]
        dye = _CLOTHS[chance.integers(len(_CLOTHS))]
        cloth = (
            surfaces.spotted(chance, _SIZE, dye, _WHITE, 30)
            if chance.random() < 0.5
            else surfaces.gingham(chance, _SIZE, dye, _WHITE, 44)
        )
        floor = surfaces.felt(chance, _SIZE, _FELTS[chance.integers(len(_FELTS))])
        walls = surfaces.wood(chance, _SIZE, _WOODS[chance.integers(len(_WOODS))])
        corners = np.array([-INSIDE, INSIDE])
        picture = surfaces.tray(self._camera, self._light, corners, floor, walls, cloth)
        self.empty: Array = cv2.convertScaleAbs(picture)
        self._players = dict(zip(TOWARD, chance.integers(2**32, size=4).tolist(), strict=True))
        self._hands: dict[tuple[str, bool], Sprite] = {}
        self._drawn: dict[int, tuple[Cube, Sprite, Sprite]] = {}

    def draw(self, dice: Sequence[Cube], soon: Sequence[Cube], arm: Arm | None) -> Array:
        """`soon` is the same dice when the shutter closes, which tells how they are blurred."""
        # A die is costly to draw, so one that lies as in the last frame is not drawn again.
        self._drawn = {
            id(die): self._drawn.get(id(die)) or self._die(die, later)
            for die, later in zip(dice, soon, strict=True)
        }
        frame = self.empty.copy()
        far_first = sorted(self._drawn.values(), key=lambda one: -np.hypot(*one[0].centre[:2]))
        for _, shadow, _ in far_first:
            shadow.lay_on(frame)
        for _, _, body in far_first:
            body.lay_on(frame)
        if arm:
            at = self._camera.pixels(np.array([*arm.palm, 0]))
            if arm.cup:
                middle = round(at[0]), round(at[1])
                for radius, shade in ((112, 0.6), (104, 1), (84, 0.5), (79, 0.85)):
                    cv2.circle(
                        frame,
                        middle,
                        radius,
                        np.multiply(_LEATHER, shade).tolist(),
                        -1,
                        cv2.LINE_AA,
                    )
                at = at + 150 * TOWARD[arm.side]
            self._hand(arm.side, arm.fist).moved(*at).lay_on(frame)
        return frame

    def _die(self, die: Cube, later: Cube) -> tuple[Cube, Sprite, Sprite]:
        body, shadow = die.sprite(self._camera, self._light), die.shadow(self._camera, self._light)
        blur = self._camera.pixels(later.centre) - self._camera.pixels(die.centre)
        if np.hypot(*blur) > 1:
            body, shadow = body.smeared(*blur), shadow.smeared(*blur)
        return die, shadow, body

    def _hand(self, side: str, fist: bool) -> Sprite:
        if (side, fist) not in self._hands:
            chance = np.random.default_rng(self._players[side])
            skin = SKINS[chance.integers(len(SKINS))]
            sleeve = _CLOTHS[chance.integers(len(_CLOTHS))]
            angle = atan2(*-TOWARD[side][::-1]) + chance.uniform(-0.25, 0.25)
            spread = 0.1 if fist else 0.8
            self._hands[side, fist] = hand(chance, skin, sleeve, _PALM_PX, angle, spread)
        return self._hands[side, fist]

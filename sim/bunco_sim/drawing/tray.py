"""A tray under its camera, and the frames of what players do in it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import cos, pi, sin

import cv2
import numpy as np

from bunco_sim.drawing import surfaces
from bunco_sim.drawing.camera import Array, Camera, turn
from bunco_sim.drawing.cube import Colour, Cube, Light, Look
from bunco_sim.drawing.hand import SKINS, hand
from bunco_sim.drawing.sprite import Sprite

Frames = Iterator[tuple[Array, float]]

_SIZE = (640, 480)
_INSIDE = np.array([[-100, -72], [100, 72]])
_WHITE: Colour = (240, 242, 245)
_FELTS: list[Colour] = [(70, 120, 30), (130, 75, 30), (55, 35, 120), (105, 100, 25), (100, 45, 80)]
_CLOTHS: list[Colour] = [(150, 110, 215), (60, 55, 190), (170, 130, 70), (110, 150, 100)]
_WOODS: list[Colour] = [(85, 130, 175), (55, 85, 130), (115, 155, 185)]
_LOOKS = [
    Look(),
    Look(body=(205, 232, 242), ball_radius=1.44),
    Look(one=(40, 35, 205), four=(40, 35, 205), one_radius=0.34),
    Look(body=(205, 185, 250)),
]


class Tray:
    """Its felt, cloth and dice, and where each die lands, follow from the seed."""

    def __init__(self, seed: int = 0) -> None:
        self._chance = chance = np.random.default_rng(seed % 2**64)
        self._camera = Camera.above(_SIZE, 300, 2.5, (chance.normal(0, 0.03), 0))
        self._light = Light()
        self._look = _LOOKS[chance.integers(len(_LOOKS))]
        self._width = 18.0
        dye = _CLOTHS[chance.integers(len(_CLOTHS))]
        cloth = (
            surfaces.spotted(chance, _SIZE, dye, _WHITE, 30)
            if chance.random() < 0.5
            else surfaces.gingham(chance, _SIZE, dye, _WHITE, 44)
        )
        floor = surfaces.felt(chance, _SIZE, _FELTS[chance.integers(len(_FELTS))])
        walls = surfaces.wood(chance, _SIZE, _WOODS[chance.integers(len(_WOODS))])
        picture = surfaces.tray(self._camera, self._light, _INSIDE, floor, walls, cloth)
        self._empty: Array = cv2.convertScaleAbs(picture)
        self._hand = hand(chance, SKINS[chance.integers(len(SKINS))], dye, 200, -pi / 2, 0.8)
        self._tumbling = [self._tumbler() for _ in range(12)]  # drawn once: a night has many throws
        self._dice: list[Cube] = []
        self.frame = self._empty

    def throw(
        self, faces: Sequence[int], start: float = 0, fps: float = 10, cocked: bool = False
    ) -> Frames:
        """A whole turn of the dice: picked up, then tossed."""
        now = start
        for frame, now in self.pick_up(start, fps):
            yield frame, now
        yield from self.toss(faces, now, fps, cocked)

    def pick_up(self, start: float = 0, fps: float = 10) -> Frames:
        """A hand takes whatever lies in the tray, and leaves it empty."""
        now = start
        if self._dice:
            x, y = self._camera.pixels(np.mean([die.centre for die in self._dice], axis=0))
            for part, now in _moments(0.2, start, fps):
                self.frame = (self.frame if part == 0 else self._empty).copy()
                self._hand.moved(x, max(y, 250) + 70 + 400 * part).lay_on(self.frame)
                yield self.frame, now
        self._dice, self.frame = [], self._empty
        yield from self.rest(0.2, now, fps)

    def toss(
        self, faces: Sequence[int], start: float = 0, fps: float = 10, cocked: bool = False
    ) -> Frames:
        """Dice tumble in beside any that lie there, and come to rest with these faces up."""
        before, now = self.frame, start
        thrown = self._land(faces, cocked)
        for part, now in _moments(0.3, start, fps):
            self.frame = before.copy()
            for die in thrown:
                end = self._camera.pixels(die.centre)
                at = end + ((320, 470) - end) * 0.6 * (1 - part) ** 1.5 - np.divide(_SIZE, 2)
                for sprite in self._tumbling[self._chance.integers(len(self._tumbling))]:
                    sprite.moved(*at).lay_on(self.frame)
            yield self.frame, now
        self.frame = self._empty.copy()
        for die in self._dice:
            die.shadow(self._camera, self._light).lay_on(self.frame)
        for die in sorted(self._dice, key=lambda die: -np.hypot(*die.centre[:2])):
            die.sprite(self._camera, self._light).lay_on(self.frame)
        yield from self.rest(0.4, now, fps)

    def rest(self, seconds: float, start: float = 0, fps: float = 10) -> Frames:
        """Nothing happens."""
        for _, now in _moments(seconds, start, fps):
            yield self.frame, now

    def _land(self, faces: Sequence[int], cocked: bool) -> list[Cube]:
        if len(self._dice) + len(faces) > 8 or not set(faces) <= {1, 2, 3, 4, 5, 6}:
            raise ValueError(f"a tray takes up to 8 dice with faces from 1 to 6, not {faces}")
        thrown = []
        for index, face in enumerate(faces):
            while True:
                x, y = self._chance.uniform(*(_INSIDE * 0.78))
                angle, lean = self._chance.uniform(0, 2 * pi), 0.0
                if cocked and index == 0:  # against the right-hand wall
                    angle, lean = 0, 0.62
                    x = _INSIDE[1, 0] - self._width / 2 * (cos(lean) + sin(lean))
                gaps = [np.hypot(*(die.centre[:2] - (x, y))) for die in self._dice]
                if min(gaps, default=99) > 1.6 * self._width:
                    break
            thrown.append(Cube.lying(self._look, self._width, x, y, face, angle, lean))
            self._dice.append(thrown[-1])
        return thrown

    def _tumbler(self) -> tuple[Sprite, Sprite]:
        die = Cube.lying(self._look, self._width, 0, 0, 1, 0)
        die = replace(die, axes=turn(*self._chance.normal(0, 2, 3)), centre=np.array([0, 0, 18]))
        blurred = die.sprite(self._camera, self._light).smeared(self._chance.normal(0, 4), 12)
        return die.shadow(self._camera, self._light), blurred


def _moments(seconds: float, start: float, fps: float) -> Iterator[tuple[float, float]]:
    """For each frame of an action: how much of it is done, from 0 to under 1, and the time."""
    count = max(1, round(seconds * fps))
    for index in range(count):
        yield index / count, start + (index + 1) / fps

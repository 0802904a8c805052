"""A tray in which each die is put by hand, and a watcher that is shown what happens there."""

from dataclasses import replace
from functools import cache
from math import pi

import cv2
import numpy as np

from bunco_sim.drawing import surfaces
from bunco_sim.drawing.camera import Pinhole, turn
from bunco_sim.drawing.cube import Cube, Light, Look
from bunco_sim.drawing.hand import SKINS, hand
from bunco_vision import RollWatcher

SIZE = 640, 480
CAMERA = Pinhole.above(SIZE, 280, 2.5)
LIGHT = Light()
WHITE = Look()
HERE = [(-25, -15), (20, -20), (0, 15)]
THERE = [(-60, 30), (55, 35), (45, -45)]


def lying(faces, places=HERE, look=WHITE, width=16):
    return [
        Cube.lying(look, width, x, y, face, 0.3 + x)
        for face, (x, y) in zip(faces, places, strict=False)
    ]


@cache
def tray(floor="felt", colour=(70, 120, 30), cloth=0):
    chance = np.random.default_rng(cloth)
    layers = (
        getattr(surfaces, floor)(chance, SIZE, colour),
        surfaces.wood(chance, SIZE, (85, 130, 175)),
        surfaces.spotted(chance, SIZE, (150, 110, 215), (240, 240, 240), 26),
    )
    inside = np.array([[-100, -72], [100, 72]])
    return cv2.convertScaleAbs(surfaces.tray(CAMERA, LIGHT, inside, *layers))


@cache
def palm():
    return hand(np.random.default_rng(0), SKINS[1], (150, 60, 40), 260, -pi / 2, 0.5)


def picture(dice=(), ground=None, hand_at=None, smear=0, held=()):
    frame = (tray() if ground is None else ground).copy()
    for die in dice:
        die.shadow(CAMERA, LIGHT).lay_on(frame)
    for die in dice:
        sprite = die.sprite(CAMERA, LIGHT)
        (sprite.smeared(smear, smear) if smear else sprite).lay_on(frame)
    if hand_at:
        palm().moved(*hand_at).lay_on(frame)
    for die in held:
        die.sprite(CAMERA, LIGHT).lay_on(frame)
    return frame


class Stage:
    def __init__(self, dice=(), fps=10, size=SIZE, expect=3):
        self.watcher = RollWatcher(expect)
        self.dice, self.fps, self.size = list(dice), fps, size
        self.now, self.said, self.said_at = 0, [], []
        self.chance = np.random.default_rng(1)
        self.wait(0.3)

    def show(self, frame, seconds=0):
        frame = cv2.resize(frame, self.size)
        for _ in range(max(1, round(seconds * self.fps))):
            self.now += 1 / self.fps
            if reading := self.watcher.see(frame, self.now):
                self.said.append(reading.dice or reading.reason)
                self.said_at.append(self.now)

    def during(self, seconds):
        return np.linspace(0, 1, round(seconds * self.fps) + 1)[1:]

    def wait(self, seconds):
        self.show(picture(self.dice), seconds)

    def cover(self, seconds=0.4):
        self.show(picture(self.dice, hand_at=(320, 250)), seconds)

    def pick_up(self):
        self.cover(0.2)
        self.dice = []
        self.wait(0.3)

    def tumble(self, thrown, seconds=0.3, travel=30):
        for part in self.during(seconds):
            away = np.array([0, -travel * (1.2 - part) * np.sign(thrown[0].centre[1]), 4])
            flying = [
                replace(die, centre=die.centre + away, axes=turn(*self.chance.normal(0, 2, 3)))
                for die in thrown
            ]
            self.show(picture(flying, picture(self.dice), smear=8))
        self.dice += thrown

    def throw(self, faces, places=HERE, rest=0.5):
        self.tumble(lying(faces, places))
        self.wait(rest)

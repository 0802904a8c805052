"""Lays dice and hands on a picture, and keeps track of what can still be seen of each die."""

from dataclasses import dataclass, replace
from math import cos, pi, sin

import cv2
import materials
import numpy as np
from placing import ON_TOP, State

from bunco_sim.drawing.camera import Array, Pinhole, turn
from bunco_sim.drawing.cube import Cube, Light
from bunco_sim.drawing.hand import GRIP, Hand
from bunco_sim.drawing.sprite import Sprite
from bunco_sim.drawing.surfaces import Chance

HAND = 255
_FACE_GRID = np.array([(u, v) for u in np.linspace(-1, 1, 7) for v in np.linspace(-1, 1, 7)]) * 0.36
_CORNERS = np.array([(-1, -1), (-1, 1), (1, 1), (1, -1)])
_POSES = 6  # of a tumbling die, while the shutter is open


@dataclass(frozen=True)
class Truth:
    """About the face of a die that looks most nearly at the camera."""

    x: float
    y: float
    width: float
    face: int
    slant: tuple[float, float]  # the face's normal, across the line of sight
    state: State
    hidden: float  # the part of the face that cannot be seen
    owner: int  # its number in Painting.owners
    outline: tuple[tuple[float, ...], ...]  # the face's corners
    beneath: tuple[int, ...]  # the numbers of the dice that it lies on


class Painting:
    def __init__(self, chance: Chance, camera: Pinhole, light: Light, picture: Array) -> None:
        self.chance, self.camera, self.light, self.picture = chance, camera, light, picture
        self.hands: Array = np.zeros(picture.shape[:2], np.float32)
        self.owners: Array = np.zeros(picture.shape[:2], np.uint8)  # 0, a die's number, or HAND
        self._dice: list[tuple[Cube, State]] = []

    def lay_dice(self, dice: list[tuple[Cube, State]]) -> None:
        raised = (*ON_TOP, State.MOVING, State.HELD)
        dice = sorted(dice, key=lambda one: -np.linalg.norm(one[0].centre - self.camera.place))
        paths = [self._path(cube) if state is State.MOVING else None for cube, state in dice]
        for (cube, _), path in zip(dice, paths, strict=True):
            self._shade_floor(cube, path)
        for (cube, state), path in sorted(
            zip(dice, paths, strict=True), key=lambda one: one[0][1] in raised
        ):
            light = replace(self.light, glare=self.light.glare * self.chance.random() ** 0.5)
            if state in ON_TOP:
                self._shade_dice_under(cube)
            self._dice.append((cube, state))
            if path is None:
                sprite = cube.sprite(self.camera, light)
            else:
                sprite = self._in_flight(cube, light, path)
            self._lay(sprite, len(self._dice))
        for cube, state in dice:
            if state is State.HELD:
                self._pinch(cube)

    def reach_in(self, palm: Array, die_px: float) -> None:
        """An arm from any side, with the palm at that pixel."""
        chance, size = self.chance, self.camera.size
        hand = self._hand(float(chance.uniform(-0.3, 1.2)), 0)
        angle = np.arctan2(*(np.divide(size, 2) - palm)[::-1]) + chance.normal(0, 0.8)
        self._lay_hand(hand, min(die_px * chance.uniform(4, 7.5), 340), angle, palm)

    def truths(self) -> list[Truth]:
        return [self._truth(*one, owner) for owner, one in enumerate(self._dice, 1)]

    def _path(self, cube: Cube) -> Array:
        """How far a die travels while the shutter is open."""
        bearing, far = self.chance.uniform(0, 2 * pi), 0.22 + 2 * self.chance.random() ** 1.7
        return np.array([cos(bearing), sin(bearing), 0]) * far * cube.width

    def _in_pixels(self, cube: Cube, path: Array) -> Array:
        return self.camera.pixels(cube.centre + path) - self.camera.pixels(cube.centre)

    def _shade_floor(self, cube: Cube, path: Array | None) -> None:
        shadow = cube.shadow(self.camera, self.light)
        if path is not None:  # a sharp shadow would give a blurred die away
            shadow.smeared(*self._in_pixels(cube, path).clip(-90, 90)).lay_on(self.picture)
            return
        if cube.look.clearness:  # light comes through it, in its colour
            tint = np.float32(cube.look.body) * cube.look.clearness * 1.5
            shadow = replace(shadow, colour=shadow.alpha[..., None] * tint)
        shadow.lay_on(self.picture)
        if cube.centre[2] < 0.75 * cube.width and self.chance.random() < 0.6:
            sky = Light((0, 0, 1), shadow=self.light.shadow * self.chance.random(), softness=0.2)
            cube.shadow(self.camera, sky).lay_on(self.picture)

    def _shade_dice_under(self, cube: Cube) -> None:
        lowered = replace(cube, centre=cube.centre * (1, 1, 0) + (0, 0, cube.width / 2))
        shadow = lowered.shadow(self.camera, self.light)
        shadow = shadow.moved(*self.camera.pixels(cube.centre) - self.camera.pixels(lowered.centre))
        if overlap := shadow.overlap(self.picture):
            there, own = overlap
            shadow.alpha[own] *= self.owners[there] > 0
            shadow.lay_on(self.picture)

    def _in_flight(self, cube: Cube, light: Light, path: Array) -> Sprite:
        """Blurred by its travel, and most often by its spin too."""
        chance, camera = self.chance, self.camera
        spin = chance.normal(0, chance.choice([0, 0.3, 0.7]), 3)
        if np.linalg.norm(spin) > 0.7 and chance.random() < 0.25:  # on the spot
            path = path * 0.1
        elif chance.random() < 0.5:  # it rolls the way it goes
            spin += np.cross((0, 0, 1), path) / cube.width * chance.uniform(0.4, 1.4)
        smear = self._in_pixels(cube, path) / _POSES
        poses = [
            replace(cube, centre=cube.centre + path * part, axes=turn(*spin * part) @ cube.axes)
            .sprite(camera, light)
            .smeared(*smear.clip(-20, 20))
            for part in (np.arange(_POSES) + 0.5) / _POSES - 0.5
        ]
        left, top = min(pose.x for pose in poses), min(pose.y for pose in poses)
        high, wide = np.max([np.add(p.alpha.shape, (p.y - top, p.x - left)) for p in poses], 0)
        colour, alpha = np.zeros((high, wide, 3), np.float32), np.zeros((high, wide), np.float32)
        for pose in poses:
            there, _ = pose.moved(-left, -top).overlap(alpha)
            colour[there] += pose.colour / _POSES
            alpha[there] += pose.alpha / _POSES
        return Sprite(left, top, colour, alpha)

    def _pinch(self, cube: Cube) -> None:
        at = self.camera.pixels(cube.centre)
        die_px = np.linalg.norm(self.camera.pixels(cube.centre + np.array([cube.width, 0, 0])) - at)
        palm_px, angle = die_px * self.chance.uniform(3.5, 6), self.chance.uniform(0, 2 * pi)
        gap = die_px / palm_px * self.chance.uniform(0.8, 1.4)
        hand = self._hand(self.chance.uniform(0, 0.7), gap)
        self._lay_hand(hand, palm_px, angle, at - hand.axes(palm_px, angle) @ GRIP)

    def _hand(self, spread: float, pinch: float) -> Hand:
        skin, sleeve = materials.skin(self.chance), materials.any_colour(self.chance)
        return Hand.posed(self.chance, skin, sleeve, min(max(spread, 0), 1), pinch)

    def _lay_hand(self, hand: Hand, palm_px: float, angle: float, palm: Array) -> None:
        chance = self.chance
        sprite = hand.sprite(palm_px, angle, palm, self.camera.size)
        blur = (1 + 2 * int(chance.integers(1, 20)),) * 2
        shade = cv2.blur(sprite.alpha, blur) * self.light.shadow
        Sprite(0, 0, sprite.colour * 0, shade).moved(*chance.normal(0, 30, 2)).lay_on(self.picture)
        if chance.random() < 0.3:  # on the move
            box = chance.permutation([int(chance.integers(2, 24)), int(chance.integers(1, 6))])
            sprite = Sprite(0, 0, cv2.blur(sprite.colour, box), cv2.blur(sprite.alpha, box))
        self._lay(sprite, HAND)
        np.maximum(self.hands, sprite.alpha, out=self.hands)

    def _lay(self, sprite: Sprite, owner: int) -> None:
        sprite.lay_on(self.picture)
        if overlap := sprite.overlap(self.picture):
            self.owners[overlap[0]][sprite.alpha[overlap[1]] > 0.4] = owner

    def _truth(self, cube: Cube, state: State, owner: int) -> Truth:
        camera = self.camera
        sight = camera.place - cube.centre
        sight /= np.linalg.norm(sight)
        face, normal = cube.face_toward(sight)
        edges = cube.axes.T[np.abs(normal @ cube.axes) < 0.5]
        grid = cube.centre + (normal / 2 + _FACE_GRID @ edges) * cube.width
        pixels = camera.pixels(grid).round().astype(int)
        columns, rows = pixels[((pixels >= 0) & (pixels < camera.size)).all(1)].T
        seen = (self.owners[rows, columns] == owner).sum() / len(grid)
        # The middle lies between faces that look equally at the camera, so that it never jumps.
        facing = sight @ cube.axes
        shares = np.exp(np.abs(facing) / 0.08)
        toward = cube.axes @ (np.sign(facing) * shares / shares.sum())
        middle = cube.centre + (sight if state is State.MOVING else toward) * cube.width / 2
        x, y = camera.pixels(middle)
        right = np.array([sight[2], 0, -sight[0]]) / np.hypot(sight[2], sight[0])
        down = np.cross(sight, right)
        scale = abs(np.linalg.det(camera.pixels(middle + np.array([right, down])) - (x, y))) ** 0.5
        slant = float(normal @ right), float(normal @ down)
        corners = cube.centre + (normal + _CORNERS @ edges) * cube.width / 2
        outline = tuple(map(tuple, camera.pixels(corners).tolist()))
        beneath = self._beneath(cube) if state in ON_TOP else ()
        return Truth(
            x, y, scale * cube.width, face, slant, state, 1 - seen, owner, outline, beneath
        )

    def _beneath(self, cube: Cube) -> tuple[int, ...]:
        return tuple(
            owner
            for owner, (other, state) in enumerate(self._dice, 1)
            if state is State.FLAT and np.hypot(*(other.centre - cube.centre)[:2]) < cube.width
        )

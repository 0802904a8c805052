"""A tray under its camera, and the frames of what players do in it.

Each action gives (frame, seconds) pairs, and goes on from the time of the action before it.
`side` is where its player sits: the "left", "top", "right" or "bottom" of the picture.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import cos, pi, sin

import numpy as np

from bunco_sim.drawing.camera import Array
from bunco_sim.drawing.cube import Cube
from bunco_sim.drawing.paths import (
    ArmPath,
    DiePath,
    lying,
    rattling,
    reaching,
    rebounding,
    sliding,
    tipping,
    tumbling,
)
from bunco_sim.drawing.renderer import INSIDE, TOWARD, Arm, Renderer

Frames = Iterator[tuple[Array, float]]

_WIDTH = 18.0  # of a die; all lengths are millimetres
_FINGERTIPS = 150  # ahead of an open palm
_SHUTTER_S, _SLOW_SHUTTER_S = 0.008, 0.025
_HUDDLE = np.array([[0, -15], [13, 8], [-13, 8], [0, 31], [26, -15], [-26, -15]])


class Tray:
    """Its felt, cloth and dice, and where each die lands, follow from the seed.

    The camera leans by `lean` radians, as a phone on a stand does, and then frames it loosely.
    """

    def __init__(self, seed: int = 0, fps: float = 10, lean: float = 0) -> None:
        self._chance = np.random.default_rng(seed % 2**64)
        self._renderer = Renderer(self._chance, lean)
        self._dice: list[Cube] = []
        self._arm: Arm | None = None  # in the latest frame
        self.frame = self._renderer.empty
        self.now, self.fps = 0.0, fps

    def rest(self, seconds: float, start: float | None = None) -> Frames:
        """Nothing happens. Here and below, `start` sets the clock first."""
        self.now = self.now if start is None else start
        for _ in range(max(1, round(seconds * self.fps))):
            self.now += 1 / self.fps
            yield self.frame, self.now

    # Throws

    def throw(
        self,
        faces: Sequence[int],
        start: float | None = None,
        *,
        side: str = "bottom",
        cocked: bool = False,
    ) -> Frames:
        """A whole turn of the dice: picked up, then tossed."""
        yield from self.pick_up(start, side=side)
        yield from self.toss(faces, side=side, cocked=cocked)

    def toss(
        self,
        faces: Sequence[int],
        start: float | None = None,
        *,
        side: str = "bottom",
        cocked: bool = False,
        rest: float = 0.4,
    ) -> Frames:
        """Dice tumble in from out of view, beside any that lie there, and stop with these faces."""
        self.now = self.now if start is None else start
        thrown = self._scattered(faces, -0.78 * INSIDE, 0.78 * INSIDE, cocked)
        rim = TOWARD[side] * (INSIDE + 15)
        across = 0.5 * (1 - np.abs(TOWARD[side]))
        flights = [tumbling(self._chance, rim + across * die.centre[:2], die) for die in thrown]
        yield from self._act(0.3, [*map(lying, self._dice), *flights])
        yield from self._leave([*self._dice, *thrown], rest)

    def hurl(self, faces: Sequence[int], side: str = "bottom", rest: float = 0.4) -> Frames:
        """Dice streak across in a tenth of a second, rebound, and stop near where they came in."""
        toward = TOWARD[side]
        along, across = np.abs(toward), 1 - np.abs(toward)
        middle, reach = 0.35 * toward * INSIDE, (0.4 * along + 0.75 * across) * INSIDE
        thrown = self._scattered(faces, middle - reach, middle + reach)
        out = self._chance.uniform(0.13, 0.24)
        flights = [
            rebounding(
                self._chance,
                toward * (INSIDE + self._chance.uniform(40, 80)) + 0.3 * across * die.centre[:2],
                0.7 * across * die.centre[:2] - toward * (INSIDE - 12),
                die,
                out,
            )
            for die in thrown
        ]
        yield from self._act(0.6, [*map(lying, self._dice), *flights], shutter_s=_SLOW_SHUTTER_S)
        yield from self._leave([*self._dice, *thrown], rest)

    def spill(self, faces: Sequence[int], side: str = "bottom", rest: float = 0.4) -> Frames:
        """A low, slow throw that is all but over before the open hand above it leaves."""
        toward = TOWARD[side]
        start, palm = self._arm.palm if self._arm else None, toward * (INSIDE - 55)
        thrown = self._scattered(faces, palm - 25 * toward - 32, palm - 25 * toward + 32)
        falls = [tumbling(self._chance, palm + _HUDDLE[n], die) for n, die in enumerate(thrown)]
        still = list(map(lying, self._dice))
        yield from self._act(0.3, still, reaching(side, start, palm, fist=True))
        yield from self._act(0.4, [*still, *falls], reaching(side, palm, palm - 10 * toward))
        self._dice += thrown
        yield from self._act(0.2, list(map(lying, self._dice)), reaching(side, palm, None))
        yield from self._leave(self._dice, rest)

    def cup(self, faces: Sequence[int], side: str = "bottom", upturned: bool = False) -> Frames:
        """Dice are poured from a cup at the tray's edge, or left under one that is then lifted."""
        toward, still = TOWARD[side], list(map(lying, self._dice))
        mouth = toward * (INSIDE - (55 if upturned else 10))
        middle, reach = (mouth, 20) if upturned else (-0.2 * toward * INSIDE, 0.55 * INSIDE)
        thrown = self._scattered(faces, middle - reach, middle + reach)
        falls = [tumbling(self._chance, mouth + _HUDDLE[n], die) for n, die in enumerate(thrown)]

        def holding(start: Array | None, end: Array | None) -> ArmPath:
            return lambda part: replace(reaching(side, start, end, fist=True)(part), cup=True)

        yield from self._act(0.3, still, holding(None, mouth))
        yield from self._act(
            0.5, [*still, *falls], holding(mouth, mouth + 15 * toward * (not upturned))
        )
        self._dice += thrown
        if upturned:
            yield from self._act(0.3, list(map(lying, self._dice)), holding(mouth, None))
            yield from self._leave(self._dice, 0)
        else:
            yield from self._act(
                0, list(map(lying, self._dice)), holding(mouth + 15 * toward, None)
            )

    def drop(self, faces: Sequence[int], side: str = "bottom", rattle: float = 0) -> Frames:
        """A short drop from a fist inside the tray, after so many seconds of rattling.

        The hand then waits beside the dice, until the next action or `withdraw`.
        """
        toward = TOWARD[side]
        start, palm = self._arm.palm if self._arm else None, toward * (INSIDE - 20)
        middle, reach = palm - 102 * toward, 8 + 37 * (1 - np.abs(toward))
        thrown = self._scattered(faces, middle - reach, middle + reach)
        under_hand = palm - 35 * toward + _HUDDLE
        falls = [tumbling(self._chance, under_hand[n], die) for n, die in enumerate(thrown)]
        still = list(map(lying, self._dice))
        yield from self._act(0.2, still, reaching(side, start, palm, fist=True))
        if rattle:
            yield from self._act(rattle, still, rattling(side, palm, 4 * rattle))
        waiting = reaching(side, palm, palm, fist=True)
        yield from self._act(0.4, [*still, *falls], waiting)
        self._dice += thrown
        yield from self._act(0, list(map(lying, self._dice)), waiting)

    def withdraw(self) -> Frames:
        """A hand that is still in view leaves."""
        if arm := self._arm:
            yield from self._withdraw(arm.side, arm.palm, self._dice, arm.fist)

    def snatch(self, faces: Sequence[int], side: str = "bottom") -> Frames:
        """A toss that is picked up as soon as it stops."""
        yield from self.toss(faces, side=side, rest=0)
        yield from self.pick_up(side=side)

    # What is no throw

    def pick_up(self, start: float | None = None, *, side: str = "bottom") -> Frames:
        """A quick hand takes whatever lies in the tray, and leaves it empty."""
        self.now = self.now if start is None else start
        if self._dice:
            palm = self._middle()
            yield from self._act(0.1, self._gathering(palm), reaching(side, palm, palm))
            yield from self._act(0.1, [], reaching(side, palm + 80 * TOWARD[side], None))
        yield from self._leave([], 0.2)

    def scoop(self, side: str = "bottom") -> Frames:
        """A hand gathers the dice and stays in view, ready to `drop` them."""
        yield from self._gather(side)
        self._dice = []

    def push(self, to_side: str, side: str = "bottom", slide: float = 0) -> Frames:
        """A hand covers the dice and sweeps them to a player. They slide on for `slide` seconds."""
        palm, end = self._middle(), self._in_front_of(to_side)
        yield from self._gather(side)
        let_go = end + (palm - end) * (0.7 if slide else 0)
        yield from self._slide(0.4, let_go, reaching(side, palm, let_go))
        if slide:
            yield from self._slide(slide, end, reaching(side, let_go, None), slowing=2)
            yield from self._leave(self._dice)
        else:
            yield from self._withdraw(side, end, self._dice)

    def rake(self, to_side: str, side: str = "bottom") -> Frames:
        """Fingertips nudge the dice together and along, in plain view."""
        start, end = self._middle(), self._in_front_of(to_side)
        behind = TOWARD[side] * (_FINGERTIPS + _WIDTH)
        yield from self._act(
            0.2, list(map(lying, self._dice)), reaching(side, None, start + behind)
        )
        yield from self._slide(0.6, end, reaching(side, start + behind, end + behind))
        yield from self._withdraw(side, end + behind, self._dice)

    def set_down(self, faces: Sequence[int], side: str = "bottom") -> Frames:
        """A hand brings dice in, and puts them down beside any that lie there."""
        palm = self._in_front_of(side)
        while any(np.hypot(*die.centre[:2] - palm) < 2.5 * _WIDTH for die in self._dice):
            palm = self._chance.uniform(-0.7 * INSIDE, 0.7 * INSIDE)
        still = list(map(lying, self._dice))
        yield from self._act(0.3, still, reaching(side, None, palm, fist=True))
        yield from self._act(0.2, still, reaching(side, palm, palm, fist=True))
        yield from self._withdraw(side, palm, [*self._dice, *self._huddled(faces, palm)], True)

    def carry(self, faces: Sequence[int], to_side: str, side: str = "bottom") -> Frames:
        """A hand picks the dice up and, never leaving the tray, sets them down by a player."""
        palm, end = self._middle(), self._in_front_of(to_side)
        yield from self._gather(side)
        yield from self._act(0.4, [], reaching(side, palm, end, fist=True))
        yield from self._withdraw(side, end, self._huddled(faces, end), fist=True)

    def fumble(self, face: int, side: str = "bottom") -> Frames:
        """One die slips from the hand that picks them up, and is left lying."""
        palm = self._middle()
        yield from self._gather(side)
        self._dice = []
        (slipped,) = self._scattered([face], 0.7 * palm - 20, 0.7 * palm + 20)
        fall = tumbling(self._chance, palm + 20 * TOWARD[side], slipped)
        yield from self._act(0.3, [fall], reaching(side, palm, None, fist=True))
        yield from self._leave([slipped])

    def tip(self, side: str = "bottom") -> Frames:
        """Fingers cover a die, tip it over as they loosen, wait a moment, and take hold again."""
        die, *others = self._dice
        still, over = list(map(lying, others)), tipping(die)
        on, off = (die.centre[:2] + TOWARD[side] * reach for reach in (35, 75))
        yield from self._act(0.3, [lying(die), *still], reaching(side, None, on, fist=True))
        yield from self._act(0.2, [lying(die), *still], reaching(side, on, off, fist=True))
        yield from self._act(0.3, [over, *still], reaching(side, off, off, fist=True))
        dice = [over(1), *others]
        yield from self._act(0.3, list(map(lying, dice)), reaching(side, off, off, fist=True))
        yield from self._act(0.2, list(map(lying, dice)), reaching(side, off, on, fist=True))
        yield from self._withdraw(side, on, dice, fist=True)

    def lay_flat(self, side: str = "right") -> Frames:
        """A hand lays a cocked die flat, with the face that was most nearly up."""
        die = max(self._dice, key=lambda die: float(die.centre[2]))
        palm, face = die.centre[:2], die.face_toward(np.array([0, 0, 1]))[0]
        yield from self._act(0.3, list(map(lying, self._dice)), reaching(side, None, palm, True))
        flat = Cube.lying(die.look, die.width, palm[0], palm[1], face, 0)
        dice = [flat if one is die else one for one in self._dice]
        yield from self._withdraw(side, palm, dice, fist=True)

    # The parts of an action

    def _act(
        self,
        seconds: float,
        dice: list[DiePath],
        arm: ArmPath | None = None,
        shutter_s: float = _SHUTTER_S,
    ) -> Frames:
        count = max(1, round(seconds * self.fps))
        for part in np.arange(count) / count:
            later = min(1, part + shutter_s * self.fps / count)
            self._arm = arm(part) if arm else None
            self.frame = self._renderer.draw(
                [path(part) for path in dice], [path(later) for path in dice], self._arm
            )
            yield from self.rest(0)

    def _leave(self, dice: list[Cube], rest: float = 0.4) -> Frames:
        self._dice, self._arm = dice, None
        self.frame = self._renderer.draw(dice, dice, None)
        yield from self.rest(rest)

    def _withdraw(self, side: str, palm: Array, dice: list[Cube], fist: bool = False) -> Frames:
        yield from self._act(0.3, list(map(lying, dice)), reaching(side, palm, None, fist))
        yield from self._leave(dice)

    def _gather(self, side: str) -> Frames:
        start, palm = self._arm.palm if self._arm else None, self._middle()
        yield from self._act(0.2, list(map(lying, self._dice)), reaching(side, start, palm))
        yield from self._slide(0.3, palm, reaching(side, palm, palm))

    def _gathering(self, to: Array, slowing: float = 1) -> list[DiePath]:
        return [
            sliding(die, to + _HUDDLE[n % len(_HUDDLE)], self._chance.normal(0, 0.4), slowing)
            for n, die in enumerate(self._dice)
        ]

    def _slide(self, seconds: float, to: Array, arm: ArmPath, slowing: float = 1) -> Frames:
        slides = self._gathering(to, slowing)
        yield from self._act(seconds, slides, arm)
        self._dice = [path(1) for path in slides]

    def _middle(self) -> Array:
        return np.asarray(np.mean([die.centre[:2] for die in self._dice], axis=0))

    def _in_front_of(self, side: str) -> Array:
        return np.asarray(TOWARD[side] * (INSIDE - 35) + self._chance.uniform(-8, 8, 2))

    def _huddled(self, faces: Sequence[int], middle: Array) -> list[Cube]:
        places = middle + _HUDDLE[: len(faces)]
        return [self._die(face, *place) for face, place in zip(faces, places, strict=True)]

    def _scattered(
        self, faces: Sequence[int], low: Array, high: Array, cocked: bool = False
    ) -> list[Cube]:
        if len(self._dice) + len(faces) > 8:
            raise ValueError("a tray takes up to 8 dice")
        thrown: list[Cube] = []
        gap = 1.6 * _WIDTH
        while len(thrown) < len(faces):
            x, y = self._chance.uniform(low, high)
            die = self._die(faces[len(thrown)], x, y)
            if cocked and not thrown:  # against the right-hand wall
                x = INSIDE[0] - _WIDTH / 2 * (cos(0.62) + sin(0.62))
                die = Cube.lying(die.look, _WIDTH, x, y, faces[0], 0, 0.62)
            if all(np.hypot(*one.centre[:2] - (x, y)) > gap for one in [*self._dice, *thrown]):
                thrown.append(die)
            gap *= 0.999  # so that a crowded spot still finds room
        return thrown

    def _die(self, face: int, x: float, y: float) -> Cube:
        if face not in range(1, 7):
            raise ValueError(f"a die's faces go from 1 to 6, not {face}")
        return Cube.lying(self._renderer.look, _WIDTH, x, y, face, self._chance.uniform(0, 2 * pi))

"""Fresh throws for measuring, in a tray of the kit's size. Training saw none of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import clutter
import cv2
import materials
import numpy as np
from painting import Painting
from photograph import in_room, photograph
from placing import State, Throw

from bunco_sim.drawing import surfaces
from bunco_sim.drawing.camera import Array, Pinhole
from bunco_sim.drawing.cube import Light, Look
from bunco_sim.drawing.surfaces import Chance

THROWS_A_TRAY = 10
_INSIDE = np.array([[-100, -75], [100, 75]])
_FLAT = State.FLAT
# Three dice are asked for, so all but the first must be refused.
LIES = {
    "fair": [_FLAT] * 3,
    "cocked": [_FLAT, _FLAT, State.COCKED],
    **{f"a fourth, {state.name.lower()}": [_FLAT, _FLAT, _FLAT, state] for state in State},
}


@dataclass(frozen=True)
class Setup:
    camera: Pinhole
    light: Light
    look: Look
    width: float
    tray: Array
    develop: Callable[[Array], Array]


def harsh(chance: Chance) -> Setup:
    """Any dice, floor, light and camera faults, as in training."""
    size = 640, 480
    camera = Pinhole.above(size, chance.uniform(250, 300), 2.5, chance.uniform(-0.12, 0.12, 2))
    light, look = materials.light(chance), materials.look(chance)
    floor, walls = materials.floor(chance, size), materials.floor(chance, size)
    tray = surfaces.tray(camera, light, _INSIDE, floor, walls, materials.cloth(chance, size))
    tray = cv2.convertScaleAbs(tray)
    if chance.random() < 0.2:
        clutter.scatter(chance, tray, 40)

    def develop(picture: Array) -> Array:
        jpeg = np.frombuffer(photograph(chance, picture, 40), np.uint8)
        return cv2.imdecode(jpeg, cv2.IMREAD_COLOR)

    return Setup(camera, light, look, float(chance.choice([14, 16, 19])), tray, develop)


def kit(chance: Chance) -> Setup:
    """The parts list's camera, mast, felt and white dice, in any light but a glaring one."""
    size = 1024, 768
    camera = Pinhole.above(size, 280, 3.67, chance.normal(0, 0.025, 2))  # 41 degrees high
    light = replace(materials.light(chance), glare=0)
    black = tuple(np.full(3, chance.uniform(12, 45)))
    look = materials.look(chance)
    look = replace(look, body=materials.pale(chance), pips=black, one=None, four=None)
    look = replace(look, marbling=0, glitter=0, clearness=0, rim=0, wear=0)
    felt = surfaces.felt(chance, size, tuple(np.multiply((48, 82, 24), chance.uniform(0.6, 1.3))))
    walls = surfaces.felt(chance, size, materials.vivid(chance), 0.01)
    tray = surfaces.tray(
        camera, light, _INSIDE, felt, walls, materials.cloth(chance, size), (35, 4)
    )

    def develop(picture: Array) -> Array:
        picture = cv2.GaussianBlur(picture, (0, 0), chance.uniform(0.5, 1.5))
        picture = in_room(chance, picture.astype(np.float32)) * chance.uniform(0.35, 0.9)
        picture += (chance.random(picture.shape, np.float32) - 0.5) * chance.uniform(3, 20)
        return cv2.convertScaleAbs(np.maximum(picture, 0))

    return Setup(camera, light, look, 16, cv2.convertScaleAbs(tray), develop)


def shop(chance: Chance) -> Setup:
    """Ivory and casino dice, often in side light, and at times on a printed floor."""
    made = replace(harsh(chance), look=materials.shop_look(chance))
    light = materials.side_light(chance) if chance.random() < 0.5 else replace(made.light, glare=0)
    printed = cv2.convertScaleAbs(materials.printed(chance, made.camera.size))
    return replace(made, light=light, tray=printed if chance.random() < 0.3 else made.tray)


SETUPS = {"harsh": harsh, "kit": kit, "shop": shop}


def throws(setup: str, lie: str, seed: int, number: int) -> Iterator[tuple[Array, tuple[int, ...]]]:
    """One tray's frames, each with its faces, or with none if it must be refused."""
    chance = np.random.default_rng([seed, number, 1])
    made = SETUPS[setup](chance)
    for _ in range(THROWS_A_TRAY):
        throw = Throw(chance, made.camera, _INSIDE, 0.1)
        for state in LIES[lie]:
            while not throw.add(made.look, made.width, state):
                pass
        painting = Painting(chance, made.camera, made.light, made.tray.copy())
        painting.lay_dice(throw.dice)
        faces = sorted(cube.face_toward(np.array([0, 0, 1]))[0] for cube, _ in throw.dice)
        yield made.develop(painting.picture), tuple(faces) if lie == "fair" else ()

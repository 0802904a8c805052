"""Fresh throws for measuring: three flat dice in a tray of the kit's size, in any materials."""

from collections.abc import Iterator
from itertools import count

import clutter
import cv2
import faults
import materials
import numpy as np

from bunco_sim.drawing import surfaces
from bunco_sim.drawing.camera import Array, Camera
from bunco_sim.drawing.cube import Cube

_SIZE = 640, 480
_INSIDE = np.array([[-100, -75], [100, 75]])
_THROWS_A_TRAY = 10


def throws(seed: int) -> Iterator[tuple[Array, tuple[int, ...]]]:
    """Frames with their true faces, without end. No seed here gives a scene that training saw."""
    for number in count():
        chance = np.random.default_rng([seed, number, 1])
        height = chance.uniform(250, 300)
        camera = Camera.above(_SIZE, height, 2.5, tuple(chance.uniform(-0.12, 0.12, 2)))
        light, look = materials.light(chance), materials.look(chance)
        floor, walls = materials.floor(chance, _SIZE), materials.floor(chance, _SIZE)
        tray = surfaces.tray(camera, light, _INSIDE, floor, walls, materials.cloth(chance, _SIZE))
        tray = cv2.convertScaleAbs(tray)
        if chance.random() < 0.2:
            clutter.scatter(chance, tray, 40)
        width = float(chance.choice([14, 16, 19]))
        for _ in range(_THROWS_A_TRAY):
            faces, cubes = chance.integers(1, 7, 3).tolist(), []
            while len(cubes) < 3:
                at = chance.uniform(*_INSIDE) * (1 - 0.7 * width / _INSIDE[1])
                if all(np.hypot(*(cube.centre[:2] - at)) > 1.3 * width for cube in cubes):
                    cubes.append(
                        Cube.lying(look, width, *at, faces[len(cubes)], chance.uniform(0, 7))
                    )
            picture = tray.copy()
            for cube in cubes:
                cube.shadow(camera, light).lay_on(picture)
            for cube in sorted(cubes, key=lambda cube: -np.linalg.norm(cube.centre - camera.place)):
                cube.sprite(camera, light).lay_on(picture)
            jpeg = np.frombuffer(faults.photograph(chance, picture), np.uint8)
            yield cv2.imdecode(jpeg, cv2.IMREAD_COLOR), tuple(sorted(faces))

"""One die in three dimensions, drawn by casting a ray for each pixel.

Its shape is a cube with rounded edges, cut by a ball that takes off the corners. In the die's own
axes the cube runs from -1 to 1.
"""

from dataclasses import dataclass
from itertools import product
from math import pi

import cv2
import numpy as np

from bunco_sim.drawing.camera import Array, Pinhole, turn
from bunco_sim.drawing.sprite import Sprite

Colour = tuple[float, float, float]  # BGR, 0 to 255

# The faces on the negative and positive ends of x, y and z.
_FACES = np.array([4, 3, 5, 2, 6, 1])
_LAYOUTS = ["000000000", "000010000", "100000001", "100010001", "101000101", "101010101"]
_PIPS = np.array([[int(c) for c in face] for face in [*_LAYOUTS, "111000111"]], np.float32).ravel()
_CORNERS = np.array(list(product((-1.0, 1.0), repeat=3)))
_FACE_UP = {
    1: turn(0, 0, 0),
    2: turn(pi / 2, 0, 0),
    3: turn(0, -pi / 2, 0),
    4: turn(0, pi / 2, 0),
    5: turn(-pi / 2, 0, 0),
    6: turn(pi, 0, 0),
}


@dataclass(frozen=True)
class Look:
    """What a die is made of. Lengths are in half-widths."""

    body: Colour = (238, 242, 245)
    pips: Colour = (25, 22, 22)
    one: Colour | None = None  # where the one has a colour of its own
    four: Colour | None = None
    pip_radius: float = 0.19
    one_radius: float = 0.21
    spacing: float = 0.5
    six_spacing: tuple[float, float] = (0.48, 0.54)  # between its two rows, and along them
    hollow: float = 0.4  # how deeply the pips are drilled
    edge_radius: float = 0.2
    ball_radius: float = 1.52
    gloss: float = 0.3
    polish: float = 40
    vein: Colour = (255, 255, 255)
    marbling: float = 0
    vein_scale: float = 3
    glitter: float = 0
    clearness: float = 0  # how plainly the far pips show through
    glint: float = 0  # a lamp's streak across a face that is not quite flat
    pip_sheen: float = 0
    rim: float = 0  # how much brighter, or darker if negative, the rounded edges are
    wear: float = 0  # how much paint the pips have lost
    stamp: Colour | None = None  # of a casino's serial number and badge
    seed: int = 0


@dataclass(frozen=True)
class Light:
    toward: tuple[float, float, float] = (-0.36, -0.48, 0.8)  # a unit vector, to the lamp
    ambient: float = 0.55
    shadow: float = 0.4
    softness: float = 0.1  # of a shadow's edge, in die widths
    glare: float = 0


@dataclass(frozen=True)
class Cube:
    look: Look
    width: float
    centre: Array
    axes: Array

    @classmethod
    def lying(
        cls, look: Look, width: float, x: float, y: float, face: int, angle: float, lean: float = 0
    ) -> "Cube":
        """With `face` up and turned by `angle`; `lean` tips it over an edge, the way it points."""
        axes = turn(0, 0, angle) @ turn(0, lean, 0) @ _FACE_UP[face]
        return cls(look, width, np.array([x, y, np.abs(axes[2]).sum() * width / 2]), axes)

    def corners(self) -> Array:
        return np.asarray(self.centre + _CORNERS @ self.axes.T * self.width / 2)

    def face_toward(self, direction: Array) -> tuple[int, Array]:
        """The face that looks most nearly that way, and its normal."""
        along = direction @ self.axes
        axis = int(np.abs(along).argmax())
        sign = along[axis] > 0
        return int(_FACES[2 * axis + sign]), self.axes[:, axis] * (1 if sign else -1)

    def shadow(self, camera: Pinhole, light: Light) -> Sprite:
        corners = self.centre + (self.corners() - self.centre) * 0.95
        cast = camera.pixels(corners - corners[:, 2:] * light.toward / light.toward[2])
        blur = 0.5 + light.softness * float(np.ptp(camera.pixels(corners), axis=0).mean()) / 1.4
        corner = np.floor(cast.min(0) - 2 * blur)
        wide, high = (cast.max(0) + 2 * blur - corner).astype(int) + 1
        alpha: Array = np.zeros((high, wide), np.float32)
        cv2.fillConvexPoly(alpha, cv2.convexHull((cast - corner).astype(np.int32)), light.shadow)
        box = (2 * int(blur) + 1,) * 2
        alpha = cv2.blur(cv2.blur(alpha, box), box)
        return Sprite(int(corner[0]), int(corner[1]), np.zeros((high, wide, 3), np.float32), alpha)

    def sprite(self, camera: Pinhole, light: Light) -> Sprite:
        outline = camera.pixels(self.corners())
        corner = np.floor(outline.min(0)) - 1
        wide, high = (outline.max(0) - corner).astype(int) + 3
        rays_per_pixel = max(0.55, 84 / max(wide, high))
        columns, rows = round(wide * rays_per_pixel), round(high * rays_per_pixel)
        xs = corner[0] - 0.5 + (np.arange(columns) + 0.5) * wide / columns
        ys = corner[1] - 0.5 + (np.arange(rows) + 0.5) * high / rows
        across, down, ahead = (self.axes.T @ camera.to_rays).T[:, :, None, None]
        rays = (across * xs + ahead).astype(np.float32) + (down * ys[:, None]).astype(np.float32)
        rays = _unit(rays.reshape(3, -1))
        eye = (self.axes.T @ (camera.place - self.centre) * 2 / self.width).astype(np.float32)
        hit, points = _meet(self.look, eye[:, None], rays)
        lamp = (self.axes.T @ light.toward).astype(np.float32)[:, None]
        layers = np.zeros((rows * columns, 4), np.float32)
        layers[hit, :3] = _shade(self.look, points, rays.take(hit, 1), lamp, light).T
        layers[hit, 3] = 1
        soft = cv2.GaussianBlur(layers.reshape(rows, columns, 4), (3, 3), 0.35 + rays_per_pixel / 5)
        drawn = cv2.resize(soft, (wide, high))
        colour = cv2.cvtColor(drawn, cv2.COLOR_BGRA2BGR)
        return Sprite(int(corner[0]), int(corner[1]), colour, drawn[..., 3].copy())


def _dot(a: Array, b: Array) -> Array:
    return np.asarray(a[0] * b[0] + a[1] * b[1] + a[2] * b[2])


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / np.sqrt(_dot(vectors, vectors) + 1e-12))


def _ramp(values: Array) -> Array:
    return np.asarray(values.clip(0, 1))


def _meet(look: Look, eye: Array, rays: Array) -> tuple[Array, Array]:
    """Which rays meet the die, and where."""
    pace = 1 / (rays + 1e-9)
    entry = (-eye * pace - np.abs(pace)).max(0)
    nearest = -_dot(eye, rays)
    inside = nearest**2 - _dot(eye, eye) + look.ball_radius**2
    entry = np.maximum(entry, nearest - np.sqrt(np.abs(inside)))
    hit = np.flatnonzero((inside > 0) & (entry < (-eye * pace + np.abs(pace)).min(0)))
    rays = rays.take(hit, 1)
    points = eye + rays * entry[hit]
    for _ in range(3):  # from the sharp cube, step on to the rounded one
        beyond = np.maximum(np.abs(points) - (1 - look.edge_radius), 0)
        gap = np.maximum(np.sqrt(_dot(beyond, beyond)) - look.edge_radius, 0)
        points += rays * (1.4 * gap)
    met = np.flatnonzero((gap < 0.025) & (_dot(points, points) < look.ball_radius**2 + 0.05))
    return hit[met], points.take(met, 1)


def _pips(look: Look, points: Array, softness: float) -> tuple[Array, Array, Array]:
    """For each point: its face, how much it lies in a pip, and its offset from that pip."""
    x, y, z = np.abs(points)
    on_z = (z >= x) & (z >= y)
    on_y = ~on_z & (y >= x)
    axis = on_y + 2 * on_z
    normal = np.stack([~(on_y | on_z), on_y, on_z])
    face = _FACES[2 * axis + (_dot(points, normal) > 0)]
    steps = np.full((2, 7), look.spacing, np.float32)
    steps[:, 1], steps[:, 6] = 9, look.six_spacing
    step = steps.take(face, 1)
    flat = np.stack([np.where(axis, points[0], points[1]), np.where(on_z, points[1], points[2])])
    site = np.rint(flat / step).clip(-1, 1)
    radius = np.where(face == 1, np.float32(look.one_radius), np.float32(look.pip_radius))
    u, v = (flat - site * step) / radius
    drilled = _PIPS[9 * face + (3 * site[0] + site[1] + 4).astype(int)]
    within = drilled * _ramp((1 - np.sqrt(u * u + v * v)) * radius / softness + 0.5)
    offset = np.stack([u * ~normal[0], u * normal[0] + v * on_z, v * ~on_z])
    return face, within, offset


def _body(look: Look, points: Array, rays: Array) -> Array:
    colour = _column(look.body)
    if look.marbling or look.glitter:
        chance = np.random.default_rng(look.seed)
        waves = chance.normal(0, look.vein_scale, (4, 3)).astype(np.float32) @ points
        swirl = np.sin(waves[0] + 1.5 * np.sin(waves[1] + 1)) + np.sin(waves[2] + np.sin(waves[3]))
        flecks = np.sin(5 * waves[0] + 3 * swirl) * np.sin(6 * waves[1]) * np.sin(4 * waves[2])
        mix = look.marbling * _ramp(0.6 * swirl + 0.3) + look.glitter * _ramp(4 * flecks - 1.6)
        colour = colour + (_column(look.vein) - colour) * _ramp(mix)
    if look.clearness:
        bent = 0.65 * rays - 0.4 * np.sign(points) * (np.abs(points) > 0.97) + 1e-6
        far = points + bent * ((np.sign(bent) - points) / bent).min(0)
        mirrored = _ramp(9 * (1 - np.abs(far[np.abs(points).argmax(0), np.arange(far.shape[1])])))
        inner = np.abs(far).sum(0) - 1.9 + look.rim * 2 * mirrored  # where the far face ends
        colour = colour * (1 + look.clearness * inner)
        colour = colour + (_column(look.pips) - colour) * look.clearness * _pips(look, far, 0.12)[1]
    return colour


def _glint(look: Look, points: Array, offset: Array, within: Array) -> Array:
    """A long lamp, mirrored in a face that sank as it cooled and that dips round each pip."""
    chance = np.random.default_rng(look.seed + 1)
    flat = np.abs(points) < 0.97
    dip = np.exp(-chance.uniform(0.2, 0.6) * _dot(offset, offset)) * chance.uniform(0, 1.6)
    slope = (points * chance.uniform(0.3, 1) + offset * dip) * flat
    slope -= chance.normal(0, 0.3, (3, 1)).astype(np.float32) * flat
    across = _unit(chance.normal(0, 1, (3, 1)).astype(np.float32) * flat)
    ring = chance.random() < 0.3
    miss = np.sqrt(_dot(slope, slope)) - chance.uniform(0, 0.7) if ring else _dot(slope, across)
    streak = _ramp(1.3 - np.abs(miss) / chance.uniform(0.03, 0.14))
    broken = _ramp(0.6 + np.sin(chance.normal(0, 1.6, 3) @ points + chance.uniform(0, 6)))
    return np.asarray(look.glint * streak * broken * (1 - 0.7 * within), np.float32)


def _stamped(look: Look, points: Array, face: Array) -> Array:
    """How much of each point is print: a badge round the one, and a row of figures on the rest."""
    chance = np.random.default_rng(look.seed + 3)
    axis = np.abs(points).argmax(0)
    u, v = np.where(axis, points[0], points[1]), np.where(axis == 2, points[1], points[2])
    strokes = _ramp(3 * np.sin(chance.uniform(20, 34) * u + 2.5 * np.sin(17 * v + 9 * u)))
    badge = np.abs(np.hypot(u, v) - chance.uniform(0.45, 0.7)) < chance.uniform(0.04, 0.13)
    row = (np.abs(v) < chance.uniform(0.08, 0.15)) & (np.abs(u) < chance.uniform(0.3, 0.6))
    row = np.where(face == 6, (np.abs(u) < 0.13) & (np.abs(v) < 0.5), row & (face % 2 == 0))
    return np.asarray(strokes * np.where(face == 1, badge, row), np.float32)


def _column(colour: Colour) -> Array:
    return np.array(colour, np.float32)[:, None]


def _shade(look: Look, points: Array, rays: Array, lamp: Array, light: Light) -> Array:
    face, within, offset = _pips(look, points, 0.04)
    inks = np.repeat(_column(look.pips), 7, 1)
    inks[:, 1], inks[:, 4] = look.one or look.pips, look.four or look.pips
    body = _body(look, points, rays)
    if look.stamp:
        body = body + (_column(look.stamp) - body) * _stamped(look, points, face)
    paint = within
    if look.wear:
        waves = np.random.default_rng(look.seed + 2).normal(0, 4, (2, 3)).astype(np.float32)
        paint = within * (1 - look.wear * _ramp(np.sin(waves @ points).sum(0)))
    colour = body + (inks.take(face, 1) - body) * paint
    normal = _unit(np.copysign(np.maximum(np.abs(points) - (1 - look.edge_radius), 0), points))
    reach = np.sqrt(_dot(points, points))
    normal += (points / reach - normal) * _ramp((reach - look.ball_radius) * 14 + 1)
    if look.rim:
        colour += (body + 40) * (look.rim * _ramp(8 * (1 - np.abs(normal).max(0))))
    normal = _unit(normal - offset * (look.hollow * within))
    lit = light.ambient + (1 - light.ambient) * _ramp(_dot(normal, lamp)) / light.toward[2]
    halfway = _dot(normal, _unit(lamp - rays))
    colour = colour * lit + 255 * look.gloss * np.exp(np.maximum(look.polish * (halfway - 1), -20))
    if look.pip_sheen:
        spot = offset + 0.4 * (lamp + rays)
        colour += (200 - colour) * (look.pip_sheen * within * _ramp(1 - 1.8 * _dot(spot, spot)))
    if look.glint:
        colour += (
            (255 - colour)
            * _glint(look, points, offset, within)
            * _ramp(-3 * _dot(normal, rays) - 1.6)
        )
    if light.glare:
        sheen = _ramp(-5 * _dot(normal, rays) - 3.6) * _ramp(0.8 + 0.5 * _dot(points, lamp - rays))
        colour += (255 - colour) * (light.glare * sheen * (1 - 0.4 * within))
    return np.asarray(np.maximum(colour, 0))

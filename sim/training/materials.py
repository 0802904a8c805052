"""Random dice, floors and lights, drawn more widely than any club's are likely to be."""

import colorsys
from dataclasses import replace

import cv2
import numpy as np

from bunco_sim.drawing import surfaces
from bunco_sim.drawing.camera import Array
from bunco_sim.drawing.cube import Colour, Light, Look
from bunco_sim.drawing.hand import SKINS
from bunco_sim.drawing.surfaces import Chance, Size


def _hsv(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(hue % 1, saturation, 255 * value)
    return blue, green, red


def pale(chance: Chance) -> Colour:
    return _hsv(chance.normal(0.12, 0.1), 0.3 * chance.random() ** 2, chance.uniform(0.75, 1))


def dark(chance: Chance) -> Colour:
    return _hsv(chance.random(), chance.uniform(0, 0.4), chance.uniform(0.04, 0.24))


def vivid(chance: Chance) -> Colour:
    return _hsv(chance.random(), chance.uniform(0.3, 0.97), chance.uniform(0.3, 1))


def any_colour(chance: Chance) -> Colour:
    if chance.random() < 0.15:
        return _hsv(chance.random(), chance.uniform(0, 0.2), chance.uniform(0.25, 0.8))
    return (pale, dark, vivid, vivid)[chance.integers(4)](chance)


def look(chance: Chance) -> Look:
    between = chance.uniform
    body = pale(chance) if chance.random() < 0.18 else any_colour(chance)
    if chance.random() < 0.07:  # a pastel, such as the pink of many Bunco sets
        body = _hsv(chance.normal(0.93, 0.15), between(0.2, 0.6), between(0.75, 1))
    subtle = chance.random() < 0.14  # pips told from the die more by hue than by brightness
    if subtle:
        body = _hsv(chance.random(), between(0, 0.95), between(0.1, 0.6))
    while True:
        pips = (vivid if subtle else (pale, pale, dark, dark, vivid)[chance.integers(5)])(chance)
        if subtle and chance.random() < 0.5:
            pips = _hsv(chance.random(), between(0.6, 0.95), between(0.3, 0.65))
        apart = np.subtract(pips, body)
        if (
            abs(apart @ (0.11, 0.59, 0.3)) + 0.3 * np.abs(apart).max() > (26 if subtle else 55)
            and np.abs(apart).max() > 48
        ):
            break
    spacing = between(0.37, 0.62)
    radius = between(0.11, min(0.27, 0.52 * spacing))
    red = _hsv(chance.normal(0, 0.02), between(0.7, 0.95), between(0.6, 0.9))
    eastern = min(body) > 150 and chance.random() < 0.3
    fancy = chance.random()
    ball = between(1.2, 1.46) if chance.random() < 0.45 else between(1.46, 1.75)
    ball = max(ball, float(np.hypot(1, 1.41 * spacing + 0.9 * radius)))  # pips stay on the flat
    return Look(
        body=body,
        pips=pips,
        one=red if eastern else None,
        four=red if eastern and chance.random() < 0.6 else None,
        pip_radius=radius,
        one_radius=between(0.25, 0.48) if eastern or chance.random() < 0.1 else radius,
        spacing=spacing,
        six_spacing=(
            max(1.4 * radius, spacing * between(0.58, 1.1)),
            max(2.05 * radius, spacing * between(0.9, 1.1)),
        ),
        hollow=between(0, 0.9),
        edge_radius=between(0.04, min(0.34, 1.06 - spacing - radius)),
        ball_radius=ball,
        gloss=chance.random() ** 2,
        polish=float(np.exp(between(2.5, 5.5))),
        vein=(any_colour, dark, pale, pale)[chance.integers(4)](chance),
        marbling=between(0.15, 0.7) if fancy < 0.2 else 0,
        vein_scale=between(1, 4.5),
        glitter=between(0.2, 0.8) if 0.16 < fancy < 0.28 else 0,
        clearness=between(0.08, 0.55) if 0.25 < fancy < 0.48 else 0,
        glint=between(0.3, 1) if chance.random() < 0.33 else 0,
        pip_sheen=between(0.1, 0.8) if chance.random() < 0.3 else 0,
        rim=between(-0.45, 0.6) if chance.random() < 0.35 else 0,
        wear=between(0.1, 0.55) if chance.random() < 0.12 else 0,
        seed=int(chance.integers(2**31)),
    )


def ordinary_look(chance: Chance) -> Look:
    """With bold pips, and little shine."""
    while abs(np.subtract((made := look(chance)).pips, made.body) @ (0.11, 0.59, 0.3)) < 75:
        pass
    return replace(
        made,
        gloss=0.4 * made.gloss,
        marbling=0.6 * made.marbling,
        clearness=0.7 * made.clearness,
        glint=made.glint * (chance.random() < 0.3),
        wear=0,
    )


def fancy_look(chance: Chance) -> Look:
    """With a lamp's streak among the pips, or pips that differ from the die mostly in hue."""
    made = replace(look(chance), gloss=0.3 * chance.random())
    if chance.random() < 0.45:
        body = _hsv(chance.random(), chance.uniform(0, 0.9), chance.uniform(0.1, 0.45))
        while np.abs(np.subtract(pips := vivid(chance), body)).max() < 45:
            pass
        pips = tuple(np.add(body, np.subtract(pips, body) * chance.uniform(0.55, 1)))
        made = replace(made, body=body, pips=pips, one=None, four=None, clearness=0)
    return replace(made, glint=chance.uniform(0.3, 1) * (chance.random() < 0.7))


def shop_look(chance: Chance) -> Look:
    """Ivory dice, glossy white ones, or a casino's: sharp, clear, and with flush pips."""
    between, made, kind = chance.uniform, look(chance), chance.random()
    made = replace(made, marbling=0, glitter=0, rim=0, wear=0)
    if kind < 0.65:
        ivory = _hsv(between(0.09, 0.16), between(0.08, 0.35), between(0.75, 1))
        body = ivory if kind < 0.3 else pale(chance)
        return replace(made, body=body, pips=dark(chance), four=None, clearness=0)
    spacing, radius = between(0.5, 0.62), between(0.19, 0.25)
    hue = chance.choice([0, 0, 0, 0.08, 0.38, 0.6, 0.78]) + chance.normal(0, 0.015)
    return Look(
        body=_hsv(hue, between(0.75, 1), between(0.35, 0.9)),
        pips=pale(chance),
        pip_radius=radius,
        one_radius=radius,
        spacing=spacing,
        six_spacing=(spacing, spacing),
        hollow=0,
        edge_radius=between(0.015, 0.05),
        ball_radius=1.75,
        gloss=made.gloss,
        polish=made.polish,
        clearness=between(0, 0.45),
        rim=between(-0.3, 0.5),
        stamp=_hsv(0.13, between(0, 0.7), between(0.6, 1)) if chance.random() < 0.6 else None,
        seed=made.seed,
    )


def printed(chance: Chance, size: Size) -> Array:
    """A busy, bright floor, such as oilcloth or a board game: blots and lines of many colours."""
    picture, scale = surfaces.felt(chance, size, pale(chance), 0.01), chance.uniform(8, 50)
    for _ in range(chance.integers(2, 6)):
        field = surfaces.mottle(chance, size, scale * chance.uniform(0.5, 2))
        field = field - 0.7 if chance.random() < 0.6 else 0.15 - np.abs(field)
        ink = (field * scale / 3).clip(0, 1)
        dye = surfaces.dyed(np.ones_like(ink), vivid(chance))
        picture = cv2.blendLinear(dye, picture, ink, 1 - ink)
    return picture


def floor(chance: Chance, size: Size, colour: Colour | None = None) -> Array:
    kind, colour = chance.random(), colour or any_colour(chance)
    if kind < 0.36:
        return surfaces.felt(chance, size, colour, chance.uniform(0, 0.05), chance.uniform(1.5, 4))
    if kind < 0.54:
        return _pile(chance, size, colour)
    if kind < 0.65:
        return surfaces.felt(chance, size, colour, chance.uniform(0.05, 0.25), chance.uniform(2, 7))
    if kind < 0.92:
        timber = _hsv(
            chance.uniform(0.02, 0.13), chance.uniform(0.1, 0.8), chance.uniform(0.3, 0.9)
        )
        return surfaces.wood(chance, size, timber, chance.uniform(0.02, 0.16))
    dull = 0.6 * colour[0], 0.6 * colour[1], 0.6 * colour[2]
    weave = surfaces.gingham(chance, size, dull, colour, chance.uniform(4, 14))
    return weave * surfaces.felt(chance, size, (1, 1, 1), 0.1, 3)


def _pile(chance: Chance, size: Size, colour: Colour) -> Array:
    """Deep carpet, stone or coarse grain: detail at several scales, with creases and a lie."""
    wider, shade = (size[0] * 3 // 4, size[1] * 3 // 4), np.float32(0)
    tuft, drawn_out = chance.uniform(4, 26), chance.choice([1, 1.5, 5])
    for part in (1, 0.4, 0.15):
        layer = surfaces.mottle(
            chance, wider, max(1.2, tuft * part) * drawn_out, max(1, tuft * part)
        )
        if chance.random() < 0.5:
            layer = 1.6 * np.sqrt(np.abs(layer)) - 1.2
        shade = shade + layer * chance.uniform(0.02, 0.16)
    turned = cv2.getRotationMatrix2D((wider[0] / 2, wider[1] / 2), chance.uniform(0, 180), 1.33)
    shade = cv2.warpAffine(shade, turned, size, borderMode=cv2.BORDER_REFLECT)
    return surfaces.dyed((1 + shade).clip(0.1, 2), colour)


def cloth(chance: Chance, size: Size) -> Array:
    kind, colour = chance.random(), any_colour(chance)
    pattern = (pale, pale, any_colour)[chance.integers(3)](chance)
    if kind < 0.4:
        pitch, radius = chance.uniform(10, 50), chance.uniform(0.12, 0.33)
        return surfaces.spotted(chance, size, colour, pattern, pitch, radius)
    if kind < 0.58:
        return surfaces.gingham(chance, size, colour, pattern, chance.uniform(16, 70))
    return floor(chance, size)


def skin(chance: Chance) -> Colour:
    blue, green, red = np.multiply(SKINS[chance.integers(len(SKINS))], chance.normal(1, 0.06, 3))
    pallor = chance.uniform(-0.2, 0.5)
    return blue + (red - blue) * pallor, green + (red - green) * pallor, red


def light(chance: Chance) -> Light:
    slant, bearing = chance.uniform(0.05, 1.0), chance.uniform(0, 2 * np.pi)
    level = float(np.sin(slant))
    return Light(
        toward=(level * np.cos(bearing), level * np.sin(bearing), np.cos(slant)),
        ambient=chance.uniform(0.3, 0.97),
        shadow=chance.uniform(0.02, 0.5) if chance.random() < 0.7 else chance.uniform(0.5, 0.9),
        softness=0.25 * chance.random() ** 2,
        glare=chance.uniform(0.1, 0.75) if chance.random() < 0.2 else 0,
    )


def side_light(chance: Chance) -> Light:
    """A low, bare lamp: a die's side outshines its top, and its shadow is as solid as a die."""
    slant, bearing = chance.uniform(0.7, 1.25), chance.uniform(0, 2 * np.pi)
    level = float(np.sin(slant))
    return Light(
        toward=(level * np.cos(bearing), level * np.sin(bearing), np.cos(slant)),
        ambient=chance.uniform(0.25, 0.8),
        shadow=chance.uniform(0.4, 0.9),
        softness=chance.uniform(0, 0.08),
    )

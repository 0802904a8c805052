"""Judging one frame: its light, its focus and its aim."""

from collections.abc import Sequence

import cv2
import numpy as np

from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.storage.pictures import Pixels
from bunco_vision import Die

_DARK = 30  # of 255, for the brightest things in view, which may be only dark felt
_GLARE = 0.05  # of the frame burnt out to white; three white dice are under 0.02
_BLURRED = 0.16  # an edge's width over a die's; the reader starts to refuse at about a pip's, 0.2
_SMALLEST_DIE = 0.04  # of the frame's width; on the standard mast it is 0.06
_FEWEST_PIXELS = 30  # across a die; most of the reader's refusals are of smaller ones
_LARGEST_DIE = 0.16  # of the frame's short side, which must leave the dice room to roll


def check_light(pixels: Pixels) -> Finding:
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    brightest, burnt = np.percentile(grey, 99.5), np.mean(grey >= 250)
    if brightest < _DARK:
        advice = "The picture is too dark. Uncover the lens, or bring a lamp closer."
        return Finding("Light", Verdict.FAILED, advice)
    if burnt > _GLARE:
        advice = f"Glare whitens {burnt:.0%} of the picture. Move the lamp, or use matt felt."
        return Finding("Light", Verdict.WARNING, advice)
    return Finding("Light", Verdict.OK, f"Highlights reach {brightest:.0f} of 255.")


def check_focus(pixels: Pixels, dice: Sequence[Die]) -> Finding:
    if not dice:
        return Finding("Focus", Verdict.SKIPPED, "No dice were seen to judge it by.")
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    blur = float(np.median([_blur(grey, die) for die in dice]))
    words = f"Edges are {blur:.0%} of a die wide."
    if blur > _BLURRED:
        advice = (
            "That is blurred. Wipe the lens and check that it is about 280 mm above the floor. "
            "A Module 2 or a webcam may need its lens turned by hand."
        )
        # Blur that defeats the reader has already failed the test roll.
        return Finding("Focus", Verdict.WARNING, f"{words} {advice}")
    return Finding("Focus", Verdict.OK, words)


def _blur(grey: Pixels, die: Die) -> float:
    """An edge's width is its contrast over its steepest slope."""
    side = max(round(1.2 * die.width), 8)
    face = cv2.getRectSubPix(grey, (side, side), (die.x, die.y)).astype(np.float32)
    slope = np.hypot(*np.gradient(face))
    dark, pale = np.percentile(face, (3, 97))
    return float((pale - dark) / max(float(np.percentile(slope, 98)), 1.0) / die.width)


def check_size(pixels: Pixels, dice: Sequence[Die]) -> Finding:
    width, (short, long) = float(np.median([die.width for die in dice])), sorted(pixels.shape[:2])
    words = f"A die is {width:.0f} pixels wide."
    if width < max(_FEWEST_PIXELS, _SMALLEST_DIE * long):
        advice = "That is small. Bring the camera closer, until the tray just fills the picture."
    elif width > _LARGEST_DIE * short:
        advice = "That is large. Move the camera back, until it sees the whole tray."
    else:
        return Finding("Size", Verdict.OK, words)
    return Finding("Size", Verdict.WARNING, f"{words} {advice}")


def check_framing(pixels: Pixels, corners: Sequence[Die]) -> Finding:
    """`corners` are the dice seen when one lies in each corner of the tray."""
    flaw = _framing_flaw(pixels.shape[1], pixels.shape[0], corners)
    if flaw:
        return Finding(
            "Framing", Verdict.FAILED, f"{flaw} See doctor-framing.jpg in the data folder."
        )
    return Finding("Framing", Verdict.OK, "All four corners are in view.")


def _framing_flaw(width: int, height: int, corners: Sequence[Die]) -> str | None:
    if len(corners) != 4:
        return (
            f"It sees {len(corners)} dice, not 4. Centre the lens over the tray, turn the camera "
            "so that the picture's long side lies along the tray's, and check the mast's height."
        )
    if any(min(d.x, d.y, width - d.x, height - d.y) < 0.75 * d.width for d in corners):
        return "A corner is at the very edge of the picture. Centre the lens, or raise it."
    if max(die.width for die in corners) < _SMALLEST_DIE * width:
        return "The dice look too small. Lower the camera, or use the standard lens, not Wide."
    return None

"""Draws a reading on its frame, to show a person what the reader saw."""

from math import hypot

import cv2

from bunco_vision.reading import Picture, Reading

_READ = (90, 220, 60)
_REFUSED = (40, 150, 255)
_FONT = cv2.FONT_HERSHEY_SIMPLEX


def annotate(frame: Picture, reading: Reading, *, caption: bool = True) -> Picture:
    """A copy of a BGR frame with each die ringed and labelled, and the verdict as a caption."""
    picture = frame.copy()
    scale = max(0.4, max(frame.shape[:2]) / 1000)
    for die in reading.seen:
        colour = _READ if die.value else _REFUSED
        x, y, radius = round(die.x), round(die.y), round(0.8 * die.width)
        cv2.circle(picture, (x, y), radius, colour, max(1, round(3 * scale)), cv2.LINE_AA)
        # Neighbours' labels go one above and one below, so as not to hide each other.
        near = [other for other in reading.seen if hypot(other.x - x, other.y - y) < 3 * die.width]
        above = (die.y, die.x) < max((other.y, other.x) for other in near)
        top = y - radius - round(36 * scale) if above else y + radius
        _label(picture, str(die.value or die.reason), x - radius // 2, top, scale, colour)
    if caption:
        _label(picture, str(reading), 0, 0, 1.3 * scale, _READ if reading.dice else _REFUSED)
    return picture


def _label(
    picture: Picture, text: str, x: int, y: int, scale: float, colour: tuple[int, int, int]
) -> None:
    weight, pad = max(1, round(2 * scale)), round(7 * scale)
    (width, height), _ = cv2.getTextSize(text, _FONT, scale, weight)
    x = max(0, min(x, picture.shape[1] - width - 2 * pad))
    y = max(0, min(y, picture.shape[0] - height - 2 * pad))
    cv2.rectangle(picture, (x, y), (x + width + 2 * pad, y + height + 2 * pad), colour, -1)
    origin = (x + pad, y + pad + height)
    cv2.putText(picture, text, origin, _FONT, scale, (0, 0, 0), weight, cv2.LINE_AA)

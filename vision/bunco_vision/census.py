"""Which of the checked places hold dice. One too many must spoil the frame, however faint."""

import cv2
import numpy as np

from bunco_vision import check, pips
from bunco_vision.check import Opinion
from bunco_vision.finder import Place
from bunco_vision.reading import Picture, Reason

_STANDS_OUT = 8.0
_UNLIKE = 2.3  # times wider or narrower than the likeliest die: a pip, or a patch of the cloth
_TURNS = np.exp(1j * np.linspace(0, 2 * np.pi, 16, endpoint=False))


def real_dice(frame: Picture, opinions: list[Opinion], wanted: int) -> list[Opinion]:
    """`opinions` come with the likeliest first."""
    real = [one for one in opinions if _may_be_a_die(frame, one)]
    real = [one for one in real if _alike(one.place, real[0].place) or one.more_than_a_spot]
    likeliest = real[:wanted]
    return likeliest + [one for one in real[wanted:] if _is_another(frame, one, likeliest)]


def _alike(one: Place, other: Place) -> bool:
    return 1 / _UNLIKE < one.width / other.width < _UNLIKE


def _may_be_a_die(frame: Picture, one: Opinion) -> bool:
    if one.belief > 0.5 or one.place.score > 0.9:
        return True
    return _flies(frame, one) or (one.belief > 0.3 and _fit(frame, one) > 0.6)


def _is_another(frame: Picture, extra: Opinion, others: list[Opinion]) -> bool:
    """Beside a full set of likelier dice, a faint one spoils the throw if it shows a real face.

    One that is cocked, held or flying has no face to show, and need only be the size of a die.
    But so is much that the picture's edge cuts off.
    """
    if extra.belief > 0.97:
        return True
    place, (high, wide) = extra.place, frame.shape[:2]
    size = place.width / min(die.place.width for die in others)
    inside = min(place.x, place.y, wide - place.x, high - place.y) > 0.7 * place.width
    faulty = max(extra.faults.values()) > 0.7 and place.score > 0.6 and extra.belief > 0.5
    if inside and ((size > 0.7 and faulty) or (size > 0.85 and _flies(frame, extra))):
        return True
    return size > 0.7 and extra.belief > 0.3 and _fit(frame, extra) > 0.5


def _fit(frame: Picture, one: Opinion) -> float:
    return float(pips.fit_faces(frame, one.place, one.slant).max())


def _flies(frame: Picture, one: Opinion) -> bool:
    """A die in flight is a mere smear, which the networks can hardly tell from grain or a stain."""
    smear = one.faults[Reason.MOVING] > 0.8 and one.hint > 0.22 and one.place.score > 0.2
    return smear and _contrast(frame, one.place) > _STANDS_OUT


def _contrast(frame: Picture, place: Place) -> float:
    """How far its colour is from that of the floor about it, over how much that floor varies."""
    wider = check.close_up(frame, Place(place.x, place.y, 2 * place.width))
    soft, middle = cv2.blur(wider.astype(np.float32), (5, 5)), check.SIDE // 2
    ring = middle + 1j * middle + 1.3 * check.WIDTH / 2 * _TURNS
    floor = soft[ring.imag.round().astype(int), ring.real.round().astype(int)]
    usual = np.median(floor, 0)
    spread = np.median(np.linalg.norm(floor - usual, axis=1))
    return float(np.linalg.norm(soft[middle, middle] - usual) / (spread + 4))

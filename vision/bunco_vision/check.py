"""The learned check: is this a real die, lying flat and in plain view, and which face is up?"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import exp, sqrt, tanh

import cv2
import numpy as np

from bunco_vision import networks
from bunco_vision.finder import Place
from bunco_vision.reading import Picture, Reason

SIDE = 48
WIDTH = 27  # of the die in its close-up; the margin shows what it leans on or lies under
FAULTS = Reason.COCKED, Reason.STACKED, Reason.COVERED, Reason.MOVING


@dataclass(frozen=True)
class Opinion:
    place: Place  # more exact than the finder's; its score is the chance that this is a die
    faces: Picture  # the chance of each face from 1 to 6, given that it is a die
    faults: dict[Reason, float]
    hint: float  # the finder's own score for the place
    slant: tuple[float, float]  # the face's normal across the line of sight: right, down

    @cached_property
    def belief(self) -> float:
        """The chance that this is a die, with the finder's vote: it saw the surroundings."""
        hint = min(self.hint, 0.8)
        yes, no = self.place.score * hint**2, (1 - self.place.score) * (1 - hint) ** 2
        return yes / (yes + no + 1e-9)

    @property
    def surely_a_die(self) -> bool:
        return self.belief > 0.9

    @property
    def tilted(self) -> bool:
        return self.surely_a_die and self.faults[Reason.COCKED] > 0.4

    @property
    def more_than_a_spot(self) -> bool:
        """A pip, a screw or a polka dot can pass for a one, but hardly for any other face."""
        return self.belief > 0.99 and bool(self.faces[0] < 0.1)


def close_up(frame: Picture, place: Place, side: int = SIDE) -> Picture:
    """The frame around a place, scaled to make the die WIDTH pixels wide."""
    step = place.width / WIDTH
    fine = min(4, int(step + 0.6)) or 1  # samples to average for each pixel, each way
    start = (side * fine - 1) / 2 * step / fine
    onto = np.array([[step / fine, 0, place.x - start], [0, step / fine, place.y - start]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    size = side * fine, side * fine
    cut = cv2.warpAffine(frame, onto, size, flags=flags, borderValue=(90, 90, 90))
    return cv2.resize(cut, (side, side), interpolation=cv2.INTER_AREA)


def is_blank(picture: Picture) -> bool:
    """Whether a close-up is too flat to show a die. Once levelled, its noise can pass for one."""
    margin = (len(picture) - 30) // 2
    middle = cv2.blur(picture[margin:-margin, margin:-margin], (3, 3))[1:-1, 1:-1]
    return bool(cv2.meanStdDev(middle)[1].max() <= 4)


def levelled(picture: Picture) -> Picture:
    """The network's input: the die's own colour taken away, and its contrast made standard."""
    mean, spread = cv2.meanStdDev(picture[12:36, 12:36])
    contrast = cv2.norm(spread) / sqrt(3) + 3
    planes = picture.transpose(2, 0, 1).astype(np.float32, order="C")
    planes -= mean[:, None].astype(np.float32)
    planes *= 1 / contrast
    return np.asarray(planes.clip(-4, 4, out=planes))


def examine(frame: Picture, place: Place, view: int = 0) -> Opinion:
    """Views 0 to 3 mirror the close-up in different ways, for opinions that err differently."""
    across, down = (-1 if view & 1 else 1), (-1 if view & 2 else 1)
    if is_blank(picture := close_up(frame, place)):
        empty = replace(place, score=0)
        return Opinion(empty, np.full(6, 1 / 6), dict.fromkeys(FAULTS, 0), place.score, (0, 0))
    answer = networks.run("check", levelled(picture)[:, ::down, ::across])
    logits = answer.tolist()  # numpy is slow at so few numbers
    most = max(logits[:7])
    nothing, *faces = (exp(logit - most) + 1e-12 for logit in logits[:7])
    right, below, log_width, slant_x, slant_y = (min(max(one, -1), 1) for one in logits[11:])
    exact = Place(
        place.x + across * right * place.width,
        place.y + down * below * place.width,
        place.width * exp(log_width),
        sum(faces) / (sum(faces) + nothing),
    )
    faults = dict(zip(FAULTS, (0.5 + 0.5 * tanh(one / 2) for one in logits[7:11]), strict=True))
    return Opinion(
        exact, np.divide(faces, sum(faces)), faults, place.score, (across * slant_x, down * slant_y)
    )


def distinct(opinions: Iterable[Opinion]) -> list[Opinion]:
    """One opinion for each die, the likeliest first."""
    ranked = sorted(opinions, key=lambda opinion: -opinion.belief)
    ranked = [one for one in ranked if not any(_is_tray(one, other) for other in ranked)]
    kept: list[Opinion] = []
    for opinion in ranked:
        if not any(_is_pip(opinion, other) for other in ranked) and all(
            opinion.place.widths_from(other.place) > 0.6 for other in kept
        ):
            kept.append(opinion)
    return kept


def _is_tray(large: Opinion, small: Opinion) -> bool:
    """From afar, a tray with three dice in it looks like a three."""
    return _lies_within(small.place, large.place, 5) and small.more_than_a_spot


def _is_pip(small: Opinion, large: Opinion) -> bool:
    """From close by, a pip looks like a one."""
    within = _lies_within(small.place, large.place, 2)
    return within and large.surely_a_die and not small.more_than_a_spot


def _lies_within(small: Place, large: Place, times_wider: float) -> bool:
    return small.width * times_wider < large.width and large.widths_from(small) < 1.1

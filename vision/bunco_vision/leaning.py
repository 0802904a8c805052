"""Which die is cocked, told from how the dice slant.

By itself, a cocked die looks just like a flat one seen from the side. But the slants of flat dice
follow one rule: the camera's tilt, plus the lens's spread times the place in the frame.
"""

import numpy as np

from bunco_vision.check import Opinion
from bunco_vision.reading import Picture, Reason

_COCKED = 0.4
_PULL = np.diag([0.1, 0.1, 0.04])


def leans(frame: Picture, dice: list[Opinion]) -> list[float]:
    """How far each die's slant is from what the others predict, in radians or nearly."""
    middle = np.array(frame.shape[1::-1]) / 2
    places = np.array([(die.place.x, die.place.y) for die in dice]).reshape(-1, 2)
    offsets = (places - middle) / max(frame.shape)
    rule = np.zeros((len(dice), 2, 3))
    rule[:, 0, 0], rule[:, 1, 1], rule[:, :, 2] = 1, 1, offsets
    # Measured from a usual lens pointing straight down, and pulled gently back towards it.
    slants = (np.array([die.slant for die in dice]).reshape(-1, 2) - 0.85 * offsets)[:, :, None]
    # One least-squares fit for each die, with that die's own part taken out of the sums.
    weights, told = rule.swapaxes(1, 2) @ rule, rule.swapaxes(1, 2) @ slants
    cameras = np.linalg.solve(weights.sum(0) - weights + _PULL, told.sum(0) - told)
    misses = np.linalg.norm((slants - rule @ cameras)[:, :, 0], axis=1)
    return [float(miss) if len(dice) > 1 else 0.5 * float(miss) for miss in misses]


def cocked(frame: Picture, dice: list[Opinion]) -> list[Opinion]:
    """The worst first, and then the rest without it, as it makes flat dice seem to lean too."""
    faults = [die.faults[Reason.COCKED] for die in dice]
    signs = [lean + 0.5 * fault for lean, fault in zip(leans(frame, dice), faults, strict=True)]
    if max(signs, default=0) <= _COCKED:
        return []
    worst = dice[int(np.argmax(np.add(signs, faults)))]
    return [worst, *cocked(frame, [die for die in dice if die is not worst])]

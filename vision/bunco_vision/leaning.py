"""Which die is cocked, told from how the dice slant.

By itself, a cocked die looks just like a flat one seen from the side. But the slants of flat dice
follow one rule: the camera's tilt, plus the lens's spread times the place in the frame.
"""

from bunco_vision.check import Opinion
from bunco_vision.reading import Picture, Reason

_COCKED = 0.4
_OWN_LOOK = 0.27  # the weight of what the check makes of the die by itself
_USUAL_SPREAD = 0.85
_TILT_PULL, _SPREAD_PULL = 0.1, 0.04


def leans(frame: Picture, dice: list[Opinion]) -> list[float]:
    """How far each die's slant is from what the others predict, in radians or nearly."""
    high, wide = frame.shape[:2]
    places = [
        complex(die.place.x - wide / 2, die.place.y - high / 2) / max(high, wide) for die in dice
    ]
    slants = [
        complex(*die.slant) - _USUAL_SPREAD * at for die, at in zip(dice, places, strict=True)
    ]
    misses = []
    for n, (at, slant) in enumerate(zip(places, slants, strict=True)):
        tilt, spread = _camera(places[:n] + places[n + 1 :], slants[:n] + slants[n + 1 :])
        misses.append(abs(slant - tilt - spread * at))
    return misses if len(dice) > 1 else [0.5 * miss for miss in misses]


def _camera(places: list[complex], slants: list[complex]) -> tuple[complex, float]:
    """Tilt and spread by least squares, pulled gently towards a usual lens that points down."""
    count, middle, total = len(places) + _TILT_PULL, sum(places, 0j), sum(slants, 0j)
    together = sum(at.conjugate() * slant for at, slant in zip(places, slants, strict=True))
    apart = sum(abs(at) ** 2 for at in places) - abs(middle) ** 2 / count
    spread = (together - middle.conjugate() * total / count).real / (apart + _SPREAD_PULL)
    return (total - spread * middle) / count, spread


def cocked(frame: Picture, dice: list[Opinion]) -> list[Opinion]:
    """The worst first, and then the rest without it, as it makes flat dice seem to lean too."""
    faults = [die.faults[Reason.COCKED] for die in dice]
    signs = [
        lean + _OWN_LOOK * fault for lean, fault in zip(leans(frame, dice), faults, strict=True)
    ]
    if max(signs, default=0) <= _COCKED:
        return []
    worst = dice[max(range(len(dice)), key=lambda n: signs[n] + faults[n])]
    return [worst, *cocked(frame, [die for die in dice if die is not worst])]

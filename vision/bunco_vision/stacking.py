"""Which die lies on another, and so may hide it.

The check looks for what shows of the die beneath. Two things that only the other dice can tell are
added: a raised die is nearer to the camera and looks wider, and a shadow or a side face that
misleads the check about one die misleads it about them all.
"""

from math import log
from statistics import fmean

from bunco_vision.check import Opinion
from bunco_vision.reading import Reason

_WIDER = 0.07  # a raised die, under the kit's camera; more than that is only a larger die
_WIDTH_WEIGHT = 20
_SHARED = 0.3
_USUAL_ODDS = -2.5


def odds(dice: list[Opinion]) -> list[float]:
    """For each die, the log odds that it is stacked."""
    own = [_log_odds(die.faults[Reason.STACKED]) for die in dice]
    widths = [log(die.place.width) for die in dice]
    if len(dice) < 2:
        return own
    return [
        own[index]
        - _SHARED * (_others(own, index) - _USUAL_ODDS)
        + _WIDTH_WEIGHT * min(max(widths[index] - _others(widths, index), -_WIDER), _WIDER)
        for index in range(len(dice))
    ]


def _others(values: list[float], index: int) -> float:
    return fmean(values[:index] + values[index + 1 :])


def _log_odds(chance: float) -> float:
    return log(max(chance, 0.001) / max(1 - chance, 0.001))

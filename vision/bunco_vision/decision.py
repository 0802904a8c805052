"""The table that tells a throw from everything else that players do with dice.

A throw takes three things, and each rules out something else:

1. The dice come into view. Bumped dice, or those in a slid tray, were in view all along.
2. They fly. Dice that are set down or pushed come out from under a hand already at rest.
3. They turn over. Dice that are shoved or raked keep their faces up.

Each takes two dice, since one may slip from a hand or tip as it is pushed. Dice that a hand puts
down lie close together, so the further apart they end, the less of their flight need be seen.
"""

from enum import Enum, auto
from operator import ge
from typing import NamedTuple

SCATTERED = 4.5  # die widths: further apart than one hand can put dice down


class Scores(NamedTuple):
    came: int = 0  # dice that came into view
    flew: int = 0  # dice that moved clear of any moving hand
    turned: int = 0  # signs of turning over: a tilt, a new face
    changed: int = 0  # the new faces alone
    blurred: int = 0  # a fast slide blurs dice too, so this only backs up another sign
    spread: float = 0  # die widths between the furthest two at rest; for one, from the hand
    spilled: bool = False  # one hand uncovered them all at once, and they are not all alike
    waited_s: float = 0  # for how long the tray stood empty before they came to rest
    blind: bool = False  # frames were missing for long enough to hide a throw
    new: int = 0  # dice in view that have had no answer yet
    gathered: bool = False  # a full set has been out of view


class Outcome(Enum):
    THROWN = auto()
    UNCLEAR = auto()  # refused aloud
    PUT_DOWN = auto()  # or thrown under a hand: offered quietly
    HANDLED = auto()


# The first row whose scores are all reached decides.
_SEVERAL = (
    (Outcome.THROWN, Scores(came=2, flew=2, turned=2)),
    (Outcome.THROWN, Scores(came=2, flew=2, changed=1, blurred=1)),
    (Outcome.THROWN, Scores(came=2, flew=2, blurred=1, spread=SCATTERED)),
    (Outcome.THROWN, Scores(came=2, flew=1, turned=1, spread=SCATTERED)),
    (Outcome.THROWN, Scores(flew=1, turned=1, spread=2.4, spilled=True)),
    (Outcome.THROWN, Scores(turned=1, spread=3.2, spilled=True)),
    (Outcome.THROWN, Scores(came=1, flew=1, waited_s=0.4)),  # too late to have slipped from a hand
    (Outcome.UNCLEAR, Scores(came=2, flew=1, turned=1)),
    (Outcome.UNCLEAR, Scores(came=1, flew=2, turned=2)),  # one by one
    (Outcome.UNCLEAR, Scores(flew=2, changed=2)),  # never out of view
    (Outcome.UNCLEAR, Scores(turned=1, blind=True, new=2)),
    (Outcome.PUT_DOWN, Scores(came=1, new=2, gathered=True)),
    (Outcome.PUT_DOWN, Scores(came=1, flew=2, turned=1, new=2)),  # gathered between two scans
)
_ONE = (
    (Outcome.THROWN, Scores(came=1, flew=1, turned=1, spread=1.6)),  # a tipped die moves one width
    (Outcome.UNCLEAR, Scores(flew=1, changed=1, spread=1.6)),
    (Outcome.UNCLEAR, Scores(turned=1, blind=True, new=1)),
    (Outcome.PUT_DOWN, Scores(came=1, new=1, gathered=True)),
)


def decide(scores: Scores, wanted: int) -> Outcome:
    rows = _ONE if wanted == 1 else _SEVERAL
    return next(
        (outcome for outcome, least in rows if all(map(ge, scores, least))), Outcome.HANDLED
    )

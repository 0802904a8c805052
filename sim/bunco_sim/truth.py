"""What really happened in a game, from the simulator's own dice and chairs.

It is scored by the house rules alone. Nothing that a camera, a table or the hub reported comes in.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from bunco_hub.rules.game.score import Mark, Score, Terms, step
from bunco_protocol.wire import CHAIRS
from bunco_sim.dice import Dice


class TrueGame:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._score = Score(turn=0)

    @property
    def over(self) -> bool:
        return self._score.stage == "done"

    def add(self, chair: int, dice: Dice) -> None:
        """A throw after the game is over counts for nothing, whatever the signs asked for."""
        self._score = step(self._terms, self._score, Mark(0, "roll", dice, chair))

    def hear_the_bell(self) -> None:
        self._score = step(self._terms, self._score, Mark(0, "heard"))

    def record(self) -> dict[str, Any]:
        score = self._score
        return {
            "rolls": [{"chair": CHAIRS[r.chair], "dice": list(r.dice)} for r in score.rolls],
            "points": list(score.points),
            "winners": None if score.leaders is None else ("AC", "BD")[score.leaders],
        }


def tally(games: Iterable[dict[str, Any]]) -> dict[str, int]:
    """Count a record's games. One that was truly level has no right winner."""
    count = Counter((g["winners"] != g["truth"]["winners"], bool(g["flags"])) for g in games)
    return {
        "games": count.total(),
        "wrong_flagged": count[True, True],
        "wrong_unflagged": count[True, False],
        "right_flagged": count[False, True],
    }

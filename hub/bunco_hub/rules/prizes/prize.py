"""A prize, as the house rules state it: its name, whom it goes to, and its amount."""

from dataclasses import dataclass
from typing import Literal

GoesTo = Literal["most", "fewest", "first", "last", "token", "even", "draw", "choice"]
Count = Literal["wins", "losses", "buncos", "triples", "points", "wipe_outs", "tokens"]
UsualPrize = Literal["games", "buncos", "traveling", "loser", "triples", "points", "draw"]
# The counts that are single rolls, and so have a first and a last.
ROLLS: tuple[Count, ...] = ("buncos", "triples", "wipe_outs", "tokens")


@dataclass(frozen=True)
class Prize:
    name: str
    goes_to: GoesTo = "most"
    of: Count = "wins"  # for most, fewest, first and last
    place: int = 1  # 2 is the runner-up
    cents: int = 0  # a fixed amount
    shares: int = 0  # of what the fixed amounts leave

    @property
    def count(self) -> Count | None:
        """The total on a player's card that decides it, if one does."""
        return self.of if self.goes_to in ("most", "fewest") else None

    @property
    def contest(self) -> object:
        """The same for prizes that differ only in their place."""
        return self.goes_to if self.goes_to in ("token", "even") else (self.goes_to, self.of)

    @property
    def picked(self) -> bool:
        """Whether a lot or the hostess names its winner, and not the play."""
        return self.goes_to in ("draw", "choice")


@dataclass(frozen=True)
class Payout:
    """What became of a prize, as a fact."""

    prize: str
    cents: int
    best: int | None
    winners: tuple[str, ...]
    settled: bool
    rolls: tuple[tuple[str, int], ...] = ()


def usual_prizes(spelling: str, token_name: str) -> dict[UsualPrize, Prize]:
    """The shares are the proportions of the Oviedo club's own table for 20 players."""
    return {
        "games": Prize("Games", shares=8),
        "buncos": Prize(f"{spelling}s", of="buncos", shares=8),
        "traveling": Prize(token_name, "token", shares=3),
        "loser": Prize("Loser", "fewest", shares=1),
        "triples": Prize("Triples", of="triples", shares=3),
        "points": Prize("Points", of="points", shares=3),
        "draw": Prize("Lucky draw", "draw", shares=1),
    }

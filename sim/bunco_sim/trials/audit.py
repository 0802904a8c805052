"""The hub's record against what was thrown."""

from collections import Counter
from dataclasses import astuple, dataclass
from typing import Any

from bunco_sim.trials.players import Players


@dataclass(frozen=True)
class Audit:
    rounds: int = 0
    rolls: int = 0
    lost: int = 0
    doubled: int = 0  # or counted where it was never thrown
    wrong_side: int = 0
    out_of_order: int = 0

    def __add__(self, other: "Audit") -> "Audit":
        return Audit(*map(sum, zip(astuple(self), astuple(other), strict=True)))

    @property
    def clean(self) -> bool:
        return not (self.lost or self.doubled or self.wrong_side or self.out_of_order)

    def __str__(self) -> str:
        order = f"{self.out_of_order} out of order, " if self.out_of_order else ""
        return (
            f"{order}{self.lost} lost, {self.doubled} doubled, "
            f"{self.wrong_side} on the wrong side of a bell"
        )


def audit(record: dict[str, Any], players: Players) -> Audit:
    games = {
        (number, position): table
        for number, round_ in enumerate(record["rounds"], 1)
        for position, table in enumerate(round_["tables"])
    }
    found = Audit(rounds=len(record["rounds"]))
    for game in games.keys() | players.thrown.keys():
        table = games.get(game, {"rolls": [], "bell_after": 0})
        thrown = players.thrown.get(game, [])
        counted = [tuple(roll["dice"]) for roll in table["rolls"]]
        lost = (Counter(thrown) - Counter(counted)).total()
        doubled = (Counter(counted) - Counter(thrown)).total()
        moved = 0 if lost or doubled else sum(a != b for a, b in zip(thrown, counted, strict=True))
        wrong_side = abs(table["bell_after"] - players.before_bell[game])
        found += Audit(0, len(thrown), lost, doubled, wrong_side, moved)
    return found

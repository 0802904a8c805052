"""What goes on the 3x5 card that each player wears."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import TypeVar

from bunco_hub.rules import HouseRules, Night
from bunco_hub.rules.prizes.cards import Card, Line, card

# As many boxes as leave room to write in.
_SETS_ON_A_CARD = 6
_ROUNDS_ON_A_CARD = 8
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class ScoreCard:
    name: str
    sets: Sequence[int]
    rows: list[tuple[int, list[str]]]  # a target, and its box in each set
    totals: Card | None


def blank_cards(names: Sequence[str], rules: HouseRules) -> list[ScoreCard]:
    return [part for name in names for part in _cards(name, rules.targets, rules.sets, None)]


def filled_cards(night: Night) -> dict[str, list[ScoreCard]]:
    """By player, in order of name."""
    targets = night.rules.targets
    sets = -(-night.length // len(targets))
    players = sorted(night.players.values(), key=lambda player: player.name.casefold())
    return {p.id: list(_cards(p.name, targets, sets, card(night, p.id))) for p in players}


def in_groups(items: Sequence[_Item], size: int) -> list[Sequence[_Item]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _cards(name: str, targets: Sequence[int], sets: int, hers: Card | None) -> Iterator[ScoreCard]:
    """A night too long for one card runs on to more."""
    boxes = dict(enumerate(map(_box, hers.lines))) if hers else {}
    for columns, rounds in product(
        in_groups(range(1, sets + 1), _SETS_ON_A_CARD),
        in_groups(range(len(targets)), _ROUNDS_ON_A_CARD),
    ):
        rows = [
            (targets[index], [boxes.get((s - 1) * len(targets) + index, "") for s in columns])
            for index in rounds
        ]
        yield ScoreCard(name, columns, rows, hers)


def _box(line: Line | None) -> str:
    if line is None:
        return "\N{EN DASH}"
    stars = "★" * line.buncos if line.buncos < 3 else f"★{line.buncos}"
    return {True: "W", False: "L", None: ""}[line.won] + stars

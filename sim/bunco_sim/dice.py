"""The simulator's own dice."""

from random import Random

Dice = tuple[int, ...]


def throw_dice(chance: Random, count: int = 3) -> Dice:
    return tuple(sorted(chance.choices(range(1, 7), k=count)))

"""A drawn clip of players who are not by the book, with the truth of what they threw."""

from dataclasses import dataclass, field
from random import Random

from bunco_sim.drawing.renderer import TOWARD
from bunco_sim.drawing.tray import Frames, Tray

THROWS = "tossed", "dropped", "rattled", "rethrown"
HABITS = "plain", "hurried", "pushed", "shoved", "raked", "carried", "set down", "fumbled"
_SIDES = list(TOWARD)


@dataclass
class TrueRoll:
    dice: list[int]
    side: str
    how: str  # one of THROWS
    then: str  # one of HABITS
    thrown_s: float
    settled_s: float
    picked_up_s: float = field(init=False)


def clip(seed: int, rolls: list[TrueRoll], count: int = 8, fps: float = 30) -> Frames:
    """`count` throws, each added to `rolls` as it is drawn. Every eight show all the habits."""
    tray, chance = Tray(seed, fps), Random(seed)
    habits = chance.sample(HABITS, len(HABITS))
    yield from tray.rest(0.5)
    for index in range(count):
        side, faces = chance.choice(_SIDES), _faces(chance)
        how = chance.choice(THROWS if index else THROWS[:-1])
        if how == "rethrown":
            yield from tray.scoop(side)
        elif index:
            yield from tray.scoop(chance.choice([side, *_SIDES]))
            yield from tray.withdraw()
        if how == "tossed":
            yield from tray.toss(faces, side=side, rest=0)
        else:
            yield from tray.drop(faces, side, rattle=0.7 * (how == "rattled"))
        then = habits[index % len(habits)]
        rolls.append(roll := TrueRoll(sorted(faces), side, how, then, tray.now - 0.4, tray.now))
        yield from tray.rest(0.2 if then == "hurried" else chance.uniform(0.5, 1))
        if then != "hurried" and chance.random() < 0.5:
            yield from tray.withdraw()
        roll.picked_up_s = tray.now + 0.1
        yield from _habit(tray, chance, then, side)
    yield from tray.rest(2.5)


def _habit(tray: Tray, chance: Random, habit: str, side: str) -> Frames:
    to_side = _SIDES[(_SIDES.index(side) + 1) % 4]
    match habit:
        case "pushed":
            yield from tray.push(to_side, side)
        case "shoved":
            yield from tray.push(to_side, side, slide=0.4)
        case "raked":
            yield from tray.rake(to_side, side)
        case "carried":
            yield from tray.carry(_faces(chance), to_side, side)
        case "set down":
            yield from tray.scoop(side)
            yield from tray.withdraw()
            yield from tray.set_down(_faces(chance), to_side)
        case "fumbled":
            yield from tray.fumble(chance.randint(1, 6), side)
            yield from tray.rest(chance.uniform(0.2, 2))


def _faces(chance: Random) -> list[int]:
    return [chance.randint(1, 6) for _ in range(3)]

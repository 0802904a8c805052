"""A drawn clip of players who are not by the book, with the truth of what they threw."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from bunco_sim.drawing.renderer import TOWARD
from bunco_sim.drawing.tray import Frames, Tray

THROWS = "tossed", "dropped", "rattled", "hurled", "spilled", "rethrown"
CUPS = "poured", "upturned"
HABITS = "plain", "hurried", "pushed", "shoved", "raked", "carried", "set down", "fumbled", "tipped"
_SIDES = list(TOWARD)


@dataclass
class TrueRoll:
    dice: list[int]
    side: str
    how: str  # one of THROWS or CUPS
    then: str  # one of HABITS
    thrown_s: float
    settled_s: float
    picked_up_s: float = field(init=False)


def clip(
    seed: int,
    rolls: list[TrueRoll],
    count: int = 9,
    fps: float = 30,
    throws: Sequence[str] = THROWS,
    dice: int = 3,
    lean: float = 0,
) -> Frames:
    """`count` throws, each added to `rolls` as it is drawn. Every nine show all the habits."""
    tray, chance = Tray(seed, fps, lean), Random(seed)
    habits = chance.sample(HABITS, len(HABITS))
    yield from tray.rest(0.5)
    for index in range(count):
        side, faces = chance.choice(_SIDES), _faces(chance, dice)
        how = chance.choice([one for one in throws if index or one != "rethrown"])
        if how == "rethrown":
            yield from tray.scoop(side)
        elif index:
            yield from tray.scoop(chance.choice([side, *_SIDES]))
            yield from tray.withdraw()
        if how == "tossed":
            yield from tray.toss(faces, side=side, rest=0)
        elif how == "hurled":
            yield from tray.hurl(faces, side, rest=0)
        elif how in CUPS:
            yield from tray.cup(faces, side, upturned=how == "upturned")
        elif how == "spilled":
            yield from tray.spill(faces, side, rest=0)
        else:
            yield from tray.drop(faces, side, rattle=0.7 * (how == "rattled"))
        then = habits[index % len(habits)]
        rolls.append(roll := TrueRoll(sorted(faces), side, how, then, tray.now - 0.4, tray.now))
        yield from tray.rest(0.2 if then == "hurried" else chance.uniform(0.5, 1))
        if then != "hurried" and chance.random() < 0.5:
            yield from tray.withdraw()
        roll.picked_up_s = tray.now + 0.1
        yield from _habit(tray, chance, then, side, dice)
    yield from tray.rest(2.5)


def _habit(tray: Tray, chance: Random, habit: str, side: str, dice: int) -> Frames:
    to_side = _SIDES[(_SIDES.index(side) + 1) % 4]
    match habit:
        case "pushed":
            yield from tray.push(to_side, side)
        case "shoved":
            yield from tray.push(to_side, side, slide=0.4)
        case "raked":
            yield from tray.rake(to_side, side)
        case "carried":
            yield from tray.carry(_faces(chance, dice), to_side, side)
        case "set down":
            yield from tray.scoop(side)
            yield from tray.withdraw()
            yield from tray.set_down(_faces(chance, dice), to_side)
        case "tipped":
            yield from tray.withdraw()
            yield from tray.tip(side)
        case "fumbled" if dice > 1:  # one die that slips is a throw, for all that can be seen
            yield from tray.fumble(chance.randint(1, 6), side)
            yield from tray.rest(chance.uniform(0.2, 2))


def _faces(chance: Random, dice: int) -> list[int]:
    return [chance.randint(1, 6) for _ in range(dice)]

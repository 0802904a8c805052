"""Whose roll it was, in words: what the hub moved and why, and what it is unsure of."""

from typing import NamedTuple

from bunco_hub.phrases import listed, score_in_words
from bunco_hub.rules import Night
from bunco_hub.rules.game.doubts import rival
from bunco_hub.rules.game.game import Game, Reassigned
from bunco_hub.web.scores.review import roll_numbers
from bunco_hub.web.wording import thrower
from bunco_protocol.wire import CHAIRS


class Dispute(NamedTuple):
    """The first roll that may belong to the other team."""

    n: int
    number: int
    credited: str
    chair: int
    who: str


def dispute(night: Night, game: Game) -> Dispute | None:
    other = rival(game)
    for roll, instead in zip(game.score.rolls, other.rolls if other else (), strict=False):
        if (roll.chair - instead.chair) % 2:
            credited, who = (thrower(night, game, each.chair) for each in (roll, instead))
            return Dispute(roll.n, roll_numbers(game)[roll.n], credited, instead.chair, who)
    return None


def reassignments(night: Night, game: Game) -> list[str]:
    return [_told(night, game, moved) for moved in game.reassigned]


def _told(night: Night, game: Game, moved: Reassigned) -> str:
    numbers, by_pair = roll_numbers(game), dict[tuple[str, str], list[str]]()
    for n, was, now in moved.rolls:
        pair = thrower(night, game, was), thrower(night, game, now)
        by_pair.setdefault(pair, []).append(str(numbers[n]))
    what = "; ".join(
        f"roll{'s' * (len(rolls) > 1)} {listed(rolls)} from {was} to {now}"
        for (was, now), rolls in by_pair.items()
    )
    seen = [
        CHAIRS[chair] for n, _, _ in moved.rolls if (chair := game.mark(n).seen_from) is not None
    ]
    why = (
        f"the camera saw {'them' if len(moved.rolls) > 1 else 'it'} thrown from "
        f"chair{'s' * (len(set(seen)) > 1)} {listed(list(dict.fromkeys(seen)))}"
        if seen
        else "that fits who threw next"
    )
    before, after = score_in_words(moved.points_before), score_in_words(moved.points_after)
    return f"Moved {what}, because {why}. The score went from {before} to {after}."

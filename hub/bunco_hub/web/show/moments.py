"""What is worth cheering in a round. Each moment is named by the log entry that brought it.

A correction rewrites moments under their old entries, so that none of them is news again.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.tallies import rolled_at
from bunco_hub.rules.night import Round

NEARLY = 3  # points short of the goal
BEHIND = 8  # points, for a comeback
UNANSWERED = 7  # scoring rolls, for a run


class Moment(NamedTuple):
    n: int
    kind: str
    table: int = 0
    players: tuple[str, ...] = ()
    number: int = 0


def in_play(round_: Round) -> list[Moment]:
    """From ring to ring, oldest first."""
    found = [Moment(round_.opening_ring or 0, "start")]
    found += [Moment(round_.closing_ring, "bell")] if round_.closing_ring else []
    for table, game in enumerate(round_.games):
        if not game.on_paper:
            found += [*_by_name(table, game), *_by_team(table, game)]
    return sorted(found)


def _by_name(table: int, game: Game) -> Iterator[Moment]:
    """Rolled under a camera, tapped or only reported: they are all one."""
    cancelled = {roll.n for roll in game.cancelled_buncos}
    reported = [(fact.n, fact.chair) for fact in game.facts if fact.takes_token]
    for kind, found in (
        ("bunco", rolled_at(game, "buncos")),
        ("token", {*rolled_at(game, "tokens"), *reported}),
    ):
        for n, chair in found:
            if n not in cancelled and (player := game.player_for(chair)):
                yield Moment(n, kind, table, (player,))


def _by_team(table: int, game: Game) -> Iterator[Moment]:
    """These ask only which team scored, which is all that a pad knows."""
    points, behind = [0, 0], [0, 0]
    scorers, run, needed = None, 0, NEARLY + 1
    for roll in game.score.rolls:
        us, them = roll.chair % 2, 1 - roll.chair % 2
        points[us] = 0 if roll.kind == "wipe_out" else points[us] + roll.points
        behind[them] = max(behind[them], points[us] - points[them])
        if not roll.points:
            continue
        scorers, run = us, run + 1 if scorers == us else 1
        needs = game.terms.rules.goal - points[us] if game.terms.head else 0
        came_from = behind[us] if points[us] > points[them] else 0
        behind[us] -= came_from
        if roll.kind == "bunco":
            continue
        if 0 < needs < needed:
            needed = min(needs, 2)  # once when they are close, and once more for the last point
            yield Moment(roll.n, "needs", table, game.team(us), needs)
        elif came_from >= BEHIND:
            yield Moment(roll.n, "comeback", table, game.team(us), came_from)
        elif run == UNANSWERED:
            yield Moment(roll.n, "run", table, game.team(us), run)

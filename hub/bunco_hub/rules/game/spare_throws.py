"""Throws at a table that the hub took to have finished.

Most are idle, and none scores. But if the hub gave the last rolls to the wrong team, the players
are right to go on, and where they throw from is the only evidence of it.
"""

from dataclasses import replace
from functools import reduce
from itertools import takewhile

from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.score import Mark
from bunco_hub.rules.game.sightings import Trail, follow

MOST_SPARES = 8


def has_room(game: Game) -> bool:
    return game.sighted and not game.typed and len(_spares(game)) < MOST_SPARES


def with_spare(game: Game, mark: Mark, *, may_resume: bool) -> Game:
    """Keep the throw, struck. If it shows that the game should have gone on, it goes on."""
    game = replace(game, marks=(*game.marks, replace(mark, struck=True, spare=True)))
    if not (may_resume and (trail := had_they_counted(game))):
        return game
    chairs = {roll.n: roll.chair for roll in trail.runs[0].score.rolls}
    moved = [roll.n for roll in game.score.rolls if chairs.get(roll.n, roll.chair) != roll.chair]
    # Idle throws follow no order, so they may only tip a roll that the camera saw for itself.
    if all(game.mark(n).seen_from is None for n in moved):
        return game
    spares = {spare.n: spare for spare in _spares(game)}
    resumed = game.with_marks(tuple(spares.get(old.n, old) for old in game.marks))
    return resumed.noting_moves(game, mark.n)


def had_they_counted(game: Game) -> Trail | None:
    return reduce(follow, _spares(game), game.trail) if game.trail else None


def _spares(game: Game) -> list[Mark]:
    """Those since the last real roll, made ready to count."""
    rolls = (mark for mark in reversed(game.marks) if mark.kind == "roll")
    spares = takewhile(lambda mark: mark.spare, rolls)
    return [replace(mark, struck=False, spare=False) for mark in spares][::-1]

"""A held button shows that the turn was out. The rolls before it may be out by as much."""

from dataclasses import replace
from itertools import takewhile

from bunco_hub.rules.game.game import Game, Offer
from bunco_hub.rules.game.score import Counted, Mark
from bunco_hub.rules.game.sightings import may_have_passed


def with_offer(game: Game, n: int, chair: int) -> Game:
    """The game just after this chair claimed its last roll, with a shift on offer if one fits."""
    rolls = game.score.rolls
    if len(rolls) < 2:
        return game
    out_by = (rolls[-1].chair - game.turn_after(rolls[-2])) % 4
    doubtful = _since_last_certain(game, out_by) if out_by else []
    if not doubtful:
        return game
    shift = Mark(
        n, "shift", chair=chair, gives=tuple((r.n, (r.chair + out_by) % 4) for r in doubtful)
    )
    return replace(game, offer=Offer(shift, game.with_marks((*game.marks, shift)).points))


def turn_offer(game: Game) -> Offer | None:
    """Only as much of the offer as makes up her turn, as after one forgotten miss on a keypad."""
    if game.offer is None:
        return None
    earlier = reversed(game.score.rolls[:-1])
    turn = {roll.n for roll in takewhile(lambda r: game.turn_after(r) == r.chair, earlier)}
    shift = replace(
        game.offer.shift, gives=tuple(g for g in game.offer.shift.gives if g[0] in turn)
    )
    return Offer(shift, game.with_marks((*game.marks, shift)).points) if shift.gives else None


def _since_last_certain(game: Game, out_by: int) -> list[Counted]:
    """The rolls before the last, back to one that somebody, or the camera, has vouched for."""
    counted = {roll.n: roll for roll in game.score.rolls}
    marks = [mark for mark in game.pinned(game.marks) if not (mark.struck or mark.late)]
    last = next(i for i, mark in enumerate(marks) if mark.n == game.score.rolls[-1].n)
    doubtful: list[Counted] = []
    claimed, one_ahead = False, out_by == game.terms.rules.next_chair(0)
    for mark in marks[:last]:
        if mark.kind == "turn":
            claimed = True
        elif mark.kind == "refused" and one_ahead and may_have_passed(mark):
            doubtful = []  # the likeliest place for the dice to have got a chair ahead
        elif roll := counted.get(mark.n):
            certain = claimed or _vouched_for(game, mark, roll)
            doubtful, claimed = [] if certain else [*doubtful, roll], False
    return doubtful


def _vouched_for(game: Game, mark: Mark, roll: Counted) -> bool:
    if (mark.chair, mark.team, mark.confirmed) != (None, None, None):
        return True
    seen = mark.seen_from if game.sighted else None
    return seen is not None and game.thrower(seen) == game.thrower(roll.chair)

"""Whether to believe a device's sightings.

A camera that is turned a quarter round looks just like a table that started one chair out, and
would swap the teams all night. People do not make the same slip round after round.
"""

from collections import Counter
from dataclasses import replace

from bunco_hub.rules.game import Game, Witness
from bunco_hub.rules.night import Night
from bunco_hub.rules.score import Mark

ROUNDS_TO_DOUBT = 3
ROUNDS_TO_BELIEVE_AGAIN = 2
_FIRST_SIGHTINGS = 3  # later ones tell nothing, as the players may follow a lamp that has moved


def weigh(night: Night, number: int, table: int, mark: Mark, device: str) -> Night:
    """Judge the device by a sighting that is about to be added to this game."""
    game = night.game(number, table)
    if game.witness.out_by is not None or game.witness.sightings >= _FIRST_SIGHTINGS:
        return night
    witness = game.witness._replace(
        device=device, sightings=game.witness.sightings + 1, out_by=_out_by(game, mark)
    )
    earlier = _earlier(night, number, table, device)
    history = [*(w.out_by for w in earlier.values()), witness.out_by]
    witness = witness._replace(turned=_is_turned([out for out in history if out is not None]))
    judged = replace(game, witness=witness)
    if judged.believes_sightings != game.believes_sightings:
        judged = judged.with_marks(judged.marks)
    if witness.turned:
        for before, old in list(earlier.items())[1 - ROUNDS_TO_DOUBT :]:
            if old.out_by and not old.turned:
                suspect = replace(night.game(before, table), witness=old._replace(suspect=True))
                night = night.with_game(before, table, suspect)
    return night.with_game(number, table, judged)


def is_turned(night: Night, table: int, device: str) -> bool:
    """Whether the hub has stopped believing this device, and has seen no sign of a cure."""
    for round_ in reversed(night.played):
        if table < len(round_.games) and round_.games[table].witness.device == device:
            witness = round_.games[table].witness
            return witness.turned and witness.out_by != 0
    return False


def _earlier(night: Night, number: int, table: int, device: str) -> dict[int, Witness]:
    witnesses = {
        round_.number: round_.games[table].witness
        for round_ in night.rounds[: number - 1]
        if table < len(round_.games)
    }
    return {n: w for n, w in witnesses.items() if w.device == device and w.out_by is not None}


def _out_by(game: Game, mark: Mark) -> int | None:
    """By how many chairs the first sightings differ from the order of play, once two agree."""
    marks = (*game.marks, mark)
    seen = {m.n: m.seen_from for m in marks if m.seen_from is not None}
    counts = Counter(
        0 if game.thrower(seen[roll.n]) == thrower else (seen[roll.n] - thrower) % 4
        for roll in game.by_order_alone(marks).rolls
        if roll.n in seen
        for thrower in [game.thrower(roll.chair)]
    )
    return next((out for out, count in counts.items() if count > 1), None)


def _is_turned(history: list[int]) -> bool:
    for end in range(len(history), 0, -1):
        latest = history[:end]
        if latest[-ROUNDS_TO_BELIEVE_AGAIN:] == [0] * ROUNDS_TO_BELIEVE_AGAIN:
            return False
        if latest[-ROUNDS_TO_DOUBT:] == [latest[-1]] * ROUNDS_TO_DOUBT:
            return True
    return False

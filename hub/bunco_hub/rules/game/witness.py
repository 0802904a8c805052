"""Whether to believe a device's sightings.

A camera that is turned a quarter round looks just like a table that started one chair out, and
would swap the teams all night. People do not make the same slip round after round, but a table
that never minds the lamp will do so by chance, and then needs its camera most.
"""

from collections import Counter
from dataclasses import replace
from itertools import takewhile

from bunco_hub.rules.game.game import Game, Witness
from bunco_hub.rules.game.score import Mark
from bunco_hub.rules.night import Night

ROUNDS_TO_DOUBT = 3
ROUNDS_TO_BELIEVE_AGAIN = 2
_HABIT_ROUNDS = 6  # each wrong start in so many rounds before adds one to ROUNDS_TO_DOUBT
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
        alike = takewhile(lambda n: earlier[n].out_by == witness.out_by, reversed(earlier))
        for before in (n for n in alike if not earlier[n].turned):
            suspect = earlier[before]._replace(suspect=True)
            night = night.with_game(
                before, table, replace(night.game(before, table), witness=suspect)
            )
    return night.with_game(number, table, judged)


def expect(night: Night, number: int, table: int) -> Night:
    """A game begins with no sighting. If the last game here had some, so should this."""
    before = night.rounds[number - 2].games[table : table + 1] if number > 1 else ()
    if not any(game.witness.sightings or game.witness.expected for game in before):
        return night
    game = night.game(number, table)
    return night.with_game(
        number, table, replace(game, witness=game.witness._replace(expected=True))
    )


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
    claimed = any(m.kind == "turn" for m in takewhile(lambda m: m.kind != "roll", game.marks))
    if game.terms.rules.starter == "highest_die" and not claimed:
        return None  # anyone may have started, so there is no order to differ from
    if any(m.team is not None for m in game.marks):
        return None  # nor is there after a pad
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
    turned_by = running = 0
    for end, out_by in enumerate(history, 1):
        latest = history[:end]
        running = running + 1 if latest[-2:] == [out_by] * 2 else 1
        slips = sum(map(bool, latest[:-running][-_HABIT_ROUNDS:]))
        agrees = not out_by and running >= ROUNDS_TO_BELIEVE_AGAIN
        if out_by and running >= ROUNDS_TO_DOUBT + slips:
            turned_by = out_by
        elif agrees or turned_by not in latest[-ROUNDS_TO_DOUBT:]:
            turned_by = 0
    return bool(turned_by)

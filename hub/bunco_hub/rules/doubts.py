"""What the kit cannot be sure of: a game's result, the moves, and the seats of a pod on paper."""

from dataclasses import replace
from typing import Literal

from bunco_hub.rules import events as ev
from bunco_hub.rules.game import Game
from bunco_hub.rules.night import Night
from bunco_hub.rules.seating import after_moves

Doubt = Literal["late_rolls", "level_after_correction", "offline_at_the_bell"]


def doubts(game: Game) -> list[Doubt]:
    """What only the hostess can settle. A result that she has set since then settles it."""
    found: list[Doubt] = []
    late = [m.n for m in game.marks if m.kind == "roll" and m.late and not m.struck]
    if late and not (game.result and game.result_n > max(late)):
        found.append("late_rolls")
    if game.level_after_correction:
        found.append("level_after_correction")
    if game.bell_in_doubt and not game.result:
        found.append("offline_at_the_bell")
    return found


def moves_are_stale(night: Night) -> bool:
    """Whether a winner has changed since the moves were shown, with the next round yet to start."""
    if night.stage != "seated" or not night.played:
        return False
    last = night.played[-1]
    corrected = [
        (table, game)
        for table, game in enumerate(last.games)
        if game.corrections and game.winners is not None
    ]
    if not corrected or _room_follows(night):
        return False
    # The second case is a winner who was changed back after the moves had been mended.
    return any(
        game.winners != game.ended_with
        or _room_follows(night.with_game(last.number, table, _won_by_the_others(game)))
        for table, game in corrected
    )


def _room_follows(night: Night) -> bool:
    return list(map(set, after_moves(night).seating)) == list(map(set, night.round.seating))


def _won_by_the_others(game: Game) -> Game:
    result = ev.ResultSet(round=0, table=0, seen=0, winners=int(not game.winners))
    return replace(game, result=result)


def seats_known(night: Night, table: int) -> bool:
    """A pod on paper makes its own moves, so its seats are known only until it has played."""
    round_ = night.round
    if not round_.games[table].on_paper or round_.number == 1:
        return True
    before = night.rounds[-2]
    pod = next(ladder for ladder in round_.ladders if table in ladder)
    # The hub leaves such a pod as it sat, but for the odd latecomer. A fresh draw moves most of it.
    moved = [before.places.get(p) != at for p, at in round_.places.items() if at[0] in pod]
    return 2 * sum(moved) > len(moved)

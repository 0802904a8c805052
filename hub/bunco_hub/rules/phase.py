"""What one table is doing, and so what it must name in anything that it sends."""

from typing import TypedDict

from bunco_hub.rules.night import Night
from bunco_hub.rules.prizes.ending import roll_off_at
from bunco_protocol.moment import Phase


class Saw(TypedDict):
    table: int
    round: int
    attempt: int
    phase: Phase


def saw(night: Night, table: int) -> Saw:
    """The fields of an AtTable event made now, as in `Rang(**saw(night, 0))`."""
    attempt = night.round.attempt if night.rounds else 0
    return Saw(table=table, round=len(night.rounds), attempt=attempt, phase=phase(night, table))


def phase(night: Night, table: int) -> Phase:
    stage = night.stage
    if stage == "check_in":
        return "idle"
    round_ = night.round
    if table >= len(round_.games):  # a table that has just closed still shows its moves
        leaving = stage == "seated" and night.played and table < len(night.played[-1].games)
        return "seated" if leaving else "idle"
    if stage == "over":
        return "roll_off" if roll_off_at(night, table) else "over"
    if night.paused or night.seats_in_doubt:
        return "paused"
    if stage in ("warm_up", "seated"):
        return "warm_up" if stage == "warm_up" else "seated"
    game = round_.games[table]
    if game.done:
        return "ring" if table == 0 and not round_.rung and not game.on_paper else "done"
    return game.score.stage

"""A round's time limit, and whether its bell was early. Pauses are left out."""

from bunco_hub.rules.game.tallies import ended_by_a_bunco
from bunco_hub.rules.night import Night, Round


def seconds_left(night: Night, at: float) -> float | None:
    """None unless a timed round is waiting for its bell."""
    if night.stage != "playing" or not night.rules.time_limit_s:
        return None
    now = at if night.paused_at is None else night.paused_at
    return max(0, night.round.opened_at + night.rules.time_limit_s - now)


def rang_early(night: Night, round_: Round) -> bool:
    """Whether the bell went before anything in the house rules called for it."""
    time_up = 0 < night.rules.time_limit_s <= round(round_.rung_at - round_.opened_at)
    return round_.early and not (time_up or ended_by_a_bunco(round_))

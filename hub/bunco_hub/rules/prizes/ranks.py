"""How the players rank for a prize, and how a roll-off parts those who are level."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bunco_hub.rules.game.tallies import rollers
from bunco_hub.rules.night import Night
from bunco_hub.rules.prizes.cards import Card
from bunco_hub.rules.prizes.prize import Prize

Players = tuple[str, ...]  # in the order that they checked in


class Rank(NamedTuple):
    players: Players
    best: int | None = None  # the count that they are level on
    earned: bool = True  # False for those with none of what the prize is for
    rolled: bool = False  # a roll-off put them here


class RollOff(NamedTuple):
    order: list[Players]  # the highest first
    rolls: tuple[tuple[str, int], ...]
    to_roll: str | None


def ranks(night: Night, prize: Prize, cards: Sequence[Card]) -> list[Rank]:
    """The strongest claim first. For a prize that play decides."""
    match prize.goes_to:
        case "token":
            holder = night.token_holder
            return _in_turn(night, [holder, *reversed(rollers(night, "tokens"))] if holder else [])
        case "first" | "last":
            return _in_turn(
                night, rollers(night, prize.of)[:: 1 if prize.goes_to == "first" else -1]
            )
        case "even":
            gaps = {c.player: abs(c.wins - c.losses) for c in _whole(night, cards)}
            return [Rank(rank.players) for rank in _rising(gaps)]
        case "fewest":
            return _rising({c.player: getattr(c, prize.of) for c in _whole(night, cards)})
    most = reversed(_rising({c.player: getattr(c, prize.of) for c in cards}))
    return [rank._replace(earned=bool(rank.best)) for rank in most]


def roll_off(tied: Players, faces: Sequence[int], wanted: Iterable[int]) -> RollOff:
    """One die each, and again among those still level, until one player holds each `wanted` place.

    Places count from 0 among the tied.
    """
    order, rolls = [tied], list[tuple[str, int]]()
    for place in wanted:
        while len(level := [group for group in order for _ in group][place]) > 1:
            thrown = list(zip(level, faces[len(rolls) :], strict=False))
            rolls += thrown
            if len(thrown) < len(level):
                return RollOff(order, tuple(rolls), level[len(thrown)])
            at = order.index(level)
            order[at : at + 1] = [rank.players for rank in reversed(_rising(dict(thrown)))]
    return RollOff(order, tuple(rolls), None)


def _in_turn(night: Night, players: Iterable[str | None]) -> list[Rank]:
    named = dict.fromkeys(filter(None, players))
    rest = tuple(player for player in night.players if player not in named)
    return [*(Rank((player,)) for player in named), Rank(rest, earned=False)]


def _whole(night: Night, cards: Sequence[Card]) -> Sequence[Card]:
    """Missing a round must not be a way to win."""
    whole = [c for c in cards if not c.to_type and (night.loser_widened or not c.missed_rounds)]
    return whole or cards


def _rising(counts: dict[str, int]) -> list[Rank]:
    level: dict[int, list[str]] = {}
    for player, count in counts.items():
        level.setdefault(count, []).append(player)
    return [Rank(tuple(level[count]), count) for count in sorted(level)]

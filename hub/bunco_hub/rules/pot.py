"""How the pot is shared among the prizes. Money is whole cents, and all of it is paid out."""

from collections.abc import Sequence

from bunco_hub.rules.house import HouseRules, Prize
from bunco_hub.rules.night import Night

# The club's own table, in buy-ins, by head count.
_CLUB_PRIZES = ("games", "buncos", "traveling", "loser")
_CLUB_SHARES = {
    8: (3, 2, 2, 1),
    9: (3, 3, 2, 1),
    10: (4, 3, 2, 1),
    11: (4, 3, 3, 1),
    12: (4, 4, 3, 1),
    13: (5, 4, 3, 1),
    14: (5, 5, 3, 1),
    15: (6, 5, 3, 1),
    16: (6, 6, 3, 1),
    17: (7, 6, 3, 1),
    18: (7, 7, 3, 1),
    19: (8, 7, 3, 1),
    20: (8, 8, 3, 1),
}
# Its last column sets the proportions for any other head count or list of prizes.
_WEIGHTS: dict[Prize, int] = {
    "games": 8,
    "buncos": 8,
    "triples": 3,
    "points": 3,
    "traveling": 3,
    "loser": 1,
    "draw": 1,
}


def proposed_amounts(rules: HouseRules, players: int) -> dict[Prize, int]:
    if set(rules.prizes) == set(_CLUB_PRIZES) and players in _CLUB_SHARES:
        shares = dict(zip(_CLUB_PRIZES, _CLUB_SHARES[players], strict=True))
        return {prize: shares[prize] * rules.buy_in_cents for prize in rules.prizes}
    pot = players * rules.buy_in_cents
    if not pot:
        return dict.fromkeys(rules.prizes, 0)
    # The largest unit that leaves something for every prize, so that nobody needs change.
    units = (rules.buy_in_cents, 100, 25)
    unit = next((u for u in units if pot % u == 0 and pot // u >= 2 * len(rules.prizes)), 1)
    counts = _apportion(pot // unit, [_WEIGHTS[prize] for prize in rules.prizes])
    return {prize: count * unit for prize, count in zip(rules.prizes, counts, strict=True)}


def amounts(night: Night) -> dict[Prize, int]:
    """The hostess's own amounts while they still add up to the pot, else the proposal."""
    if night.amounts and sum(night.amounts) == night.pot_cents:
        return dict(zip(night.rules.prizes, night.amounts, strict=True))
    return proposed_amounts(night.rules, len(night.players))


def split(cents: int, players: Sequence[str]) -> dict[str, int]:
    """Odd cents go to whoever checked in first."""
    return {p: cents // len(players) + (i < cents % len(players)) for i, p in enumerate(players)}


def _apportion(units: int, weights: Sequence[int]) -> list[int]:
    """Highest averages, after one unit each."""
    counts = [0] * len(weights)
    for _ in range(units):
        counts[min(range(len(weights)), key=lambda i: (counts[i] / weights[i], -weights[i]))] += 1
    return counts

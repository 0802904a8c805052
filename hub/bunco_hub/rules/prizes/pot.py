"""How the pot is shared among the prizes. Money is whole cents, and none goes missing."""

from collections.abc import Mapping, Sequence

from bunco_hub.rules.house import HouseRules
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


def proposed_amounts(rules: HouseRules, players: int) -> dict[str, int]:
    prizes, stake = rules.all_prizes, rules.buy_in_cents - rules.kept_cents
    paying = {key for key, prize in prizes.items() if prize.cents or prize.shares}
    if paying == set(_CLUB_PRIZES) and players in _CLUB_SHARES:
        shares = dict(zip(_CLUB_PRIZES, _CLUB_SHARES[players], strict=True))
        return {key: shares.get(key, 0) * stake for key in prizes}
    pot = players * stake
    fixed = {key: prize.cents for key, prize in prizes.items() if prize.cents}
    if sum(fixed.values()) > pot:  # too few came, so each shrinks in proportion
        fixed = _share_out(pot, fixed, (100, 25))
    weights = {key: prize.shares for key, prize in prizes.items() if prize.shares}
    rest = pot - sum(fixed.values())
    if set(weights) <= set(rules.prizes):
        shared = _share_out(rest, weights, (stake, 100, 25))
    else:  # a club that names its own shares will check them
        shared = _exactly(rest, weights) or _share_out(rest, weights, (100, 25))
    return dict.fromkeys(prizes, 0) | fixed | shared


def amounts(night: Night) -> dict[str, int]:
    """The hostess's own amounts while they still fit the pot, else the proposal."""
    if night.amounts and fits_the_pot(night, night.amounts):
        return dict(zip(night.rules.all_prizes, night.amounts, strict=True))
    return proposed_amounts(night.rules, len(night.players))


def fits_the_pot(night: Night, cents: Sequence[int]) -> bool:
    """They must use all of it, unless the rules keep some back."""
    rules = night.rules
    keeps = rules.kept_cents or not any(prize.shares for prize in rules.all_prizes.values())
    return sum(cents) <= night.pot_cents if keeps else sum(cents) == night.pot_cents


def split(cents: int, players: Sequence[str]) -> dict[str, int]:
    """Odd cents go to whoever checked in first."""
    return {p: cents // len(players) + (i < cents % len(players)) for i, p in enumerate(players)}


def _exactly(cents: int, weights: Mapping[str, int]) -> dict[str, int] | None:
    """The true shares, if they can be paid in quarters."""
    total = sum(weights.values())
    if any(cents * weight % (25 * total) for weight in weights.values()):
        return None
    return {key: cents * weight // total for key, weight in weights.items()}


def _share_out(cents: int, weights: Mapping[str, int], units: Sequence[int]) -> dict[str, int]:
    if not cents or not weights:
        return dict.fromkeys(weights, 0)
    # The largest unit that leaves something for every prize, so that nobody needs change.
    unit = next((u for u in units if cents % u == 0 and cents // u >= 2 * len(weights)), 1)
    counts = _apportion(cents // unit, list(weights.values()))
    return {key: count * unit for key, count in zip(weights, counts, strict=True)}


def _apportion(units: int, weights: Sequence[int]) -> list[int]:
    """Highest averages, after one unit each."""
    sure = max(0, units - len(weights))  # this many go in proportion, whatever the rounding
    counts = [sure * weight // sum(weights) for weight in weights]
    for _ in range(units - sum(counts)):
        counts[min(range(len(weights)), key=lambda i: (counts[i] / weights[i], -weights[i]))] += 1
    return counts

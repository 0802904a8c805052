"""Prizes, and the counts that decide them, in plain words."""

from bunco_hub.phrases import money, plural
from bunco_hub.rules import HouseRules
from bunco_hub.rules.prizes.awards import Award
from bunco_hub.rules.prizes.prize import Count, Prize

_PLACES = {1: "", 2: "second ", 3: "third "}


def noun(rules: HouseRules, count: Count, number: int = 2) -> str:
    """Such as "wipe-outs", or "wipe-out" for a `number` of 1."""
    one = {
        "wins": "win",
        "losses": "loss",
        "buncos": rules.spelling,
        "triples": "triple",
        "points": "point",
        "wipe_outs": "wipe-out",
        "tokens": f"{rules.token_name} roll",
    }[count]
    return one if number == 1 else f"{one}es" if count == "losses" else f"{one}s"


def label(rules: HouseRules, count: Count) -> str:
    words = noun(rules, count)
    return words[0].upper() + words[1:]


def goes_to(rules: HouseRules, prize: Prize) -> str:
    """Completes "a prize for"."""
    place = _PLACES.get(prize.place, f"{prize.place}th ")
    match prize.goes_to:
        case "most" | "fewest":
            return f"{place}{prize.goes_to} {noun(rules, prize.of)}"
        case "first" | "last":
            words = f"the {prize.goes_to} {noun(rules, prize.of, 1)}"
        case "token":
            words = f"holding {rules.token_name} at the end"
        case "even":
            words = "equal wins and losses"
        case "draw":
            words = "the luck of a draw among those with no prize so far"
        case "choice":
            words = "the hostess's choice"
    return f"{place}place in {words}" if place else words


def prize_line(rules: HouseRules, prize: Prize, cents: int) -> str:
    """Such as "Second ($10) is for second most wins". With no amount, a club's own shares."""
    own_shares = prize.shares and rules.buy_in_cents and prize in rules.own_prizes
    amount = money(cents) if cents else plural(prize.shares, "share") if own_shares else ""
    return f"{prize.name}{amount and f' ({amount})'} is for {goes_to(rules, prize)}"


def each_gets(award: Award) -> str:
    """For a prize that is shared. Odd cents make two amounts."""
    return f"{' or '.join(map(money, sorted(set(award.payouts.values()))))} each"


def payments(rules: HouseRules, amounts: dict[str, int], pot: int) -> list[tuple[str, int]]:
    """Where all of the pot goes."""
    paid = [(prize.name, amounts[key]) for key, prize in rules.prizes_in_order.items()]
    kept = pot - sum(amounts.values())
    return [*paid, (f"For {rules.kept_for}", kept)] if kept else paid

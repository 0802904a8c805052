"""The part of the house-rules form in which a club lists prizes of its own."""

from dataclasses import replace
from operator import itemgetter
from typing import get_args

from bunco_hub.house_rules.prize_words import goes_to
from bunco_hub.rules import HouseRules
from bunco_hub.rules.house import MOST_OWN_PRIZES, PRIZE_RANGES
from bunco_hub.rules.prizes.prize import ROLLS, Count, Prize
from bunco_hub.web.core.forms import Form

_KINDS = (
    *(Prize("", "most", of, place) for of in ("wins", "buncos") for place in (1, 2, 3)),
    *(Prize("", "most", of) for of in get_args(Count) if of not in ("wins", "buncos")),
    *(Prize("", "fewest", of) for of in ("wins", "buncos", "points")),
    *(Prize("", when, of) for of in ROLLS for when in ("first", "last")),
    *(Prize("", kind) for kind in ("token", "even", "draw", "choice")),
)


def kind_of(prize: Prize) -> str:
    return f"{prize.goes_to} {prize.of} {prize.place}"


def kinds(rules: HouseRules) -> dict[str, Prize]:
    """What the form offers, with any rarer kind that came from a file."""
    return {kind_of(prize): prize for prize in (*_KINDS, *rules.own_prizes)}


def options(rules: HouseRules) -> list[tuple[str, str]]:
    return [(kind, goes_to(rules, prize)) for kind, prize in kinds(rules).items()]


def read_prizes(form: Form, rules: HouseRules) -> tuple[Prize, ...]:
    """In her order. One with no name is removed, unless it is new and has an amount."""
    offered, prizes = kinds(rules), []
    for number in range(1, MOST_OWN_PRIZES + 1):
        field = f"own_prizes-{number}"
        name, cents = form.text(f"{field}-name", longest=40), form.cents(f"{field}-cents", blank=0)
        shares = form.number(f"{field}-shares", *PRIZE_RANGES["shares"], blank=0)
        if name:
            kind = offered[form.choice(f"{field}-kind", offered)]
            order = form.number(f"{field}-order", 1, MOST_OWN_PRIZES, blank=number)
            # One that she moved passes whichever has that number now.
            key = (order, order - number)
            prizes.append((key, replace(kind, name=name, cents=cents, shares=shares)))
        elif (cents or shares) and number > len(rules.own_prizes):
            form.refuse(f"{field}-name", "Give this prize a name.")
    return tuple(prize for _, prize in sorted(prizes, key=itemgetter(0)))

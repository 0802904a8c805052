"""What a virtual hostess does before and after play."""

from collections.abc import Iterable

from bunco_hub.hub import Hub
from bunco_hub.rules import HouseRules, Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.awards import Award, awards


def tonight(hub: Hub) -> Night:
    assert hub.night, "no night has begun"
    return hub.night


def numbered(count: int) -> list[str]:
    return [f"P{number}" for number in range(1, count + 1)]


def guest_list(rules: HouseRules, names: Iterable[str], count: int) -> list[str]:
    """Anyone who has a fixed chair in the house rules is invited first."""
    fixed = (" ".join(name.split())[:40] for name in rules.fixed_chairs)
    by_spelling = {name.casefold(): name for name in (*filter(None, fixed), *names)}
    return list(by_spelling.values())[:count]


def player_id(name: str) -> str:
    return "sim-" + name.encode().hex()


def check_in(hub: Hub, names: Iterable[str]) -> None:
    hub.act(*(ev.CheckedIn(player=player_id(name), name=name, paid=True) for name in names))


def open_night(hub: Hub, rules: HouseRules, names: Iterable[str]) -> None:
    hub.new_night(rules)
    check_in(hub, names)
    hub.act(hub.drawn_seats())
    hub.act(ev.Opened())


def next_roll_off(hub: Hub) -> Award | None:
    """Draw any lucky winner, and call the next tie to a roll-off. None once all is settled."""
    while award := next((a for a in awards(tonight(hub)).values() if not a.settled), None):
        if award.to_roll:
            return award
        if award.unpicked:
            lucky = hub.chance.choice(award.tied)
            hub.act(ev.TieSettled(prize=award.prize, how="drawn", drawn=lucky))
        else:
            hub.act(ev.TieSettled(prize=award.prize, how="roll_off"))
    return None

"""What differs between two sets of house rules, in the form's own words."""

from collections.abc import Iterator
from typing import Any

from bunco_hub.effect import Effect
from bunco_hub.house_rules.prize_words import prize_line
from bunco_hub.house_rules.switches import BY_NAME, Switch
from bunco_hub.phrases import money
from bunco_hub.rules import HouseRules


def differences(before: HouseRules, after: HouseRules) -> Iterator[Effect]:
    for name, switch in BY_NAME.items() if before is not after else ():
        if name != "name" and getattr(before, name) != getattr(after, name):
            was, now = (_said(rules, switch, getattr(rules, name)) for rules in (before, after))
            yield Effect(f"rules/{name}", f"{switch.label}: {now} (it was {was}).")


def _said(rules: HouseRules, switch: Switch, value: Any) -> str:
    match switch.kind:
        case "money":
            return money(value)
        case "tick":
            return "yes" if value else "no"
        case "one_of":
            return f"“{switch.options[value]}”"
        case "any_of":
            return ", ".join(rules.all_prizes[key].name for key in value) or "none"
        case "prizes":
            return "; ".join(prize_line(rules, prize, prize.cents) for prize in value) or "none"
        case "names" | "numbers":
            return ", ".join(map(str, value)) or "none"
    return str(value)

"""The rules that the club has saved. Each night keeps its own copy of those it was played by."""

import logging
from typing import Literal

from bunco_hub.house_rules.file import BadRulesFile, read_rules, write_rules
from bunco_hub.rules import OVIEDO, HouseRules, Night
from bunco_hub.store import Records

KEY = ("setting", "house_rules")  # its record
log = logging.getLogger(__name__)


def club_rules(store: Records) -> HouseRules | None:
    saved = store.get(*KEY)
    try:
        return read_rules(saved) if saved else None
    except BadRulesFile as error:  # the page that would mend them must still open
        log.warning("The club's saved rules cannot be read, so set them again: %s", error)
        return None


def rules_in_force(
    night: Night | None, store: Records, until: Literal["opened", "over", "replaced"] = "over"
) -> HouseRules:
    """The latest night's rules, until that has happened to it. From then on, the club's own."""
    if night is None:
        return club_rules(store) or OVIEDO
    past = {"opened": night.opened, "over": night.stage == "over", "replaced": False}[until]
    return (past and club_rules(store)) or night.rules


def save_club_rules(store: Records, rules: HouseRules) -> None:
    store.put(*KEY, write_rules(rules))

"""The rules that the club has saved. Each night keeps its own copy of those it was played by."""

from bunco_hub.house_rules.file import read_rules, write_rules
from bunco_hub.rules import HouseRules
from bunco_hub.store import Store


def club_rules(store: Store) -> HouseRules | None:
    saved = store.setting("house_rules")
    return read_rules(saved.encode()) if saved else None


def save_club_rules(store: Store, rules: HouseRules) -> None:
    store.set_setting("house_rules", write_rules(rules))

"""House rules as people meet them: switches on a page, a TOML file, and a page of plain words."""

from bunco_hub.house_rules.file import BadRulesFile, load_rules, read_rules, write_rules
from bunco_hub.house_rules.saved import club_rules, rules_in_force, save_club_rules

__all__ = [
    "BadRulesFile",
    "club_rules",
    "load_rules",
    "read_rules",
    "rules_in_force",
    "save_club_rules",
    "write_rules",
]

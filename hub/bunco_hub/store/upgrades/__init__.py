"""Converting what earlier releases stored. Nothing outside this folder knows their formats."""

from bunco_hub.store.upgrades.converting import folder_into, upgrade_backup
from bunco_hub.store.upgrades.member_ids import ids_told_apart, under
from bunco_hub.store.upgrades.old import BLANK, BY_UPGRADE, REWRITTEN

__all__ = [
    "BLANK",
    "BY_UPGRADE",
    "REWRITTEN",
    "folder_into",
    "ids_told_apart",
    "under",
    "upgrade_backup",
]

"""The hub's database, and the copies that let it outlive a damaged card: see docs/storage.md."""

from bunco_hub.store.codec import LogRow
from bunco_hub.store.errors import LostNight, StoreError, TryAgain
from bunco_hub.store.records import Records, RecordsDraft, Writes
from bunco_hub.store.store import Store

__all__ = [
    "LogRow",
    "LostNight",
    "Records",
    "RecordsDraft",
    "Store",
    "StoreError",
    "TryAgain",
    "Writes",
]

"""The hub's database, and the copies that let it outlive a damaged card."""

from bunco_hub.store.database import StoreError
from bunco_hub.store.store import Store, Transaction, Write

__all__ = ["Store", "StoreError", "Transaction", "Write"]

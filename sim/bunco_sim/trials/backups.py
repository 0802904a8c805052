"""Backups as bytes, for stories that have no event loop of their own."""

import asyncio
import io
from contextlib import closing

from bunco_hub.hub import Hub
from bunco_hub.store import Store
from bunco_hub.store.restoring import take_in


def backup_of(store: Store) -> bytes:
    path = store.passing_file()
    try:
        store.write_backup(path)
        return path.read_bytes()
    finally:
        path.unlink()


def restore(hub: Hub, backup: bytes) -> list[str]:
    """Gives what the hostess is told."""

    async def add() -> list[str]:
        with closing(await take_in(hub.store, io.BytesIO(backup))) as checked:
            return await hub.restore(checked)

    return asyncio.run(add())

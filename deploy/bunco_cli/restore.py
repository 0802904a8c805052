"""`bunco restore`: add a backup to the club."""

import asyncio
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

import click

from bunco_cli.options import data_option


@click.command()
@click.argument("file", type=click.File("rb"))
@data_option
def restore(file: BinaryIO, data: Path) -> None:
    """Add the backup in FILE to the club, and say what was added.

    No night is dropped, and doing it twice changes nothing more. Stop the hub first, or restore
    from its Kit page instead.
    """
    from bunco_hub.hub import Hub
    from bunco_hub.nights.restore import NOTHING_NEW, passed_over
    from bunco_hub.store import Store, StoreError, restoring

    async def add_to(store: Store) -> list[str]:
        with closing(await restoring.take_in(store, file)) as backup:
            news = await Hub(store).restore(backup)
            heading = "The backup is restored." if news else NOTHING_NEW
            return [heading, *news, *passed_over(store, backup)]

    try:
        with closing(Store(data)) as store:
            if store.in_use_elsewhere:
                raise click.ClickException(
                    f"A hub is running on {data}, so nothing was restored. Choose the file on its "
                    "Kit page, under Restore a backup. Or stop the hub, and run this again."
                )
            for trouble in store.troubles:
                click.echo(trouble, err=True)
            told = asyncio.run(add_to(store))
    except StoreError as error:
        raise click.ClickException(str(error)) from error
    click.echo("\n".join(told))

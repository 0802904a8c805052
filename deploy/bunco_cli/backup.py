"""`bunco backup`: the whole club in one file."""

from contextlib import closing
from pathlib import Path

import click

from bunco_cli.options import data_option


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@data_option
def backup(file: Path, data: Path) -> None:
    """Write every night and the club's lists to FILE. The hub may be running.

    The file holds addresses and phone numbers, so keep it to yourself.
    """
    from bunco_disk.whole import replacing
    from bunco_hub.phrases import plural
    from bunco_hub.store import Store, StoreError
    from bunco_hub.store.errors import DISK_ERRORS

    if not Store.exists_in(data):
        raise click.ClickException(
            f"No hub has kept anything in {data}. Name its folder with --data."
        )
    if file.resolve().parent in (data.resolve(), data.resolve() / "backups"):
        raise click.ClickException("Put the backup outside the hub's own folder.")
    try:
        with closing(Store(data, reading=True)) as store:
            with replacing(file) as draft:
                store.write_backup(draft)
            for trouble in store.troubles:
                click.echo(trouble, err=True)
            nights = sum(map(bool, store.log_lengths().values()))
    except (StoreError, *DISK_ERRORS) as error:
        cause = getattr(error, "strerror", error)
        raise click.ClickException(f"No backup was written to {file}: {cause}") from error
    click.echo(f"Wrote {plural(nights, 'night')} and the club's lists to {file}.")

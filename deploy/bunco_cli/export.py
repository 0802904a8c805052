"""`bunco export`: the club's history as a spreadsheet or as JSON records."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

import click

from bunco_cli.options import data_option


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@data_option
@click.option("--night", metavar="DATE|last", help="Only the night of this date (YYYY-MM-DD).")
@click.option("--json", "as_json", is_flag=True, help="Print JSON records instead of CSV.")
def export(file: Path | None, data: Path, night: str | None, as_json: bool) -> None:
    """Write every night's results to FILE (.csv, .xlsx or .json), or print them."""
    from bunco_hub.store import Store, StoreError

    kind = file.suffix.lower()[1:] if file else "json" if as_json else "csv"
    if kind not in (("json",) if as_json else ("csv", "xlsx", "json")):
        raise click.UsageError("FILE must end in .csv, .xlsx or .json; with --json, in .json.")
    if not Store.exists_in(data):
        raise click.ClickException(
            f"No hub has kept anything in {data}. Name its folder with --data."
        )
    try:
        content = asyncio.run(_content(data, night, kind))
        if file:
            file.write_bytes(content)
        else:
            click.echo(content, nl=False)
    except BrokenPipeError:
        raise  # as with `| head`; click ends quietly
    except (StoreError, OSError, sqlite3.Error) as error:
        raise click.ClickException(f"Nothing was exported. {error}") from error


async def _content(data: Path, date: str | None, kind: str) -> bytes:
    from bunco_hub.club.history.exports import exported
    from bunco_hub.club.history.standings import nights_lost, nights_played
    from bunco_hub.store import Store

    with closing(Store(data, reading=True)) as store:
        nights = await nights_played(store)
        found = [night for night in nights if date in ("last", str(night.day))]
        if date is not None and not found:
            dates = ", ".join(str(night.day) for night in nights if night.day) or "none yet"
            raise click.ClickException(f"There is no night for {date}. The dates are: {dates}.")
        pieces = [piece async for piece in exported(store, found[-1] if date else nights, kind)]
        for trouble in store.troubles:
            click.echo(trouble, err=True)
        if lost := nights_lost(store):
            click.echo(f"Left out, since no sound copy is left: {lost} of the nights.", err=True)
    return b"".join(pieces)

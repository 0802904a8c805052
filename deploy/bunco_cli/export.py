"""`bunco export`: the club's history as a spreadsheet or as JSON records."""

import asyncio
import datetime as dt
import sqlite3
from contextlib import closing
from pathlib import Path

import click

from bunco_cli.options import data_option

_DATE = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), required=False)
@data_option
@click.option("--night", metavar="DATE|last", help="Only the night of this date (YYYY-MM-DD).")
@click.option("--from", "first", type=_DATE, metavar="DATE", help="Only nights from this date on.")
@click.option("--to", "last", type=_DATE, metavar="DATE", help="Only nights up to this date.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON records instead of CSV.")
def export(
    file: Path | None,
    data: Path,
    night: str | None,
    first: dt.datetime | None,
    last: dt.datetime | None,
    as_json: bool,
) -> None:
    """Write every night's results to FILE (.csv, .xlsx or .json), or print them."""
    from bunco_hub.store import Store, StoreError

    kind = file.suffix.lower()[1:] if file else "json" if as_json else "csv"
    if kind not in (("json",) if as_json else ("csv", "xlsx", "json")):
        raise click.UsageError("FILE must end in .csv, .xlsx or .json; with --json, in .json.")
    if first and last and last < first:
        raise click.UsageError("--to comes before --from. Give the earlier date first.")
    run = (first.date() if first else None, last.date() if last else None)
    if not Store.exists_in(data):
        raise click.ClickException(
            f"No hub has kept anything in {data}. Name its folder with --data."
        )
    try:
        content = asyncio.run(_content(data, night, kind, run))
        if file:
            file.write_bytes(content)
        else:
            click.echo(content, nl=False)
    except BrokenPipeError:
        raise  # as with `| head`; click ends quietly
    except (StoreError, OSError, sqlite3.Error) as error:
        raise click.ClickException(f"Nothing was exported. {error}") from error


async def _content(
    data: Path, date: str | None, kind: str, run: tuple[dt.date | None, dt.date | None]
) -> bytes:
    from bunco_hub.club.history.exports import exported
    from bunco_hub.club.history.standings import between, in_words, nights_lost, nights_played
    from bunco_hub.store import Store

    with closing(Store(data, reading=True)) as store:
        nights = between(await nights_played(store), *run)
        found = [night for night in nights if date in ("last", str(night.day))]
        if date is not None and not found:
            dates = ", ".join(str(night.day) for night in nights if night.day) or "none yet"
            raise click.ClickException(f"There is no night for {date}. The dates are: {dates}.")
        what = found[-1] if date else nights
        pieces = [piece async for piece in exported(store, what, kind, in_words(*run))]
        for trouble in store.troubles:
            click.echo(trouble, err=True)
        if lost := nights_lost(store):
            click.echo(f"Left out, since no sound copy is left: {lost} of the nights.", err=True)
    return b"".join(pieces)

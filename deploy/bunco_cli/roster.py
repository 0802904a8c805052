"""`bunco roster`: the club's list of players."""

import datetime as dt
import json
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import click

from bunco_cli.options import data_option

if TYPE_CHECKING:
    from bunco_hub.club.roster.importing import Match
    from bunco_hub.store import Records


@click.group()
def roster() -> None:
    """Keep the club's list of players."""


def _parse_encoding(ctx: click.Context, param: click.Parameter, name: str) -> str:
    try:
        b"Ada ".decode(name or "utf-8", "replace")
    except (LookupError, ValueError):
        raise click.BadParameter("give one such as utf-8, cp1252, mac_roman or cp850") from None
    return name


@roster.command("import")
@click.argument("file", type=click.File("rb"))
@data_option
@click.option("--dry-run", is_flag=True, help="Show what would change, and change nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the people in FILE as JSON.")
@click.option(
    "--encoding",
    default="",
    metavar="NAME",
    callback=_parse_encoding,
    help="A text file's encoding, such as mac_roman or cp850. Default: Unicode or Windows.",
)
@click.option(
    "--columns",
    default="",
    metavar="A,B,...",
    help="What each column is: name, first, last, email, phone, contact, address, status, reply "
    "or skip. A second name begins a second block of people.",
)
def import_(
    file: BinaryIO, data: Path, dry_run: bool, as_json: bool, encoding: str, columns: str
) -> None:
    """Add the people in FILE to the roster. Nobody is added twice.

    FILE is a spreadsheet (xlsx, CSV, TSV), contact cards (vcf), a list of names or a mail's
    address line, of up to 1 MB and 1,000 people; - reads standard input. If any row is in doubt,
    nothing is imported.
    """
    from bunco_hub.club import Roster
    from bunco_hub.club.roster.importing import plan_import
    from bunco_hub.club.roster.list_import import MOST_BYTES, ROLES, Unclear, read_list
    from bunco_hub.store import Store, StoreError

    said = columns.replace(",", " ").split()
    if len(roles := [role for word in said for role in ROLES if role == word]) < len(said):
        raise click.BadParameter(f"each is one of {', '.join(ROLES)}", param_hint="--columns")
    try:
        listing = read_list(file.read(MOST_BYTES + 1), encoding, roles)
        if listing.column_doubts:
            found = "; ".join(label for label, _ in listing.columns)
            proposed = ",".join(role for _, role in listing.columns)
            hint = f"The columns are {found}. Say what each is, as in --columns {proposed}"
            raise Unclear(*listing.column_doubts, hint)
        people = listing.people()
        untouched = dry_run and not Store.exists_in(data)
        with closing(Store(None if untouched else data, reading=dry_run)) as store:
            matches = plan_import(people, Roster(store))
            rows = zip(listing.kept, matches, strict=True)
            if doubts := [f"{row.where}: {c.doubt}" for row, c in rows if c.doubt]:
                raise Unclear(*doubts)
            meetings = _carry_out(matches, store.draft() if dry_run else store)
    except (Unclear, StoreError, OSError) as error:
        raise click.ClickException(f"Nothing was imported.\n{error}") from error

    accents = not all((person.name + person.address).isascii() for person in people)
    if accents and listing.encoding.startswith("cp") and not encoding:
        click.echo("It was read as Windows text. If accents look wrong, give --encoding.", err=True)
    for note in listing.notes():
        click.echo(note, err=True)
    if as_json:
        click.echo(
            json.dumps([{"name": p.name, "email": p.email, "phone": p.phone} for p in people])
        )
    else:
        for match in matches:
            details = (match.person.name, match.person.email, match.person.phone)
            click.echo(f"{', '.join(filter(None, details))}: {match}")
    new = sum(not match.member for match in matches)
    verb = "Would add" if dry_run else "Added"
    click.echo(f"{verb} {new}; {len(matches) - new} on the roster already.", err=True)
    if meetings:
        heading = "The calendar would change:" if dry_run else "The calendar has changed:"
        click.echo("\n".join([heading, *meetings]), err=True)


def _carry_out(matches: "list[Match]", store: "Records") -> list[str]:
    """With the hostesses' turns, as the page does. Gives what became of the meetings."""
    from bunco_hub.club import Roster, read_schedule
    from bunco_hub.club.calendar.following import turns_follow
    from bunco_hub.club.effects import club_effects
    from bunco_hub.club.roster.importing import carry_out

    schedule, draft, told = read_schedule(store, dt.date.today()), store.draft(), []
    carry_out(matches, Roster(draft))
    if schedule.written:  # or else the club has no calendar yet
        turns_follow(store, schedule, draft)
        effects = club_effects(store, draft, schedule.today)
        told = [effect.text for effect in effects if not effect.subject.startswith("member/")]
    store.save(draft.writes)
    return told

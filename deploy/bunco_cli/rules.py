"""`bunco rules`"""

from typing import TYPE_CHECKING

import click

from bunco_cli.options import parse_rules

if TYPE_CHECKING:
    from bunco_hub.rules import HouseRules


@click.command()
@click.argument("chosen", metavar="[NAME_OR_FILE]", default="oviedo", callback=parse_rules)
def rules(chosen: "HouseRules") -> None:
    """Print house rules as a file to edit.

    Give oviedo (the default) or classic to start from, or your own file to have it checked.
    """
    from bunco_hub.house_rules import write_rules

    click.echo(write_rules(chosen).encode(), nl=False)

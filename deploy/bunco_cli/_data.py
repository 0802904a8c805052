"""The --data option of every command that opens the hub's folder."""

from pathlib import Path

import click
from platformdirs import user_data_path

data_option = click.option(
    "--data",
    type=click.Path(file_okay=False, path_type=Path),
    default=lambda: user_data_path("bunco") / "hub",
    metavar="DIR",
    help="The hub's data folder.  [default: bunco/hub in your user data folder]",
)

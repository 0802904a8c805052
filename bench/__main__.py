"""`make bench`"""

import logging
import subprocess
import sys
import tempfile
from pathlib import Path

import click

from bench import age, cost, latency, load, memory, phones
from bunco_sim import CannotPlay
from bunco_sim.room import allow_open_files

_PARTS = {
    "latency": latency,
    "cost": cost,
    "load": load,
    "memory": memory,
    "age": age,
    "phones": phones,
}
_SCRIPTS = {"reader": ["all"], "watcher": []}  # each in its own process, to keep to one thread


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice([*_PARTS, *_SCRIPTS]))
@click.option(
    "--folder",
    type=click.Path(exists=True, file_okay=False),
    help="Labelled pictures and clips for the reader and watcher. Default: drawn ones.",
)
@click.option("--against", type=click.Path(exists=True), help="A reader to compare speed with.")
@click.option("--quick", is_flag=True, help="Few samples: shows that it runs, and no more.")
def main(parts: tuple[str, ...], folder: str | None, against: str | None, quick: bool) -> None:
    """Measure these parts, or all of them. Use a quiet machine."""
    logging.basicConfig(level=logging.ERROR)
    allow_open_files()
    missed = []
    for part in parts or (*_PARTS, *_SCRIPTS):
        click.echo(f"\n== {part} ==")
        if part in _SCRIPTS:
            _run_script(part, folder, against, quick)
            continue
        with tempfile.TemporaryDirectory(prefix="bunco-bench-") as scratch:
            try:
                for figure in _PARTS[part].measure(Path(scratch), quick):
                    click.echo(figure)
                    missed += [] if figure.met else [figure.name]
            except CannotPlay as error:
                raise click.ClickException(str(error)) from None
    if missed:
        click.echo(f"\nMissed: {'; '.join(missed)}.")


def _run_script(part: str, folder: str | None, against: str | None, quick: bool) -> None:
    command = [sys.executable, str(Path(__file__).with_name(f"{part}.py")), *_SCRIPTS[part]]
    command += ["--clips", "1", "--only", "slow-pi"] if quick and part == "watcher" else []
    command += [folder] if folder else []
    command += ["--against", against] if against else []
    if status := subprocess.run(command).returncode:
        sys.exit(status)


main()

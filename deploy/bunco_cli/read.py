"""`bunco read`: the dice in still pictures."""

import json
from pathlib import Path

import click


@click.command()
@click.argument("images", nargs=-1, required=True, metavar="IMAGE...")
@click.option(
    "--dice", type=click.IntRange(1, 12), default=3, show_default=True, help="How many to expect."
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each picture.")
@click.option(
    "--annotate",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write each picture here, showing its dice and any reason for refusing.",
)
def read(images: tuple[str, ...], dice: int, as_json: bool, folder: Path | None) -> None:
    """Read the dice in pictures taken from above.

    A refusal is an answer and exits 0. A file that cannot be opened exits 1, once the others
    have been read.
    """
    from bunco_vision import annotate, read_dice
    from bunco_vision.files import BadFile, load_picture, save_picture

    failed = False
    taken = {Path(image).absolute() for image in images}
    for image in images:
        try:
            frame = load_picture(Path(image))
        except BadFile as error:
            failed = True
            click.echo(f"{click.format_filename(image)}: {error}", err=True)
            if as_json:
                click.echo(json.dumps({"file": image, "dice": None, "reason": str(error)}))
            continue
        reading = read_dice(frame, dice)
        if as_json:
            click.echo(json.dumps({"file": image, "dice": reading.dice, "reason": reading.reason}))
        else:
            click.echo(f"{click.format_filename(image)}: {reading}")
        if folder:
            path = _unused(folder, Path(image).stem, taken)
            try:
                save_picture(path, annotate(frame, reading))
            except BadFile as error:
                failed = True
                click.echo(f"{click.format_filename(path)}: {error}", err=True)
    if failed:
        raise SystemExit(1)


def _unused(folder: Path, stem: str, taken: set[Path]) -> Path:
    """A name that is neither a picture being read nor one written earlier in this run."""
    path, copy = folder / f"{stem}.read.jpg", 1
    while path.absolute() in taken:
        copy += 1
        path = folder / f"{stem}-{copy}.read.jpg"
    taken.add(path.absolute())
    return path

"""`bunco watch`: the throws in a video."""

import json
from pathlib import Path

import click


@click.command()
@click.argument("video", type=click.Path(path_type=Path))
@click.option(
    "--dice", type=click.IntRange(1, 12), default=3, show_default=True, help="How many are thrown."
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each throw.")
def watch(video: Path, dice: int, as_json: bool) -> None:
    """Read each throw in a video of a tray, as a table would."""
    from bunco_vision import RollWatcher
    from bunco_vision.files import BadFile, video_frames

    watcher, throws = RollWatcher(dice), 0
    try:
        for frame, seconds in video_frames(video):
            if reading := watcher.see(frame, seconds):
                throws += 1
                line = {"dice": reading.dice, "at": round(seconds, 2), "reason": reading.reason}
                words = f"{seconds:7.2f} s  {reading}"
                if reading.side:
                    words += f", from the {reading.side}"
                click.echo(json.dumps({**line, "side": reading.side}) if as_json else words)
    except BadFile as error:
        raise click.ClickException(f"{click.format_filename(video)}: {error}") from None
    if not throws:
        click.echo(
            "No throw was seen. Dice that lie in the tray at the start are no throw.", err=True
        )

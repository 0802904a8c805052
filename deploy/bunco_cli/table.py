"""`bunco table`"""

from pathlib import Path

import click


def _hub_url(ctx: click.Context, param: click.Parameter, value: str | None) -> str | None:
    from bunco_device.pairing import hub_url

    try:
        return None if value is None else hub_url(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


@click.command()
@click.option("--hub", metavar="URL", callback=_hub_url, help="The hub. Default: look for it.")
@click.option(
    "--data",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where this table keeps its rolls, pictures and settings.",
)
@click.option(
    "--camera",
    metavar="pi|INDEX|FILE",
    help="The Pi's camera, a webcam's number, or a video, which starts at the opening bell. "
    "Default: pi, or 0 with --mock-pins.",
)
@click.option("--mock-pins", is_flag=True, help="Draw the signs here, and take keys for buttons.")
@click.option("--record", is_flag=True, help="Save videos for `bunco watch` in DIR/footage.")
def table(
    hub: str | None, data: Path | None, camera: str | None, mock_pins: bool, record: bool
) -> None:
    """Run one table: its camera, signs and buttons."""
    import logging
    import time

    from platformdirs import user_data_path

    from bunco_device import CannotStart
    from bunco_device.service import serve

    logging.basicConfig(level=logging.INFO, format="%(message)s")
    folder = data or user_data_path("bunco") / "table"
    try:
        serve(folder, time.monotonic, hub=hub, camera=camera, mock_pins=mock_pins, record=record)
    except CannotStart as error:
        raise click.ClickException(str(error)) from None

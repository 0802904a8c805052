"""`bunco table`"""

from importlib.util import find_spec
from pathlib import Path

import click

from bunco_cli.options import hub_option, table_data_option


@click.command()
@hub_option
@table_data_option
@click.option(
    "--camera",
    metavar="pi|INDEX|FILE|URL",
    help="The Pi's camera, a webcam's number, a stream's http:// or rtsp:// address, or a video, "
    "which starts at the opening bell. Default: pi, or 0 with --mock-pins or on a laptop.",
)
@click.option(
    "--chair-a",
    type=click.Choice(["left", "top", "right", "bottom"]),
    help="The side of the picture where chair A sits, for a video. A live camera learns it.",
)
@click.option("--mock-pins", is_flag=True, help="Draw the signs here, and take keys for buttons.")
@click.option("--camera-only", is_flag=True, help="Use no pins: a tablet is the signs and buttons.")
@click.option("--record", is_flag=True, help="Save videos for `bunco watch` in DIR/footage.")
def table(
    hub: str | None,
    data: Path,
    camera: str | None,
    chair_a: str | None,
    mock_pins: bool,
    camera_only: bool,
    record: bool,
) -> None:
    """Run one table: its camera, signs and buttons."""
    import logging
    import time

    from bunco_device.service import serve
    from bunco_device.trouble import CannotStart

    if camera_only and mock_pins:
        raise click.UsageError("Choose one of --camera-only and --mock-pins.")
    if mock_pins and not find_spec("termios"):
        raise click.UsageError("--mock-pins needs Linux or macOS. Here, use --camera-only.")
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    try:
        serve(
            data,
            time.monotonic,
            hub=hub,
            camera=camera,
            mock_pins=mock_pins,
            record=record,
            side_of_a=chair_a,
            camera_only=camera_only,
        )
    except CannotStart as error:
        raise click.ClickException(str(error)) from None

"""`bunco try`"""

import sys
from pathlib import Path

import click

from bunco_cli.options import tryout_data_option


@click.command("try")
@click.option(
    "--camera",
    metavar="INDEX|FILE|URL",
    default="0",
    show_default=True,
    help="A webcam's number, a video, a stream's http:// or rtsp:// address, or pi.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=8041,
    show_default=True,
    help="Where the page is served, on this computer only. 0 picks a free one.",
)
@tryout_data_option
def try_(camera: str, port: int, data: Path) -> None:
    """See whether a camera can read your dice, with no other parts."""
    import logging

    from bunco_device.trouble import CannotStart
    from bunco_device.tryout.web import serve

    def ready(url: str) -> None:
        click.echo(f"Ctrl-C ends it. The page is at {url}")
        if sys.stdout.isatty():
            click.launch(url)

    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    try:
        serve(camera, data, port, ready)
    except CannotStart as error:
        raise click.ClickException(str(error)) from None

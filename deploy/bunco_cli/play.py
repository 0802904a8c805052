"""`bunco play`"""

import logging
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bunco_cli.hosting import explained, greet, own_store, until_switched_off
from bunco_cli.options import data_option, host_option, port_option

if TYPE_CHECKING:
    from bunco_hub.hub import Hub
    from bunco_hub.web import Access


@click.command()
@data_option
@host_option
@port_option
@click.option(
    "--https-port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help="For the phones that are cameras. Default: two above --port.",
)
@click.option("--no-browser", is_flag=True, help="Do not open the hostess's page.")
def play(data: Path, host: str, port: int, https_port: int | None, no_browser: bool) -> None:
    """Host a night on this computer, with a phone as each table's camera."""
    from wakepy import keep

    from bunco_hub.hub import Hub
    from bunco_hub.serve import run
    from bunco_hub.web import Access

    if https_port is None:
        https_port = port + 2 if 0 < port < 65534 else 0  # the broker takes the one between
    for told_on_the_pages in ("bunco_device", "wakepy"):
        logging.getLogger(told_on_the_pages).setLevel(logging.ERROR)
    with explained(), suppress(KeyboardInterrupt):
        access = Access(data)
        with own_store(data) as store, keep.presenting(on_fail="pass") as awake:
            if not awake.active:
                click.echo("Cannot keep this computer awake. Set it never to sleep.", err=True)
            run(_serve(Hub(store), access, host, port, https_port, browser=not no_browser))


async def _serve(
    hub: "Hub", access: "Access", host: str, port: int, https_port: int, *, browser: bool
) -> None:
    from bunco_hub.web.core.address import web_address
    from bunco_phones.serve import playing

    async with playing(hub, access, host, port, https_port) as (served, phones):
        greet(hub, access, host, served.port)
        click.echo(f"Phones' cameras use HTTPS, on port {phones.https_port}.", err=True)
        click.echo("Leave this window open, and the lid up. Ctrl-C ends it.", err=True)
        if browser:
            here = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}.get(host, host)
            page = web_address(here, served.port) + access.sign_in_path
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(page,), daemon=True).start()
        await until_switched_off(hub)

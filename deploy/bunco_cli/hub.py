"""`bunco hub`"""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bunco_cli.options import data_option, parse_broker, parse_rules

if TYPE_CHECKING:
    from bunco_hub.hub import Hub
    from bunco_hub.mqtt.link import BrokerLogin
    from bunco_hub.rules import HouseRules
    from bunco_hub.web import Access

_TIMEOUT_S = 600
_TELL_TABLES_S = 5.0  # two heartbeats, so that every table has heard of a shutdown


@click.command()
@data_option
@click.option("--host", metavar="ADDRESS", default="0.0.0.0", help="Default: every network.")
@click.option("--port", type=click.IntRange(0, 65535), default=8021, metavar="N", show_default=True)
@click.option(
    "--broker",
    metavar="HOST:PORT",
    callback=parse_broker,
    help="Join this MQTT broker. Default: start a private Mosquitto.",
)
@click.option(
    "--rules", metavar="NAME_OR_FILE", callback=parse_rules, help="Save these as the club's rules."
)
@click.option("--lid-card", is_flag=True, help="Print the hostess's sign-in card, and stop.")
@click.option("--power-off", is_flag=True, help="Let the hostess switch this machine off.")
def hub(
    data: Path,
    host: str,
    port: int,
    broker: "BrokerLogin | None",
    rules: "HouseRules | None",
    lid_card: bool,
    power_off: bool,
) -> None:
    """Run the hub, which keeps the scores and serves the pages."""
    import logging
    from contextlib import closing, suppress

    from bunco_hub.house_rules import save_club_rules
    from bunco_hub.hub import Hub
    from bunco_hub.serve import CannotServe, run
    from bunco_hub.store import Store, StoreError
    from bunco_hub.web import Access, BadAccessFile, lid_card_text

    logging.basicConfig(level=logging.INFO, format="%(message)s")
    logging.getLogger("uvicorn").setLevel(logging.WARNING)
    try:
        access = Access(data)
        if lid_card:
            click.echo(lid_card_text(access, host, port))
            if not Store.exists_in(data):
                click.echo(f"This card is for a new hub: none has run on {data} yet.", err=True)
            return
        with closing(Store(data, still_working=_still_working)) as store:
            if not store.holds_lock:
                raise click.ClickException(
                    f"Another hub is running on {data}. "
                    "Stop it, or pick another folder with --data."
                )
            if rules:
                save_club_rules(store, rules)
            running = Hub(store)
            with suppress(KeyboardInterrupt):
                run(_serve(running, access, host, port, broker))
    except (BadAccessFile, CannotServe, StoreError) as error:
        raise click.ClickException(str(error)) from None
    if running.shutting_down and power_off:
        from bunco_device import system

        if reason := system.power_off():
            raise click.ClickException(f"Could not switch off: {reason}")


def _still_working() -> None:
    """A repair or an upgrade of many years' nights may outlast systemd's patience."""
    from bunco_device.system import notify

    notify(f"WATCHDOG=1\nEXTEND_TIMEOUT_USEC={_TIMEOUT_S * 10**6}")


async def _serve(
    running: "Hub", access: "Access", host: str, port: int, broker: "BrokerLogin | None"
) -> None:
    import asyncio

    from bunco_hub.serve import serving
    from bunco_hub.web import create_app

    stop, loop = asyncio.Event(), asyncio.get_running_loop()

    def stop_when_told(tables: set[int] | None) -> None:
        if running.shutting_down:
            loop.call_later(_TELL_TABLES_S, stop.set)

    running.watch(stop_when_told)
    async with serving(running, create_app(running, access), host, port, broker) as served:
        _greet(access, host, served.port)
        if "NOTIFY_SOCKET" in os.environ:
            from bunco_device.system import notify

            def feed_watchdog() -> None:
                notify("WATCHDOG=1")
                loop.call_later(2, feed_watchdog)

            notify("READY=1")
            feed_watchdog()
        await stop.wait()


def _greet(access: "Access", host: str, port: int) -> None:
    from bunco_hub.web import lid_card_text
    from bunco_hub.web.core.address import name_for_phones, web_address

    click.echo(f"The board is at {web_address(name_for_phones(host), port)}/", err=True)
    if sys.stdout.isatty():  # anywhere else may be a log, where no secret belongs
        click.echo(lid_card_text(access, host, port))
    else:
        click.echo("For the hostess's PIN and QR code, run this again with --lid-card.", err=True)

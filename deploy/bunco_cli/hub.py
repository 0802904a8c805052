"""`bunco hub`"""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from bunco_cli.hosting import explained, greet, own_store, until_switched_off
from bunco_cli.options import data_option, host_option, parse_broker, parse_rules, port_option

if TYPE_CHECKING:
    from bunco_hub.hub import Hub
    from bunco_hub.mqtt.link import BrokerLogin
    from bunco_hub.rules import HouseRules
    from bunco_hub.web import Access


@click.command()
@data_option
@host_option
@port_option
@click.option(
    "--broker",
    metavar="HOST:PORT",
    callback=parse_broker,
    help="Join this MQTT broker. Default: start a private one.",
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
    from bunco_hub.house_rules import save_club_rules
    from bunco_hub.hub import Hub
    from bunco_hub.serve import run
    from bunco_hub.store import Store
    from bunco_hub.web import Access, lid_card_text

    with explained():
        access = Access(data)
        if lid_card:
            access.save()
            click.echo(lid_card_text(access, host, port))
            if not Store.exists_in(data):
                click.echo(f"This card is for a new hub: none has run on {data} yet.", err=True)
            return
        with own_store(data) as store:
            if rules:
                save_club_rules(store, rules)
            running = Hub(store)
            with suppress(KeyboardInterrupt):
                run(_serve(running, access, host, port, broker))
    if running.shutting_down and power_off:
        from bunco_device import system

        if reason := system.power_off():
            raise click.ClickException(f"Could not switch off: {reason}")


async def _serve(
    running: "Hub", access: "Access", host: str, port: int, broker: "BrokerLogin | None"
) -> None:
    import asyncio

    from bunco_hub.serve import serving
    from bunco_hub.web import create_app

    async with serving(running, create_app(running, access), host, port, broker) as served:
        greet(running, access, host, served.port)
        if "NOTIFY_SOCKET" in os.environ:
            from bunco_device.system import notify

            def feed_watchdog() -> None:
                notify("WATCHDOG=1")
                asyncio.get_running_loop().call_later(2, feed_watchdog)

            notify("READY=1")
            feed_watchdog()
        await until_switched_off(running)

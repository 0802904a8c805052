"""Options that more than one command takes."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from platformdirs import user_data_path

if TYPE_CHECKING:
    from bunco_hub.mqtt.link import BrokerLogin
    from bunco_hub.rules import HouseRules

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def _data_option(whose: str) -> Decorator:
    return click.option(
        "--data",
        type=click.Path(file_okay=False, path_type=Path),
        default=lambda: user_data_path("bunco") / whose,
        metavar="DIR",
        help=f"The {whose}'s data folder. Default: bunco/{whose} in your user data folder.",
    )


def _parse_hub(ctx: click.Context, param: click.Parameter, text: str | None) -> str | None:
    from bunco_device.network.pairing import hub_url

    try:
        return None if text is None else hub_url(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


data_option = _data_option("hub")
table_data_option = _data_option("table")
tryout_data_option = _data_option("tryout")
host_option = click.option(
    "--host", metavar="ADDRESS", default="0.0.0.0", help="Default: every network."
)
port_option = click.option(
    "--port", type=click.IntRange(0, 65535), default=8021, metavar="N", show_default=True
)
hub_option = click.option(
    "--hub", metavar="URL", callback=_parse_hub, help="The hub. Default: look for it."
)


def parse_broker(
    ctx: click.Context, param: click.Parameter, text: str | None
) -> "BrokerLogin | None":
    """HOST:PORT. A login, if the broker wants one, comes from the environment and not from `ps`."""
    if text is None:
        return None
    import os
    from urllib.parse import urlsplit

    from bunco_hub.mqtt.link import BrokerLogin

    try:
        parts = urlsplit("//" + text.removeprefix("mqtt://"))
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or port == 0:
        raise click.BadParameter("give it as HOST:PORT, such as 127.0.0.1:1883")
    login = (os.environ.get(f"BUNCO_BROKER_{part}") for part in ("USERNAME", "PASSWORD"))
    return BrokerLogin(host, port or 1883, *login)


def parse_rules(
    ctx: click.Context, param: click.Parameter, text: str | None
) -> "HouseRules | None":
    from bunco_hub.house_rules import BadRulesFile, load_rules

    try:
        return None if text is None else load_rules(text)
    except BadRulesFile as error:
        raise click.BadParameter(str(error)) from None

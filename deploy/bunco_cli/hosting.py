"""What `bunco hub` and `bunco play` both do round a running hub."""

import logging
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from bunco_hub.hub import Hub
    from bunco_hub.store import Store
    from bunco_hub.web import Access

_TIMEOUT_S = 600
_TELL_TABLES_S = 5.0  # two heartbeats, so that every table has heard of a shutdown


@contextmanager
def explained() -> Iterator[None]:
    """Starts the log, and ends the command with a message where the hub cannot run."""
    from bunco_hub.serve import CannotServe
    from bunco_hub.store import StoreError
    from bunco_hub.web import BadAccessFile

    logging.basicConfig(level=logging.INFO, format="%(message)s")
    logging.getLogger("uvicorn").setLevel(logging.WARNING)
    try:
        yield
    except (BadAccessFile, CannotServe, StoreError) as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def own_store(data: Path) -> Iterator["Store"]:
    from bunco_hub.store import Store

    with closing(Store(data, still_working=_still_working)) as store:
        if store.in_use_elsewhere:
            raise click.ClickException(
                f"Another hub is running on {data}. Stop it, or pick another folder with --data."
            )
        yield store


def _still_working() -> None:
    """A repair or an upgrade of many years' nights may outlast systemd's patience."""
    from bunco_device.system import notify

    notify(f"WATCHDOG=1\nEXTEND_TIMEOUT_USEC={_TIMEOUT_S * 10**6}")


def greet(hub: "Hub", access: "Access", host: str, port: int) -> None:
    from bunco_hub.devices.registry import NO_PIS
    from bunco_hub.web import lid_card_text
    from bunco_hub.web.core.address import name_for_phones, web_address

    click.echo(f"The board is at {web_address(name_for_phones(host), port)}/", err=True)
    if sys.stdout.isatty():  # anywhere else may be a log, where no secret belongs
        click.echo(lid_card_text(access, host, port))
    else:
        command = f'bunco hub --lid-card --data "{access.folder.resolve()}"'
        click.echo(f"For the hostess's PIN and QR code, run `{command}`.", err=True)
    if not hub.devices.takes_pis:
        click.echo(f"Using the built-in broker, which is all that phones need. {NO_PIS}", err=True)


async def until_switched_off(hub: "Hub") -> None:
    import asyncio

    told = asyncio.Event()
    hub.watch(lambda _: told.set() if hub.shutting_down else None)
    await told.wait()
    await asyncio.sleep(_TELL_TABLES_S)

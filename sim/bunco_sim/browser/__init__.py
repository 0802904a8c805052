"""The demo in the browser: virtual tables that play by themselves, or at a visitor's click."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from fastapi import FastAPI

from bunco_hub.mqtt.broker import free_port
from bunco_hub.web import Access, create_app
from bunco_protocol.pairing import HUB_PORT
from bunco_sim.brokers import LOOPBACK
from bunco_sim.browser.party import Party
from bunco_sim.browser.routes import router
from bunco_sim.clocks import FastClock
from bunco_sim.room import Plan, Room, open_room

__all__ = ["show"]

_PORT = HUB_PORT + 10  # not the hub's own, where a real table would come knocking


async def show(plan: Plan, tell: Callable[[str], None]) -> None:
    """Serve the demo until cancelled."""
    clock = FastClock(rate=1)
    parties: list[Party] = []

    def pages(room: Room) -> FastAPI:
        access = Access(room.hub.folder, trust_loopback=True)
        app = create_app(room.hub, access, routers=[router], folder=Path(__file__).parent)
        app.state.party = Party(room, clock)
        parties.append(app.state.party)
        return app

    async with open_room(plan, clock, clock, pages, free_port(LOOPBACK, _PORT)) as room:
        (party,) = parties
        party.new_night()
        tell(f"The demo is at {room.url}/demo")
        tell(f"Seed {plan.seed}, through {room.broker_name}. Ctrl-C ends it.")
        _open_browser(f"{room.url}/demo")
        await party.keep_going()


def _open_browser(url: str) -> None:
    has_screen = {"BROWSER", "DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys()
    if has_screen or sys.platform != "linux":  # or a text browser would take over the terminal
        with suppress(OSError):
            quiet = subprocess.DEVNULL
            command = [sys.executable, "-m", "webbrowser", "-t", url]
            subprocess.Popen(
                command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
            )

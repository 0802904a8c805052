"""What the pages of one running hub share, and how a page reaches it."""

import datetime as dt
from collections import deque
from dataclasses import dataclass, field

from jinja2 import Environment
from starlette.requests import Request

from bunco_hub.dates import date_in
from bunco_hub.hub import Hub
from bunco_hub.nights.changes import Change
from bunco_hub.web.core.access import Access
from bunco_hub.web.core.address import host_name, is_loopback, name_for_phones, web_address
from bunco_hub.web.core.live import Live

TODAY = "bunco_today"  # the cookie in which today.js keeps "date|time zone"


@dataclass
class Site:
    hub: Hub
    access: Access
    templates: Environment
    live: Live
    listens_on: str = "127.0.0.1"
    # The latest change worth an Undo on the page, and when: by table, or None for the hostess.
    offers: dict[int | None, tuple[Change, float]] = field(default_factory=dict)
    went_to: deque[tuple[str, str]] = field(default_factory=lambda: deque(maxlen=100))  # by request
    asking: dict[str, tuple[str, float]] = field(default_factory=dict)  # by player: see scorers.py
    board_drawn_at: float = float("-inf")  # for one that is watching live
    port: int = 0  # of plain HTTP, once it is served


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def hub_of(request: Request) -> Hub:
    return site_of(request).hub


def peer_of(request: Request) -> str:
    return request.client.host if request.client else ""


def today_of(request: Request) -> dt.date:
    """The browser's date. Without script, the hub's own stands in."""
    return date_in(request.cookies.get(TODAY, "").partition("|")[0]) or dt.date.today()


def address_of(request: Request) -> str:
    """The hub's address as a phone should use it, even when asked from the hub's own screen."""
    site, host = site_of(request), request.headers["host"]
    name, server = host_name(host), request.scope.get("server")
    if server and (is_loopback(name) or request.url.scheme == "https"):
        reach = name_for_phones(site.listens_on) if is_loopback(name) else name
        return web_address(reach, site.port or server[1])
    return f"http://{host}"

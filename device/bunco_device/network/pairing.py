"""Finding the hub, and knocking until it names a broker."""

import http.client
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import ip_interface
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from bunco_device.play.sign_text import Pages
from bunco_device.storage.identity import Identity
from bunco_protocol import BadMessage, Knock, Welcome
from bunco_protocol.pairing import HUB_PORT, PAIR_PATH
from bunco_protocol.wire import MAX_BYTES

_TIMEOUT_S = 2.0


class Broker(NamedTuple):
    host: str
    port: int


class Search(NamedTuple):
    """What came of one round of knocks."""

    broker: Broker | None
    pages: Pages  # for the signs
    news: str  # for the log


def hub_url(text: str) -> str:
    """`http://HOST:PORT` from that, or from a bare host. Raises ValueError."""
    with suppress(ValueError):
        url = urlsplit(text if "//" in text else f"//{text}", scheme="http")
        if url.scheme == "http" and url.hostname and " " not in text:
            host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname
            return f"http://{host}:{url.port or HUB_PORT}"
    raise ValueError(f"give the hub's address in the form http://192.168.1.20:{HUB_PORT}")


def likely_hubs(last: str | None) -> list[str]:
    """The last hub, this machine, a hotspot that it has joined, and the hub's name."""
    hosts = ["127.0.0.1", *_hotspots(), "bunco-hub.local"]
    return list(dict.fromkeys(filter(None, [last, *map(hub_url, hosts)])))


def knock(hub: str, identity: Identity) -> Welcome | None:
    """None if no hub answers there. Raises BadMessage if it speaks another version."""
    body = Knock(tray=identity.id, secret=identity.secret).encode()
    try:
        # Not urllib, which would hand the secret to any proxy that the environment names.
        connection = http.client.HTTPConnection(urlsplit(hub).netloc, timeout=_TIMEOUT_S)
        try:
            connection.request("POST", PAIR_PATH, body, {"Content-Type": "application/json"})
            answer = connection.getresponse().read(MAX_BYTES + 1)
        finally:
            connection.close()
    except (OSError, ValueError, http.client.HTTPException):
        return None
    try:
        return Welcome.decode(answer)
    except BadMessage as fault:
        if "protocol version" in str(fault):
            raise
        return None


def search(hubs: Iterable[str], identity: Identity) -> Search:
    """Knock at each hub in turn, until one welcomes us or gives a code."""
    tried, best = [], None
    for hub in hubs:
        tried.append(hub)
        try:
            welcome = knock(hub, identity)
        except BadMessage as fault:
            best = best or Search(None, ("UPDATE",), f"Cannot use the hub at {hub}: {fault}.")
            continue
        if welcome is None:
            continue
        if welcome.status == "paired" and welcome.broker_port:
            identity.welcomed_by(hub)
            host = welcome.broker_host or str(urlsplit(hub).hostname)
            return Search(Broker(host, welcome.broker_port), (), f"Found the hub at {hub}.")
        if welcome.status == "waiting" and welcome.code:
            news = f"Pick the code {welcome.code} on the hostess's page at {hub}."
            return Search(None, (welcome.code,), news)
        if welcome.reason:
            best = best or Search(None, ("REFUSED",), f"The hub at {hub} says: {welcome.reason}")
        news = f'The hub at {hub} does not know this table. Tap "Add table" on the hostess\'s page.'
        best = best or Search(None, ("ADD ME",), news)
    return best or Search(
        None,
        (),
        f"No hub answers at {', '.join(tried)}. Still looking: check that the hub is on and on "
        "this network, or name it with --hub.",
    )


def _hotspots() -> list[str]:
    """Whoever makes a hotspot takes its network's first address."""
    joined = [
        ip_interface(f"{found.address}/{found.netmask}")
        for addresses in psutil.net_if_addrs().values()
        for found in addresses
        if found.family == socket.AF_INET and found.netmask
    ]
    return [
        str(first)
        for ours in joined
        if ours.is_private and not (ours.is_loopback or ours.is_link_local)
        if (first := ours.network.network_address + 1) in ours.network and first != ours.ip
    ]

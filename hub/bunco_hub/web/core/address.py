"""The names by which this hub is known on its network."""

import ipaddress
import socket

import psutil

# Nobody on the internet can own these, so no outside page can point one at the hub.
_HOME_SUFFIXES = (
    ".local",
    ".localhost",
    ".localdomain",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
)


def host_name(header: str) -> str:
    """A Host header without its port or brackets."""
    if header.startswith("["):
        return header[1:].partition("]")[0]
    return header.partition(":")[0].lower().rstrip(".")


def is_home_name(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        plain = name.isascii() and name.replace("-", "").replace("_", "").replace(".", "").isalnum()
        return plain and ("." not in name or name.endswith(_HOME_SUFFIXES))
    return True


def is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return name == "localhost"


def web_address(name: str, port: int) -> str:
    host = f"[{name}]" if ":" in name else name
    return f"http://{host}" if port == 80 else f"http://{host}:{port}"


def lasting_name() -> str:
    """The name that stays the same in every house, whatever number the router gives out."""
    return socket.gethostname().partition(".")[0].lower() + ".local"


def name_for_phones(listens_on: str) -> str:
    """What to put in a QR code for tonight. A number, where there is one: old phones need it."""
    if listens_on not in ("", "0.0.0.0", "::"):
        return listens_on
    return next(iter(_network_numbers()), lasting_name())


def _network_numbers() -> list[str]:
    """Wi-Fi first, where the phones are; then Ethernet. Never a bridge or a tunnel."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        found.address
        for kind in (("wl", "wi"), ("e",))
        for name, addresses in psutil.net_if_addrs().items()
        if name in up and name.lower().startswith(kind)
        for found in addresses
        if found.family == socket.AF_INET and not ipaddress.ip_address(found.address).is_link_local
    ]

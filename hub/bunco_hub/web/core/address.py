"""The names by which this hub is known on its network."""

import ipaddress
import socket
import struct
import sys
from contextlib import suppress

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
_SIOCGIFADDR = 0x8915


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
    numbers = []
    if sys.platform == "linux":
        import fcntl

        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            for _, name in socket.if_nameindex():
                if name.startswith(("e", "w")):  # Ethernet and Wi-Fi, not bridges or tunnels
                    with suppress(OSError):  # it is down
                        found = fcntl.ioctl(probe, _SIOCGIFADDR, struct.pack("256s", name.encode()))
                        numbers.append(socket.inet_ntoa(found[20:24]))
    return numbers

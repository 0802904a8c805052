"""Topic names. Every topic holds one device's id, so a broker can keep each device to its own."""

import re
from enum import StrEnum
from functools import lru_cache

DEVICE_ID = r"^[a-z0-9][a-z0-9-]{0,39}$"
_ROOT = "bunco/v1/tray"


class Channel(StrEnum):
    REPORT = "report"  # device to hub
    VIEW = "view"  # hub to device
    ASK = "ask"  # hub to device: send a picture
    PICTURE = "picture"  # device to hub


def topic(tray: str, channel: Channel) -> str:
    """A device's topic. `tray` is its id, or `+` to subscribe to all of them."""
    return f"{_ROOT}/{tray}/{channel}"


@lru_cache(maxsize=1024)
def split_topic(name: str) -> tuple[str, Channel] | None:
    """The device and channel that a topic names, or None if it is not one of ours."""
    rest, _, channel = name.rpartition("/")
    root, _, device = rest.rpartition("/")
    if root != _ROOT or channel not in Channel.__members__.values():
        return None
    return (device, Channel(channel)) if re.fullmatch(DEVICE_ID, device) else None

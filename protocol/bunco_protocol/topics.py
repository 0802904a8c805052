"""Topic names. Every topic holds one tray's id, so a broker can keep each tray to its own."""

import re
from enum import StrEnum

TRAY_ID = r"^[a-z0-9][a-z0-9-]{0,39}$"
_ROOT = "bunco/v1/tray"


class Channel(StrEnum):
    REPORT = "report"  # tray to hub
    VIEW = "view"  # hub to tray
    ASK = "ask"  # hub to tray: send a picture
    PICTURE = "picture"  # tray to hub


def topic(tray: str, channel: Channel) -> str:
    """A tray's topic. Pass `+` as the tray to subscribe to all of them."""
    return f"{_ROOT}/{tray}/{channel}"


def split_topic(name: str) -> tuple[str, Channel] | None:
    """The tray and channel that a topic names, or None if it is not one of ours."""
    rest, _, channel = name.rpartition("/")
    root, _, tray = rest.rpartition("/")
    if root != _ROOT or channel not in Channel.__members__.values():
        return None
    return (tray, Channel(channel)) if re.fullmatch(TRAY_ID, tray) else None

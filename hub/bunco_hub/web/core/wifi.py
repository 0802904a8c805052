"""The kit's own Wi-Fi network, if the installer set one up."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError
from segno.helpers import make_wifi_data

_SMALLEST_PARTY = 8


class Wifi(BaseModel):
    version: Literal[1, 2]
    ssid: str = Field(min_length=1, max_length=32)
    password: str = Field(max_length=64, repr=False)
    places: int | None = None  # how many clients the hub's hotspot takes; a router has no limit

    def has_room_for_guests(self, players: int, devices: int) -> bool:
        """Whether every player can join, and still leave a place for a table that is replugged.

        The party is taken to fill its tables, since the first to arrive see the board too.
        """
        phones = max(players, 4 * devices, _SMALLEST_PARTY)
        tablets_and_tv = devices + 1
        return self.places is None or phones + devices + tablets_and_tv <= self.places

    @property
    def code(self) -> str:
        """What a phone's camera takes as an offer to join."""
        password = self.password or None
        return str(make_wifi_data(self.ssid, password, "WPA" if password else None))


def read_wifi(folder: Path) -> Wifi | None:
    try:
        return Wifi.model_validate_json((folder / "wifi.json").read_bytes())
    except (OSError, ValidationError):
        return None

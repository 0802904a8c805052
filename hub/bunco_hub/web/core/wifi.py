"""The kit's own Wi-Fi network, if the installer set one up."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, Field, ValidationError
from segno.helpers import make_wifi_data


class Wifi(BaseModel):
    version: Literal[1]
    ssid: str = Field(min_length=1, max_length=32)
    password: str = Field(max_length=64, repr=False)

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

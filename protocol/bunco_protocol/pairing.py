"""How a device finds its broker: it POSTs a Knock, as JSON, to the hub until it is welcomed."""

from typing import Annotated, Literal

from pydantic import Field

from bunco_protocol.topics import DEVICE_ID
from bunco_protocol.wire import Message

PAIR_PATH = "/pair"
HUB_PORT = 8021


class Knock(Message):
    tray: Annotated[str, Field(pattern=DEVICE_ID)]
    # Made by the device and kept. Once paired, the id and the secret are its MQTT login.
    secret: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$", repr=False)]


class Welcome(Message):
    # closed: the hostess has not tapped "Add table". waiting: show the code until she picks it.
    status: Literal["closed", "waiting", "paired"]
    code: str | None = None
    reason: Annotated[str, Field(pattern=r"^[ -~]{1,200}$")] | None = None  # closed for good
    broker_host: str | None = None  # None: the host that answered this knock
    broker_port: int | None = None

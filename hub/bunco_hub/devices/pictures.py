"""Fetching a picture from the device that keeps it."""

import asyncio
import secrets
from base64 import b64decode
from collections.abc import Callable

from bunco_protocol import Ask, BadMessage, Channel, Picture, topic

WAIT_S = 3.0


class PictureRequests:
    def __init__(self, send: Callable[[str, bytes], None]) -> None:
        self._send = send
        self._asked: dict[tuple[str, str], asyncio.Future[bytes | None]] = {}

    async def fetch(self, device: str, picture: str | None = None) -> bytes | None:
        """A roll's JPEG, or with no name what the camera sees now. None if none comes."""
        ask = Ask(request=secrets.token_hex(8), picture=picture)
        answer: asyncio.Future[bytes | None] = asyncio.get_running_loop().create_future()
        self._asked[device, ask.request] = answer
        try:
            self._send(topic(device, Channel.ASK), ask.encode())
            return await asyncio.wait_for(answer, WAIT_S)
        except TimeoutError:
            return None
        finally:
            del self._asked[device, ask.request]

    def receive(self, device: str, payload: bytes) -> bool:
        """Whether anyone had asked for this."""
        picture = Picture.decode(payload)
        try:
            jpeg = b64decode(picture.jpeg or "", validate=True)
        except ValueError:
            raise BadMessage("jpeg: not base64") from None
        answer = self._asked.get((device, picture.request))
        if answer is None or answer.done():
            return False
        answer.set_result(jpeg if jpeg.startswith(b"\xff\xd8") else None)
        return True

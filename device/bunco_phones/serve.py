"""Running a hub with phone tables: its pages on HTTP and HTTPS, and a thread for each table."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

import cv2
from fastapi import FastAPI

from bunco_device.network.pairing import Broker
from bunco_hub.hub import Hub
from bunco_hub.serve import Serving, listen, serving, serving_pages
from bunco_hub.web import Access, create_app
from bunco_hub.web.core.address import name_for_phones
from bunco_phones import clips, pages
from bunco_phones.certificate import lasting_certificate
from bunco_phones.frames import Frames
from bunco_phones.tables import MOST_PHONES, PhoneTables

_RETRY_S = 1.0
_NO_CAMERAS = "No phone can be a camera until a certificate can be saved in %s: %s."
log = logging.getLogger(__name__)


def create_play_app(hub: Hub, access: Access, phones: PhoneTables) -> FastAPI:
    routers = [pages.router, clips.router]
    app = create_app(hub, access, routers=routers, folder=Path(__file__).parent)
    app.add_middleware(Frames, phones=phones)
    app.state.phones = phones
    app.state.site.templates.globals.update(
        phones=phones,
        most_phones=MOST_PHONES,
        table_codes=lambda: pages.table_codes(app.state.site),
        clip_count=lambda: len(clips.saved(hub)),
    )
    return app


@asynccontextmanager
async def playing(
    hub: Hub, access: Access, host: str, port: int, https_port: int
) -> AsyncIterator[tuple[Serving, PhoneTables]]:
    """Serve until the block ends. Port 0 takes a free one."""
    cv2.setNumThreads(1)  # each table has a thread already
    phones = PhoneTables(hub)
    app = create_play_app(hub, access, phones)
    with listen(host, https_port, "--https-port") as listener:
        phones.https_port = listener.getsockname()[1]
        async with serving(hub, app, host, port) as served:
            tables = asyncio.create_task(phones.run(Broker(*served.broker[:2])))
            https = asyncio.create_task(_serve_https(app, host, listener, hub.folder))
            try:
                yield served, phones
            finally:
                for task in (tables, https):
                    task.cancel()
                    await asyncio.wait([task])


async def _serve_https(app: FastAPI, host: str, listener: socket.socket, folder: Path) -> None:
    """On a full disk the hub's pages must still open, so only this waits for room."""
    for attempt in count():
        try:
            certificate = lasting_certificate(folder, name_for_phones(host))
            break
        except OSError as error:
            if not attempt:
                log.warning(_NO_CAMERAS, folder, error.strerror)
            await asyncio.sleep(_RETRY_S)
    async with serving_pages(app, host, listener, certificate):
        await asyncio.Future()

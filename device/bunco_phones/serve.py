"""Running a hub with phone tables: its pages on HTTP and HTTPS, and a thread for each table."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import cv2

from bunco_hub.hub import Hub
from bunco_hub.serve import CannotServe, Serving, listen, serving, serving_pages
from bunco_hub.web import Access, create_app
from bunco_hub.web.core.address import name_for_phones
from bunco_phones.certificate import lasting_certificate


@asynccontextmanager
async def playing(
    hub: Hub, access: Access, host: str, port: int, https_port: int
) -> AsyncIterator[tuple[Serving, int]]:
    """Serve until the block ends. Port 0 takes a free one."""
    cv2.setNumThreads(1)  # each table has a thread already
    try:
        certificate = lasting_certificate(hub.folder, name_for_phones(host))
    except OSError as error:
        raise CannotServe(
            f"Cannot keep a certificate in {hub.folder}: {error.strerror}. Make room there."
        ) from None
    app = create_app(hub, access)
    with listen(host, https_port, "--https-port") as listener:
        async with (
            serving(hub, app, host, port) as served,
            serving_pages(app, host, listener, certificate),
        ):
            yield served, listener.getsockname()[1]

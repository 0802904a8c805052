"""uvicorn, set up for the hub."""

import asyncio
import gc
import socket
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from bunco_hub.web.core.context import Site


class WebServer(uvicorn.Server):
    """Run it with `await server.serve()`, and stop it with `should_exit`."""

    def __init__(self, app: FastAPI, host: str, port: int, certificate: Path | None = None) -> None:
        self._site: Site = app.state.site
        if certificate is None:
            self._site.listens_on, self._site.port = host, port
        super().__init__(
            uvicorn.Config(
                app,
                host=host,
                port=port,
                ssl_certfile=certificate,
                access_log=False,  # the sign-in key and the tables' tokens are in paths
                proxy_headers=False,  # nobody may claim to be on the hub's own machine
                server_header=False,
                log_config=None,
                log_level="warning",
                ws="none",
                lifespan="off",
                timeout_keep_alive=30,
                timeout_graceful_shutdown=2,
            )
        )

    @contextmanager
    def capture_signals(self) -> Generator[None]:
        yield  # they belong to whoever runs the loop, who has more to stop than the pages

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        for listener in sockets or ():  # asyncio does this only for sockets of its own making
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await super().startup(sockets)
        if not self.config.is_ssl:  # HTTPS is only ever a second server, with the same templates
            self._warming = asyncio.create_task(self._compile_templates())

    async def _compile_templates(self) -> None:
        """Left to a page's first visit, this would hold up the dice. Start-up cannot spare it."""
        templates = self._site.templates
        for name in templates.list_templates(["html"]):
            if not self.should_exit:
                await asyncio.to_thread(templates.get_template, name)
        gc.freeze()  # they are here to stay, and would lengthen every full collection

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.live.hang_up()  # live pages never finish by themselves
        if self.config.is_ssl:  # a polite close waits for an answer, which no sleeping phone gives
            for connection in list(self.server_state.connections):
                connection.transport.abort()
        await super().shutdown(sockets)

"""The page's routes, and serving them on loopback."""

import socket
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any

import uvicorn
from fastapi import APIRouter, Body, Depends, FastAPI, Header, HTTPException, Response
from fastapi.middleware.trustedhost import TrustedHostMiddleware
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import Field

from bunco_device.trouble import CannotStart
from bunco_device.tryout.clips import LABELS, NotSaved
from bunco_device.tryout.feed import CameraFeed
from bunco_device.tryout.session import Tryout
from bunco_hardware import Fault, open_camera
from bunco_hardware.camera import is_video

_LOOPBACK = "127.0.0.1"
_Face = Annotated[int, Field(ge=1, le=6)]


def _from_our_page(sec_fetch_site: Annotated[str, Header()] = "none") -> None:
    """Any site that she has open can send requests to loopback, and this is a camera."""
    if sec_fetch_site not in ("same-origin", "none"):
        raise HTTPException(403, "Only the page of bunco try may ask for this.")


def create_app(tryout: Tryout, play: Callable[[], None]) -> FastAPI:
    routes = APIRouter(dependencies=[Depends(_from_our_page)])
    play_once = cache(play)  # a video waits until somebody is looking

    @routes.get("/state")
    def state() -> dict[str, Any]:
        play_once()
        return tryout.state()

    @routes.get("/picture")
    def picture() -> Response:
        jpeg = tryout.jpeg
        return Response(jpeg, 200 if jpeg else 204, {"Cache-Control": "no-store"}, "image/jpeg")

    @routes.post("/again")
    def again() -> None:
        tryout.start_again()
        play()

    @routes.post("/missed")
    def missed() -> dict[str, int]:
        return {"number": tryout.missed()}

    @routes.post("/wrong/{number}")
    def wrong(
        number: int, dice: Annotated[tuple[_Face, _Face, _Face] | None, Body(embed=True)] = None
    ) -> dict[str, str]:
        clip = tryout.correct(number, dice)
        return {"clip": str(clip), "labels": LABELS}

    app = FastAPI(openapi_url=None)
    app.include_router(routes)
    app.mount("/static", StaticFiles(packages=[("bunco_protocol", "static")]))
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True))
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[_LOOPBACK, "localhost"])
    app.add_exception_handler(NotSaved, lambda _, why: JSONResponse({"detail": str(why)}, 409))
    return app


def serve(source: str, folder: Path, port: int, on_ready: Callable[[str], None]) -> None:
    """Run until a signal. `on_ready` gets the page's address."""
    if source.isdecimal():  # macOS asks her permission for a webcam only from the main thread
        with suppress(Fault):
            open_camera(source).close()
    try:
        if is_video(source):  # any other camera may yet be plugged in, and the page says so
            open_camera(source).close()
        listener = socket.create_server((_LOOPBACK, port))
    except Fault as fault:
        raise CannotStart(str(fault)) from None
    except OSError as error:
        raise CannotStart(
            f"Port {port} cannot be used ({error.strerror}). Choose another with --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    tryout = Tryout(folder.absolute())
    feed = CameraFeed(source, tryout)
    app = create_app(tryout, feed.play)
    config = uvicorn.Config(app, log_config=None, log_level="warning", ws="none", lifespan="off")
    feed.start()
    try:
        with suppress(KeyboardInterrupt):
            on_ready(f"http://{_LOOPBACK}:{listener.getsockname()[1]}/")
            uvicorn.Server(config).run([listener])
    finally:
        feed.stop()

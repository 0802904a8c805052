"""What every request passes before it reaches a page: name, rate, origin, role and size.

A path is the hostess's unless it is listed here, so a new page is closed to guests by default.
"""

from collections.abc import Callable
from urllib.parse import quote, urlsplit

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bunco_hub.web.core.access import Access, same
from bunco_hub.web.core.address import host_name, is_home_name, is_loopback
from bunco_hub.web.core.context import peer_of
from bunco_hub.web.core.responses import done, sorry
from bunco_protocol.pairing import PAIR_PATH

COOKIE = "bunco_hostess"
# By a path's first part. A table's page checks its own token.
OPEN_TO_GUESTS = frozenset({"", "favicon.ico", "pair", "player", "sign-in", "static", "table"})

GUEST_BYTES = 8 * 1024
HOSTESS_BYTES = 1024 * 1024
UPLOAD_BYTES = 1024 * 1024 * 1024  # a backup of about sixty years of monthly nights
REQUESTS_PER_S = 100
BURST = 500

_HEADERS = {
    b"content-security-policy": b"default-src 'self'; img-src 'self' data: blob:; "
    b"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",
    b"cache-control": b"no-store",
}


class Allowance:
    """A bucket of requests for each address, refilled at a steady rate."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._full_at: dict[str, float] = {}

    def take(self, peer: str) -> bool:
        now = self._clock()
        if len(self._full_at) > 4096:
            self._full_at = {who: at for who, at in self._full_at.items() if at > now}
        full_at = max(self._full_at.get(peer, now), now)
        if full_at - now >= BURST / REQUESTS_PER_S:
            return False
        self._full_at[peer] = full_at + 1 / REQUESTS_PER_S
        return True


class Gate:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access
        self._allowance = Allowance(access.clock)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = {name for name, _ in message["headers"]}
                extra = [header for header in _HEADERS.items() if header[0] not in given]
                message = {**message, "headers": [*message["headers"], *extra]}
            await send(message)

        answer = self._refusal(Request(scope)) or self._app
        return await answer(scope, receive, send_with_headers)

    def _refusal(self, request: Request) -> Response | None:
        peer, path = peer_of(request), request.scope["path"]
        if not is_home_name(host_name(request.headers.get("host", ""))):
            return PlainTextResponse("Open the hub by the address on its lid card.", 400)

        hostess = request.state.hostess = same(
            request.cookies.get(COOKIE, ""), self._access.cookie
        ) or (self._access.trust_loopback and is_loopback(peer))
        if not hostess and not self._allowance.take(peer):
            return PlainTextResponse("Too many requests. Wait a moment.", 429, {"retry-after": "5"})

        looking = request.method in ("GET", "HEAD")
        if not looking and not _from_our_page(request):
            return sorry(request, 403, "That did not come from one of the hub's own pages.")
        if not hostess and path.removeprefix("/").partition("/")[0] not in OPEN_TO_GUESTS:
            if not looking:
                return sorry(request, 403, "Only the hostess can do that. Sign in first.")
            query = request.scope["query_string"].decode(errors="replace")
            return done(request, "/sign-in?next=" + quote(f"{path}?{query}" if query else path))
        return _too_big(request, hostess)


def _from_our_page(request: Request) -> bool:
    source = request.headers.get("origin") or request.headers.get("referer")
    if source is None:
        return bool(request.scope["path"] == PAIR_PATH)  # a device is not a browser
    try:
        return urlsplit(source).netloc.lower() == request.headers["host"].lower()
    except ValueError:
        return False


def _too_big(request: Request, hostess: bool) -> Response | None:
    length = request.headers.get("content-length", "0")
    if "transfer-encoding" in request.headers or not length.isdecimal():
        return sorry(request, 411, "A request must state its length.")
    upload = request.headers.get("content-type", "").startswith("multipart/form-data")
    limit = GUEST_BYTES if not hostess else UPLOAD_BYTES if upload else HOSTESS_BYTES
    if int(length) > limit:
        size = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} KB"
        return sorry(request, 413, f"That is too big for the hub, which takes up to {size}.")
    return None

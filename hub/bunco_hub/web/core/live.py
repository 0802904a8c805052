"""Live pages, by server-sent events.

Play only ever marks a feed as stale. One painter task draws stale feeds later, one at a time and
resting between them, and each drawing is shared by all who look at that page. A viewer is sent the
newest drawing when it is ready for one, so a slow phone skips some and queues none.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import partial

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

log = logging.getLogger(__name__)

BEAT_S = 4.0  # the script gives the hub up for lost after a few silent beats
SETTLE_S = 0.03  # lets the devices hear first, and gathers changes that come together
GAP_S = 0.25  # the least time between two drawings of one feed, but for a table's, which beeps
FEED_SHARE = 0.03  # of one core, for one feed and all its viewers
PAINTER_SHARE = 0.25  # of one core, while many feeds are stale at once
SEND_S = 0.0001  # about what it costs to send a drawing to one viewer
MAX_STREAMS = 700
MAX_STREAMS_EACH = 250  # for one address
# A browser opens six connections to a host at most. Its further tabs poll, to leave two free.
MAX_STREAMS_A_BROWSER = 4

_BEAT = b"event: beat\ndata:\n\n"
_POLL = b"event: poll\ndata:\n\n"
_GONE = b"event: gone\ndata:\n\n"


@dataclass(eq=False)
class Feed:
    """One page as one role sees it."""

    key: Hashable
    draw: Callable[[], str]
    table: Callable[[], int | None] | None = None  # whose play it shows; None for every table's
    every_s: float | None = None
    path: str = ""
    message: bytes = b""
    follows: int | None = None
    not_before: float = 0.0
    timer: asyncio.TimerHandle | None = None
    viewers: set[asyncio.Event] = field(default_factory=set)

    @property
    def at_a_table(self) -> bool:
        return self.path.startswith("/table/")


class Live:
    def __init__(self) -> None:
        self._feeds: dict[Hashable, Feed] = {}
        self._following_all: set[Feed] = set()
        self._following: dict[int | None, set[Feed]] = {}
        self._stale: dict[Feed, None] = {}  # in the order they went stale
        self._painter: asyncio.Task[None] | None = None
        self._streams: Counter[tuple[str, str]] = Counter()

    def changed(self, tables: Iterable[int] | None) -> None:
        """Something happened at these tables, or (None) to the whole room."""
        if tables is None:
            self._mark(self._feeds.values())
            return
        self._mark(self._following_all)
        for table in tables:
            self._mark(self._following.get(table, ()))

    def changed_for_hostess(self) -> None:
        """Something changed outside the night, such as the roster."""
        self._mark(self._following_all)

    def screens(self, table: int) -> int:
        """How many are showing one of this table's own pages now."""
        feeds = self._following.get(table, ())
        return sum(len(feed.viewers) for feed in feeds if feed.at_a_table)

    def hang_up(self) -> None:
        """End every stream. The pages come back by themselves, if they still may."""
        for feed in list(self._feeds.values()):
            self._drop(feed)

    async def stream(self, wanted: Feed, peer: str, browser: str, send: Send) -> None:
        feed = self._feeds.setdefault(wanted.key, wanted)
        limits = {("all", ""): MAX_STREAMS, ("peer", peer): MAX_STREAMS_EACH}
        if browser:
            limits["browser", browser] = MAX_STREAMS_A_BROWSER
        crowded = any(self._streams[name] >= limit for name, limit in limits.items())
        wake = asyncio.Event()
        feed.viewers.add(wake)
        self._streams.update(limits.keys())
        try:
            if feed is wanted or feed in self._stale:
                self._paint(feed)
            sent = b""
            while True:
                wake.clear()
                message, sent = _BEAT if feed.message is sent else feed.message, feed.message
                await _write(send, message + _POLL if crowded else message)
                if crowded or self._feeds.get(feed.key) is not feed:
                    return
                beat = asyncio.get_running_loop().call_later(BEAT_S, wake.set)
                await wake.wait()
                beat.cancel()
        finally:
            self._streams -= Counter(limits.keys())
            feed.viewers.discard(wake)
            if not feed.viewers:
                self._drop(feed)

    def _mark(self, feeds: Iterable[Feed]) -> None:
        for feed in feeds:
            self._stale[feed] = None
        if self._stale and self._painter is None:
            self._painter = asyncio.get_running_loop().create_task(self._paint_stale())

    async def _paint_stale(self) -> None:
        try:
            while self._stale:
                await asyncio.sleep(SETTLE_S)
                for feed in list(self._stale):
                    if feed in self._stale and feed.not_before <= time.monotonic():
                        await asyncio.sleep(self._paint(feed) * (1 / PAINTER_SHARE - 1))
        finally:
            self._painter = None

    def _paint(self, feed: Feed) -> float:
        """Draw a feed, wake its viewers if it looks different, and say how long that took."""
        self._stale.pop(feed, None)
        began = time.thread_time()
        try:
            lines = feed.draw().replace("\r", "\n").replace("\n", "\ndata:")
            message = f"data:{lines}\n\n".encode(errors="replace")
            self._follow(feed)
        except Exception as error:
            if not isinstance(error, HTTPException):
                log.exception("A live page could not be drawn")
            feed.message = _GONE
            self._drop(feed)
            return 0.0
        if message != feed.message:
            feed.message = message
            for viewer in feed.viewers:
                viewer.set()
        took = time.thread_time() - began
        cost = took + SEND_S * len(feed.viewers)
        gap_s = 0 if feed.at_a_table else GAP_S
        feed.not_before = time.monotonic() + min(max(gap_s, cost / FEED_SHARE), BEAT_S)
        if feed.every_s:
            if feed.timer:
                feed.timer.cancel()
            feed.timer = asyncio.get_running_loop().call_later(feed.every_s, self._mark, [feed])
        return took

    def _follow(self, feed: Feed) -> None:
        if feed.table is None:
            self._following_all.add(feed)
            return
        self._following.get(feed.follows, set()).discard(feed)
        feed.follows = feed.table()
        self._following.setdefault(feed.follows, set()).add(feed)

    def _drop(self, feed: Feed) -> None:
        if self._feeds.get(feed.key) is feed:
            del self._feeds[feed.key]
        self._following_all.discard(feed)
        self._following.get(feed.follows, set()).discard(feed)
        self._stale.pop(feed, None)
        if feed.timer:
            feed.timer.cancel()
        for viewer in feed.viewers:
            viewer.set()


class EventSource(Response):
    """The answer to a page that asks to be kept up to date."""

    def __init__(self, live: Live, feed: Feed, peer: str, browser: str) -> None:
        super().__init__()
        self.raw_headers = [(b"content-type", b"text/event-stream; charset=utf-8")]
        self._run = partial(live.stream, feed, peer, browser)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        tasks = [asyncio.create_task(job) for job in (self._run(send), _until_closed(receive))]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        await send({"type": "http.response.body"})


async def _write(send: Send, body: bytes) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": True})


async def _until_closed(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass

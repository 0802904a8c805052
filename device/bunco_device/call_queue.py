"""How other threads reach the one that owns the table: they leave it a call, and wake it."""

import selectors
import socket
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import ParamSpec

_P = ParamSpec("_P")
# select() fails beyond 1024 files, which 100 tables come close to, but it is all that Windows has.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class CallQueue:
    def __init__(self) -> None:
        self._calls: deque[Callable[[], object]] = deque()
        self._alarm, self._cord = socket.socketpair()
        self._cord.setblocking(False)

    def hold(self, call: Callable[_P, object], *args: _P.args, **kwargs: _P.kwargs) -> None:
        """Leave a call that can wait until the owner next wakes."""
        self._calls.append(partial(call, *args, **kwargs))

    def post(self, call: Callable[_P, object], *args: _P.args, **kwargs: _P.kwargs) -> None:
        self.hold(call, *args, **kwargs)
        self.wake()

    def wake(self) -> None:
        with suppress(OSError):  # already full of wake-ups, or closed
            self._cord.send(b"!")

    def sleep(self, seconds: float, link: socket.socket | None, *, to_write: bool) -> bool:
        """Until woken, or the link is ready. Returns whether the link has something to read."""
        selector = _Selector()
        selector.register(self._alarm, selectors.EVENT_READ)
        if link:
            selector.register(link, selectors.EVENT_READ | (to_write and selectors.EVENT_WRITE))
        ready = selector.select(seconds)
        readable = [key.fileobj for key, events in ready if events & selectors.EVENT_READ]
        if self._alarm in readable:
            self._alarm.recv(4096)
        return link in readable

    def take(self) -> Iterator[Callable[[], object]]:
        for _ in range(len(self._calls)):
            yield self._calls.popleft()

    def close(self) -> None:
        self._cord.close()
        self._alarm.close()

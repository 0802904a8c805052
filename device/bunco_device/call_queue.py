"""How other threads reach the one that owns the table: they leave it a call, and wake it."""

import select
import socket
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import ParamSpec

_P = ParamSpec("_P")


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
        poll = select.poll()  # select() fails beyond 1024 files, which 100 tables come close to
        poll.register(self._alarm, select.POLLIN)
        if link:
            poll.register(link, select.POLLIN | (select.POLLOUT if to_write else 0))
        ready = dict(poll.poll(seconds * 1000))
        if ready.pop(self._alarm.fileno(), None):
            self._alarm.recv(4096)
        return any(events & ~select.POLLOUT for events in ready.values())

    def take(self) -> Iterator[Callable[[], object]]:
        for _ in range(len(self._calls)):
            yield self._calls.popleft()

    def close(self) -> None:
        self._cord.close()
        self._alarm.close()

"""Camera libraries can block for ever. These calls give up instead."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

log = logging.getLogger(__name__)

FRAME_S = 2.0
OPEN_S = 15.0
CLOSE_S = 3.0

_Result = TypeVar("_Result")


def within(seconds: float, call: Callable[[], _Result]) -> _Result:
    """The call's result, or TimeoutError. A hung call is left behind, and cannot block exit."""
    outcome: Future[_Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, name="camera call", daemon=True).start()
    return outcome.result(seconds)


def close_quietly(close: Callable[[], object]) -> None:
    try:
        within(CLOSE_S, close)
    except Exception as error:
        log.warning("The camera did not close cleanly: %r", error)

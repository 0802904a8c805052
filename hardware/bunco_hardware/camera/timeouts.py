"""Camera libraries can block for ever. These calls give up instead."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import Any, TypeVar

log = logging.getLogger(__name__)

FRAME_S = 2.0
OPEN_S = 15.0
CLOSE_S = 3.0

_Result = TypeVar("_Result")
_left_behind: set[Future[Any]] = set()


def within(
    seconds: float, call: Callable[[], _Result], if_late: Callable[[], None] | None = None
) -> _Result:
    """The call's result, or TimeoutError. A hung call is left behind, and cannot block exit.

    If it does return in the end, `if_late` tidies up after it.
    """
    outcome: Future[_Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, name="camera call", daemon=True).start()
    if not wait([outcome], seconds).done:
        _left_behind.add(outcome)
        outcome.add_done_callback(_left_behind.discard)
        if if_late:
            outcome.add_done_callback(lambda _: if_late())
        raise TimeoutError(f"no answer in {seconds:g} s")
    return outcome.result()


def any_hung() -> bool:
    return bool(_left_behind)


def close_quietly(close: Callable[[], object]) -> None:
    try:
        within(CLOSE_S, close)
    except Exception as error:
        log.warning("The camera did not close cleanly: %r", error)

"""What all of the hostess's pages need: the night in hand, and its rounds and date in words."""

from collections.abc import Callable
from typing import Any

from fastapi import HTTPException, Request, Response

from bunco_hub.phrases import listed
from bunco_hub.rules import Night
from bunco_hub.web.club.context import date_in
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form
from bunco_hub.web.core.responses import HOME, done, live_page


def night_page(
    request: Request,
    name: str,
    context: Callable[[Night], dict[str, Any]],
    form: Form | None = None,
    *,
    rolls: bool = True,
) -> Response:
    """A live page about tonight. Without `rolls`, play at the other tables does not redraw it."""
    if hub_of(request).night is None:
        return done(request, HOME)

    def draw() -> dict[str, Any]:
        if (night := hub_of(request).night) is None:  # a restored backup may hold none
            raise HTTPException(404, "Start a night first.")
        return {"night": night, **context(night)}

    table = None if rolls else lambda: None
    return live_page(request, f"hostess/{name}.html", draw, form, table=table)


def spoken_date(date: str) -> str:
    day = date_in(date)
    return f"{day:%A, %B} {day.day}, {day.year}" if day else "Undated night"


def a_few(names: list[str]) -> str:
    return listed(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"])

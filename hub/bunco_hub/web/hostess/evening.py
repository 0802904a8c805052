"""What all of the hostess's pages need: the night in hand, and its date in words."""

from collections.abc import Callable
from typing import Any

from fastapi import Request, Response

from bunco_hub.dates import date_in, full_day
from bunco_hub.rules import Night
from bunco_hub.web.core.acting import night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form
from bunco_hub.web.core.responses import HOME, done, live_page, no_table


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
        night = night_of(request)  # a restored backup may hold none
        return {"night": night, **context(night)}

    table = None if rolls else no_table
    return live_page(request, f"hostess/{name}.html", draw, form, table=table)


def spoken_date(date: str) -> str:
    day = date_in(date)
    return f"{day:%A}, {full_day(day)}" if day else "Undated night"

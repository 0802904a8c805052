"""The buttons that are one event each. Its row names the address, and the form holds its fields."""

from typing import get_type_hints

from fastapi import APIRouter, Request, Response

from bunco_hub.rules import Event
from bunco_hub.rules.kinds import ROWS
from bunco_hub.web.core.acting import act
from bunco_hub.web.core.forms import ANY, Form, read_form
from bunco_hub.web.core.responses import HOME, done

router = APIRouter(prefix=HOME)


def _read(form: Form, name: str, type_: type) -> object:
    if type_ is int:
        return form.number(name, 0, ANY)
    return form.ticked(name) if type_ is bool else form.text(name)


def _add(path: str, kind: type[Event]) -> None:
    @router.post(f"/{path}")
    async def tap(request: Request) -> Response:
        form = await read_form(request)
        event = kind(**{name: _read(form, name, t) for name, t in get_type_hints(kind).items()})
        form.insist()
        act(request, form, event)
        return done(request)


for kind, row in ROWS.items():
    if row.button:
        _add(row.button, kind)

"""The night that a page shows, and the one way in which the hostess changes it."""

from urllib.parse import unquote

from starlette.exceptions import HTTPException
from starlette.requests import Request

from bunco_hub.rules import Event, Night, Refused
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form

# Volunteers share the hostess's sign-in, so a browser may keep a name to sign its changes with.
SIGNATURE = "bunco_signature"
LONGEST_SIGNATURE = 40
# A page about every player is costly to draw. One that follows this table is woken by no roll.
NO_TABLE = -1


def night_of(request: Request) -> Night:
    night = hub_of(request).night
    if night is None:
        why = "Start a night first."
        raise HTTPException(404, why) if request.method == "GET" else Refused(why)
    return night


def signature(request: Request) -> str:
    return unquote(request.cookies.get(SIGNATURE, ""))[:LONGEST_SIGNATURE]


def act(request: Request, form: Form, *events: Event) -> None:
    """Log all of these events or none, signed, and once however often the form is sent."""
    hub, name = hub_of(request), signature(request)
    if form.typed("night") not in ("", hub.night_id):  # a program's own post may name none
        raise Refused("That page was for another night. Look again first.")
    hub.act(*events, by=f"hostess: {name}" if name else "hostess", request=form.request)

"""The night that a page shows, and the one way in which a person changes it."""

import zlib
from collections.abc import Sequence
from urllib.parse import unquote

from starlette.exceptions import HTTPException
from starlette.requests import Request

from bunco_hub.rules import Event, Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.effects import Effect, effects, side_effects
from bunco_hub.web.core.forms import Form

# Volunteers share the hostess's sign-in, so a browser may keep a name to sign its changes with.
SIGNATURE = "bunco_signature"
LONGEST_SIGNATURE = 40
# A page about every player is costly to draw. One that follows this table is woken by no roll.
NO_TABLE = -1
# Play itself, and what changes no card, chair or cent. Nights are not compared for these.
_PLAY = (
    *(ev.Rolled, ev.BellHeard, ev.TurnClaimed, ev.Rang, ev.WinnersOnly),
    *(ev.Opened, ev.Paid, ev.Paused, ev.Revealed, ev.ActionUndone),
)
# With no side effect, these need no offer to undo: the page has its own way back.
_EVERYDAY = (
    *(ev.CheckedIn, ev.Undone, ev.RollClaimed, ev.CardTyped),
    *(ev.TokenConfirmed, ev.TieSettled, ev.RolledOff, ev.RollOffUndone),
)


class Question(Exception):
    """The action waits until the person agrees to what it would do."""

    def __init__(self, form: Form, heading: str, told: Sequence[Effect]) -> None:
        self.form, self.heading, self.lines = form, heading, [effect.text for effect in told]
        # Her answer names what she was told, so it cannot stand for anything else. A table's count
        # of rolls is left out, or she could never answer in time while the room plays.
        named = [e.subject[:2] if e.subject[0] == "rolls" else e.text for e in told]
        self.mark = str(zlib.crc32(ascii((heading, named)).encode()))


def night_of(request: Request) -> Night:
    night = hub_of(request).night
    if night is None:
        why = "Start a night first."
        raise HTTPException(404, why) if request.method == "GET" else Refused(why)
    return night


def signature(request: Request) -> str:
    return unquote(request.cookies.get(SIGNATURE, ""))[:LONGEST_SIGNATURE]


def act(request: Request, form: Form, *events: Event, by: str = "", question: str = "") -> None:
    """Log all of these events or none, signed, and once however often the form is sent.

    Raises Question first if the form allows one and there is a side effect, or a `question`.
    """
    hub, name = hub_of(request), signature(request)
    if form.typed("night") not in ("", hub.night_id):  # a program's own post may name none
        raise Refused("That page was for another night. Look again first.")
    by = by or (f"hostess: {name}" if name else "hostess")
    if not hub.has_taken(form.request) and not all(isinstance(event, _PLAY) for event in events):
        before, after = night_of(request), hub.foresee(*events, by=by)
        found = effects(before, after)
        beyond = side_effects(found, events)
        if form.asks and (beyond or question):
            # A fresh draw is another each time, so only what it does besides can be told.
            told = beyond if any(map(_is_a_draw, events)) else found
            asked = Question(form, question or "Is this what you want?", told)
            if form.typed("agreed") != asked.mark:
                raise asked
        everyday = by.startswith("phone ") or all(isinstance(e, _EVERYDAY) for e in events)
        if beyond or (found and (question or not everyday)):
            events = (ev.ActionBegan(), *events, ev.ActionEnded())
        elif before.opened:
            request.state.news = [effect.text for effect in found if effect.subject[0] == "pot"]
    hub.act(*events, by=by, request=form.request)


def _is_a_draw(event: Event) -> bool:
    return isinstance(event, ev.Seated) or (
        isinstance(event, ev.TieSettled) and event.how == "drawn"
    )

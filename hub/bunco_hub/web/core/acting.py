"""The night that a page shows, and how a form becomes an action."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import unquote

from starlette.exceptions import HTTPException
from starlette.requests import Request

from bunco_hub.nights.acting import position
from bunco_hub.nights.action import Action, Author, Position
from bunco_hub.nights.changes import Change
from bunco_hub.nights.undoing import reversal, undoable
from bunco_hub.rules import Event, Night, Refused
from bunco_hub.store import LogRow, Writes
from bunco_hub.web.core.context import hub_of, site_of, today_of
from bunco_hub.web.core.forms import ANY, Form

# Volunteers share the hostess's sign-in, so a browser may keep a name to sign its changes with.
SIGNATURE = "bunco_signature"
LONGEST_SIGNATURE = 40
_NOW = "bunco_now"  # the cookie in which today.js keeps the time, in milliseconds
OFFERED_S = 120.0  # on every page; after that, among the recent changes


class UndoOffer(NamedTuple):
    path: str
    change: Change


def night_of(request: Request) -> Night:
    night = hub_of(request).night
    if night is None:
        why = "Start a night first."
        raise HTTPException(404, why) if request.method == "GET" else Refused(why)
    return night


def signature(request: Request) -> str:
    return unquote(request.cookies.get(SIGNATURE, ""))[:LONGEST_SIGNATURE]


def act(
    request: Request,
    form: Form,
    *events: Event,
    writes: Writes | None = None,
    rows: Sequence[LogRow] = (),
    about: Collection[str] = (),
    say: str = "",
    question: str = "",
    erases: Collection[str] = (),
    table: int | None = None,
    merged: bool = False,
    final: bool = False,
) -> None:
    """Take the form's action, for the hostess or for a `table`. `done` tells what it did.

    One that the route has `merged` with whatever has changed since is not stale.
    """
    action = replace(_signed(request, form, table), events=events, writes=writes or {}, rows=rows)
    if merged:
        action = replace(action, at=position(hub_of(request).ledger))
    action = replace(action, about=about, say=say, question=question, erases=erases, final=final)
    _take(request, action)


async def undo(request: Request, form: Form, table: int | None = None) -> None:
    """The hostess can undo any listed change, and a table only the one that it is offered."""
    n, ledger = form.number("change", 1, ANY), hub_of(request).ledger
    form.insist()
    if table is not None and not (
        (offer := undo_offer(request, "", table)) and offer.change.n == n
    ):
        raise Refused("That can no longer be undone here. The hostess can still undo it.")
    action = await reversal(ledger, n, _signed(request, form, table))
    _take(request, replace(action, at=position(ledger)))  # what depends on it has been looked for


def undo_offer(request: Request, path: str, table: int | None = None) -> UndoOffer | None:
    hub = hub_of(request)
    change, at = site_of(request).offers.get(table, (None, 0.0))
    if change is None or hub.clock() - at > OFFERED_S or not undoable(hub.ledger, change):
        return None
    changes = hub.ledger.changes
    stands = changes.made_by(change.request) and change.n not in changes.undone()
    return UndoOffer(path, change) if stands else None


def _signed(request: Request, form: Form, table: int | None) -> Action:
    return Action(
        author=Author(table, signature(request)),
        request=form.request,
        at=Position.read(form.typed("at")),
        today=today_of(request),
        agreed=form.typed("agreed"),
    )


def _take(request: Request, action: Action) -> None:
    site, now = site_of(request), request.cookies.get(_NOW, "")
    if request.state.hostess and re.fullmatch("[0-9]{13}", now):
        site.hub.store.now_at_least = int(now)
    told, _, to_offer = site.hub.take(action)
    # The Head Table rings again instead. Undoing would shut out the rolls that are on their way.
    if to_offer and not (action.author.table == 0 and "ring" in to_offer.subjects):
        site.offers[action.author.table] = to_offer, site.hub.clock()
    else:  # an offer tells it itself
        request.state.told = told

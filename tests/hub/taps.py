"""What a hostess does on a page, for tests that have no pages. She says yes to any question."""

import asyncio
import datetime as dt
import secrets
from dataclasses import replace

from bunco_hub.nights.acting import position
from bunco_hub.nights.action import Action, Author, Question
from bunco_hub.nights.ledger import TONIGHT
from bunco_hub.nights.undoing import reversal


def tap(hub, *events, request=None):
    """Gives its number among the recent changes."""
    return _take(hub, _action(hub, events, request))


def undo(hub, change):
    return _take(hub, asyncio.run(reversal(hub.ledger, change, _action(hub))))


def _action(hub, events=(), request=None):
    at, request = position(hub.ledger), request or secrets.token_hex(8)
    return Action(
        author=Author(), request=request, at=at, today=dt.date(2027, 1, 15), events=events
    )


def _take(hub, action):
    try:
        hub.take(action)
    except Question as question:
        hub.take(replace(action, agreed=question.mark))
    return hub.ledger.changes.latest


def resume(hub, night):
    """Makes an earlier night tonight's, with no entry among the recent changes."""
    hub.ledger.commit([], {TONIGHT: night})

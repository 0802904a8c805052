"""Resume a night or start another, and choose its date and rules. Nothing here erases one."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from bunco_hub.dates import date_in
from bunco_hub.house_rules import club_rules
from bunco_hub.house_rules.describe import gist
from bunco_hub.hub import Hub
from bunco_hub.nights.ledger import TONIGHT, beginning
from bunco_hub.phrases import plural
from bunco_hub.rules import BUILT_IN, HouseRules, Night
from bunco_hub.rules import events as ev
from bunco_hub.store import LostNight, Store
from bunco_hub.web.club.tonight import turn_the_page
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import HOME, done, page
from bunco_hub.web.hostess.evening import spoken_date

router = APIRouter(prefix="/hostess/nights")
EARLIER_SHOWN = 4
RESUMED = "bunco_resumed"  # today.js asks "resume or new" about an old night until this names it


class Summary(NamedTuple):
    id: str
    date: str
    standing: str


@router.get("")
async def show(request: Request) -> Response:
    hub = hub_of(request)
    ids = _earlier(hub)[:EARLIER_SHOWN] if "earlier" in request.query_params else []
    return ask(request, earlier=[await _stored(hub.store, id_) for id_ in ids])


@router.get("/change")
async def show_change(request: Request) -> Response:
    return _change_page(request) if hub_of(request).night else done(request, HOME)


def ask(request: Request, form: Form | None = None, earlier: Sequence[Summary] = ()) -> Response:
    hub = hub_of(request)
    context: dict[str, Any] = {
        "last": _summary(hub.night_id, hub.night) if hub.night and hub.night_id else None,
        "earlier": earlier,
        "has_earlier": bool(_earlier(hub)),
        "choices": _described(hub),
        "troubles": hub.troubles,
    }
    return page(request, "hostess/nights.html", context, form)


@router.post("/new")
async def new(request: Request) -> Response:
    hub, form = hub_of(request), await read_form(request)
    choices = _choices(hub)
    rules = choices[form.choice("rules", choices)]
    if form.errors:
        return ask(request, form)
    day = date_in(form.typed("date"))
    theme = turn_the_page(hub, day)
    id_, first = beginning(ev.Began(rules=rules, date=str(day or ""), theme=theme))
    act(request, form, writes={TONIGHT: id_}, rows=[first], say="A new night is started.")
    return done(request, "/hostess/check-in")


@router.post("/resume")
async def resume(request: Request) -> Response:
    hub, form = hub_of(request), await read_form(request)
    say = ""
    if form.typed("night") != hub.night_id:
        turn_the_page(hub)
        other = hub.ledger.log_of(form.typed("night"))
        say = f"Resumed: {spoken_date(other.night.date)}."
        act(request, form, writes={TONIGHT: other.id}, say=say)
        hub.follow_roster()
    night = night_of(request)
    day = date_in(form.typed("date"))
    if day and not night.played and night.date != day.isoformat():  # it was set up in advance
        dating = replace(form, request=f"{form.request}/date")
        act(request, dating, ev.Dated(date=day.isoformat(), theme=night.theme), merged=True)
        request.state.told = say
    return _carry_on(request)


@router.post("/change")
async def change(request: Request) -> Response:
    hub, night, form = hub_of(request), night_of(request), await read_form(request)
    date, choices = form.text("date"), _choices(hub)
    day = date_in(date)
    if date and not day:
        form.refuse("date", "Choose a date, such as 2027-01-15.")
    theme = form.text("theme", longest=60)
    if any(unicodedata.category(letter) == "Cc" for letter in theme):
        form.refuse("theme", "That has a hidden control character in it. Type it afresh.")
    events: list[ev.Event] = [ev.Dated(date=day.isoformat() if day else "", theme=theme)]
    if form.typed("rules") and (rules := choices[form.choice("rules", choices)]) != night.rules:
        events.append(ev.RulesChosen(rules=rules))
    if not form.errors:
        with form.refusals():
            act(request, form, *events)
    return _change_page(request, form) if form.errors else _carry_on(request)


def _carry_on(request: Request) -> Response:
    response = done(request, HOME)
    response.set_cookie(RESUMED, hub_of(request).night_id or "", max_age=12 * 3600, path=HOME)
    return response


def _change_page(request: Request, form: Form | None = None) -> Response:
    hub, night = hub_of(request), night_of(request)
    chosen = next(name for name, rules in _choices(hub).items() if rules == night.rules)
    context = {"night": night, "choices": _described(hub), "chosen": chosen}
    return page(request, "hostess/change.html", context, form)


def _described(hub: Hub) -> list[tuple[str, str]]:
    return [(name, gist(rules)) for name, rules in _choices(hub).items()]


def _choices(hub: Hub) -> dict[str, HouseRules]:
    """The club's own come first, and so are the default. The last night's may be from a file."""
    choices: dict[str, HouseRules] = {}
    for rules in (club_rules(hub.store), hub.night and hub.night.rules, *BUILT_IN.values()):
        if rules and rules not in choices.values():
            name = rules.name
            while name in choices:
                name += ", as built in" if rules in BUILT_IN.values() else ", as last played"
            choices[name] = rules
    return choices


def _summary(id_: str, night: Night) -> Summary:
    if night.stage == "over":
        reached = "finished"
    elif night.opened:
        reached = f"at {night.round_name(night.round.number).lower()}"
    else:
        reached = "not opened yet"
    return Summary(
        id_, spoken_date(night.date), f"{plural(len(night.players), 'player')}, {reached}"
    )


def _earlier(hub: Hub) -> list[str]:
    return [id_ for id_ in reversed(hub.store.night_ids()) if id_ != hub.night_id]


async def _stored(store: Store, id_: str) -> Summary:
    try:
        return _summary(id_, (await store.night_in_turns(id_))[0])
    except LostNight:
        return Summary(id_, "A damaged night", "restore a backup to see it")

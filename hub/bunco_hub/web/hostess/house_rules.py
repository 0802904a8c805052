"""The hostess's switches for the club's house rules."""

import re
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.house_rules import (
    BadRulesFile,
    read_rules,
    rules_in_force,
    write_rules,
)
from bunco_hub.house_rules.describe import describe
from bunco_hub.house_rules.file import MOST_BYTES
from bunco_hub.house_rules.saved import KEY
from bunco_hub.house_rules.switches import BY_NAME, SWITCHES, Switch
from bunco_hub.hub import Hub
from bunco_hub.rules import BUILT_IN, BadRule, HouseRules
from bunco_hub.rules import events as ev
from bunco_hub.rules.house import RANGES
from bunco_hub.web.core.acting import act
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, page, saved_as
from bunco_hub.web.hostess import own_prizes

router = APIRouter(prefix="/hostess/rules")
_OUR_NAME = "our rules"


@router.get("")
async def show(request: Request) -> Response:
    return _page(request)


@router.post("")
async def save(request: Request) -> Response:
    form = await read_form(request)
    ours = _ours(hub_of(request))
    drawn = _as_drawn(form) or ours
    typed = {name: _value(form, switch, drawn) for name, switch in BY_NAME.items()}
    # Only what she changed is saved, so that what another phone has changed meanwhile stays.
    changes = {name: value for name, value in typed.items() if value != getattr(drawn, name)}
    for name, value in changes.items():
        if getattr(ours, name) not in (value, getattr(drawn, name)):
            form.refuse(name, "Somebody else has just changed this. Reload the page to see it.")
    if not form.errors:
        try:
            return _saved(request, form, replace(ours, **changes), merged=True)
        except BadRule as error:
            form.refuse(error.setting, _in_the_pages_words(error))
    form.refuse("", "Nothing was saved. See the message beside the setting below.")
    return _page(request, form)


@router.get("/file")
async def download(request: Request) -> Response:
    text = write_rules(_ours(hub_of(request)))
    return Response(text, 200, saved_as("house-rules.toml"), "application/toml")


@router.post("/file")
async def upload(request: Request) -> Response:
    form = await read_form(request)
    if file := form.file("file"):
        try:
            return _saved(request, form, read_rules(await file.read(MOST_BYTES + 1), _OUR_NAME))
        except BadRulesFile as error:
            form.refuse("file", str(error))
    return _page(request, form)


def _page(request: Request, form: Form | None = None) -> Response:
    hub = hub_of(request)
    built_in = BUILT_IN.get(request.query_params.get("from", ""))
    drawn = (form and _as_drawn(form)) or _ours(hub)
    rules = built_in or drawn
    context = {
        "rules": rules,
        "drawn": write_rules(drawn),
        "sections": describe(rules),
        "switches": SWITCHES,
        "own_prizes": own_prizes,
        "options_in_order": options_in_order,
        "built_in": BUILT_IN,
        "unsaved": built_in is not None,
        "settled": hub.night and hub.night.under_way,
    }
    return page(request, "hostess/house_rules.html", context, form)


def _ours(hub: Hub) -> HouseRules:
    return rules_in_force(hub.night, hub.store, until="opened")


def _as_drawn(form: Form) -> HouseRules | None:
    try:
        return read_rules(form.typed("drawn"))
    except BadRulesFile:
        return None


def _saved(request: Request, form: Form, rules: HouseRules, *, merged: bool = False) -> Response:
    night = hub_of(request).night
    if BUILT_IN.get(rules.name, rules) != rules:  # changed rules must not pass for built-in ones
        rules = replace(rules, name=_OUR_NAME)
    tonight = [ev.RulesChosen(rules=rules)] if night and not night.opened else []
    say = "Saved." if tonight else "Saved for the next night."
    writes = {KEY: write_rules(rules)}
    act(request, form, *tonight, writes=writes, about=["rules"], say=say, merged=merged)
    return done(request, router.prefix)


def _value(form: Form, switch: Switch, ours: HouseRules) -> Any:
    name = switch.name
    match switch.kind:
        case "text":
            return form.text(name, blank="Type something here.", longest=40)
        case "number":
            return form.number(name, *RANGES[name])
        case "tick":
            return form.ticked(name)
        case "one_of":
            options = {str(option): option for option in switch.options}
            return options[form.choice(name, options)]
        case "any_of":
            return tuple(
                option for option in options_in_order(switch, ours) if option in form.all(name)
            )
        case "names":
            names = form.text(name, longest=2000).split(",")
            return tuple(filter(None, map(str.strip, names)))
        case "numbers":
            if not re.fullmatch(r"[1-6, ]+", text := form.text(name)):
                form.refuse(name, "Type numbers from 1 to 6, with commas between.")
            return tuple(map(int, re.findall("[1-6]", text)))
        case "money":
            if (cents := form.cents(name, blank=0)) >= RANGES[name][1]:
                form.refuse(name, "Type an amount under 1000, such as 5 or 7.50.")
            return cents
        case "prizes":
            return own_prizes.read_prizes(form, ours)


def options_in_order(switch: Switch, rules: HouseRules) -> dict[int | str, str]:
    """A file may list the usual prizes in any order, and saving the form must keep it."""
    listed = [key for key in rules.prizes if key != "draw"]
    return {option: switch.options[option] for option in (*listed, *switch.options)}


def _in_the_pages_words(error: BadRule) -> str:
    """A file says "token_trigger is none", where she chose “There is no token”."""

    def chosen(found: re.Match[str]) -> str:
        options = {str(option): words for option, words in BY_NAME[found[1]].options.items()}
        return f"you chose “{options[found[2]]}”"

    with_options = "|".join(name for name, switch in BY_NAME.items() if switch.options)
    fault = re.sub(rf"\b({with_options}) is (none|0)\b", chosen, error.fault)
    return f"“{BY_NAME[error.setting].label}” {fault}."

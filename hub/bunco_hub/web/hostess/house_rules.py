"""The hostess's switches for the club's house rules."""

import re
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.house_rules import (
    BadRulesFile,
    read_rules,
    rules_in_force,
    save_club_rules,
    write_rules,
)
from bunco_hub.house_rules.describe import describe
from bunco_hub.house_rules.file import MOST_BYTES
from bunco_hub.house_rules.switches import BY_NAME, SWITCHES, Switch
from bunco_hub.hub import Hub
from bunco_hub.rules import BUILT_IN, BadRule, HouseRules, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.house import RANGES
from bunco_hub.store import StoreError
from bunco_hub.web.core.acting import act
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, page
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
    values = {name: _value(form, s, ours) for name, s in BY_NAME.items()}
    if not form.errors:
        try:
            return _saved(request, form, replace(ours, **values))
        except BadRule as error:
            form.refuse(error.setting, _in_the_pages_words(error))
    form.refuse("", "Nothing was saved. See the message beside the setting below.")
    return _page(request, form)


@router.get("/file")
async def download(request: Request) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="house-rules.toml"'}
    text = write_rules(_ours(hub_of(request)))
    return Response(text, media_type="application/toml", headers=headers)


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
    rules = built_in or _ours(hub)
    settled = hub.night is not None and hub.night.opened and hub.night.stage != "over"
    context = {
        "rules": rules,
        "sections": describe(rules),
        "switches": SWITCHES,
        "own_prizes": own_prizes,
        "options_in_order": options_in_order,
        "built_in": BUILT_IN,
        "unsaved": built_in is not None,
        "settled": settled,
    }
    return page(request, "hostess/house_rules.html", context, form)


def _ours(hub: Hub) -> HouseRules:
    return rules_in_force(hub.night, hub.store, until="opened")


def _saved(request: Request, form: Form, rules: HouseRules) -> Response:
    hub = hub_of(request)
    if BUILT_IN.get(rules.name, rules) != rules:  # changed rules must not pass for built-in ones
        rules = replace(rules, name=_OUR_NAME)
    tonight = hub.night and not hub.night.opened
    if tonight:
        act(request, form, ev.RulesChosen(rules=rules))
    try:
        save_club_rules(hub.store, rules)
    except StoreError as error:
        raise Refused(str(error)) from error
    if tonight:
        return done(request, router.prefix, "Saved. Tonight is played by these rules.")
    return done(request, router.prefix, "Saved for the next night.")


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

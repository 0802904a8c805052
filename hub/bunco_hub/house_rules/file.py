"""House rules as a commented TOML file."""

import json
import tomllib
from dataclasses import asdict, fields, replace
from difflib import get_close_matches
from pathlib import Path
from textwrap import wrap
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError

from bunco_hub.house_rules.switches import BY_NAME, SWITCHES, Switch
from bunco_hub.rules import BUILT_IN, OVIEDO, BadRule, HouseRules
from bunco_hub.rules.prizes.prize import Count, GoesTo, Prize
from bunco_hub.text_files import encoding_of

VERSION = 3
MOST_BYTES = 100_000
_EXAMPLE_PRIZE = '{name = "Second", goes_to = "most", of = "wins", place = 2, cents = 500}'
_RULES = TypeAdapter(HouseRules)
_MUST = {  # by pydantic's type of error
    "bool_type": "must be true or false, without quotes",
    "int_type": "must be a whole number, without quotes",
    "string_type": 'must be a word or words in quotes, "like this"',
    "tuple_type": "must be a list in [ ]",
    "dataclass_type": f"must be like {_EXAMPLE_PRIZE}",
    "missing": "is missing",
}


class BadRulesFile(Exception):
    """The text names the setting or line at fault, and the fix."""


def load_rules(name_or_path: str) -> HouseRules:
    """Built-in rules by name, or those in a file."""
    if name_or_path.casefold() in BUILT_IN:
        return BUILT_IN[name_or_path.casefold()]
    path = Path(name_or_path)
    name = "".join(filter(str.isprintable, path.stem))[:40].strip()
    try:
        with path.open("rb") as file:
            return read_rules(file.read(MOST_BYTES + 1), name=name or "ours")
    except OSError as error:
        raise BadRulesFile(
            f"Cannot read {path}: {error.strerror}. Give {' or '.join(BUILT_IN)}, or a rules file."
        ) from None
    except BadRulesFile as error:
        raise BadRulesFile(f"{path}: {error}") from None


def read_rules(content: bytes | str, name: str = "ours") -> HouseRules:
    """Settings that the file leaves out come from the built-in rules that it starts from."""
    settings = _parse(content)
    if not settings:  # a failed save must not quietly put the defaults in place of a club's rules
        raise BadRulesFile("It holds no settings. `bunco rules` prints a file to start from.")
    version = settings.pop("version", VERSION)
    if type(version) is not int or version < 1:
        raise BadRulesFile(f"version must be {VERSION}, without quotes.")
    if version > VERSION:
        raise BadRulesFile(f"version {version} is from a newer release. Upgrade this one.")
    start = settings.pop("start_from", OVIEDO.name)
    if not isinstance(start, str) or start not in BUILT_IN:
        raise BadRulesFile(f"start_from must be one of {', '.join(BUILT_IN)}.")
    try:
        rules = _checked(asdict(BUILT_IN[start]) | {"name": name} | settings)
    except BadRule as error:
        raise BadRulesFile(f"{error}.") from None
    if version < 3:  # a draw came last then, wherever it was listed
        own = sorted(rules.own_prizes, key=lambda prize: prize.goes_to == "draw")
        return replace(rules, own_prizes=tuple(own))
    return rules


def write_rules(rules: HouseRules) -> str:
    lines = [
        "# House rules for the Bunco table kit. Use them with --rules FILE.",
        f"version = {VERSION}",
    ]
    for group, switches in SWITCHES.items():
        lines += ["", f"# ---- {group} ----"]
        for switch in switches:
            lines += [
                "",
                *_comment(switch),
                f"{switch.name} = {_toml(getattr(rules, switch.name))}",
            ]
    return "\n".join(lines) + "\n"


def _parse(content: bytes | str) -> dict[str, Any]:
    if len(content) > MOST_BYTES:
        raise BadRulesFile(f"It is over {MOST_BYTES // 1000} kB, so it is not a rules file.")
    if isinstance(content, bytes):
        if not (encoding := encoding_of(content)):
            raise BadRulesFile("It is not text, so it is not a rules file.")
        content = content.decode(encoding, "replace")
    try:
        return tomllib.loads("\n".join(content.replace("\r\n", "\n").split("\r")))
    except (ValueError, RecursionError) as error:
        raise BadRulesFile(
            f"It is not TOML: {error}. Each line is setting = value, with true and false in "
            'small letters, words in straight quotes (") and lists in [ ].'
        ) from None


def _checked(settings: dict[str, Any]) -> HouseRules:
    try:
        return _RULES.validate_json(json.dumps(settings, default=str), strict=True, extra="forbid")
    except ValidationError as error:
        fault = error.errors()[0]
    setting, *within = map(str, fault["loc"])
    if fault["type"] != "unexpected_keyword_argument":
        choices = fault.get("ctx", {}).get("expected", "").replace("'", "").replace(" or ", ", ")
        must = _MUST.get(fault["type"], f"must be one of {choices}")
        part = (
            f"has a prize whose {within[1]} " if within[1:] else "has an item that " * len(within)
        )
        raise BadRule(setting, part + must)
    if within:
        parts = ", ".join(field.name for field in fields(Prize))
        fix = "move it above the prizes" if within[1] in BY_NAME else f"use {parts}"
        raise BadRule(setting, f"has {within[1]}, which is no part of a prize: {fix}")
    if isinstance(fault["input"], dict):
        raise BadRule(f"[{setting}]", "is a heading, and this file has none: delete that line")
    near = get_close_matches(setting.lower(), [*BY_NAME, "version", "start_from"], n=1)
    hint = f"did you mean {near[0]}? " if near else ""
    raise BadRule(setting, f"is not a setting: {hint}`bunco rules` lists them all")


def _comment(switch: Switch) -> list[str]:
    label = f"{switch.label}, in cents" if switch.kind == "money" else switch.label
    lines = wrap(f"{label}. {switch.hint}", 90)
    lines += [f"  {_toml(value)}: {words}" for value, words in switch.options.items()]
    if switch.kind == "prizes":
        lines += [
            f"  For example: [{_EXAMPLE_PRIZE}]",
            f"  goes_to: {', '.join(get_args(GoesTo))}",
            f"  of: {', '.join(get_args(Count))}",
            "  place: 2 for the runner-up. cents: a fixed amount. shares: of the rest.",
        ]
    return [f"# {line}" for line in lines]


def _toml(value: object) -> str:
    if isinstance(value, Prize):
        said = [f.name for f in fields(value) if getattr(value, f.name) != f.default]
        return "{" + ", ".join(f"{key} = {_toml(getattr(value, key))}" for key in said) + "}"
    if isinstance(value, tuple) and value and isinstance(value[0], Prize):
        return "[\n" + "".join(f"  {_toml(prize)},\n" for prize in value) + "]"
    # JSON's strings, numbers and lists are TOML's too, but for this one character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")

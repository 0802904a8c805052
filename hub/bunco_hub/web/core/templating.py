"""The Jinja environment, and the few names that every template may use."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from bunco_hub.dates import full_day, short_day
from bunco_hub.house_rules import describe
from bunco_hub.phrases import listed, money, plural
from bunco_hub.web.core.forms import Form
from bunco_hub.web.core.qr import qr_path

# The hostess's menu: a path, and its name. The first three fit a phone; the rest are under "More".
MENU = (
    ("/hostess", "Tonight"),
    ("/hostess/rounds", "Corrections"),
    ("/hostess/prizes", "Prizes"),
    ("/hostess/changes", "Recent changes"),
    ("/hostess/show", "The show"),
    ("/hostess/guide", "Guide"),
    ("/hostess/trays", "Trays"),
    ("/hostess/table-codes", "Table codes"),
    ("/hostess/rules", "House rules"),
    ("/club", "Club"),
    ("/hostess/kit", "Kit"),
    ("/hostess/lid-card", "Lid card"),
)

# Macros are compiled once and see no page's context, so the form in hand reaches them this way.
_filling: ContextVar[tuple[Form | None, str]] = ContextVar("filling", default=(None, ""))


@contextmanager
def filling_in(form: Form | None, mark: str) -> Iterator[None]:
    before = _filling.set((form, mark))
    try:
        yield
    finally:
        _filling.reset(before)


def environment(folders: Sequence[Path], **names: object) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(folders),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters.update(money=money, plural=plural, listed=listed)
    templates.filters.update(short_day=short_day, full_day=full_day)
    templates.globals.update(
        menu=MENU,
        menu_place=_menu_place,
        qr_path=qr_path,
        rule_words=describe,
        form_named=_form_named,
        request_mark=lambda: _filling.get()[1],
        **names,
    )
    templates.globals["ui"] = templates.get_template("ui.html").module
    templates.globals["forms"] = templates.get_template("forms.html").module
    return templates


def _form_named(name: str) -> Form:
    sent = _filling.get()[0]
    return sent if sent and sent.id == name else Form(name)


def _menu_place(path: str) -> str:
    return max((href for href, _ in MENU if f"{path}/".startswith(f"{href}/")), key=len, default="")

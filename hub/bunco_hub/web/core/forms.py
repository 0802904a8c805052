"""A submitted form: what was typed, and what is wrong with it, field by field."""

import hashlib
import re
import secrets
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from starlette.datastructures import FormData, UploadFile
from starlette.requests import Request

from bunco_hub.nights.acting import told_before
from bunco_hub.nights.action import Stale
from bunco_hub.rules import Refused

ANY = 10**9  # the upper bound for a number that the rules will check
MAX_FIELDS = 5000  # the paper cards of 400 players
_MONEY = re.compile(r"\$? ?(\d{1,7}|\d{1,3}(?:,\d{3}){1,2})(?:[.,](\d\d?))?", re.ASCII)


@dataclass
class Form:
    """Each reader notes its own error and returns something harmless; check `errors` once."""

    id: str
    data: FormData = field(default_factory=FormData)
    errors: dict[str, str] = field(default_factory=dict)  # by field; "" for the whole form
    request: str = ""  # the same for a repeat of this submission
    stale: bool = False  # she has now been told what changed since its page was drawn

    def typed(self, name: str) -> str:
        return next(reversed(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        return [value for value in self.data.getlist(name) if isinstance(value, str)]

    def ticked(self, name: str) -> bool:
        return bool(self.typed(name))

    def text(self, name: str, blank: str | None = None, longest: int = 200) -> str:
        """One line, tidied. `blank` is the message for an empty field; None allows one."""
        text = " ".join(self.typed(name).split())
        if not text and blank:
            self.refuse(name, blank)
        elif len(text) > longest:
            self.refuse(name, f"That is {len(text)} letters. Keep it to {longest}.")
        return text

    def number(self, name: str, low: int, high: int, blank: int | None = None) -> int:
        """A whole number. `blank` is what an empty field means; None refuses one."""
        text = self.typed(name).strip()
        if not text and blank is not None:
            return blank
        if len(text) < 18 and text.removeprefix("-").isdecimal() and low <= int(text) <= high:
            return int(text)
        self.refuse(name, f"Type a whole number from {low} to {high}.")
        return low

    def cents(self, name: str, blank: int | None = None) -> int:
        """An amount typed in dollars. `blank` is what an empty field means; None refuses one."""
        text = self.typed(name).strip()
        if not text and blank is not None:
            return blank
        if found := _MONEY.fullmatch(text):
            return int(found[1].replace(",", "")) * 100 + int((found[2] or "").ljust(2, "0"))
        self.refuse(name, "Type an amount, such as 15 or 12.50.")
        return 0

    def choice(self, name: str, among: Collection[str]) -> str:
        if self.typed(name) in among:
            return self.typed(name)
        self.refuse(name, "Choose one of these.")
        return next(iter(among), "")

    def file(self, name: str) -> UploadFile | None:
        found = self.data.get(name)
        if isinstance(found, UploadFile) and found.filename:
            return found
        self.refuse(name, "Choose a file first.")
        return None

    def refuse(self, name: str, why: str) -> None:
        self.errors.setdefault(name, why)

    @contextmanager
    def refusals(self, name: str = "") -> Iterator[None]:
        """Show a refusal beside this field or the one that it names, or else atop the form."""
        try:
            yield
        except Refused as refusal:
            self.stale = isinstance(refusal, Stale)
            self.refuse(name or refusal.field, str(refusal))

    def insist(self) -> None:
        """For a form of buttons, which has no field to put a message beside."""
        if self.errors:
            raise Refused("That button is out of date. Look at the page again, then try again.")


class Repeat(Exception):
    """The form has been acted on already. The text says what it did."""


async def read_form(request: Request) -> Form:
    data = await request.form(max_files=4, max_fields=MAX_FIELDS)
    form = Form(request.url.path, data)
    form.id = form.typed("form") or form.id
    request.state.back = form.typed("asked-on")
    # The page's mark alone is not enough: every form on a page carries the same one.
    fields = [item for item in data.multi_items() if isinstance(item[1], str) and item[0] != "at"]
    mark = form.typed("request") or secrets.token_hex(16)
    form.request = hashlib.sha256(ascii((mark, request.url.path, fields)).encode()).hexdigest()[:32]
    request.state.form = form
    if (told := told_before(request.app.state.site.hub.ledger, form.request)) is not None:
        raise Repeat(told)
    return form

"""A person's name, e-mail address and phone number: what each looks like, tidied."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, get_args

from bunco_hub.rules import Refused
from bunco_hub.rules.room.players import LONGEST_NAME

Kind = Literal["regular", "substitute", "guest"]
KINDS: tuple[Kind, ...] = get_args(Kind)
Standing = Kind | Literal["retired"]
STANDINGS: tuple[Standing, ...] = (*KINDS, "retired")
LONGEST_PLACE = 200

# Repeats are bounded so that a long line of nonsense costs no more than its length.
EMAIL = re.compile(r"(?<![\w.+%-])\w[\w.+%'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){1,8}")
_PHONE = re.compile(
    r"(?<![\w/])(?:\+ ?)?(?:\(\+?\d{1,5}\)|\d)"
    r"(?:(?: - |[ .-]{0,2})(?:\(\d{1,5}\)|\d)|/(?=\d{3})){5,20}"
    r"(?: ?(?:x|ext\.?) ?\d{1,5})?(?![\d/])",
    re.IGNORECASE,
)
_DATE_OR_ZIP = re.compile(
    r"\d{4}([-./])\d\d?\1\d\d?( .*)?|\d\d?([-./])\d\d?\3\d{4}( .*)?|20\d\d ?- ?20\d\d"
    r"|\d{5}-\d{4}"
)

_COLOUR_CODE = re.compile(r"\x1b\[[\d;]{0,20}m")
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_TYPEWRITER = str.maketrans(
    "\u2018\u2019\u201c\u201d\u2010\u2011\u2012\u2013\u2014\u2212", "''\"\"------"
)


class Mistake(Refused):
    """Something typed cannot be kept."""


@dataclass(frozen=True)
class Person:
    name: str
    email: str | None = None
    phone: str | None = None
    kind: Standing | None = None
    address: str = ""


def tidy(text: str) -> str:
    """One line of plain text, the same whichever keyboard or word processor it came through."""
    text = _INVISIBLE.sub("", _COLOUR_CODE.sub("", " ".join(text.split())))
    return " ".join(unicodedata.normalize("NFC", text).translate(_TYPEWRITER).split())


def name_key(name: str) -> str:
    """What two spellings of a name share when they differ in case, accents or full stops."""
    letters = unicodedata.normalize("NFKD", tidy(name)).casefold()
    return " ".join(re.sub("[\u0300-\u036f.']", "", letters).split())


def phones_in(text: str) -> list[str]:
    return [
        found
        for found in _PHONE.findall(text)
        if 7 <= sum(map(str.isdigit, found)) <= 17 and not _DATE_OR_ZIP.fullmatch(found)
    ]


def best_phone(text: str) -> str:
    """The one marked as her mobile, or else the first that is too long for a member's number."""

    def rank(phone: str) -> tuple[bool, bool]:
        mark, number = r"\b(cell|mobile|[cm])\b", re.escape(phone)
        mobile = re.search(rf"(?i){mark}[:. ]*{number}|{number} ?\({mark}\)", text)
        return not mobile, len(phone) < 10

    found = phones_in(EMAIL.sub("", text))[:5]
    return min(found, key=rank) if found[1:] else "".join(found)


def has_contact(text: str) -> bool:
    return bool(EMAIL.search(text) or phones_in(text))


def details_differ(one: Person, other: Person) -> bool:
    return bool(
        (one.email and other.email and one.email.casefold() != other.email.casefold())
        or (one.phone and other.phone and not same_phone(one.phone, other.phone))
    )


def same_phone(one: str, other: str) -> bool:
    """Whether two numbers agree, apart from punctuation and a country or area code."""
    short, long = sorted((re.sub(r"\D", "", number) for number in (one, other)), key=len)
    return long.endswith(short)


def checked_text(text: str, field: str, longest: int) -> str:
    text = tidy(text)
    if len(text) > longest:
        raise Mistake(f"That is {len(text)} letters long. Shorten it to {longest}.", field)
    return text


def checked_person(name: str, email: str | None, phone: str | None, address: str = "") -> Person:
    name = checked_text(name, "name", LONGEST_NAME)
    email = checked_text(email or "", "email", 254)
    phone = checked_text(phone or "", "phone", 60)
    address = checked_text(address, "address", LONGEST_PLACE)
    if not name_key(name):
        raise Mistake("Type her name.", "name")
    if email and not EMAIL.fullmatch(email):
        raise Mistake("An e-mail address looks like ada@example.com.", "email")
    if phone and not phones_in(phone):
        raise Mistake("A phone number needs at least 7 digits.", "phone")
    return Person(name, email or None, phone or None, None, address)

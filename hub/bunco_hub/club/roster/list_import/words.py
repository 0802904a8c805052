"""The words that people put above and between names: labels, titles, headings and statuses."""

import re
from typing import Literal, get_args

from bunco_hub.club.roster.list_import.first_names import begins_with_a_first_name
from bunco_hub.club.roster.people import Standing, name_key

Role = Literal["name", "first", "last", "email", "phone", "contact", "address", "status", "skip"]
ROLES: tuple[Role, ...] = get_args(Role)


def _set(words: str) -> set[str]:
    return set(words.split())


_PEOPLE = _set("player member person people who attendee participant lady ladies friend")
MOBILE = _set("cell cellphone mobile mob celular movil handy portable")
# The first role with a word in the label is its role, so "first name" comes before "name".
_ROLES: dict[Role, set[str]] = {
    "email": _set("email mail emailaddress correo courriel"),
    "phone": MOBILE | _set("phone phonenumber telephone tel ph telefon telefono telefone"),
    "first": _set("first firstname fname given givenname forename vorname prenom"),
    "last": _set("last lastname lname surname family familyname nachname apellido"),
    "status": _set("kind type status role membership"),
    "address": _set("address addr adresse street city town state zip"),
    "name": _PEOPLE | _set("name fullname nombre nom nome naam"),
}
# Any other word, as in "Spouse's name" or "Last played", makes it a column of something else.
_IN_A_LABEL = _set(
    "full display your her what is the and or of e number no num nr home work primary main best "
    "preferred personal contact value optional required business office other day daytime evening "
    "guest bunco bunko text de electronico completo famille mailing code"
).union(*_ROLES.values())
SOMEONE_ELSE = _set(
    "spouse husband partner emergency ice kin referred invited by for fax id zip postal account "
    "venmo zelle paypal"
)
_STANDINGS: dict[Standing, set[str]] = {
    "retired": _set(
        "retired inactive former previous past ex alumni alumnae moved quit resigned deceased"
    ),
    "substitute": _set("sub substitute alternate backup reserve standby waiting waitlist"),
    "guest": _set("guest visitor"),
    "regular": _set("regular"),
}
_TITLE = _set("bunco bunko roster club group directory girl gal dice night schedule season report")
_IN_A_HEADING = _IN_A_LABEL | _TITLE | _set(
    "list sheet our my new current active all for as only away st nd rd th monday tuesday "
    "wednesday thursday friday saturday sunday second third fourth"
)  # fmt: skip
_IN_A_TITLE = _TITLE | _set(
    "players members contacts ladies rollers divas babes dames queens chicks moms sisters friends "
    "neighbors neighborhood gang crew bunch squad league circle society team coming attending"
)
_FOOTNOTE = _set("updated exported created revised printed total count")
_IN_A_STATUS = _IN_A_HEADING.union(*_STANDINGS.values())
_KNOWN = _IN_A_STATUS | SOMEONE_ELSE | _FOOTNOTE
MONTH = "january|february|march|april|may|june|july|august|september|october|november|december"
_GROUP = re.compile(
    r"\b(members|players|regulars|subs|substitutes|alternates|guests|playing)\b", re.IGNORECASE
)
NOTHING = re.compile(
    r"[-?.x0 ]*|#?n/a|(?-i:NA|na|NaN|nan)|none( given)?|null|no|unknown|tb[ad]|\((none|blank)\)"
    r"|\(?no (e-?mail|phone|cell)\)?|n\.a\.|not (given|known|provided|available)"
    r"|does(n't| not) (have|use) [\w -]{1,12}",
    re.IGNORECASE,
)
YES, NO = _set("y yes x true 1 ✓ ✔"), _set("n no false 0 -")
# What may stand beside a name without saying whether she is a regular.
ASIDE = re.compile(
    r"y|yes|true|false|(un)?paid|owes|maybe|coming|going|confirmed|pending|invited|new|"
    r"((active|current|full) ?)?"
    r"(member|player)?|(co-?)?host(ess|ing)?|organi[sz]er|president|secretary|treasurer|founder"
    r"|bring\w* .*|cell|home",
    re.IGNORECASE,
)
SENTENCE = re.compile(
    r"^(?i:hi|hello|hey|dear|thanks|thank you|please|note|notes)\b(?![-'])|[a-z][!?]$|\$\d"
    r"|\w=|^\[|://|[{}]| (is|are|the|to|from|for|will|you|we|not|this|here)\b(?![-'])"
)


def words_of(text: str) -> list[str]:
    """In small letters, and in the singular if it is a word known here."""
    words = re.findall(r"[^\W\d_]+", name_key(text[:200]))
    return [word[:-1] if word[-1] == "s" and word[:-1] in _KNOWN else word for word in words]


def role_of(label: str) -> Role:
    words = set(words_of(label))
    found = [role for role, known in _ROLES.items() if words & known]
    if "@" in label or not found or not words <= _IN_A_LABEL:
        return "skip"
    if "first" in found and "last" in found:
        return "name"
    if found[0] in ("email", "phone") and ("status" in found or "display" in words):
        return "skip"  # an address book's "E-mail Type" holds "SMTP" or "Home"
    if found[0] == "name" and (re.search(r"[\d#]", label) or words & {"number", "no", "num"}):
        return "skip"
    return "contact" if found[:2] == ["email", "phone"] else found[0]


def standing_named(text: str) -> Standing | None:
    """What a status such as "Sub only", or a heading such as "Former members", makes her."""
    words = set(words_of(text))
    if "guest" in words and ("list" in words or re.search(r"\d", text)):
        return None  # "Guest list" is everybody, and "Guest 2" is somebody
    found = (kind for kind, known in _STANDINGS.items() if words & known)
    return next(found, None) if words <= _IN_A_STATUS else None


def is_whole_name(text: str) -> bool:
    return " " in text and not text.islower() and not re.search(r"\d", text)


def opens_a_section(text: str) -> bool:
    """Whether a line is about the people below it, as "Fill-ins:" and "Old members" are."""
    group = _GROUP.search(text.partition("(")[0]) and not begins_with_a_first_name(text)
    return bool(group or re.search(":$|^##? ", text))


def is_unclear_section(text: str) -> bool:
    """Whether it opens one, in words that may or may not say that they are regulars."""
    unknown = " ".join(word for word in words_of(text) if word not in _IN_A_STATUS and word[1:])
    harmless = re.fullmatch(rf"(head )?(table|team)?|{MONTH}", unknown) or ASIDE.fullmatch(unknown)
    return opens_a_section(text) and not harmless


def is_heading(text: str) -> bool:
    """Whether a line anywhere in a list is about the list rather than someone on it."""
    words = words_of(text)
    if opens_a_section(text) or standing_named(text):
        return True
    if _FOOTNOTE.intersection(words[:2]):
        return not begins_with_a_first_name(text)
    numbered = re.search(r"[^\W\d] ?#?(?!20\d\d)\d+$", text)  # "Player 1" is somebody
    telling = words[1:] or _TITLE.intersection(words) or role_of(" ".join(words)) != "skip"
    return bool(telling and not numbered and set(words) <= _IN_A_HEADING)


def is_title(text: str) -> bool:
    """The same for a line above the first name, where one telling word or a year is enough."""
    two_words = re.fullmatch(r"(?!April|May|June)\w+ (?!Bun[ck]o)[^\W\d]+", text)
    if two_words and begins_with_a_first_name(text):  # Judy League
        return False
    telling = _IN_A_TITLE.intersection([*words_of(text), *name_key(text[:200]).split()])
    dated = re.search(
        rf"\b20\d\d\b| (list|sheet)$|^(?!april|may|june)({MONTH})$", text, re.IGNORECASE
    )
    return bool(telling or dated) or is_heading(text)

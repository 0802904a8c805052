"""The words that people put above and between names: column labels, titles and headings."""

import re
from typing import Literal

from bunco_hub.club.list_import.first_names import begins_with_a_first_name
from bunco_hub.club.people import Kind, name_key

Role = Literal["name", "first", "last", "email", "phone", "contact", "kind"]


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


_PEOPLE = _set(
    "player players member members person people who attendee attendees participant "
    "participants lady ladies friend friends"
)
_MOBILE = _set("cell cellphone mobile mob celular movil handy portable")
# The first role with a word in the label is its role, so "first name" comes before "name".
_ROLES: dict[Role, frozenset[str]] = {
    "email": _set("email emails mail emailaddress correo courriel"),
    "phone": _MOBILE | _set("phone phones phonenumber telephone tel ph telefon telefono telefone"),
    "first": _set("first firstname fname given givenname forename vorname prenom"),
    "last": _set("last lastname lname surname family familyname nachname apellido apellidos"),
    "kind": _set("kind type status role"),
    "name": _PEOPLE | _set("name names fullname nombre nom nome naam"),
}
# Any other word, as in "Spouse's name" or "Last played", makes it a column of something else.
_FILLERS = _PEOPLE.union(
    *_ROLES.values(),
    _set(
        "full display your her what is the and or of e address addr adresse number numbers no "
        "num nr home work primary main best preferred personal contact value optional required "
        "business office other day daytime evening guest bunco bunko text de electronico "
        "completo famille"
    ),
)
_SOMEONE_ELSE = _set(
    "spouse spouses husband husbands partner partners emergency ice kin referred invited by "
    "for fax id zip postal account venmo zelle paypal"
)
_KINDS: dict[Kind, frozenset[str]] = {
    "regular": _set("regular regulars"),
    "substitute": _set("sub subs substitute substitutes alternate alternates"),
    "guest": _set("guest guests"),
}
_TITLE = _set(
    "bunco bunko roster club group players members contacts directory ladies girls gals dice "
    "night schedule season report"
)
_CLUB_NAME = _set(
    "rollers divas babes dames queens chicks moms sisters friends neighbors neighborhood gang "
    "crew bunch squad league circle society team coming attending"
)
# Not April, May or June, who play Bunco.
MONTHS = _set("january february march july august september october november december")
_FOOTNOTE = _set("updated exported created revised printed total totals count")
_TITLE_FILLERS = _FILLERS | _set(
    "list sheet our my new current all for as 1st 2nd 3rd 4th monday tuesday wednesday "
    "thursday friday saturday sunday second third fourth"
)
_REMARK = re.compile(
    r"^(?i:hi|hello|hey|dear|thanks|thank you|please|note|notes)\b(?![-'])|[a-z][!?]$|\$\d"
    r"|\w=|^\[|://|[{}]"
    r"| (is|are|the|to|from|for|will|you|we|not|this|here)\b(?![-'])"
)


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", name_key(text[:200]))


def role_of(label: str) -> Role | None:
    """What a column with this label holds."""
    words = set(words_of(label))
    if "@" in label or not words <= _FILLERS:
        return None
    if words & _ROLES["first"] and words & _ROLES["last"]:
        return "name"
    if words & _ROLES["email"] and words & _ROLES["phone"]:
        return "contact"
    role = next((role for role, known in _ROLES.items() if words & known), None)
    if role in ("email", "phone") and words & {"display", *_ROLES["kind"]}:
        return None  # an address book's "E-mail Type" holds "SMTP" or "Home"
    numbered = re.search(r"[\d#]", label) or words & {"number", "no", "num"}
    return None if role == "name" and numbered else role


def is_mobile(label: str) -> bool:
    return bool(_MOBILE.intersection(words_of(label)))


def is_someone_elses(label: str) -> bool:
    return bool(_SOMEONE_ELSE.intersection(words_of(label)))


def kind_named(text: str) -> Kind | None:
    """The kind of member that a cell or a heading such as "Our subs:" speaks of."""
    words = set(words_of(text))
    for kind, known in _KINDS.items():
        if words & known and words <= known | _TITLE_FILLERS | _TITLE:
            # "Guest list" is everybody, and "Guest 2" is somebody.
            everybody = kind == "guest" and ("list" in words or re.search(r"\d", text))
            return None if everybody else kind
    return None


def is_heading(text: str) -> bool:
    """Whether a line anywhere in a list is about the list rather than someone on it."""
    words = words_of(text)
    if text.endswith(":") or text.startswith(("# ", "## ")) or kind_named(text):
        return True
    if _FOOTNOTE.intersection(words[:2]):
        return True
    if not set(words) <= _TITLE_FILLERS | _TITLE:
        return False
    if re.search(r"\d", text):  # "12 players" is a total, and "Player 1" is somebody
        return bool(_TITLE.intersection(words))
    return len(words) > 1 or bool(_TITLE.intersection(words)) or role_of(text) is not None


def is_title(text: str) -> bool:
    """The same for a line above the first name, where one telling word or a year is enough."""
    words = words_of(text)
    if words[1:] in (["dice"], ["night"], ["list"]) and begins_with_a_first_name(text):
        return words[0] in ("april", "may", "june")
    telling = (_TITLE | _CLUB_NAME).intersection(words) or (words and set(words) <= MONTHS)
    dated = re.search(r"\b20\d\d\b| (list|sheet)$", text)
    return bool(telling or dated) or is_heading(text)


def is_a_remark(text: str) -> bool:
    """Whether it reads as a sentence, like the greeting or signature of a pasted message."""
    return not text.startswith("=") and bool(_REMARK.search(text))

"""The words that people put above, beside and between names. None of them is a name."""

import re
from functools import lru_cache
from typing import Literal, get_args

from bunco_hub.club.roster.people import Standing, name_key

Role = Literal[
    "name", "first", "last", "email", "phone", "contact", "address", "status", "reply", "skip"
]
ROLES: tuple[Role, ...] = get_args(Role)


def _set(words: str) -> set[str]:
    return set(words.split())


MOBILE = _set("cell cellphone mobile mob iphone celular movil handy portable")
WORK, STREET = _set("work business office"), _set("address addr adresse street")
TICKED, UNTICKED = _set("y yes x true 1 ✓ ✔"), _set("n no false 0 -")
# The first role with a word in the label is its role, so "first name" comes before "name".
_LABELS: dict[Role, set[str]] = {
    "email": _set("email mail emailaddress correo courriel"),
    "phone": MOBILE | _set("phone phonenumber telephone tel ph telefon telefono telefone"),
    "first": _set("first firstname fname given givenname forename vorname prenom"),
    "last": _set("last lastname lname surname family familyname nachname apellido"),
    "reply": _set("rsvp rsvpd reply response answer attending attend coming going playing here"),
    "status": _set("kind type status role membership"),
    "address": STREET | _set("city town state region zip postal zipcode"),
    "name": _set("name fullname nombre nom nome naam player member person people who guest")
    | _set("attendee participant invitee recipient lady ladies friend hostess"),
}
# Any other word, as in "Spouse's name" or "Last played", makes it a column of something else.
_IN_A_LABEL = WORK.union(*_LABELS.values()) | _set(
    "full display your her what is the and or of e number no num nr home primary main best "
    "preferred personal contact value optional required other day daytime evening line extended "
    "bunco bunko text de electronico completo famille mailing code"
)
SOMEONE_ELSE = _set(
    "spouse husband partner emergency ice kin referred invited by fax id account plus "
    "venmo zelle paypal assistant manager company organization relation"
)
_STANDINGS: dict[Standing, set[str]] = {
    "retired": _set("retired inactive former previous past ex alumni moved quit resigned deceased"),
    "substitute": _set("sub substitute alternate backup reserve standby waiting waitlist"),
    "guest": _set("guest visitor"),
    "regular": _set("regular"),
}
_TITLE = _set("bunco bunko roster club group directory girl night schedule season table team")
_IN_A_HEADING = _IN_A_LABEL | _TITLE | _set(
    "list sheet report our my new current active all for as only away st nd rd th monday tuesday "
    "wednesday thursday friday saturday sunday second third fourth head sign up month date co a b"
)  # fmt: skip
_IN_A_STATUS = _IN_A_HEADING.union(*_STANDINGS.values())
_KNOWN = _IN_A_STATUS | SOMEONE_ELSE

INVITES = _set("status attend attending coming come make join joining there play playing")
MONTH = re.compile(
    r"(?i)(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?"
    r"|oct(ober)?|nov(ember)?|dec(ember)?)\.?( \d[\d, ]*(st|nd|rd|th)?)?"
)
PARTICLE = re.compile(r"(?i)\b(van|von|de[lnr]?|d[aiu]|dos|l[ae]|st\.?|mc|mac|el|bin|ten|y) ")
NOTHING = re.compile(
    r"(?i)[-?._x0 ]*|#?n/a|(?-i:NA|na|NaN|nan)|n\.a\.|\(?(none( given)?|blank|null|unknown|tb[ad]"
    r"|no (e-?mail|phone|cell)|not (given|known|provided|available)"
    r"|(open|empty|vacant|available)( slot| spot| seat)?|does(n't| not) (have|use) .{1,12})\)?"
)
# What may stand beside a name and says neither whether she is a regular nor whether she comes.
ASIDE = re.compile(
    r"(?i)true|false|(un)?paid|owes|new|((active|current|full) ?)?(member|player)?|bring\w* .*"
    r"|(co-?)?host(ess|ing)?|organi[sz]er|president|secretary|treasurer|founder|cell|home|\+ ?\d"
)
_YES = "y|yes|attending|going|coming|accepted|confirmed|will attend"
SAID_YES = re.compile(
    rf"(?i)(?!.*\b(not|maybe)\b)(({_YES}|x|true|[1-9])\b|[✓✔]|.*ll be there|count me in)"
)
REPLY = re.compile(
    rf"(?i)({_YES}|no|maybes?|declined?|regrets?|tentative|pending|invited|sent|(un)?opened|viewed"
    r"|undecided|delivered|bounced|(no|awaiting) (reply|response|answer|rsvp)"
    r"|not (yet )?(\w+ing|replied|responded)"
    r"|(sorry,? )?(i )?(can't|cannot|won't) (come|go|attend|make it))(:? ?[(+]?\d+\)?)?[:!.]?"
)
AWAY = re.compile(
    r"(?i)\b(leave|break|hiatus|away|out|sick|until|longer|not|can't|moved|moving|quit|left"
    r"|retir\w+|subs?|subbing|guest|fill\w*|sometimes|maybe|cancel\w+)\b"
)
FOOTNOTE = re.compile(
    r"(?i)\W*((grand |last )?(totals?|updated|exported|created|revised|printed|generated)\b"
    r"|(count|date|time|when|where|subject|sent|theme|location|\w+ed-by|security) ?:"
    r"|(original|forwarded) message)"
)
_GROUP = re.compile(r"(?i)^([\w-]+ ){0,2}(members|players|regulars|subs|guests|playing)\b|:$|^##? ")
_IN_A_TITLE = re.compile(
    r"(?i)\b(20\d\d|ladies|gals|rollers|divas|babes|dames|queens|chicks|moms|sisters|friends"
    r"|neighbou?r\w+|gang|crew|squad|society|report|dolls|contacts|coming|(?-i:list)|sign.?up)\b"
    r"| .* (list|sheet|league|circle|bunch|dice)$"
)
_CHAT = re.compile(
    r"(?i)^(hi|hello|hey|dear|thanks?|please|notes?|bring|cheers|regards|fill.ins?)\b(?![-'])|^love$"
    r"|\w[!?]$|\$\d| (?-i:is|are|the|to|from|for|will|you|we|not|this|here|leave)\b(?![-'])"
    r"|\b(wine|soda|drinks|dessert|pie|cake|cookies|chips|dip|salad|snacks|appetizers?|napkins)\b"
    r"|\b(your|me|don't|forget|remember|everyone)\b(?!-)|^(call|happy) (?-i:[a-z])"
)


@lru_cache(1000)  # the same labels are met on every row
def words_of(text: str) -> set[str]:
    """In small letters, and in the singular if it is a word known here."""
    words = re.findall(r"[^\W\d_]+", name_key(text[:200]))
    return {word[:-1] if word[-1] == "s" and word[:-1] in _KNOWN else word for word in words}


def role_of(label: str) -> Role:
    words = words_of(label)
    found = [role for role, known in _LABELS.items() if words & known]
    if "@" in label or not found or not words <= _IN_A_LABEL:
        return "skip"
    if found[0] in ("email", "phone") and ("status" in found or "display" in words):
        return "skip"  # an address book's "E-mail Type" holds "SMTP" or "Home"
    return "name" if found[:2] == ["first", "last"] else found[0]


def standing_named(text: str) -> Standing | None:
    """What a status such as "Sub only", or a heading such as "Former members", makes her."""
    words = words_of(text)
    if "guest" in words and (words & {"list", "name"} or re.search(r"\d", text)):
        return None  # "Guest list" is everybody, and "Guest 2" is somebody
    found = (kind for kind, known in _STANDINGS.items() if words & known)
    return next(found, None) if words <= _IN_A_STATUS else None


def is_status(text: str) -> bool:
    return bool(standing_named(text) or REPLY.fullmatch(text))


def is_plain_heading(text: str) -> bool:
    """Whether every word is one that is said of a list, as in "Our players" or "Table 2"."""
    if MONTH.fullmatch(text.strip(":")):
        return len(text) > 6 or ":" in text  # Jan and August are people too
    words, somebody = words_of(text), re.fullmatch(r"(?i)(player|guest|name|friend) ?#?\d+", text)
    telling = len(words) > 1 or words & _TITLE or role_of(text) != "skip"
    return bool(telling and not somebody and words <= _IN_A_HEADING)


def is_heading(text: str) -> bool:
    """Whether a line anywhere in a list is about the list rather than someone on it."""
    return bool(
        _GROUP.search(text) or FOOTNOTE.match(text) or is_status(text) or is_plain_heading(text)
    )


def is_title(text: str) -> bool:
    """The same for a line above the first name, where one telling word or a year is enough."""
    return bool(_IN_A_TITLE.search(text[:200]) or words_of(text) & _TITLE) or is_heading(text)


def is_whole_name(text: str) -> bool:
    return " " in text and not text.islower() and not re.search(r"[\d@!?:]", text)


def is_sentence(text: str) -> bool:
    words = PARTICLE.sub("", re.sub(r"\(.*\)", "", text)).split()
    small = sum(word.isalpha() and word.islower() for word in words)
    return bool(
        _CHAT.search(text) or words[5:] or (words[2:] and 0 < small < len(words)) or small > 3
    )


def preference(marks: set[str]) -> tuple[bool, ...]:
    """Sorts her details by the words that mark them: her mobile first, and her work's last."""
    return not marks & MOBILE, bool(marks & WORK), "pref" not in marks

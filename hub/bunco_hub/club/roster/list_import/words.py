"""What a piece of text is: a plain name, a column's label, a status, a reply or a heading.

Each is told by the words that it is made of. No list of names is kept.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

from bunco_hub.club.roster.list_import.rows import Role
from bunco_hub.club.roster.people import Standing, name_key


def _set(words: str) -> set[str]:
    return set(words.split())


MOBILE = _set("cell cellphone mobile mob iphone celular movil handy portable")
WORK, STREET = _set("work business office"), _set("address addr adresse street")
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
TICKED, UNTICKED = _set("y yes x true 1 ✓ ✔"), _set("n no false 0 -")
INVITING = _set("status attend attending coming come make join joining there play playing")
YES = _set("y yes attend attending going coming accepted confirmed there in")
NOT_YES = _set(
    "no not maybe maybes decline declined regret regrets tentative pending invited sent opened "
    "unopened viewed undecided delivered bounced awaiting cant cannot wont"
)
_IN_A_REPLY = (YES | NOT_YES) | _set(
    "reply replied response responded answer rsvp yet sorry i ill will be come go make it count me"
)
_FILLER = _set(
    "n a na x none no not blank null unknown tba tbd open empty vacant available slot spot given "
    "provided doesnt have one name e mail email phone cell home true false paid unpaid owes new "
    "active current full member player co host hostess hosting organizer president secretary "
    "treasurer founder"
)
GROUPS = _set("members players regulars subs guests playing")
_PLAIN_MONTHS = _set("january february march july september october november december")
_MONTHS = _PLAIN_MONTHS | _set("april may june august jan feb mar apr jun jul aug sep oct nov dec")
_TITLE = _set(
    "bunco bunko roster club group directory girl night schedule season table team ladies gals "
    "rollers divas babes dames queens chicks moms sisters neighbors neighborhood gang squad "
    "society report dolls coming signup sign phone email"
)
_TITLE_OR_SURNAME = _set("list sheet league circle bunch dice crew friend contact")
_IN_A_HEADING = _IN_A_LABEL.union(_TITLE, _PLAIN_MONTHS, *_STANDINGS.values()) | _set(
    "list sheet our my new current active all for as only away st nd rd th monday tuesday "
    "wednesday thursday friday saturday sunday second third fourth head up month date co a b "
    "love hugs xoxo"
)
_NEVER_IN_A_NAME = _TITLE | _set(
    "and or the is are at for from with this we you your our not dont please thanks thank hi hello "
    "hey dear cheers regards note notes forget remember everyone bring bringing rsvp total sub "
    "substitute regular retired member wine soda drinks dessert pie cake cookies chips dip salad "
    "snack snacks appetizer appetizers napkins potluck enjoy christmas sincerely warmly fondly"
)
# Some are names as well, as in Lisa See or My Tran, so a note has two or more and no other.
_IN_A_NOTE = _IN_A_HEADING | _set(
    "i im ill me us ya yall it its be do dont cant lets let have has get got go see call text come "
    "wear wait know need pay park start starts open arrive drive if in on to by so no "
    "yes more any too there here soon then now next later again back tonight today tomorrow time "
    "sharp promptly fun good great luck happy welcome wishes birthday holidays "
    "halloween year dinner food prizes cash money dues door doors kids safe safely "
    "blessings kisses care take roll dice"
)
_PARTICLES = _set("van von de del den der da di du dos la le st st. mc mac el bin ten y")
_KNOWN = _IN_A_HEADING | SOMEONE_ELSE

# Letters, the marks of O'Neil and Lee-Ott, an emoji, or a number that is no year or phone.
_NAME_WORD = re.compile(
    r"(?!-|20\d\d|.*\d[\d.-]{4})[\w'.\u200d\u2600-\u27bf\U0001f000-\U0001faff-]+"
)
GARBLED = re.compile("[¹²³¼½¾]|[À-ÿ]{4}")  # Polish or Russian, read as Western
_SUFFIX = re.compile(r",? (Jr|Sr|II|III|IV|MD|PhD|RN|Esq|DDS|CPA)\.?$")
# A stand-in, a formula or markup is neither a note nor a heading. It is kept, and stays text.
AS_TYPED = re.compile(
    r"(?i)(player|guest|name|friend) ?#?\d+|[=+@]\w.*|-\d[-+*/].+|(?!<html|<table).*<[a-z]+[ >].*"
)
# A house's number and street, a post box, or a town and its ZIP code.
ADDRESS = re.compile(r"(?i)\d+\w? [^\W\d].*|(p\.? ?o\.? box|apt\.?) \w+|\D+ \d{5}(-\d{4})?")
# What a program adds to an export or to a mail. More words may follow.
FOOTNOTE = re.compile(
    r"(?i)\W*((grand |last )?(totals?|updated|exported|created|revised|printed|generated)\b"
    r"|(count|date|time|when|where|subject|sent|theme|location) ?:|(original|forwarded) message)"
)


@lru_cache(1000)  # the same labels are met on every row
def words_of(text: str) -> set[str]:
    """In small letters, and in the singular if it is a word known here."""
    words = re.findall(r"[^\W\d_]+", name_key(text[:200]))
    return {word[:-1] if word[-1] == "s" and word[:-1] in _KNOWN else word for word in words}


@lru_cache(1000)
def is_plain_name(text: str) -> bool:
    """A few capitalised words, none of which belongs to a title or a note."""
    hasty = text.islower() and text.count(" ") < 4 and "." not in text[:-1]  # "ada moss"
    parts = _name_parts(text.title() if hasty else text)
    initial = len(text) == 1 and text.isupper()
    return bool(initial or AS_TYPED.fullmatch(text)) or (
        text[:1].isalpha()
        and sum(part[:1].isalpha() for part in parts) <= 5
        and all(map(_is_name_word, parts))
        and not words_of(text) <= (_IN_A_NOTE if " " in text else _IN_A_HEADING)
        and not words_of(text) & _NEVER_IN_A_NAME
        and not words_of(" ".join(parts[2:])) & _TITLE_OR_SURNAME
    )


def is_whole_name(text: str) -> bool:
    return is_plain_name(text) and len(_name_parts(text)) > 1


def _name_parts(name: str) -> list[str]:
    """Its words, less any "de la" before the last and any "Jr." after it."""
    *others, last = _SUFFIX.sub("", name).split(" ")
    return [word for word in others if word.lower() not in _PARTICLES] + [last]


def _is_name_word(word: str) -> bool:
    bare = "".join(sign for sign in word.strip('"()') if unicodedata.category(sign)[0] != "M")
    # Text in the wrong encoding has foreign capitals within its words.
    garbled = any(a.islower() and b.isupper() and not b.isascii() for a, b in pairwise(bare))
    garbled = garbled or bool(GARBLED.search(bare))
    return bool(_NAME_WORD.fullmatch(bare)) and not bare.islower() and not garbled


def first_name_first(name: str) -> str:
    """Turns "Moss, Ada" round, and leaves "Pat Lee, Jr." as it is."""
    last, _, first = name.partition(",")
    turned = f"{first.strip()} {last.strip()}"
    return turned if not is_plain_name(name) and is_plain_name(turned) else name


def role_of(label: str) -> Role:
    words = words_of(label)
    found = [role for role, its_words in _LABELS.items() if words & its_words]
    if not found or not words <= _IN_A_LABEL:
        return "skip"
    if found[0] in ("email", "phone") and words & {"type", "status", "display"}:
        return "skip"  # an address book's "E-mail Type" holds "SMTP" or "Home"
    return "name" if found[:2] == ["first", "last"] else found[0]


def preference(marks: set[str]) -> tuple[bool, ...]:
    """Sorts her details by the words that mark them: her mobile first, and her work's last."""
    return not marks & MOBILE, bool(marks & WORK), "pref" not in marks


def standing_named(text: str) -> Standing | None:
    """What a status such as "Sub only", or a heading such as "Former members", makes her."""
    words = words_of(text)
    if "guest" in words and (words & {"list", "name"} or is_plain_name(text)):
        return None  # "Guest list" is everybody, and "Guest 2" is somebody
    found = (kind for kind, its_words in _STANDINGS.items() if words & its_words)
    return next(found, None) if words <= _IN_A_HEADING else None


def is_reply(text: str) -> bool:
    return bool(words_of(text) & (YES | NOT_YES)) and words_of(text) <= _IN_A_REPLY


def says_yes(reply: str) -> bool:
    """A number is how many of her party are coming."""
    ticked = reply.lower() in TICKED or (reply.isdecimal() and reply != "0")
    return ticked or bool(words_of(reply) & YES and not words_of(reply) & NOT_YES)


def is_status(text: str) -> bool:
    return bool(standing_named(text)) or is_reply(text)


def says_nothing(text: str) -> bool:
    """Of who she is, what she is or whether she comes: "n/a", "____", "$5" or "bringing pie"."""
    return words_of(text) <= _FILLER or text.lower().startswith("bringing")


def is_plain_heading(text: str) -> bool:
    """Whether every word is one that is said of a list, as in "Our players" or "Table 2"."""
    words = words_of(text)
    dated = len(words) == 1 and words <= _MONTHS and not text.rstrip(".").isalpha()  # "May 3"
    listy = bool(words) and words <= _IN_A_HEADING and not is_plain_name(text)
    return dated or listy or bool(FOOTNOTE.match(text))


def is_heading(text: str) -> bool:
    """Whether it speaks of those below it, plainly or not: "Possible subs", "Fill-ins:"."""
    words = text.lower().partition(" (")[0].split()
    group = len(words) <= 3 and all(map(str.isalpha, words)) and bool(GROUPS & set(words))
    return group or text.endswith(":") or is_reply(text) or is_plain_heading(text)


def is_title(text: str) -> bool:
    """The same for a line above the first name, where one telling word or a year is enough."""
    telling = words_of(text) & (_TITLE | _TITLE_OR_SURNAME) or re.search(r"\b20\d\d\b", text)
    return is_heading(text) or bool(telling and not is_plain_name(text))

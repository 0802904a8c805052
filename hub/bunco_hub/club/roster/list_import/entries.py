"""What each row says, once its columns are known: a person, a heading, or something in doubt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bunco_hub.club.roster.list_import import words
from bunco_hub.club.roster.list_import.first_names import begins_with_a_first_name
from bunco_hub.club.roster.list_import.rows import ListPart, ListRow, quoted
from bunco_hub.club.roster.list_import.words import Role, standing_named, words_of
from bunco_hub.club.roster.people import (
    EMAIL,
    STANDINGS,
    Mistake,
    Person,
    Standing,
    checked_person,
    has_contact,
    name_key,
    phones_in,
)

_SURNAME_FIRST = re.compile(r"((?:[^\W\d]|[ '.-])+), ?((?:[^\W\d]|[ '.-])+)")
_SUFFIXES = {"jr", "sr", "ii", "iii", "iv", "md", "phd", "rn", "esq", "dds", "cpa"}
_UNTICKED: dict[str, Standing] = {"active": "retired", "regular": "substitute", "member": "guest"}
_WHICH = "is {} a regular, substitute, guest or retired? Say which."
_DOUBTS = {
    "^$": "there is no name for {row}. Add her name, or delete this.",
    "\ufffd|[ÂÃ][\xa0-\xbf]|â€|[a-z][ŒŠŽŸ]|[\u201a\u0192\u2020\u2021\u02c6\u2030¡¢£¤]|[À-ÿ]{4}": (
        "a letter of {name} looks garbled. Name the file's encoding, or type her name again."
    ),
    r"#(N/A|[A-Z/0]+[!?])": "the name is a formula that has no value. Type the name itself.",
    r"^(?!=).+@|^(?!=|[+@-]\d+[-+*/]\d)[\W\d]+$": "{name} is not a name. Mend or delete it.",
    r"^[\w' .-]+ (and|&|/) [\w' .-]+$": "{name} may be two people. Give each a line of her own.",
}


@dataclass(frozen=True)
class ListEntry:
    """`person` is the best that can be made of the row, even one that is left out or in doubt."""

    where: str
    person: Person
    doubt: str = ""
    left_out: str = ""  # why


def entries_of(part: ListPart, kind: Standing | None) -> Iterator[ListEntry]:
    """A heading such as "Subs" gives its standing to those below it. One that comes between
    people and is not understood leaves theirs in doubt."""
    begun, unclear = False, ""
    for row in part.rows:
        cells, opening = _by_role(part, row), next(iter(row.filled), "")
        if row.title or _is_between_people(part, row, cells):
            everyone = len(row.filled) == 1 and {"member", "player"}.intersection(words_of(opening))
            named = standing_named(opening) or standing_named(opening.partition("(")[0])
            kind = named or (None if everyone else kind)
            if begun and not named and words.is_unclear_section(opening):
                kind, unclear = None, _WHICH.format(f"someone under {quoted(opening)}")
            elif named or everyone:
                unclear = ""
            why = f"{quoted(*row.filled)} is not a person"
            yield ListEntry(row.where, Person(_name(cells) or opening), left_out=why)
        else:
            person, begun = _person(part, cells, kind), True
            doubts = _doubts(part, row, person)
            yield ListEntry(
                row.where, person, row.doubt or next(doubts, "" if person.kind else unclear)
            )


def _is_between_people(part: ListPart, row: ListRow, cells: dict[Role, list[str]]) -> bool:
    if row.doubt or any(map(has_contact, row.cells)):
        return False
    if not (name := _name(cells)):
        surname = cells["last"] and not words.is_heading(cells["last"][0])
        return not surname and not re.search(r"[^\W\d]", "".join(row.filled[1:]))
    sentence = name.count(" ") > 2 and any(part.labels) and words.SENTENCE.search(name)
    return words.is_heading(name) or bool(sentence and not begins_with_a_first_name(name))


def _by_role(part: ListPart, row: ListRow) -> dict[Role, list[str]]:
    found: dict[Role, list[str]] = {role: [] for role in words.ROLES}
    for label, role, cell in zip(part.labels, part.roles, row.cells, strict=False):
        if role == "status" and label and cell.lower() in words.YES | words.NO:
            unticked = _UNTICKED.get("".join(words_of(label)), "")
            cell = (standing_named(label) or "") if cell.lower() in words.YES else unticked
        if cell and (role in ("name", "first", "last") or not words.NOTHING.fullmatch(cell)):
            mobile = role == "phone" and words.MOBILE.intersection(words_of(label))
            found[role].insert(0 if mobile else len(found[role]), cell)
    return found


def _name(cells: dict[Role, list[str]]) -> str:
    name, first, last = " ".join(cells["name"]), " ".join(cells["first"]), " ".join(cells["last"])
    if first and last and not (first in name and last in name):
        return f"{first} {last}"
    if not (first or name) or (first in name and last.removesuffix(" family") in name):
        return name
    # "Name" beside "Surname" is a first name, and beside "First name" a surname.
    return " ".join(filter(None, (first, name, last)))


def _person(part: ListPart, cells: dict[Role, list[str]], kind: Standing | None) -> Person:
    """A detail that cannot be read stays as it was typed, for her to mend in the preview."""
    name = _name(cells)
    # Not "(tall)" or "(Jo's mom)", which may be all that tells two Sues apart.
    aside = re.fullmatch(r"(.+?) ?\(([^()]+)\)", name)
    if aside and (standing_named(aside[2]) or words.ASIDE.fullmatch(aside[2])):
        name, kind = aside[1], standing_named(aside[2]) or kind
    name = re.sub(r"(?<=[^\W\dA-Z]{3})\.$|^'(?=[=+@-])", "", name)  # a full stop; CSV's text mark
    if (parts := _SURNAME_FIRST.fullmatch(name)) and name_key(parts[2]) not in _SUFFIXES:
        name = f"{parts[2]} {parts[1]}"
    either = "; ".join(cells["contact"])
    emails = cells["email"] if "email" in part.roles else EMAIL.findall(either)
    phones = cells["phone"] if "phone" in part.roles else phones_in(either)
    email, phone = "".join(emails[:1]), re.sub(r"^(\d+)\.0$", r"\1", "".join(phones[:1]))
    # A word just before the address may be the front of it, cut off by a stray space.
    whole = not re.match(r"[\w.]+[ ,]+[\w.]+@", email)
    if whole and len(found := EMAIL.findall(email)) == email.count("@") > 0:
        email = found[0]
    if "E+" not in phone.upper():  # as a spreadsheet shortens a long number
        phone = next(iter(phones_in(phone)), phone)
    said = [standing for cell in cells["status"] if (standing := standing_named(cell))]
    kind = max(said, key=STANDINGS.index, default=kind)
    return Person(name, email or None, phone or None, kind, ", ".join(cells["address"]))


def _doubts(part: ListPart, row: ListRow, person: Person) -> Iterator[str]:
    name, cells, bare = person.name, _by_role(part, row), not (person.email or person.phone)
    shown = {"name": quoted(name), "row": quoted(*row.filled)}
    yield from (why.format(**shown) for sign, why in _DOUBTS.items() if re.search(sign, name))
    if phones_in(name) or words.role_of(name) in ("email", "phone"):
        yield f"{quoted(name)} is where a name should be. Give each person a row."
    if person.email and not EMAIL.fullmatch(person.email):
        yield f"{quoted(person.email)} is not an e-mail address. Mend or clear it."
    if person.phone and phones_in(person.phone) != [person.phone]:
        yield f"{quoted(person.phone)} is not a phone number. Mend or clear it."
    if bare and cells["contact"]:
        yield f"{quoted(*cells['contact'])} is no e-mail or phone. Mend or clear it."
    beyond = [cell for cell in row.cells[len(part.roles) :] if cell]
    if beyond and (bare or any(map(has_contact, beyond))):
        yield f"{quoted(*beyond)} has no column. Look for a stray comma, or add a label."
    if bare and not name.startswith("=") and words.SENTENCE.search(name):
        yield f"{quoted(name)} does not look like a name. Delete it."
    for cell in cells["status"]:
        if not standing_named(cell) and not words.ASIDE.fullmatch(cell):
            yield _WHICH.format(quoted(cell))
    try:
        checked_person(name, person.email, person.phone, person.address)
    except Mistake as mistake:
        yield f"check the {mistake.field} of {quoted(name)}. {mistake}"

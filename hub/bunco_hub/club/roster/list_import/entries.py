"""What each row says, once its columns are known: a person, a heading, or something in doubt."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from bunco_hub.club.roster.list_import import words
from bunco_hub.club.roster.list_import.rows import Row, Table, quoted
from bunco_hub.club.roster.list_import.words import Role, standing_named, words_of
from bunco_hub.club.roster.people import (
    EMAIL,
    STANDINGS,
    Mistake,
    Person,
    Standing,
    best_phone,
    checked_person,
    has_contact,
    name_key,
    phones_in,
)

Cells = dict[Role, list[str]]
_SURNAME_FIRST = re.compile(r"((?:[^\W\d]|[ '.-])++), ?((?:[^\W\d]|[ '.-])++)")
_ASIDE = re.compile(r"(?!=)(.{1,60}?) ?\(?((?<=\()[^()]+(?=\))|\+ ?\d)\)?")
_SUFFIXES = {"jr", "sr", "ii", "iii", "iv", "md", "phd", "rn", "esq", "dds", "cpa"}
_WHICH = "is {} a regular, substitute, guest or retired? Say which."
_NOT_A_NAME = re.compile(
    r"(?i)^(?!=)(.+@|\d|[^*]+\*$|\[|<[!?]|<html|<table|.*(\w=|://|[{}\\]|\w:\w))"
    r"|^(?!=|[+@-]\d+[-+*/]\d)[\W\d]+$"
)


@dataclass(frozen=True)
class Entry:
    """`person` is the best that can be made of the row, even one that is left out or in doubt."""

    where: str
    person: Person
    doubt: str = ""
    left_out: str = ""  # why
    absent: str = ""  # her reply to an invitation, unless it was yes


def entries_of(table: Table, kind: Standing | None, place: str) -> Iterator[Entry]:
    """Block by block: each further column of names begins another, under its own label."""
    used: list[Role] = [role for role in table.roles if role != "skip"]
    name = table.naming
    lead = used[0] if used and used.count(used[0]) == used.count(name) else name
    starts = [0, *[n for n, role in enumerate(table.roles) if role == lead][1:], len(table.roles)]
    for start, end in pairwise(starts):
        labels = [table.labels[n] for n in range(start, end) if table.roles[n] == name]
        headed = standing_named(" ".join(labels))
        # "Guest" over all of the names is an invitation's word for everybody.
        own = None if headed == "guest" and len(starts) == 2 else headed
        yield from _block(table, range(start, end), own or kind, place)


def _block(table: Table, columns: range, kind: Standing | None, place: str) -> Iterator[Entry]:
    """A heading such as "Subs" or "Not coming" speaks for those below it. One that comes between
    people and is not understood leaves their standing in doubt."""
    begun, unclear, absent = False, "", ""
    sections = {standing_named(row.filled[0]) for row in table.rows if len(row.filled) == 1}
    for row in table.rows:
        where, filled = f"{place} {row.number}", [row.cell(n) for n in columns if row.cell(n)]
        if not filled or (row.title and columns.start):
            continue
        cells = _by_role(table, row, columns)
        if row.title or _is_between_people(table, row, cells, filled):
            alone = (row.title or len(filled) == 1) and not cells["status"]
            text = filled[0].partition(" (")[0] if alone else ""
            named = standing_named(text)
            if words.REPLY.fullmatch(text):
                absent = "" if words.SAID_YES.match(text) else text.strip(":")
            elif named and (begun or named != "guest" or sections - {None, "guest"}):
                kind, unclear = named, ""
            elif words.is_plain_heading(text) or words.FOOTNOTE.match(text):
                if len(filled) == 1 and words_of(text) & {"member", "player"}:
                    kind, unclear = None, ""
            elif begun and words.is_heading(text):
                kind, unclear = None, _WHICH.format(f"someone under {quoted(text)}")
            why = f"{quoted(*filled)} is not a person"
            yield Entry(where, Person(_name(cells) or filled[0]), left_out=why)
            continue
        begun, person = True, _person(cells, kind)
        doubt = row.doubt or next(_doubts(table, row, cells, person), "")
        replies = [*cells["reply"], *filter(words.REPLY.fullmatch, cells["status"])]
        no = next((reply for reply in replies if not words.SAID_YES.match(reply)), absent)
        yield Entry(where, person, doubt or ("" if person.kind else unclear), absent=no)


def _is_between_people(table: Table, row: Row, cells: Cells, filled: list[str]) -> bool:
    if row.doubt or any(map(has_contact, filled)):
        return False
    if not (name := _name(cells)) or words.NOTHING.fullmatch(name):  # a sign-up sheet's empty slot
        return not cells["address"] and (not cells["last"] or words.is_heading(cells["last"][0]))
    footer = any(table.labels) and filled == [name] and name.count(" ") > 2
    return words.is_heading(name) or (footer and words.is_sentence(name))


def _by_role(table: Table, row: Row, columns: range) -> Cells:
    """The row's cells, with the best of each role first. Her contacts are all in one list."""
    found: Cells = {role: [] for role in words.ROLES}
    for role, label, cell in _best_first(table, row, columns):
        if role == "status" and cell.lower() in words.TICKED | words.UNTICKED:
            cell = _ticked(label, cell)
        # "(sub)" after a name is a status, but "(tall)" may be all that tells two Sues apart.
        aside = _ASIDE.fullmatch(cell) if role in ("name", "last") else None
        if aside and (_is_understood(aside[2]) or " " in aside[1] or words.AWAY.search(aside[2])):
            cell = aside[1]
            found["status"].append(aside[2])
        if role in ("name", "first", "last", "reply"):
            found[role].append(cell or "no answer")
        elif not words.NOTHING.fullmatch(cell):
            role = "contact" if role in ("email", "phone") else role
            found[role] += cell.split(", ") if role == "status" else [cell]
    return found


def _best_first(table: Table, row: Row, columns: range) -> list[tuple[Role, str, str]]:
    """Role, label and cell. Google's "Phone 1 - Label" says what "Phone 1 - Value" is."""
    parts = [(n, *table.labels[n].partition(" - ")) for n in columns]
    marks = {label: row.cell(n) for n, label, _, part in parts if part in ("Label", "Type")}
    ranked, home = [], ""
    for n, label, dash, _ in parts:
        role, cell = table.roles[n], row.cell(n).partition(" ::: ")[0]
        if role == "reply" or (cell and role != "skip"):
            said = words_of(f"{label} {marks.get(label, '')}")
            if role == "address" and dash:  # the first that is not her work's
                home = home or ("" if said & words.WORK else label)
            if "fax" not in said and (role != "address" or not dash or label == home):
                ranked.append((words.preference(said), role == "contact", n, role, label, cell))
    return [column[3:] for column in sorted(ranked)]


def _ticked(label: str, cell: str) -> str:
    """The status that a yes or a no gives, under a label such as "Sub?" or "Active"."""
    if not (label and _is_understood(label)):
        return cell
    if cell.lower() in words.TICKED:
        return label
    if "active" in (said := words_of(label)):
        return "inactive"
    return f"not {label}" if said & {"regular", "member"} else ""


def _is_understood(status: str) -> bool:
    return words.is_status(status) or bool(words.ASIDE.fullmatch(status.strip("?")))


def _name(cells: Cells) -> str:
    name, first, last = " ".join(cells["name"]), " ".join(cells["first"]), " ".join(cells["last"])
    if first and last and not (first in name and last in name):
        return f"{first} {last}"
    if not (first or name) or (first in name and last.removesuffix(" family") in name):
        return name
    # "Name" beside "Surname" is a first name, and beside "First name" a surname.
    return " ".join(filter(None, (first, name, last)))


def _person(cells: Cells, kind: Standing | None) -> Person:
    """A detail that cannot be read stays as it was typed, for her to mend in the preview."""
    name = re.sub(
        r"(?<=[^\W\dA-Z]{3})\.$|^'(?=[=+@-])", "", _name(cells)[:200]
    )  # or CSV's text mark
    if (parts := _SURNAME_FIRST.fullmatch(name)) and name_key(parts[2]) not in _SUFFIXES:
        name = f"{parts[2]} {parts[1]}"
    emails, phones = list[str](), list[str]()
    for cell in cells["contact"]:
        if _is_sound(cell):
            emails += EMAIL.findall(cell)
            phones += filter(None, [best_phone(cell.removesuffix(".0"))])
        elif cell.lower() != "no":
            (emails if re.search(r"@|^\D+$", cell) else phones).append(cell)
    email, phone = next(iter(emails), None), next(iter(phones), None)
    said = [standing for cell in cells["status"] if (standing := standing_named(cell))]
    kind = max(said, key=STANDINGS.index, default=kind)
    return Person(name.strip(), email, phone, kind, ", ".join(cells["address"]))


def _is_sound(contact: str) -> bool:
    """Not an address that a stray space has cut, or a number that a spreadsheet has shortened."""
    whole = len(EMAIL.findall(contact)) == contact.count("@")
    cut = re.match(r"(?i)[\w.]*[a-z.][ ,]+[\w.]+@|[\d.]+E\+", contact)
    return whole and not cut and has_contact(contact)


def _doubts(table: Table, row: Row, cells: Cells, person: Person) -> Iterator[str]:
    name, bare = person.name, not (person.email or person.phone)
    if not name:
        yield f"there is no name for {quoted(*row.filled)}. Add her name, or leave it out."
    if re.search(r"#(N/A|[A-Z/0]+[!?])", name):
        yield "the name is a formula that has no value. Type the name itself."
    if _NOT_A_NAME.search(name) or phones_in(name) or words.role_of(name) in ("email", "phone"):
        yield f"{quoted(name)} is not a name. Mend it, or leave it out."
    if re.fullmatch(r"[\w' .-]+( and | ?[&/] ?)[\w' .-]+", name):
        yield f"{quoted(name)} may be two people. Give each a line of her own."
    if (bare or not any(table.labels)) and not name.startswith("=") and words.is_sentence(name):
        yield f"{quoted(name)} does not look like a name. Mend it, or leave it out."
    if any(_out_of_place(*pair) for pair in pairwise(name)):
        yield f"a letter of {quoted(name)} looks wrong. Name the file's encoding, or type it again."
    if person.email and not EMAIL.fullmatch(person.email):
        yield f"{quoted(person.email)} is not an e-mail address. Mend or clear it."
    if person.phone and phones_in(person.phone) != [person.phone]:
        yield f"{quoted(person.phone)} is not a phone number. Mend or clear it."
    for cell in cells["status"]:
        if not _is_understood(cell):
            yield _WHICH.format(f"{name}, with {quoted(cell)},")
    last = max((n for n, label in enumerate(table.labels) if label), default=len(row.cells))
    beyond = [row.cell(n) for n, role in enumerate(table.roles) if n > last and role == "skip"]
    if any(beyond) and (bare or any(map(has_contact, beyond))):
        yield f"{quoted(*filter(None, beyond))} has no column. Look for a stray comma."
    try:
        checked_person(name, person.email, person.phone, person.address)
    except Mistake as mistake:
        yield f"check the {mistake.field} of {quoted(name)}. {mistake}"


def _out_of_place(before: str, sign: str) -> bool:
    """No name has a symbol, or a foreign capital, straight after a letter."""
    kind = unicodedata.category(sign)
    odd = (kind[0] in "PS" and sign < "\u2600") or sign == "\ufffd"
    return before.isalpha() and not sign.isascii() and (odd or (kind == "Lu" and before.islower()))

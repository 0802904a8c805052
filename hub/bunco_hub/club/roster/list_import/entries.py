"""What each row says, once its columns are known: a person, a heading, or something in doubt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from bunco_hub.club.roster import people
from bunco_hub.club.roster.list_import import typed, words
from bunco_hub.club.roster.list_import.rows import NO_VALUE, ROLES, Role, Row, Table, quoted
from bunco_hub.club.roster.list_import.words import standing_named, words_of
from bunco_hub.club.roster.people import EMAIL, Mistake, Person, Standing, has_contact

Cells = dict[Role, list[str]]
_MEANT_AS_CONTACT = re.compile(r"@|\w\.(com|net|org)$|^[(+]?(?!000)\d{3}|\d[ .-]\d{3}")
# An address that a stray space has cut, or a number that a spreadsheet has shortened.
_CUT_SHORT = re.compile(r"(?i)[\w.]*[a-z.][ ,]+[\w.]+@|[\d.]+E\+")
# A full stop, a chat's marks for bold, or the mark that keeps a formula from being worked out.
_NOT_OF_THE_NAME = re.compile(r"(?<=[^\W\dA-Z]{3})\.$|\*\*|^'(?=[=+@-])")
_WHICH = "is {} a regular, substitute, guest or retired? Say which."


@dataclass(frozen=True)
class Entry:
    """`person` is the best that can be made of the row, even one that is left out or in doubt."""

    where: str
    person: Person
    doubt: str = ""
    left_out: str = ""  # why
    absent: str = ""  # her reply to an invitation, unless it was yes


@dataclass
class _Section:
    """What the headings so far say of the people below them."""

    kind: Standing | None
    absent: str = ""
    doubt: str = ""

    def head(self, heading: str, between_people: bool) -> None:
        if words.is_reply(heading):
            self.absent = "" if words.says_yes(heading) else heading.strip(":")
        elif named := standing_named(heading):
            self.kind, self.doubt = named, ""
        elif words.is_plain_heading(heading):
            if words_of(heading) & {"member", "player"}:
                self.kind, self.doubt = None, ""
        elif between_people:
            self.kind, self.doubt = None, _WHICH.format(f"someone under {quoted(heading)}")


def entries_of(table: Table, kind: Standing | None, place: str) -> Iterator[Entry]:
    """Block by block: each further column of names begins another, under its own label."""
    names = table.naming_columns
    used = [n for n, role in enumerate(table.roles) if role != "skip"]
    # If each block has a phone before its name, then it is the phones that begin them.
    leads = [n for n in used if table.roles[n] == table.roles[used[0]]]
    starts = [0, *(leads if len(leads) == len(names) else names)[1:], len(table.roles)]
    for start, end in pairwise(starts):
        headed = standing_named(" ".join(table.labels[n] for n in names if start <= n < end))
        # "Guest" over all of the names is an invitation's word for everybody.
        own = None if headed == "guest" and not names[1:] else headed
        yield from _block(table, range(start, end), _Section(own or kind), place)


def _block(table: Table, columns: range, section: _Section, place: str) -> Iterator[Entry]:
    rows = [row for row in table.rows if any(map(row.cell, columns))]
    only_guests = {standing_named(row.text) for row in rows} <= {None, "guest"}
    begun = False
    for row in rows:
        where, filled = f"{place} {row.number}", list(filter(None, map(row.cell, columns)))
        cells, heading = _by_role(table, row, columns), _heading(filled)
        person = _person(cells, section.kind, in_a_column=len(row.cells) > 1)
        if row is rows[-1] and words.is_reply(heading) and heading[-1].isalpha():
            yield Entry(where, person, f"is each {quoted(heading)} for the name above or below?")
        elif row.title or heading or (_is_nobody(person) and not row.doubt):
            if heading and (begun or not only_guests or words.is_reply(heading)):
                section.head(heading, between_people=begun)
            if any(map(words_of, filled)):  # a slot's bare number is not worth a mention
                why = f"{quoted(*filled)} is not a person"
                yield Entry(where, Person(person.name or filled[0]), left_out=why)
        else:
            begun, doubt = True, row.doubt or _doubt(person, cells, row, any(table.labels))
            replies = [*cells["reply"], *filter(words.is_reply, cells["status"])]
            no = next((reply for reply in replies if not words.says_yes(reply)), section.absent)
            yield Entry(where, person, doubt or ("" if person.kind else section.doubt), absent=no)


def _heading(filled: list[str]) -> str:
    alone = not filled[1:] and not has_contact(filled[0])
    return filled[0].partition(" (")[0] if alone and words.is_heading(filled[0]) else ""


def _is_nobody(person: Person) -> bool:
    """A sign-up sheet's empty slot, or a total."""
    name, details = person.name, person.email or person.phone or person.address
    slot = words.says_nothing(name) and not name[3:].isdigit() and not words.AS_TYPED.match(name)
    initial = len(name) == 1 and name.isupper() and name != "X"
    return not (details or initial) and (slot or words.is_plain_heading(name))


def _by_role(table: Table, row: Row, columns: range) -> Cells:
    """Her e-mail addresses and phones are all under "contact"."""
    found: Cells = {role: [] for role in ROLES}
    for role, label, cell in _best_first(table, row, columns):
        if role in ("name", "last"):
            name, beside = typed.taken_apart(cell)
            found[role].append(name)
            found["contact"] += filter(None, [*EMAIL.findall(cell), people.best_phone(cell)])
            for piece in beside:
                found[_role_on_sight(piece, found)].append(piece)
        elif role == "contact" and not label:
            found[_role_on_sight(cell, found)].append(cell)
        elif role == "status":
            found[role].append(_status(label, cell))
        elif role in ("first", "reply"):
            found[role].append(cell or "no answer")
        elif _MEANT_AS_CONTACT.search(cell) or not words.says_nothing(cell):
            found["address" if role == "address" else "contact"].append(cell)
    return found


def _role_on_sight(text: str, before: Cells) -> Role:
    """Any other word is taken for a status, so that it is asked about unless it is understood."""
    town = before["address"] and not (words.is_status(text) or words.says_nothing(text))
    if (words.ADDRESS.fullmatch(text) or town) and not has_contact(text):
        return "address"
    return "contact" if has_contact(text) or _MEANT_AS_CONTACT.search(text) else "status"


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


def _status(label: str, cell: str) -> str:
    """Under a label such as "Sub?" or "Active", a yes or a no speaks of the label."""
    asks = label and (standing_named(label) or words.says_nothing(label))
    if not asks or cell.lower() not in words.TICKED | words.UNTICKED:
        return cell
    if cell.lower() in words.TICKED:
        return label
    if "active" in words_of(label):
        return "inactive"
    return f"no mark as {label}" if words_of(label) & {"regular", "member"} else ""


def _name(cells: Cells) -> str:
    name, first, last = " ".join(cells["name"]), " ".join(cells["first"]), " ".join(cells["last"])
    if first and last and not (first in name and last in name):
        return f"{first} {last}"
    if name and first in name and last.removesuffix(" family") in name:
        return name
    # "Name" beside "Surname" is a first name, and beside "First name" a surname.
    return " ".join(filter(None, (first, name, last)))


def _person(cells: Cells, kind: Standing | None, in_a_column: bool) -> Person:
    """A detail that cannot be read stays as it was typed, for her to mend in the preview."""
    name = _NOT_OF_THE_NAME.sub("", _name(cells)[:200]).strip()
    emails, phones, mistyped = list[str](), list[str](), list[str]()
    for cell in cells["contact"]:
        if has_contact(cell) and not _CUT_SHORT.match(cell):
            emails += EMAIL.findall(cell)
            phones.append(cell.removesuffix(".0"))
        else:
            (mistyped if "@" not in cell and any(map(str.isdigit, cell)) else emails).append(cell)
    said = [standing for cell in cells["status"] if (standing := standing_named(cell))]
    return Person(
        words.first_name_first(name) if in_a_column else name,
        next(iter(emails), None),
        people.best_phone("; ".join(phones)) or next(iter(mistyped), None),
        max(said, key=people.STANDINGS.index, default=kind),
        ", ".join(cells["address"]),
    )


def _doubt(person: Person, cells: Cells, row: Row, labelled: bool) -> str:
    """Why she is not plainly a person, if she is not."""
    name = person.name
    if not name or (cells["last"] == [name] and not words.is_whole_name(name)):
        return f"there is no name for {quoted(row.text)}. Add her name, or leave it out."
    if name == NO_VALUE:
        return "the name is a formula that has no value. Type the name itself."
    vouched = labelled and cells["contact"]  # so that she may do without capitals
    if not (words.is_plain_name(name) or (vouched and words.is_plain_name(name.title()))):
        bare = name.encode("ascii", "ignore").decode()
        if words.GARBLED.search(name) or words.is_plain_name(bare):
            return f"a letter of {quoted(name)} looks wrong. Name the encoding, or type it again."
        return f"{quoted(name)} does not look like one person's name. Mend it, or leave it out."
    if person.email and not EMAIL.fullmatch(person.email):
        return f"{quoted(person.email)} is not an e-mail address. Mend or clear it."
    if person.phone and people.phones_in(person.phone) != [person.phone]:
        return f"{quoted(person.phone)} is not a phone number. Mend or clear it."
    for status in cells["status"]:
        if not (words.is_status(status) or words.says_nothing(status)):
            return _WHICH.format(f"{name}, with {quoted(status)},")
    try:
        people.checked_person(name, person.email, person.phone, person.address)
    except Mistake as mistake:
        return f"check the {mistake.field} of {quoted(name)}. {mistake}"
    return ""

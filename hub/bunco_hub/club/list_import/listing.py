"""What has been made of a list so far: its people, what was passed over, and what is unclear."""

import re
from dataclasses import dataclass, field

from bunco_hub.club.list_import.labels import is_a_remark, kind_named, role_of
from bunco_hub.club.people import (
    EMAIL,
    Kind,
    Mistake,
    Person,
    checked_person,
    name_key,
    phones_in,
    same_phone,
)

MOST_BYTES = 1_000_000
MOST_PEOPLE = 1_000
MOST_ROWS = 3 * MOST_PEOPLE
MOST_COLUMNS = 200
MOST_CELLS = 40 * MOST_PEOPLE
_PROBLEMS_SHOWN = 10

FORMULA = re.compile(r"=|[+@-]\d+[-+*/]\d")  # an odd name, but hers to choose
_SURNAME_FIRST = re.compile(r"((?:[^\W\d]|[ '.-])+), ?((?:[^\W\d]|[ '.-])+)")
_SUFFIXES = {"jr", "sr", "ii", "iii", "iv", "md", "phd", "rn", "esq", "dds", "cpa"}
_ASIDE = re.compile(r"(.+?) ?\(([^()]+)\)")
# Not "(tall)" or "(Jo's mom)", which may be all that tells two Sues apart.
_ABOUT_TONIGHT = re.compile(r"(host|hostess|hosting|new|paid|unpaid|maybe|bring\w*)\b", re.I)
_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])")


class Unclear(Mistake):
    """The list cannot be read with certainty, so none of it is taken."""

    def __init__(self, *problems: str) -> None:
        self.problems = list(problems[:_PROBLEMS_SHOWN])
        if more := len(problems[_PROBLEMS_SHOWN:]):
            self.problems.append(f"And {more} more.")
        super().__init__("\n".join(self.problems), "list")


TOO_LARGE = "A list can be up to 1 MB. Copy the players' rows into a new file."
TOO_LONG = f"A list can hold up to {MOST_PEOPLE:,} people. Cut it down to the club's players."


@dataclass(frozen=True)
class ListRow:
    number: int
    cells: list[str]
    called: str = "Row"

    @property
    def where(self) -> str:
        return f"{self.called} {self.number}"

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass
class Listing:
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    _found: dict[str, tuple[ListRow, Person]] = field(default_factory=dict)

    @property
    def people(self) -> list[Person]:
        return [person for _, person in self._found.values()]

    def where(self, person: Person) -> str:
        return self._found[name_key(person.name)][0].where

    def pass_over(self, row: ListRow) -> None:
        self.notes.append(f"{row.where} is not a person and was left out: {quoted(*row.filled)}.")

    def doubt(self, row: ListRow, cause: str) -> None:
        self.problems.append(f"{row.where}: {cause}")

    def add(self, row: ListRow, person: Person) -> None:
        name, kind = _plain_name(person.name)
        if cause := _not_a_name(name, row):
            return self.doubt(row, cause)
        if not (person.email or person.phone) and is_a_remark(name):
            return self.doubt(row, f"{quoted(name)} does not look like a name. Delete it.")
        try:
            checked = checked_person(name, person.email, person.phone)
        except Mistake as mistake:
            return self.doubt(row, f"check the {mistake.field} of {quoted(name)}. {mistake}")
        person = Person(checked.name, checked.email, checked.phone, kind or person.kind)
        if name_key(name) in self._found:
            return self._add_again(row, person)
        if len(self._found) == MOST_PEOPLE:
            raise Unclear(TOO_LONG)
        self._found[name_key(name)] = (row, person)
        return None

    def _add_again(self, row: ListRow, person: Person) -> None:
        first_row, first = self._found[name_key(person.name)]
        also = f"{quoted(person.name)} is also in {first_row.where[0].lower()}{first_row.where[1:]}"
        fix = "If they are two people, add an initial to each. If not, delete one."
        if details_differ(first, person):
            self.doubt(row, f"{also}, with other details. {fix}")
        elif " " not in person.name and not (person.email or person.phone):
            self.doubt(row, f"{also}. {fix}")
        else:
            self.notes.append(f"{row.where}: {also}, and counts once.")
            email, phone = first.email or person.email, first.phone or person.phone
            both = Person(first.name, email, phone, first.kind or person.kind)
            self._found[name_key(person.name)] = (first_row, both)


def details_differ(one: Person, other: Person) -> bool:
    return bool(
        (one.email and other.email and one.email.casefold() != other.email.casefold())
        or (one.phone and other.phone and not same_phone(one.phone, other.phone))
    )


def quoted(*cells: str) -> str:
    text = ", ".join(cells)
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'


def has_contact(text: str) -> bool:
    return bool(EMAIL.search(text) or phones_in(text))


def _plain_name(name: str) -> tuple[str, Kind | None]:
    """'Moss, Ada (sub)' is Ada Moss, a substitute."""
    kind = None
    aside = _ASIDE.fullmatch(name)
    if aside and ((kind := kind_named(aside[2])) or _ABOUT_TONIGHT.match(aside[2])):
        name = aside[1]
    name = re.sub(r"(?<=[^\W\dA-Z]{3})\.$", "", name)  # a sentence's full stop, but not "Jr."
    if (parts := _SURNAME_FIRST.fullmatch(name)) and name_key(parts[2]) not in _SUFFIXES:
        name = f"{parts[2]} {parts[1]}"
    # The apostrophe that keeps such a name from being a formula in a spreadsheet.
    return re.sub(r"^'(?=[=+@-])", "", name), kind


def _not_a_name(name: str, row: ListRow) -> str | None:
    if not name:
        return f"there is no name for {quoted(*row.filled)}. Add her name, or delete this."
    if "\ufffd" in name:
        return f"a letter of {quoted(name)} was lost when the file was saved. Type it again."
    if _SPREADSHEET_ERROR.search(name):
        return "the name is a formula that has no value. Type the name itself."
    if has_contact(name) or sum(map(str.isdigit, name)) > 17:
        return f"{quoted(name)} is where a name should be. Give each detail its own column."
    wordless = not any(map(str.isalpha, name)) and not FORMULA.match(name)
    if wordless or role_of(name) in ("email", "phone"):
        return f"{quoted(name)} is not a name. Put each person on a row of her own."
    return None

"""A list whose columns are labelled."""

import re
from dataclasses import dataclass

from bunco_hub.club.list_import.first_names import begins_with_a_first_name
from bunco_hub.club.list_import.labels import (
    Role,
    is_a_remark,
    is_heading,
    is_mobile,
    is_someone_elses,
    is_title,
    kind_named,
    role_of,
)
from bunco_hub.club.list_import.listing import MOST_COLUMNS, Listing, ListRow, has_contact, quoted
from bunco_hub.club.people import EMAIL, Kind, Person, phones_in

_HEADER_WITHIN_ROWS = 50
_LANDLINE = re.compile(r"(home|house|work|office|land ?line)\W*(number|no\.?)?", re.IGNORECASE)
NOTHING = re.compile(
    r"[-?.x0 ]*|#?n/a|(?-i:NA|na|NaN|nan)|none|null|no"
    r"|unknown|tb[ad]|\((none|blank)\)|\(?no (e-?mail|phone|cell)\)?|n\.a\.|none given"
    r"|not (given|known|provided|available)|does(n't| not) (have|use) [\w -]{1,12}",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Header:
    index: int
    row: ListRow
    columns: dict[Role, list[int]]

    @property
    def strength(self) -> int:
        return len(self.columns)


def find_header(rows: list[ListRow]) -> Header | None:
    """The row near the top with the most labels, so that a title above it does no harm."""
    headers = [
        header
        for index, row in enumerate(rows[:_HEADER_WITHIN_ROWS])
        if (header := _as_header(index, row))
    ]
    return max(headers, key=lambda header: header.strength, default=None)


def _as_header(index: int, row: ListRow) -> Header | None:
    columns: dict[Role, list[int]] = {}
    for column, label in enumerate(row.cells[:MOST_COLUMNS]):
        if role := role_of(label):
            columns.setdefault(role, []).append(column)
    # A lone label heads a typed list, and "Member" beside a name describes her.
    labels = [row.cells[column].lower() for found in columns.values() for column in found]
    if len(row.filled) < 2 or not labels or any(map(has_contact, row.cells[:MOST_COLUMNS])):
        return None
    if len(labels) == 1 and "name" not in labels[0] and row.filled[0].lower() != labels[0]:
        numbered = row.filled[0].lower() in ("#", "no", "no.", "id")
        if not numbered and not columns.keys() & {"email", "phone"}:
            return None
    return Header(index, row, columns)


def read_headed(rows: list[ListRow], header: Header, listing: Listing, kind: Kind | None) -> None:
    for row in rows[: header.index]:
        if any(map(has_contact, row.cells)) and not _is_about_the_list(row):
            listing.doubt(row, "it looks like a person, but is above the labels. Move it down.")
        else:
            kind = kind_named(row.filled[0]) or kind
            listing.pass_over(row)
    below = rows[header.index + 1 :]
    columns = _columns(header, below, listing)
    for index, row in enumerate(below if columns else [], 1):
        again = _as_header(index, row)
        if again and (again.strength > 1 or again.columns == header.columns):
            if not (
                columns := _columns(again, below[index : index + _HEADER_WITHIN_ROWS], listing)
            ):
                return
            header, kind = again, kind_named(row.filled[0]) or kind
        elif not any(map(has_contact, row.cells)) and _is_between_people(row, columns):
            kind = kind_named(row.filled[0]) or kind
            listing.pass_over(row)
        else:
            _read_row(row, header, columns, listing, kind)


def _is_about_the_list(row: ListRow) -> bool:
    first = row.filled[0]
    byline = re.search(r"[:?]|\b(by|call|contact|text|rsvp)\b", first, re.IGNORECASE)
    return bool(is_title(first) or byline or role_of(first))


def _is_between_people(row: ListRow, columns: dict[Role, list[int]]) -> bool:
    name = _name(row, columns)
    if name or any(_cell(row, column) for column in columns["last"]):
        sentence = len(name.split()) > 3 and is_a_remark(name) and len(row.filled) == 1
        return is_heading(name) or (sentence and not begins_with_a_first_name(name))
    return not any(map(str.isalpha, "".join(row.filled[1:])))


def _columns(header: Header, rows: list[ListRow], listing: Listing) -> dict[Role, list[int]]:
    """The labelled columns, and any whose contents say what their label does not."""
    labels = header.row.cells
    columns = {role: list(found) for role, found in header.columns.items()}
    columns.get("phone", []).sort(key=lambda column: not is_mobile(labels[column]))
    known = {column for found in columns.values() for column in found}
    whole_names = []
    for column, label in enumerate(labels[:MOST_COLUMNS]):
        cells = [cell for row in rows if not NOTHING.fullmatch(cell := _cell(row, column))]
        if column in known or is_someone_elses(label):
            continue
        if sum(map(_is_plainly_a_contact, cells)) >= max(1, len(cells) / 2):
            landline = _LANDLINE.fullmatch(label) and "@" not in "".join(cells)
            columns.setdefault("phone" if landline else "contact", []).append(column)
        elif not label and column - 1 in columns.get("name", []) and "last" not in columns:
            if _are_surnames(rows, column):  # one "Name", centred over two columns
                columns["last"] = [column]
        elif kind_named(label) or sum(map(_is_whole_name, cells)) > len(rows) / 2:
            whole_names.append(column)
    if len(whole_names) == 1 and not columns.keys() & {"name", "first", "last"}:
        columns["name"] = whole_names
    if {"email", "phone"} <= columns.keys():
        columns.pop("contact", None)
    if not columns.keys() & {"name", "first"}:
        listing.doubt(header.row, 'no column is labelled "Name" or "First name". Label one.')
        return {}
    for role in ("name", "first", "last"):
        found = columns.get(role, [])
        # Beside "Name", a column called "Member" or "Player" holds something else.
        named = [column for column in found if "name" in labels[column].lower()] or found
        named = [c for c in named if labels[c].lower() in ("name", "full name")] or named
        if len(named) > 1:
            both = " and ".join(quoted(labels[column]) for column in named[:2])
            listing.doubt(header.row, f"{both} could both be the names. Keep one such column.")
            return {}
        columns[role] = named
    return columns


def _are_surnames(rows: list[ListRow], column: int) -> bool:
    after_one_word = {_cell(row, column) for row in rows if " " not in _cell(row, column - 1)}
    return sum(cell[:1].isupper() and len(cell) > 1 for cell in after_one_word) > len(rows) / 2


def _is_plainly_a_contact(cell: str) -> bool:
    """A short run of bare digits is more likely a member's number than a phone."""
    phone = phones_in(cell) == [cell] and (len(cell) >= 10 or "-" in cell[3:4])
    return phone or bool(EMAIL.fullmatch(cell))


def _is_whole_name(text: str) -> bool:
    return " " in text and text[0].isupper() and not re.search(r"\d", text)


def _cell(row: ListRow, column: int) -> str:
    return row.cells[column] if column < len(row.cells) else ""


def _name(row: ListRow, columns: dict[Role, list[int]]) -> str:
    roles: tuple[Role, ...] = ("name", "first", "last")
    name, first, last = ("".join(_cell(row, c) for c in columns[role]) for role in roles)
    if name and (first in name and last.removesuffix(" family") in name):
        return name
    if not (first or name):
        return ""
    if first and last:
        return f"{first} {last}"
    # "Name" beside "Surname" is a first name, and beside "First name" a surname.
    return " ".join(part for part in (first, name, last) if part)


def _read_row(
    row: ListRow,
    header: Header,
    columns: dict[Role, list[int]],
    listing: Listing,
    kind: Kind | None,
) -> None:
    def given(role: Role) -> list[str]:
        cells = (_cell(row, column) for column in columns.get(role, []))
        return [cell for cell in cells if not NOTHING.fullmatch(cell)]

    name, email, phone = _name(row, columns), None, None
    for cell in given("email")[:1]:
        found = EMAIL.findall(cell)
        # A word just before the address may be the front of it, cut off by a stray space.
        if not found or len(found) < cell.count("@") or re.match(r"[\w.]+[ ,]+[\w.]+@", cell):
            return listing.doubt(row, f"{quoted(cell)} is not an e-mail address. Mend or clear it.")
        email = found[0]
    for cell in given("phone")[:1]:
        if re.fullmatch(r"\d\.\d+E\+?\d+", cell, re.IGNORECASE):
            return listing.doubt(row, f"the spreadsheet cut a phone number to {cell}. Retype it.")
        if not (found := phones_in(re.sub(r"^(\d+)\.0$", r"\1", cell))):
            return listing.doubt(row, f"{quoted(cell)} is not a phone number. Mend or clear it.")
        phone = found[0]
    for cell in given("contact"):
        if not has_contact(cell) and not (email or phone):
            return listing.doubt(row, f"{quoted(cell)} is no e-mail or phone. Mend or clear it.")
        if "email" not in columns:
            email = email or next(iter(EMAIL.findall(cell)), None)
        if "phone" not in columns:
            phone = phone or next(iter(phones_in(cell)), None)
    spare = [cell for cell in row.cells[len(header.row.cells) :] if cell]
    if spare and (not (email or phone) or any(map(has_contact, spare))):
        return listing.doubt(
            row, f"{quoted(*spare)} has no column. Look for a stray comma, or add a label."
        )
    if any(cell.count("@") > 1 for cell in given("email")[:1]):
        listing.notes.append(f"{row.where}: of {name}'s addresses, the first was kept.")
    kind = next(filter(None, map(kind_named, given("kind"))), kind)
    return listing.add(row, Person(name, email, phone, kind))

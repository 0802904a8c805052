"""A list with no labels: typed names, a mail's addresses, or bare columns.

E-mail addresses and phone numbers are known on sight. What is left of a row is the name, and when
several pieces are left, the list as a whole has to show which.
"""

import re
from collections import Counter
from dataclasses import replace

from bunco_hub.club.list_import.entries import MARK, Column, Details, entry_of
from bunco_hub.club.list_import.first_names import begins_with_a_first_name
from bunco_hub.club.list_import.headed import NOTHING
from bunco_hub.club.list_import.labels import is_heading, is_title, kind_named, role_of
from bunco_hub.club.list_import.listing import Listing, ListRow, has_contact, quoted
from bunco_hub.club.list_import.name_columns import could_be_a_name, name_columns
from bunco_hub.club.people import Kind, Person, name_key

_TWO_PEOPLE = re.compile(r"([\w' .-]+) (?:and|&|/) ([\w' .-]+)")
_ADD_LABELS = 'Put labels above the columns, such as "Name" or "First name, Last name".'


def read_unheaded(rows: list[ListRow], listing: Listing, kind: Kind | None) -> None:
    entries = _details_joined(_entries(rows, listing, kind))
    if _opens_above_its_bullets(entries):
        listing.pass_over(entries.pop(0).row)
    elif _opens_with_a_possible_title(entries):
        first = entries.pop(0).row
        listing.doubt(first, f"{quoted(*first.filled)} may be a title or a name. {_ADD_LABELS}")
    if len(entries) == 1:
        entries = _one_person_each(entries[0], fewest_first_names=3)
    elif _is_one_wrapped_line(entries):
        entries = [one for line in entries for one in _one_person_each(line, fewest_first_names=3)]
    columns = name_columns(entries)
    if len(columns) == 2:
        order = "first name, last name" if columns[0] < columns[1] else "last name, first name"
        listing.notes.append(f"There are no labels, so the names were read as {order}.")
    ragged = len(entries) == 1 or len({len(entry.texts) for entry in entries}) > 1
    details = Counter(n for e in entries for n, cell in enumerate(e.row.cells) if has_contact(cell))
    detail_cells = [n for n, count in details.items() if count >= len(entries) / 2]
    for entry in entries:
        cause = _broken_detail(entry, columns, detail_cells) or _unclear(entry, columns, ragged)
        if cause:
            listing.doubt(entry.row, cause)
        else:
            pieces = [entry.texts.get(c, "") for c in columns] or list(entry.texts.values())
            email, phone = (next(iter(found), None) for found in (entry.emails, entry.phones))
            listing.add(entry.row, Person(" ".join(pieces).strip(), email, phone, entry.kind))
    if spare := [t for e in entries for c, t in e.texts.items() if columns and c not in columns]:
        listing.notes.append(f"Other columns were left out, such as {quoted(spare[0])}.")


def _entries(rows: list[ListRow], listing: Listing, kind: Kind | None) -> list[Details]:
    """The rows that hold people. A heading such as "Subs" gives its kind to those below it."""
    entries: list[Details] = []
    label = next((n for n, row in enumerate(rows[:4]) if _is_name_label(row)), None)
    for index, row in enumerate(rows):
        first, *others = row.filled
        before, _, after = first.partition(": ")
        bare = not any(map(has_contact, row.cells))
        title = not entries and is_title(first) and not any(map(begins_with_a_first_name, others))
        if after and not after.isdigit() and (_is_a_group(before) or _is_a_mail_group(first)):
            entry = entry_of(replace(row, cells=[after, *others]), kind_named(before) or kind)
            fewest = 3 if before.lower() == "name" else 2
            entries += _one_person_each(entry, fewest_first_names=fewest)
        elif others and _is_a_group(first) and not MARK.fullmatch(others[0]):
            entries.append(entry_of(row, kind))
        elif bare and (title or is_heading(first)):
            kind = kind_named(first) or kind
            listing.pass_over(row)
        elif label is not None and index < label:
            listing.pass_over(row)
        elif label is not None and bare and len(others) == 1 and _is_one_word(others[0]):
            entries.append(entry_of(replace(row, cells=[f"{first}, {others[0]}"]), kind))
        else:
            entries.append(entry_of(row, kind))
    return entries


def _details_joined(entries: list[Details]) -> list[Details]:
    """An address book's layout: her name on one line, and her details on the lines below."""
    joined: list[Details] = []
    given_details = set()
    for entry in entries:
        last = joined[-1] if joined else entry
        spare = not (entry.emails and last.emails) and len(entry.row.filled) == 1
        if last.texts and not entry.texts and not entry.bare and spare:
            emails, phones = last.emails + entry.emails, last.phones + entry.phones
            joined[-1] = replace(last, emails=emails, phones=phones)
            given_details.add(last.row.number)
        else:
            joined.append(entry)
    # A stray address in a list of names is more likely someone else's.
    all_apart = all(entry.bare for entry in entries if entry.texts)
    return joined if all_apart and len(given_details) > max(1, len(joined) / 2) else entries


def _is_one_wrapped_line(entries: list[Details]) -> bool:
    """Every line but the last ends in a comma, and they are not a spreadsheet's even rows."""
    open_ended = [not entry.row.cells[-1] for entry in entries]
    uneven = len({len(entry.row.cells) for entry in entries}) > 1
    bare = all(entry.bare for entry in entries)
    return bare and uneven and all(open_ended[:-1]) and not open_ended[-1]


def _is_a_mail_group(text: str) -> bool:
    before, _, after = text.partition(": ")
    return is_title(before) and bool(re.match(r"[^<]+<", after))


def _is_name_label(row: ListRow) -> bool:
    return name_key(" ".join(row.filled)).rstrip(":") in ("name", "names", "full name")


def _is_a_group(text: str) -> bool:
    return bool(kind_named(text)) or role_of(text) == "name"


def _is_one_word(text: str) -> bool:
    return " " not in text and not MARK.fullmatch(text)


def _opens_above_its_bullets(entries: list[Details]) -> bool:
    if len(entries) < 3 or [entry for entry in entries if not entry.bulleted] != entries[:1]:
        return False
    return entries[0].bare and not begins_with_a_first_name(entries[0].row.filled[0])


def _opens_with_a_possible_title(entries: list[Details]) -> bool:
    """The first row alone has no e-mail or phone, and it stands apart or is unlike the rest."""
    if len(entries) < 3 or [entry for entry in entries if entry.bare] != entries[:1]:
        return False
    first, second, third = (entry.row for entry in entries[:3])
    if begins_with_a_first_name(first.filled[0]) and len(first.filled[0].split()) == 2:
        return False
    fewer_columns = len(entries[0].texts) < min(len(entry.texts) for entry in entries[1:])
    known = [any(map(begins_with_a_first_name, entry.texts.values())) for entry in entries]
    apart = second.number - first.number > max(1, third.number - second.number)
    unlike = fewer_columns or (not known[0] and sum(known) > max(2, len(known) / 2))
    return apart or unlike or len(first.cells) < len(second.cells) - 1


def _one_person_each(line: Details, fewest_first_names: int) -> list[Details]:
    """Take apart "Ada, Jo and Sue". Two single words may be "Moss, Ada", so they may not do."""
    cells = [re.sub(r"^(and|&) ", "", cell) for cell in line.row.filled]
    if len(cells) > 1 and (last_two := _TWO_PEOPLE.fullmatch(cells[-1])):
        cells[-1:] = last_two.groups()
    people = [entry_of(replace(line.row, cells=[cell]), line.kind) for cell in cells]
    names = [name for person in people for name in person.texts.values()]
    enough = len(names) >= fewest_first_names or all(" " in name for name in names)
    return people if enough and all(len(p.texts) == 1 for p in people) else [line]


def _broken_detail(entry: Details, columns: list[Column], detail_cells: list[int]) -> str | None:
    """Where the others have an address or a number, anything else is a typing slip."""
    name_cells = {cell for cell, _ in columns or list(entry.texts)[:1]}
    for n, cell in enumerate(entry.row.cells):
        usable = has_contact(cell) or NOTHING.fullmatch(cell) or kind_named(cell)
        if n in detail_cells and n not in name_cells and not usable:
            return f"{quoted(cell)} is no e-mail or phone. Mend or clear it."
    return None


def _unclear(entry: Details, columns: list[Column], ragged: bool) -> str | None:
    texts = list(entry.texts.values())
    spare = [text for column, text in entry.texts.items() if column not in columns]
    if broken := next((t for t in texts if "@" in t[1:] and not t.startswith("=")), None):
        return f"{quoted(broken)} is not an e-mail address. Mend it or remove it."
    if len(texts) > 1 and (len(entry.emails) > 1 or not columns):
        return f"which of {quoted(*texts)} is her name is not clear. {_ADD_LABELS}"
    if texts and len(entry.emails) > 1:
        return f"one name has {len(entry.emails)} e-mail addresses. Keep one, or name the others."
    if len(texts) == 1 and _TWO_PEOPLE.fullmatch(texts[0]):
        return f"{quoted(*texts)} may be two people. Give each a line of her own."
    surname = entry.texts.get(columns[1], "") if len(columns) == 2 else ""
    in_its_place = "".join(entry.row.cells[columns[1][0] :][:1]) if len(columns) == 2 else ""
    if not surname and in_its_place.isalpha() and in_its_place not in texts:
        return f"{quoted(in_its_place)} may be her last name or a remark. {_ADD_LABELS}"
    if len(texts) > 1 and " " in surname and begins_with_a_first_name(surname):
        return f"{quoted(*texts)} may be one name or two people. {_ADD_LABELS}"
    if len(columns) == 1 and spare and columns[0] in entry.texts:
        # Among whole names, "Moss, Ada" and "Ada Moss, Jo Lee" are not a name and a remark.
        capitals = could_be_a_name(spare[0]) and spare[0].istitle()
        half_a_name = " " not in entry.texts[columns[0]] and " " not in spare[0]
        if capitals and (half_a_name or (entry.bare and (ragged or " " in spare[0]))):
            return f"{quoted(*texts)} may be one name or two people. {_ADD_LABELS}"
    return None

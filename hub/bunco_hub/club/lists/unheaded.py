"""A list with no labels: typed names, a mail's addresses, or bare columns.

E-mail addresses and phone numbers are known on sight. What is left of a row is the name, and when
several pieces are left, the list as a whole has to show which.
"""

import re
from dataclasses import dataclass

from bunco_hub.club.lists.headed import NOTHING
from bunco_hub.club.lists.labels import is_heading, is_title, kind_named, role_of, words_of
from bunco_hub.club.lists.listing import Listing, Row, has_contact, quoted
from bunco_hub.club.people import EMAIL, Kind, Person, phones_in

_BULLET = re.compile(
    r"(\(?\d{1,3}[.):](?!\d)|\d{1,3} -? ?(?=[^\W\d])|[-*+>] |-(?=\w\w)|[•◦▪·☐✓])\s*"
)
_DETAIL_LABEL = re.compile(r"\b(mailto|e-?mail|phone|cell|mobile|home|tel)[:.]? ?(?=\0)", re.I)
_MARK = re.compile(r"y|yes|true|false|paid|unpaid|maybe|member|hostess|cell|home|[\W\d]+", re.I)
_TWO_PEOPLE = re.compile(r"([\w' .-]+) (?:and|&) ([\w' .-]+)")
_ADD_LABELS = 'Put labels above the columns, such as "Name" or "First name, Last name".'


@dataclass(frozen=True)
class _Entry:
    row: Row
    texts: dict[tuple[int, int], str]  # by column, and by piece within the cell
    emails: list[str]
    phones: list[str]
    kind: Kind | None


def read_unheaded(rows: list[Row], listing: Listing, kind: Kind | None) -> None:
    entries: list[_Entry] = []
    one_column = False
    for row in rows:
        words = row.filled[0]
        if not any(map(has_contact, row.cells)) and (
            is_heading(words) or (not entries and is_title(words))
        ):
            kind = kind_named(row.filled[0]) or kind
            one_column = one_column or role_of(row.filled[0]) == "name"
            listing.pass_over(row)
        elif one_column and len(row.filled) == 2 and not any(map(has_contact, row.cells)):
            surname_first = " " not in row.filled[1] and not _MARK.fullmatch(row.filled[1])
            cells = [", ".join(row.filled)] if surname_first else row.cells
            entries.append(_entry(Row(row.number, cells, row.called), kind))
        else:
            entries.append(_entry(row, kind))
    if _opens_with_a_possible_title(entries):
        first = entries.pop(0).row
        listing.doubt(first, f"{quoted(*first.filled)} may be a title or a name. {_ADD_LABELS}")
    entries = _one_person_each(entries)
    columns = _name_columns(entries)
    for entry in entries:
        if cause := _unclear(entry, columns):
            listing.doubt(entry.row, cause)
        else:
            pieces = [entry.texts.get(c, "") for c in columns] or list(entry.texts.values())
            email, phone = (next(iter(found), None) for found in (entry.emails, entry.phones))
            listing.add(entry.row, Person(" ".join(pieces).strip(), email, phone, entry.kind))


def _entry(row: Row, kind: Kind | None) -> _Entry:
    texts, emails, phones = {}, [], []
    for column, cell in enumerate(row.cells):
        emails += EMAIL.findall(cell)
        cell = EMAIL.sub("\0", cell)
        for phone in phones_in(cell):
            phones.append(phone)
            cell = cell.replace(phone, "\0")
        if bullet := _BULLET.match(cell):
            cell = cell[bullet.end() :]
        details_apart = r"[-\s:,<(\[]{0,9}\0[-\s:,.>)\]]{0,9}| -+ "
        for piece, text in enumerate(re.split(details_apart, _DETAIL_LABEL.sub("", cell))):
            text = text.strip(" ,;")
            if wrapped := re.fullmatch(r"""(["'])(.*)\1""", text):
                text = wrapped[2].replace('\\"', '"').strip("'")
            if named := kind_named(text):
                kind = named
            elif text.startswith("=") or not (NOTHING.fullmatch(text) or _MARK.fullmatch(text)):
                texts[column, piece] = text
    return _Entry(row, texts, list(dict.fromkeys(emails)), phones, kind)


def _opens_with_a_possible_title(entries: list[_Entry]) -> bool:
    """The first row stands apart, and it alone has no e-mail or phone."""
    bare = [entry for entry in entries if not (entry.emails or entry.phones)]
    if len(entries) < 3 or bare != entries[:1]:
        return False
    first, second, third = (entry.row.number for entry in entries[:3])
    return second - first > max(1, third - second)


def _one_person_each(entries: list[_Entry]) -> list[_Entry]:
    """Take apart "Ada, Jo and Sue", when that one line is the whole list."""
    if len(entries) != 1:
        return entries
    only = entries[0]
    cells = [re.sub(r"^(and|&) ", "", cell) for cell in only.row.filled]
    if len(cells) > 1 and (last_two := _TWO_PEOPLE.fullmatch(cells[-1])):
        cells[-1:] = last_two.groups()
    people = [_entry(Row(only.row.number, [cell], only.row.called), only.kind) for cell in cells]
    names = [name for person in people for name in person.texts.values()]
    # Two single words may be "Moss, Ada".
    if all(len(p.texts) == 1 for p in people) and (len(names) > 2 or all(" " in n for n in names)):
        return people
    return entries


def _name_columns(entries: list[_Entry]) -> list[tuple[int, int]]:
    """The column of whole names, or those of first and last names; none if nothing shows it."""
    if all(len(entry.texts) <= 1 for entry in entries):
        return []
    cells: dict[tuple[int, int], list[str]] = {}
    for entry in entries:
        for column, text in entry.texts.items():
            cells.setdefault(column, []).append(text)
    half = len(entries) / 2
    columns = sorted(c for c in cells if sum(map(_could_be_a_name, cells[c])) > half)
    if not columns:
        return []
    whole = [c for c in columns if sum(" " in text for text in cells[c]) > half]
    with_mail = sum(bool(entry.emails) for entry in entries)
    in_mail = [c for c in columns if sum(_begins_mail(e, c) for e in entries) > with_mail / 2]
    if len(columns) == 1 or whole == columns[:1]:
        return columns[:1]
    if len(in_mail) == 1 and in_mail[0] in whole:
        return in_mail
    pair = columns[:2]
    if not whole and pair[0][0] + 1 == pair[1][0] and len(set(cells[pair[1]])) > half:
        if in_mail == pair[:1]:
            return pair
        if in_mail == pair[1:]:
            return pair[::-1]
    return []


def _could_be_a_name(text: str) -> bool:
    return not re.search(r"\d", text) and (not text.islower() or len(text.split()) < 3)


def _begins_mail(entry: _Entry, column: tuple[int, int]) -> bool:
    """Whether her address starts with this piece: ada@, ada.moss@, or amoss@ for Ada."""
    words = words_of(entry.texts.get(column, ""))
    if not words or not entry.emails:
        return False
    others = [word for text in entry.texts.values() for word in words_of(text) if word != words[0]]
    return entry.emails[0].lower().startswith((words[0], *(words[0][0] + w for w in others)))


def _unclear(entry: _Entry, columns: list[tuple[int, int]]) -> str | None:
    texts = list(entry.texts.values())
    spare = [text for column, text in entry.texts.items() if column not in columns]
    if broken := next((t for t in texts if "@" in t[1:] and not t.startswith("=")), None):
        return f"{quoted(broken)} is not an e-mail address. Mend it or remove it."
    if len(texts) > 1 and (len(entry.emails) > 1 or not columns):
        return f"which of {quoted(*texts)} is her name is not clear. {_ADD_LABELS}"
    if len(entry.emails) > 1:
        return f"one name has {len(entry.emails)} e-mail addresses. Keep one, or name the others."
    if len(texts) == 1 and _TWO_PEOPLE.fullmatch(texts[0]):
        return f"{quoted(*texts)} may be two people. Give each a line of her own."
    if len(columns) == 1 and spare and columns[0] in entry.texts:
        # Among whole names, "Moss, Ada" and "Ada Moss, Jo Lee" are not a name and a remark.
        capitals = _could_be_a_name(spare[0]) and spare[0].istitle()
        half_a_name = " " not in entry.texts[columns[0]] and " " not in spare[0]
        alone = not (entry.emails or entry.phones)
        if capitals and (half_a_name or (alone and " " in spare[0])):
            return f"{quoted(*texts)} may be one name or two people. {_ADD_LABELS}"
    return None

"""A list with no labels: typed names, a mail's addresses, or bare columns.

E-mail addresses, phone numbers and statuses are known on sight, and each gets a column. The words
that are left of a row fill the columns after those.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import product

from bunco_hub.club.roster.list_import import words
from bunco_hub.club.roster.list_import.first_names import begins_with_a_first_name as known
from bunco_hub.club.roster.list_import.rows import MOST_COLUMNS, ListPart, ListRow, quoted
from bunco_hub.club.roster.list_import.words import Role, is_title, standing_named
from bunco_hub.club.roster.people import EMAIL, has_contact, phones_in

_ON_SIGHT: list[Role] = ["email", "phone", "status"]
_BULLET = re.compile(
    r"^([#(]?\d{1,3}[.):](?!\d)|#?\d{1,3} ?-? ?(?=[^\W\d]\D)|[-*+>] |[-*](?=\w\w)|\[.?\]|o$"
    r"|[•·\u2190-\u21ff\u25a0-\u27bf\uf0a7\uf0b7]\ufe0f?)\s*"
)
_AROUND_A_DETAIL = re.compile(
    r"[-\s:,/<(\[]{0,9}(\b(mailto|e-?mail|phone|cell|mobile|home|tel)[:.]? ?)?\0[-\s:,./>)\]]{0,9}"
    r"| -+ |\.{2,}|…",
    re.IGNORECASE,
)
_MARK = re.compile(r"(?!=|[+@-]\d+[-+*/]\d)[\W\d]+")
_NO_NAME = (words.NOTHING, words.ASIDE, _MARK)
_ADD_LABELS = 'Give each person her own line, or label the columns: "First name, Last name".'


def unlabelled_part(given: list[ListRow]) -> ListPart:
    label = next((n for n, row in enumerate(given[:4]) if _is_name_label(row)), -1)
    titles = label + 1
    while titles < len(given) and _is_title(given[titles:][:3]):
        titles += 1
    rows = [ListRow(row.where, ["", "", "", *row.filled], title=True) for row in given[:titles]]
    body = given[titles:]
    rows += _details_joined([one for row in _slips_marked(body) for one in _people(row, body)])
    people = [row for row in rows if not (row.title or words.is_heading(" ".join(row.cells[3:])))]
    names, sure = _name_roles(people, labelled=label >= 0)
    width = min(max(4, *(len(row.cells) for row in rows)), MOST_COLUMNS)
    roles = [*_ON_SIGHT, *names]
    part = ListPart([""] * width, roles + ["skip"] * (width - len(roles)), rows)
    if not sure:
        row = next(row for row in people if row.cell(4))
        part.doubt = f"{row.where}: which of {quoted(*row.cells[3:])} is her name? {_ADD_LABELS}"
    for row in people if sure else []:
        row.doubt = row.doubt or _doubt(row, len(names), people)
    return part


def _is_name_label(row: ListRow) -> bool:
    return words.words_of(" ".join(row.filled)) in (["name"], ["full", "name"])


def _is_title(rows: list[ListRow]) -> bool:
    """Whether the first of these is, by its words or by standing above bullets."""
    first, *others = rows[0].filled
    person = re.search(r": \D", first) or any(map(has_contact, rows[0].cells))
    if person or any(map(known, others)) or (others and standing_named(first)):
        return False
    bullets = [bool(_BULLET.match(row.filled[0])) for row in rows]
    return is_title(" ".join(rows[0].filled)) or (
        bullets == [False, True, True] and not known(first)
    )


def _slips_marked(rows: list[ListRow]) -> list[ListRow]:
    """Where the others have an address or a number, anything else is a typing slip."""
    found = Counter(n for row in rows for n, cell in enumerate(row.cells) if has_contact(cell))
    for row, n in product(rows, [n for n in found if found[n] >= len(rows) / 2]):
        cell = row.cell(n)
        fine = has_contact(cell) or words.NOTHING.fullmatch(cell) or standing_named(cell)
        if not fine and len(row.filled) > 1:
            row.doubt = f"{quoted(cell)} is no e-mail or phone. Mend or clear it."
    return rows


def _people(row: ListRow, rows: list[ListRow]) -> list[ListRow]:
    """One person, or each of "Ada, Jo and Sue". Two to every row may be a name and a remark."""
    cells, run_on = row.filled, len(rows) == 1 or (not row.cells[-1] and rows[-1].cells[-1])
    group, _, name = cells[0].partition(": ")
    group = group if name and not name.isdigit() and is_title(group) else ""
    if group:  # "Subs: Ada, Jo"
        cells, run_on = [name, *cells[1:]], group.lower() != "name"
    names = [name for cell in cells for name in re.split(r"; ?|(?:^| )(?:and|&) ", cell) if name]
    each = [_taken_apart(row, [name], group) for name in names] if len(cells) > 1 else []
    if each and all(len(one.cells) == 4 for one in each):
        names = [one.cells[3] for one in each]
        even = len(rows) > 1 and all(len(other.cells) == len(row.cells) for other in rows[:20])
        many = len(names) > 2 or all(" " in name for name in names)
        run_on = run_on or len(names) > len(cells) or cells[-1].startswith(("and ", "& "))
        if (run_on and many and not even) or (all(map(known, names)) and (names[2:] or not even)):
            return each
    return [_taken_apart(row, cells, group)]


def _taken_apart(row: ListRow, cells: list[str], group: str) -> ListRow:
    emails, phones, status = [], [], group if standing_named(group) else ""
    texts: list[str] = []
    for n, cell in enumerate(cells):
        emails += EMAIL.findall(cell)
        for phone in phones_in(cell := EMAIL.sub("\0", cell)):
            phones.append(phone)
            cell = cell.replace(phone, "\0")
        for text in _AROUND_A_DETAIL.sub("\0", cell if n else _BULLET.sub("", cell)).split("\0"):
            if wrapped := re.fullmatch(r"""(["'])(.*)\1""", text := text.strip(" ,;")):
                text = wrapped[2].replace('\\"', '"').strip("'")
            elif emails and (comment := re.fullmatch(r'["(]([^"()]*)\)?', text)):
                text = comment[1]  # ada@example.com (Ada Moss), or "Ada Moss (ada@example.com)"
            if standing_named(text) and (len(cells) > 1 or text != cells[0]):
                status = text
            elif [text] == cells or not any(sign.fullmatch(text) for sign in _NO_NAME):
                texts.append(text)
    if len(texts) > 2:
        texts = [text for text in texts if len(text.strip(".")) > 1]  # a middle initial
    phone = max(phones, key=lambda phone: len(phone) >= 10, default="")  # not a member's number
    return replace(row, cells=[", ".join(dict.fromkeys(emails)), phone, status, *texts])


def _details_joined(rows: list[ListRow]) -> list[ListRow]:
    """An address book's layout: her name on one line, and her details on the lines below."""
    joined: list[ListRow] = []
    for row in rows:
        if joined and not row.cell(3) and not (row.cells[0] and joined[-1].cells[0]):
            details = [old or new for old, new in zip(joined[-1].cells, row.cells, strict=False)]
            joined[-1] = ListRow(joined[-1].where, details + joined[-1].cells[3:])
        else:
            joined.append(row)
    # A stray address in a list of names is more likely someone else's.
    apart = not any(any(row.cells[:2]) and row.cell(3) for row in rows)
    most = sum(any(row.cells[:2]) for row in joined) > max(1, len(joined) / 2)
    return joined if apart and most else rows


def _name_roles(people: list[ListRow], labelled: bool) -> tuple[list[Role], bool]:
    """What the first columns of words hold, and whether the list shows it."""
    half = len(people) / 2
    left, right = ([row.cell(n) for row in people if row.cell(n)] for n in (3, 4))
    if sum(map(bool, right)) <= half or sum(map(words.is_whole_name, left)) > half:
        return ["name"], True
    if left[1:] and all(re.fullmatch(words.MONTH, text, re.IGNORECASE) for text in left):
        return ["skip", "name"], all(map(words.is_whole_name, right))
    if sum(bool(re.search(r"\d", text)) for text in right) > half:
        return ["name"], True
    lefts, rights = (sum(_is_first_name(row, n) for row in people) for n in (3, 4))
    if labelled or lefts < half <= rights:
        return ["last", "first"], True
    # With nothing else on the row, "Ada,Wine" and "Ada,Moss" look alike.
    detailed = sum(any(row.cells[:2]) for row in people) > half and len(set(right)) > half
    return ["first", "last"], detailed and rights <= half and rights <= lefts


def _is_first_name(row: ListRow, column: int) -> bool:
    mailbox = row.cells[0].lower().partition("@")[0]
    return known(row.cell(column)) or words.words_of(row.cell(column))[:1] == [mailbox]


def _doubt(row: ListRow, name_columns: int, people: list[ListRow]) -> str:
    name, spare = row.cell(2 + name_columns), row.cells[3 + name_columns :]
    if slip := next((text for text in spare if "@" in text), None):
        return f"{quoted(slip)} is not an e-mail address. Mend or clear it."
    if row is people[0] and [r for r in people if not any(r.cells[:2])] == [row] and people[2:]:
        apart = int(people[1].where.split()[-1]) - int(row.where.split()[-1]) > 1
        if not known(row.cell(3)) and (apart or sum(known(r.cell(3)) for r in people) > 2):
            return f"{quoted(*row.filled)} may be a title or a name. {_ADD_LABELS}"
    if row.cells[0].count("@") > 1:
        return "one name has several e-mail addresses. Keep one, or name the others."
    if row.cells[2] == "Guest" and " " not in " ".join(row.cells[3:]):
        return f'"Guest" may be her last name or her status. {_ADD_LABELS}'
    two = name_columns == 2 and all(map(words.is_whole_name, row.cells[3:5])) and known(name)
    if spare and name_columns == 1 and spare[0].istitle() and not re.search(r"\d", spare[0]):
        column = sum(bool(other.cell(4)) for other in people) > max(1, len(people) / 2)
        bare = not any(row.cells[:2])
        two = " " not in name + spare[0] or (bare and (" " in spare[0] or not column))
    return f"{quoted(*row.cells[3:])} may be one name or two people. {_ADD_LABELS}" if two else ""

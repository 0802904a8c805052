"""A list with no labels: typed names, a mail's addresses, or bare columns.

E-mail addresses, phone numbers, statuses and the lines of a postal address are known on sight, and
each gets a column. The words that are left of a row fill the columns after those.
"""

import re
from dataclasses import replace

from bunco_hub.club.roster.list_import import rows as limits
from bunco_hub.club.roster.list_import import words
from bunco_hub.club.roster.list_import.rows import Row, Table, most, quoted
from bunco_hub.club.roster.list_import.words import Role, is_whole_name
from bunco_hub.club.roster.people import EMAIL, best_phone, has_contact, name_key, phones_in

_BULLET = re.compile(
    r"^([#(]?\d{1,3}[.):](?! ?\d{3}|\d)|#?\d{1,3} ?-? ?(?=[^\W\d]\D)|[a-z][.)] |[-*+>] "
    r"|[-*](?=\w\w)|\[.?\]|o$|[•·\u2190-\u21ff\u25a0-\u27bf\uf0a7\uf0b7]\ufe0f?)\s*"
)
_ADDRESS = re.compile(
    r"(?i)\d+\w? [^\n]*\b(st|street|ave|avenue|rd|road|dr|drive|ln|lane|ct|court|way|blvd|cir"
    r"|circle|pl|place|ter|trail|loop|pkwy|hwy)\b.*|(p\.? ?o\.? box|apt|unit|suite)\W+\w{1,5}"
    r"|\D+ \d{5}(-\d{4})?"
)
_BETWEEN = re.compile(
    r"(?i)[- :,/<(\[]{0,9}(\b(mailto|e-?mail|phone|cell|mobile|home|work|tel|[chmw](?=:))[:.]? ?)?"
    r"\0( ?\([chmw]\)|[- :,./>)\]]{0,9})| -+ |: |\.{2,}|…|\n| ([x✓✔]|\$\d+)$"
)
_MARK = re.compile(r"(?!=|[+@-]\d+[-+*/]\d)[\W\d]{1,4}|\d+[./][\d./]+|\d{5,}(-\d{4})?")
_HOW = 'Give each person her own line, or label the columns: "First name, Last name".'
_ON_SIGHT: list[Role] = ["email", "phone", "address", "status"]
_WORDS = len(_ON_SIGHT)  # the first column of words


def typed_table(given: list[Row]) -> Table:
    if sum(len(cell) for row in given for cell in row.cells) > limits.MOST_TYPED:
        raise limits.Unclear(limits.TOO_FULL)
    labels = (n for n, row in enumerate(given[:4], 1) if words.words_of(row.filled[0]) == {"name"})
    top = next(labels, 0)
    while top < len(given) and _is_title(given[top:][:3]):
        top += 1
    rows = given[top:]
    numbered = most(row.filled[0][0].isdigit() for row in rows)
    for row in rows:
        if numbered or not re.match(r"\d+ \w", row.filled[0]):  # which is a house's number
            row.cells[row.cells.index(row.filled[0])] = _BULLET.sub("", row.filled[0]) or "-"
    body = _details_joined([one for row in rows for one in _people(row, rows)])
    people = [row for row in body if _texts(row) and not _is_heading(row)]
    names, sure = _name_roles(people)
    for row in people if sure else []:
        row.doubt = row.doubt or _doubt(row, len(names), people)
    width = min(max([_WORDS + 2, *(len(row.cells) for row in body)]), limits.MOST_COLUMNS)
    table = Table([""] * width, [*_ON_SIGHT, *names], [*map(_title, given[:top]), *body])
    table.roles += ["skip"] * (width - len(table.roles))
    if not sure and (row := next(row for row in people if _texts(row)[1:])):
        table.doubt = f"Row {row.number}: which of {quoted(*_texts(row))} is her name? {_HOW}"
    return table


def _texts(row: Row) -> list[str]:
    return row.cells[_WORDS:]


def _has_details(row: Row) -> bool:
    return any(row.cells[:3])


def _is_heading(row: Row) -> bool:
    return row.title or words.is_heading(" ".join(_texts(row)))


def _title(row: Row) -> Row:
    return Row(row.number, [""] * _WORDS + row.filled, title=True)


def _is_title(rows: list[Row]) -> bool:
    """Whether the first of these is, by its words or by standing above bullets."""
    first, *others = rows[0].filled
    if (others and words.is_status(first)) or re.search(r": \D", first):
        return False
    bullets = [bool(_BULLET.match(row.filled[0])) for row in rows]
    telling = words.is_title(" ".join(rows[0].filled)) or bullets == [False, True, True]
    return telling and not any(map(has_contact, rows[0].cells))


def _people(row: Row, rows: list[Row]) -> list[Row]:
    """One person, or each of "Ada, Jo and Sue". Two to every row may be a name and a remark."""
    cells, (group, _, rest) = row.filled, row.filled[0].partition(": ")
    if words.FOOTNOTE.match(cells[0]):
        return [_title(row)]
    known = words.is_heading(group) or words.ASIDE.fullmatch(group) or words.MONTH.fullmatch(group)
    grouped = rest and known and words.role_of(group) != "phone"  # "Subs: Ada, Jo"
    cells, group = ([rest, *cells[1:]], group) if grouped else (cells, "")
    names = [name for cell in cells for name in re.split(r"; ?|(?:^| )(?:and|&) ", cell) if name]
    each = [_taken_apart(row, [name], group) for name in names if cells[1:]]
    if each and not any(_has_details(one) or len(_texts(one)) != 1 for one in each):
        whole = {" " in one.cells[_WORDS] for one in each}
        even = len(rows) > 1 and all(len(other.filled) == len(cells) for other in rows[:20])
        listed = grouped or len(names) > len(cells) or cells[-1].startswith(("and ", "& "))
        runs_on = len(rows) == 1 or (not row.cells[-1] and rows[-1].cells[-1])
        many = names[2:] and not even and (runs_on or len(whole) == 1)
        if listed or many or (runs_on and whole == {True}):
            return each
    return [_taken_apart(row, cells, group)]


def _taken_apart(row: Row, cells: list[str], group: str) -> Row:
    text = "\n".join(cells)
    emails, phone = ", ".join(dict.fromkeys(EMAIL.findall(text))), best_phone(text)
    if not (emails or phone) and _ADDRESS.fullmatch(address := ", ".join(cells)):
        return replace(row, cells=["", "", address, ""])
    phone = f"cell {phone}" if phone and words.words_of(text) & words.MOBILE else phone
    text = EMAIL.sub("\0", text)
    for number in phones_in(text):
        text = text.replace(number, "\0")
    texts, said = [t.strip(" ,;") for t in _BETWEEN.sub("\0", text).split("\0")], [group]
    if texts[1:]:  # unwrap ada@example.com (Ada Moss), and 'Ada Moss' <ada@example.com>
        texts = [re.sub(r"""^["'(]+ *([^"()]*?)["') ]*$""", r"\1", text) for text in texts]
        said, signs = [group, *texts], (words.NOTHING, words.ASIDE, _MARK)
        texts = [t for t in texts if not (words.is_status(t) or any(s.fullmatch(t) for s in signs))]
    texts = [text for text in texts if not texts[2:] or text.strip(".")[1:]]  # a middle initial
    return replace(row, cells=[emails, phone, "", ", ".join(filter(words.is_status, said)), *texts])


def _details_joined(rows: list[Row]) -> list[Row]:
    """An address book's layout: her name on one line, and her details on the lines below."""
    blocks: list[list[Row]] = []
    # A list that ends in a reply has each below its name, and not above as a heading.
    answered = rows and words.REPLY.fullmatch(last := rows[-1].cells[-1]) and last[-1].isalpha()
    for above, row in zip([None, *rows], rows, strict=False):
        if answered and words.REPLY.fullmatch(row.cell(_WORDS)):
            del row.cells[3]
        town = above and above.cell(2)[-1:].isalpha() and row.number == above.number + 1
        if town and _texts(row):
            row.doubt = f"is {quoted(*_texts(row))} a person, or part of the address above?"
        if not blocks or _texts(row) or (row.cell(0) and any(r.cell(0) for r in blocks[-1])):
            blocks.append([])
        blocks[-1].append(row)
    # A stray e-mail address in a list of names is more likely someone else's.
    if not most(block[1:] for block in blocks if not _is_heading(block[0])):
        return rows
    postal = any(row.cell(2) for row in rows)
    for row, *below in blocks:
        for n in range(_WORDS):
            row.cells[n] = ", ".join(one.cells[n] for one in [row, *below] if one.cells[n])
        if postal and not (any(row.cells[:_WORDS]) or _is_heading(row)):
            row.doubt = f"is {quoted(*_texts(row))} a person? The others have details."
    return [block[0] for block in blocks]


def _name_roles(people: list[Row]) -> tuple[list[Role], bool]:
    """What the first columns of words hold, and whether the list shows it."""
    pairs = [row for row in people if _texts(row)[1:]]
    left, right, third = ([row.cell(_WORDS + n) for row in pairs] for n in range(3))
    if pairs[1:] and all(map(words.MONTH.fullmatch, left)):
        return ["skip", "name"], all(map(is_whole_name, right))
    remarks = most(
        re.search(r"\d", text) or (text.islower() and left[0].istitle()) for text in right
    )
    if 2 * len(pairs) <= len(people) or most(map(is_whole_name, left)) or remarks:
        return ["name"], True
    if most(map(is_whole_name, right)):
        return ["skip", "name"], False
    # "Ada,Moss", "Moss,Ada" and "Ada,Wine" look alike, but her e-mail address may tell.
    first, last = (sum(_begins_her_email(row, n) for row in pairs) for n in (0, 1))
    shown = 3 * min(first, last) < max(first, last) and not most(map(str.isalpha, third))
    roles: list[Role] = ["last", "first"] if last > first else ["first", "last"]
    return roles, shown and 2 * len(set(right)) > len(right)


def _begins_her_email(row: Row, n: int) -> bool:
    word, other = (name_key(_texts(row)[at]).replace(" ", "") for at in (n, 1 - n))
    mailbox = re.sub(r"[\W\d_]", "", row.cell(0).lower().partition("@")[0])
    return mailbox == word or mailbox.startswith((word + other[:1], word[:1] + other))


def _doubt(row: Row, name_columns: int, people: list[Row]) -> str:
    texts = _texts(row)
    name, spare = " ".join(texts[:name_columns]), texts[name_columns:]
    for text in spare:
        if "@" in text or re.fullmatch(r"\S+\.(com|net|org)|\(?\d{3}[\d ().-]+", text):
            return f"{quoted(text)} is no e-mail or phone. Mend or clear it."
        if words.AWAY.search(text):
            return f"does {quoted(text)} change whether {name} plays? Say what she is."
    if ", " in row.cell(0):
        return "one name has several e-mail addresses. Keep one, or name the others."
    if row is people[0] and people[2:] and [r for r in people if not _has_details(r)] == [row]:
        unlike = all((" " in name) != (" " in other.cell(_WORDS)) for other in people[1:])
        if unlike or people[1].number > row.number + 1:
            return f"{quoted(name)} may be a title or a name. {_HOW}"
    if row.cell(3) == "Guest" and " " not in name:
        return f'"Guest" may be her last name or her status. {_HOW}'
    parts = words.PARTICLE.sub("", ", ".join(texts)).split(", ")
    two = sum(map(is_whole_name, parts[:2] if len(parts) > 3 else parts)) > 1 and not (
        row.cell(0) and people[1:]
    )
    if name_columns == 1 and spare and spare[0][:1].isupper() and not re.search(r"\d", spare[0]):
        two = two or " " not in name or not (people[1:] and most(_texts(r)[1:] for r in people))
    return f"{quoted(*texts)} may be one name or two people. {_HOW}" if two else ""

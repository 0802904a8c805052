"""Lines as people type them: with bullets, with several names, or with details after a name."""

import re
from itertools import pairwise

from bunco_hub.club.roster.list_import import words
from bunco_hub.club.roster.list_import.rows import MOST_TYPED, TOO_FULL, Row, Unclear, most, quoted
from bunco_hub.club.roster.list_import.words import ADDRESS, is_plain_name, is_whole_name
from bunco_hub.club.roster.people import EMAIL, has_contact, phones_in

_BULLET = re.compile(
    r"""^( [#(]?\d{1,3}[.):](?![ ]?\d) | \#?\d{1,3}[ -]+(?=[^\W\d]\D)      # its number,
         | [a-z][.)][ ] | [-*+>o][ ] | [-*](?=\w\w) | \[.?\]                # typed marks,
         | [•·\u2190-\u21ff\u25a0-\u27bf\uf0a7\uf0b7]\ufe0f? )\s*           # or Word's""",
    re.VERBOSE,
)
_BETWEEN_PIECES = re.compile(
    r"""[-<(\[ ]{0,9}(?:\b(?:mailto|e-?mail|phone|cell|mobile|home|work|tel|[chmw](?=:))[:.]?[ ]?)?
          \0 (?:[ ]?\([chmw]\)|[->)\]. ]{0,9})  # where a contact was, with its tag and brackets
        | ,(?![ ]?[JS]r\b) | [;|…] | :[ ] | [ ][-/]+[ ] | \.{2,}
        | [ ](?=[$+]\d+$|[x✓✔]$) | [ ]?(?=\([^()]*\)[ ]?(?:$|[-,<\0]))  # before +1 or (sub)""",
    re.VERBOSE | re.IGNORECASE,
)
_BETWEEN_NAMES = re.compile(r"[,;] ?(?:and |& )?(?![JS]r\b| )| and | & ")


def taken_apart(cell: str) -> tuple[str, list[str]]:
    """Her name, and the other words beside it. E-mail addresses and phones are in neither."""
    text = EMAIL.sub("\0", cell)
    for phone in phones_in(text):
        text = text.replace(phone, "\0")
    if text == cell and words.AS_TYPED.fullmatch(cell):
        return cell, []
    pieces = [piece.strip("\"' /") for piece in _BETWEEN_PIECES.split(text)]
    name, *beside = list(filter(None, pieces)) or [""]
    if beside and _may_be_more_of(name, beside[0]):
        name += f", {beside.pop(0)}"
    return name.strip("()") if name[:1] == "(" else name, [piece.strip("()") for piece in beside]


def _may_be_more_of(name: str, piece: str) -> bool:
    """As in "Moss, Ada" or "Ada Moss, Jo Lee", but not in "Ada Moss, Oviedo" or "Ada, Sub"."""
    understood = words.is_status(piece) or words.says_nothing(piece) or ADDRESS.fullmatch(piece)
    second = is_whole_name(piece) if is_whole_name(name) else is_plain_name(piece)
    return second and not understood


def name_in(cell: str) -> str:
    return taken_apart(cell)[0]


def one_to_a_row(rows: list[Row]) -> list[Row]:
    """A list with no labels, as a row for each person. Its titles are marked."""
    if sum(len(cell) for row in rows for cell in row.cells) > MOST_TYPED:
        raise Unclear(TOO_FULL)
    top = next((n for n in range(len(rows)) if not _is_title(rows[n : n + 3])), len(rows))
    titles, body = [Row(row.number, row.cells, title=True) for row in rows[:top]], rows[top:]
    numbered = most(row.filled[0][0].isdigit() for row in body)
    for row in body:
        if numbered or not ADDRESS.fullmatch(row.cells[0]):
            row.cells[0] = _BULLET.sub("", row.cells[0]) or "-"
    _join_split_names(body)
    body = _details_joined([one for row in body for one in _people(row, alone=not body[1:])])
    _turn_names_round(body)
    _doubt_a_possible_title(body)
    return titles + body


def _join_split_names(rows: list[Row]) -> None:
    """Among lines of one cell, the tab in "Ada<tab>Moss" is only a space."""
    if most(len(row.filled) == 1 for row in rows):
        for row in rows:
            one_word_each = all(" " not in cell for cell in row.filled)
            named = all(is_plain_name(cell) and not words.is_status(cell) for cell in row.filled)
            if len(row.filled) == 2 and one_word_each and named:
                row.cells = [" ".join(row.filled)]


def _is_title(rows: list[Row]) -> bool:
    """Whether the first of these is, by its words or by standing above bullets."""
    first, *others = rows[0].filled
    if ": " in first or any(map(has_contact, rows[0].cells)) or any(map(is_plain_name, others)):
        return False
    bullets = [bool(_BULLET.match(row.filled[0])) for row in rows]
    return words.is_title(words.first_name_first(first)) or bullets == [False, True, True]


def _people(row: Row, alone: bool) -> list[Row]:
    """One person, or each of "Subs: Ada, Jo and Sue"."""
    if words.FOOTNOTE.match(row.text):
        return [Row(row.number, [row.text], title=True)]
    group, _, rest = row.text.partition(": ")
    known = words.is_plain_heading(f"{group}:") or words.is_reply(group)
    if not (rest and known) or words.role_of(group) == "phone":
        group, rest = "", row.text
    names = list(filter(None, _BETWEEN_NAMES.split(rest)))
    bare = [name.partition(" (")[0] for name in names]
    # Any one of these signs is also true of a name and a remark, or of "Moss, Ada".
    signs = [alone or " and " in rest, len(names) > 2, all(map(is_whole_name, bare))]
    several = (group not in ("", "Name") or sum(signs) > 1) and all(map(is_plain_name, bare))
    status = f" - {group}" if words.is_status(group) else ""
    people = [Row(row.number, [name + status]) for name in (names if several else [rest])]
    return people if several or group else [row]


def _details_joined(rows: list[Row]) -> list[Row]:
    """If most names have details on the lines below. A stray one may be someone else's."""
    blocks = [[row] for row in rows[:1]]
    for above, row in pairwise(rows):
        detail = ADDRESS.fullmatch(row.text) or (has_contact(row.text) and not name_in(row.text))
        if detail and above.number < row.number:
            blocks[-1].append(row)
            continue
        if ADDRESS.fullmatch(above.text) and above.number + 1 == row.number:
            row.doubt = f"is {quoted(row.text)} a person, or part of the address above?"
        blocks.append([row])
    if not most(block[1:] for block in blocks if not words.is_heading(block[0].text)):
        return rows
    for block in blocks:
        block[0].cells = ["; ".join(row.text for row in block)]
    return [block[0] for block in blocks]


def _turn_names_round(rows: list[Row]) -> None:
    """If most are like "Moss, Ada". Among other names, that may be two people."""
    names = [name_in(row.cells[0]) for row in rows]
    parts = [name.split(", ") for name in names if not words.is_heading(name) or ", " in name]
    if parts[1:] and most(len(two) == 2 and not is_whole_name(two[0]) for two in parts):
        for row, name in zip(rows, names, strict=True):
            row.cells[0] = row.cells[0].replace(name, words.first_name_first(name))


def _doubt_a_possible_title(rows: list[Row]) -> None:
    """A first row that alone has no details, and stands apart or over first names."""
    if rows[2:] and [row for row in rows if not has_contact(row.text)] == rows[:1]:
        first, second = rows[:2]
        unlike = " " in first.text and " " not in name_in(second.text)
        if unlike or second.number > first.number + 1:
            first.doubt = f"{quoted(first.text)} may be a title or a name. Say which."

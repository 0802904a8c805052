"""From text to rows of cells, whichever separator it uses."""

import csv
import io
import re
from collections.abc import Iterator
from email.errors import HeaderParseError
from email.header import decode_header, make_header

from bunco_hub.club.list_import.first_names import begins_with_a_first_name
from bunco_hub.club.list_import.headed import find_header
from bunco_hub.club.list_import.listing import (
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_LONG,
    ListRow,
    Unclear,
    quoted,
)
from bunco_hub.club.people import EMAIL, tidy

_SEPARATORS = "\t;,|"
_LONGEST_CELL = 2_000
_NOT_CONTENT = re.compile(r"""[\s"]*(sep=.|```\w*|[-=_*|:+,;\s]*)[\s"]*""", re.IGNORECASE)
_MAIL_FIELD = re.compile(r"\s*(to|cc|bcc|from|subject|date|sent):", re.IGNORECASE)
_NAMED_ADDRESS = re.compile(r"""[^\s,;|][" ]{0,3}[<\[(](mailto:)?[^\s<>@]{1,64}@""")
_ENCODED_NAME = re.compile(r"=\?[\w-]{1,20}\?[bq]\?[^\s?]{1,200}\?=", re.IGNORECASE)


def rows_of(text: str) -> list[ListRow]:
    """Empty rows and ruled lines are left out."""
    lines = re.split("\r\n|[\r\n\u2028\u2029]", text.replace("\0", "").replace("\ufeff", ""))
    lines = ["" if 0 < len(line) < 500 and _NOT_CONTENT.fullmatch(line) else line for line in lines]
    if sum(map(bool, lines)) > MOST_ROWS:
        raise Unclear(TOO_LONG)

    def labels_found(separator: str) -> int:
        top = [line[:_LONGEST_CELL] for line in lines if line][:50]
        cells = (next(csv.reader([line], delimiter=separator)) for line in top)
        header = find_header([ListRow(0, list(map(tidy, row[:MOST_COLUMNS]))) for row in cells])
        return header.strength if header else 0

    present = [separator for separator in _SEPARATORS if separator in text] or [","]
    # A comma is the weakest sign of a column: "Moss, Ada" is one name.
    present.sort(key=lambda s: -sum(s in line for line in lines) * (1 if s == "," else 2))
    separator = max(present, key=labels_found)
    if not labels_found(separator) and (
        _NAMED_ADDRESS.search(text) or any(map(_MAIL_FIELD.match, lines))
    ):
        return list(_address_rows(lines, separator))
    return list(_split(lines, separator))


def _split(lines: list[str], separator: str, first: int = 1) -> Iterator[ListRow]:
    end = "\0"
    text = io.StringIO("\n".join([*lines, end]))
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True)
    number = first
    try:
        for cells in reader:
            if cells == [end]:
                return
            if cells and cells[-1].endswith(end):
                break
            if reader.line_num == number - first + 1 and len(cells) == 1:
                cells = [_unquoted(lines[number - first], cells[0])]
            yield from _row(number, cells)
            number = first + reader.line_num
    except csv.Error:
        raise Unclear(f"Row {number}: it is too long to be one person.") from None
    raise Unclear(f'Row {number}: a quotation mark (") opens and never closes. Remove it.')


def _unquoted(line: str, cell: str) -> str:
    """Quotation marks that wrap a whole line are CSV's. Any others are part of the name."""
    return cell if line.strip().endswith('"') else line


def _row(number: int, cells: list[str]) -> Iterator[ListRow]:
    if len(cells) > MOST_ROWS:
        raise Unclear(TOO_LONG)
    if any(len(cell) > _LONGEST_CELL for cell in cells):
        raise Unclear(f"Row {number}: it is too long to be one person.")
    if any(cells := list(map(tidy, cells))):
        yield ListRow(number, cells)


def _address_rows(lines: list[str], separator: str) -> Iterator[ListRow]:
    """A mail's address lines, which may be folded anywhere, as one row for each person."""
    count = 0
    for number, line in _unfolded(lines):
        field = _MAIL_FIELD.match(line)
        if field and field[1].lower() in ("subject", "date", "sent"):
            continue
        line = tidy(_ENCODED_NAME.sub(_decoded, line[field.end() if field else 0 :]))
        people = _addresses(number, re.sub(r">,? (and |& )?(?=[^<>,;@]{1,60}<)", ">, ", line))
        count += len(people)
        if count > MOST_ROWS:
            raise Unclear(TOO_LONG)
        if len(people) == 1 or EMAIL.search(line):
            for person in people:
                yield from _row(number, [person])
        else:
            yield from _split([line], separator, number)


def _decoded(name: re.Match[str]) -> str:
    """An accented name as it stands in a mail's source."""
    try:
        return str(make_header(decode_header(name[0])))
    except (LookupError, ValueError, HeaderParseError):
        return "\ufffd"


def _unfolded(lines: list[str]) -> list[tuple[int, str]]:
    joined: list[tuple[int, str]] = []
    for number, line in enumerate(lines, 1):
        last = joined[-1][1] if joined else ""
        # The line before ends in the middle of a person if a name follows its last address.
        cut = re.search(r'>\s*[,;]\s*"?[^\W\da-z][^\d<>;]*(?<![,\s])\s*$', last[-200:])
        if last and (cut or re.match(r"\s*<[^\s<>]+@", line)) and not _MAIL_FIELD.match(line):
            joined[-1] = (joined[-1][0], f"{last} {line}")
        elif line:
            joined.append((number, line))
    return joined


def _addresses(number: int, line: str) -> list[str]:
    """Split at commas and semicolons, but for those in a quoted name or in `Moss, Ada <...>`."""
    pieces = re.findall(r'(?:"(?:\\.|[^"\\]){0,200}"|[^,;])+[,;]?', line)
    if len(pieces) > MOST_ROWS:
        raise Unclear(TOO_LONG)
    commas_part_people = ";" not in line and line.count("@") > 1
    people: list[str] = []
    for piece in pieces:
        last = people[-1] if people else ""
        named = re.search(r"[^\W\d]", EMAIL.sub("", piece))
        if last and not named and not ("@" in piece and "@" in last):
            people[-1] += piece
        elif re.fullmatch(r"[^\s@]+,", last) and re.match(r" ?\S+( \w\.?)? ?<", piece):
            surname_first = begins_with_a_first_name(piece) and not begins_with_a_first_name(
                last[:-1]
            )
            if commas_part_people and not surname_first:
                raise Unclear(
                    f"Row {number}: {quoted(last + piece.split('<')[0].rstrip())} may be one name "
                    "or two people. Put semicolons between people."
                )
            people[-1] += piece
        else:
            people.append(piece.strip())
    return [person.strip(",; ") for person in people]

"""From text to rows of cells: a spreadsheet's, whatever parts them, or a mail's addresses."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace
from email.policy import default as mail_policy

from bunco_hub.club.roster.list_import.first_names import begins_with_a_first_name
from bunco_hub.club.roster.list_import.labelled import labels_in
from bunco_hub.club.roster.list_import.rows import MOST_ROWS, TOO_LONG, ListRow, Unclear, quoted
from bunco_hub.club.roster.people import EMAIL, tidy

_LONGEST_CELL = 2_000
_RULED = re.compile(r"""[\s"]*(sep=.|```\w*|[-=_*|:+,;\s]*)[\s"]*""", re.IGNORECASE)
_MAIL_FIELD = re.compile(r"\s*(?:to|cc|bcc|from):|\s*(?:subject|date|sent):.*", re.IGNORECASE)
_NAMED_ADDRESS = re.compile(r"""[^\s,;|][" ]{0,3}[<\[(](mailto:)?[^\s<>@]{1,64}@""")
_ENCODED_NAME = re.compile(r"=\?[\w-]{1,20}\?[bq]\?[^\s?]{1,200}\?=", re.IGNORECASE)
# A mail program folds its line anywhere: after part of a name, or before an address.
_FOLD = re.compile(r'(>[,;] "?[^\W\da-z][^\d<>;\n]{0,60}(?<![,\s]) ?)\n(?!\w+:)|\n(?= ?<[^\s<>]+@)')


def rows_of(text: str) -> list[ListRow]:
    """Empty rows and ruled lines are left out."""
    lines = re.split("\r\n|[\r\n\u2028\u2029]", text.replace("\0", "").replace("\ufeff", ""))
    lines = ["" if 0 < len(line) < 500 and _RULED.fullmatch(line) else line for line in lines]
    if len(filled := [line[:_LONGEST_CELL] for line in lines if line]) > MOST_ROWS:
        raise Unclear(TOO_LONG)

    def evidence(separator: str) -> tuple[int, float]:
        top = (next(csv.reader([line], delimiter=separator)) for line in filled[:50])
        labels = max((labels_in(list(map(tidy, cells))) for cells in top), default=0)
        # A comma is the weakest sign of a column: "Moss, Ada" is one name.
        share = sum(separator in line for line in filled) / (len(filled) or 1)
        return labels, min(share, 0.49) if separator == "," else share

    separator = max(",\t;|", key=evidence)
    mail = _NAMED_ADDRESS.search(text) or any(map(_MAIL_FIELD.match, lines))
    rows = _mail_rows(lines) if mail and not evidence(separator)[0] else _split(lines, separator)
    return [row for row in rows if row.filled]


def _row(number: int, cells: list[str]) -> ListRow:
    if len(cells) > MOST_ROWS:
        raise Unclear(TOO_LONG)
    if any(len(cell) > _LONGEST_CELL for cell in cells):
        raise Unclear(f"Row {number}: it is too long to be one person.")
    return ListRow(f"Row {number}", list(map(tidy, cells)))


def _split(lines: list[str], separator: str) -> Iterator[ListRow]:
    ended = (f"{line}\n" for line in [*lines, "\0"])
    reader, number = csv.reader(ended, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if cells and "\0" in cells[-1]:
                break
            # Quotation marks that wrap a whole line are CSV's. Any others are part of the name.
            whole = reader.line_num == number and len(cells) == 1
            line = lines[number - 1]
            yield _row(number, [line] if whole and not line.strip().endswith('"') else cells)
            number = reader.line_num + 1
    except csv.Error:
        raise Unclear(f"Row {number}: it is too long to be one person.") from None
    if number <= len(lines):
        raise Unclear(f'Row {number}: a quotation mark (") opens and never closes. Remove it.')


def _mail_rows(lines: list[str]) -> Iterator[ListRow]:
    """A row for each person."""
    number = 1
    for line in _FOLD.sub("\\1\r", "\n".join(lines)).split("\n"):
        field = _MAIL_FIELD.match(line)
        text = _ENCODED_NAME.sub(_decoded, line[field.end() if field else 0 :])
        text = re.sub(r">,? (and |& )?(?=[^<>,;@]{1,60}<)", ">, ", " ".join(text.split()))
        if len(pieces := re.findall(r'(?:"(?:\\.|[^"\\]){0,200}"|[^,;])+[,;]?', text)) > MOST_ROWS:
            raise Unclear(TOO_LONG)
        people = _addressees(pieces, sure=";" in text)
        if "@" not in text and people[2:]:  # typed names, which have rules of their own
            people = []
            yield _row(number, [piece.strip(",; ") for piece in pieces])
        for person, doubt in people:
            yield replace(_row(number, [person.strip(",; ")]), doubt=doubt)
        number += 1 + line.count("\r")


def _addressees(pieces: list[str], sure: bool) -> list[tuple[str, str]]:
    """Each with any doubt. Where semicolons part people, a comma is sure to be within a name."""
    people = [("", "")]
    for piece in pieces:
        last, name = people[-1][0].strip(), piece.partition("<")[0].strip()
        hers = not re.search(r"[^\W\d]", EMAIL.sub("", piece)) and (last + piece).count("@") < 2
        before = re.fullmatch(r"[^@]+,", last) and "<" in piece
        spaces = (" " in re.sub(r"^([a-z]+ )+", "", last)) + (" " in re.sub(r" \w\.?$", "", name))
        if hers or (before and (sure or name.strip(".") in ("Jr", "Sr"))):
            people[-1] = (last + piece, "")
        elif before and spaces < 2 and not begins_with_a_first_name(last[:-1]):
            doubt = (
                f"{quoted(last[:-1], name)} may be one name or two people. Put ; between people."
            )
            people[-1] = (last + piece, doubt if spaces else "")
        else:
            people.append((piece, ""))
    return people


def _decoded(name: re.Match[str]) -> str:
    """An accented name as it stands in a mail's source."""
    return str(mail_policy.header_factory("subject", name[0]))

"""From a workbook, contact cards, a mail's addresses or other text, to rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from email.policy import default as mail_policy
from email.utils import unquote
from itertools import islice
from typing import Any

from bunco_hub.club.roster.list_import import rows, words
from bunco_hub.club.roster.list_import.columns import labels_in
from bunco_hub.club.roster.list_import.rows import LONGEST_CELL, MOST_ROWS, TOO_LONG, Row, Unclear
from bunco_hub.club.roster.people import EMAIL, tidy

_MOST_UNPACKED_BYTES = 5_000_000
_RULED = re.compile(r"""(?i)[\s"]*+(sep=.|```\w*|[-=_*|:+,;\s]*+)[\s"]*+""")  # a line of no words
# The commas of columns, as in "Ada,555-0101" or "Jan, Ada Moss", and not that of "Moss, Ada".
_COMMA_COLUMNS = re.compile(r",\S|,.*,|,$|^\w+, \w+ [A-Z]\w")
_MAIL_FIELD = re.compile(r"(?i)^(to|cc|bcc|from):")
# Her name, in quotes or not, and then her address. email.utils.getaddresses would give up on
# what mail programs show and people paste, such as Moss, Ada <ada@example.com>.
_ADDRESSEE = re.compile(r'(?:"(?:\\.|[^"\\]){0,200}"|[^;@])++(?:@[^,;>]*+>?)?')
# A mail program folds its line anywhere: within the next name, or on either side of a "<".
_FOLD = re.compile(r'(>[,;] ?"?(?![a-z])[^\d<>@;\n]{1,60}<? ?|<)\n+(?!\w+:)|\n(?= {0,9}<\S+@)')


def sheets_of(data: bytes) -> dict[str, list[Row]]:
    """Visible sheets by title. Raises BadZipFile for what is no workbook at all."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_BYTES:
            raise Unclear("The workbook unpacks to over 5 MB. Copy the list to a new one.")
    import openpyxl  # slow to load on a Pi, and seldom needed

    try:
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
                for data_only in (True, False)
            )
            shown = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            return {s.title: _limited(_sheet_rows(s, formulas[s.title])) for s in shown}
    except Unclear:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise Unclear("This is not an Excel workbook, or it is damaged. Save it as CSV.") from error


def rows_of(text: str) -> list[Row]:
    lines = re.split("\r\n|[\r\n\u2028]", text)
    lines = [line if line and not _RULED.fullmatch(line) else "" for line in lines]
    if len(filled := list(filter(None, lines))) > rows.MOST_CELLS:
        raise Unclear(TOO_LONG)
    if "BEGIN:VCARD" in text.upper():
        return _limited(_cards("\n".join(filled)))
    top = [line[:LONGEST_CELL].strip() for line in filled[:50]]
    separator = max(",\t;|", key=lambda each: (_labels(top, each), _share(top, each)))
    if _labels(top, separator) < 2:
        if any(_is_address_line(line, separator) for line in top):
            return _limited(_mail_rows(lines))
        if separator == "," and not rows.most(map(_COMMA_COLUMNS.search, top)):
            separator = "\t"
    return _limited(_split(lines, separator))


def _labels(lines: list[str], separator: str) -> int:
    split = (next(csv.reader([line], delimiter=separator)) for line in lines)
    return max((labels_in(cells) for cells in split if cells[1:]), default=0)


def _share(lines: list[str], separator: str) -> float:
    """A comma is the weakest sign of a column: "Moss, Ada" is one name."""
    share = sum(separator in line for line in lines) / (len(lines) or 1)
    return min(share, 0.49) if separator == "," else share


def _limited(found: Iterator[Row]) -> list[Row]:
    kept = list(islice((row for row in found if row.filled), MOST_ROWS + 1))
    if len(kept) > MOST_ROWS or any(len(row.cells) > MOST_ROWS for row in kept):
        raise Unclear(TOO_LONG)
    if long := next((row for row in kept if max(map(len, row.cells)) > LONGEST_CELL), None):
        raise Unclear(f"Row {long.number}: it is too long to be one person.")
    return kept


def _row(number: int, *cells: str) -> Row:
    return Row(number, [tidy(cell) for cell in cells[: MOST_ROWS + 1]])


def _sheet_rows(values: Any, formulas: Any) -> Iterator[Row]:
    values.reset_dimensions()  # some programs write a wrong size, which would cut the list short
    formulas.reset_dimensions()
    for number, (cells, sources) in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        yield _row(number, *map(_as_shown, cells[: rows.MOST_COLUMNS], sources))


def _as_shown(cell: Any, source: Any) -> str:
    if cell.value is None:
        link = re.match(rf'(?i)=HYPERLINK\("mailto:({EMAIL.pattern})', str(source.value))
        never_worked_out = source.data_type == "f" and cell.data_type == "n"
        return link[1] if link else rows.NO_VALUE if never_worked_out else ""
    text = str(cell.value)[:LONGEST_CELL].removesuffix(".0").removesuffix(" 00:00:00")
    # Excel keeps a phone number as a number, and its dashes in the cell's format.
    for form in re.sub(r'\[.*?\]|[\\"]', "", cell.number_format).split(";") * text.isdigit():
        if re.fullmatch(r"[#0() -]+", form) and len(re.findall("[#0]", form)) == len(text):
            return re.sub("[#0]", "{}", form).format(*text)
    return text


def _cards(text: str) -> Iterator[Row]:
    import vobject

    def best(card: Any, field: str, unfit: str = "fax") -> str:
        lines = card.contents.get(field, [])
        marked = [(words.words_of(f"{x.params} {x.singletonparams}"), x.value) for x in lines]
        marked.sort(key=lambda each: words.preference(each[0]))
        return next((str(value) for marks, value in marked if unfit not in marks), "")

    yield Row(number := 0, ["Name", "E-mail", "Phone", "Address"])
    try:
        for number, card in enumerate(vobject.readComponents(text, allowQP=True), 1):
            name, home = best(card, "fn") or best(card, "n"), best(card, "adr", "work")
            home = home.strip("\n, ").replace("\n", ", ")
            yield _row(number, name, best(card, "email"), best(card, "tel"), home)
    except Exception as error:  # vobject too lets through whatever its decoders raise
        raise Unclear(f"Card {number + 1} is damaged. Export the contacts again.") from error


def _split(lines: list[str], separator: str) -> Iterator[Row]:
    ended = (f"{line}\n" for line in [*lines, ""])
    reader, number = csv.reader(ended, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            if cells and reader.line_num > len(lines):
                raise Unclear(f'Row {number}: a quotation mark (") never closes. Remove it.')
            if cells:  # a lone cell may be columns that are lined up with spaces
                lined_up = re.sub(r"\s{3,}", " - ", cells[0].strip())
                yield _row(number, *(cells if cells[1:] else [lined_up]))
            number = reader.line_num + 1
    except csv.Error:
        raise Unclear(f"Row {number}: it is too long to be one person.") from None


def _is_address_line(line: str, separator: str) -> bool:
    addressed = separator in ",;" and ("<" in line or line.count("@") > 1)
    return "@" in line and (addressed or bool(_MAIL_FIELD.match(line)))


def _mail_rows(lines: list[str]) -> Iterator[Row]:
    """A row for each person of an address line, and for each other line."""
    if sum(map(len, lines)) > rows.MOST_TYPED:
        raise Unclear(TOO_LONG)
    text = "\n".join(tidy(line.replace(">\t", ">,")) for line in lines)

    def unfolded(fold: re.Match[str]) -> str:
        whole = words.is_status(fold[1] or "")  # as in "<ada@example.com>, Sub"
        return fold[0] if whole else fold[0].replace("\n", "\r")  # to count the rows by

    number = 1
    for folded in _FOLD.sub(unfolded, text).split("\n"):
        line, fields = _MAIL_FIELD.subn("", tidy(folded).replace("< ", "<"))
        for one in _ADDRESSEE.findall(line) if fields or line.count("@") > 1 else [line]:
            yield _row(number, _addressee(one.strip(",; ").removeprefix("and "), ";" in line))
        number += 1 + folded.count("\r")


def _addressee(text: str, semicolons: bool) -> str:
    shown, bracket, address = text.partition("<")
    name = unquote(shown := shown.strip("' "))
    # Between commas, and with no quotes, "Van Dyke, Jo" may be two people.
    if name != shown or semicolons or name.count(" ") == 1:
        name = words.first_name_first(name)
    name = mail_policy.header_factory("subject", name[:300]) if "=?" in name else name
    return f"{name} <{address}" if bracket else text

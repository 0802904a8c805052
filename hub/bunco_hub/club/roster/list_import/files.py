"""From a workbook, contact cards, a mail's addresses or other text, to rows of cells."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from email.policy import default as mail_policy
from email.utils import parseaddr
from itertools import islice
from typing import Any

from bunco_hub.club.roster.list_import import rows, words
from bunco_hub.club.roster.list_import.labelled import labels_in
from bunco_hub.club.roster.list_import.rows import LONGEST_CELL, MOST_ROWS, TOO_LONG, Row, Unclear
from bunco_hub.club.roster.people import EMAIL, has_contact, tidy

_MOST_UNPACKED_BYTES = 5_000_000
_RULED = re.compile(r"""(?i)[\s"]*+(sep=.|```\w*|[-=_*|:+,;\s]*+)[\s"]*+""")
_SURNAME_FIRST = re.compile(r"[^,A-Za-z]{0,6}([^,\d@]+), ([^\W\da-z][^\s,@]*)( [^A-Z].*| .\.?)?")
_MAIL_FIELD = re.compile(r"(?i)\s*+(to|cc|bcc|from):")
_NAMED_ADDRESS = re.compile(r"[<\[(][^\s@]{1,70}@|[^\s,;|] [^\s@,;]{1,64}@|\.\w{2,9} \([^\W\d]{2}")
_ADDRESSEE = re.compile(r'(?:"(?:\\.|[^"\\]){0,200}"|[^;@])++(?:@[^,;>]*+>?(?: \(?\d[^,;@]*+)?)?')
# A mail program folds its line anywhere: within a name, or on either side of a "<".
_FOLD = re.compile(
    r'(>[,;\t] {0,3}"?(?![a-z])[^\d<>@;\n]{1,60}<? ?|<)\n+(?!\w+:)|\n(?= {0,9}<\S+@)'
)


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

    def evidence(separator: str) -> tuple[int, float]:
        labels = [labels_in(next(csv.reader([line], delimiter=separator))) for line in top]
        share = sum(separator in line for line in top) / (len(top) or 1)
        # A comma is the weakest sign of a column: "Moss, Ada" is one name.
        return max(labels, default=0), min(share, 0.49) if separator == "," else share

    separator = max(",\t;|", key=evidence)
    if not evidence(separator)[0]:
        named = separator in ",;" and any(map(_NAMED_ADDRESS.search, top))
        if named or any(map(_MAIL_FIELD.match, top)):
            if len(text) > rows.MOST_TYPED:
                raise Unclear(TOO_LONG)
            return _limited(_mail_rows("\n".join(map(str.rstrip, lines))))
        filed = [_surname_in(line) for line in top if not words.is_title(line)]
        grouped = rows.most(words.is_status(name) or words.MONTH.fullmatch(name) for name in filed)
        if filed[1:] and rows.most(filed) and not grouped and separator == ",":
            separator = "\t"
    return _limited(_split(lines, separator))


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
        return link[1] if link else "#VALUE!" if never_worked_out else ""
    text = re.sub(r"(\.0| 00:00:00)$", "", str(cell.value)[:LONGEST_CELL])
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


def _surname_in(line: str) -> str:
    """If it is like "Moss, Ada", and not like "Ada, Sub" or "Ada Moss, Wine"."""
    found = _SURNAME_FIRST.fullmatch(line)
    if not found or words.is_status(found[2]) or words.ASIDE.fullmatch(found[2]):
        return ""
    return (
        "" if words.is_sentence(found[2]) or " " in words.PARTICLE.sub("", found[1]) else found[1]
    )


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


def _mail_rows(text: str) -> Iterator[Row]:
    """A row for each person of an address line, and for each other line."""

    def unfolded(fold: re.Match[str]) -> str:
        whole = words.is_heading((fold[1] or "").strip(">,; "))  # as in "<ada@example.com>, Sub"
        return fold[0] if whole else fold[0].replace("\n", "\r")

    number = 1
    for line in _FOLD.sub(unfolded, text).split("\n"):
        field, typed = _MAIL_FIELD.match(line), " ".join(line.split()).replace("< ", "<")
        typed = typed.partition(":")[2] if field else typed
        if line.count("@") > 1 or (field and re.search("[@;]", line)):
            for piece in _ADDRESSEE.findall(typed):
                yield _addressee(number, re.sub(r"^[, ]*(and |& )?", "", piece), ";" in line)
        else:
            one = "@" in line or (has_contact(line) and _surname_in(typed))
            yield _row(number, *([typed.strip(",; ")] if one else typed.split(",")))
        number += 1 + line.count("\r")


def _addressee(number: int, text: str, semicolons: bool) -> Row:
    name, address = parseaddr(text[:300])
    if "<" in text and name and EMAIL.fullmatch(address):
        return _row(number, str(mail_policy.header_factory("subject", name)), address)
    row, name = _row(number, text), re.split(r"[<(\[]|\S*@", text[:300])[0].strip()
    if re.search(r",(?! [JS]r\b)", name) and not semicolons and " " in name.replace(", ", ""):
        row.doubt = f"{rows.quoted(name)} may be one name or two people. Put ; between people."
    return row

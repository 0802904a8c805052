"""The rows of each sheet of an .xlsx file."""

import datetime as dt
import io
import re
import warnings
import zipfile
from typing import Any

from bunco_hub.club.roster.list_import.rows import (
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_LONG,
    ListRow,
    Unclear,
)
from bunco_hub.club.roster.people import EMAIL, tidy

_MOST_UNPACKED_BYTES = 5_000_000


def sheets_of(data: bytes) -> dict[str, list[ListRow]]:
    """Visible sheets by title. Empty rows and sheets are left out."""
    import openpyxl  # slow to load on a Pi, and seldom needed

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_BYTES:
                raise Unclear("The workbook unpacks to over 5 MB. Copy the list to a new one.")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
                for data_only in (True, False)
            )
            shown = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            return {
                sheet.title: rows
                for sheet in shown
                if (rows := _rows(sheet, formulas[sheet.title], name_it=len(shown) > 1))
            }
    except Unclear:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
        raise Unclear(
            "This is not an Excel workbook, or it is damaged. Save it again as .xlsx or CSV."
        ) from error


def _rows(values: Any, formulas: Any, *, name_it: bool) -> list[ListRow]:
    # Some programs write a wrong size, which would cut the list short.
    values.reset_dimensions()
    formulas.reset_dimensions()
    label = f'Sheet "{values.title}", row' if name_it else "Row"
    rows = []
    for number, (cells, sources) in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        texts = list(map(_text, cells[:MOST_COLUMNS], sources))
        if any(texts):
            rows.append(ListRow(f"{label} {number}", texts))
        if len(rows) > MOST_ROWS:
            raise Unclear(TOO_LONG)
    width = max((len(row.cells) for row in rows), default=0)
    return [ListRow(row.where, row.cells + [""] * (width - len(row.cells))) for row in rows]


def _text(cell: Any, source: Any) -> str:
    match cell.value:
        case None:
            never_worked_out = source.data_type == "f" and cell.data_type == "n"
            link = re.match(rf'=HYPERLINK\("mailto:({EMAIL.pattern})', str(source.value), re.I)
            return link[1] if link else "#VALUE!" if never_worked_out else ""
        case int() | float() as number if number > 1 and number % 1 == 0:
            return _as_shown(str(int(number)), cell.number_format)
        case dt.datetime() as moment:
            return moment.date().isoformat()
        case value:
            return tidy(str(value))


def _as_shown(digits: str, number_format: str) -> str:
    """Excel keeps a phone number as a number, and its dashes in the cell's format."""
    for pattern in re.sub(r'\[.*?\]|[\\"]', "", number_format).split(";"):
        if re.fullmatch(r"[#0() -]+", pattern) and len(re.findall("[#0]", pattern)) == len(digits):
            return re.sub("[#0]", "{}", pattern).format(*digits)
    return digits

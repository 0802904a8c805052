"""The club's history as tables for a spreadsheet. Text stays text, even if it begins with =."""

import csv
import datetime as dt
import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any

from bunco_hub.club.history.results import Played
from bunco_hub.club.history.standings import seasons, standings

Cell = str | int | Decimal | dt.date
Table = list[Sequence[Cell]]


def csv_file(nights: Sequence[Played]) -> bytes:
    """A row for each player of each night."""
    file = io.StringIO()
    csv.writer(file).writerows(map(_as_text, map(_legal, row)) for row in _results(nights))
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def xlsx_file(nights: Sequence[Played], period: str = "") -> bytes:
    """Its standings are by season, unless the nights are those of one named period."""
    import openpyxl  # slow to load on a Pi, and seldom needed
    from openpyxl.writer.excel import ExcelWriter

    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, table in (
        ("Results", _results(nights)),
        ("Nights", _nights(nights)),
        ("Standings", _standings({period: nights} if period else seasons(nights))),
    ):
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for row in table:
            sheet.append([_legal(cell) for cell in row])
        for column in sheet.columns:
            column[0].font = openpyxl.styles.Font(bold=True)
            width = max(len(str(cell.value or "")) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = min(max(width, 6) + 3, 50)
            for cell in column:
                if isinstance(cell.value, Decimal):
                    cell.number_format = '"$"#,##0.00'
                elif cell.data_type in ("f", "e"):
                    cell.data_type = "s"
                    cell.quotePrefix = True  # and still text after she edits the cell
    ExcelWriter(book, _Undated(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED)).save()
    return file.getvalue()


class _Undated(zipfile.ZipFile):
    """A zip cannot be dated before 1980, and a Pi that has just started may think it is 1970."""

    def writestr(self, name: Any, data: Any, *_: Any, **__: Any) -> None:  # type: ignore[override]
        super().writestr(zipfile.ZipInfo(name), data, self.compression)

    def write(self, path: Any, name: Any = None, *_: Any, **__: Any) -> None:  # type: ignore[override]
        self.writestr(name, Path(path).read_bytes())


def _results(nights: Sequence[Played]) -> Table:
    labels = "Date,Theme,Player,Wins,Losses,Buncos,Paid in,Paid out,Prizes"
    return _labels(labels) + [
        [
            *(night.day or "", night.theme, result.name),
            *(result.wins, result.losses, result.buncos),
            *(_dollars(result.in_cents), _dollars(result.out_cents), "; ".join(result.prizes)),
        ]
        for night in nights
        for result in night.results
    ]


def _nights(nights: Sequence[Played]) -> Table:
    labels = "Date,Theme,Rules,Finished,Players,Rounds,Pot,Paid in,Paid out"
    return _labels(labels) + [
        [
            *(night.day or "", night.theme, night.rules),
            *("yes" if night.finished else "no", len(night.results), night.rounds),
            *map(_dollars, (night.pot_cents, night.in_cents, night.out_cents)),
        ]
        for night in nights
    ]


def _standings(periods: Mapping[str, Sequence[Played]]) -> Table:
    labels = "Season,Player,Nights,Wins,Losses,Buncos,Paid in,Paid out"
    return _labels(labels) + [
        [
            *(season, total.name, total.nights, total.wins, total.losses, total.buncos),
            *(_dollars(total.in_cents), _dollars(total.out_cents)),
        ]
        for season, its_nights in periods.items()
        for total in standings(its_nights)
    ]


def _labels(labels: str) -> Table:
    return [labels.split(",")]


def _dollars(cents: int) -> Decimal:
    return Decimal(cents).scaleb(-2)


def _as_text(cell: Cell) -> Cell:
    formula = isinstance(cell, str) and re.match(r"\s*[=+@-]|[\t\r]", cell)
    return f"'{cell}" if formula else cell


def _legal(cell: Cell) -> Cell:
    """XML cannot hold most control characters, and a terminal would obey them."""
    illegal = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]"
    return re.sub(illegal, "", cell) if isinstance(cell, str) else cell

"""One unlabelled row, taken apart into addresses, phone numbers and the words that are left."""

import re
from dataclasses import dataclass

from bunco_hub.club.lists.headed import NOTHING
from bunco_hub.club.lists.labels import kind_named
from bunco_hub.club.lists.listing import FORMULA, Row
from bunco_hub.club.people import EMAIL, Kind, phones_in

Column = tuple[int, int]  # a cell, and a piece within it

_BULLET = re.compile(
    r"(\(?\d{1,3}[.):](?!\d)|\d{1,3} -? ?(?=[^\W\d])|[-*+>] |-(?=\w\w)|\[.?\]|[•◦▪·☐✓])\s*"
)
_DETAIL_LABEL = re.compile(r"\b(mailto|e-?mail|phone|cell|mobile|home|tel)[:.]? ?(?=\0)", re.I)
MARK = re.compile(r"y|yes|true|false|paid|unpaid|maybe|member|hostess|cell|home|[\W\d]+", re.I)


@dataclass(frozen=True)
class Entry:
    row: Row
    texts: dict[Column, str]
    emails: list[str]
    phones: list[str]
    kind: Kind | None

    @property
    def bare(self) -> bool:
        return not (self.emails or self.phones)


def entry_of(row: Row, kind: Kind | None) -> Entry:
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
            elif FORMULA.match(text) or not (NOTHING.fullmatch(text) or MARK.fullmatch(text)):
                texts[column, piece] = text
    return Entry(row, texts, list(dict.fromkeys(emails)), phones, kind)

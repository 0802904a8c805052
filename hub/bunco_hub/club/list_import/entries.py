"""One unlabelled row, taken apart into addresses, phone numbers and the words that are left."""

import re
from dataclasses import dataclass

from bunco_hub.club.list_import.headed import NOTHING
from bunco_hub.club.list_import.labels import kind_named
from bunco_hub.club.list_import.listing import FORMULA, ListRow
from bunco_hub.club.people import EMAIL, Kind, phones_in

Column = tuple[int, int]  # a cell, and a piece within it

_BULLET = re.compile(
    r"([#(]?\d{1,3}[.):](?!\d)|#?\d{1,3} ?-? ?(?=[^\W\d]\D)|[-*+>] |[-*](?=\w\w)|\[.?\]|o$"
    r"|[•·\u2190-\u21ff\u25a0-\u27bf\uf0a7\uf0b7]\ufe0f?)\s*"
)
_DETAIL_LABEL = re.compile(r"\b(mailto|e-?mail|phone|cell|mobile|home|tel)[:.]? ?(?=\0)", re.I)
MARK = re.compile(r"y|yes|true|false|paid|unpaid|maybe|member|hostess|cell|home|[\W\d]+", re.I)


@dataclass(frozen=True)
class Details:
    row: ListRow
    texts: dict[Column, str]
    emails: list[str]
    phones: list[str]
    kind: Kind | None

    @property
    def bulleted(self) -> bool:
        return bool(_BULLET.match(self.row.filled[0]))

    @property
    def bare(self) -> bool:
        return not (self.emails or self.phones)


def entry_of(row: ListRow, kind: Kind | None) -> Details:
    texts, emails, phones = {}, [], []
    for column, cell in enumerate(row.cells):
        emails += EMAIL.findall(cell)
        cell = re.sub(r"\.{2,}|…", " - ", EMAIL.sub("\0", cell))
        for phone in phones_in(cell):
            phones.append(phone)
            cell = cell.replace(phone, "\0")
        if bullet := _BULLET.match(cell):
            cell = cell[bullet.end() :]
        details_apart = r"[-\s:,/<(\[]{0,9}\0[-\s:,./>)\]]{0,9}| -+ "
        for piece, text in enumerate(re.split(details_apart, _DETAIL_LABEL.sub("", cell))):
            text = text.strip(" ,;")
            if wrapped := re.fullmatch(r"""(["'])(.*)\1""", text):
                text = wrapped[2].replace('\\"', '"').strip("'")
            elif emails and (comment := re.fullmatch(r'["(]([^"()]*)\)?', text)):
                text = comment[1]  # ada@example.com (Ada Moss), or "Ada Moss (ada@example.com)"
            if named := kind_named(text):
                kind = named
            elif FORMULA.match(text) or not (NOTHING.fullmatch(text) or MARK.fullmatch(text)):
                texts[column, piece] = text
    phones.sort(key=lambda phone: sum(map(str.isdigit, phone)) < 10)  # before a member's number
    return Details(row, texts, list(dict.fromkeys(emails)), phones, kind)

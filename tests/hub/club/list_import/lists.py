"""One small club, and ways to write its list and read it back."""

import io

import openpyxl
import pytest

from bunco_hub.club.roster.list_import import Unclear, read_list

ADA = ("Ada Moss", "ada@example.com", "407-555-0101")
RENEE = ("Renée Dubé", "renee@example.com", "407-555-0102")
JO = ("Jo O'Neil", None, "407-555-0103")
CLUB = [ADA, RENEE, JO]
NAMES = [(name, None, None) for name, _, _ in CLUB]
MAILED = [(name, email, None) for name, email, _ in CLUB[:2]]


def read(data, **how):
    people = read_list(data.encode() if isinstance(data, str) else data, **how).people()
    return [(person.name, person.email, person.phone) for person in people]


def standings(text):
    return {person.name: person.kind for person in read_list(text).people()}


def refusal(data):
    with pytest.raises(Unclear) as caught:
        read(data)
    return str(caught.value)


def written(top, row):
    """The club, each person written by the same pattern."""
    lines = [top] if top else []
    for n, (name, email, phone) in enumerate(CLUB, 1):
        first, last = name.split()
        lines.append(
            row.format(n=n, name=name, first=first, last=last, email=email or "", phone=phone)
        )
    return "\n".join(lines)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()

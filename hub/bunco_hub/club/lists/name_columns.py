"""Which unlabelled columns hold the names."""

import re

from bunco_hub.club.lists.entries import Column, Entry
from bunco_hub.club.lists.labels import words_of


def name_columns(entries: list[Entry]) -> list[Column]:
    """The column of whole names, or those of first and last names; none if nothing shows it."""
    if all(len(entry.texts) <= 1 for entry in entries):
        return []
    cells: dict[Column, list[str]] = {}
    for entry in entries:
        for column, text in entry.texts.items():
            cells.setdefault(column, []).append(text)
    half = len(entries) / 2
    columns = sorted(c for c in cells if sum(map(could_be_a_name, cells[c])) > half)
    if not columns:
        return []
    whole = [c for c in columns if sum(" " in text for text in cells[c]) > half]
    with_mail = sum(bool(entry.emails) for entry in entries)
    in_mail = [c for c in columns if sum(_begins_mail(e, c) for e in entries) > with_mail / 2]
    if len(columns) == 1 or whole == columns[:1]:
        return columns[:1]
    if len(in_mail) == 1 and in_mail[0] in whole:
        return in_mail
    pair = columns[:2]
    if pair[0][0] + 1 == pair[1][0] and len(set(cells[pair[1]])) > half:
        if in_mail == pair[:1]:
            return pair
        if in_mail == pair[1:]:
            return pair[::-1]
    return []


def could_be_a_name(text: str) -> bool:
    return not re.search(r"\d", text) and (not text.islower() or len(text.split()) < 3)


def _begins_mail(entry: Entry, column: Column) -> bool:
    """Whether her address starts with this piece: ada@, ada.moss@, or amoss@ for Ada."""
    words = words_of(entry.texts.get(column, ""))
    if not words or not entry.emails:
        return False
    others = [word for text in entry.texts.values() for word in words_of(text) if word != words[0]]
    return entry.emails[0].lower().startswith((words[0], *(words[0][0] + w for w in others)))

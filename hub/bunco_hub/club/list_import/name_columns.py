"""Which unlabelled columns hold the names."""

import re

from bunco_hub.club.list_import.entries import Column, Details
from bunco_hub.club.list_import.first_names import begins_with_a_first_name
from bunco_hub.club.list_import.labels import MONTHS, words_of


def name_columns(entries: list[Details]) -> list[Column]:
    """The column of whole names, or those of first and last names; none if nothing shows it."""
    if all(len(entry.texts) <= 1 for entry in entries):
        return []
    cells: dict[Column, list[str]] = {}
    for entry in entries:
        for column, text in entry.texts.items():
            cells.setdefault(column, []).append(text)
    half = len(entries) / 2
    columns = sorted(c for c in cells if sum(map(could_be_a_name, cells[c])) > half)
    if len(columns) > 2:
        columns = [c for c in columns if sum(map(_is_no_name_by_itself, cells[c])) <= half]
    if not columns:
        return []
    whole = [c for c in columns if sum(" " in text for text in cells[c]) > half]
    with_mail = sum(bool(entry.emails) for entry in entries)
    in_mail = [c for c in columns if sum(_begins_mail(e, c) for e in entries) > with_mail / 2]
    known = {c: sum(map(begins_with_a_first_name, cells[c])) for c in columns}
    if len(columns) == 1:
        return columns
    if len(in_mail) == 1 and in_mail[0] in whole:
        return in_mail
    if len(people := [c for c in whole if known[c] > half]) == 1 and not in_mail:
        return people
    if whole == columns[:1]:
        return whole
    pair = left, right = columns[:2]
    # The same word all the way down is a town, and two first names are two people.
    varied = all(len(set(cells[c])) > half for c in pair)
    if right[0] - left[0] not in (1, 2) or not varied or right in whole:
        return []
    if known[right] < known[left] and known[right] <= half:
        return pair
    if known[left] < half <= known[right]:
        return pair[::-1]
    if known[right] > half and len(columns) > 2:  # perhaps her middle name
        return []
    if in_mail == [right]:
        return pair[::-1]
    # With nothing against it, people who have addresses or phones are in the usual order.
    usual = not known[right] and sum(entry.bare for entry in entries) < half
    return pair if in_mail == [left] or usual else []


def could_be_a_name(text: str) -> bool:
    return not re.search(r"\d", text) and (not text.islower() or len(text.split()) < 3)


def _is_no_name_by_itself(text: str) -> bool:
    """A middle initial, or the month in which she hosts."""
    return len(text.strip(".")) == 1 or text.lower() in MONTHS


def _begins_mail(entry: Details, column: Column) -> bool:
    """Whether her address starts with this piece: ada@, ada.moss@, or amoss@ for Ada."""
    words = words_of(entry.texts.get(column, ""))
    if not words or not entry.emails:
        return False
    others = [word for text in entry.texts.values() for word in words_of(text) if word != words[0]]
    return entry.emails[0].lower().startswith((words[0], *(words[0][0] + w for w in others)))

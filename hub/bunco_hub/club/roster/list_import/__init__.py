"""Reading a list of players as people really keep it.

A wrong guess puts a wrong name on a card or loses a friend from the reminder. So every row comes
back, as a person, as left out or as in doubt, for the hostess to settle in the preview.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from bunco_hub.club.roster.list_import.entries import ListEntry, entries_of
from bunco_hub.club.roster.list_import.labelled import labelled_parts, labels_in
from bunco_hub.club.roster.list_import.lines import rows_of
from bunco_hub.club.roster.list_import.rows import (
    MOST_BYTES,
    MOST_CELLS,
    MOST_PEOPLE,
    TOO_LARGE,
    TOO_LONG,
    ListPart,
    ListRow,
    Unclear,
    quoted,
)
from bunco_hub.club.roster.list_import.unlabelled import unlabelled_part
from bunco_hub.club.roster.list_import.words import ROLES, Role, standing_named, words_of
from bunco_hub.club.roster.list_import.workbook import sheets_of
from bunco_hub.club.roster.people import Person, details_differ, has_contact, name_key
from bunco_hub.text_files import guess_encoding

__all__ = [
    "MOST_BYTES",
    "ROLES",
    "TOO_LARGE",
    "ListEntry",
    "Listing",
    "Unclear",
    "each_once",
    "read_list",
]

_NOT_A_LIST = re.compile(
    r'^\s*(%PDF|\{\\rtf|BEGIN:V|<\?xml|<!doctype|<html|<table|[\[{][\s{]*")|[\x01-\x08\x0e-\x19]',
    re.IGNORECASE,
)


@dataclass
class Listing:
    entries: list[ListEntry] = field(default_factory=list)
    columns: list[tuple[str, Role]] = field(default_factory=list)  # a label or an example
    column_doubts: list[str] = field(default_factory=list)
    sheets_left_out: list[str] = field(default_factory=list)
    encoding: str = ""

    @property
    def kept(self) -> list[ListEntry]:
        return [entry for entry in self.entries if not entry.left_out]

    def notes(self) -> list[str]:
        """All that was left out."""
        return [
            *(f'The sheet "{title}" was left out.' for title in self.sheets_left_out),
            *(
                f"The column {label} was left out."
                for label, role in self.columns
                if role == "skip"
            ),
            *(f"{e.where} was left out: {e.left_out}." for e in self.entries if e.left_out),
        ]

    def people(self) -> list[Person]:
        """For where there is no preview: any doubt refuses the whole list."""
        kept = self.kept
        if doubts := self.column_doubts or [f"{e.where}: {e.doubt}" for e in kept if e.doubt]:
            raise Unclear(*doubts)
        if not kept:
            raise Unclear("The list is empty: there are no names in it.")
        return [entry.person for entry in kept]


def read_list(data: bytes | str, encoding: str = "", roles: Sequence[Role] = ()) -> Listing:
    """A file or pasted text. `roles` say what each of `Listing.columns` holds, in its place."""
    if len(data) > MOST_BYTES:
        raise Unclear(TOO_LARGE)
    listing, entries, given = Listing(), list[ListEntry](), list(roles)
    if isinstance(data, bytes) and data.startswith(b"PK\x03\x04"):
        sheets = _chosen(sheets_of(data), listing)
    else:
        if isinstance(data, bytes):
            listing.encoding = encoding or guess_encoding(data)
            data = data.decode(listing.encoding, "replace")
        if _NOT_A_LIST.search(data):
            raise Unclear("This is not a list of names. Save it as .xlsx or CSV, or paste them.")
        sheets = {"": rows_of(data)}
    if sum(len(row.filled) for rows in sheets.values() for row in rows) > MOST_CELLS:
        raise Unclear("It holds far more than a list of players. Copy just their columns.")
    for title, rows in sheets.items():
        kind = standing_named(title)
        for part in _parts(rows):
            _settle_columns(part, given, listing)
            entries += entries_of(part, kind)
    if roles and len(roles) != len(listing.columns):
        found = "; ".join(label for label, _ in listing.columns)
        raise Unclear(f"Say what each of these {len(listing.columns)} columns is: {found}.")
    listing.entries = each_once(entries)
    return listing


def _parts(rows: list[ListRow]) -> list[ListPart]:
    return labelled_parts(rows) or [unlabelled_part(rows)] if rows else []


def _settle_columns(part: ListPart, given: list[Role], listing: Listing) -> None:
    if part.doubt and not given:
        listing.column_doubts.append(part.doubt)
    for n, label in enumerate(part.labels):
        if examples := part.examples(n):
            part.roles[n] = given.pop(0) if given else part.roles[n]
            listing.columns.append(
                (
                    f"{label[:40]} ({quoted(*examples[:2])})" if label else quoted(*examples[:2]),
                    part.roles[n],
                )
            )


def each_once(entries: Iterable[ListEntry]) -> list[ListEntry]:
    """A name that comes again is the same person, unless something speaks against it."""
    kept: list[ListEntry] = []
    seen: dict[str, int] = {}
    for entry in entries:
        person = entry.person
        at = len(kept) if entry.left_out else seen.setdefault(name_key(person.name), len(kept))
        if at < len(kept) and not entry.doubt:
            first = kept[at].person
            also = f"{quoted(person.name)} is also in {kept[at].where.replace('Row', 'row')}"
            vague = " " not in person.name and not (person.email or person.phone)
            if vague or details_differ(first, person):
                entry = replace(entry, doubt=f"{also}. Add an initial to each, or leave one out.")
            else:
                missing = {
                    name: value for name, value in vars(person).items() if not vars(first)[name]
                }
                kept[at] = replace(kept[at], person=replace(first, **missing))
                entry = replace(entry, left_out=also)
        kept.append(entry)
        if len(seen) > MOST_PEOPLE:
            raise Unclear(TOO_LONG)
    return kept


def _chosen(sheets: dict[str, list[ListRow]], listing: Listing) -> dict[str, list[ListRow]]:
    """The sheet that is plainly the list, and any called "Subs" or the like."""

    def signs(rows: list[ListRow]) -> tuple[bool, bool]:
        contacts = sum(any(map(has_contact, row.cells)) for row in rows)
        labels = (labels_in(r.cells) or words_of(r.filled[0]) == ["name"] for r in rows[:50])
        return contacts > len(rows) / 4, any(labels)

    found = {title: signs(rows) for title, rows in sheets.items()}
    best = [t for t in sheets if not standing_named(t) and found[t] == max(found.values())]
    read = ([e for part in _parts(sheets[t]) for e in entries_of(part, None)] for t in best)
    if best[1:] and len({frozenset(e.person.name for e in each) for each in read}) > 1:
        titles = " and ".join(map(quoted, best))
        raise Unclear(f"The sheets {titles} could each be the list. Save the right one by itself.")
    chosen = {t: rows for t, rows in sheets.items() if standing_named(t) or t in best[:1]}
    listing.sheets_left_out = [title for title in sheets if title not in chosen]
    return chosen

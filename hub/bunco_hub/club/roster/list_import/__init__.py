"""Reading a list of players as people really keep it.

`files` gives rows. `columns` proposes a role for each column. `entries` then takes a
row as a person if it has a plain name (`words.is_plain_name`), leaves it out if it is plainly a
heading, and gives any other row a doubt, which the hostess settles in the preview.

A wrong guess puts a wrong name on a card or loses a friend from the reminder. So a rare layout
gets a question, and no pattern of its own.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from zipfile import BadZipFile

from bunco_hub.club.roster.list_import import rows as limits
from bunco_hub.club.roster.list_import.columns import labels_in, table_of
from bunco_hub.club.roster.list_import.entries import Entry, entries_of
from bunco_hub.club.roster.list_import.files import rows_of, sheets_of
from bunco_hub.club.roster.list_import.rows import MOST_BYTES, ROLES, Role, Row, Unclear, quoted
from bunco_hub.club.roster.list_import.words import standing_named
from bunco_hub.club.roster.people import Person, details_differ, has_contact, name_key
from bunco_hub.phrases import listed
from bunco_hub.text_files import encoding_of

__all__ = ["MOST_BYTES", "ROLES", "Entry", "Listing", "Unclear", "read_list"]


@dataclass
class Listing:
    entries: list[Entry] = field(default_factory=list)
    columns: list[tuple[str, Role]] = field(default_factory=list)  # its label and examples
    column_doubts: list[str] = field(default_factory=list)
    sheets_left_out: list[str] = field(default_factory=list)
    encoding: str = ""

    @property
    def kept(self) -> list[Entry]:
        return [entry for entry in self.entries if not entry.left_out]

    def notes(self) -> list[str]:
        """All that was left out."""
        sheets = [f'The sheet "{title}" was left out.' for title in self.sheets_left_out]
        skipped = [c.partition(' ("')[0] for c, role in self.columns if role == "skip"]
        columns = [f"Columns left out: {listed(skipped)}."] if skipped else []
        rows = [f"{e.where} was left out: {e.left_out}." for e in self.entries if e.left_out]
        return sheets + columns + rows

    def people(self) -> list[Person]:
        """For where there is no preview: any doubt refuses the whole list."""
        if doubts := self.column_doubts or [f"{e.where}: {e.doubt}" for e in self.kept if e.doubt]:
            raise Unclear(*doubts)
        if not self.kept:
            raise Unclear("The list is empty: there are no names in it.")
        return [entry.person for entry in self.kept]


def read_list(data: bytes | str, encoding: str = "", roles: Sequence[Role] = ()) -> Listing:
    """A file or pasted text. `roles` say what each of `Listing.columns` holds, in its place."""
    if len(data) > MOST_BYTES:
        raise Unclear(limits.TOO_LARGE)
    listing, entries, given = Listing(), list[Entry](), list(roles)
    sheets = _sheets(data, encoding, listing)
    if sum(len(row.filled) for rows in sheets.values() for row in rows) > limits.MOST_CELLS:
        raise Unclear(limits.TOO_FULL)
    for title, rows in (chosen := _chosen(sheets)).items():
        table = table_of(rows)
        if table.doubt and not roles:
            listing.column_doubts.append(table.doubt)
        for n, label in enumerate(table.labels):
            if cells := table.columns[n][:2]:
                table.roles[n] = given.pop(0) if given else table.roles[n]
                shown = f"{label[:40]} ({quoted(*cells)})" if label else quoted(*cells)
                listing.columns.append((shown, table.roles[n]))
        kind = standing_named(title)
        kind = None if kind == "guest" and len(chosen) == 1 else kind  # an invitation's export
        entries += entries_of(table, kind, f'Sheet "{title}", row' if len(sheets) > 1 else "Row")
    if roles and len(roles) != len(listing.columns):
        found = "; ".join(label for label, _ in listing.columns)
        raise Unclear(f"Say what each of these {len(listing.columns)} columns is: {found}.")
    listing.sheets_left_out = [title for title in sheets if title not in chosen]
    listing.entries = _each_once(entries)
    return listing


def _sheets(data: bytes | str, encoding: str, listing: Listing) -> dict[str, list[Row]]:
    if isinstance(data, str):
        return {"": rows_of(data)}
    try:
        return {title: rows for title, rows in sheets_of(data).items() if rows}
    except BadZipFile:
        listing.encoding = encoding or encoding_of(data) or ""
    if not listing.encoding:
        raise Unclear("This is not a list of names, or it is damaged. Save it as .xlsx or CSV.")
    return {"": rows_of(data.decode(listing.encoding, "replace"))}


def _chosen(sheets: dict[str, list[Row]]) -> dict[str, list[Row]]:
    """The sheet that is plainly the list, and any called "Subs" or the like."""

    def signs(rows: list[Row]) -> tuple[bool, bool]:
        contacts = sum(any(map(has_contact, row.cells)) for row in rows)
        return contacts > len(rows) / 4, any(labels_in(row.cells) > 1 for row in rows[:50])

    found = {title: signs(rows) for title, rows in sheets.items()}
    best = [t for t in sheets if not standing_named(t) and found[t] == max(found.values())]
    if any(sheets[title] != sheets[best[0]] for title in best):
        titles = " and ".join(map(quoted, best))
        raise Unclear(f"The sheets {titles} could each be the list. Save the right one by itself.")
    return {t: rows for t, rows in sheets.items() if standing_named(t) or t in best[:1]}


def _each_once(entries: Iterable[Entry]) -> list[Entry]:
    """A name that comes again is the same person, unless something speaks against it."""
    kept: list[Entry] = []
    seen: dict[str, int] = {}
    for entry in entries:
        person = entry.person
        at = len(kept) if entry.left_out else seen.setdefault(name_key(person.name), len(kept))
        if at < len(kept) and not entry.doubt:
            first = kept[at].person
            also = f"{quoted(person.name)} is also in {kept[at].where.replace('Row', 'row')}"
            vague = " " not in person.name and not (person.email or person.phone)
            if vague or details_differ(first, person) or len({first.kind, person.kind, None}) > 2:
                entry = replace(entry, doubt=f"{also}. Add an initial to each, or leave one out.")
            else:  # and her later reply stands
                new = {name: value for name, value in vars(person).items() if not vars(first)[name]}
                kept[at] = replace(kept[at], person=replace(first, **new), absent=entry.absent)
                entry = replace(entry, left_out=also)
        kept.append(entry)
        if len(seen) > limits.MOST_PEOPLE:
            raise Unclear(limits.TOO_LONG)
    return kept

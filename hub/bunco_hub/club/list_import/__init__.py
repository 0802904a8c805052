"""Reading a list of players as people really keep it.

A wrong guess puts a wrong name on a card or loses a friend from the reminder, so whatever could
mean two things is refused with its row, and whatever is passed over is noted for the preview.
"""

from bunco_hub.club.list_import.decoding import text_of
from bunco_hub.club.list_import.headed import find_header, read_headed
from bunco_hub.club.list_import.labels import kind_named
from bunco_hub.club.list_import.lines import rows_of
from bunco_hub.club.list_import.listing import (
    MOST_BYTES,
    MOST_CELLS,
    TOO_LARGE,
    Listing,
    ListRow,
    Unclear,
    has_contact,
)
from bunco_hub.club.list_import.unheaded import read_unheaded
from bunco_hub.club.list_import.workbook import sheets_of
from bunco_hub.club.people import Kind, name_key

__all__ = ["MOST_BYTES", "Listing", "Unclear", "read_list"]


def read_list(data: bytes) -> Listing:
    """The people in a file. Its contents say what kind of file it is; its name is not asked."""
    if len(data) > MOST_BYTES:
        raise Unclear(TOO_LARGE)
    listing = Listing()
    if data.startswith(b"PK\x03\x04"):
        _read_workbook(sheets_of(data), listing)
    else:
        text, encoding = text_of(data)
        if encoding:
            listing.notes.append(f"The file was read as {encoding} text. Check accented names.")
        _read_rows(rows_of(text), listing)
    if listing.problems:
        raise Unclear(*listing.problems)
    if not listing.people:
        raise Unclear("The list is empty: there are no names in it.")
    return listing


def _read_rows(rows: list[ListRow], listing: Listing, kind: Kind | None = None) -> None:
    if sum(len(row.filled) for row in rows) > MOST_CELLS:
        raise Unclear("It holds far more than a list of players. Copy just their columns.")
    if header := find_header(rows):
        read_headed(rows, header, listing, kind)
    else:
        read_unheaded(rows, listing, kind)


def _read_workbook(sheets: dict[str, list[ListRow]], listing: Listing) -> None:
    """Read the sheet that is plainly the list, and any called "Subs" or the like."""
    sheets = {title: rows for title, rows in sheets.items() if rows}
    signs = {title: _signs_of_a_list(rows) for title, rows in sheets.items()}
    rivals = [title for title in sheets if not kind_named(title)]
    rivals = [title for title in rivals if signs[title] == max(signs.values())]
    if len(rivals) > 1 and any(_names(sheets[t]) != _names(sheets[rivals[0]]) for t in rivals):
        titles = " and ".join(f'"{title}"' for title in rivals)
        raise Unclear(f"The sheets {titles} could each be the list. Save the right one by itself.")
    for title, rows in sheets.items():
        if kind_named(title) or title in rivals[:1]:
            _read_rows(rows, listing, kind_named(title))
        else:
            listing.notes.append(f'The sheet "{title}" was left out.')


def _signs_of_a_list(rows: list[ListRow]) -> tuple[bool, bool]:
    header = find_header(rows)
    contacts = sum(any(map(has_contact, row.cells)) for row in rows)
    labelled = bool(header) or any(name_key(row.filled[0]) == "name" for row in rows[:5])
    return contacts > len(rows) / 4, labelled


def _names(rows: list[ListRow]) -> set[str]:
    listing = Listing()
    _read_rows(rows, listing)
    return {name_key(person.name) for person in listing.people}

"""What each column holds, by its label and by what its cells look like."""

from collections.abc import Callable

from bunco_hub.club.roster.list_import import typed, words
from bunco_hub.club.roster.list_import.rows import MOST_COLUMNS, Role, Row, Table, most, quoted
from bunco_hub.club.roster.list_import.words import role_of, standing_named, words_of
from bunco_hub.club.roster.people import EMAIL, has_contact, name_key


def labels_in(cells: list[str]) -> int:
    """How surely it is a row of labels. A count of one may be chance, as in "Guest,Sue"."""
    filled = [cell.strip().lower() for cell in cells[:MOST_COLUMNS] if cell.strip()]
    if any(": " in cell or has_contact(cell) for cell in filled):
        return 0
    roles = {role_of(cell) for cell in filled if cell != "no"} - {"skip"}
    named = roles and words_of(" ".join(filled)) & {"name", "who"}
    groups = words.GROUPS.intersection(filled) if filled[1:] else ()
    return len(roles) + bool(named) + len(groups)


def table_of(rows: list[Row]) -> Table:
    if (top := _row_of_labels(rows)) is None:
        return _unlabelled(typed.one_to_a_row(rows))
    above, header, below = rows[:top], rows[top], rows[top + 1 :]
    for row in above:
        row.title = not (has_contact(row.text) and any(map(words.is_plain_name, row.cells)))
        row.doubt = "it looks like a person, but is above the labels. Move it down."
    if not header.filled[1:]:  # just "Name"
        return _unlabelled(above + typed.one_to_a_row(below))
    return _labelled(above, header, below)


def _row_of_labels(rows: list[Row]) -> int | None:
    counts = [labels_in(row.cells) for row in rows[:50]]
    if max(counts, default=0) > 1:
        return counts.index(max(counts))
    # A lone "Player" or "Guest" must be in the first full row, after no name, and over names.
    top = next((n for n, row in enumerate(rows[:50]) if row.filled[1:]), 0)
    for n, cell in enumerate(rows[top].cells if rows and counts[top] else []):
        if words.is_plain_name(cell):
            break
        beneath = [row.cell(n) for row in rows[top + 1 :] if row.cell(n)]
        if role_of(cell) == "name" and rows[top].filled[1:] and _are_names(beneath):
            return top
    return None


def _columns_in(rows: list[Row]) -> range:
    return range(min(max((len(row.cells) for row in rows), default=1), MOST_COLUMNS))


def _are_names(cells: list[str], test: Callable[[str], bool] = words.is_plain_name) -> bool:
    names = (words.first_name_first(typed.name_in(cell)) for cell in cells[:50])
    return most(len(name) > 1 and test(name) and not words.is_status(name) for name in names)


def _is_contact(cell: str) -> bool:
    """A short run of bare digits is more likely a member's number than a phone."""
    return has_contact(cell) and (len(cell) > 9 or not cell.isdigit())


def _labelled(above: list[Row], header: Row, below: list[Row]) -> Table:
    table = Table([header.cell(n) for n in _columns_in([header, *below])], [], above + below)
    for n, cell in enumerate(above[-1].cells[: len(table.labels)] if above else []):
        if standing_named(cell) and role_of(table.labels[n]) == "name":
            table.labels[n] = cell  # "Subs", over one of two blocks
    for row in below:
        row.title = row.cells == header.cells
        stray = list(filter(None, row.cells[len(header.cells) :]))
        if labels_in(row.cells) > 2:
            row.doubt = "from here the labels are others. Import each part by itself."
        elif stray and not any(map(has_contact, row.cells[: len(header.cells)])):
            row.doubt = f"{quoted(*stray)} has no column. Look for a stray comma."
    table.roles = _roles(table.labels, table.columns)
    found = [table.labels[n] or table.columns[n][0] for n in table.naming_columns]
    if found[1:]:
        table.doubt = f"Row {header.number}: {quoted(*found)} may each be a column of names."
    elif not found:
        table.doubt = f'Row {header.number}: no column is labelled "Name" or "First name".'
    return table


def _roles(labels: list[str], columns: list[list[str]]) -> list[Role]:
    roles = list(map(_role, labels, columns))
    ranks = list(map(_name_rank, labels, roles, columns))
    best = max(4 if "first" in roles else 1, *ranks)
    replies = [n for n, role in enumerate(roles) if role == "reply"]
    for n in sorted(replies, key=lambda n: role_of(labels[n]) != "reply")[1:]:
        roles[n] = "skip"  # beside "RSVP", "Status" is the invitation's: sent or opened
    street = any(words_of(label) & words.STREET for label in labels if role_of(label) == "address")
    for n, label in enumerate(labels):
        again = set(labels[n + 1 :][:1]) & set(filter(None, labels[:n]))  # a second "Phone"
        unlabelled = not label and not "".join(columns[n]).islower()  # and no mere remarks
        block = again or unlabelled or standing_named(label) not in (None, "guest")
        if ranks[n] == best or (block and roles[n] in ("name", "skip") and _are_names(columns[n])):
            roles[n] = "name"
        elif roles[n] == "name" or (roles[n] == "address" and not street):
            roles[n] = "skip"
    return roles


def _role(label: str, cells: list[str]) -> Role:
    """What the label says, or else what the cells plainly are."""
    role, said = role_of(label), words_of(label)
    ticks = bool(cells) and {cell.lower() for cell in cells} <= words.TICKED | words.UNTICKED
    asks = standing_named(label) not in (None, "guest") or said in ({"active"}, {"member"})
    if asks and (ticks or "?" in label or "/" in label or "or" in said):
        return "status"  # "Sub?" or "Regular/Sub"
    elsewhere = role == "address" and said & {*words.WORK, "other"}
    if said & words.SOMEONE_ELSE or elsewhere or (ticks and "guest" in said):
        return "skip"
    if role not in ("skip", "status", "reply"):
        return role
    kinds = list(map(standing_named, cells))
    # An invitation site calls everyone a guest, and "Type" and "Role" hold all sorts.
    if (set(kinds) - {None, "guest"} or "Member" in cells) and (role == "status" or most(kinds)):
        return "status"
    replies = [ticks or bool(words_of(cell) & (words.YES | words.NOT_YES)) for cell in cells]
    invited = (role == "reply" and any(replies)) or (said & words.INVITING and most(replies))
    if invited or (not ticks and most(map(words.is_reply, cells))):
        return "reply"
    if most(_is_contact(cell) and not typed.name_in(cell) for cell in cells[:50]):
        return "contact"
    return "status" if role == "status" and "status" in said and "Host" not in cells else "skip"


def _name_rank(label: str, role: Role, cells: list[str]) -> int:
    """How surely it is the names. Beside "Name", "Player" or "Guest name" is something else."""
    said = words_of(label)
    if role == "name" and said <= {"name", "full", "nom", "nombre"}:
        return 5
    if role not in ("name", "skip") or said & words.SOMEONE_ELSE or not _are_names(cells):
        return 0
    if role == "name" and ("guest" not in said or label.lower() == "guest"):
        return 4 if "name" in said else 3
    named = role == "name" or "name" in said or standing_named(label)
    return 2 if named else _are_names(cells, words.is_whole_name)


def _unlabelled(rows: list[Row]) -> Table:
    """The first column of names is hers, unless another may be her surname or someone else."""
    people = [row for row in rows if not row.title]
    table = Table([""] * len(_columns_in(people)), [], rows)
    full = [n for n, cells in enumerate(table.columns) if 2 * len(cells) > len(people)]
    table.roles = [_role_by_look(cells, n in full) for n, cells in enumerate(table.columns)]
    named = [n for n in full if _are_names(table.columns[n])] or [0]
    whole = [n for n in named if _are_names(table.columns[n], words.is_whole_name)]
    if whole or not named[1:]:
        table.roles[name := (whole or named)[0]] = "name"
        sure = whole == named[:1] if whole else table.roles[name + 1 :][:1] != ["skip"]
    else:
        first, last = named[1::-1] if _emails_begin_so(people, *named[1::-1]) else named[:2]
        table.roles[first], table.roles[last] = "first", "last"
        sure = not named[2:] and _emails_begin_so(people, first, last)
    if not sure:
        table.doubt = f"Row {people[0].number}: which of {quoted(people[0].text)} is her name?"
    return table


def _role_by_look(cells: list[str], full: bool) -> Role:
    """Under "contact", each cell is told on sight, so a stray word is never passed over."""
    if not full or any(_is_contact(cell) or words.is_status(cell) for cell in cells):
        return "contact"
    return "address" if most(map(words.ADDRESS.fullmatch, cells)) else "skip"


def _emails_begin_so(rows: list[Row], first: int, last: int) -> bool:
    """Ada,Moss and Moss,Ada look alike, but ada@ or amoss@ shows which is her first name."""
    begun = []
    for row in rows:
        if words.is_status(row.cell(last)) or words.is_whole_name(row.cell(last)):
            return False
        given, family = name_key(row.cell(first)), name_key(row.cell(last))
        emails = EMAIL.findall(row.text.lower())
        begun += [email.startswith((given, given[:1] + family)) for email in emails]
    return most(begun)

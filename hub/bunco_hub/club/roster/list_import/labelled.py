"""A list whose columns have labels: what each holds, by its label and its cells."""

import re

from bunco_hub.club.roster.list_import import words
from bunco_hub.club.roster.list_import.rows import MOST_COLUMNS, Row, Table, most, quoted
from bunco_hub.club.roster.list_import.words import Role, role_of, standing_named, words_of
from bunco_hub.club.roster.people import EMAIL, has_contact, phones_in


def labels_in(cells: list[str]) -> int:
    """How many kinds of label a row has, if it is a row of labels."""
    filled = [cell.strip() for cell in cells[:MOST_COLUMNS] if cell.strip()]
    if len(filled) < 2 or any(map(has_contact, filled)):
        return 0
    roles = {role_of(cell) for cell in filled if not words.REPLY.fullmatch(cell)} - {"skip"}
    if any(cell[-1] in "sS" and standing_named(cell) for cell in filled):  # "Regulars, Subs"
        return len(roles | {"name"}) if roles or all(map(words.is_heading, filled)) else 0
    if len(roles) != 1 or words_of(" ".join(filled)) & {"name", "who"}:
        return len(roles)
    # "Member" beside a name describes her, and "Guest, Ada" is somebody.
    leads = filled[1] if filled[0].lower() in ("#", "no", "no.", "id") else filled[0]
    return words_of(leads) in ({"player"}, {"member"}, {"guest"}) and cells[1][:1] != " "


def labelled_table(rows: list[Row]) -> Table | None:
    """If a row near the top has labels. What is above that row is its title."""
    counts = [labels_in(row.cells) for row in rows[:50]]
    top = counts.index(max(counts)) if any(counts) else None
    if top is None:
        return None
    # One label alone may be a word of the list: "Guest,Sue" under "Moss,Ada", or a slot's name.
    sure = counts[top] > 1 or words_of(" ".join(rows[top].cells)) & {"name", "who"}
    slots = any(words_of(row.cell(0)) == words_of(rows[top].cell(0)) for row in rows[top + 1 :][:1])
    if not sure and (slots or (top and len(rows[top - 1].filled) > 1)):
        return None
    width = min(max(len(row.cells) for row in rows), MOST_COLUMNS)
    table = Table([rows[top].cell(n) for n in range(width)], [], rows[:top] + rows[top + 1 :])
    for row in rows[:top]:
        byline = re.search(r"(?i)[:?]|\b(by|call|contact|text|rsvp)\b", row.filled[0])
        row.title = bool(byline) or not any(map(has_contact, row.cells))
        row.doubt = "it looks like a person, but is above the labels. Move it down."
    for n, above in enumerate(rows[top - 1].cells[:width] if top else []):
        if standing_named(above) and role_of(table.labels[n]) == "name":
            table.labels[n] = above  # "Subs", over one of two blocks
    if doubt := _propose(table):
        table.doubt = f"Row {rows[top].number}: {doubt}"
    for row in rows[top + 1 :]:
        if row.cells == rows[top].cells or labels_in(row.cells) > 1:
            found = zip(map(role_of, row.cells), table.roles, strict=False)
            moved = any(now != was and now in ("name", "first", "last") for now, was in found)
            row.title = not moved or row.cells == rows[top].cells
            row.doubt = "from here the names are in other columns. Import each part by itself."
    return table


def _propose(table: Table) -> str:
    """Give each column a role. Returns any doubt."""
    labels, columns = table.labels, [table.column(n) for n in range(len(table.labels))]
    table.roles = roles = list(map(_role, labels, columns))
    replies = [n for n, role in enumerate(roles) if role == "reply"]
    for n in sorted(replies, key=lambda n: role_of(labels[n]) != "reply")[1:]:
        roles[n] = "skip"  # beside "RSVP", "Status" is the invitation's: sent or opened
    ranks = list(map(_name_rank, labels, roles, columns))
    best = max(4 if "first" in roles else 1, *ranks)
    street = any(words_of(label) & words.STREET for label in labels if role_of(label) == "address")
    for n, (label, rank) in enumerate(zip(labels, ranks, strict=True)):
        again = set(labels[n + 1 :][:1]) & set(filter(None, labels[:n]))  # a second "Phone"
        block = again or not label or standing_named(label) not in (None, "guest")
        if rank == best or (rank and block):
            roles[n] = "name"
        elif roles[n] == "name" or (roles[n] == "address" and not street):
            roles[n] = "skip"
        elif n and not label and roles[n - 1] == "name" and "last" not in roles:
            pairs = (f"{row.cell(n - 1)},{row.cell(n)}" for row in table.rows)
            if most(re.fullmatch(r"\S+,[^\W\da-z]\D+", pair) for pair in pairs):
                roles[n] = "last"  # one "Name", centred over two columns
    if roles.count(role := table.naming) > 1:
        found = quoted(*(labels[n] or columns[n][0] for n, r in enumerate(roles) if r == role))
        return f"{found} may each be a column of names. Say which to take."
    return "" if role in roles else 'no column is labelled "Name" or "First name". Label one.'


def _name_rank(label: str, role: Role, cells: list[str]) -> int:
    """How surely it is the names. Beside "Name", "Player" or "Guest name" is something else."""
    said = words_of(label)
    if role == "name" and said <= {"name", "full", "nom", "nombre"}:
        return 5
    lettered = most(re.search(r"[^\W\d]{2}", cell) and not words.is_status(cell) for cell in cells)
    if role not in ("name", "skip") or said & words.SOMEONE_ELSE or not lettered:
        return 0
    if role == "name" and ("guest" not in said or label.lower() == "guest"):
        return 4 if "name" in said else 3
    named = role == "name" or "name" in said or standing_named(label)
    return 2 if named else most(map(words.is_whole_name, cells))


def _role(label: str, cells: list[str]) -> Role:
    """What the label says, or else what the cells plainly are."""
    role, said = role_of(label), words_of(label)
    ticks = cells and {cell.lower() for cell in cells} <= words.TICKED | words.UNTICKED
    about_standing = standing_named(label) not in (None, "guest") or said in (
        {"active"},
        {"member"},
    )
    if about_standing and (ticks or re.search(r"[?/]| or ", label)):
        return "status"
    if said & words.SOMEONE_ELSE or (role == "address" and said & {*words.WORK, "other"}):
        return "skip"
    if role not in ("skip", "status", "reply") or (ticks and "guest" in said):
        return "skip" if ticks and role == "reply" else role
    kinds = [standing_named(cell) for cell in cells]
    replies = [
        words.REPLY.match(cell) or (cell[1:] and words.SAID_YES.match(cell)) for cell in cells
    ]
    # An invitation site calls everyone a guest, and "Type" and "Role" hold all sorts.
    if (set(kinds) - {None, "guest"} or "Member" in cells) and (role == "status" or most(kinds)):
        return "status"
    plainly = not ticks and most(map(words.REPLY.fullmatch, cells))
    if (
        plainly
        or (role == "reply" and (ticks or any(replies)))
        or (said & words.INVITES and most(replies))
    ):
        return "reply"
    # A short run of bare digits is more likely a member's number than a phone.
    phones = (phones_in(cell) == [cell] and (len(cell) > 9 or "-" in cell) for cell in cells)
    if most(phones) or most(map(EMAIL.fullmatch, cells)):
        return "contact"
    return "status" if role == "status" and "status" in said and "Host" not in cells else "skip"

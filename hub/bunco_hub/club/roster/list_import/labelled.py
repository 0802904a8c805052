"""A list whose columns have labels."""

import re

from bunco_hub.club.roster.list_import import words
from bunco_hub.club.roster.list_import.first_names import begins_with_a_first_name as known
from bunco_hub.club.roster.list_import.rows import MOST_COLUMNS, ListPart, ListRow, quoted
from bunco_hub.club.roster.list_import.words import Role, role_of, standing_named, words_of
from bunco_hub.club.roster.people import EMAIL, has_contact, phones_in

_BYLINE = re.compile(r"[:?]|\b(by|call|contact|text|rsvp)\b", re.IGNORECASE)
_LANDLINE = re.compile(r"(home|house|work|office|land ?line)\W*(number|no\.?)?", re.IGNORECASE)


def labels_in(cells: list[str]) -> int:
    """How many kinds of label a row has, if it is a row of labels."""
    filled = [cell for cell in cells[:MOST_COLUMNS] if cell]
    if len(filled) < 2 or any(map(has_contact, filled)):
        return 0
    labels = {cell: role for cell in filled if (role := role_of(cell)) not in ("skip", "address")}
    # "Member" beside a name describes her.
    beside = len(labels) == 1 and {*labels.values()} <= {"name", "status", "first", "last"}
    if beside and not re.search("name", "".join(labels), re.IGNORECASE):
        return int(filled[0] in labels or filled[0].lower() in ("#", "no", "no.", "id"))
    return len({*labels.values()})


def labelled_parts(rows: list[ListRow]) -> list[ListPart]:
    """Nothing, unless a row near the top has labels. What is above that row is its title."""
    counts = [labels_in(row.cells) for row in rows]
    if not any(counts[:50]):
        return []
    top = counts.index(max(counts[:50]))
    # "Friend, Ada" above "Moss, Jo" is somebody, and not a label above names.
    below = [row.filled[0] for row in rows[top + 1 :]]
    lone = counts[top] == 1 and words_of(rows[top].filled[0]) in (
        ["friend"],
        ["player"],
        ["person"],
    )
    if lone and sum(map(words.is_whole_name, below)) + sum(map(known, below)) <= len(below) / 2:
        return []
    parts = [ListPart(rows[top].cells[:MOST_COLUMNS], [], rows[:top])]
    for row in rows[:top]:
        about = words.is_title(row.filled[0]) or _BYLINE.search(row.filled[0])
        row.title = bool(about) or not any(map(has_contact, row.cells))
        row.doubt = "it looks like a person, but is above the labels. Move it down."
    for row, count in zip(rows[top + 1 :], counts[top + 1 :], strict=True):
        if count > 1 and row.cells[:MOST_COLUMNS] != parts[-1].labels:
            parts.append(ListPart(row.cells[:MOST_COLUMNS], [], []))
        row.title = count > 1 or row.cells == parts[-1].labels
        parts[-1].rows.append(row)
    for part in parts:
        if doubt := _find_roles(part):
            part.doubt = f"{(rows[top] if part is parts[0] else part.rows[0]).where}: {doubt}"
    return parts


def _find_roles(part: ListPart) -> str:
    labels = [label.lower() for label in part.labels]
    part.roles = roles = [_role(label, part.examples(n)) for n, label in enumerate(labels)]
    for role in ("name", "first", "last"):
        # Beside "Name", a column called "Player" or "Guest name" holds something else.
        found = [n for n in range(len(roles)) if roles[n] == role]
        rank = {n: ("name" in labels[n], labels[n] in ("name", "full name")) for n in found}
        best = [n for n in found if rank[n] == max(rank.values())]
        for n in set(found) - set(best[:1]):
            roles[n] = "skip"
        if len(best) > 1:
            return f"{quoted(*(part.labels[n] for n in best))} could each be the names. Keep one."
    half = len(part.rows) / 2
    if "name" in roles[:-1] and "last" not in roles and not labels[n := roles.index("name") + 1]:
        pairs = (f"{row.cell(n - 1)}\t{row.cell(n)}" for row in part.rows)
        if sum(bool(re.fullmatch(r"\S+\t[^\W\da-z]\D+", pair)) for pair in pairs) > half:
            roles[n] = "last"  # one "Name", centred over two columns
    if not {"name", "first"}.intersection(roles):
        spare = [n for n, role in enumerate(roles) if role == "skip"]
        whole = [n for n in spare if sum(map(words.is_whole_name, part.examples(n))) > half]
        whole += [n for n in spare if standing_named(labels[n]) and n not in whole]
        if len(whole) != 1:
            return 'no column is labelled "Name" or "First name". Label one.'
        roles[whole[0]] = "name"
    return ""


def _role(label: str, cells: list[str]) -> Role:
    """What the label says, or else what the cells plainly are."""
    role = role_of(label)
    ticks = cells and {cell.lower() for cell in cells} <= words.YES | words.NO
    named = standing_named(label)
    if ticks and (named or words_of(label) in (["active"], ["member"])):
        return "status"
    # One odd answer under "Sub?" puts its own row in doubt. "Subs" may head a column of names.
    if named and named != "guest" and re.search(r"[?/]| or ", label):
        return "status"
    cells = [cell for cell in cells if not words.NOTHING.fullmatch(cell)]
    if role == "status" and "status" not in label:  # "Type" and "Role" hold all sorts
        role = "skip"
    if role not in ("skip", "address") or words.SOMEONE_ELSE.intersection(words_of(label)):
        return role
    # A short run of bare digits is more likely a member's number than a phone.
    phones = sum(phones_in(c) == [c] and (len(c) >= 10 or c[3:4] == "-") for c in cells)
    emails = sum(bool(EMAIL.fullmatch(cell)) for cell in cells)
    if phones + emails >= max(1, len(cells) / 2):
        return "phone" if _LANDLINE.fullmatch(label) and not emails else "contact"
    enough = 0 if role_of(label) == "status" else len(cells) / 2
    return "status" if sum(map(bool, map(standing_named, cells))) > enough else role

"""Members used to be numbered. Number 13 of a club is now "<club>-13", on whichever hub.

Two hubs of one club that grew apart gave the same numbers to different people. So a restore
compares those who share a number, by their names and by the night on which they first played.
"""

import re
import zlib
from collections.abc import Callable, Iterator
from typing import Any

from bunco_hub.store.rows import Row, Shelves
from bunco_hub.store.upgrades.old import OldEntry, Record, Tables

_OLD_ID = re.compile(r"[0-9a-f]{16}-\d+")
_ANY_OLD_ID = re.compile(rf"{_OLD_ID.pattern}(?:-[0-9a-f]{{8}})?")
_NEVER = "never"  # the debut of one whom an old release deleted. Nothing else is known of her


def renumber(tables: Tables, last: int) -> Callable[[Any], Any]:
    """Gives the function that it used. Ids keep their order as text, as odd cents go by it.

    No number was given out twice, so each that is missing up to the `last` was deleted.
    """
    club = next((row["club"] for row in tables["schedule"]), "0" * 16)

    def new_id(old: Any) -> Any:
        return f"{club}-{old}" if str(old).isdecimal() else old

    for row in (row for table in tables.values() for row in table if "member" in row):
        row["member"] = new_id(row["member"])
    held = {row["id"] for row in tables["members"]}
    tables["deleted"] = [{"id": new_id(n)} for n in range(1, last + 1) if n not in held]
    for row in tables["members"]:
        row.update(joined=row["id"], id=new_id(row["id"]), merged_into=new_id(row["merged_into"]))
    return new_id


def renumber_players(
    night: str, log: list[OldEntry], new_id: Callable[[Any], Any], debuts: dict[str, str]
) -> None:
    for entry in log:
        event = entry.event
        event |= {field: new_id(event[field]) for field in ("player", "drawn") if field in event}
        if entry.kind == "Seated":
            event["seating"] = [list(map(new_id, seats)) for seats in event["seating"]]
        if entry.kind == "CheckedIn":
            debuts.setdefault(event["player"], _digest(night, entry.n, event["name"]))


def records(tables: Tables, debuts: dict[str, str]) -> Iterator[Record]:
    def names(id_: str) -> list[str]:
        return [row["name"] for row in tables["former_names"] if row["member"] == id_]

    current = {row["id"]: row["name"] for row in tables["members"]}
    for row in tables["members"]:
        id_, kept = row["id"], row["merged_into"]
        nameless = row["name"] == f"Former player {row['joined']}"
        member = {name: value for name, value in row.items() if name != "id"} | {
            "hosts": bool(row["hosts"]),
            "retired": bool(row["retired"]),
            "nameless": nameless,
            "namings": int(nameless),
            "forgotten": int(nameless),
            # A merged entry lost its name, which is now among those of the one that was kept.
            "former_names": names(kept if kept in current else id_),
        }
        yield "member", id_, member
        if id_ in debuts:
            yield "debut", id_, debuts[id_]
    for row in tables["deleted"]:
        if row["id"] not in debuts:  # or she was lost to damage
            yield "member", row["id"], None
            yield "debut", row["id"], _NEVER


def ids_told_apart(ours: Shelves, theirs: Shelves) -> dict[str, str]:
    """The id that each of a backup's members must go by here, where it is not her own."""
    here, there, changed = _evidence(ours), _evidence(theirs), dict[str, str]()
    all_held = theirs.get("night", {}).keys() <= ours.get("night", {}).keys()
    for id_, (debut, names) in there.items():
        number = _number(id_)
        rivals = {k: v for k, v in here.items() if _number(k) == number}
        free = [k for k in sorted(rivals, key=id_.__ne__) if k not in changed.values()]
        same = [k for k in free if names & here[k][1] or (debut and debut == here[k][0])]
        if id_ in free and _NEVER in (debut, here[id_][0]):
            # Only a backup from this hub's own past is sure to mean her by that number.
            past = all_held and theirs["member"][id_].stamp <= ours["member"][id_].stamp
            same += [id_] if past and not debut else []
        elif id_ in free and not (debut and here[id_][0]) and not (names and here[id_][1]):
            same.append(id_)  # nothing says otherwise, and her details must stay deleted
        apart = f"{number}-{debut or _digest(*sorted(names))}" if id_ in rivals else id_
        changed[id_] = next(iter(same), apart)
    return {old: new for old, new in changed.items() if old != new}


def under(ids: dict[str, str], found: list[Row]) -> list[Row]:
    """The same rows under other ids."""

    def change(text: Any) -> Any:
        return (
            _ANY_OLD_ID.sub(lambda id_: ids.get(id_[0], id_[0]), text)
            if isinstance(text, str)
            else text
        )

    return (
        [row._replace(id=change(row.id), text=change(row.text)) for row in found] if ids else found
    )


def _evidence(shelves: Shelves) -> dict[str, tuple[str, set[str]]]:
    found = {}
    for id_, row in shelves.get("member", {}).items():
        if _OLD_ID.match(id_):
            her, debut = row.value or {}, shelves.get("debut", {}).get(id_)
            names = [] if her.get("nameless") else [her.get("name"), *her.get("former_names", ())]
            found[id_] = debut.value if debut else "", {name.casefold() for name in names if name}
    return found


def _number(id_: str) -> str:
    return "-".join(id_.split("-")[:2])


def _digest(*facts: object) -> str:
    return f"{zlib.crc32(ascii(facts).encode()):08x}"

"""The calendar's tables, as records."""

import zlib
from collections.abc import Iterator

from bunco_hub.store.upgrades.old import Record, Tables

_FORTNIGHTLY = 7


def calendar_records(tables: Tables) -> Iterator[Record]:
    if not tables["schedule"]:  # damaged past repair
        return
    usual = tables["schedule"][0]
    club, since = usual["club"], usual["since"]
    if tables["calendar_events"]:
        yield "calendar", "club", club
    kept = {name: usual[name] for name in ("week", "weekday", "time", "zone", "together")}
    starts = usual["starts"] or None if usual["week"] == _FORTNIGHTLY else None
    yield "calendar", "usual", {**kept, "starts": starts, "since": since or None}

    members = {member["id"]: member for member in tables["members"]}
    hostesses = sorted(tables["hostesses"], key=lambda row: row["position"])
    for row in tables["meetings"]:
        key, day, time, place = row["key"], row["day"], row["time"], row["place"]
        due, _, due_time = (row["due"] or f"{day}T{time}").partition("T")
        hers = [h for h in hostesses if h["meeting"] == key and h["member"] in members]
        ids = stay = [h["member"] for h in hers]
        if day >= since and not row["held"]:
            # One who had left the turns was taken off, with her place, each time this was read.
            stay = [h["member"] for h in hers if not _left(members[h["member"]], h["takes_turns"])]
        shown = place if ids[:1] == stay[:1] else ""
        meeting = {
            "due": due,
            "day": day,
            "time": time,
            "hostesses": stay,
            "place": shown,
            "theme": row["theme"],
            "guests_welcome": bool(row["guests_welcome"]),
            "skipped": bool(row["skipped"]) and bool(row["due"]),
            "dropped": not row["due"],
            "own_day": day != due,
            "own_time": time != due_time,
            "earlier": [ids] if stay != ids else [],
        }
        yield "meeting", key, meeting
        for reply in tables["replies"]:
            if reply["meeting"] == key:
                said = {"coming": bool(reply["coming"]), "guests": reply["guests"], "day": day}
                yield "reply", f"{key}/{reply['member']}", said
        facts = " ".join([day, time, str(zlib.crc32(place.encode())), *ids])
        for done in tables["chores_done"]:
            if done["meeting"] == key:
                yield "chore", f"{key}/{done['chore']}", facts
    for event in tables["calendar_events"]:
        sent = {name: event[name] for name in ("day", "digest", "revision")}
        yield "calendar_event", f"{event['meeting']}-{club}", sent


def _left(member: dict[str, object], took_turns: int) -> bool:
    takes_turns = member["kind"] == "regular" and member["hosts"]
    return bool(member["retired"] or (took_turns and not takes_turns))

"""Who is coming to a meeting, and what its hostess has done."""

import datetime as dt
import zlib
from dataclasses import dataclass

from bunco_hub.club.calendar.meetings import Meeting
from bunco_hub.club.roster.members import Member, Roster
from bunco_hub.store import Records

MOST_GUESTS = 9
CHORES = {
    "remind": "Send the reminder, at least 7 days ahead",
    "replies": "Ask again anyone who has not answered, and call substitutes",
    "food": "Plan dinner, dessert and drinks",
    "cards": "Print the cards, punch them and thread the ribbons",
    "tables": "Set up the tables, with four chairs and three dice each",
    "kit": "Plug in the kit and try a roll at each table",
}


@dataclass(frozen=True)
class Reply:
    """`coming` is None until she answers. `guests` counts those she brings, names unknown."""

    member: Member
    coming: bool | None = None
    guests: int = 0
    outdated: dt.date | None = None  # she answered for this day, and then the meeting moved


class Replies:
    def __init__(self, store: Records, meeting: Meeting) -> None:
        self._store = store
        self._meeting = meeting

    def everyone(self) -> list[Reply]:
        roster = Roster(self._store)
        merged = roster.merged()
        return [
            self._answer(her, [her.id, *(id_ for id_ in merged if merged[id_] == her.id)])
            for her in roster.members()
        ]

    def yeses(self) -> list[Reply]:
        return [reply for reply in self.everyone() if reply.coming]

    def silent(self) -> list[Member]:
        """The regulars who have not answered. Substitutes and guests owe no answer."""
        waiting = [reply.member for reply in self.everyone() if reply.coming is None]
        return [member for member in waiting if member.kind == "regular"]

    def head_count(self) -> int:
        return sum(1 + reply.guests for reply in self.yeses())

    def note(self, reply: Reply) -> None:
        guests = reply.guests if reply.coming else 0
        said = {"coming": reply.coming, "guests": guests, "day": str(self._meeting.day)}
        self._store.put("reply", f"{self._meeting.key}/{reply.member.id}", said)

    def _answer(self, her: Member, ids: list[str]) -> Reply:
        """Her own, or else that of an entry that was merged into hers."""
        answers = (self._store.get("reply", f"{self._meeting.key}/{id_}") for id_ in ids)
        said = next(filter(None, answers), None)
        if not said or said["coming"] is None:
            return Reply(her)
        if (day := dt.date.fromisoformat(said["day"])) != self._meeting.day:
            return Reply(her, outdated=day)
        return Reply(her, said["coming"], said["guests"])


def tick_chore(store: Records, meeting: Meeting, chore: str, done: bool) -> None:
    store.put("chore", f"{meeting.key}/{chore}", _facts(meeting) if done else None)


def chores_done(store: Records, meeting: Meeting) -> set[str]:
    done = {chore for chore in CHORES if store.get("chore", f"{meeting.key}/{chore}")}
    return done - {"remind"} if reminder_is_outdated(store, meeting) else done


def reminder_is_outdated(store: Records, meeting: Meeting) -> bool:
    return store.get("chore", f"{meeting.key}/remind") not in (None, _facts(meeting))


def _facts(meeting: Meeting) -> str:
    """Enough to notice a change, without a second copy of a place that may have to be deleted."""
    place = zlib.crc32(meeting.elsewhere.encode())
    return " ".join([f"{meeting.day} {meeting.time:%H:%M} {place}", *meeting.ids])

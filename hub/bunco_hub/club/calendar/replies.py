"""Who is coming to a meeting."""

from dataclasses import dataclass

from bunco_hub.club.roster.members import Member, Roster
from bunco_hub.store import Store

MOST_GUESTS = 9


@dataclass(frozen=True)
class Reply:
    """`coming` is None until she answers. `guests` counts those she brings, names unknown."""

    member: Member
    coming: bool | None = None
    guests: int = 0


class Replies:
    def __init__(self, store: Store, meeting: str) -> None:
        self._store = store
        self._meeting = meeting

    def everyone(self) -> list[Reply]:
        rows = self._store.read(
            "SELECT member, coming, guests FROM replies WHERE meeting = ?", (self._meeting,)
        )
        given = {str(member): (bool(coming), guests) for member, coming, guests in rows}
        return [Reply(m, *given.get(m.id, (None, 0))) for m in Roster(self._store).members()]

    def yeses(self) -> list[Reply]:
        return [reply for reply in self.everyone() if reply.coming]

    def silent(self) -> list[Member]:
        """The regulars who have not answered. Substitutes and guests owe no answer."""
        waiting = [reply.member for reply in self.everyone() if reply.coming is None]
        return [member for member in waiting if member.kind == "regular"]

    def head_count(self) -> int:
        return sum(1 + reply.guests for reply in self.yeses())

    def note(self, reply: Reply) -> None:
        key = (self._meeting, reply.member.id)
        with self._store.transaction() as change:
            change.execute("DELETE FROM replies WHERE meeting = ? AND member = ?", key)
            if reply.coming is not None:
                change.execute(
                    "INSERT INTO replies (meeting, member, coming, guests) VALUES (?, ?, ?, ?)",
                    (*key, reply.coming, reply.guests if reply.coming else 0),
                )

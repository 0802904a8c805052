"""The action that undoes a listed change, or what stands in its way."""

import asyncio
import json
from dataclasses import replace

from bunco_hub.nights.action import Action
from bunco_hub.nights.changes import Change
from bunco_hub.nights.ledger import Ledger
from bunco_hub.nights.night_log import NightLog
from bunco_hub.rules import Entry, Night, Refused, apply, due, replay
from bunco_hub.rules import events as ev
from bunco_hub.rules.fold import AFTER_ANY_LOG
from bunco_hub.rules.undoing import foreword, stamps_of, standing, undid

_ENTRIES_A_TURN = 20


def undoable(ledger: Ledger, change: Change) -> bool:
    """A restore may have brought a log that lacks it."""
    log = ledger.tonight
    in_the_log = log is not None and log.id == change.night and change.request in log.requests
    return not change.final and (change.night is None or in_the_log)


async def reversal(ledger: Ledger, n: int, action: Action) -> Action:
    """`action`, filled in to undo change `n`. Take it before anything else is awaited."""
    change, log = _checked(ledger, n), ledger.tonight
    if log and change.night:
        refold = _Refold(ledger, log, change)
        await refold.catch_up()
        event, night = refold.outcome()
        action = replace(action, events=[event], without_it=night)
    _checked(ledger, n)  # she may have been beaten to it
    _check_records(ledger, change)
    say = f"Undone: “{change.lines[0]}”"
    if change.undoes:  # its first line quotes what it undid
        verb, _, quoted = change.lines[0].partition(": ")
        say = f"{'Done again' if verb == 'Undone' else 'Undone'}: {quoted}"
    writes = {(kind, id_): before for kind, id_, before, _ in change.records}
    return replace(action, writes=writes, about=change.subjects, say=say, undoes=n)


def _checked(ledger: Ledger, n: int) -> Change:
    change = next((change for change in ledger.changes.listed if change.n == n), None)
    if change is None or not undoable(ledger, change):
        raise Refused("That can no longer be undone.")
    if n in ledger.changes.undone():
        raise Refused("That has been undone already.")
    return change


def _check_records(ledger: Ledger, change: Change) -> None:
    undone = ledger.changes.undone()
    later = [c for c in ledger.changes.since(change.n) if c.n not in undone and not c.undoes]
    for kind, id_, before, after in change.records:
        if ledger.store.get(kind, id_) != after:
            rewrote = (c for c in later[::-1] if any(r[:2] == [kind, id_] for r in c.records))
            raise _depends(next(rewrote, None), "It has been changed again since.")
        for other in later if kind == "member" and before is None else ():
            if id_ in json.dumps(vars(other)):  # it would be left naming nobody
                raise _depends(other, "")


def _depends(later: Change | None, otherwise: str) -> Refused:
    why = f"A later change depends on it: “{later.line}” Undo that one first." if later else ""
    return Refused(f"That cannot be undone. {why or otherwise}")


class _Refold:
    """The night without one change, worked out a little at a time so that no bell waits."""

    def __init__(self, ledger: Ledger, log: NightLog, change: Change) -> None:
        self._ledger, self._log = ledger, log
        self.struck = set(log.requests[change.request])
        self._first = min(self.struck)
        self.night = replay(log.entries[:1])

    async def catch_up(self) -> None:
        log = self._log
        stood = {entry.n for entry in standing(log.entries)}
        entries, count = standing(log.entries, self.struck)[1:], log.count
        self._from = min([self._first, *(e.n for e in entries if e.n not in stood)])
        self._afresh = (self._from, AFTER_ANY_LOG, len(log.night.played) + 1)
        so_far = ev.Undid(stamps=stamps_of(log.night), afresh=self._afresh)
        self.night = apply(self.night, foreword(log.entries[0], so_far))
        while entries:
            for place, entry in enumerate(entries):
                self._fold(entry)
                if place % _ENTRIES_A_TURN == _ENTRIES_A_TURN - 1:
                    await asyncio.sleep(0)
            entries, count = log.entries[count:], log.count
            if any(isinstance(entry.event, ev.Undid) for entry in entries) or self._has_moved_on():
                raise Refused("Something else changed at that moment. Try again.")
        for now, without in zip(log.night.played, self.night.rounds, strict=False):
            if now.seating != without.seating and (now.opening_ring or 0) > self._first:
                name = log.night.round_name(now.number)
                raise _depends(None, f"{name} has been played in those chairs since.")

    def _has_moved_on(self) -> bool:
        return len(self._log.night.played) + 1 != self._afresh[2]

    def outcome(self) -> tuple[ev.Undid, Night]:
        """The entry that makes it so, and the night to which that applies."""
        night = replace(self.night, afresh=self.night.afresh - {self._afresh})
        first, _, number = self._afresh
        coming = night.rounds[number - 1 :]
        seats = [ev.Seated(round=number, seating=each.seating, pods=each.pods) for each in coming]
        event = undid(self.struck, self._log.night, night)
        afresh = (first, self._log.count + 1, number)
        return replace(event, afresh=afresh, seats=seats[0] if seats else None), night

    def _fold(self, entry: Entry) -> None:
        night, touched = self.night, entry.n >= self._from
        try:
            if touched and entry.by == "hub" and not self._still_stands(entry):
                raise Refused("It no longer follows.")
            after = apply(night, entry)
            if touched and _waits(entry, night, after):
                raise Refused("It belongs to a moment that never came.")
            self.night = after
        except Refused:
            if touched and entry.by == "hub":
                self.struck.add(entry.n)
            elif touched and entry.n not in self._log.idle:
                raise self._in_the_way(entry) from None

    def _still_stands(self, entry: Entry) -> bool:
        """What the hub did by itself is worked out afresh, unless the room has acted on it."""
        event, played = entry.event, self._log.night.played
        if isinstance(event, ev.Seated):
            return event.round <= len(played)
        if not isinstance(event, ev.Rang) or due(self.night, entry.at) == event:
            return True
        return any(game.heard for round_ in played[event.round - 1 :][:1] for game in round_.games)

    def _in_the_way(self, entry: Entry) -> Refused:
        event, night = entry.event, self._log.night
        later = self._ledger.change_that_made(entry.n)
        what = "Play has gone on since"
        if isinstance(event, ev.AtTable):
            table, round_ = night.table_name(event.table), night.round_name(max(1, event.round))
            what = f"{table} has played on since, in {round_.lower()}"
        return _depends(later, f"{what}, and that depends on it.")


def _waits(entry: Entry, before: Night, after: Night) -> bool:
    """The rules hold back or catch up with a table that is ahead of them, and do not refuse it."""
    event = entry.event
    ahead = len(after.early_arrivals) > len(before.early_arrivals)
    return isinstance(event, ev.AtTable) and (ahead or event.attempt > before.attempt)

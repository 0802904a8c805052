"""Undoing is folding the log without some of its entries. An `Undid` entry names them."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry
from bunco_hub.rules.night import Night


def standing(log: Sequence[Entry], without: Collection[int] = ()) -> list[Entry]:
    """The entries to fold. Striking out an `Undid` brings back what it struck out."""
    struck, kept, ahead = set(without), [], []
    for entry in reversed(log):
        if entry.n not in struck:
            kept.append(entry)
            if isinstance(event := entry.event, ev.Undid):
                struck.update(event.entries)
                ahead.append(foreword(log[0], event))
    kept[-1:-1] = ahead
    return kept[::-1]


def foreword(first: Entry, event: ev.Undid) -> Entry:
    """The part of an Undo that bears on the entries before it."""
    return replace(first, event=ev.Undid(stamps=event.stamps, afresh=event.afresh))


def undid(entries: Collection[int], now: Night, without_them: Night) -> ev.Undid:
    """Tables have seen the moment that is undone, and their attempts only ever rise."""
    moved = _moment(now) != _moment(without_them) and now.opened and without_them.rounds
    attempt = now.attempt + 1 if moved else None
    return ev.Undid(entries=tuple(sorted(entries)), attempt=attempt, stamps=stamps_of(now))


def stamps_of(night: Night) -> tuple[str, ...]:
    return tuple(stamp for round_ in night.rounds for stamp in round_.stamps)


def carry_on(night: Night, event: ev.Undid, entry: Entry) -> Night:
    afresh = night.afresh | {event.afresh} if event.afresh else night.afresh
    night = replace(night, vouched=night.vouched.union(event.stamps), afresh=afresh)
    if event.attempt is None or not night.rounds:
        return night
    first = night.round.first_attempt if night.round.started else event.attempt
    round_ = replace(night.round, attempt=event.attempt, first_attempt=first)
    return replace(night.with_round(round_), attempt=event.attempt)


def _moment(night: Night) -> object:
    return len(night.rounds), night.stage, night.attempt

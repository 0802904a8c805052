"""The one way in which a person changes anything: check, try, compare, ask, save and tell."""

import hashlib
from collections.abc import Callable, Iterator
from typing import NamedTuple

from bunco_hub.club.effects import club_effects
from bunco_hub.dates import short_day
from bunco_hub.effect import Effect, under
from bunco_hub.nights.action import Action, Position, Question, Stale
from bunco_hub.nights.changes import MOST_LISTED, Change, in_a_line
from bunco_hub.nights.effects import night_effects
from bunco_hub.nights.kit_effects import kit_effects
from bunco_hub.nights.ledger import Ledger
from bunco_hub.nights.night_log import Draft
from bunco_hub.rules import Event, Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.kinds import ROWS, Kind, subjects
from bunco_hub.store import RecordsDraft

_LOOK_AGAIN = "Look again first."


class Outcome(NamedTuple):
    told: str
    touched: set[int] | None  # tables, or None for all
    to_offer: Change | None = None  # one whose Undo is worth putting under her finger


def position(ledger: Ledger) -> Position:
    if (log := ledger.tonight) is None:
        return Position(change=ledger.changes.latest)
    moment = f"{len(log.night.rounds)}.{len(log.night.played)}.{log.night.attempt}"
    return Position(log.id, log.count, ledger.changes.latest, moment)


def told_before(ledger: Ledger, request: str) -> str | None:
    """What this request did, if it has been taken already."""
    if change := ledger.changes.made_by(request):
        return change.line
    return "" if ledger.tonight and request in ledger.tonight.requests else None


def take(ledger: Ledger, action: Action) -> Outcome:
    """Do all of it or none, and once. Raises Refused, or Question until she has agreed."""
    if (told := told_before(ledger, action.request)) is not None:
        return Outcome(told, set())
    stale = next(_why_stale(ledger, action), None)
    try:
        draft, records = _tried(ledger, action), ledger.store.draft(action.writes)
    except Refused:
        if not stale:
            raise
        raise Stale(stale) from None
    played = draft and draft.night != draft.log.night
    if not (played or records.writes or action.undoes or action.final):
        if action.question and not action.events:  # switching off, which a full disk must not stop
            _ask(ledger, action, [])
        return Outcome(action.say or "Nothing has changed.", set())  # two who agree are not stale
    if stale:
        raise Stale(stale)

    kinds = [ROWS[type(event)] for event in action.events]
    play = bool(kinds) and not records.writes and all(kind.play for kind in kinds)
    found: list[Effect] = []
    if records.writes:
        found += [*club_effects(ledger.store, records, action.today), *kit_effects(ledger, records)]
    if draft and not (play and not any(kind.says for kind in kinds)):
        found[:0] = night_effects(draft.log.night, draft.night)
    lines = [line for line in dict.fromkeys([action.say, *(e.text for e in found)]) if line]
    lines = lines or [kinds[0].says if kinds else "Saved."]
    if play:
        return Outcome(in_a_line(lines), ledger.commit([draft] if draft else []))

    named = [*action.about, *_subjects(action, lambda kind: f"{kind.about} {kind.also}")]
    beyond = _beyond(found, named)
    if beyond or action.question:
        # A fresh draw is another each time, so only what it does besides can be asked about.
        _ask(ledger, action, beyond if any(map(_is_a_draw, action.events)) else found)
    change = _listed(ledger, action, records, lines, [*named, *(e.subject for e in found)])
    listing = ledger.changes.adding(change, action.erases)
    touched = ledger.commit([draft] if draft else [], {**records.writes, **listing}, action.rows)
    ledger.changes.keep(change, listing)
    everyday = kinds and all(map(_is_everyday, action.events)) and not (beyond or action.question)
    offered = None if everyday or action.undoes or change.final or action.rows else change
    return Outcome(in_a_line(lines), None if records.writes else touched, offered)


def _tried(ledger: Ledger, action: Action) -> Draft | None:
    if not action.events:
        return None
    if ledger.tonight is None:
        raise Refused("Start a night first.")
    if action.at.night != ledger.tonight.id:
        raise Refused("That page was for another night.")
    draft = ledger.tonight.draft()
    draft.night = action.without_it or draft.night
    for event in action.events:
        draft.add(event, action.author.by, action.request)
    return draft


def _subjects(action: Action, column: Callable[[Kind], str]) -> set[str]:
    return {each for event in action.events for each in subjects(column(ROWS[type(event)]), event)}


def _why_stale(ledger: Ledger, action: Action) -> Iterator[str]:
    """Only what happened to its own subject counts, so volunteers never hold each other up."""
    at, now, log = action.at, position(ledger), ledger.tonight
    for change in reversed(ledger.changes.since(at.change)):
        if any((kind, id_) in action.writes for kind, id_, *_ in change.records):
            yield _meanwhile(change)
    if action.writes and not 0 <= now.change - at.change < MOST_LISTED:
        yield f"That page is out of date. {_LOOK_AGAIN}"
    if not (log and action.events):
        return
    if at.night != now.night or at.entries > now.entries:
        yield f"That page was for another night. {_LOOK_AGAIN}"
    watched = _subjects(action, lambda kind: f"{kind.about} {kind.rests_on}")
    for entry in reversed(log.entries[at.entries :]):
        about = subjects(ROWS[type(entry.event)].about, entry.event) if entry.n > 1 else []
        if isinstance(entry.event, ev.Undid):
            undo = ledger.change_that_made(entry.n)
            about = undo.subjects if undo else []
        if any(under(one, watched) or any(under(w, [one]) for w in watched) for one in about):
            yield _meanwhile(ledger.change_that_made(entry.n))
    # A keypad's roll names its own round, so that no other table's UNDO can cost it.
    at_a_table = action.author.table is not None and not isinstance(action.events[0], ev.Rolled)
    if at.moment != now.moment and (at_a_table or "ring" in watched):
        yield _meanwhile(None)


def _meanwhile(change: Change | None) -> str:
    if change is None:
        return f"Play had moved on, so that tap changed nothing. {_LOOK_AGAIN}"
    return f"Not changed, because meanwhile {change.who} did this: {change.line} {_LOOK_AGAIN}"


def _beyond(found: list[Effect], named: list[str]) -> list[Effect]:
    """What follows in the ordinary course of play, such as a round's end, is within any subject."""
    own = {"course", "pencilled", *named}
    return [e for e in found if e.grave or not own.intersection(_with_parents(e.subject))]


def _with_parents(subject: str) -> list[str]:
    parts = subject.split("/")
    return ["/".join(parts[:end]) for end in range(1, len(parts) + 1)]


def _ask(ledger: Ledger, action: Action, effects: list[Effect]) -> None:
    """Her answer names what she was told, so it cannot stand for anything else.

    A table's score and count of rolls are left out, or she could never answer while the room plays.
    """
    heading = action.question or ("Undo that?" if action.undoes else "Is this what you want?")
    named = [e.text for e in effects if not e.subject.endswith("/score")]
    mark = hashlib.sha256(ascii((ledger.start, heading, named)).encode()).hexdigest()[:16]
    if action.agreed != mark:
        raise Question(heading, list(dict.fromkeys(effect.text for effect in effects)), mark)


def _is_everyday(event: Event) -> bool:
    everyday = ROWS[type(event)].everyday
    return bool(getattr(event, everyday) if isinstance(everyday, str) else everyday)


def _is_a_draw(event: Event) -> bool:
    return isinstance(event, ev.Seated) or (
        isinstance(event, ev.TieSettled) and event.how == "drawn"
    )


def _listed(
    ledger: Ledger, action: Action, records: RecordsDraft, lines: list[str], about: list[str]
) -> Change:
    night, table = ledger.tonight.night if ledger.tonight else None, action.author.table
    who = action.author.name or "the hostess"
    return Change(
        n=ledger.changes.latest + 1,
        request=action.request,
        who=f"{night.table_name(table)}'s phone" if night and table is not None else who,
        when=_when(night) if night and action.events else short_day(action.today),
        lines=[action.say] if action.erases else lines,
        subjects=sorted(set(about)),
        night=action.at.night if action.events else None,
        records=[
            [*key, None, None] if action.erases else [*key, ledger.store.get(*key), value]
            for key, value in records.writes.items()
        ],
        undoes=action.undoes,
        final=action.final or bool(action.erases),
    )


def _when(night: Night) -> str:
    if not night.played:
        return "before play"
    name = night.round_name(len(night.played)).lower()
    return f"in {name}" if night.in_play else f"after {name}"

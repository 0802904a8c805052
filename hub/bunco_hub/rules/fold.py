"""The one way in: a night and a log entry give the next night."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from bunco_hub.rules import events as ev
from bunco_hub.rules import refill
from bunco_hub.rules.events import Entry, Event, Refused
from bunco_hub.rules.game import bell
from bunco_hub.rules.game.tallies import ended_by_a_bunco
from bunco_hub.rules.kinds import ROWS
from bunco_hub.rules.night import LONG_AGO, Night
from bunco_hub.rules.room import players, seating
from bunco_hub.rules.undoing import standing
from bunco_protocol.report import ONE_RING_S

AFTER_ANY_LOG = 10**9


def apply(night: Night, entry: Entry) -> Night:
    """The night after this entry. Raises Refused if the entry does not fit."""
    event = entry.event
    attempt, played = night.attempt, len(night.played)
    if isinstance(event, ev.AtTable):
        if waiting := refill.held(night, event, entry):
            return waiting
        night = bell.catch_up(night, event, entry)
    if type(event) not in ROWS:
        raise Refused("This night has already begun.")
    night = ROWS[type(event)].rule(night, event, entry)
    if isinstance(event, ev.Seated | ev.Swapped):
        night = refill.stamped(night, event.round)
    if night.opened and (
        len(night.played) != played or isinstance(event, ev.CheckedIn | ev.LengthSet)
    ):
        night = players.with_those_who_play(night)
    moved_on = isinstance(event, ev.Seated) or night.attempt != attempt
    answered = night.seats_in_doubt and isinstance(event, ev.Swapped | ev.Opened | ev.SeatsVouched)
    night = _admit_early_arrivals(night) if moved_on or answered else night
    return _seated_afresh(night, entry) if night.afresh and not night.in_play else night


def _seated_afresh(night: Night, entry: Entry) -> Night:
    """An Undo strikes out the hub's seatings for the coming round, and these take their place."""
    rounds = {round_ for first, last, round_ in night.afresh if first <= entry.n < last}
    seats = due(night, entry.at) if rounds else None
    if not rounds and isinstance(entry.event, ev.Undid) and (kept := entry.event.seats):
        with suppress(Refused):
            same = night.round.seating == kept.seating
            return night if same else apply(night, replace(entry, event=kept))
    if isinstance(seats, ev.Seated) and seats.round in rounds:
        return apply(night, replace(entry, event=seats))
    return night


def accepts(night: Night, at: float, by: str, *events: Event) -> bool:
    """Whether the rules would take these now. A page asks this before it offers a button."""
    try:
        for n, event in enumerate(events, AFTER_ANY_LOG):
            night = apply(night, Entry(n, at, by, event))
    except Refused:
        return False
    return True


def folding(log: Iterable[Entry], without: Collection[int] = ()) -> Iterator[tuple[Entry, Night]]:
    """Each entry that stands, and the night after it. One that does not fit changes nothing."""
    entries = standing(list(log), without)
    if not entries or not isinstance(entries[0].event, ev.Began):
        raise ValueError("a night's log starts with Began")
    night = players.begin(entries[0].event)
    for entry in entries:
        with suppress(Refused):
            night = apply(night, entry)
        yield entry, night


def replay(log: Iterable[Entry], without: Collection[int] = ()) -> Night:
    """The night that a whole log comes to."""
    return deque(folding(log, without), maxlen=1)[0][1]


def due(night: Night, at: float) -> Event | None:
    """What the hub itself must log next, if anything. Ask again after applying it."""
    stage = night.stage
    if stage == "playing":
        return _bell_due(night, at)
    if stage == "rung":
        done = all(game.done for game in night.round.games)
        return ev.RoundEnded(round=night.round.number) if done else None
    if stage == "over":
        return seating.after_moves(night) if len(night.rounds) < night.length else None
    return None if stage == "check_in" else seating.mended(night)


def _bell_due(night: Night, at: float) -> ev.Rang | None:
    """A ring that was taken back does not ring again for the same reason."""
    rules, round_ = night.rules, night.round
    head, taken_back = round_.games[0], round_.taken_back
    at_goal = rules.bell_rings_itself and rules.at_goal(head.score.points)
    if at_goal and taken_back:
        at_goal = head.score.rolls[-1].n > taken_back.n
    limit = round_.opened_at + rules.time_limit_s
    time_up = rules.time_limit_s and at >= limit and not (taken_back and taken_back.at >= limit)
    called = time_up or ended_by_a_bunco(round_, since=taken_back.n if taken_back else 0)
    if night.paused or not (at_goal or (called and at - night.rang_at >= ONE_RING_S)):
        return None
    return ev.Rang(table=0, round=round_.number, attempt=round_.attempt)


def _admit_early_arrivals(night: Night) -> Night:
    waiting = night.early_arrivals
    if not waiting or not night.rounds:
        return night
    night = replace(night, early_arrivals=(), seats_in_doubt=False)
    night = night.with_round(replace(night.round, seated_at=LONG_AGO))
    for entry in waiting:
        with suppress(Refused):  # these presses were far apart when they were made
            night = apply(replace(night, rang_at=LONG_AGO), entry)
    return night

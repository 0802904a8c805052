"""The one way in: a night and a log entry give the next night."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from bunco_hub.rules import actions, refill
from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Event, Refused
from bunco_hub.rules.game import bell, corrections, facts, table, undo
from bunco_hub.rules.game.tallies import ended_by_a_bunco
from bunco_hub.rules.night import LONG_AGO, Night
from bunco_hub.rules.prizes import ending
from bunco_hub.rules.room import players, rounds, seating
from bunco_protocol.report import ONE_RING_S

_AFTER_ANY_LOG = 10**9
_PLAY = (ev.Rolled, ev.ThrowRefused, ev.TurnClaimed, ev.RollClaimed)
_RULES: dict[type[Event], Callable[[Night, Any, Entry], Night]] = {
    ev.Upgraded: facts.upgrade,
    ev.ActionBegan: actions.begin,
    ev.ActionEnded: actions.end,
    ev.ActionUndone: actions.undo,
    ev.RulesChosen: players.choose_rules,
    ev.Dated: players.set_date,
    ev.CheckedIn: players.check_in,
    ev.Renamed: players.rename,
    ev.Paid: players.pay,
    ev.Left: players.leave,
    ev.ChairFixed: players.fix_chair,
    ev.Opened: rounds.open_night,
    ev.Seated: rounds.seat,
    ev.Swapped: rounds.swap,
    ev.TablesSet: rounds.set_tables,
    ev.PodOnPaper: rounds.put_pod_on_paper,
    ev.WinnersOnly: rounds.report_winners_only,
    ev.RoundEnded: rounds.end_round,
    ev.LengthSet: rounds.set_length,
    ev.Paused: rounds.pause,
    ev.Restored: refill.restore,
    ev.SeatsVouched: refill.vouch,
    ev.Rolled: table.roll,
    ev.ThrowRefused: table.refuse_throw,
    ev.WasBlind: table.note_gap,
    ev.ShiftAccepted: table.accept_shift,
    ev.TurnClaimed: table.claim_turn,
    ev.RollClaimed: table.claim_roll,
    ev.Undone: undo.undo,
    ev.BellHeard: table.hear_bell,
    ev.TableFinished: table.finish,
    ev.Rang: bell.ring,
    ev.RingTakenBack: bell.take_back,
    **dict.fromkeys(ev.Correction.__subclasses__(), corrections.correct),
    ev.CardTyped: ending.type_card,
    ev.TokenConfirmed: ending.confirm_token,
    ev.AmountsSet: ending.set_amounts,
    ev.LoserWidened: ending.widen_loser,
    ev.TieSettled: ending.settle_tie,
    ev.RolledOff: ending.roll_off,
    ev.RollOffUndone: ending.undo_roll_off,
    ev.Revealed: ending.reveal,
}


def apply(night: Night, entry: Entry) -> Night:
    """The night after this entry. Raises Refused if the entry does not fit."""
    try:
        return _applied(night, entry)
    except Refused:
        action = night.action
        if not (
            action
            and entry.from_a_device
            and isinstance(entry.event, _PLAY)
            and night == action.after
        ):
            raise
    # A late roll that only the latest action shut out must count if that action is undone.
    return replace(night, action=replace(action, before=_applied(action.before, entry)))


def _applied(night: Night, entry: Entry) -> Night:
    event = entry.event
    attempt, played = night.attempt, len(night.played)
    if isinstance(event, ev.AtTable):
        if waiting := refill.held(night, event, entry):
            return waiting
        event = refill.renumbered(night, event)
        night = bell.catch_up(night, event, entry)
    if type(event) not in _RULES:
        raise Refused("This night has already begun.")
    night = _RULES[type(event)](night, event, entry)
    if isinstance(event, ev.Seated | ev.Swapped):
        night = refill.stamped(night, event.round)
    if (
        night.edition > 1
        and night.opened
        and (len(night.played) != played or isinstance(event, ev.CheckedIn | ev.LengthSet))
    ):
        night = players.with_those_who_play(night)
    moved_on = isinstance(event, ev.Seated) or night.attempt != attempt
    answered = night.seats_in_doubt and isinstance(event, ev.Swapped | ev.Opened | ev.SeatsVouched)
    return _admit_early_arrivals(night) if moved_on or answered else night


def accepts(night: Night, at: float, by: str, *events: Event) -> bool:
    """Whether the rules would take these now. A page asks this before it offers a button."""
    try:
        for n, event in enumerate(events, _AFTER_ANY_LOG):
            night = apply(night, Entry(n, at, by, event))
    except Refused:
        return False
    return True


def replay(log: Iterable[Entry]) -> Night:
    """The night that a whole log comes to. An entry that does not fit changes nothing."""
    entries = iter(log)
    first = next(entries, None)
    if first is None or not isinstance(first.event, ev.Began):
        raise ValueError("a night's log starts with Began")
    night = players.begin(first.event)
    for entry in entries:
        with suppress(Refused):
            night = apply(night, entry)
    return night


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

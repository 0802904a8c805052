"""Undoing a person's action, whatever it was, by going back to the night as it stood before.

An action can be undone for as long as nothing has happened since but play at other tables.
"""

from dataclasses import replace

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Refused
from bunco_hub.rules.night import Action, Night

_TOO_LATE = "Other things have changed since, so that can no longer be undone."


def begin(night: Night, event: ev.ActionBegan, entry: Entry) -> Night:
    return replace(night, action=Action(entry.n, entry.by, entry.at, replace(night, action=None)))


def end(night: Night, event: ev.ActionEnded, entry: Entry) -> Night:
    if night.action is None:
        raise Refused("No action has begun.")
    return replace(night, action=replace(night.action, after=replace(night, action=None)))


def undo(night: Night, event: ev.ActionUndone, entry: Entry) -> Night:
    action = night.action
    if action is None or action.after is None or action.n != event.action:
        raise Refused(_TOO_LATE)
    before, after = _with_stamps_seen(action.before, night), action.after
    if night == after:
        return before if _moment(before) == _moment(after) else _as_a_new_attempt(before, night)
    if not _moment(before) == _moment(after) == _moment(night) or not night.in_play:
        raise Refused(_TOO_LATE)
    games = []
    for was, became, is_ in zip(*(n.round.games for n in (before, after, night)), strict=True):
        if is_ is not became and was != became:
            raise Refused(_TOO_LATE)
        games.append(was if is_ is became else is_)
    without_play = night.with_round(replace(night.round, games=after.round.games))
    if replace(without_play, token=after.token) != after:
        raise Refused(_TOO_LATE)
    return before.with_round(replace(before.round, games=tuple(games))).with_token_found()


def _with_stamps_seen(before: Night, night: Night) -> Night:
    """Rolls that are on their way name the seats as the action left them, and must still count."""
    if not (before.in_play and night.in_play):
        return before
    stamps = before.round.stamps
    newer = (stamp for stamp in night.round.stamps if stamp not in stamps)
    return before.with_round(replace(before.round, stamps=(*newer, *stamps)))


def _moment(night: Night) -> object:
    return len(night.rounds), night.stage, night.attempt


def _as_a_new_attempt(before: Night, night: Night) -> Night:
    """Devices have seen the undone moment, and attempts only ever rise."""
    if not (before.rounds and night.opened):
        return before
    attempt, round_ = night.attempt + 1, before.round
    first = round_.first_attempt if round_.started else attempt
    before = before.with_round(replace(round_, attempt=attempt, first_attempt=first))
    return replace(before, attempt=attempt)

"""Putting a round right afterwards. Cards and prizes follow; nobody is reseated."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Refused
from bunco_hub.rules.game import facts
from bunco_hub.rules.game.game import Game, checked_chair
from bunco_hub.rules.game.roll import stand_in
from bunco_hub.rules.game.score import Mark
from bunco_hub.rules.game.table import checked_dice, just_ended
from bunco_hub.rules.night import Night
from bunco_hub.rules.room.rounds import withdraw_moves


def correct(night: Night, event: ev.Correction, entry: Entry) -> Night:
    game = night.game(event.round, event.table)
    if not night.rounds[event.round - 1].started:
        raise Refused("That round has not started.")
    if game.on_paper:
        raise Refused("That table is on paper. Type in its players' cards at the end.")
    mended = _CORRECTIONS[type(event)](game, event, entry.n).noting(entry)
    if isinstance(event, ev.ResultSet):
        mended = facts.with_result(mended, event, entry.n)
    night = night.with_game(event.round, event.table, mended)
    # Closing the last table ends the round, so a slip there must be able to take the moves back.
    slip = isinstance(event, ev.Reopened) and not game.late_rolls and mended.score.stage != "done"
    if slip and just_ended(night, event.round, entry) and not night.prizes_begun:
        return withdraw_moves(night)
    return night


def _roll(game: Game, n: int) -> Mark:
    mark = game.mark(n)
    if mark.kind != "roll":
        raise Refused("That is not a roll.")
    return mark


def _strike(game: Game, event: ev.Struck, n: int) -> Game:
    return game.amending(replace(_roll(game, event.roll), struck=event.struck, spare=False))


def _change(game: Game, event: ev.Changed, n: int) -> Game:
    mark = _roll(game, event.roll)
    dice = checked_dice(event.dice)
    return game.amending(replace(mark, dice=dice, read_as=mark.read_as or mark.dice))


def _credit(game: Game, event: ev.Credited, n: int) -> Game:
    chair = None if event.chair is None else checked_chair(event.chair)
    return game.amending(replace(_roll(game, event.roll), chair=chair, confirmed=None))


def _insert(game: Game, event: ev.Inserted, n: int) -> Game:
    marks = game.marks
    if event.before is not None:
        place = marks.index(game.mark(event.before))
    else:  # a roll after the table closed could never count
        stops = (
            i for i, m in enumerate(marks) if m.kind in ("finished", "closed") and not m.struck
        )
        place = next(stops, len(marks)) if game.done else len(marks)
    when = (marks[place].inserted_at or marks[place].n) if place < len(marks) else n
    chair = None if event.chair is None else checked_chair(event.chair)
    mark = Mark(n, "roll", checked_dice(event.dice), chair, inserted_at=when)
    if not game.score.turn_known:
        if chair is None:
            raise Refused("This table's pad follows no turns, so say whose roll it was.", "chair")
        mark = replace(mark, team=chair % 2)
    return game.with_marks((*marks[:place], mark, *marks[place:]))


def _enter(game: Game, event: ev.Entered, n: int) -> Game:
    mark = game.mark(event.throw)
    if mark.kind != "refused" or mark.struck:
        raise Refused("That throw is already accounted for.")
    dice = checked_dice(stand_in(game.terms.target, 0) if event.dice is None else event.dice)
    return game.amending(replace(mark, kind="roll", dice=dice, made_up=event.dice is None))


def _use_sightings(game: Game, event: ev.SightingsUsed, n: int) -> Game:
    witness = game.witness._replace(believed=event.used)
    return replace(game, witness=witness).with_marks(game.marks)


def _close(game: Game, event: ev.Closed, n: int) -> Game:
    if game.done:
        raise Refused("That table has already finished.")
    if game.score.leaders is None:
        raise Refused("The teams are level, so say who won.")
    return game.adding(Mark(n, "closed"))


def _set_result(game: Game, event: ev.ResultSet, n: int) -> Game:
    if event.winners not in (0, 1):
        raise Refused("Say which team won.")
    if (
        event.points
        and not 0 <= event.points[1 - event.winners] <= event.points[event.winners] < 1000
    ):
        raise Refused("Points run from 0 to 999, and the winners cannot have fewer.")
    if event.buncos and not all(0 <= count <= 20 for count in event.buncos):
        raise Refused(f"Each player's {game.terms.rules.spelling}s must be from 0 to 20.")
    if event.token is not None:
        checked_chair(event.token)
    return replace(game, result=event, result_n=n)


def _reopen(game: Game, event: ev.Reopened, n: int) -> Game:
    stopped = any(m.kind == "finished" and not m.struck for m in game.marks)
    if not (game.typed or stopped or game.late_rolls):
        raise Refused("Nobody closed this table, so there is nothing to withdraw.")
    withdrawn = "closed" if game.typed else "finished"
    marks = (replace(m, late=False, struck=m.struck or m.kind == withdrawn) for m in game.marks)
    return facts.without_repeats(replace(game, result=None).with_marks(tuple(marks)), game)


_CORRECTIONS: dict[type[ev.Correction], Callable[[Game, Any, int], Game]] = {
    ev.Struck: _strike,
    ev.Changed: _change,
    ev.Credited: _credit,
    ev.Inserted: _insert,
    ev.Entered: _enter,
    ev.SightingsUsed: _use_sightings,
    ev.Closed: _close,
    ev.ResultSet: _set_result,
    ev.BuncoReported: facts.report_bunco,
    ev.BuncoWithdrawn: facts.withdraw_bunco,
    ev.TokenReported: facts.report_token,
    ev.TokenWithdrawn: facts.withdraw_token,
    ev.Reopened: _reopen,
}

"""The bell: starting a round, ending it, and taking a ring back."""

from dataclasses import replace

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Refused
from bunco_hub.rules.game.facts import without_repeats
from bunco_hub.rules.game.game import Game, Witness
from bunco_hub.rules.night import LONG_AGO, Night, Round
from bunco_hub.rules.room.rounds import withdraw_moves
from bunco_protocol.report import ONE_RING_S

MOVES_SHOW_S = 5.0


def ring(night: Night, event: ev.Rang, entry: Entry) -> Night:
    if event.table != 0:
        raise Refused("Only the Head Table has a bell.")
    if not night.opened or event.phase in ("idle", "warm_up"):
        raise Refused("The bell counts once the night is open.")
    if night.paused or event.phase == "paused":
        raise Refused("Play is paused. Resume it first.")
    if night.stage == "over":
        raise Refused("The last round has been played.")
    round_ = night.round
    if (event.round, event.attempt) != (round_.number, round_.attempt) or (
        round_.started == (event.phase == "seated")
    ):
        raise Refused("The bell has already rung.")
    if round_.rung:
        raise Refused("The bell has rung. The next round starts when every table is done.")
    head_stopped = round_.started and round_.games[0].done
    if not head_stopped and _is_the_same_ring(night, event, entry):
        raise Refused("The bell has only just rung.")
    if round_.started:
        round_ = replace(round_, closing_ring=entry.n, rung_at=entry.at, early=not head_stopped)
    elif round_.number > 1 and entry.at - round_.seated_at < MOVES_SHOW_S:
        raise Refused("Give everyone a few seconds to see where to go, then ring.")
    else:
        round_ = started(round_, entry)
    return replace(night.with_round(round_), rang_at=entry.at, rang_by=entry.by)


def _is_the_same_ring(night: Night, event: ev.Rang, entry: Entry) -> bool:
    """A device times its own presses, which a restored hub gets all at once, with their rolls."""
    same_device = entry.by == night.rang_by and entry.from_a_device
    vouched_for = same_device and bool(night.round.games[0].score.rolls)
    return event.again or (entry.at - night.rang_at < ONE_RING_S and not vouched_for)


def catch_up(night: Night, event: ev.AtTable, entry: Entry) -> Night:
    """Take the Head Table's word for a ring that its device saw and this log lacks.

    A restored hub gets a whole evening's presses at once, too close together to be rings.
    """
    if event.table or not night.opened:
        return night
    if event.attempt > night.attempt:
        night = _catch_up_attempt(night, event, entry)
    if event.phase not in ("playing", "ring"):
        return night
    round_ = night.round
    if (event.round, event.attempt) != (round_.number, round_.attempt) or round_.rung:
        return night
    if not round_.started:
        round_ = started(round_, entry)
    elif isinstance(event, ev.BellHeard) and not event.tapped and not night.paused:
        early = not round_.games[0].done
        round_ = replace(round_, closing_ring=entry.n, rung_at=entry.at, early=early)
    else:
        return night
    return replace(night.with_round(round_), rang_at=LONG_AGO, rang_by=entry.by)


def _catch_up_attempt(night: Night, event: ev.AtTable, entry: Entry) -> Night:
    """The device saw the hostess take back a ring, or the moves withdrawn, and this log did not."""
    played, ring = night.played, night.last_ring
    if ring and event.round == len(played) and (played[-1].rung or event.phase == "seated"):
        night = take_back(night, ev.RingTakenBack(ring=ring), entry)
    round_ = night.round
    if event.round != round_.number:
        return night
    first = round_.first_attempt if round_.started else event.attempt
    round_ = replace(round_, attempt=event.attempt, first_attempt=first, seated_at=LONG_AGO)
    return replace(night.with_round(round_), attempt=event.attempt, rang_at=LONG_AGO)


def take_back(night: Night, event: ev.RingTakenBack, entry: Entry) -> Night:
    if event.ring != night.last_ring:
        raise Refused("That ring can no longer be taken back.")
    night = withdraw_moves(night)
    round_ = replace(night.round, attempt=night.attempt)
    if round_.rung:
        games = tuple(_unrung(game, event.ring) for game in round_.games)
        round_ = replace(round_, games=games, closing_ring=None, early=False, taken_back=entry)
    else:
        games = tuple(map(_unstarted, round_.games))
        round_ = replace(round_, games=games, opening_ring=None, first_attempt=night.attempt)
    return night.with_round(round_).with_token_found()


def take_back_from_table(night: Night, event: ev.RingTakenBack, entry: Entry) -> Night:
    """Unlike the hostess, a table leaves good whatever may have been thrown since the start."""
    if night.played[-1].rung:
        return take_back(night, event, entry)
    return night.with_round(replace(night.round, opening_ring=None, false_start=True))


def started(round_: Round, entry: Entry) -> Round:
    return replace(round_, opening_ring=entry.n, opened_at=entry.at, false_start=False)


def _unrung(game: Game, ring_n: int) -> Game:
    """The rolls that counted stay, as ordinary rolls; all that the ring set off is struck."""
    counted = {roll.n for roll in game.score.rolls}
    marks = []
    for mark in game.marks:
        if mark.kind == "roll":
            # A roll past the Head Table's 21 may be the sighting that gave it 21.
            stays = mark.late or mark.n in counted or (game.sighted and mark.n < ring_n)
        else:
            stays = mark.kind in ("turn", "shift", "refused")
        late = mark.late and not game.typed  # the close that held it back is withdrawn too
        marks.append(replace(mark, late=late, struck=mark.struck or not stays))
    result = game.result if game.result_n < ring_n else None
    return without_repeats(replace(game, result=result).with_marks(tuple(marks)), game)


def _unstarted(game: Game) -> Game:
    marks = tuple(replace(mark, struck=True) for mark in game.marks)
    return replace(
        game, result=None, facts=(), witness=Witness(), reassigned=(), gap=None
    ).with_marks(marks)

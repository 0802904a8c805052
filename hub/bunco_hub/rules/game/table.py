"""What players do at a table: roll, claim a turn or a roll, hear the bell, finish."""

from dataclasses import replace
from itertools import takewhile

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Refused
from bunco_hub.rules.game import spare_throws, witness
from bunco_hub.rules.game.bell import started
from bunco_hub.rules.game.facts import without_repeats
from bunco_hub.rules.game.game import Game, Gap, checked_chair
from bunco_hub.rules.game.roll import Dice, one_of_a_kind
from bunco_hub.rules.game.score import Mark
from bunco_hub.rules.game.shift import turn_offer, with_offer
from bunco_hub.rules.night import Night
from bunco_hub.rules.prizes.ending import roll_off_by_device
from bunco_hub.rules.room.rounds import withdraw_moves
from bunco_protocol.moment import IN_A_ROUND, ROLLING, STOPPED

# After this long, the room is in its new chairs and a stray UNDO must not call it back.
UNDO_AFTER_ROUND_S = 60.0


def checked_dice(dice: Dice) -> Dice:
    if len(dice) != 3 or not all(1 <= face <= 6 for face in dice):
        raise Refused("A roll is three dice, each from 1 to 6.")
    return tuple(sorted(dice))


def roll(night: Night, event: ev.Rolled, entry: Entry) -> Night:
    if event.phase == "roll_off":
        return roll_off_by_device(night, event, entry)
    if event.tapped and night.paused:
        raise Refused("Play is paused.")
    dice, game = checked_dice(event.dice), _game_seen(night, event)
    if (round_ := night.rounds[event.round - 1]).false_start:
        # The Head Table took back the start while this roll was on its way. The roll wins.
        night = night.with_round(started(round_, entry))
    if event.table in night.winners_only and not game.done:
        night = replace(night, winners_only=night.winners_only - {event.table})
    mark = Mark(
        entry.n,
        "roll",
        dice,
        chair=event.chair,
        team=event.team,
        made_up=event.team is not None and not one_of_a_kind(*game.terms[:2], dice),
        picture=event.picture,
        tapped=event.tapped,
        late=event.after is not None and _tapped_since(game, event.after),
        seen_from=event.seen_from,
        placed=event.placed,
        accepted_by=event.accepted_by,
    )
    if game.done:
        if mark.tapped or mark.late or not spare_throws.has_room(game):
            return _add(night, event, mark)
        # Only the Head Table is done before the bell. After it, a result can only be flagged.
        may_resume = not night.rounds[event.round - 1].rung and not game.on_paper
        game = spare_throws.with_spare(game, mark, may_resume=may_resume)
        return night.with_game(event.round, event.table, game)
    refused = latest(game, ("roll", "refused")) if mark.placed else None
    if refused and refused.kind == "refused" and refused.dice in ((), dice):
        game = game.amending(replace(refused, struck=True, placed=True))
        night = night.with_game(event.round, event.table, game)
    if mark.seen_from is not None and not mark.late:
        night = witness.weigh(night, event.round, event.table, mark, entry.by)
    elif not (mark.tapped or game.score.rolls):
        night = witness.expect(night, event.round, event.table)
    night = _add(night, event, mark)
    if game.facts and event.after is not None:  # a phone reported while the device was away
        counted = without_repeats(night.game(event.round, event.table), game, since=event.after)
        night = night.with_game(event.round, event.table, counted)
    return night


def refuse_throw(night: Night, event: ev.ThrowRefused, entry: Entry) -> Night:
    mark = Mark(
        entry.n,
        "refused",
        checked_dice(event.dice) if event.dice else (),
        picture=event.picture,
        seen_from=event.seen_from,
        reason=event.reason,
    )
    return _add(night, event, mark)


def note_gap(night: Night, event: ev.WasBlind, entry: Entry) -> Night:
    game = _game_seen(night, event)
    stretches = [event.seconds, game.open_gap.seconds if game.open_gap else 0]
    seconds = None if None in stretches else sum(filter(None, stretches))
    seen = (m.n for m in game.marks if m.kind == "roll" and not (m.tapped or m.inserted_at))
    gap = Gap(entry.n, seconds, max(seen, default=0))
    return night.with_game(event.round, event.table, replace(game, gap=gap))


def _tapped_since(game: Game, n: int) -> bool:
    """While a device was offline a phone took over, so the two may hold the same throws."""
    newer = takewhile(lambda roll: roll.n > n, reversed(game.score.rolls))
    return any(game.mark(roll.n).tapped for roll in newer)


def claim_turn(night: Night, event: ev.TurnClaimed, entry: Entry) -> Night:
    game = _game_seen(night, event)
    if checked_chair(event.chair) == game.lamp and game.score.turn_known and not game.done:
        # The turn stays where it is, since she may be rolling for her ghost.
        return _add(night, event, Mark(entry.n, "turn", confirmed=event.chair))
    return _add(night, event, Mark(entry.n, "turn", chair=event.chair))


def hear_bell(night: Night, event: ev.BellHeard, entry: Entry) -> Night:
    game = night.game(event.round, event.table)
    if event.attempt != night.rounds[event.round - 1].attempt or game.heard:
        raise Refused("That ring was taken back, or heard already.")
    if event.table == 0 and not night.rounds[event.round - 1].rung:
        raise Refused("That press did not ring the bell.")
    mark = Mark(
        entry.n,
        "heard",
        tapped=event.tapped,
        late=game.typed,
        doubtful=event.late and not game.done,
    )
    # The table writes this mark by itself, so it must not snatch an offer from under a finger.
    heard = replace(game.adding(mark), offer=game.offer)
    return night.with_game(event.round, event.table, heard)


def finish(night: Night, event: ev.TableFinished, entry: Entry) -> Night:
    game = _game_seen(night, event)
    if event.attempt != night.rounds[event.round - 1].attempt:
        raise Refused("That ring was taken back.")
    owed = game.score.rolling and not (game.heard or game.done or entry.from_a_phone)
    if event.phase == "playing" and owed:
        # An offline table is saying that it heard the bell. The roller still finishes her turn.
        return _add(night, event, Mark(entry.n, "heard", tapped=True))
    return _add(night, event, Mark(entry.n, "finished"))


def _game_seen(night: Night, event: ev.AtTable) -> Game:
    """The game that the table was playing, by its own account."""
    if event.phase not in IN_A_ROUND:
        raise Refused("This table is not playing, so that does not count.")
    game = night.game(event.round, event.table)
    round_ = night.rounds[event.round - 1]
    # A table that showed it had stopped may have undone its last roll since, so its stream
    # decides. But if a ring was taken back meanwhile, its players were only practising.
    if event.attempt < (round_.attempt if event.phase in STOPPED else round_.first_attempt):
        raise Refused("That ring was taken back, so this does not count.")
    return game


def _add(night: Night, event: ev.AtTable, mark: Mark) -> Night:
    game = _game_seen(night, event)
    if game.done:
        if mark.tapped or not game.typed or event.phase not in ROLLING:
            raise Refused("This table has finished its round, so that does not count.")
        mark = replace(mark, late=True)
    return night.with_game(event.round, event.table, game.adding(mark))


def claim_roll(night: Night, event: ev.RollClaimed, entry: Entry) -> Night:
    game = _game_seen(night, event)
    # A phone shows only the rolls that count, so its "last roll" is the last of those.
    last = latest(game, ("roll",), late=not entry.from_a_phone)
    if last is None:
        raise Refused("Nobody has rolled yet.")
    chair = checked_chair(event.chair)
    if last.late:
        return amend(night, event.round, event.table, replace(last, chair=chair), entry)
    if game.thrower(game.score.rolls[-1].chair) == chair:
        claimed = game.amending(replace(last, confirmed=chair))
        if claimed.score == game.score:
            return night.with_game(event.round, event.table, with_offer(claimed, entry.n, chair))
    else:
        claimed = game.amending(replace(last, chair=chair))
    claimed = with_offer(claimed.noting_moves(game, entry.n), entry.n, chair)
    return _mend(night, event.round, event.table, claimed, entry)


def accept_shift(night: Night, event: ev.ShiftAccepted, entry: Entry) -> Night:
    """The claim may itself have ended the round, so this can come from between rounds."""
    number = round_meant(event)
    game = night.game(number, event.table)
    offer = turn_offer(game) if event.turn_only else game.offer
    if offer is None or offer.shift.n != event.offer:
        raise Refused("Play has gone on since that offer.")
    shifted = game.with_marks((*game.marks, replace(offer.shift, n=entry.n)))
    return _mend(night, number, event.table, shifted, entry)


def round_meant(event: ev.AtTable) -> int:
    return event.round - 1 if event.phase == "seated" else event.round


def latest(game: Game, kinds: tuple[str, ...], late: bool = True) -> Mark | None:
    counted = {roll.n for roll in game.score.rolls}
    for mark in reversed(game.marks):
        live = late if mark.late else mark.kind != "roll" or mark.n in counted
        kind = "finished" if mark.kind == "heard" and mark.tapped else mark.kind
        if kind in kinds and live and not mark.struck:
            return mark
    return None


def amend(night: Night, number: int, table: int, mark: Mark, entry: Entry) -> Night:
    """The table mends its own last action."""
    game = night.game(number, table).amending(mark)
    if mark.late:
        return night.with_game(number, table, game.noting(entry))
    return _mend(night, number, table, game, entry)


def _mend(night: Night, number: int, table: int, game: Game, entry: Entry) -> Night:
    """Just after a round, what a table mends can withdraw the moves."""
    before, game = night.game(number, table), game.noting(entry)
    if not night.rounds[number - 1].ended:
        return night.with_game(number, table, game)
    if not just_ended(night, number, entry):
        raise Refused("That round is over. The hostess can still correct it.")
    check_prizes_not_begun(night)
    night = night.with_game(number, table, game)
    unchanged = replace(game, ended_with=None).winners == before.winners
    return night if unchanged else withdraw_moves(night)


def just_ended(night: Night, number: int, entry: Entry) -> bool:
    """Whether the room can still be called back to this round."""
    ended_at = night.rounds[number - 1].ended_at
    fresh = ended_at is not None and entry.at - ended_at <= UNDO_AFTER_ROUND_S
    return fresh and number == len(night.played) and not night.round.false_start


def check_prizes_not_begun(night: Night) -> None:
    if night.prizes_begun:
        raise Refused("The prizes have begun. The hostess can still correct a round.")

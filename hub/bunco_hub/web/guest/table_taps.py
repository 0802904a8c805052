"""What each tap on a table's page means: a form in, events out.

Every tap names the state of the table that it was made on. A tap that is repeated, or made on a
second phone for the same roll, names a state that has passed, and so adds nothing.
"""

from bunco_hub.rules import Entry, Event, Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.game import Game
from bunco_hub.rules.phase import phase, saw
from bunco_hub.rules.roll import Dice
from bunco_hub.rules.score import Mark
from bunco_hub.web.core.forms import Form
from bunco_protocol.moment import ROLLING

MOST_BUNCOS = 9
_PHONE = "phone "
_HITS = {"miss": 0, "one": 1, "two": 2}
_TRIPLES = {f"three-{face}": face for face in range(1, 7)}


def roll(night: Night, table: int, form: Form) -> list[Event]:
    _check_seen(night, table, form)
    events: list[Event] = []
    if "roll" in form.data:
        dice = _stand_in(form.choice("roll", [*_HITS, *_TRIPLES]), night.round.target)
        form.insist()
        events.append(ev.Rolled(**saw(night, table), dice=dice, tapped=True))
    # The page asked for the roll that was in hand at the bell, so the bell comes right after it.
    if form.ticked("rung") and yet_to_hear(night, table):
        events.append(ev.BellHeard(**saw(night, table), tapped=True))
    return events


def turn(night: Night, table: int, form: Form) -> list[Event]:
    _check_seen(night, table, form)
    chair = form.number("chair", 0, 3)
    form.insist()
    kind = ev.RollClaimed if form.ticked("last") else ev.TurnClaimed
    return [kind(**saw(night, table), chair=chair)]


def undo(night: Night, table: int, form: Form) -> list[Event]:
    _check_seen(night, table, form)
    game = last_game(night, table)
    if game is None or undo_label(night, table) is None:
        raise Refused("There is nothing to undo here. The hostess can correct any round.")
    if _reported_here(game, table) and not _ring_is_latest(night, table, game):
        return [ev.Reopened(round=len(night.played), table=table, seen=game.version)]
    twice = _heard_with_a_roll(game) and not _ring_is_latest(night, table, game)
    return [ev.Undone(**saw(night, table))] * (2 if twice else 1)


def bell(night: Night, table: int, form: Form) -> list[Event]:
    if form.typed("seen") != rings(night):
        raise Refused("The bell has already rung.")
    return [ev.Rang(**saw(night, table))]


def result(night: Night, table: int, form: Form) -> list[Event]:
    if form.typed("round") != str(len(night.rounds)) or phase(night, table) not in ROLLING:
        raise Refused("This table is not playing that round now, so nothing was changed.")
    if not form.typed("winners"):
        form.refuse("winners", "Tap the pair who won.")
    winners = form.number("winners", 0, 1)
    a, b, c, d = (form.number(f"buncos-{chair}", 0, MOST_BUNCOS, blank=0) for chair in range(4))
    token = form.number("token", 0, 3) if form.typed("token") else None
    with_buncos = [chair for chair, count in enumerate((a, b, c, d)) if count]
    if token is None and night.rules.token_trigger == "bunco" and with_buncos:
        if len(with_buncos) > 1:
            form.refuse("token", f"Say who rolled the last {night.rules.spelling} here.")
        token = with_buncos[0]
    reported = ev.ResultSet(
        round=night.round.number,
        table=table,
        seen=night.round.games[table].version,
        winners=winners,
        buncos=(a, b, c, d),
        token=token,
    )
    return [reported]


def author(table: int) -> str:
    return f"{_PHONE}{table}"


def from_a_table(entry: Entry) -> bool:
    return entry.by.startswith(_PHONE)


def last_game(night: Night, table: int) -> Game | None:
    """The game in play or, between rounds, the one just finished."""
    games = night.played[-1].games if night.played else ()
    return games[table] if table < len(games) else None


def seen(night: Night, table: int) -> str:
    game = last_game(night, table)
    attempt = night.round.attempt if night.rounds else 0
    actions = f"{len(game.marks)}.{game.version}" if game else ""
    return f"{len(night.rounds)}.{len(night.played)}.{attempt}.{actions}"


def rings(night: Night) -> str:
    return f"{night.last_ring}.{night.attempt}"


def yet_to_hear(night: Night, table: int) -> bool:
    game = last_game(night, table)
    return bool(night.stage == "rung" and game and not game.done and not game.heard)


def undo_label(night: Night, table: int) -> str | None:
    game = last_game(night, table)
    if game is None or night.prizes_begun:
        return None
    if _ring_is_latest(night, table, game):
        return "Take back the ring"
    if _reported_here(game, table):
        return "Change our result"
    if game.typed or not (marks := _undoable(game)):
        return None
    a_roll = marks[-1].kind == "roll" or _heard_with_a_roll(game)
    return "Undo the last roll" if a_roll else "Undo: we had not finished"


def _check_seen(night: Night, table: int, form: Form) -> None:
    if form.typed("seen") != seen(night, table):
        raise Refused("The table had moved on, so that tap added nothing. Check the last roll.")


def _stand_in(tapped: str, target: int) -> Dice:
    """Dice that score as the tapped roll did. Pages show the faces that are made up as blanks."""
    if tapped in _TRIPLES:
        return (_TRIPLES[tapped],) * 3
    others = [face for face in range(1, 7) if face != target]
    return tuple(([target] * _HITS[tapped] + others)[:3])


def _undoable(game: Game) -> list[Mark]:
    counted = {roll.n for roll in game.score.rolls}
    return [
        mark
        for mark in game.marks
        if not mark.struck
        and (mark.n in counted or mark.kind == "finished" or (mark.kind == "heard" and mark.tapped))
    ]


def _ring_is_latest(night: Night, table: int, game: Game) -> bool:
    since = [mark.n for mark in _undoable(game)] + [game.result_n if game.result else 0]
    return table == 0 and (night.last_ring or 0) > max(since)


def _heard_with_a_roll(game: Game) -> bool:
    """Whether the last tap was both a roll and the bell, which one undo must take back."""
    match _undoable(game)[-2:]:
        case [Mark(kind="roll") as thrown, Mark(kind="heard") as heard]:
            return heard.n == thrown.n + 1
    return False


def _reported_here(game: Game, table: int) -> bool:
    """A table may withdraw its own result while the round lasts, but never the hostess's."""
    own = any(entry.n == game.result_n and entry.by == author(table) for entry in game.corrections)
    return bool(game.result) and own and game.ended_with is None

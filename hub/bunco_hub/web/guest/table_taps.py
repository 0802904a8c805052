"""What each tap on a table's page means: a form in, events out."""

from bunco_hub.rules import Event, Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.fold import accepts
from bunco_hub.rules.game.facts import MOST_BUNCOS
from bunco_hub.rules.game.roll import Dice, stand_in
from bunco_hub.rules.game.undo import phone_undo
from bunco_hub.rules.phase import phase, saw
from bunco_hub.web.core.forms import Form
from bunco_protocol.moment import ROLLING

_UNDO_LABELS = {
    "ring": "Take back the ring",
    "result": "Change our result",
    "roll": "Undo the last roll",
    "shift": "Undo: give the rolls back",
    "stop": "Undo: we had not finished",
}
_HITS = {"miss": 0, "one": 1, "two": 2}
_TRIPLES = {f"three-{face}": face for face in range(1, 7)}


def roll(night: Night, table: int, form: Form) -> list[Event]:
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
    chair = form.number("chair", 0, 3)
    form.insist()
    kind = ev.RollClaimed if form.ticked("last") else ev.TurnClaimed
    return [kind(**saw(night, table), chair=chair)]


def undo(night: Night, table: int, form: Form, now: float) -> list[Event]:
    if offered := phone_undo(night, table, now):
        return offered.events
    raise Refused("There is nothing to undo here. The hostess can correct any round.")


def bell(night: Night, table: int, form: Form) -> list[Event]:
    return [ev.Rang(**saw(night, table))]


def result(night: Night, table: int, form: Form) -> list[Event]:
    if form.typed("round") != str(len(night.rounds)) or phase(night, table) not in ROLLING:
        raise Refused("This table is not playing that round now, so nothing was changed.")
    if not form.typed("winners"):
        form.refuse("winners", "Tap the pair who won.")
    winners = form.number("winners", 0, 1)
    # The page sends only the winners. A program may send the Buncos and the token with them.
    counts = any(f"buncos-{chair}" in form.data for chair in range(4))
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
        winners=winners,
        buncos=(a, b, c, d) if counts else None,
        token=token,
    )
    return [reported]


def bunco(night: Night, table: int, form: Form) -> list[Event]:
    number = _reporting(night)
    chair = form.number("chair", 0, 3)
    form.insist()
    kind = ev.BuncoWithdrawn if form.ticked("fewer") else ev.BuncoReported
    return [kind(round=number, table=table, chair=chair)]


def token(night: Night, table: int, form: Form) -> list[Event]:
    number = _reporting(night)
    if form.ticked("withdraw"):
        return [ev.TokenWithdrawn(round=number, table=table)]
    chair = form.number("chair", 0, 3)
    form.insist()
    return [ev.TokenReported(round=number, table=table, chair=chair)]


def way(night: Night, table: int, form: Form) -> list[Event]:
    return [ev.WinnersOnly(table=table, only=form.ticked("only"))]


def _reporting(night: Night) -> int:
    """The round, while the table may still report on it."""
    if not night.in_play or night.paused:
        raise Refused("This table is not playing now, so nothing was changed.")
    return night.round.number


def yet_to_hear(night: Night, table: int) -> bool:
    game = night.last_game(table)
    return bool(night.stage == "rung" and game and not game.done and not game.heard)


def undo_label(night: Night, table: int, now: float) -> str | None:
    offered = phone_undo(night, table, now)
    works = offered and accepts(night, now, ev.phone_at(table), *offered.events)
    return _UNDO_LABELS[offered.takes_back] if offered and works else None


def _stand_in(tapped: str, target: int) -> Dice:
    """Dice that score as the tapped roll did. Pages show the faces that are made up as blanks."""
    if tapped in _TRIPLES:
        return (_TRIPLES[tapped],) * 3
    return stand_in(target, _HITS[tapped])

"""One row for each kind of event: its rule, what it is about, and its button.

Subjects are paths with spaces between, into which the event's fields are put.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from bunco_hub.rules import events as ev
from bunco_hub.rules import refill, undoing
from bunco_hub.rules.events import Entry, Event
from bunco_hub.rules.game import bell, corrections, table, undo
from bunco_hub.rules.night import Night
from bunco_hub.rules.prizes import ending
from bunco_hub.rules.room import players, rounds


class Kind(NamedTuple):
    rule: Callable[[Night, Any, Entry], Night]
    about: str = ""  # it changes this unasked, and is stale if another event was about it meanwhile
    also: str = ""  # it changes this unasked too
    rests_on: str = ""  # it is stale after an event about this too
    says: str = "Saved."  # told when a comparison of the nights finds nothing to tell
    button: str = ""  # where, among the hostess's pages, a form of its fields is posted
    everyday: bool | str = False  # no Undo is put under her finger; or only if this field is true
    play: bool = False  # never asked about, nor listed among the changes


def subjects(patterns: str, event: Event) -> list[str]:
    return [pattern.format_map(vars(event)) for pattern in patterns.split()]


def _play(rule: Callable[[Night, Any, Entry], Night]) -> Kind:
    return Kind(rule, "play/{table}", rests_on=_GAME, says="", play=True)


def _mending(rule: Callable[[Night, Any, Entry], Night]) -> Kind:
    """A table puts its own last throw right, perhaps in the round that has just ended."""
    return Kind(rule, _GAME, "game/{table} token ring", "play/{table}", everyday=True)


_GAME = "game/{table}/{round}"
_CORRECTION = Kind(corrections.correct, _GAME, says="Saved. The score and the winners stay.")
_REPORT = _CORRECTION._replace(also="token", everyday=True)
_HER = "player/{player}"
_SCORES = "game play token card widened"
_FOR_FEWEST = "contest/fewest contest/even open/fewest open/even"

ROWS: dict[type[Event], Kind] = {
    ev.Undid: Kind(undoing.carry_on),
    ev.RulesChosen: Kind(players.choose_rules, "rules", "length"),
    ev.Dated: Kind(players.set_date, "date"),
    ev.CheckedIn: Kind(players.check_in, _HER, "seat/{player}", everyday=True),
    ev.Left: Kind(players.leave, _HER, "seat/{player}"),
    ev.Renamed: Kind(players.rename, f"{_HER}/name"),
    ev.Paid: Kind(players.pay, f"{_HER}/paid", button="check-in/paid", everyday="paid"),
    ev.ChairFixed: Kind(players.fix_chair, f"{_HER}/fixed"),
    ev.Opened: Kind(rounds.open_night, "opened", button="open", everyday=True),
    ev.Seated: Kind(rounds.seat, "seat", "tables"),
    ev.Swapped: Kind(rounds.swap, "seat"),
    ev.TablesSet: Kind(rounds.set_tables, "tables", button="seats/tables"),
    ev.PodOnPaper: Kind(rounds.put_pod_on_paper, "paper/{pod}", button="seats/paper"),
    ev.WinnersOnly: Kind(rounds.report_winners_only, "keypad/{table}", everyday=True),
    ev.PadChosen: Kind(rounds.choose_pad, "keypad/{table}", everyday=True),
    ev.RoundEnded: Kind(rounds.end_round),
    ev.LengthSet: Kind(rounds.set_length, "length", "moves"),
    ev.Paused: Kind(rounds.pause, "pause", button="pause", everyday=True),
    ev.Restored: Kind(refill.restore),
    ev.SeatsVouched: Kind(refill.vouch, "doubt"),
    ev.Rolled: _play(table.roll),
    ev.ThrowRefused: _play(table.refuse_throw),
    ev.WasBlind: _play(table.note_gap),
    ev.TurnClaimed: _play(table.claim_turn),
    ev.BellHeard: _play(table.hear_bell),
    ev.TableFinished: _play(table.finish),
    ev.ShiftAccepted: _mending(table.accept_shift),
    ev.RollClaimed: _mending(table.claim_roll),
    ev.Undone: _mending(undo.undo),
    ev.Rang: Kind(bell.ring, "ring", play=True),
    ev.RingTakenBack: Kind(bell.take_back, "ring", button="take-back"),
    **dict.fromkeys(ev.Correction.__subclasses__(), _CORRECTION),
    ev.Closed: _CORRECTION._replace(rests_on="ring"),
    **dict.fromkeys((ev.BuncoReported, ev.BuncoWithdrawn), _REPORT),
    **dict.fromkeys((ev.TokenReported, ev.TokenWithdrawn), _REPORT),
    ev.CardTyped: Kind(ending.type_card, "card/{player}", everyday=True),
    ev.TokenConfirmed: Kind(
        ending.confirm_token, "token", "contest/token open/token", everyday=True
    ),
    ev.AmountsSet: Kind(ending.set_amounts, "amount", says="The prize amounts stay as they are."),
    ev.LoserWidened: Kind(ending.widen_loser, "widened", _FOR_FEWEST, button="prizes/loser"),
    ev.PaidOut: Kind(ending.pay_out, "paid_out", rests_on=_SCORES),
    ev.TieSettled: Kind(ending.settle_tie, "prize/{prize}", "open", _SCORES),
    ev.RolledOff: Kind(ending.roll_off, "prize/{prize}", "open", _SCORES, everyday=True),
    ev.RollOffUndone: Kind(ending.undo_roll_off, "prize/{prize}", "open", _SCORES),
    ev.Revealed: Kind(ending.reveal, also="shown", everyday=True),
}

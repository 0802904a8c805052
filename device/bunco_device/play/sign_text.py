"""What each chair's sign says about a view. A sign shows its pages in turn, first things first.

In a round one page holds both the target and the score, such as "③ 12-7", so that a sign need not
take turns between them. Nothing here knows a pin or a font, so a screen can use the same words.
"""

from collections.abc import Iterable

from bunco_protocol import View
from bunco_protocol.moment import IN_A_ROUND
from bunco_protocol.view import Gap, Move, ShiftOffer
from bunco_protocol.wire import CHAIRS, Chair

Pages = tuple[str, ...]

PAGE_S = 1.5
FACES_S = 1.0
STANDING_S = 2.5  # longer than a quick throw, so the pages behind it show only in slow play
_DICE, _TARGETS = "⚀⚁⚂⚃⚄⚅", "①②③④⑤⑥"
_LONGEST_SCORE = 6  # characters that fit beside the target
_CALLS = {"last": ("LAST",), "tie": ("TIE",)}


def faces(dice: Iterable[int]) -> str:
    return "".join(_DICE[die - 1] for die in dice)


def seconds(page: str) -> float:
    """How long a page stays before the next."""
    if page.startswith(tuple(_TARGETS)):
        return STANDING_S
    return FACES_S if page.startswith(tuple(_DICE)) else PAGE_S


def pages(view: View, chair: Chair) -> Pages:
    phase = view.now.phase
    if phase in IN_A_ROUND:
        return _in_a_round(view, chair)
    name = view.seats[CHAIRS.index(chair)].name or "GHOST"
    match phase:
        case "warm_up":
            return (name, _table(view.label))
        case "seated" if any(seat.name for seat in view.seats):
            return (name, *_target(view, "NEXT"))
        case "paused":
            return ("PAUSE",)
        case "roll_off":
            return (view.roll_off, "ROLL", "ONE DIE") if view.roll_off else ("ROLL OFF",)
        case "over":
            return (*result_pages(view, chair), "THE END")
    return (_table(view.label),)


def standing(view: View, chair: Chair) -> Pages:
    """The target, then her team's points and the other team's."""
    score = _score(view.points, chair)
    if view.target and 0 < view.target <= len(_TARGETS) and len(score) <= _LONGEST_SCORE:
        return (f"{_TARGETS[view.target - 1]} {score}",)
    return (score, *_target(view, "ON"))


def call(view: View) -> Pages:
    return _CALLS.get(view.now.phase, ())


def fanfare(view: View) -> Pages:
    words = {"bunco": (view.spelling.upper(),), "wipe_out": ("WIPE OUT",)}
    return words.get(view.last.kind, ()) if view.last else ()


def thrown(view: View, chair: Chair) -> Pages:
    """The faces stay in front of whoever threw them, for "that was a four!"."""
    if view.last is None:
        return ()
    index = CHAIRS.index(view.last.chair)
    for_a_ghost = view.seats[index].name is None
    known = (die for die in view.last.dice if die == view.target or not view.last.made_up)
    return (faces(known) or "MISS",) if chair == CHAIRS[index - 2 * for_a_ghost] else ()


def result_pages(view: View, chair: Chair) -> Pages:
    if view.winners is None:
        return ()
    return ("WON" if chair in view.winners else "LOST", _score(view.points, chair))


def move_pages(move: Move, chair: Chair) -> Pages:
    if move.table is None:
        return (move.name, "STAY" if move.chair == chair else f"TO {move.chair}")
    return (
        move.name,
        f"HEAD {move.chair}" if move.table == "H" else f"GO {move.table}{move.chair}",
    )


def token_pages(view: View) -> Pages:
    return (view.token.holder, "HAS", view.token.name) if view.token else ()


def gap_pages(gap: Gap) -> Pages:
    if gap.seconds is None:
        length = "A WHILE"
    else:
        length = f"{gap.seconds} SEC" if gap.seconds < 100 else f"{round(gap.seconds / 60)} MIN"
    return ("MISSED", length, "CHECK", "SCORE")


def shift_pages(offer: ShiftOffer, chair: Chair) -> Pages:
    proposed = f"{_score(offer.points, chair)}?"
    return (proposed, "PRESS", "TO FIX") if chair == offer.chair else (proposed,)


def placed_pages(dice: Iterable[int], *, hers: bool) -> Pages:
    return (faces(dice), "OK? PRESS", "OR AGAIN") if hers else (faces(dice), "OK?")


def addressee(view: View, chair: Chair, shown: Pages) -> str | None:
    """Whom these pages speak to: between rounds, at first, the player who is leaving the chair."""
    seat = view.seats[CHAIRS.index(chair)]
    result = view.now.phase == "seated" and not {"WON", "LOST"}.isdisjoint(shown)
    if result or (seat.move and seat.move.name in shown):
        return seat.move.name if seat.move else None
    return seat.name


def _in_a_round(view: View, chair: Chair) -> Pages:
    phase, hers = view.now.phase, thrown(view, chair)
    if phase == "ring":
        return ("RING", _score(view.points, chair), *hers)
    if phase == "done":
        result = result_pages(view, chair) or ("ON PAPER",)
        return (*result, *hers, *_waiting(view), *token_pages(view))
    usual = (*standing(view, chair), *call(view), *hers)
    if chair != view.lamp:
        return usual
    if view.turn not in (None, chair):
        begun = view.last and view.last.chair == view.turn
        return (*(() if begun else ("GHOST",)), *usual, "ROLL FOR GHOST")
    prompt = _target(view, "ROLL") or ("ROLL",)
    return (*usual, *prompt) if view.last else (*prompt, *usual)


def _score(points: tuple[int, int], chair: Chair) -> str:
    us, them = points if chair in "AC" else points[::-1]
    return f"{us}-{them}"


def _target(view: View, word: str) -> Pages:
    # With no plural s, which on 8 rows of dots is hard to tell from a 5.
    return (f"{word} {view.target}",) if view.target else ()


def _waiting(view: View) -> Pages:
    return ("WAIT FOR", *map(_table, view.waiting_for)) if view.waiting_for else ()


def _table(label: str | None) -> str:
    return {None: "READY", "H": "HEAD"}.get(label, f"TABLE {label}")

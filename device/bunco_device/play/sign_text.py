"""What each chair's sign says about a view. A sign shows its pages in turn, first things first."""

from bunco_hardware.lettering import faces
from bunco_protocol import View
from bunco_protocol.moment import IN_A_ROUND
from bunco_protocol.view import Move
from bunco_protocol.wire import CHAIRS, Chair

Pages = tuple[str, ...]

PAGE_S = 1.5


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


def move_pages(move: Move, chair: Chair) -> Pages:
    if move.table is None:
        return (move.name, "STAY" if move.chair == chair else f"TO {move.chair}")
    return (
        move.name,
        f"HEAD {move.chair}" if move.table == "H" else f"GO {move.table}{move.chair}",
    )


def token_pages(view: View) -> Pages:
    return (view.token.holder, "HAS", view.token.name) if view.token else ()


def _in_a_round(view: View, chair: Chair) -> Pages:
    phase = view.now.phase
    # The faces stay in front of whoever threw them, for "that was a four!"
    last = view.last
    thrower = last and last.chair
    if last and view.seats[CHAIRS.index(last.chair)].name is None:
        thrower = CHAIRS[CHAIRS.index(last.chair) - 2]
    thrown = (faces(last.dice),) if last and chair == thrower else ()
    score = _score(view, chair)
    if phase == "ring":
        return ("RING", *thrown)
    if phase == "done":
        return (*result_pages(view, chair), *thrown, *_waiting(view), *token_pages(view))
    call = {"last": ("LAST",), "tie": ("TIE",)}.get(phase, ())
    if chair != view.lamp:
        return (*call, *thrown, score, *_target(view, "ON"))
    ghost = ("ROLL FOR", "GHOST") if view.turn not in (None, chair) else ()
    return (*call, *ghost, *(_target(view, "ROLL") or ("ROLL",)), *thrown, score)


def _score(view: View, chair: Chair) -> str:
    us, them = view.points if chair in "AC" else view.points[::-1]
    return f"{us}-{them}"


def result_pages(view: View, chair: Chair) -> Pages:
    if view.winners is None:
        return ()
    return ("WON" if chair in view.winners else "LOST", _score(view, chair))


def _target(view: View, word: str) -> Pages:
    # With no plural s, which on 8 rows of dots is hard to tell from a 5.
    return (f"{word} {view.target}",) if view.target else ()


def _waiting(view: View) -> Pages:
    return ("WAIT FOR", *map(_table, view.waiting_for)) if view.waiting_for else ()


def _table(label: str | None) -> str:
    return {None: "READY", "H": "HEAD"}.get(label, f"TABLE {label}")

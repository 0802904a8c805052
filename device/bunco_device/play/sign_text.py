"""What each chair's sign says about a view. A sign shows its pages in turn, first things first.

In a round one page holds both the target and the score, such as "③ 12-7", so that a sign need not
take turns between them. Only signs need to abbreviate, so pages carry their English for a screen.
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


class _Page(str):
    english = ""


def said(english: str, *pages: str) -> Pages:
    """A sign's pages, and what a screen says in place of them all."""
    first, *rest = map(_Page, pages)
    first.english = english
    return first, *rest


def in_english(pages: Pages) -> Pages:
    """A page that was not `said` is plain words already, such as a trouble's NO CAMERA."""
    words = (page.english if isinstance(page, _Page) else page.capitalize() for page in pages)
    return tuple(each[:100] for each in words if each)


FIXED = said("The score is put right", "FIXED")
LAST = said("The bell! Last turn", "LAST")
_FOR_THE_GHOST = said("Roll for the ghost", "ROLL FOR GHOST")
_CALLS = {"last": LAST, "tie": said("Tied! Keep rolling", "TIE")}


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
            return (*said("", name), *_here(view))
        case "seated" if any(seat.name for seat in view.seats):
            return (*said("", name), *_target(view, "NEXT", "Next, we roll for"))
        case "paused":
            return said("Play is paused", "PAUSE")
        case "roll_off" if view.roll_off:
            return said(f"{view.roll_off}, roll one die", view.roll_off, "ROLL", "ONE DIE")
        case "roll_off":
            return ("ROLL OFF",)
        case "over":
            return (*result_pages(view, chair), "THE END")
    return _here(view)


def standing(view: View, chair: Chair) -> Pages:
    """The target, then her team's points and the other team's."""
    (score,) = pages = _score(view.points, chair)
    if view.target and 0 < view.target <= len(_TARGETS) and len(score) <= _LONGEST_SCORE:
        return said(*in_english(pages), f"{_TARGETS[view.target - 1]} {score}")
    return (*pages, *_target(view, "ON", ""))


def call(view: View) -> Pages:
    return _CALLS.get(view.now.phase, ())


def fanfare(view: View) -> Pages:
    words = {"bunco": said(f"{view.spelling}!", view.spelling.upper()), "wipe_out": ("WIPE OUT",)}
    return words.get(view.last.kind, ()) if view.last else ()


def thrown(view: View, chair: Chair) -> Pages:
    """The faces stay in front of whoever threw them, for "that was a four!"."""
    if view.last is None:
        return ()
    index = CHAIRS.index(view.last.chair)
    for_a_ghost = view.seats[index].name is None
    known = (die for die in view.last.dice if die == view.target or not view.last.made_up)
    unseen = f"+{view.last.points}" if view.last.points else "MISS"
    return (faces(known) or unseen,) if chair == CHAIRS[index - 2 * for_a_ghost] else ()


def result_pages(view: View, chair: Chair) -> Pages:
    if view.winners is None:
        return ()
    word = "won" if chair in view.winners else "lost"
    return (*said(f"You {word}", word.upper()), *_score(view.points, chair))


def move_pages(move: Move, chair: Chair) -> Pages:
    if move.table is not None:
        sign = f"HEAD {move.chair}" if move.table == "H" else f"GO {move.table}{move.chair}"
        where = f"{_table_name(move.table)}, chair {move.chair}"
    elif move.chair == chair:
        sign, where = "STAY", "stay here"
    else:
        sign, where = f"TO {move.chair}", f"same table, chair {move.chair}"
    return said(f"{move.name}: {where}, with {move.partner or 'a ghost'}", move.name, sign)


def token_pages(view: View) -> Pages:
    if (token := view.token) is None:
        return ()
    return said(f"{token.holder} has {token.name}", token.holder, "HAS", token.name)


def gap_pages(gap: Gap) -> Pages:
    if gap.seconds is None:
        length = "A WHILE"
    else:
        length = f"{gap.seconds} SEC" if gap.seconds < 100 else f"{round(gap.seconds / 60)} MIN"
    return said("Check the score", "MISSED", length, "CHECK", "SCORE")


def shift_pages(offer: ShiftOffer, chair: Chair) -> Pages:
    score = _score(offer.points, chair)
    proposed = said(f"Is it {in_english(score)[0]}?", f"{score[0]}?")
    return proposed + said("Tap here if so", "PRESS", "TO FIX") * (chair == offer.chair)


def guarded_pages(dice: Iterable[int], *, opponent: bool) -> Pages:
    if opponent:
        return (faces(dice), *said("Did she throw that? Tap here", "OK? PRESS"))
    return (faces(dice), *said("The other team must accept it", "OTHER TEAM", "TO PRESS"))


def placed_pages(dice: Iterable[int], *, hers: bool) -> Pages:
    accept = said("As they fell? Tap here, or roll again", "OK? PRESS", "OR AGAIN")
    return (faces(dice), *(accept if hers else said("As they fell?", "OK?")))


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
        return (*said("Ring the bell!", "RING"), *_score(view.points, chair), *hers)
    if phase == "done":
        result = result_pages(view, chair) or ("ON PAPER",)
        return (*result, *hers, *_waiting(view), *token_pages(view))
    usual = (*standing(view, chair), *call(view), *hers)
    if view.lamp is None:  # the table has just come over from a pad
        return (*usual, *said("Tap here if you have the dice", "ROLLER", "PRESS"))
    if chair != view.lamp:
        return usual
    if view.turn not in (None, chair):
        begun = view.last and view.last.chair == view.turn
        return (*(() if begun else said("", "GHOST")), *usual, *_FOR_THE_GHOST)
    prompt = _target(view, "ROLL", "Roll for") or ("ROLL",)
    return (*usual, *prompt) if view.last else (*prompt, *usual)


def _score(points: tuple[int, int], chair: Chair) -> Pages:
    us, them = points if chair in "AC" else points[::-1]
    return said(f"Us {us}, Them {them}", f"{us}-{them}")


def _target(view: View, word: str, english: str) -> Pages:
    # With no plural s, which on 8 rows of dots is hard to tell from a 5.
    english = english and f"{english} {view.target}s"
    return said(english, f"{word} {view.target}") if view.target else ()


def _waiting(view: View) -> Pages:
    english = f"Waiting for {' and '.join(map(_table_name, view.waiting_for))}"
    return said(english, "WAIT FOR", *map(_table, view.waiting_for)) if view.waiting_for else ()


def _here(view: View) -> Pages:
    return said(_table_name(view.label), _table(view.label))


def _table_name(label: str | None) -> str:
    return {None: "Ready", "H": "Head Table"}.get(label, f"Table {label}")


def _table(label: str | None) -> str:
    return {None: "READY", "H": "HEAD"}.get(label, f"TABLE {label}")

"""One table's round as the hostess reviews it: each roll, and what became of it."""

from collections.abc import Sequence
from typing import NamedTuple

from bunco_hub.phrases import listed, plural
from bunco_hub.rules import Night
from bunco_hub.rules.game.doubts import deciding_refusals, doubts
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.roll import Dice
from bunco_hub.rules.game.score import Counted, Mark
from bunco_hub.web.scores.refusals import cause
from bunco_hub.web.wording import known_faces, names_at, shown_roll, thrower
from bunco_protocol.wire import CHAIRS

_MOMENTS = {"heard": "The bell", "finished": "The table stopped", "closed": "The table was closed"}


class ReviewLine(NamedTuple):
    """A roll, or a moment between rolls such as the bell."""

    mark: Mark
    title: str
    faces: Dice = ()
    chair: int | None = None  # None for a roll that does not count
    who: str = ""
    worth: str = ""
    note: str = ""
    deciding: bool = False  # a refused throw on which the winner could hang


def roll_numbers(game: Game) -> dict[int, int]:
    """By Mark.n. Struck rolls have numbers too, so that striking one renumbers nothing."""
    rolls = (mark for mark in game.marks if mark.kind == "roll")
    return {mark.n: number for number, mark in enumerate(rolls, 1)}


def rows(night: Night, game: Game) -> list[ReviewLine]:
    counted, numbers = {roll.n: roll for roll in game.score.rolls}, roll_numbers(game)
    deciding = deciding_refusals(game) if "refused_throw" in doubts(game) else []
    moved = {n for each in game.reassigned for n, _, _ in each.rolls}
    found, refusals = [], 0
    for mark in game.marks:
        if mark.kind == "refused":
            refusals += 1
            note = "then laid as they fell" if mark.placed else _seen(mark)
            row = ReviewLine(mark, f"Refused throw {refusals}", worth=cause(mark.reason).what)
            if mark.dice:
                offered = f"{spelt(mark.dice)} was offered, and nobody pressed"
                row = row._replace(title=f"Possible throw {refusals}", worth=offered)
            found.append(row._replace(note=note, deciding=mark.n in deciding))
        elif mark.kind == "roll":
            row = ReviewLine(mark, f"Roll {numbers[mark.n]}", known_faces(mark, game.terms.target))
            by = mark.accepted_by
            accepted = "" if by is None else f"accepted by {thrower(night, game, by)}"
            notes = (_origin(mark), accepted, "moved" * (mark.n in moved), _seen(mark))
            row = row._replace(note=" · ".join(filter(None, notes)))
            found.append(_credited(night, game, row, counted.get(mark.n)))
        elif not mark.struck and mark.kind != "shift" and mark.confirmed is None:
            took = f"{thrower(night, game, mark.chair or 0)} took the turn"
            found.append(ReviewLine(mark, _MOMENTS.get(mark.kind, took)))
    return found


def _credited(night: Night, game: Game, row: ReviewLine, roll: Counted | None) -> ReviewLine:
    if roll is None:
        mark = row.mark
        struck = mark.struck and not mark.spare
        why = "Struck" if struck else "Came in late" if mark.late else "After the end"
        return row._replace(worth=why)
    told = shown_roll(night, game, roll)
    who = told.who if game.seats[roll.chair] or roll.by_team else f"{told.who}'s ghost"
    return row._replace(chair=roll.chair, who=who, worth=told.worth)


def _origin(mark: Mark) -> str:
    ways = {
        "added": mark.inserted_at,
        "changed": mark.read_as,
        "tapped in": mark.tapped,
        "placed": mark.placed,
        "entered": mark.reason is not None,
    }
    return next((way for way, so in ways.items() if so), "")


def _seen(mark: Mark) -> str:
    return "" if mark.seen_from is None else f"seen from\N{NO-BREAK SPACE}{CHAIRS[mark.seen_from]}"


def team(night: Night, game: Game, side: int) -> str:
    return listed([name or "a ghost" for name in names_at(night, game)[side::2]])


def buncos_in_words(night: Night, game: Game, counts: Sequence[int]) -> list[str]:
    return [
        f"{plural(count, night.rules.spelling)} for {thrower(night, game, chair)}"
        for chair, count in enumerate(counts)
        if count
    ]


def spelt(dice: Dice) -> str:
    return "-".join(map(str, sorted(dice)))

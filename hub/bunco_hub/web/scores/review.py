"""One table's round as the hostess reviews it: each roll, what was changed, what is in doubt."""

from collections.abc import Sequence
from typing import NamedTuple

from bunco_hub.phrases import listed, plural
from bunco_hub.rules import Entry, Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.game.doubts import Doubt, deciding_refusals, doubts
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.roll import Dice
from bunco_hub.rules.game.score import Counted, Mark
from bunco_hub.web.scores.refusals import cause
from bunco_hub.web.wording import gap_in_words, known_faces, names_at, shown_roll, thrower
from bunco_protocol.wire import CHAIRS

_REPORTS = (ev.ResultSet, ev.BuncoReported, ev.TokenReported)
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


class DoubtInWords(NamedTuple):
    badge: str
    text: str
    advice: str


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
                offered = f"{_spelt(mark.dice)} was offered, and nobody pressed"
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


def doubts_in_words(game: Game) -> list[DoubtInWords]:
    return [_in_words(doubt, game) for doubt in doubts(game)]


def _in_words(doubt: Doubt, game: Game) -> DoubtInWords:
    match doubt:
        case "not_watching":
            return DoubtInWords(
                "Not watching",
                gap_in_words(game),
                "Ask the table. Add any rolls that are missing, or set the result.",
            )
        case "late_rolls":
            return DoubtInWords(
                plural(game.late_rolls, "late roll"),
                f"{plural(game.late_rolls, 'roll')} came in late, and did not count.",
                "If you count late rolls, the dice decide the round in place of any typed result.",
            )
        case "level_after_correction":
            return DoubtInWords(
                "Level after a change",
                "A correction left the teams level, so the earlier winners stand.",
                "Add the roll that decided it, or set the result.",
            )
        case "offline_at_the_bell":
            return DoubtInWords(
                "Offline at the bell",
                "Its tray was offline at the bell, so a roll from after it may have counted.",
                "Strike any that were thrown too late.",
            )
        case "refused_throw":
            return DoubtInWords(
                "A refused throw",
                "The winner could hang on a refused throw that may not have been thrown again.",
                "Ask the table. If they played on without it, say what it was.",
            )
        case "whose_roll":
            return DoubtInWords(
                "Whose roll?",
                "The winner hangs on a roll that someone else may have thrown.",
                "Ask the table who threw it.",
            )
        case "whose_bunco":
            spelling = game.terms.rules.spelling
            return DoubtInWords(
                f"Whose {spelling}?",
                f"A {spelling} went to the player whose turn it was, but seemed to be another's.",
                "Ask the table who threw it.",
            )
        case "camera_turned":
            return DoubtInWords(
                "Camera turned",
                "Its camera moved rolls in this round, and has since seemed to be turned round.",
                "If they played in turn, go by the order of play.",
            )
        case "order_alone":
            why = "seems to be turned round" if game.witness.turned else "saw no throw's chair"
            return DoubtInWords(
                "By the order of play",
                f"Its camera {why}, so the winner rests on the order of play alone.",
                "Ask the table who won, and check its camera.",
            )
        case "placed_bunco":
            return DoubtInWords(
                "Placed dice",
                "Three of a kind were not seen to be thrown, and no opponent accepted them.",
                "Ask the table whether they fell so.",
            )


def buncos_in_words(night: Night, game: Game, counts: Sequence[int]) -> list[str]:
    return [
        f"{plural(count, night.rules.spelling)} for {thrower(night, game, chair)}"
        for chair, count in enumerate(counts)
        if count
    ]


def changes(night: Night, game: Game) -> list[tuple[str, str]]:
    """Who changed what, oldest first."""
    titles = {row.mark.n: row.title.lower() for row in rows(night, game)}
    dice = {mark.n: mark.read_as or mark.dice for mark in game.marks}
    found = []
    for entry in game.corrections:
        what = _change(night, game, entry, titles, dice)
        if isinstance(entry.event, ev.Changed):
            dice[entry.event.roll] = entry.event.dice
        name = entry.by.partition("hostess: ")[2] or "The hostess"
        by_table = isinstance(entry.event, ev.AtTable) or entry.from_a_phone
        found.append(("The table" if by_table else name, what))
    return found


def times_changed(game: Game) -> int:
    """A table that reports only its winners has changed nothing by reporting them."""
    return sum(not (e.from_a_phone and isinstance(e.event, _REPORTS)) for e in game.corrections)


def _change(
    night: Night, game: Game, entry: Entry, titles: dict[int, str], dice: dict[int, Dice]
) -> str:
    match event := entry.event:
        case ev.Struck():
            return f"{'struck' if event.struck else 'restored'} {titles[event.roll]}"
        case ev.Changed():
            mark = game.mark(event.roll)
            was = "" if mark.tapped or mark.made_up else f" from {_spelt(dice[event.roll])}"
            return f"changed {titles[event.roll]}{was} to {_spelt(event.dice)}"
        case ev.Inserted():
            return f"added {titles[entry.n]}, {_spelt(event.dice)}"
        case ev.Credited(chair=int(chair)):
            return f"gave {titles[event.roll]} to {thrower(night, game, chair)}"
        case ev.Credited():
            return f"gave {titles[event.roll]} to whoever's turn it was"
        case ev.ResultSet():
            score = " {} to {}".format(*sorted(event.points)[::-1]) if event.points else ""
            rolled = buncos_in_words(night, game, event.buncos or ())
            if event.token is not None:
                rolled.append(f"{night.rules.token_name} for {thrower(night, game, event.token)}")
            return f"said that {team(night, game, event.winners)} won{score}" + (
                f", with {listed(rolled)}" if rolled else ""
            )
        case ev.BuncoReported():
            return f"reported a {night.rules.spelling} for {thrower(night, game, event.chair)}"
        case ev.BuncoWithdrawn():
            return f"took a {night.rules.spelling} off {thrower(night, game, event.chair)}"
        case ev.TokenReported():
            return f"said that {thrower(night, game, event.chair)} took {night.rules.token_name}"
        case ev.TokenWithdrawn():
            return f"withdrew the last report of {night.rules.token_name}"
        case ev.Entered():
            was = _spelt(event.dice) if event.dice else "a miss"
            return f"said that a refused throw, now {titles[event.throw]}, was {was}"
        case ev.SightingsUsed():
            return f"went by {'the camera as well' if event.used else 'the order of play alone'}"
        case ev.ShiftAccepted():
            shift = game.mark(entry.n)
            who = thrower(night, game, shift.chair or 0)
            return f"shifted the {plural(len(shift.gives), 'roll')} before {who}'s to match"
        case ev.Closed():
            return "closed the table on its score"
        case ev.Reopened():
            return "went back to counting the rolls"
        case ev.RollClaimed():
            return f"gave its last roll to {thrower(night, game, event.chair)}"
        case ev.Swapped():
            return "swapped two chairs"
    return "pressed UNDO"


def _spelt(dice: Dice) -> str:
    return "-".join(map(str, sorted(dice)))

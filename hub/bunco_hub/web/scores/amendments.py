"""The corrections that a game has had, in words."""

from bunco_hub.phrases import listed, plural
from bunco_hub.rules import Entry, Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.roll import Dice
from bunco_hub.web.scores.review import buncos_in_words, rows, spelt, team
from bunco_hub.web.wording import thrower

_REPORTS = (ev.ResultSet, ev.BuncoReported, ev.TokenReported)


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
            was = "" if mark.tapped or mark.made_up else f" from {spelt(dice[event.roll])}"
            return f"changed {titles[event.roll]}{was} to {spelt(event.dice)}"
        case ev.Inserted():
            return f"added {titles[entry.n]}, {spelt(event.dice)}"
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
            was = spelt(event.dice) if event.dice else "a miss"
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

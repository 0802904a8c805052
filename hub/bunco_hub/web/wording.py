"""The night in words and pictures, where more than one screen tells it the same way."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bunco_hub.club.history.results import day_of
from bunco_hub.dates import full_day
from bunco_hub.phrases import listed, plural
from bunco_hub.rules import Night
from bunco_hub.rules.events import Place
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.roll import Dice
from bunco_hub.rules.game.score import Counted, Mark
from bunco_hub.rules.game.timing import seconds_left
from bunco_hub.rules.prizes.awards import Award, awards
from bunco_hub.rules.prizes.cards import Card
from bunco_protocol.wire import CHAIRS

FACES = ("", "ones", "twos", "threes", "fours", "fives", "sixes")


class ShownRoll(NamedTuple):
    faces: Dice
    who: str
    worth: str
    kind: str


class Scoreline(NamedTuple):
    """One table's round at a glance."""

    name: str
    head: bool
    target: int
    names: list[str | None]
    points: tuple[int, int] | None  # None where only the winners were reported
    winners: int | None
    roller: str | None
    state: str  # a few words, unless it is simply playing
    urgent: bool
    last: ShownRoll | None


def known_faces(mark: Mark, target: int) -> Dice:
    """A tapped roll says only how many targets came up, or which triple. The rest are 0."""
    if not mark.stands_in:
        return mark.dice
    return tuple(sorted((face * (face == target) for face in mark.dice), reverse=True))


def gap_in_words(game: Game | None) -> str:
    if not (game and game.open_gap):
        return ""
    if (seconds := game.open_gap.seconds) is None:
        length = "a while"
    else:
        count, unit = (seconds, "second") if seconds < 100 else (round(seconds / 60), "minute")
        length = f"about {plural(count, unit)}"
    return f"The tray was not watching for {length}, so it may have missed throws."


def countdown(night: Night, now: float) -> str:
    left = seconds_left(night, now)
    return "" if left is None else "{}:{:02}".format(*divmod(math.ceil(left), 60))


def night_heading(night: Night) -> str:
    day = day_of(night)
    when = f", {full_day(day)}" if day else ""
    return f"{night.rules.spelling} night{when}" + (f": {night.theme}" if night.theme else "")


def names_at(night: Night, game: Game) -> list[str | None]:
    return [night.name(player) for player in game.seats]


def thrower(night: Night, game: Game, chair: int) -> str:
    return night.name(game.player_for(chair)) or ""


def pair(night: Night, game: Game, side: int) -> str:
    return listed([night.players[player].name for player in game.team(side)])


def shown_roll(night: Night, game: Game, roll: Counted) -> ShownRoll:
    mark = next(mark for mark in reversed(game.marks) if mark.n == roll.n)
    worth = {"bunco": f"{night.rules.spelling}!", "wipe_out": "Wipe-out"}.get(
        roll.kind, plural(roll.points, "point") if roll.points else "No points"
    )
    faces = known_faces(mark, game.terms.target)
    who = pair(night, game, roll.chair % 2) if roll.by_team else thrower(night, game, roll.chair)
    return ShownRoll(faces, who, worth, roll.kind)


def scoreline(night: Night, table: int) -> Scoreline:
    round_ = night.round
    game = round_.games[table]
    rolled = table not in night.winners_only
    if game.on_paper:
        state = "On paper"
    elif game.done:
        state = "Ring the bell!" if table == 0 and not round_.rung else "Done"
    elif not rolled:
        state = "To report" if round_.rung else ""
    elif game.score.stage == "tie":
        state = "Tied"
    else:
        state = "Last turn" if round_.rung else ""
    scored = not game.on_paper and (game.result.points if game.result else rolled)
    return Scoreline(
        name=night.table_name(table),
        head=table == 0,
        target=round_.target,
        names=names_at(night, game),
        points=game.points if scored else None,
        winners=game.winners,
        roller=None
        if game.done or night.paused or not (rolled and _follows_turns(night, table))
        else thrower(night, game, game.score.turn),
        state=state,
        urgent=state not in ("", "Done", "On paper"),
        last=shown_roll(night, game, game.score.rolls[-1]) if game.score.rolls and rolled else None,
    )


def _follows_turns(night: Night, table: int) -> bool:
    """A pad does not. Until a game's first roll, the table goes on as it last did."""
    if table in night.pads and not night.round.games[table].score.rolls:
        return not night.pads[table]
    games = (r.games[table] for r in reversed(night.rounds[-2:]) if table < len(r.games))
    return next((game.score.turn_known for game in games if game.score.rolls), True)


def waiting_for(night: Night) -> str:
    tables = night.round.waiting_for
    if len(tables) > 5:
        return f"{len(tables)} tables"
    labels = [night.table_label(table) for table in tables if table]
    others = [f"Table{'s' * (len(labels) > 1)} {listed(labels)}"] if labels else []
    return (", " if len(labels) > 1 else " and ").join(["Head Table"] * (0 in tables) + others)


def last_place(night: Night, player: str | None) -> Place | None:
    """Where she played last, unless that was on paper."""
    place = night.played[-1].places.get(player or "") if night.played else None
    return place if place and not night.played[-1].games[place[0]].on_paper else None


def move(night: Night, player: str | None) -> str:
    """What to do between rounds, for someone who has just played."""
    before = last_place(night, player)
    after = night.round.places.get(player or "")
    if not before or not after:
        return ""
    if before == after:
        return "Stay in your chair"
    if before[0] == after[0]:
        return f"Same table, chair {CHAIRS[after[1]]}"
    return f"Go to {night.table_name(after[0])}, chair {CHAIRS[after[1]]}"


def with_places(cards: Sequence[Card]) -> list[tuple[int, Card]]:
    """Players who are level on wins and Buncos share a place."""
    first: dict[tuple[int, int], int] = {}
    return [(first.setdefault((c.wins, c.buncos), n), c) for n, c in enumerate(cards, 1)]


def prizes_on_show(night: Night) -> list[Award]:
    """Those that the hostess has revealed, and any whose roll-off the room is watching."""
    if night.stage != "over" or not (night.revealed or night.ties):
        return []
    return [a for a in awards(night).values() if a.revealed or a.to_roll]


def in_suspense(night: Night) -> bool:
    """Final standings would give away prizes that the hostess has yet to reveal."""
    return night.stage == "over" and not set(night.rules.all_prizes) <= set(night.revealed)

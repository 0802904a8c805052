"""A kind, true title for every player, her best moment and her best partner."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from bunco_hub.phrases import plural
from bunco_hub.rules import Night
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.prizes.cards import Card, Line, card
from bunco_hub.web.wording import FACES


class Title(NamedTuple):
    name: str
    why: str


class HerRound(NamedTuple):
    """One of her rounds, unless it was on paper, where the hub does not know who sat with whom."""

    number: int
    line: Line
    game: Game
    partner: str | None


class BestMoment(NamedTuple):
    text: str
    dice: tuple[int, ...] = ()
    picture: str | None = None  # only ever that of her own Bunco


def titles(night: Night) -> dict[str, Title]:
    """As many different ones as the facts allow, and of those the grandest: a maximum matching."""
    cards = [card(night, player) for player in night.players]
    most = max((c.wins for c in cards), default=0), max((c.buncos for c in cards), default=0)
    earned = {her.player: list(_earned(night, her, *most)) for her in cards}
    claims: dict[tuple[int, str], dict[str, Title]] = defaultdict(dict)
    for player, hers in earned.items():
        for rank, title in hers:
            claims[rank, title.name].setdefault(player, title)
    given: dict[str, tuple[int, str]] = {}

    def give(key: tuple[int, str], asked: set[str]) -> bool:
        for player in sorted(claims[key], key=given.__contains__):
            if player not in asked:
                asked.add(player)
                if player not in given or give(given[player], asked):
                    given[player] = key
                    return True
        return False

    for key in sorted(claims, key=lambda key: key[0]):
        if len(given) < len(cards):
            give(key, set())
    return {p: claims[given[p]][p] if p in given else earned[p][0][1] for p in earned}


def best_partner(night: Night, player: str) -> tuple[str, str] | None:
    """Her name, and what they did together."""
    rounds = [each for each in _played(night, card(night, player)) if each.partner]
    together = Counter(each.partner for each in rounds)
    won = Counter(each.partner for each in rounds if each.line.won)
    if not (best := max(together, key=lambda p: (won[p], together[p]), default=None)):
        return None
    did = plural(won[best], "win") if won[best] else plural(together[best], "round")
    return night.players[best].name, f"{did} together"


def best_moment(night: Night, player: str) -> BestMoment:
    her, bunco = card(night, player), night.rules.spelling
    found = [((0, 0), BestMoment("Joining the party"))]
    if her.buncos or her.wins:
        text = f"Rolling a {bunco}" if her.buncos else f"Winning {plural(her.wins, 'round')}"
        found.append(((4 if her.buncos else 1, 0), BestMoment(text)))
    for number, line, game, _ in _played(night, her):
        target, when = game.terms.target, night.round_name(number).lower()
        us, them = game.points[line.chair % 2], game.points[1 - line.chair % 2]
        if line.buncos:
            picture = next(_pictures(game, line.chair), None)
            text = f"A {bunco} in {FACES[target]}, {when}"
            found.append(((5, bool(picture)), BestMoment(text, (target,) * 3, picture)))
        elif line.won:
            score = f" {us} to {them}" if us > them else ""
            found.append(((3, us - them), BestMoment(f"Winning{score} in {when}", (target,))))
        elif us:
            text = f"Her team's {plural(us, 'point')} in {when}"
            found.append(((0, us), BestMoment(text, (target,))))
    return max(found, key=lambda pair: pair[0])[1]


def _pictures(game: Game, chair: int) -> Iterator[str]:
    for roll in game.score.rolls:
        hers = roll.kind == "bunco" and game.thrower(roll.chair) == chair
        if hers and roll not in game.cancelled_buncos and (picture := game.mark(roll.n).picture):
            yield picture


def _played(night: Night, her: Card) -> list[HerRound]:
    return [
        HerRound(round_.number, line, game, game.seats[(line.chair + 2) % 4])
        for round_, line in zip(night.played, her.lines, strict=True)
        if line and not (game := round_.games[line.table]).on_paper
    ]


def _earned(night: Night, her: Card, wins: int, buncos: int) -> Iterator[tuple[int, Title]]:
    """Each title that is true of her, with its rank. `wins` and `buncos` are the night's most."""
    bunco, token, rounds = night.rules.spelling, night.rules.token_name, _played(night, her)
    results = [line.won if line else None for line in her.lines]
    marks = "".join({True: "W", False: "L", None: " "}[won] for won in results)
    streak = max((len(list(run)) for mark, run in groupby(marks) if mark == "W"), default=0)
    at_head = sum(each.line.table == 0 for each in rounds)
    tables = len({each.line.table for each in rounds})
    partners = {each.partner for each in rounds}
    won = [each for each in rounds if each.line.won]
    margins = {each.game.points[each.line.chair % 2] - min(each.game.points) for each in won}
    rolled = f"Rolled {plural(her.buncos, bunco)}"
    grand = [
        (0 < her.wins == wins, "Star of the Night", f"Nobody beat her {plural(wins, 'win')}"),
        (0 < her.buncos == buncos, f"{bunco} Royalty", f"{rolled}, and nobody rolled more"),
        (night.token_holder == her.player, f"Keeper of {token}", "Had it at the end of the night"),
        (her.buncos, "Golden Touch", rolled),
        (streak >= 4, "Unstoppable", f"Won {streak} rounds in a row"),
        ("LLLW" in marks, "Comeback Kid", "Waited three rounds for a win, and got it"),
        (streak >= 3, "On a Roll", f"Won {streak} rounds in a row"),
        (
            at_head > max(2, len(marks) / 2),
            "Head of the Table",
            f"{at_head} rounds at the Head Table",
        ),
        (her.triples > 1, "Triple Threat", f"Rolled three of a kind {her.triples} times"),
        (1 in margins, "Nerves of Steel", "Won a round by a single point"),
        (max(margins, default=0) >= 15, "Runaway Winner", "Won a round by 15 points or more"),
        (marks.endswith("W"), "Grand Finale", "Won the last round"),
        (marks.startswith("W"), "Quick off the Mark", "Won the first round"),
        (tables >= 3, "Globetrotter", f"Played at {tables} tables"),
        (len(partners - {None}) >= 4, "Social Butterfly", f"Had {len(partners - {None})} partners"),
        (None in partners, "Ghost Whisperer", "Rolled for a ghost as well as herself"),
        (0 < her.wins == her.losses, "Perfectly Balanced", "Won exactly half of her rounds"),
        (her.player == next(iter(night.players)), "Early Bird", "The first to check in"),
        (her.lines and not her.missed_rounds, "Heart of the Club", "Played every round"),
    ]
    yield from ((rank, Title(name, why)) for rank, (true, name, why) in enumerate(grand) if true)
    for _, line, game, partner in rounds:
        name, faces = night.name(partner), FACES[game.terms.target]
        if line.won:
            yield len(grand), Title(f"Ace of {faces.title()}", f"Won a round of {faces}")
        if line.won and name:
            yield len(grand) + 1, Title(f"{name}'s Lucky Charm", f"Won with {name}")
        if name:
            yield len(grand) + 2, Title(f"{name}'s Right Hand", f"Teamed up with {name}")
    for name in ("Life of the Party", "Good Company", "Friend of the Dice", "Ray of Sunshine"):
        yield len(grand) + 3, Title(name, "The night was better with her in it")

"""What an action changes in the games: rolls, scores, winners and Buncos."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bunco_hub.effect import Effect
from bunco_hub.phrases import listed, plural, score_in_words
from bunco_hub.rules import Night
from bunco_hub.rules.game.game import Game


def game_effects(before: Night, after: Night) -> Iterator[Effect]:
    for old, new in zip_longest(before.played, after.played):
        pairs = zip_longest(old.games if old else (), new.games if new else ())
        for table, (was, now) in enumerate(pairs if old is not new else ()):
            if was is not now:
                number = (old or new).number
                place = f"{after.table_name(table)}, {after.round_name(number).lower()}"
                rung_back = old and old.rung and not (new and new.rung)
                for line, (what, text) in enumerate(_game(before, after, was, now)):
                    # Taking back the closing ring reopens every table, and that is all it is for.
                    own = rung_back and what in ("wins", "score") and not (was and was.result)
                    subject = "ring" if own else f"game/{table}/{number}"
                    text = f"{text[0].upper()}{text[1:]}." if line else f"{place}: {text}."
                    yield Effect(f"{subject}/{what}", text, grave=what == "upset")


def _game(
    before: Night, after: Night, was: Game | None, now: Game | None
) -> Iterator[tuple[str, str]]:
    def names(players: Sequence[str]) -> str:
        return listed([(after.players.get(p) or before.players[p]).name for p in players])

    (won, had, rolled, points), (wins, has, rolls, score) = _credit(was), _credit(now)
    if won and not wins:
        yield "wins", f"the win for {names(won)} is withdrawn"
    elif set(wins) != set(won):
        text = f"the win goes to {names(wins)}" + (f", in place of {names(won)}" if won else "")
        if now and now.result and now.result != (was and was.result) and _behind(now):
            yield "upset", f"{text}, who are behind by {min(score)} to {max(score)}"
        else:
            yield "wins", text
    elif was and was.result and now and not now.result:
        yield "result", "the typed result is withdrawn"
    for player in {**had, **has}:
        if more := has.get(player, 0) - had.get(player, 0):
            count = plural(abs(more), after.rules.spelling)
            yield "buncos", f"{names([player])} {'gains' if more > 0 else 'loses'} {count}"
    if was and now:
        yield from (("roll", text) for text in _rolls(after, was, now))
    if more := len(rolls - rolled):
        yield "score", f"{plural(more, 'more roll')} count{'s' * (more == 1)}"
    if lost := len(rolled - rolls):
        yield "score", f"{plural(lost, 'roll')} no longer count{'s' * (lost == 1)}"
    if points != score:
        yield "score", f"the score goes from {score_in_words(points)} to {score_in_words(score)}"


def _rolls(night: Night, was: Game, now: Game) -> Iterator[str]:
    old = {mark.n: mark for mark in was.marks}
    for number, mark in enumerate((mark for mark in now.marks if mark.kind == "roll"), 1):
        if old.get(mark.n, mark).dice != mark.dice:
            yield f"roll {number} is now {'-'.join(map(str, mark.dice))}"
        if mark.chair not in (None, old.get(mark.n, mark).chair):
            yield f"roll {number} was {night.name(now.player_for(mark.chair or 0))}'s"


def _behind(game: Game) -> bool:
    return game.points[game.winners or 0] < max(game.points)


def _credit(game: Game | None) -> tuple[list[str], dict[str, int], set[int], tuple[int, int]]:
    """Its winners, each player's Buncos, the rolls that count, and the points."""
    if game is None or game.on_paper:
        return [], {}, set(), (0, 0)
    winners = () if game.winners is None else game.team(game.winners)
    buncos = {p: count for p, count in zip(game.seats, game.buncos, strict=True) if p}
    return list(winners), buncos, {roll.n for roll in game.score.rolls}, game.points

"""A game's reported Buncos and token. Each has its own time, and outlives any change of winners."""

from collections.abc import Sequence
from dataclasses import replace

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Refused
from bunco_hub.rules.game.game import Fact, Game, checked_chair
from bunco_hub.rules.game.roll import judge

MOST_BUNCOS = 20


def report_bunco(game: Game, event: ev.BuncoReported, n: int) -> Game:
    rules, target, _ = game.terms
    if game.buncos[game.thrower(checked_chair(event.chair))] >= MOST_BUNCOS:
        raise Refused(f"A player can have at most {MOST_BUNCOS} {rules.spelling}s in a round.")
    takes_token = judge(rules, target, (target,) * 3).takes_token
    return _with(game, Fact(n, "bunco", event.chair, takes_token))


def withdraw_bunco(game: Game, event: ev.BuncoWithdrawn, n: int) -> Game:
    chair = game.thrower(checked_chair(event.chair))
    if not game.buncos[chair]:
        raise Refused(f"She has no {game.terms.rules.spelling} in this round.")
    return _one_fewer(game, chair, n)


def report_token(game: Game, event: ev.TokenReported, n: int) -> Game:
    return _with(game, Fact(n, "token", checked_chair(event.chair), takes_token=True))


def withdraw_token(game: Game, event: ev.TokenWithdrawn, n: int) -> Game:
    claims = [fact for fact in game.facts if fact.kind == "token"]
    if not claims:
        raise Refused(f"Nobody has reported {game.terms.rules.token_name} here.")
    return _without(game, claims[-1])


def with_result(game: Game, result: ev.ResultSet, n: int) -> Game:
    """Take in a whole form. Only what it changes is dated now."""
    game = replace(game, result=replace(result, buncos=None, token=None), result_n=n)
    if result.buncos:
        game = _with_counts(game, result.buncos, n)
    holder = game.thrower(game.token[1]) if game.token else None
    if result.token is not None and game.thrower(result.token) != holder:
        game = _with(game, Fact(n, "token", result.token, takes_token=True))
    return game


def without_repeats(game: Game, before: Game, since: int = 0) -> Game:
    """Late rolls have just been counted. A Bunco among them that was also reported is one Bunco.

    What was reported before the log entry `since` came before those rolls, and is another.
    """
    for chair, (had, has) in enumerate(zip(before.score.buncos, game.score.buncos, strict=True)):
        reported = [f for f in _reported_buncos(game, game.thrower(chair)) if f.n > since]
        for fact in reported[: max(0, has - had)]:
            game = _without(game, fact)
    return game


def _with_counts(game: Game, counts: Sequence[int], n: int) -> Game:
    for chair in range(4):
        wanted = sum(count for other, count in enumerate(counts) if game.thrower(other) == chair)
        while game.buncos[chair] > wanted:
            game = _one_fewer(game, chair, n)
        while game.buncos[chair] < wanted:
            game = _with(game, Fact(n, "bunco", chair))
    return game


def _one_fewer(game: Game, chair: int, n: int) -> Game:
    if reported := _reported_buncos(game, chair):
        return _without(game, reported[-1])
    for roll in reversed(game.score.rolls):
        hers = roll.kind == "bunco" and game.thrower(roll.chair) == chair
        if hers and roll not in game.cancelled_buncos:
            return _with(game, Fact(n, "no_bunco", chair, roll=roll.n))
    raise Refused("That one is in a typed result. The hostess can change it.")


def _reported_buncos(game: Game, chair: int) -> list[Fact]:
    return [f for f in game.facts if f.kind == "bunco" and game.thrower(f.chair) == chair]


def _with(game: Game, fact: Fact) -> Game:
    return replace(game, facts=(*game.facts, fact))


def _without(game: Game, fact: Fact) -> Game:
    at = game.facts.index(fact)
    return replace(game, facts=game.facts[:at] + game.facts[at + 1 :])

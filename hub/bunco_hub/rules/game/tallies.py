"""When each Bunco, triple, wipe-out or token was rolled, and by whom."""

from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.roll import judge
from bunco_hub.rules.night import Night, Round
from bunco_hub.rules.prizes.prize import Count

_KINDS = {"buncos": "bunco", "triples": "triple", "wipe_outs": "wipe_out"}


def rolled_at(game: Game, of: Count) -> list[tuple[int, int]]:
    """Each one's place in the log, and its chair. What the table reported outranks its rolls."""
    rules, target, _ = game.terms
    found = [
        (game.mark(roll.n).inserted_at or roll.n, roll.chair)
        for roll in game.score.rolls
        if roll.kind not in ("hit", "miss")
        and not roll.by_team
        and (
            judge(rules, target, roll.dice).takes_token
            if of == "tokens"
            else roll.kind == _KINDS[of]
        )
    ]
    if of == "buncos" and game.facts:
        found += [(fact.n, fact.chair) for fact in game.facts if fact.kind == "bunco"]
        return [(n, chair) for n, chair in found if game.buncos[game.thrower(chair)]]
    return [*found, game.token] if of == "tokens" and game.token else found


def ended_by_a_bunco(round_: Round, since: int = 0) -> bool:
    """Whether a Bunco after this log entry calls for the bell, under the rule that one does."""
    return round_.games[0].terms.rules.bunco_ends_round and any(
        n > since for game in round_.games for n, _ in rolled_at(game, "buncos")
    )


def rollers(night: Night, of: Count) -> list[str]:
    """Who rolled one, earliest first. A player appears again each time."""
    found = sorted(
        (round_.number, n, game.player_for(chair) or "")
        for round_ in night.played
        for game in round_.games
        if not game.on_paper
        for n, chair in rolled_at(game, of)
    )
    return [player for *_, player in found]

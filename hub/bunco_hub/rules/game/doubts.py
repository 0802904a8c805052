"""What the kit cannot be sure of: a game's result, the moves, and the seats of a pod on paper."""

from dataclasses import replace
from itertools import pairwise, takewhile
from typing import Literal

from bunco_hub.rules import events as ev
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.roll import judge
from bunco_hub.rules.game.score import Mark, Score
from bunco_hub.rules.game.sightings import Run
from bunco_hub.rules.game.spare_throws import had_they_counted
from bunco_hub.rules.night import Night
from bunco_hub.rules.room.seating import after_moves

Doubt = Literal[
    "not_watching",
    "late_rolls",
    "level_after_correction",
    "offline_at_the_bell",
    "refused_throw",
    "whose_roll",
    "whose_bunco",
    "camera_turned",
    "order_alone",
    "placed_bunco",
]


def doubts(game: Game) -> list[Doubt]:
    """What only the hostess can settle. A result that she has set since then settles it."""
    found: list[Doubt] = ["not_watching"] if game.open_gap else []
    late = [m.n for m in game.marks if m.kind == "roll" and m.late and not m.struck]
    if late and not (game.result and game.result_n > max(late)):
        found.append("late_rolls")
    if game.level_after_correction:
        found.append("level_after_correction")
    if game.bell_in_doubt and not game.result:
        found.append("offline_at_the_bell")
    if game.done and not game.result and _guessed_after_a_pad(game):
        found.append("whose_roll")
    elif game.winners is not None and not game.result:
        if deciding_refusals(game):
            found.append("refused_throw")
        if rival(game):
            found.append("whose_roll")
        elif _bunco_seen_from_elsewhere(game):
            found.append("whose_bunco")
        if _misled(game):
            found.append("camera_turned")
        if _unwatched(game):
            found.append("order_alone")
        if _placed_unaccepted(game):
            found.append("placed_bunco")
    return found


def _guessed_after_a_pad(game: Game) -> bool:
    """A camera took over from a pad, and nothing said who had the dice."""
    marks = (m for m in game.marks if m.kind in ("roll", "turn") and not (m.struck or m.late))
    return any(
        (after.team, after.chair, after.confirmed) == (None, None, None)
        and not (game.sighted and after.seen_from is not None)
        for before, after in pairwise(marks)
        if before.team is not None
    )


def deciding_refusals(game: Game) -> list[int]:
    """The refused throws, perhaps never thrown again, on which the winner could hang."""
    refused = {mark.n for mark in game.marks if mark.kind == "refused" and not mark.struck}
    believed = _passed_at(game)
    others = {run.passed_at for run in _other_outcomes(game)} - {believed}
    passed = {max(believed, other) for other in others}
    return sorted({*refused & passed, *_left_lying(game), *_points_ignored(game)})


def rival(game: Game) -> Score | None:
    """Another account of who threw what: nearly as likely, and with other winners."""
    runs = _other_outcomes(game) if game.sighted else []
    return next((run.score for run in runs if run.passed_at == _passed_at(game)), None)


def _passed_at(game: Game) -> int:
    return game.trail.runs[0].passed_at if game.trail and game.sighted else 0


def _other_outcomes(game: Game) -> list[Run]:
    trails = filter(None, (had_they_counted(game), game.trail))
    chairs = [roll.chair for roll in game.score.rolls]
    return [
        run
        for trail in trails
        for run in trail.rivals
        if run.score.leaders != game.score.leaders
        and any(roll.chair != chair for roll, chair in zip(run.score.rolls, chairs, strict=False))
    ]


def _left_lying(game: Game) -> list[int]:
    """Refused throws that no roll followed. One by the losers could have been a Bunco."""
    rolls = game.score.rolls
    counted = {roll.n for roll in rolls}
    after = takewhile(lambda mark: mark.n not in counted, reversed(game.marks))
    if game.terms.head and game.terms.rules.at_goal(game.score.points):
        return []
    return [
        mark.n
        for mark in after
        if mark.kind == "refused"
        and not (mark.struck or mark.late or mark.dice)
        and any(c is not None and c % 2 != game.winners for c in (game.score.turn, mark.seen_from))
    ]


def _points_ignored(game: Game) -> list[int]:
    """Offers that the losers ignored in mid-turn, if their points would have drawn them level."""
    rules, target, _ = game.terms
    counted = {roll.n: roll for roll in game.score.rolls}
    ignored, roller = {}, None
    for mark in game.marks:
        if roll := counted.get(mark.n):
            roller = game.thrower(roll.chair) if game.turn_after(roll) == roll.chair else None
        elif mark.kind == "refused" and mark.dice and not (mark.struck or mark.late):
            losing = roller is not None and roller % 2 != game.winners
            if losing and mark.seen_from in (None, roller):
                ignored[mark.n] = judge(rules, target, mark.dice).points
    us, them = game.score.points
    return [n for n in ignored if ignored[n] and sum(ignored.values()) >= abs(us - them)]


def _placed_unaccepted(game: Game) -> bool:
    """Whether a Bunco or token came from placed dice that no opponent of its roller accepted."""
    rules, target, _ = game.terms
    placed = {mark.n: mark.accepted_by for mark in game.marks if mark.placed}
    return any(
        roll.n in placed
        and judge(rules, target, roll.dice).prized
        and placed[roll.n] in (None, roll.chair, (roll.chair + 2) % 4)
        for roll in game.score.rolls
    )


def _unwatched(game: Game) -> bool:
    """Whether a camera that should have borne out the order of play was silent, or at odds with it.

    One that seems to be turned round may be right, or may be right once it is turned back.
    """
    witness = game.witness
    if game.sighted or witness.believed is not None or not game.terms.rules.use_sightings:
        return False
    if not witness.turned:
        return witness.expected
    trusting = replace(game, witness=witness._replace(believed=True))
    return any(
        trusting.with_marks(_turned_back(game.marks, by)).score.leaders != game.score.leaders
        for by in {0, witness.out_by or 0}
    )


def _turned_back(marks: tuple[Mark, ...], by: int) -> tuple[Mark, ...]:
    return tuple(
        m if m.seen_from is None else replace(m, seen_from=(m.seen_from - by) % 4) for m in marks
    )


def _bunco_seen_from_elsewhere(game: Game) -> bool:
    """One odd sighting moves nothing, but a Bunco is worth asking about if nothing bore it out."""
    for roll in reversed(game.score.rolls if game.sighted else ()):
        mark = game.mark(roll.n)
        seen = None if mark.seen_from is None else game.thrower(mark.seen_from)
        if mark.chair is not None or mark.confirmed is not None or seen == game.thrower(roll.chair):
            return False
        if roll.kind == "bunco" and seen is not None:
            return True
    return False


def _misled(game: Game) -> bool:
    if not (game.witness.suspect and game.sighted and game.witness.believed is None):
        return False
    plain = game.by_order_alone(game.marks)
    return (plain.leaders, plain.buncos) != (game.score.leaders, game.score.buncos)


def by_order_alone(night: Night) -> dict[int, list[int]]:
    """For each table, the rounds in which no sighting could have shown a slip in the order."""
    found: dict[int, list[int]] = {}
    for round_ in night.played if night.rules.use_sightings else ():
        for table, game in enumerate(round_.games):
            if game.rests_on_order:
                found.setdefault(table, []).append(round_.number)
    return dict(sorted(found.items()))


def moves_are_stale(night: Night) -> bool:
    """Whether a winner has changed since the moves were shown, with the next round yet to start."""
    if night.stage != "seated" or not night.played:
        return False
    last = night.played[-1]
    corrected = [
        (table, game)
        for table, game in enumerate(last.games)
        if game.corrections and game.winners is not None
    ]
    if not corrected or _room_follows(night):
        return False
    # The second case is a winner who was changed back after the moves had been mended.
    return any(
        game.winners != game.ended_with
        or _room_follows(night.with_game(last.number, table, _won_by_the_others(game)))
        for table, game in corrected
    )


def _room_follows(night: Night) -> bool:
    return list(map(set, after_moves(night).seating)) == list(map(set, night.round.seating))


def _won_by_the_others(game: Game) -> Game:
    result = ev.ResultSet(round=0, table=0, winners=int(not game.winners))
    return replace(game, result=result)


def seats_known(night: Night, table: int) -> bool:
    """A pod on paper makes its own moves, so its seats are known only until it has played."""
    round_ = night.round
    if not round_.games[table].on_paper or round_.number == 1:
        return True
    before = night.rounds[-2]
    pod = next(ladder for ladder in round_.ladders if table in ladder)
    # The hub leaves such a pod as it sat, but for the odd latecomer. A fresh draw moves most of it.
    moved = [before.places.get(p) != at for p, at in round_.places.items() if at[0] in pod]
    return 2 * sum(moved) > len(moved)

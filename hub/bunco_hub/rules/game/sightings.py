"""Whose roll was it? The likeliest run of chairs, given the order of play and the sightings.

Neither is certain: a scoreless throw can go unseen, and a camera can name the wrong side. So each
way of explaining a game has a cost, and the cheapest is believed. This is the Viterbi algorithm
over four chairs. It also keeps the runs that are nearly as cheap, each with its own score, so that
a result which hangs on a close call can be flagged.

Every break in the order costs more than one sighting and less than two. So one odd sighting moves
nothing, and two that agree do. A press or a correction has no cost to weigh: no run may go
against it.
"""

from operator import attrgetter, itemgetter
from typing import NamedTuple

from bunco_hub.rules.game.roll import judge
from bunco_hub.rules.game.score import Mark, Score, Terms, rolled, step

ODD_SIGHTING = 10
# What it costs when the dice are not with the chair whose turn it is.
AT_THE_START = 12
AFTER_A_MISS = 14
AFTER_SCORING = 16
AT_A_PRESS = 9  # the cheapest of these, so that a press moves no earlier roll without a reason
AFTER_A_REFUSAL = 6  # to the next chair only: they saw a miss, and ignored AGAIN

CLOSE_CALL = AFTER_SCORING - ODD_SIGHTING
_MOST_RUNS = 16
# With these the players themselves see no fair throw, so they do throw again.
_PLAINLY_VOID = ("cocked", "stacked", "too few", "too many")


class Run(NamedTuple):
    """One account of who threw each roll."""

    cost: int
    turn: int  # unlike Score.turn, it goes on round the table after this run's game is done
    score: Score
    passed_at: int = 0  # the latest refused throw that it takes for a miss


class Trail(NamedTuple):
    """The runs that are still in the running, the likeliest first."""

    terms: Terms
    throwers: tuple[int, ...]  # by chair: a ghost's partner throws for it
    sighted: bool  # if not, it only asks what the refused throws could have changed
    runs: tuple[Run, ...]
    break_cost: int | None = AT_THE_START  # for the next roll; None once a press has claimed it

    @property
    def rivals(self) -> list[Run]:
        return [run for run in self.runs if run.cost <= self.runs[0].cost + CLOSE_CALL]


def may_have_passed(refused: Mark) -> bool:
    return refused.reason not in _PLAINLY_VOID


def follow(trail: Trail, mark: Mark) -> Trail:
    if mark.struck or mark.late:
        return trail
    if mark.kind == "roll":
        return _roll(trail, mark)
    if mark.kind == "turn":
        runs = [_claimed(trail, run, mark) for run in trail.runs]
        return trail._replace(runs=_likeliest(trail, runs), break_cost=None)
    if mark.kind == "refused" and mark.dice:
        return _offered(trail, mark)
    if mark.kind == "refused":
        if not (trail.sighted or may_have_passed(mark)):
            return trail
        after = trail.terms.rules.next_chair
        passed = [
            _turned_to(trail, run, after(run.turn), AFTER_A_REFUSAL)._replace(passed_at=mark.n)
            for run in trail.runs
        ]
        return trail._replace(runs=_likeliest(trail, [*trail.runs, *passed]))
    runs = [_scoring(run, step(trail.terms, run.score, mark)) for run in trail.runs]
    return trail._replace(runs=tuple(runs))


def _offered(trail: Trail, mark: Mark) -> Trail:
    """Dice that were put down, or else thrown under a hand. Nobody pressed to count them.

    A miss is not worth a press, so it may have been one. It most likely was if she had just
    scored, since she then had no reason to put the dice down.
    """
    rules, target, _ = trail.terms
    if judge(rules, target, mark.dice).keeps_dice:
        return trail
    runs = []
    for run in trail.runs:
        hers = not trail.sighted or mark.seen_from in (None, trail.throwers[run.turn])
        rolling = run.score.rolling
        passing = AFTER_A_REFUSAL * (not rolling) + ODD_SIGHTING * (not hers)
        runs += [
            run._replace(cost=run.cost + AFTER_A_REFUSAL * (rolling and hers)),
            _turned_to(trail, run, rules.next_chair(run.turn), passing)._replace(passed_at=mark.n),
        ]
    return trail._replace(runs=_likeliest(trail, runs))


def _roll(trail: Trail, mark: Mark) -> Trail:
    terms = trail.terms
    ways = [
        (run.cost + cost, run, chair)
        for run in trail.runs
        for chair, cost in _chairs(trail, run.turn, mark)
    ]
    limit = min(ways, key=itemgetter(0))[0] + _reach(trail)
    keeps_dice = judge(terms.rules, terms.target, mark.dice).keeps_dice
    runs = []
    for cost, run, chair in ways:
        if cost <= limit:
            score = run.score
            if score.stage != "done":
                score = rolled(terms, score, mark, chair)
            goes_to = terms.rules.next_chair(chair, not keeps_dice)
            turn = goes_to if score.stage == "done" else score.turn
            runs.append(Run(cost, turn, score, run.passed_at))
    break_cost = AFTER_SCORING if keeps_dice else AFTER_A_MISS
    if mark.team is not None:  # a pad does not say who is next
        break_cost = 0
    return Trail(terms, trail.throwers, trail.sighted, _likeliest(trail, runs), break_cost)


def _chairs(trail: Trail, turn: int, mark: Mark) -> list[tuple[int, int]]:
    """Who could have thrown this roll when it was that chair's turn, and at what cost."""
    throwers, break_cost = trail.throwers, trail.break_cost
    if mark.team is not None:
        return [(mark.team if mark.chair is None else mark.chair, 0)]
    if mark.chair is not None:
        return [(mark.chair, AT_A_PRESS * (mark.chair != turn))]
    if mark.confirmed is not None:
        return [(turn, 0) if throwers[turn] == mark.confirmed else (mark.confirmed, AT_A_PRESS)]
    if break_cost is None or not trail.sighted:
        return [(turn, 0)]
    seen = None if mark.seen_from is None else throwers[mark.seen_from]
    chairs = (trail.terms.rules.next_chair(turn, ahead) for ahead in range(4))
    return [
        (chair, break_cost * (chair != turn) + ODD_SIGHTING * (seen not in (None, throwers[chair])))
        for chair in chairs
    ]


def _claimed(trail: Trail, run: Run, mark: Mark) -> Run:
    chair = mark.confirmed if mark.chair is None else mark.chair
    if chair is None or (run.score.turn_known and chair in (run.turn, trail.throwers[run.turn])):
        return run
    return _turned_to(trail, run, chair, AT_A_PRESS)


def _turned_to(trail: Trail, run: Run, chair: int, cost: int) -> Run:
    score = step(trail.terms, run.score, Mark(0, "turn", chair=chair))
    return run._replace(cost=run.cost + cost, turn=chair, score=score)


def _scoring(run: Run, score: Score) -> Run:
    return run._replace(score=score, turn=run.turn if score.stage == "done" else score.turn)


def _reach(trail: Trail) -> int:
    """A run that is further behind than this can never again be a close call."""
    return CLOSE_CALL + AFTER_SCORING * trail.sighted


def _likeliest(trail: Trail, runs: list[Run]) -> tuple[Run, ...]:
    """The sort is stable, so of two equal runs the one that was believed stays believed."""
    runs.sort(key=attrgetter("cost"))
    limit = runs[0].cost + _reach(trail)
    cheapest: dict[int, int] = {}
    kept: dict[object, Run] = {}
    for run in runs:
        if run.cost <= min(limit, cheapest.setdefault(run.turn, run.cost) + CLOSE_CALL):
            kept.setdefault((run.turn, run.score.points, run.score.stage), run)
    return tuple(kept.values())[:_MOST_RUNS]

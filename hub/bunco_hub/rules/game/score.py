"""One table's round as a fold over its own stream of marks: rolls, claims and the bell.

The bell is a mark like any other, put in the stream by the table. So which side of it a roll
fell on depends on no clock, and a correction is just another pass over the stream.

A pad's stream has only the rolls that score, each with its team. So no turn is seen to end, and
after the bell the table itself says that it has finished.
"""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from bunco_hub.rules.game.roll import Dice, Kind, judge
from bunco_hub.rules.house import HouseRules

Stage = Literal["playing", "last", "tie", "done"]


@dataclass(frozen=True, slots=True)
class Mark:
    n: int  # the log entry that made it
    kind: Literal["roll", "refused", "turn", "shift", "heard", "finished", "closed"]
    dice: Dice = ()  # a refused throw has them only if it is an offer that was ignored
    chair: int | None = None  # for a roll, set only when somebody said whose it was
    team: int | None = None  # set for a pad's roll
    picture: str | None = None
    tapped: bool = False
    struck: bool = False
    late: bool = False  # came in after the table was closed, or after a phone took over
    doubtful: bool = False  # a bell that the device learnt of only on reconnecting
    read_as: Dice | None = None  # the dice before any correction
    inserted_at: int | None = None  # for an inserted roll, the n whose place in time it takes
    seen_from: int | None = None  # the chair that the camera saw it thrown from
    confirmed: int | None = None  # her press agreed with the hub, and outranks any later sighting
    reason: str | None = None  # why the camera refused it; kept if it is then entered as a roll
    placed: bool = False  # not seen to be thrown, and accepted at a press
    accepted_by: int | None = None  # the opponent who accepted a placed Bunco or token
    made_up: bool = False  # "it was a miss", or a pad's key for many rolls: stand-in faces
    spare: bool = False  # thrown when the table seemed to have finished, and so struck
    gives: tuple[tuple[int, int], ...] = ()  # of a shift: each roll's n, and its new chair

    @property
    def stands_in(self) -> bool:
        """Whether its dice say only what it was worth."""
        return not self.read_as and (self.made_up or (self.tapped and len(set(self.dice)) > 1))


class Counted(NamedTuple):
    n: int
    dice: Dice
    chair: int
    kind: Kind
    points: int
    by_team: bool = False  # nobody said which partner threw it, so `chair` gives only the team


class Terms(NamedTuple):
    rules: HouseRules
    target: int
    head: bool


@dataclass(frozen=True, slots=True)
class Score:
    turn: int
    stage: Stage = "playing"
    points: tuple[int, int] = (0, 0)
    rolling: bool = False  # her last roll kept the dice
    turn_known: bool = True  # not after a pad's roll
    rolls: tuple[Counted, ...] = ()
    buncos: tuple[int, ...] = (0, 0, 0, 0)  # by chair
    triples: tuple[int, ...] = (0, 0, 0, 0)
    wipe_outs: tuple[int, ...] = (0, 0, 0, 0)
    tokens: tuple[int, ...] = (0, 0, 0, 0)  # rolls that took the token
    bell_after: int | None = None
    turns_left: int = 0  # of a tie's "one more turn each"
    token: tuple[int, int] | None = None  # when it was last taken here, and by which chair

    @property
    def leaders(self) -> int | None:
        us, them = self.points
        return None if us == them else int(them > us)


def step(terms: Terms, score: Score, mark: Mark) -> Score:
    if mark.struck or mark.late or score.stage == "done" or mark.kind in ("refused", "shift"):
        return score
    if mark.kind == "roll":
        return rolled(terms, score, mark, score.turn if mark.chair is None else mark.chair)
    if mark.kind == "turn":
        if mark.chair is None or mark.chair == score.turn:
            return replace(score, turn_known=True)
        return replace(score, turn=mark.chair, rolling=False, turn_known=True)
    if score.bell_after is None:
        score = replace(score, bell_after=len(score.rolls))
    if mark.kind != "heard":
        return score if score.stage == "tie" and score.leaders is None else _settle(score)
    if score.stage != "playing":
        return score
    if score.rolling and terms.rules.at_bell != "stop_dead":
        return replace(score, stage="last")
    return _after_last_turn(terms.rules, score)


def rolled(terms: Terms, before: Score, mark: Mark, chair: int) -> Score:
    rules = terms.rules
    worth = judge(rules, terms.target, mark.dice)
    on_a_pad = mark.team is not None
    if by_team := on_a_pad and mark.chair is None:
        chair = mark.team or 0
    hers = None if by_team else worth.kind
    points = list(before.points)
    points[chair % 2] = 0 if worth.kind == "wipe_out" else points[chair % 2] + worth.points
    sudden_death = before.stage == "tie" and rules.ties == "sudden_death"
    rolling = (worth.keeps_dice or on_a_pad) and not sudden_death
    score = Score(
        turn=chair if rolling else rules.next_chair(chair),
        stage=before.stage,
        points=(points[0], points[1]),
        rolling=rolling,
        turn_known=not on_a_pad,
        rolls=(*before.rolls, Counted(mark.n, mark.dice, chair, worth.kind, worth.points, by_team)),
        buncos=_one_more(before.buncos, chair) if hers == "bunco" else before.buncos,
        triples=_one_more(before.triples, chair) if hers == "triple" else before.triples,
        wipe_outs=_one_more(before.wipe_outs, chair) if hers == "wipe_out" else before.wipe_outs,
        tokens=_one_more(before.tokens, chair) if worth.takes_token else before.tokens,
        bell_after=before.bell_after,
        turns_left=before.turns_left,
        token=(mark.inserted_at or mark.n, chair) if worth.takes_token else before.token,
    )
    if terms.head and rules.at_goal(score.points):
        return replace(score, stage="done")
    if rolling or score.stage == "playing":
        return score
    if score.stage == "last":
        return _after_last_turn(rules, score)
    if sudden_death or score.turns_left == 1:
        return _settle(score)
    return replace(score, turns_left=score.turns_left - 1)


def _one_more(counts: tuple[int, ...], chair: int) -> tuple[int, ...]:
    return tuple(count + (index == chair) for index, count in enumerate(counts))


def _after_last_turn(rules: HouseRules, score: Score) -> Score:
    # A pad saw no misses, so it cannot say who has yet to roll.
    if rules.at_bell == "everyone_rolls" and not any(roll.by_team for roll in score.rolls):
        have_rolled = {roll.chair for roll in score.rolls}
        for chair in (rules.next_chair(score.turn, ahead) for ahead in range(4)):
            if chair not in have_rolled:
                return replace(score, stage="last", turn=chair)
    return _settle(score)


def _settle(score: Score) -> Score:
    if score.leaders is None:
        return replace(score, stage="tie", turns_left=4)
    return replace(score, stage="done")

"""A game is one table's part in one round."""

from dataclasses import dataclass, replace
from functools import partial, reduce
from typing import Literal, NamedTuple

from bunco_hub.rules.events import Entry, Refused, ResultSet, Seats
from bunco_hub.rules.game.roll import judge
from bunco_hub.rules.game.score import Counted, Mark, Score, Terms, step
from bunco_hub.rules.game.sightings import Run, Trail, follow


def checked_chair(chair: int) -> int:
    if not 0 <= chair <= 3:
        raise Refused("Pick a chair from A to D.")
    return chair


class Witness(NamedTuple):
    """What is known of the camera that watched a game."""

    device: str = ""
    sightings: int = 0  # counted only until `out_by` is known
    out_by: int | None = None  # chairs between its first sightings and the order of play
    turned: bool = False  # out by the same amount for rounds on end, so not believed
    suspect: bool = False  # believed here, and found in a later round to be turned
    expected: bool = False  # to give sightings, since it has before
    believed: bool | None = None  # the hostess's word, which outranks the rest


class Reassigned(NamedTuple):
    """Rolls that the hub gave to other chairs, going by the sightings."""

    n: int  # the log entry that tipped it
    rolls: tuple[tuple[int, int, int], ...]  # each one's n, and its chair before and after
    points_before: tuple[int, int]
    points_after: tuple[int, int]


class Offer(NamedTuple):
    """A shift that one more press would make, and the score it would give."""

    shift: Mark
    points: tuple[int, int]


class Fact(NamedTuple):
    """What a person reported of a game, apart from its rolls and its winners."""

    n: int  # the log entry that reported it
    kind: Literal["bunco", "no_bunco", "token"]  # "no_bunco" cancels one among the rolls
    chair: int
    takes_token: bool = False
    roll: int = 0  # the one that a "no_bunco" cancels


class Gap(NamedTuple):
    """Time in a game when its camera was not watching."""

    n: int  # the log entry that told of the latest stretch
    seconds: int | None  # in all; None if nobody knows
    after: int  # the last roll that the camera saw before that stretch, or 0


@dataclass(frozen=True, slots=True)
class Game:
    terms: Terms
    seats: Seats
    named_first: int  # the chair that the hub asked to start
    score: Score
    marks: tuple[Mark, ...] = ()
    result: ResultSet | None = None
    result_n: int = 0
    facts: tuple[Fact, ...] = ()
    on_paper: bool = False
    ended_with: int | None = None  # the winners when the round ended
    corrections: tuple[Entry, ...] = ()
    witness: Witness = Witness()  # noqa: RUF009
    trail: Trail | None = None  # only once there is a sighting or a refused throw to weigh
    reassigned: tuple[Reassigned, ...] = ()
    offer: Offer | None = None
    gap: Gap | None = None

    @property
    def done(self) -> bool:
        return (
            self.score.stage == "done"
            or self.result is not None
            or self.ended_with is not None
            or self.on_paper
        )

    @property
    def winners(self) -> int | None:
        if self.result:
            return self.result.winners
        if not self.done or self.on_paper:
            return None
        return self.ended_with if self.score.leaders is None else self.score.leaders

    @property
    def level_after_correction(self) -> bool:
        """The earlier winners stand, but the hostess should set the result."""
        return self.ended_with is not None and not self.result and self.score.leaders is None

    @property
    def points(self) -> tuple[int, int]:
        return self.result.points if self.result and self.result.points else self.score.points

    @property
    def first(self) -> int:
        return self.score.rolls[0].chair if self.score.rolls else self.score.turn

    @property
    def lamp(self) -> int:
        """The chair of whoever must throw next."""
        return self.thrower(self.score.turn)

    @property
    def heard(self) -> bool:
        return any(m.kind in ("heard", "finished") and not m.struck for m in self.marks)

    @property
    def typed(self) -> bool:
        """Whether a person, not the dice, ended this game."""
        return bool(self.result) or any(m.kind == "closed" and not m.struck for m in self.marks)

    @property
    def late_rolls(self) -> int:
        return sum(m.kind == "roll" and m.late and not m.struck for m in self.marks)

    @property
    def bell_in_doubt(self) -> bool:
        """The device was away at the bell, so rolls from after it may have counted."""
        return any(m.doubtful and not m.struck for m in self.marks)

    @property
    def open_gap(self) -> Gap | None:
        """The gap, until somebody has entered rolls for it or said who won."""
        if not self.gap or self.result:
            return None
        entered = (m for m in self.marks if m.kind == "roll" and (m.tapped or m.inserted_at))
        return None if any(m.n > self.gap.after and not m.struck for m in entered) else self.gap

    @property
    def token(self) -> tuple[int, int] | None:
        """When the token was last taken here, and by which chair."""
        if not self.facts:
            return self.score.token
        claims = [(fact.n, fact.chair) for fact in self.facts if fact.takes_token]
        cancelled, (rules, target, _) = self.cancelled_buncos, self.terms
        if not cancelled:
            return max([*claims, self.score.token] if self.score.token else claims, default=None)
        claims += [
            (self.mark(roll.n).inserted_at or roll.n, roll.chair)
            for roll in self.score.rolls
            if roll not in cancelled and judge(rules, target, roll.dice).takes_token
        ]
        return max(claims, default=None)

    @property
    def reported_token(self) -> int | None:
        """The chair that was last said to have taken the token here."""
        return next((fact.chair for fact in reversed(self.facts) if fact.kind == "token"), None)

    @property
    def buncos(self) -> tuple[int, ...]:
        """By chair, with a ghost's given to its partner."""
        counts = [0] * 4
        for chair, count in enumerate(self.score.buncos):
            counts[self.thrower(chair)] += count
        for fact in self.facts:
            counts[self.thrower(fact.chair)] += fact.kind == "bunco"
        for roll in self.cancelled_buncos:
            counts[self.thrower(roll.chair)] -= 1
        return tuple(counts)

    @property
    def cancelled_buncos(self) -> list[Counted]:
        named = {fact.roll for fact in self.facts if fact.kind == "no_bunco"}
        rolls = self.score.rolls if named else ()
        return [roll for roll in rolls if roll.kind == "bunco" and roll.n in named]

    @property
    def believes_sightings(self) -> bool:
        if self.witness.believed is not None:
            return self.witness.believed
        return self.terms.rules.use_sightings and not self.witness.turned

    @property
    def sighted(self) -> bool:
        """Whether sightings have a say in whose each roll was."""
        return self.trail is not None and self.trail.sighted

    @property
    def rests_on_order(self) -> bool:
        """A camera read its rolls, but only the order of play and the buttons say whose."""
        read = any(m.kind == "roll" and not (m.tapped or m.inserted_at) for m in self.marks)
        return read and not (self.sighted or self.result)

    def turn_after(self, roll: Counted) -> int:
        keeps_dice = judge(self.terms.rules, self.terms.target, roll.dice).keeps_dice
        return roll.chair if keeps_dice else self.terms.rules.next_chair(roll.chair)

    def thrower(self, chair: int) -> int:
        """A ghost's partner rolls for it, and takes what it would have won."""
        return chair if self.seats[chair] else (chair + 2) % 4

    def player_for(self, chair: int) -> str | None:
        return self.seats[self.thrower(chair)]

    def team(self, side: int) -> tuple[str, ...]:
        """Without a ghost."""
        return tuple(player for player in self.seats[side::2] if player)

    def mark(self, n: int) -> Mark:
        for mark in reversed(self.marks):
            if mark.n == n:
                return mark
        raise Refused("That roll is not at this table in this round.")

    def adding(self, mark: Mark) -> "Game":
        """The same as `with_marks`, at a cost that does not grow with the game."""
        marks = (*self.marks, mark)
        first_refusal = mark.kind == "refused" and not self.trail
        if first_refusal or (not self.sighted and self._is_a_sighting(mark)):
            return self.with_marks(marks).noting_moves(self, mark.n)
        trail = follow(self.trail, mark) if self.trail else None
        if not (trail and trail.sighted):
            score = step(self.terms, self.score, mark)
            return replace(self, marks=marks, score=score, trail=trail, offer=None)
        game = replace(self, marks=marks, score=trail.runs[0].score, trail=trail, offer=None)
        return game.noting_moves(self, mark.n)

    def with_marks(self, marks: tuple[Mark, ...]) -> "Game":
        trail, sighted = None, any(map(self._is_a_sighting, marks))
        if sighted or any(mark.kind == "refused" for mark in marks):
            start = Run(0, self.named_first, Score(self.named_first))
            trail = Trail(self.terms, tuple(map(self.thrower, range(4))), sighted, (start,))
            if self.terms.rules.starter == "highest_die":  # so anyone may be first
                trail = trail._replace(break_cost=0)
            trail = reduce(follow, self.pinned(marks), trail)
        score = trail.runs[0].score if trail and sighted else self.by_order_alone(marks)
        return replace(self, marks=marks, score=score, trail=trail, offer=None)

    def by_order_alone(self, marks: tuple[Mark, ...]) -> Score:
        return reduce(partial(step, self.terms), self.pinned(marks), Score(self.named_first))

    @staticmethod
    def pinned(marks: tuple[Mark, ...]) -> list[Mark]:
        """The marks, with each shifted roll naming its chair."""
        given = dict(pin for mark in marks if not mark.struck for pin in mark.gives)
        return [
            replace(m, chair=given[m.n]) if m.n in given and m.chair is None else m for m in marks
        ]

    def noting_moves(self, before: "Game", n: int) -> "Game":
        """Keep account of the rolls that the sightings have just handed to other chairs."""
        old, new = before.score.rolls, self.score.rolls
        if not self.sighted or (new[: len(old)] == old and len(new) <= len(old)):
            return self
        on_a_pad = not (before.score.turn_known and self.score.turn_known)
        if new[:-1] == old and (on_a_pad or new[-1].chair == before.score.turn):
            return self
        if not old and self.terms.rules.starter == "highest_die":
            return self  # whoever starts, nothing was wrong
        expected = {roll.n: roll.chair for roll in old}
        turn = before.score.turn
        for roll in new:
            if roll.n not in expected:
                expected[roll.n] = turn
                turn = self.turn_after(roll._replace(chair=turn))
        rolls = tuple(
            (roll.n, expected[roll.n], roll.chair)
            for roll in new
            if self.thrower(roll.chair) != self.thrower(expected[roll.n])
            and self.mark(roll.n).chair is None
        )
        moved = Reassigned(n, rolls, before.score.points, self.score.points)
        return replace(self, reassigned=(*self.reassigned, moved)) if rolls else self

    def _is_a_sighting(self, mark: Mark) -> bool:
        counts = mark.kind == "roll" and not (mark.struck or mark.late)
        return counts and mark.seen_from is not None and self.believes_sightings

    def amending(self, mark: Mark) -> "Game":
        return self.with_marks(tuple(mark if old.n == mark.n else old for old in self.marks))

    def noting(self, correction: Entry) -> "Game":
        return replace(self, corrections=(*self.corrections, correction))

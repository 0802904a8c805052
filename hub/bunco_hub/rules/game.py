"""A game is one table's part in one round."""

from dataclasses import dataclass, replace
from functools import partial, reduce

from bunco_hub.rules.events import Entry, Refused, ResultSet, Seats
from bunco_hub.rules.score import Mark, Score, Terms, step


@dataclass(frozen=True, slots=True)
class Game:
    terms: Terms
    seats: Seats
    named_first: int  # the chair that the hub asked to start
    score: Score
    marks: tuple[Mark, ...] = ()
    result: ResultSet | None = None
    result_n: int = 0
    on_paper: bool = False
    ended_with: int | None = None  # the winners when the round ended
    corrections: tuple[Entry, ...] = ()

    @property
    def version(self) -> int:
        """A correction names this, so that it cannot undo another unawares."""
        return len(self.corrections)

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
    def token(self) -> tuple[int, int] | None:
        """When the token was last taken here, and by which chair."""
        if self.result and self.result.token is not None:
            return self.result_n, self.result.token
        return self.score.token

    def thrower(self, chair: int) -> int:
        """A ghost's partner rolls for it, and takes what it would have won."""
        return chair if self.seats[chair] else (chair + 2) % 4

    def mark(self, n: int) -> Mark:
        for mark in self.marks:
            if mark.n == n:
                return mark
        raise Refused("That roll is not at this table in this round.")

    def adding(self, mark: Mark) -> "Game":
        return replace(self, marks=(*self.marks, mark), score=step(self.terms, self.score, mark))

    def with_marks(self, marks: tuple[Mark, ...]) -> "Game":
        score = reduce(partial(step, self.terms), marks, Score(self.named_first))
        return replace(self, marks=marks, score=score)

    def amending(self, mark: Mark) -> "Game":
        return self.with_marks(tuple(mark if old.n == mark.n else old for old in self.marks))

    def noting(self, correction: Entry) -> "Game":
        return replace(self, corrections=(*self.corrections, correction))

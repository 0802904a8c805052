"""The table and round that an address names, and the one way to correct them."""

from dataclasses import dataclass
from typing import Any, TypedDict

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from bunco_hub.rules import Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.game.game import Game
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.forms import Form
from bunco_hub.web.core.responses import done
from bunco_hub.web.scores import amendments, review, turns
from bunco_hub.web.scores.doubts import doubts_in_words

PREFIX = "/hostess/rounds/{round:int}/{table:int}"


class At(TypedDict):
    round: int
    table: int


@dataclass
class Sheet:
    request: Request
    round: int
    table: int

    @property
    def night(self) -> Night:
        return night_of(self.request)

    @property
    def game(self) -> Game:
        played = self.night.played
        if not 1 <= self.round <= len(played) or self.table >= len(played[self.round - 1].games):
            raise HTTPException(404, "That table has not played that round.")
        return played[self.round - 1].games[self.table]

    @property
    def path(self) -> str:
        return f"/hostess/rounds/{self.round}/{self.table}"

    def context(self) -> dict[str, Any]:
        night, game = self.night, self.game
        return {
            "night": night,
            "game": game,
            "sheet": self,
            "rows": review.rows(night, game),
            "review": review,
            "doubts": doubts_in_words(game),
            "amendments": amendments,
            "turns": turns,
        }

    @property
    def at(self) -> At:
        return At(round=self.round, table=self.table)

    def correct(self, form: Form, *corrections: ev.Correction, to: str = "") -> Response | None:
        """Make the changes. None if the form now has an error."""
        before = self.game
        token = any(isinstance(c, ev.ResultSet) and c.token is not None for c in corrections)
        if not form.errors:
            with form.refusals():
                act(self.request, form, *corrections, about=["token"] if token else [])
        if form.errors:
            return None
        # With these, moving the later rolls is just what she asked for.
        meant = any(isinstance(c, ev.Credited | ev.Entered | ev.SightingsUsed) for c in corrections)
        shift = "" if meant else _shift(before, self.game)
        return done(self.request, to or self.path + shift, self._uncounted(before))

    def _uncounted(self, before: Game) -> str:
        game = self.game
        new = {mark.n for mark in game.marks} - {mark.n for mark in before.marks}
        counted = {roll.n for roll in game.score.rolls}
        if any(game.mark(n).kind == "roll" for n in new - counted):
            return "Added, but it does not count: the table's round had ended by then."
        return (
            "The typed result decides this round."
            if game.result is before.result and game.result
            else ""
        )


def _shift(before: Game, after: Game) -> str:
    """Names the first roll that a change handed to someone else, and whose it was.

    Turns follow from the dice, so changing one roll can move every later one. That is right if
    the players went by the dice, and wrong if they went by the lamps. Only a person can say.
    """
    was = {roll.n: roll.chair for roll in before.score.rolls}
    moved = (roll for roll in after.score.rolls if was.get(roll.n, roll.chair) != roll.chair)
    first = next(moved, None)
    return f"?moved={first.n}&was={was[first.n]}" if first else ""

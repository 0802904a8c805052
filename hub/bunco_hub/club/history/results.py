"""What each night came to.

A log takes a moment to replay and a club gathers years of them, so the outcome is kept beside the
log, and worked out again whenever the log has grown.
"""

import datetime as dt
from contextlib import suppress
from dataclasses import dataclass

from pydantic import TypeAdapter, ValidationError

from bunco_hub.rules import Night
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.prizes.cards import standings
from bunco_hub.store import Store, StoreError


@dataclass(frozen=True)
class Result:
    night: str
    player: str
    name: str
    wins: int
    losses: int
    buncos: int
    in_cents: int
    out_cents: int
    prizes: tuple[str, ...]


@dataclass(frozen=True)
class Played:
    id: str
    day: dt.date | None
    theme: str
    rules: str
    finished: bool
    rounds: int
    pot_cents: int
    results: tuple[Result, ...]

    @property
    def in_cents(self) -> int:
        return sum(result.in_cents for result in self.results)

    @property
    def out_cents(self) -> int:
        return sum(result.out_cents for result in self.results)


_STORED = TypeAdapter(Played)


def sum_up(night_id: str, night: Night) -> Played:
    finished = night.stage == "over"
    given = awards(night).values() if finished else ()
    # A cashless prize that the hostess never gave is nobody's, not everybody's.
    won = [
        (a.title, a.payouts) for a in given if a.cents or a.settled or a.terms.goes_to != "choice"
    ]
    results = tuple(
        Result(
            *(night_id, card.player, card.name, card.wins, card.losses, card.buncos),
            in_cents=night.rules.buy_in_cents * night.players[card.player].paid,
            out_cents=sum(payouts.get(card.player, 0) for _, payouts in won),
            prizes=tuple(title for title, payouts in won if card.player in payouts),
        )
        for card in standings(night)
    )
    rules, rounds = night.rules.name, len(night.played)
    return Played(
        night_id, day_of(night), night.theme, rules, finished, rounds, night.pot_cents, results
    )


def day_of(night: Night) -> dt.date | None:
    with suppress(ValueError):
        return dt.date.fromisoformat(night.date)
    return None


def recall(store: Store, night_id: str, upto: int) -> Played | None:
    query = "SELECT results FROM night_results WHERE night = ? AND upto = ?"
    for (results,) in store.read(query, (night_id, upto)):
        with suppress(ValidationError):  # kept by a release that stored other fields
            return _STORED.validate_json(results)
    return None


def keep(store: Store, played: Played, upto: int) -> None:
    with suppress(StoreError), store.transaction() as change:  # a full disk hides no history
        change.execute(
            "REPLACE INTO night_results VALUES (?, ?, ?)",
            (played.id, upto, _STORED.dump_json(played).decode()),
        )

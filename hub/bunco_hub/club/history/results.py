"""What each night came to.

A log takes a moment to replay and a club gathers years of them, so the outcome is remembered until
the log changes. Looking only remembers it in memory; it is saved when a night is begun or resumed.
"""

import datetime as dt
from contextlib import suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from pydantic import TypeAdapter, ValidationError

from bunco_hub.rules import Night
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.prizes.cards import standings
from bunco_hub.store import Store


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
_remembered = WeakKeyDictionary[Store, dict[str, tuple[list[int], Played]]]()  # with its version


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
    version = _version(store, night_id, upto)
    then, played = _remembered.get(store, {}).get(night_id, (None, None))
    if then == version:
        return played
    if (stored := store.get("results", night_id)) and stored["upto"] == version:
        with suppress(ValidationError):  # kept by a release that stored other fields
            return _STORED.validate_python(stored)
    return None


def remember(store: Store, played: Played, upto: int) -> None:
    _remembered.setdefault(store, {})[played.id] = _version(store, played.id, upto), played


def save_results(store: Store) -> None:
    draft = store.draft()
    for id_, (upto, played) in _remembered.get(store, {}).items():
        if upto == _version(store, id_, upto[0]):  # or it may hold a name that was taken off
            draft.put("results", id_, {**_STORED.dump_python(played, mode="json"), "upto": upto})
    store.save(draft.writes)
    _remembered.pop(store, None)


def _version(store: Store, night_id: str, length: int) -> list[int]:
    """A restore can change a log and leave it as long."""
    return [length, (store.get("night", night_id) or {}).get("digest", 0)]

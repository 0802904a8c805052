"""Every night played, under the names that the roster has today."""

import asyncio
import datetime as dt
import time
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache

from bunco_hub.club.history.results import Played, Result, recall, remember, sum_up
from bunco_hub.club.roster.members import Member, Roster
from bunco_hub.dates import full_day
from bunco_hub.rules import Night
from bunco_hub.store import LostNight, Records, Store


@dataclass(frozen=True)
class Total:
    player: str
    name: str
    nights: int
    wins: int
    losses: int
    buncos: int
    in_cents: int
    out_cents: int


async def nights_played(store: Store, *, trials: bool = False, last: int = 0) -> list[Played]:
    """Oldest first. A night in which no round started is left out, and so is one that is lost.
    So is one that the hostess has called a trial, unless those are asked for.
    `last` looks only at so many of the latest nights."""
    member, nights = cache(Roster(store).member), []
    unwanted = set() if trials else trial_nights(store)
    for night_id, length in list(store.log_lengths().items())[-last:]:
        if night_id in unwanted:
            continue
        with suppress(LostNight):
            played = recall(store, night_id, length) or await _work_out(store, night_id)
            if played.rounds:
                results = tuple(_as_today(row, member(row.player)) for row in played.results)
                nights.append(replace(played, results=results))
        await asyncio.sleep(0)  # looking at the past must never hold up a bell
    return sorted(nights, key=lambda played: played.day or dt.date.min)


async def work_ahead(store: Store, seconds: float) -> int:
    """Spend about this long on the nights that have no results kept. Gives how many are left."""
    until, left = time.monotonic() + seconds, 0
    for night_id, length in store.log_lengths().items():
        await asyncio.sleep(0)
        if not length or recall(store, night_id, length):
            continue
        if time.monotonic() > until:
            left += 1
            continue
        with suppress(LostNight):
            await _work_out(store, night_id)
    return left


def trial_nights(store: Records) -> set[str]:
    return set(store.all("left_out"))


def nights_lost(store: Store) -> int:
    return sum(not length for length in store.log_lengths().values())


async def _work_out(store: Store, night_id: str) -> Played:
    night, upto = await store.night_in_turns(night_id)
    remember(store, played := sum_up(night_id, night), upto)
    return played


async def whole_night(store: Store, night_id: str) -> Night:
    night, _ = await store.night_in_turns(night_id)
    roster = Roster(store)
    names = {p.id: (roster.member(p.id) or p).name for p in night.players.values()}
    # The record is keyed by name, so two entries that were merged later must still differ.
    seen = Counter[str]()
    players = {}
    for player, name in names.items():
        seen[name] += 1
        unique = name if seen[name] == 1 else f"{name} ({seen[name]})"
        players[player] = replace(night.players[player], name=unique)
    return replace(night, players=players)


def seasons(nights: Iterable[Played]) -> Mapping[str, list[Played]]:
    """A season is a calendar year. The latest comes first."""
    found: dict[str, list[Played]] = {}
    for night in nights:
        found.setdefault(str(night.day.year) if night.day else "Undated", []).append(night)
    return dict(reversed(found.items()))


def between(nights: Iterable[Played], first: dt.date | None, last: dt.date | None) -> list[Played]:
    """Both days count, and either may be open. A night with no date is in no run of dates."""
    if not (first or last):
        return list(nights)
    return [n for n in nights if n.day and (first or n.day) <= n.day <= (last or n.day)]


def in_words(first: dt.date | None, last: dt.date | None) -> str:
    if first and last:
        return f"{full_day(first)} to {full_day(last)}"
    return f"From {full_day(first)}" if first else f"Up to {full_day(last)}" if last else ""


def champions(totals: Sequence[Total]) -> list[Total]:
    """Those who are level at the top of the standings."""
    return [
        t for t in totals if t.wins and (t.wins, t.buncos) == (totals[0].wins, totals[0].buncos)
    ]


def standings(nights: Sequence[Played]) -> list[Total]:
    """Most wins first, then most Buncos."""
    by_player: dict[str, list[Result]] = {}
    for night in nights:
        for result in night.results:
            by_player.setdefault(result.player, []).append(result)
    totals = [
        Total(
            player,
            results[-1].name,
            nights=len({result.night for result in results}),
            wins=sum(result.wins for result in results),
            losses=sum(result.losses for result in results),
            buncos=sum(result.buncos for result in results),
            in_cents=sum(result.in_cents for result in results),
            out_cents=sum(result.out_cents for result in results),
        )
        for player, results in by_player.items()
    ]
    return sorted(totals, key=lambda total: (-total.wins, -total.buncos, total.name.casefold()))


def _as_today(result: Result, member: Member | None) -> Result:
    return replace(result, player=member.id, name=member.name) if member else result

"""Every night played, under the names that the roster has today."""

import asyncio
import datetime as dt
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bunco_hub.club.results import Played, Result, keep, recall, sum_up
from bunco_hub.club.roster import Roster
from bunco_hub.rules import Night, replay
from bunco_hub.store import Store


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


# Logs are replayed on another thread, so that looking at the past never holds up a bell.


async def nights_played(store: Store) -> list[Played]:
    """Oldest first. A night in which no round started is left out."""
    roster, nights = Roster(store), []
    for night_id in store.night_ids():
        if not (played := recall(store, night_id)):
            entries = store.entries(night_id)
            night = await asyncio.to_thread(replay, entries)
            played = keep(store, sum_up(night_id, night), entries[-1].n)
        if played.rounds:
            results = tuple(_as_today(result, roster) for result in played.results)
            nights.append(replace(played, results=results))
    return sorted(nights, key=lambda played: played.day or dt.date.min)


async def whole_night(store: Store, night_id: str) -> Night:
    night = await asyncio.to_thread(replay, store.entries(night_id))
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


def _as_today(result: Result, roster: Roster) -> Result:
    member = roster.member(result.player)
    return replace(result, player=member.id, name=member.name) if member else result

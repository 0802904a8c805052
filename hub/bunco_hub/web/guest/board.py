"""The board: the whole room on a TV, or on a phone."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from bunco_hub.house_rules.describe import round_ends
from bunco_hub.hub import Hub
from bunco_hub.rules import Night
from bunco_hub.rules.game.doubts import doubts, seats_known
from bunco_hub.rules.game.timing import seconds_left
from bunco_hub.rules.prizes.cards import Card, standings
from bunco_hub.web import wording
from bunco_hub.web.core.context import address_of, site_of
from bunco_hub.web.core.responses import live_page
from bunco_hub.web.core.wifi import read_wifi
from bunco_hub.web.guest.announcements import announcements, play_so_far

router = APIRouter()

TABLES_A_PAGE = 12
PAGE_S = 8
LEADERS = 20
NAMES_AT_CHECK_IN = 24


class SeatingPlan(NamedTuple):
    name: str
    head: bool
    names: list[str | None]
    notes: list[str]
    on_paper: bool


class Cheer(NamedTuple):
    n: int
    who: str
    table: str
    face: int


@dataclass
class Leaders:
    """The standings, worked out again only when a card can have changed, not on every roll."""

    basis: object = None
    ranked: tuple[tuple[int, Card], ...] = ()

    def of(self, night: Night) -> tuple[tuple[int, Card], ...]:
        games = night.rounds[-1].games if night.rounds else ()
        now = [(game.seats, game.winners, game.buncos, game.on_paper) for game in games]
        basis = (night.rounds[:-1], now, night.players, night.typed_cards)
        if basis != self.basis:
            cards = standings(night)
            if len(cards) > LEADERS:  # else the top of a big room is whoever's name begins with A
                cards = [card for card in cards[:LEADERS] if card.wins or card.buncos]
            counts = [(card.wins, card.buncos) for card in cards]
            self.ranked = tuple((counts.index((c.wins, c.buncos)) + 1, c) for c in cards)
        self.basis = basis
        return self.ranked


@router.get("/")
async def board(request: Request) -> Response:
    site = site_of(request)
    held = request.query_params.get("page", "")
    address, wifi = address_of(request), read_wifi(site.access.folder)
    leaders = Leaders()

    def context() -> dict[str, Any]:
        night = site.hub.night
        party = (len(night.players) if night else 0, len(site.hub.devices.all()))
        crowded = wifi is not None and not wifi.has_room_for_guests(*party)
        joining = {"address": address, "wifi": wifi, "crowded": crowded}
        if night is None:
            return {**joining, "night": None}
        if night.stage == "check_in":
            arrivals = [player.name for player in night.players.values()]
            return {**joining, "night": night, "arrivals": arrivals[-NAMES_AT_CHECK_IN:]}
        pages = math.ceil(len(night.round.games) / TABLES_A_PAGE)
        pinned = held.isdecimal() and len(held) < 4
        # Pages turn at a reader's pace, by the real clock, however fast a demo plays.
        page = (int(held) - 1 if pinned else int(site.access.clock() // PAGE_S)) % pages
        return {
            **joining,
            **_room(site.hub, night, page, pages),
            "pinned": pinned,
            "leaders": leaders.of(night) if night.played and not wording.in_suspense(night) else (),
        }

    return live_page(request, "guest/board.html", context, every_s=1)


def _room(hub: Hub, night: Night, page: int, pages: int) -> dict[str, Any]:
    round_ = night.round
    each = math.ceil(len(round_.games) / pages)
    tables = range(len(round_.games))[page * each : (page + 1) * each]
    in_play = night.in_play
    last = night.played[-1] if night.played else None
    return {
        "night": night,
        "page": page + 1,
        "pages": pages,
        "each": each,
        "lines": [_line(hub, night, table) for table in tables] if in_play else [],
        "countdown": _countdown(night, hub.night_time),
        "redraw_s": 0.5 if night.rules.time_limit_s else None,  # so that no second is skipped
        "round_ends": round_ends(night.rules),
        "plans": [] if round_.started else [_plan(night, table) for table in tables],
        "must_ring": night.stage == "playing" and wording.scoreline(night, 0).urgent,
        "waiting_for": wording.waiting_for(night),
        "cheer": _latest_bunco(night) if last else None,
        "announcements": announcements(night),
        "play_so_far": play_so_far(night),
        "to_check": _to_check(night),
        "cards": standings(night) if night.stage == "over" and not night.rules.all_prizes else [],
        "prizes": wording.prizes_on_show(night),
        "target_name": wording.FACES[round_.target],
    }


def _line(hub: Hub, night: Night, table: int) -> wording.Scoreline:
    line, game = wording.scoreline(night, table), night.round.games[table]
    away = hub.devices.at(table) and not hub.devices.online(table)
    if away and line.roller and not any(mark.tapped for mark in game.marks):
        return line._replace(state="Offline", urgent=True)
    before = night.rounds[-2].games[table : table + 1] if len(night.rounds) > 1 else ()
    if not game.score.rolls and any(last.result and not last.score.rolls for last in before):
        return line._replace(points=None, roller=None)  # the hostess gives its winners
    return line


def _to_check(night: Night) -> list[str]:
    """Tables whose winner is in doubt, named before anybody moves for it."""
    games = night.played[-1].games if night.stage in ("rung", "seated") and night.played else ()
    return [
        night.table_name(table).partition(" (")[0]
        for table, game in enumerate(games)
        if {"refused_throw", "whose_roll"} & set(doubts(game))
    ]


def _countdown(night: Night, now: float) -> str:
    left = seconds_left(night, now)
    return "" if left is None else "{}:{:02}".format(*divmod(math.ceil(left), 60))


def _plan(night: Night, table: int) -> SeatingPlan:
    game = night.round.games[table]
    before = night.played[-1].places if night.played else {}
    notes = []
    for chair, player in enumerate(game.seats):
        was = wording.last_place(night, player)
        if was is None:
            notes.append("joins in" if player and before and player not in before else "")
        elif was[0] == table:
            notes.append("stays" if was[1] == chair else "moves over")
        else:
            notes.append(f"from {night.table_name(was[0]).partition(' (')[0]}")
    unknown = not seats_known(night, table)
    name = night.table_name(table).partition(" (")[0]
    return SeatingPlan(name, table == 0, wording.names_at(night, game), notes, unknown)


def _latest_bunco(night: Night) -> Cheer | None:
    round_ = night.played[-1]
    buncos = [
        Cheer(roll.n, wording.thrower(night, game, roll.chair), night.table_name(at), round_.target)
        for at, game in enumerate(round_.games)
        if any(game.score.buncos)
        for roll in game.score.rolls
        if roll.kind == "bunco"
    ]
    return max(buncos, default=None)

"""The board: the whole room on a TV, or on a phone."""

import math
from dataclasses import dataclass
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from bunco_hub.house_rules.describe import round_ends
from bunco_hub.hub import Hub
from bunco_hub.rules import Night
from bunco_hub.rules.game.doubts import doubts, seats_known
from bunco_hub.rules.prizes.cards import Card, standings
from bunco_hub.web import wording
from bunco_hub.web.core.context import Site, address_of, site_of
from bunco_hub.web.core.responses import live_page
from bunco_hub.web.core.wifi import read_wifi
from bunco_hub.web.show.caller import CHATTER, Memo, calls, in_words
from bunco_hub.web.show.moments import NEARLY
from bunco_hub.web.show.reveal import Reveal
from bunco_hub.web.show.stage import level, on_stage

router = APIRouter()

TABLES_A_PAGE = 12
PAGE_S = 8
LEADERS = 20
NAMES_AT_CHECK_IN = 24
MOST_CALLS = 24


class SeatingPlan(NamedTuple):
    name: str
    head: bool
    names: list[str | None]
    notes: list[str]
    on_paper: bool


@dataclass
class Leaders:
    """The standings, worked out again only when a card can have changed, not on every roll."""

    basis: object = None
    ranked: tuple[tuple[int, Card], ...] = ()

    def of(self, night: Night) -> tuple[tuple[int, Card], ...]:
        now = [(game.seats, game.winners, game.buncos, game.on_paper) for game in night.games]
        basis = (night.rounds[:-1], now, night.players, night.typed_cards)
        if basis != self.basis:
            cards = standings(night)
            if len(cards) > LEADERS:  # else the top of a big room is whoever's name begins with A
                cards = [card for card in cards[:LEADERS] if card.wins or card.buncos]
            self.ranked = tuple(wording.with_places(cards))
        self.basis = basis
        return self.ranked


@router.get("/")
async def board(request: Request) -> Response:
    site = site_of(request)
    held = request.query_params.get("page", "")
    address, wifi = address_of(request), read_wifi(site.access.folder)
    leaders, memo = Leaders(), Memo()

    def context() -> dict[str, Any]:
        if "text/event-stream" in request.headers.get("accept", ""):
            site.board_drawn_at = site.access.clock()
        stage = on_stage(site)
        night = stage.night if stage else None
        party = (len(night.players) if night else 0, len(site.hub.devices.all()))
        crowded = wifi is not None and not wifi.has_room_for_guests(*party)
        joining = {"address": address, "wifi": wifi, "crowded": crowded}
        if stage is None or night is None:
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
            **_show(site, stage, memo),
            "pinned": pinned,
            "leaders": leaders.of(night) if night.played and not wording.in_suspense(night) else (),
        }

    return live_page(request, "guest/board.html", context, every_s=1)


def _show(site: Site, stage: Reveal, memo: Memo) -> dict[str, Any]:
    ledger, wanted = site.hub.ledger, level(site)
    log = ledger.tonight.entries if ledger.tonight else []
    found = [*calls(stage.night, log, memo), *stage.calls]
    return {
        "cheer": next((call for call in reversed(found) if call.kind == "bunco"), None),
        "calls": [
            c for c in found if wanted == "full" or (wanted == "quiet" and c.kind not in CHATTER)
        ][-MOST_CALLS:],
        "volume": {"full": 1, "quiet": 0.4}.get(wanted, 0),
        "log": f"{ledger.start} {site.hub.night_id}",
        "so_far": min([len(log), *(n - 1 for n in stage.to_come)]),
    }


def _room(hub: Hub, night: Night, page: int, pages: int) -> dict[str, Any]:
    round_ = night.round
    each = math.ceil(len(round_.games) / pages)
    tables = range(len(round_.games))[page * each : (page + 1) * each]
    in_play = night.in_play
    needs = night.rules.goal - max(round_.games[0].points) if night.stage == "playing" else 0
    return {
        "night": night,
        "page": page + 1,
        "pages": pages,
        "each": each,
        "lines": [_line(hub, night, table) for table in tables] if in_play else [],
        "countdown": wording.countdown(night, hub.night_time),
        # So that no second is skipped, and a drum roll ends on time.
        "redraw_s": 0.5 if night.rules.time_limit_s or night.stage == "over" else None,
        "round_ends": round_ends(night.rules),
        "plans": [] if round_.started else [_plan(night, table) for table in tables],
        "must_ring": night.stage == "playing" and wording.scoreline(night, 0).urgent,
        "waiting_for": wording.waiting_for(night),
        "needs": in_words(needs) if 0 < needs <= NEARLY < night.rules.goal else "",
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
        night.short_table_name(table)
        for table, game in enumerate(games)
        if {"refused_throw", "whose_roll"} & set(doubts(game))
    ]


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
            notes.append(f"from {night.short_table_name(was[0])}")
    unknown = not seats_known(night, table)
    name = night.short_table_name(table)
    return SeatingPlan(name, table == 0, wording.names_at(night, game), notes, unknown)

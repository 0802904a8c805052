"""The night's results, for a screen, a printer or a group text, and its record as a file."""

import json
from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bunco_hub.club.history.results import day_of
from bunco_hub.house_rules.prize_words import each_gets, noun
from bunco_hub.phrases import listed, money, plural
from bunco_hub.rules import Night, record
from bunco_hub.rules.prizes.awards import Award, awards, kept_cents
from bunco_hub.rules.prizes.cards import Card, standings
from bunco_hub.web.core.acting import night_of
from bunco_hub.web.core.context import site_of
from bunco_hub.web.core.responses import live_page, no_table, saved_as
from bunco_hub.web.show.stage import on_stage
from bunco_hub.web.unfinished import unfinished
from bunco_hub.web.wording import in_suspense, night_heading, with_places

router = APIRouter()
MOST_IN_A_TEXT = 20


@router.get("/player/results")
async def show(request: Request) -> Response:
    site, hostess = site_of(request), request.state.hostess

    def context() -> dict[str, Any]:
        stage = on_stage(site)
        night = stage.night if stage and not hostess else site.hub.night
        if night is None or not night.played:
            return {"night": None}
        over = night.stage == "over"
        found = awards(night).values() if over else ()
        prizes = [award for award in found if hostess or award.revealed]
        places = with_places(standings(night)) if hostess or not in_suspense(night) else []
        return {
            "night": night,
            "heading": night_heading(night),
            "hidden": [key for award in found if not award.revealed for key in award.keys],
            "prizes": [(award, _winners(night, award), _count(night, award)) for award in prizes],
            "redraw_s": 0.5 if stage and stage.to_come else None,
            "kept": _kept(night),
            "places": places,
            "text": _group_text(night, prizes, places),
        }

    return live_page(request, "scores/results.html", context, table=no_table, every_s=10)


@router.get("/hostess/record.json")
async def download(request: Request) -> Response:
    night = night_of(request)
    headers = saved_as(f"bunco-{day_of(night) or 'night'}.json")
    return Response(json.dumps(record(night), indent=1), 200, headers, "application/json")


def _winners(night: Night, award: Award) -> str:
    if award.unpicked:
        return "Not drawn yet" if award.terms.goes_to == "draw" else "Not chosen yet"
    shares = award.payouts
    names = [night.players[player].name for player in shares]
    if len(names) > MOST_IN_A_TEXT:
        each = f", {each_gets(award)}" if award.cents else ""
        return f"{len(names)} players {f'share it{each}' if award.settled else 'are tied'}"
    if not award.settled:
        return f"{listed(names)} are tied"
    if len(names) > 1 and award.cents:
        return listed([f"{n} ({money(c)})" for n, c in zip(names, shares.values(), strict=True)])
    return listed(names) or "Nobody"


def _count(night: Night, award: Award) -> str:
    best = award.best
    parts = [] if best is None else [f"{best} {noun(night.rules, award.terms.of, best)}"]
    return ", ".join(parts + ["by roll-off"] * bool(award.rolls and award.settled))


def _kept(night: Night) -> str:
    cents = kept_cents(night) if night.stage == "over" else 0
    return f"{money(cents)} goes to {night.rules.kept_for}." if cents else ""


def group_text(night: Night) -> str:
    return _group_text(night, list(awards(night).values()), with_places(standings(night)))


def _group_text(night: Night, prizes: Sequence[Award], places: Sequence[tuple[int, Card]]) -> str:
    awarded = []
    for award in prizes:
        title = f"{award.title}, {money(award.cents)}" if award.cents else award.title
        count = _count(night, award)
        awarded.append(f"{title}: {_winners(night, award)}" + (f" ({count})" if count else ""))
    if kept := _kept(night):
        awarded.append(kept)
    ranked = [
        f"{place}. {card.name}: {'card to come' if card.to_type else plural(card.wins, 'win')}"
        + (f", {plural(card.buncos, night.rules.spelling)}" if card.buncos else "")
        for place, card in places[:MOST_IN_A_TEXT]
    ]
    if len(places) > MOST_IN_A_TEXT:
        ranked.append(f"and {len(places) - MOST_IN_A_TEXT} more")
    top = [night_heading(night)]
    if reasons := unfinished(night):
        top.append(f"Not final: {'; '.join(reasons)}.")
    return "\n\n".join("\n".join(part) for part in (top, awarded, ranked) if part)

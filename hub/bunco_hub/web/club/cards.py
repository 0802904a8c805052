"""Things to print: score cards, blank or filled in, and tally sheets."""

from itertools import product
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.club import Replies
from bunco_hub.club.history.results import day_of
from bunco_hub.club.history.score_cards import blank_cards, filled_cards, in_groups
from bunco_hub.club.history.standings import whole_night
from bunco_hub.web.club.context import rules_of, schedule_of, store_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.responses import page

router = APIRouter()
_CARDS_ON = {"letter": 4, "a4": 4, "single": 1}
_ROUNDS_ON_A_TALLY_SHEET = 12


@router.get("/club/cards")
async def cards(
    request: Request, night: str = "", who: str = "", paper: str = "letter"
) -> Response:
    if paper not in _CARDS_ON:
        raise HTTPException(404, "Cards print on letter, a4 or single.")
    context = await _filled(request, night) if night else await _blank(request)
    choices = context.pop("choices")
    if who not in choices:
        raise HTTPException(404, "There is no card for her.")
    context |= {
        "night": night,
        "who": who,
        "paper": paper,
        "choices": [(value, label) for value, (label, _) in choices.items()],
        "sheets": in_groups(choices[who][1], _CARDS_ON[paper]),
    }
    return page(request, "club/cards.html", context)


@router.get("/club/tally")
async def tally(request: Request) -> Response:
    rules = rules_of(request)
    rounds = list(product(range(1, rules.sets + 1), rules.targets))
    sheets = in_groups(rounds, _ROUNDS_ON_A_TALLY_SHEET)
    return page(request, "club/tally.html", {"rules": rules, "sheets": sheets})


async def _blank(request: Request) -> dict[str, Any]:
    """For the night that is under way, or else for the next meeting."""
    schedule, night, rules = await schedule_of(request), hub_of(request).night, rules_of(request)
    meeting, here = schedule.next, []
    day, theme = meeting.day, meeting.theme
    began = day_of(night) if night and night.stage != "over" else None
    if night and began and (schedule.today - began).days <= 1:  # else it was left unfinished
        meeting, day, theme = schedule.nearest, began, night.theme
        here = [player.name for player in night.players.values()]
    replies = Replies(store_of(request), meeting)
    spares = [""] * sum(reply.guests for reply in replies.yeses())
    yeses = [reply.member.name for reply in replies.yeses()]
    silent = [member.name for member in replies.silent()]
    nameless = [""] * max(_CARDS_ON.values())
    names = {
        "": ("All who may come", [*dict.fromkeys([*here, *yeses, *silent]), *spares] or nameless),
        "yes": ("Those who said yes", [*yeses, *spares]),
        "spare": ("Spare cards with no name", nameless),
        **{r.member.id: (r.member.name, [r.member.name]) for r in replies.everyone()},
    }
    choices = {who: (label, blank_cards(them, rules)) for who, (label, them) in names.items()}
    return {"choices": choices, "rules": rules, "day": day, "theme": theme}


async def _filled(request: Request, night_id: str) -> dict[str, Any]:
    store = hub_of(request).store
    if night_id not in store.night_ids():
        raise HTTPException(404, "No such night has been played.")
    night = await whole_night(store, night_id)
    hers = filled_cards(night)
    choices = {
        "": ("Everyone", [card for cards in hers.values() for card in cards]),
        **{player: (cards[0].name, cards) for player, cards in hers.items()},
    }
    return {"choices": choices, "rules": night.rules, "day": day_of(night), "theme": night.theme}

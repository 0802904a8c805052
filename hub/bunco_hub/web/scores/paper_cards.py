"""Typing in the cards of those who played in a pod on paper."""

from dataclasses import replace
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bunco_hub.phrases import plural
from bunco_hub.rules import Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.room.paper import PaperCard, excess, paper_cards
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, live_page, no_table

router = APIRouter(prefix="/hostess/paper-cards")


@router.get("")
async def show(request: Request, pod: int = 0) -> Response:
    return _page(request, pod)


@router.post("")
async def type_in(request: Request, pod: int = 0) -> Response:
    form = await read_form(request)
    cards = {card.player: card for card in paper_cards(night_of(request))}
    player = form.choice("player", cards)
    form.insist()
    card = cards[player]
    wins = form.number("wins", 0, card.rounds)
    typed = ev.CardTyped(
        player=player,
        wins=wins,
        losses=form.number("losses", 0, card.rounds, blank=card.rounds - wins),
        buncos=form.number("buncos", 0, 999, blank=0),
        triples=form.number("triples", 0, 999, blank=0),
        points=form.number("points", 0, 9999, blank=0),
        wipe_outs=form.number("wipe_outs", 0, 999, blank=0),
        tokens=form.number("tokens", 0, 999, blank=0),
    )
    if not form.errors:
        query = _query(night_of(request), list(cards.values()), card._replace(typed=typed))
        if typed.wins + typed.losses < card.rounds:  # if she agrees to the query
            typed = replace(typed, vouched_rounds=card.rounds)
        with form.refusals():
            if typed != card.typed:
                act(request, form, typed, question=query)
    return _page(request, pod, form) if form.errors else done(request)


def _query(night: Night, cards: list[PaperCard], card: PaperCard) -> str:
    if card.typed and card.short:
        covered = card.typed.wins + card.typed.losses
        rounds = plural(card.rounds, "round")
        return f"{card.name}'s card has {covered} of {rounds}. Did she miss the rest?"
    was = excess(night, cards)
    now = excess(night, [card if other.player == card.player else other for other in cards])
    if now and not (was and was.typed >= now.typed):
        return (
            f"That makes {now.typed} {now.of} on paper, where {now.most} is the most. Save it so?"
        )
    return ""


def _page(request: Request, pod: int, form: Form | None = None) -> Response:
    hub = hub_of(request)

    def context() -> dict[str, Any]:
        cards = paper_cards(hub.night) if hub.night else []
        over = excess(hub.night, cards) if hub.night else None
        return {"night": hub.night, "cards": cards, "pod": pod, "over": over}

    return live_page(request, "scores/paper_cards.html", context, form, table=no_table)

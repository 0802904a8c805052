"""Typing in the cards of those who played in a pod on paper."""

from collections import Counter
from typing import Any, NamedTuple

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bunco_hub.rules import Night
from bunco_hub.rules import events as ev
from bunco_hub.web.core.acting import NO_TABLE, act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, live_page

router = APIRouter(prefix="/hostess/paper-cards")
_COUNTS = ("wins", "losses", "buncos", "triples", "points", "wipe_outs", "tokens")


class PaperCard(NamedTuple):
    player: str
    name: str
    pod: int  # from 1; the last that she played in on paper
    rounds: int
    typed: ev.CardTyped | None

    @property
    def version(self) -> str:
        counts = "-".join(str(getattr(self.typed, count)) for count in _COUNTS if self.typed)
        return counts.removesuffix("-0-0")  # as the first release's form names it


def paper_cards(night: Night) -> list[PaperCard]:
    seats = [
        (player, pod)
        for round_ in night.played
        for pod, ladder in enumerate(round_.ladders, 1)
        for table in ladder
        if round_.games[table].on_paper
        for player in round_.games[table].seats
        if player
    ]
    rounds = Counter(player for player, _ in seats)
    cards = (
        PaperCard(id_, night.players[id_].name, pod, rounds[id_], night.typed_cards.get(id_))
        for id_, pod in dict(seats).items()
    )
    return sorted(cards, key=lambda card: card.name.casefold())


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
    if form.typed("seen") != card.version and not hub_of(request).has_taken(form.request):
        form.refuse("", "Someone else has just typed this card. Save again to replace hers.")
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
        with form.refusals():
            act(request, form, typed)
    return _page(request, pod, form) if form.errors else done(request, notice=f"{card.name} is in.")


def _page(request: Request, pod: int, form: Form | None = None) -> Response:
    hub = hub_of(request)

    def context() -> dict[str, Any]:
        cards = paper_cards(hub.night) if hub.night else []
        return {"night": hub.night, "cards": cards, "pod": pod}

    return live_page(request, "scores/paper_cards.html", context, form, table=lambda: NO_TABLE)

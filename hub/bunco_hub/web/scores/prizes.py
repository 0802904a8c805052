"""The hostess gives out the prizes: the token, the amounts, ties, the draw and the reveal."""

import re
import zlib
from typing import Any, cast

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.doubts import doubts
from bunco_hub.rules.house import Prize
from bunco_hub.rules.pot import amounts, proposed_amounts
from bunco_hub.rules.prizes import Award, awards, prize_title, roll_off_due
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, live_page
from bunco_hub.web.scores.paper_cards import paper_cards

router = APIRouter(prefix="/hostess/prizes")
_MONEY = re.compile(r"\$? ?(\d{1,7}|\d{1,3}(?:,\d{3}){1,2})(?:[.,](\d\d?))?", re.ASCII)


@router.get("")
async def show(request: Request) -> Response:
    return _page(request)


@router.post("/token")
async def confirm_token(request: Request) -> Response:
    form, night = await read_form(request), night_of(request)
    player = form.choice("player", ("", *night.players)) or None
    form.insist()
    act(request, form, ev.TokenConfirmed(player=player))
    return done(request, notice=f"{night.name(player) or 'Nobody'} holds {night.rules.token_name}.")


@router.post("")
async def set_amounts(request: Request) -> Response:
    form, night = await read_form(request), night_of(request)
    if form.ticked("usual"):
        cents = tuple(proposed_amounts(night.rules, len(night.players)).values())
    else:
        cents = tuple(_cents(form, prize) for prize in night.rules.prizes)
    if not form.errors:
        with form.refusals():
            act(request, form, ev.AmountsSet(cents=cents))
    return _page(request, form) if form.errors else done(request, notice="The amounts are saved.")


@router.post("/loser")
async def widen_loser(request: Request) -> Response:
    form = await read_form(request)
    act(request, form, ev.LoserWidened(widened=form.ticked("widened")))
    return done(request)


@router.post("/reveal")
async def reveal(request: Request) -> Response:
    """With no prize named, all of them but a draw that has yet to be made."""
    form, night = await read_form(request), night_of(request)
    if form.typed("prize"):
        named = {_award(night, form).prize}
    else:
        named = {p for p, award in awards(night).items() if award.settled or p != "draw"}
    shown = set(night.revealed) - named if form.ticked("hide") else set(night.revealed) | named
    act(request, form, _revealing(night, shown))
    return done(request)


@router.post("/tie")
async def settle_tie(request: Request) -> Response:
    form, night, hub = await read_form(request), night_of(request), hub_of(request)
    award = _award(night, form)
    if not hub.has_taken(form.request):
        if form.typed("seen") != version(award):
            raise Refused(f"{award.title} has just changed. Look again first.")
        act(request, form, *_settling(request, form, award))
    return done(request)


def _settling(request: Request, form: Form, award: Award) -> list[ev.Event]:
    night, prize = night_of(request), award.prize
    match form.typed("how"):
        case "split":
            return [ev.TieSettled(prize=prize, how="split")]
        case "roll_off":
            table = form.number("table", 0, max(0, night.tables - 1), blank=0)
            form.insist()
            # The room watches a roll-off, so its winner must stay on show afterwards.
            start = ev.TieSettled(prize=prize, how="roll_off", table=table)
            return [start, _revealing(night, {*night.revealed, prize})]
        case "draw" if award.tied:
            if not _draw_is_due(awards(night)):
                raise Refused("Settle the other prizes first: the draw is for who won nothing.")
            drawn = hub_of(request).chance.choice(award.tied)
            return [ev.TieSettled(prize=prize, how="drawn", drawn=drawn)]
        case "undo":
            return [ev.RollOffUndone(prize=prize)]
    face = form.number("face", 1, 6)
    form.insist()
    return [ev.RolledOff(prize=prize, player=award.to_roll or "", face=face)]


def version(award: Award) -> str:
    """A button names this, so that it cannot act on a prize that has moved on."""
    return str(zlib.crc32(ascii((award.tied, award.winners, award.settled, award.rolls)).encode()))


def _award(night: Night, form: Form) -> Award:
    prize = cast(Prize, form.choice("prize", night.rules.prizes))
    form.insist()
    return awards(night)[prize]


def _revealing(night: Night, shown: set[Prize]) -> ev.Revealed:
    return ev.Revealed(prizes=tuple(prize for prize in night.rules.prizes if prize in shown))


def _draw_is_due(found: dict[Prize, Award]) -> bool:
    return all(award.settled for prize, award in found.items() if prize != "draw")


def _cents(form: Form, name: str) -> int:
    found = _MONEY.fullmatch(form.typed(name).strip())
    if not found:
        form.refuse(name, "Type an amount, such as 15 or 12.50.")
        return 0
    return int(found[1].replace(",", "")) * 100 + int((found[2] or "").ljust(2, "0"))


def _page(request: Request, form: Form | None = None) -> Response:
    return live_page(request, "scores/prizes.html", lambda: _context(request), form)


def _context(request: Request) -> dict[str, Any]:
    hub = hub_of(request)
    night = hub.night
    context: dict[str, Any] = {"night": night}
    if night is None:
        return context
    context |= {
        "amounts": [(p, prize_title(night.rules, p), c) for p, c in amounts(night).items()],
        "usual": amounts(night) == proposed_amounts(night.rules, len(night.players)),
    }
    if night.stage != "over":
        return context
    found, due = awards(night), roll_off_due(night)
    games = [game for round_ in night.played for game in round_.games]
    reported = [game.result for game in games if game.result and not game.score.rolls]
    return context | {
        "unrolled": {"triples": len(reported), "points": sum(not r.points for r in reported)},
        "awards": list(found.values()),
        "version": version,
        "draw_is_due": _draw_is_due(found),
        "by_camera": due.prize if due else None,
        "trays": [table for table in range(night.tables) if hub.devices.online(table)],
        "untyped": sum(not card.typed for card in paper_cards(night)),
        "in_doubt": sum(bool(doubts(game)) for game in games),
        "missed": [
            player.name
            for player in night.players.values()
            if any(player.id not in round_.places for round_ in night.played)
        ],
    }

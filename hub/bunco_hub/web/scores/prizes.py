"""The hostess gives out the prizes: the token, the amounts, ties, the draw and the reveal."""

from collections.abc import Iterable
from random import Random
from typing import Any

from fastapi import APIRouter
from starlette.requests import Request
from starlette.responses import Response

from bunco_hub.phrases import listed
from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.game.doubts import by_order_alone, doubts
from bunco_hub.rules.prizes.awards import Award, awards, kept_cents, roll_off_due
from bunco_hub.rules.prizes.pot import amounts, proposed_amounts
from bunco_hub.rules.room.paper import paper_cards
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, live_page

router = APIRouter(prefix="/hostess/prizes")


@router.get("")
async def show(request: Request) -> Response:
    return _page(request)


@router.post("/token")
async def confirm_token(request: Request) -> Response:
    form, night = await read_form(request), night_of(request)
    player = form.choice("player", ("", *night.players)) or None
    form.insist()
    act(request, form, ev.TokenConfirmed(player=player))
    return done(request)


@router.post("")
async def set_amounts(request: Request) -> Response:
    form, night = await read_form(request), night_of(request)
    if form.ticked("usual"):
        cents = tuple(proposed_amounts(night.rules, len(night.players)).values())
    else:
        cents = tuple(form.cents(prize) for prize in night.rules.all_prizes)
    if not form.errors:
        with form.refusals():
            act(request, form, ev.AmountsSet(cents=cents))
    return _page(request, form) if form.errors else done(request)


@router.post("/afresh")
async def work_out_again(request: Request) -> Response:
    act(request, await read_form(request), ev.PaidOut(prizes=()))
    return done(request)


@router.post("/reveal")
async def reveal(request: Request) -> Response:
    """With no prize named, all of them but those whose winner is yet to be picked or settled."""
    form, night = await read_form(request), night_of(request)
    asked = [_award(night, form)] if form.typed("prize") else list(awards(night).values())
    if form.ticked("hide"):
        act(request, form, _revealing(night, set(night.revealed) - _keys(asked)))
        return done(request)
    unsure = [a for a in asked if a.unpicked or a.provisional]
    waiting = [] if form.typed("prize") or night.as_paid else [award.title for award in unsure]
    ready = _keys(award for award in asked if award.title not in waiting)
    act(request, form, _revealing(night, {*night.revealed, *ready}))
    return done(
        request,
        notice=f"Still hidden, until you name a winner: {listed(waiting)}." if waiting else "",
    )


@router.post("/tie")
async def settle_tie(request: Request) -> Response:
    form, night = await read_form(request), night_of(request)
    award = _award(night, form)
    again = form.typed("how") == "draw" and award.settled and award.winners
    question = (
        f"Take {award.title} from {night.name(award.winners[0])}, and draw again?" if again else ""
    )
    act(request, form, *_settling(request, form, award), question=question)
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
            return [start, _revealing(night, {*night.revealed, *award.keys})]
        case "draw" if award.tied:
            if award.provisional:
                raise Refused("Settle the prizes above first: the draw is for who won none.")
            lucky = {tie.choice.drawn for tie in night.ties.values()}  # this prize's last name too
            hat = [player for player in award.tied if player not in lucky] or award.tied
            # If she is asked about what the draw would change, her answer is for the same draw.
            drawn = Random(f"{form.typed('at')} {prize}").choice(hat)
            return [ev.TieSettled(prize=prize, how="drawn", drawn=drawn)]
        case "choose" if award.terms.goes_to == "choice":
            chosen = form.choice("player", award.tied)
            form.insist()
            return [ev.TieSettled(prize=prize, how="drawn", drawn=chosen)]
        case "undo":
            return [ev.RollOffUndone(prize=prize)]
    face = form.number("face", 1, 6)
    form.insist()
    return [ev.RolledOff(prize=prize, player=award.to_roll or "", face=face)]


def _award(night: Night, form: Form) -> Award:
    prize = form.choice("prize", night.rules.all_prizes)
    form.insist()
    if award := awards(night).get(prize):
        return award
    raise Refused("That prize has just changed. Look again first.")


def _keys(found: Iterable[Award]) -> set[str]:
    return {key for award in found for key in award.keys}


def _revealing(night: Night, shown: set[str]) -> ev.Revealed:
    return ev.Revealed(prizes=tuple(prize for prize in night.rules.all_prizes if prize in shown))


def _page(request: Request, form: Form | None = None) -> Response:
    return live_page(request, "scores/prizes.html", lambda: _context(request), form)


def _context(request: Request) -> dict[str, Any]:
    hub = hub_of(request)
    night = hub.night
    context: dict[str, Any] = {"night": night}
    if night is None:
        return context
    rules, cents = night.rules, amounts(night)
    context |= {
        "amounts": [(key, prize.name, cents[key]) for key, prize in rules.prizes_in_order.items()],
        "kept": kept_cents(night),
        "usual": cents == proposed_amounts(rules, len(night.players)),
    }
    if night.stage != "over":
        return context
    found, due = awards(night), roll_off_due(night)
    games = [game for round_ in night.played for game in round_.games]
    reported = [game.result for game in games if game.result and game.score.stage != "done"]
    return context | {
        "unrolled": dict.fromkeys(("triples", "wipe_outs", "tokens"), len(reported))
        | {"points": sum(not r.points for r in reported)},
        "on_paper": sum(game.on_paper for game in games),
        "awards": list(found.values()),
        "to_do": [
            a.prize for a in found.values() if not (a.provisional or (a.settled and a.revealed))
        ],
        "by_camera": due.prize if due else None,
        "trays": [table for table in range(night.tables) if hub.devices.online(table)],
        "untyped": sum(not card.typed for card in paper_cards(night)),
        "in_doubt": sum(bool(doubts(game)) for game in games),
        "order_alone": by_order_alone(night),
        "missed": [
            player.name
            for player in night.players.values()
            if any(player.id not in round_.places for round_ in night.played)
        ],
    }
